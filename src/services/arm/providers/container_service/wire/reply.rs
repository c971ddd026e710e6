//! Writing clusters and pools as an api-version shows them.
//!
//! Clients read a cluster far more often than they write it, so replies are drafted from the stored text.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::view::View;
use crate::azure::aks::api_versions::BASE_SKU;
use crate::azure::aks::defaults::{CAMEL_CASE_ETAG, EMPTY_MAPS_IN_REPLY, LOWER_CASE_LOAD_BALANCER_SKU};
use crate::azure::json::{LazyValue, Path};
use crate::azure::rules::armlet::defect;
use crate::azure::{ResourceId, Result};
use crate::services::arm::providers::container_service::context::AksContext;
use crate::services::arm::providers::container_service::model::Pool;
use crate::services::arm::providers::container_service::state::State;
use crate::services::arm::providers::container_service::{CLUSTERS, POOLS};
use crate::world::Record;

/// Room for the text of a cluster with one pool.
const USUAL_BYTES: usize = 4096;

/// Azure's replies to a write differ in small ways from its replies to a read.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Read,
    Write,
}

pub fn cluster(aks: &AksContext<'_>, state: &State, occasion: Occasion) -> Result<Value> {
    let cluster = to_text(&state.cluster)?;
    let pools: Vec<_> = state.pools.iter().map(to_text).collect::<Result<_>>()?;
    let body = draft_cluster(aks, &state.id, &cluster, pools.iter().map(String::as_str), occasion)?;
    Ok(body.to_value().into_owned())
}

/// The reply to a GET of the cluster in `record`.
pub fn stored_cluster(aks: &AksContext<'_>, record: &Record) -> Result<Value> {
    let pools = aks.store.of_type(&record.id, POOLS);
    Ok(draft_stored(aks, record, &pools)?.to_value().into_owned())
}

/// The text of [`stored_cluster`], for which most of the record need not be parsed.
pub fn stored_cluster_text(aks: &AksContext<'_>, record: &Record) -> Result<Vec<u8>> {
    let pools = aks.store.of_type(&record.id, POOLS);
    let body = draft_stored(aks, record, &pools)?;
    let mut text = Vec::with_capacity(USUAL_BYTES);
    serde_json::to_writer(&mut text, &body).map_err(defect)?;
    Ok(text)
}

pub fn pool(aks: &AksContext<'_>, state: &State, pool: &Pool) -> Result<Value> {
    let stored = to_text(pool)?;
    let mut shown = draft_pool(&View::of(aks), &stored, state.cluster.is_stopped())?;
    let id = id_text(&state.pool_id(&pool.name));
    let properties = shown.remove(Path::new("properties"));
    Ok(json!({ "id": id, "name": pool.name, "type": POOLS, "properties": properties }))
}

/// The id of a cluster or of anything in it, as AKS mostly writes it.
pub fn id_text(id: &ResourceId) -> String {
    id.with_lower_group_word()
}

/// The one private link resource of a private cluster.
pub fn private_link(cluster: &ResourceId, with_id: bool) -> Value {
    let mut link = json!({
        "name": "management",
        "type": format!("{CLUSTERS}/privateLinkResources"),
        "groupId": "management",
        "requiredMembers": ["management"],
    });
    if with_id {
        link["id"] = id_text(&cluster.child("privateLinkResources", "management")).into();
    }
    link
}

fn draft_stored<'a>(
    aks: &AksContext<'_>,
    record: &'a Record,
    pools: &'a [Arc<Record>],
) -> Result<LazyValue<'a>> {
    draft_cluster(aks, &record.id, record.json(), pools.iter().map(|pool| pool.json()), Occasion::Read)
}

fn draft_cluster<'a>(
    aks: &AksContext<'_>,
    id: &'a ResourceId,
    stored: &'a str,
    pools: impl Iterator<Item = &'a str>,
    occasion: Occasion,
) -> Result<LazyValue<'a>> {
    let mut body = LazyValue::of_resource(stored).map_err(defect)?;
    body.remove(Path::new("internal"));
    let location = body.remove(Path::new("location"));
    if let Some((members, location)) = body.members_mut().zip(location) {
        let envelope = [
            ("id".into(), LazyValue::Text(id_text(id).into())),
            ("location".into(), location),
            ("name".into(), LazyValue::Text(id.name().into())),
            ("type".into(), LazyValue::Text("Microsoft.ContainerService/ManagedClusters".into())),
        ];
        members.splice(..0, envelope);
    }
    let is_new = occasion == Occasion::Write
        && body.has_stored(Path::in_resource("provisioningState"), r#""Creating""#);
    if body.has_stored(Path::in_resource("apiServerAccessProfile.enablePrivateCluster"), "true") {
        let links = json!([private_link(id, occasion == Occasion::Read)]);
        body.set(Path::in_resource("privateLinkResources"), links.into());
    }

    let view = View::of(aks);
    let is_cluster_stopped = is_stopped(&mut body);
    let mut pools: Vec<_> =
        pools.map(|pool| draft_pool(&view, pool, is_cluster_stopped)).collect::<Result<_>>()?;
    pools.sort_by_cached_key(|pool| pool.member("position").and_then(|at| at.to_value().as_u64()));
    let profiles = pools.into_iter().filter_map(|pool| pool_profile(aks, pool, occasion, is_new));
    body.set(Path::in_resource("agentPoolProfiles"), LazyValue::List(profiles.collect()));

    if body.has(Path::in_resource("autoScalerProfile")) {
        view.autoscaler.apply(&mut body);
    }
    view.cluster.apply(&mut body);
    hide_gateways_that_are_off(&mut body);
    respell_for_version(aks, &mut body, is_new);
    Ok(body)
}

