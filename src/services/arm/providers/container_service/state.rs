//! A cluster with its pools: the one state behind `agentPoolProfiles` and the `agentPools` API.
//!
//! Each pool is a record of its own beneath the cluster's, and holds the claims of its nodes.

use std::collections::BTreeMap;

use super::POOLS;
use super::credentials::Credentials;
use super::model::{Cluster, Pool, ProvisioningState};
use crate::azure::rules::armlet::defect;
use crate::azure::{ResourceId, Result, vm_sizes};
use crate::services::arm::Context;
use crate::world::{Claim, Transaction, derive_guid};

/// With a pod subnet, a node starts with one batch of this many addresses.
const POD_ADDRESS_BATCH: u64 = 16;

#[derive(Clone, Debug)]
pub struct State {
    pub id: ResourceId,
    pub cluster: Cluster,
    /// In the order in which they were added.
    pub pools: Vec<Pool>,
}

impl State {
    /// The cluster that `id` names or lies in.
    pub fn find(store: &Transaction<'_>, id: &ResourceId) -> Result<Option<Self>> {
        let Some(mut state) = Self::find_without_pools(store, id)? else { return Ok(None) };
        state.pools =
            store.of_type(&state.id, POOLS).iter().map(|record| record.parse()).collect::<Result<_>>()?;
        state.pools.sort_by_key(|pool| pool.position);
        Ok(Some(state))
    }

    /// Like [`find`](Self::find), for a cluster that the front door has seen to exist.
    pub fn load(store: &Transaction<'_>, id: &ResourceId) -> Result<Self> {
        Self::find(store, id)?.ok_or_else(|| vanished(id))
    }

    /// The cluster and the one pool that `id` names. Cheap however many pools there are.
    pub fn load_pool(store: &Transaction<'_>, id: &ResourceId) -> Result<(Self, Pool)> {
        Self::find_without_pools(store, id)?.zip(store.load(id)?).ok_or_else(|| vanished(id))
    }

    pub fn find_without_pools(store: &Transaction<'_>, id: &ResourceId) -> Result<Option<Self>> {
        let Some(record) = store.get(&id.root()) else { return Ok(None) };
        Ok(Some(Self { id: record.id.clone(), cluster: record.parse()?, pools: Vec::new() }))
    }

    pub fn pool_id(&self, name: &str) -> ResourceId {
        self.id.child("agentPools", name)
    }

    pub fn pool(&self, name: &str) -> Option<&Pool> {
        self.pools.iter().find(|pool| pool.name.eq_ignore_ascii_case(name))
    }

    /// Puts a pool in the place of its namesake, or at the end.
    pub fn set_pool(&mut self, mut pool: Pool) {
        match self.pools.iter_mut().find(|old| old.name.eq_ignore_ascii_case(&pool.name)) {
            Some(old) => *old = pool,
            None => {
                pool.position = self.next_position();
                self.pools.push(pool);
            }
        }
    }

    pub fn next_position(&self) -> u32 {
        self.pools.last().map_or(0, |last| last.position + 1)
    }

    /// While a cluster is busy, so are all of its pools.
    pub fn set_provisioning_state(&mut self, state: ProvisioningState) {
        self.cluster.properties.provisioning_state = state;
        self.pools.iter_mut().for_each(|pool| pool.properties.provisioning_state = state);
    }

    pub fn node_group(&self) -> ResourceId {
        ResourceId::of_group(
            self.id.subscription().unwrap_or_default(),
            &self.cluster.properties.node_resource_group,
        )
    }

    /// A GUID that belongs to this cluster and to `purpose`.
    pub fn guid(&self, purpose: &str) -> uuid::Uuid {
        derive_guid(&[&self.cluster.internal.seed.to_le_bytes(), purpose.as_bytes()])
    }

    pub fn credentials(&self, store: &Transaction<'_>) -> Credentials {
        Credentials { seed: self.cluster.internal.credential_seed, tenant: store.world.tenant }
    }

    /// The eight digits in the names of node resources: a pool's, or with `""` the cluster's own.
    pub fn stamp(&self, pool: &str) -> u64 {
        10_000_000 + self.guid(pool).as_u64_pair().1 % 33_000_000
    }

