//! `managedClusters`.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::checks::concurrency;
use super::context::AksContext;
use super::model::ProvisioningState;
use super::state::State;
use super::wire::reply::{self, Occasion};
use super::{
    CLUSTERS, cluster_actions as actions, commands, footprint, kubeconfig, lifecycle, profiles, write,
};
use crate::azure::{ApiVersion, ResourceId, Result};
use crate::services::arm::{Action, Context, Kind, Progress, Provider, Reply, Request, Spec};
use crate::world::Operation;

pub struct ManagedClusters;

static ACTIONS: [Action; 15] = [
    Action::post("listClusterAdminCredential", kubeconfig::list_admin),
    Action::post("listClusterUserCredential", kubeconfig::list_user),
    Action::post("listClusterMonitoringUserCredential", kubeconfig::list_monitoring_user),
    Action::post("stop", actions::stop),
    Action::post("start", actions::start),
    Action::post("abort", actions::abort),
    Action::post("rotateClusterCertificates", actions::rotate_certificates),
    Action::post("rotateServiceAccountSigningKeys", actions::rotate_signing_keys),
    Action::post("resetServicePrincipalProfile", actions::reset_service_principal),
    Action::post("resetAADProfile", actions::reset_aad_profile),
    Action::post("rebalanceLoadBalancers", actions::rebalance_load_balancers),
    Action::post("runCommand", commands::run),
    Action::get("availableAgentPoolVersions", profiles::available_pool_versions),
    Action::get("privateLinkResources", profiles::private_link_resources),
    Action::get("outboundNetworkDependenciesEndpoints", profiles::outbound_endpoints),
];

static SPEC: Spec = Spec::new(CLUSTERS, Kind::Tracked).actions(&ACTIONS);

impl Provider for ManagedClusters {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn put(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        write_cluster(cx, request, &*request.body.value()?)
    }

    /// A PATCH sets the tags and nothing else.
    fn patch(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        write_cluster(cx, request, &json!({ "tags": request.body.value()?.get("tags") }))
    }

    fn render(&self, cx: &Context<'_>, id: &ResourceId, version: ApiVersion) -> Result<Value> {
        let record = cx.store.get(id).ok_or_else(|| self.missing(cx, id))?;
        reply::stored_cluster(&AksContext::at(cx, id, version), &record)
    }

    fn get(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        if !request.takes_text {
            return Ok(Reply::new(200, self.render(cx, &request.id, request.api_version)?));
        }
        let record = cx.store.get(&request.id).ok_or_else(|| self.missing(cx, &request.id))?;
        let aks = AksContext::at(cx, &request.id, request.api_version);
        reply::stored_cluster_text(&aks, &record).map(Reply::of_text)
    }

    fn delete(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let tag = State::load(&cx.store, &request.id)?.cluster.e_tag;
        concurrency::preconditions(&AksContext::new(cx, request), request, Some(&tag))?;
        if let Some(deletion) = lifecycle::make_way_for_deletion(cx, &request.id)? {
            return Ok(Reply::accepted(deletion));
        }
        let mut state = State::load(&cx.store, &request.id)?;
        lifecycle::begin_on_cluster(cx, request, &mut state, ProvisioningState::Deleting).map(Reply::accepted)
    }

    fn purge(&self, cx: &mut Context<'_>, id: &ResourceId) -> Result<()> {
        let state = State::load(&cx.store, id)?;
        // The cluster goes first, so that its claims do not hold what is in its node group.
        cx.store.remove(id)?;
        footprint::remove(cx, &state)
    }

    fn refuses_api_version(&self, version: ApiVersion, date: Date) -> Option<Vec<ApiVersion>> {
        super::refuses_api_version(version, date)
    }

    fn advance(&self, cx: &mut Context<'_>, operation: &Operation) -> Result<Progress> {
        lifecycle::advance(cx, operation)
    }

    fn abandon(&self, cx: &mut Context<'_>, operation: &Operation) -> Result<()> {
        lifecycle::abandon(cx, operation)
    }

    fn operation_status(&self, _: &Context<'_>, operation: &Operation) -> Value {
        lifecycle::status(operation)
    }
}

fn write_cluster(cx: &mut Context<'_>, request: &Request, body: &Value) -> Result<Reply> {
    let old = State::find(&cx.store, &request.id)?;
    let seed = cx.store.random();
    let aks = AksContext::new(cx, request);
    concurrency::preconditions(&aks, request, old.as_ref().map(|old| old.cluster.e_tag.as_str()))?;
    if let Some(old) = &old {
        concurrency::writable(&aks, old, &old.id)?;
    }
    let is_new = old.is_none();
    let mut state = write::cluster(&aks, body, old, seed)?;
    super::checks::identity_rights::check(cx, &request.id, body)?;
    let activity = state.cluster.properties.provisioning_state;
    let operation = lifecycle::begin_on_cluster(cx, request, &mut state, activity)?;
    footprint::sync_group(cx, &state)?;
    let body = reply::cluster(&AksContext::new(cx, request), &state, Occasion::Write)?;
    Ok(Reply::written(is_new, body).polling(operation))
}