/// AKS writes a gateway's `enabled` only when it is true.
fn hide_gateways_that_are_off(body: &mut LazyValue<'_>) {
    let path = Path::in_resource("serviceMeshProfile.istio.components.ingressGateways");
    let Some(gateways) = body.get_mut(path) else { return };
    let mut shown = gateways.to_value().into_owned();
    Path::new("*").edit(&mut shown, |gateway| {
        if gateway["enabled"] == false {
            Path::new("enabled").remove(gateway);
        }
    });
    *gateways = shown.into();
}

/// A pool as an item of `agentPoolProfiles`: its name, then its properties.
fn pool_profile<'a>(
    aks: &AksContext<'_>,
    mut pool: LazyValue<'a>,
    occasion: Occasion,
    is_new: bool,
) -> Option<LazyValue<'a>> {
    let name = pool.remove(Path::new("name"))?;
    let mut profile = pool.remove(Path::new("properties"))?;
    profile.members_mut()?.insert(0, ("name".into(), name));
    if occasion == Occasion::Write && aks.date >= EMPTY_MAPS_IN_REPLY {
        profile.set_default(Path::new("nodeLabels"), || LazyValue::Object(Vec::new()));
    }
    if is_new {
        profile.remove(Path::new("eTag"));
    }
    Some(profile)
}

/// A stored pool, with its `properties` as they are shown.
fn draft_pool<'a>(view: &View, stored: &'a str, is_cluster_stopped: bool) -> Result<LazyValue<'a>> {
    let mut body = LazyValue::of_resource(stored).map_err(defect)?;
    if is_cluster_stopped || is_stopped(&mut body) {
        body.set(Path::in_resource("powerState.code"), LazyValue::Text("Stopped".into()));
        if let Some(count) = body.get_mut(Path::in_resource("count")) {
            *count = json!(0).into();
        }
    } else if body.has(Path::in_resource("virtualMachinesProfile")) {
        let nodes = serde_json::from_str::<Pool>(stored).map_err(defect)?.nodes;
        if nodes.count() > 0 {
            let sizes =
                nodes.by_size().into_iter().map(|(size, count)| json!({ "size": size, "count": count }));
            body.set(Path::in_resource("virtualMachineNodesStatus"), sizes.collect::<Value>().into());
        }
    }
    view.pool.apply(&mut body);
    Ok(body)
}

/// The values and names whose spelling changed over the years.
fn respell_for_version(aks: &AksContext<'_>, body: &mut LazyValue<'_>, is_new: bool) {
    let mut replace = |path: &str, stored: &str, shown: &'static str| {
        if let Some(value) = body.get_mut(Path::in_resource(path)).filter(|value| *value.to_value() == stored)
        {
            *value = LazyValue::Text(shown.into());
        }
    };
    if aks.api_version < BASE_SKU {
        replace("/sku.name", "Base", "Basic");
        replace("/sku.tier", "Standard", "Paid");
    }
    if aks.date < LOWER_CASE_LOAD_BALANCER_SKU && !is_new {
        replace("networkProfile.loadBalancerSku", "standard", "Standard");
        replace("networkProfile.loadBalancerSku", "basic", "Basic");
    }
    if let Some(tag) = body.remove(Path::new("eTag")).filter(|_| !is_new) {
        body.set(Path::new(if aks.date < CAMEL_CASE_ETAG { "etag" } else { "eTag" }), tag);
    }
}

fn is_stopped(body: &mut LazyValue<'_>) -> bool {
    body.has_stored(Path::in_resource("powerState.code"), r#""Stopped""#)
}

fn to_text(stored: &impl Serialize) -> Result<String> {
    serde_json::to_string(stored).map_err(defect)
}
