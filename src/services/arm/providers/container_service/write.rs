//! What a PUT makes of a cluster or a pool. Nothing here stores anything.

use serde_json::Value;

use super::context::AksContext;
use super::model::{Cluster, Pool, ProvisioningState};
use super::state::State;
use super::wire::request::Asked;
use super::{checks, fill, snapshots, versions};
use crate::azure::aks::defaults::AUTOMATIC;
use crate::azure::json::Path;
use crate::azure::rules::aks_clusters::POOLS_MISSING;
use crate::azure::rules::aks_pools::{POOL_NAME_REPEATED, POOL_VIA_CLUSTER};
use crate::azure::rules::armlet::LIMIT;
use crate::azure::{ApiVersion, Result};

/// Far above Azure's limit, for when that is switched off or not yet reached in the order of checks.
const MOST_POOLS: usize = 1000;

/// The state after a cluster's PUT. `seed` is used only by a new cluster.
pub fn cluster(aks: &AksContext<'_>, body: &Value, old: Option<State>, seed: u64) -> Result<State> {
    let (mut asked, asked_pools) = Asked::cluster(aks, body)?;
    let old = old.as_ref();
    let before = old.map(|old| &old.cluster);
    if old.is_none() && asked.get("/sku.name").is_some_and(|name| name == "Automatic") {
        fill_automatic(asked.body_mut(), aks.api_version);
    }
    let mut cluster: Cluster = asked.onto(before)?;
    if old.is_none() {
        cluster.internal.seed = seed;
        cluster.internal.credential_seed = seed;
    }
    versions::settle_cluster(aks, &mut cluster)?;
    let pools = old.map(|old| old.pools.clone()).unwrap_or_default();
    let mut state = State { id: aks.cluster.clone(), cluster, pools };
    lay_pools(aks, &mut state, &asked_pools, old)?;

    fill::network(aks, &mut state, &asked, old.is_none());
    for index in 0..state.pools.len() {
        let mut pool = state.pools[index].clone();
        let stored = old.and_then(|old| old.pool(&pool.name));
        settle_pool(aks, &state, &mut pool, stored)?;
        state.pools[index] = pool;
    }
    fill::cluster(aks, &mut state, before);

    checks::sku_spelling(aks, &asked)?;
    if let Some(before) = before {
        checks::cluster_changes(aks, before, &state.cluster)?;
    }
    checks::rows::cluster(aks, &state, &asked, old)?;
    checks::cluster(aks, &state, before)?;
    checks::network(aks, &state, before)?;
    for pool in &state.pools {
        check_pool(aks, &state, pool, old.and_then(|old| old.pool(&pool.name)))?;
    }
    checks::gateway_range(aks, &state, before)?;
    checks::pools_together(aks, &state)?;
    checks::capacity(aks, &state)?;

    let activity = old.map_or(ProvisioningState::Creating, |old| cluster_activity(old, &state));
    state.set_provisioning_state(activity);
    Ok(state)
}

/// Lays the pools of a cluster's PUT over those stored. A pool that the request leaves out stays as it is.
fn lay_pools(
    aks: &AksContext<'_>,
    state: &mut State,
    asked: &[(String, Asked)],
    old: Option<&State>,
) -> Result<()> {
    if old.is_none() && asked.is_empty() && !state.cluster.has_hosted_system() {
        aks.refuse_field(&POOLS_MISSING, "agentPoolProfiles", &[])?;
    }
    if asked.len() > MOST_POOLS {
        return Err(LIMIT.error(&[("limit", &MOST_POOLS), ("what", &"agent pools in a cluster")]));
    }
    let mut versions = Vec::new();
    for (index, (name, pool)) in asked.iter().enumerate() {
        if asked[..index].iter().any(|earlier| earlier.0.eq_ignore_ascii_case(name)) {
            return Err(aks.error(&POOL_NAME_REPEATED, &[("pool", name)]).target("agentPoolProfile.name"));
        }
        let stored = old.and_then(|old| old.pool(name));
        aks.refuse_if(old.is_some() && stored.is_none(), &POOL_VIA_CLUSTER, &[])?;
        let version = pool.get("orchestratorVersion").and_then(Value::as_str);
        versions.extend(stored.map(|stored| (version, &stored.properties)));
        state.set_pool(lay_pool(name, pool, stored)?);
    }
    versions::check_pools_move_together(aks, &state.cluster, &versions)?;
    let upgrades = old.is_some_and(|old| old.cluster.version() != state.cluster.version());
    if upgrades && versions.iter().all(|pool| pool.0.is_none()) {
        let listed = |pool: &&mut Pool| asked.iter().any(|one| one.0.eq_ignore_ascii_case(&pool.name));
        for pool in state.pools.iter_mut().filter(listed) {
            pool.properties.orchestrator_version = None;
        }
    }
    Ok(())
}

