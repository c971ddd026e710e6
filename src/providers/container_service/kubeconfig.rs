//! A cluster's credentials.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::call::Call;
use super::state::State;
use super::wire::reply::id_text;
use crate::arm::{Action, Context, Kind, Provider, Reply, Request, Spec, Verb};
use crate::azure::rules::aks_clusters::LOCAL_ACCOUNTS;
use crate::azure::{ApiVersion, ResourceId, Result};
use crate::world::derive_guid;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Admin,
    User,
    MonitoringUser,
}

impl Role {
    fn name(self) -> &'static str {
        match self {
            Self::Admin => "clusterAdmin",
            Self::User => "clusterUser",
            Self::MonitoringUser => "clusterMonitoringUser",
        }
    }

    fn named(name: &str) -> Option<Self> {
        [Self::Admin, Self::User, Self::MonitoringUser]
            .into_iter()
            .find(|role| role.name().eq_ignore_ascii_case(name))
    }
}

/// The token of one role in one cluster. A rotation of the certificates changes it.
fn token(state: &State, role: Role) -> String {
    derive_guid(&[&state.cluster.internal.credential_seed.to_le_bytes(), role.name().as_bytes()])
        .simple()
        .to_string()
}

/// The kubeconfig of a role, in base64.
fn kubeconfig(call: &Call<'_>, state: &State, role: Role, host: &str) -> Result<String> {
    let is_forbidden = role == Role::Admin && state.cluster.properties.disable_local_accounts == Some(true);
    call.refuse_if(is_forbidden, &LOCAL_ACCOUNTS, &[])?;
    // A JSON string is a YAML string too, whatever the user's names hold.
    let name = Value::from(state.id.name());
    let user =
        Value::from(format!("{}_{}_{}", role.name(), state.id.group().unwrap_or_default(), state.id.name()));
    let (server, token) = (Value::from(format!("https://{host}:443")), token(state, role));
    Ok(STANDARD.encode(format!(
        "apiVersion: v1
clusters:
- cluster:
    server: {server}
  name: {name}
contexts:
- context:
    cluster: {name}
    user: {user}
  name: {name}
current-context: {name}
kind: Config
preferences: {{}}
users:
- name: {user}
  user:
    token: \"{token}\"
"
    )))
}

fn list(cx: &Context<'_>, request: &Request, role: Role) -> Result<Reply> {
    let state = State::load(&cx.store, &request.id)?;
    let public =
        state.cluster.properties.fqdn.as_deref().filter(|_| request.query("server-fqdn") == Some("public"));
    let value = kubeconfig(&Call::new(cx, request), &state, role, public.unwrap_or(state.cluster.host()))?;
    Ok(Reply::new(200, json!({ "kubeconfigs": [{ "name": role.name(), "value": value }] })))
}

pub fn list_admin(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    list(cx, request, Role::Admin)
}

pub fn list_user(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    list(cx, request, Role::User)
}

pub fn list_monitoring_user(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    list(cx, request, Role::MonitoringUser)
}

/// `accessProfiles/{role}`, through which the clients of 2020 read a kubeconfig.
pub struct AccessProfiles;

static ACTIONS: [Action; 1] = [Action::post("listCredential", |cx, request| AccessProfiles.get(cx, request))];

static SPEC: Spec = Spec::new("Microsoft.ContainerService/managedClusters/accessProfiles", Kind::Computed)
    .verbs(&[Verb::Get])
    .actions(&ACTIONS);

impl Provider for AccessProfiles {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn exists(&self, cx: &Context<'_>, id: &ResourceId) -> bool {
        Role::named(id.name()).is_some() && cx.exists(&id.root())
    }

    fn render(&self, cx: &Context<'_>, id: &ResourceId, version: ApiVersion) -> Result<Value> {
        let role = Role::named(id.name()).ok_or_else(|| self.missing(cx, id))?;
        let state = State::load(&cx.store, id)?;
        Ok(json!({
            "id": id_text(id),
            "location": state.cluster.location,
            "name": role.name(),
            "type": "Microsoft.ContainerService/ManagedClusters/AccessProfiles",
            "properties": { "kubeConfig": kubeconfig(&Call::at(cx, id, version), &state, role, state.cluster.host())? },
        }))
    }
}
