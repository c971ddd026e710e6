//! Microsoft.ManagedIdentity: user-assigned identities and their federated credentials.

use serde::Deserialize;
use serde_json::json;

use super::model::{Dialect, Document, Draft, Model, references};
use crate::arm::{Action, Context, Kind, Provider, Reply, Request, Resource};
use crate::azure::Result;
use crate::azure::rules::authorization::{CREDENTIAL_AUDIENCES, CREDENTIAL_DUPLICATE, CREDENTIAL_LIMIT};

pub static PROVIDERS: &[&dyn Provider] = &[&IDENTITIES, &CREDENTIALS];

const CREDENTIAL_TYPE: &str = "Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials";
const MAX_CREDENTIALS: usize = 20;

static ACTIONS: &[Action] = &[Action::post("listAssociatedResources", list_associated)];

static IDENTITIES: Model =
    Model::new("Microsoft.ManagedIdentity/userAssignedIdentities", Kind::Tracked, Dialect::Identity)
        .actions(ACTIONS);

static CREDENTIALS: Model =
    Model::new(CREDENTIAL_TYPE, Kind::Proxy, Dialect::Identity).check(check_credential);

#[derive(Default, Deserialize)]
#[serde(default)]
struct Credential {
    issuer: String,
    /// Absent where an expression matches the claims instead.
    subject: Option<String>,
    audiences: Vec<String>,
}

fn check_credential(cx: &mut Context<'_>, draft: &mut Draft) -> Result<()> {
    let (id, credential) = (&draft.subject.id, draft.body.properties::<Credential>()?);
    if credential.audiences.len() != 1 {
        cx.refuse(&CREDENTIAL_AUDIENCES, &[])?;
    }
    let mut others = cx.store.of_type(&id.root(), CREDENTIAL_TYPE);
    others.retain(|other| other.id != *id);
    if others.len() >= MAX_CREDENTIALS {
        cx.refuse(&CREDENTIAL_LIMIT, &[])?;
    }
    for other in others.iter().filter(|_| credential.subject.is_some()) {
        let other = crate::azure::json::parse::<Resource<Credential>>(&other.parse()?)?.properties;
        if (&other.issuer, &other.subject) == (&credential.issuer, &credential.subject) {
            cx.refuse(&CREDENTIAL_DUPLICATE, &[])?;
        }
    }
    Ok(())
}

fn list_associated(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    let users = references::users(cx, &request.id)?;
    let describe = |id: &crate::azure::ResourceId| {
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