fn lay_pool(name: &str, asked: &Asked, old: Option<&Pool>) -> Result<Pool> {
    let mut pool: Pool = asked.onto(old)?;
    let Some(old) = old else { return Ok(Pool { name: name.to_owned(), ..pool }) };
    // A stopped pool shows a count of 0, which clients send back.
    if old.properties.is_stopped() && pool.properties.count == Some(0) {
        pool.properties.count = old.properties.count;
    }
    Ok(pool)
}

/// Changes `state` as a pool's PUT asks, and returns the pool.
pub fn pool(aks: &AksContext<'_>, state: &mut State, name: &str, body: &Value) -> Result<Pool> {
    let asked = Asked::pool(aks, body)?;
    let old = state.pool(name).cloned();
    let mut pool = lay_pool(name, &asked, old.as_ref())?;
    if old.is_none() {
        pool.position = state.next_position();
    }
    settle_pool(aks, state, &mut pool, old.as_ref())?;
    checks::rows::pool(aks, state, &pool, old.as_ref())?;
    check_pool(aks, state, &pool, old.as_ref())?;
    pool.properties.provisioning_state =
        old.map_or(ProvisioningState::Creating, |old| pool_activity(&old, &pool));
    if pool.properties.has_autoscaler() {
        state.cluster.properties.auto_scaler_profile.get_or_insert_default();
    }
    state.set_pool(pool.clone());
    checks::pools_together(aks, state)?;
    checks::capacity(aks, state)?;
    Ok(pool)
}

fn settle_pool(aks: &AksContext<'_>, state: &State, pool: &mut Pool, old: Option<&Pool>) -> Result<()> {
    let snapshot_image = snapshots::inherit(aks, &mut pool.properties, old)?;
    let rollback_image = versions::roll_back(aks, pool);
    versions::settle_pool(aks, &state.cluster, &mut pool.properties)?;
    fill::pool(aks, state, pool, old);
    if let Some(image) = rollback_image.or(snapshot_image) {
        pool.properties.node_image_version = Some(image);
    }
    Ok(())
}

fn check_pool(aks: &AksContext<'_>, state: &State, pool: &Pool, old: Option<&Pool>) -> Result<()> {
    match old {
        Some(old) if old.properties == pool.properties => return Ok(()),
        Some(old) => checks::pool_changes(aks, old, pool)?,
        None => {}
    }
    checks::pool(aks, state, pool, old)
}

fn pool_activity(old: &Pool, new: &Pool) -> ProvisioningState {
    let before = &old.properties;
    let after = &new.properties;
    let manual = |pool: &Pool| -> Vec<_> {
        pool.properties.scale_profiles().filter(|one| one.count.is_some()).cloned().collect()
    };
    let scales = before.count != after.count && !after.is_autoscaled()
        || !manual(new).is_empty() && manual(old) != manual(new);
    let upgrades =
        before.version() != after.version() || before.node_image_version != after.node_image_version;
    if after.is_stopped() && !before.is_stopped() {
        ProvisioningState::Stopping
    } else if before.is_stopped() && !after.is_stopped() {
        ProvisioningState::Starting
    } else if upgrades {
        ProvisioningState::Upgrading
    } else if scales {
        ProvisioningState::Scaling
    } else {
        ProvisioningState::Updating
    }
}

fn cluster_activity(old: &State, new: &State) -> ProvisioningState {
    let any =
        |activity| old.pools.iter().zip(&new.pools).any(|(old, new)| pool_activity(old, new) == activity);
    if old.cluster.version() != new.cluster.version() || any(ProvisioningState::Upgrading) {
        ProvisioningState::Upgrading
    } else if any(ProvisioningState::Scaling) {
        ProvisioningState::Scaling
    } else {
        ProvisioningState::Updating
    }
}

/// Gives the body of a new Automatic cluster the defaults of its SKU.
fn fill_automatic(body: &mut Value, version: ApiVersion) {
    for default in AUTOMATIC {
        if default.is_in(version) && default.applies_to(body) {
            Path::in_resource(default.path).set_default(body, default.value());
        }
    }
}