    /// Stores the cluster and every pool.
    pub fn save(&mut self, cx: &mut Context<'_>) -> Result<()> {
        let mut pools = std::mem::take(&mut self.pools);
        let saved = pools.iter_mut().try_for_each(|pool| self.store_pool(cx, pool));
        self.pools = pools;
        saved.and_then(|()| self.save_cluster(cx))
    }

    /// Stores one pool. The cluster shows its pools, so its entity tag changes too.
    pub fn save_pool(&mut self, cx: &mut Context<'_>, pool: &mut Pool) -> Result<()> {
        self.store_pool(cx, pool)?;
        self.save_cluster(cx)
    }

    pub fn save_cluster(&mut self, cx: &mut Context<'_>) -> Result<()> {
        self.cluster.e_tag = cx.store.guid().to_string();
        let properties = &self.cluster.properties;
        let hosts = properties.fqdn.iter().chain(&properties.private_fqdn);
        let addresses = properties.network_profile.own_outbound_addresses().map(|address| &address.id);
        let subnet = properties.api_server_access_profile.iter().flat_map(|access| &access.subnet_id);
        let claims = hosts
            .map(|host| Claim::new(&format!("host/{host}"), 1))
            .chain([Claim::new(&cluster_quota_key(&self.cluster.location), 1)])
            .chain(addresses.chain(subnet).filter_map(|id| Some(Claim::on(&ResourceId::parse(id).ok()?, 1))));
        cx.store.put_claiming(&self.id, &self.cluster, claims.collect())
    }

    fn store_pool(&self, cx: &mut Context<'_>, pool: &mut Pool) -> Result<()> {
        pool.properties.e_tag = cx.store.guid().to_string();
        let claims = self.claims(pool).into_iter().map(|(key, amount)| Claim::new(&key, amount));
        cx.store.put_claiming(&self.pool_id(&pool.name), pool, claims.collect())
    }

    /// The vCPUs and addresses that a pool holds, by claim key: those of its nodes, and of the nodes to come.
    pub fn claims(&self, pool: &Pool) -> BTreeMap<String, u64> {
        let mut wanted = pool.nodes.clone();
        wanted.resize(&pool.wanted());
        let will_run = !pool.properties.is_stopped() && !self.cluster.is_stopped();
        let mut claims = BTreeMap::new();
        for (nodes, run) in [(&pool.nodes, !pool.nodes.stopped), (&wanted, will_run)] {
            let mut held = BTreeMap::<String, u64>::new();
            for (size, count) in nodes.by_size().into_iter().filter(|_| run) {
                for (key, vcpus) in self.vcpu_claims(size, count.into()) {
                    *held.entry(key).or_default() += vcpus;
                }
            }
            for (subnet, each) in self.addresses_per_node(pool) {
                *held.entry(subnet.key().to_string()).or_default() += each * u64::from(nodes.count());
            }
            for (key, amount) in held {
                let most: &mut u64 = claims.entry(key).or_default();
                *most = amount.max(*most);
            }
        }
        claims
    }

    /// What nodes of one size take of the region's quota and of their family's.
    pub fn vcpu_claims(&self, size: &str, count: u64) -> Vec<(String, u64)> {
        let Some(size) = vm_sizes::find(size) else { return Vec::new() };
        let region = format!("vcpus/{}", self.cluster.location);
        let family = format!("{region}/{}", size.family.to_lowercase());
        [region, family].into_iter().map(|key| (key, count * u64::from(size.vcpus))).collect()
    }

    fn addresses_per_node(&self, pool: &Pool) -> impl Iterator<Item = (ResourceId, u64)> {
        let pool = &pool.properties;
        let pods = pool.pod_subnet().map(|subnet| (subnet, POD_ADDRESS_BATCH));
        let is_flat = self.cluster.properties.network_profile.is_flat() && pods.is_none();
        let beside_node = pool.max_pods.filter(|_| is_flat).and_then(|pods| u64::try_from(pods).ok());
        pool.subnet().map(|subnet| (subnet, 1 + beside_node.unwrap_or(0))).into_iter().chain(pods)
    }
}

pub fn cluster_quota_key(location: &str) -> String {
    format!("clusters/{location}")
}

fn vanished(id: &ResourceId) -> crate::azure::ArmError {
    defect(format_args!("{id} is not stored"))
}
