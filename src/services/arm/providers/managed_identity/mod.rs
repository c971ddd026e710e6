//! Microsoft.ManagedIdentity: user-assigned identities, their federated credentials, and system-assigned ones.

use serde_json::{Value, json};

use super::model::{Dialect, Document, Draft, Model, references};
use crate::azure::federated_credential::{CREDENTIAL_TYPE, FederatedCredential};
use crate::azure::rules::identities::{CREDENTIAL_AUDIENCES, CREDENTIAL_DUPLICATE, CREDENTIAL_LIMIT};
use crate::azure::{ApiVersion, ResourceId, Result};
use crate::service::directory::ManagedIdentity;
use crate::services::arm::{Action, Context, Kind, Provider, Reply, Request, Resource, Spec, Verb};

pub static PROVIDERS: &[&dyn Provider] = &[&IDENTITIES, &CREDENTIALS, &SystemAssigned];

const MAX_CREDENTIALS: usize = 20;

static ACTIONS: &[Action] = &[Action::post("listAssociatedResources", list_associated)];

static IDENTITIES: Model =
    Model::new("Microsoft.ManagedIdentity/userAssignedIdentities", Kind::Tracked, Dialect::Identity)
        .actions(ACTIONS);

static CREDENTIALS: Model =
    Model::new(CREDENTIAL_TYPE, Kind::Proxy, Dialect::Identity).check(check_credential);

fn check_credential(cx: &mut Context<'_>, draft: &mut Draft) -> Result<()> {
    let id = &draft.subject.id;
    let credential = draft.body.properties::<FederatedCredential>()?;
    if credential.audiences.len() != 1 {
        cx.refuse(&CREDENTIAL_AUDIENCES, &[])?;
    }
    let mut others = cx.store.of_type(&id.root(), CREDENTIAL_TYPE);
    others.retain(|other| other.id != *id);
    if others.len() >= MAX_CREDENTIALS {
        cx.refuse(&CREDENTIAL_LIMIT, &[])?;
    }
    for other in others.iter().filter(|_| credential.subject.is_some()) {
        let other = crate::azure::json::parse::<Resource<FederatedCredential>>(&other.parse()?)?.properties;
        if (&other.issuer, &other.subject) == (&credential.issuer, &credential.subject) {
            cx.refuse(&CREDENTIAL_DUPLICATE, &[])?;
        }
    }
    Ok(())
}

fn list_associated(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    let users = references::users(cx, &request.id)?;
    let describe = |id: &ResourceId| {
        json!({
            "id": id,
            "name": id.name(),
            "type": id.resource_type().to_lowercase(),
            "resourceGroup": id.group(),
            "subscriptionId": id.subscription(),
            "subscriptionDisplayName": "armlet",
        })
    };
    Ok(Reply::ok(
        json!({ "totalCount": users.len(), "value": users.iter().map(describe).collect::<Vec<_>>() }),
    ))
}

/// `{resource}/providers/Microsoft.ManagedIdentity/identities/default`: a view of that resource's `identity`.
struct SystemAssigned;

impl SystemAssigned {
    fn identity(cx: &Context<'_>, id: &ResourceId) -> Option<Value> {
        let owner = Some(id.scope())
            .filter(|owner| !owner.is_scope() && id.name().eq_ignore_ascii_case("default"))?;
        let mut body = cx.render(&owner, cx.current_version(&owner)).ok()??;
        body.remove("/identity").filter(|identity| identity.text("/principalId").is_some())
    }
}

impl Provider for SystemAssigned {
    fn spec(&self) -> &Spec {
        static SPEC: Spec =
            Spec::new("Microsoft.ManagedIdentity/identities", Kind::Computed).verbs(&[Verb::Get]);
        &SPEC
    }

    fn exists(&self, cx: &Context<'_>, id: &ResourceId) -> bool {
        Self::identity(cx, id).is_some()
    }

    fn render(&self, cx: &Context<'_>, id: &ResourceId, _: ApiVersion) -> Result<Value> {
        let identity = Self::identity(cx, id).ok_or_else(|| self.missing(cx, id))?;
        let principal = identity.text("/principalId").unwrap_or_default();
        let client = ManagedIdentity::system_client_id(principal);
        Ok(json!({
            "id": id.scope(),
            "name": id.scope().name(),
            "type": id.scope().resource_type(),
            "properties": { "tenantId": identity["tenantId"], "principalId": principal, "clientId": client },
        }))
    }
}
