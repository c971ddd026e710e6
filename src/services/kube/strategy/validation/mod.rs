//! Kubernetes' own refusals of an object: those that break real applies, and not every check that it has.

mod access;
mod containers;
mod definitions;
mod metadata;
mod network;
mod placement;
mod pods;
mod quotas;
mod schedule;
mod storage;
mod workloads;

use std::collections::HashSet;

use ipnet::IpNet;
use serde_json::Value;

use crate::azure::aks::kubernetes_names as syntax;
use crate::services::kube::field_errors::FieldErrors;
use crate::services::kube::object::{Json, is_empty};
use crate::services::kube::resources::{Resource, names};
use crate::services::kube::schema::{custom, join};

const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];
const PROTOCOLS: [&str; 3] = ["SCTP", "TCP", "UDP"];

/// `old` is what an update replaces.
pub fn validate(resource: &Resource, object: &Value, old: Option<&Value>) -> FieldErrors {
    let mut found = FieldErrors::default();
    let errors = &mut found;
    metadata::validate(resource, object, old, errors);
    if let Some(version) = resource.custom() {
        // What an update leaves alone is not held to a schema that came later.
        if old.is_none_or(|old| object.members().any(|(name, part)| name != "metadata" && *part != old[name]))
        {
            custom::validate(object, version.schema(), errors);
        }
        return found;
    }
    let spec = &object["spec"];
    let is_current = !resource.version.contains("beta");
    match resource.stored_as.as_str() {
        names::PODS => pods::pod(object, old, errors),
        names::NODES => pods::node(object, old, errors),
        names::DEPLOYMENTS => workloads::deployment(spec, errors),
        names::REPLICA_SETS => workloads::replicated(spec, "ReplicaSet", errors),
        names::REPLICATION_CONTROLLERS => workloads::replication_controller(spec, errors),
        names::DAEMON_SETS => workloads::daemon_set(spec, errors),
        names::QUOTAS => quotas::quota(spec, errors),
        names::LIMIT_RANGES => quotas::limit_range(spec, errors),
        names::STATEFUL_SETS => workloads::stateful_set(spec, old, errors),
        names::JOBS => workloads::job(object, old, errors),
        names::CRON_JOBS => workloads::cron_job(object, errors),
        names::BUDGETS => workloads::budget(spec, errors),
        names::AUTOSCALERS => workloads::autoscaler(spec, is_current, errors),
        names::SERVICES => network::service(spec, old, errors),
        names::INGRESSES if is_current => network::ingress(object, old, errors),
        names::NETWORK_POLICIES => network::policy(spec, errors),
        names::CONFIG_MAPS => storage::config_map(object, old, errors),
        names::SECRETS => storage::secret(object, old, errors),
        names::CLAIMS => storage::claim(object, old, errors),
        names::VOLUMES => storage::volume(spec, old, errors),
        names::STORAGE_CLASSES => storage::class(object, old, errors),
        names::ROLES | names::CLUSTER_ROLES => access::role(object, resource.is_namespaced, errors),
        names::ROLE_BINDINGS | names::CLUSTER_ROLE_BINDINGS => {
            access::binding(object, old, resource.is_namespaced, errors)
        }
        names::PRIORITY_CLASSES => access::priority_class(object, old, errors),
        names::VALIDATING_WEBHOOKS | names::MUTATING_WEBHOOKS if is_current => {
            access::webhooks(object, errors)
        }
        names::DEFINITIONS => definitions::validate(object, is_current, errors),
        _ => {}
    }
    if let Some(old) = old.filter(|_| is_current) {
        immutable_fields(resource).iter().for_each(|path| errors.immutable(path, object, old));
    }
    found
}

fn immutable_fields(resource: &Resource) -> &'static [&'static str] {
    match resource.stored_as.as_str() {
        names::DEPLOYMENTS | names::REPLICA_SETS | names::DAEMON_SETS => &["spec.selector"],
        names::JOBS => &["spec.selector", "spec.completionMode"],
        names::SECRETS => &["type"],
        names::INGRESS_CLASSES => &["spec.controller"],
        names::STORAGE_CLASSES => &["volumeBindingMode"],
        names::VOLUMES => &["spec.volumeMode"],
        names::DEFINITIONS => &["spec.scope", "spec.names.kind"],
        names::ENDPOINT_SLICES => &["addressType"],
        "csidrivers.storage.k8s.io" => &["spec.attachRequired", "spec.volumeLifecycleModes"],
        names::RUNTIME_CLASSES => &["handler"],
        _ => &[],
    }
}

/// The items of the list `name` of what is at `path`, each with its own path.
fn each<'a>(
    holder: &'a Value,
    path: &str,
    name: &str,
) -> impl Iterator<Item = (String, &'a Value)> + use<'a> {
    let list = join(path, name);
    holder[name].items().iter().enumerate().map(move |(at, item)| (format!("{list}[{at}]"), item))
}

/// Refuses a member that is absent or empty. Says whether it is there.
fn require(holder: &Value, path: &str, name: &str, errors: &mut FieldErrors) -> bool {
    let is_there = !is_empty(&holder[name]);
    if !is_there {
        errors.required(&join(path, name), "");
    }
    is_there
}

/// Refuses an item without a sound name, or with one that is among `seen`.
fn unique_name<'a>(item: &'a Value, path: &str, seen: &mut HashSet<&'a str>, errors: &mut FieldErrors) {
    if !require(item, path, "name", errors) {
        return;
    }
    let path = format!("{path}.name");
    errors.check(&path, syntax::dns_label(item["name"].text()));
    if !seen.insert(item["name"].text()) {
        errors.duplicate(&path, &item["name"]);
    }
}

/// A port's number, or its name.
fn port_reference(path: &str, port: &Value, errors: &mut FieldErrors) {
    match port.as_str() {
        Some(name) => errors.check(path, syntax::port_name(name)),
        None => port_number(path, port, errors),
    }
}

/// The path of a file within a volume.
fn relative_path(path: &str, file: &str, errors: &mut FieldErrors) {
    if file.starts_with('/') {
        errors.invalid(path, file, "must be a relative path");
    }
    if file.split('/').any(|step| step == "..") {
        errors.invalid(path, file, "must not contain '..'");
    }
}

fn address_range(path: &str, range: &str, errors: &mut FieldErrors) {
    if range.trim().parse::<IpNet>().is_err() {
        errors.invalid(path, range, "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)");
    }
}

fn port_number(path: &str, port: &Value, errors: &mut FieldErrors) {
    if port.as_i64().is_some_and(|number| !(1..=65_535).contains(&number)) {
        errors.invalid(path, port, "must be between 1 and 65535, inclusive");
    }
}
