//! Microsoft.ContainerRegistry: the control plane of registries.

use serde::Deserialize;
use serde_json::json;

use super::model::{Dialect, Document, Model, Naming, keys, stored};
use crate::arm::{Action, Context, Kind, Provider, Reply, Request};
use crate::azure::Result;
use crate::azure::rules::services::{REGISTRY_ADMIN_OFF, REGISTRY_NAME, REGISTRY_NAME_TAKEN};

pub static PROVIDERS: &[&dyn Provider] = &[&REGISTRIES];

static NAMING: Naming = Naming {
    is_valid: |name| (5..=50).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric()),
    invalid: &REGISTRY_NAME,
    taken: Some(&REGISTRY_NAME_TAKEN),
};

static ACTIONS: &[Action] = &[
    Action::post("listCredentials", list_credentials),
    Action::post("regenerateCredential", regenerate_credential),
    Action::post("checkNameAvailability", |cx, request| NAMING.check_availability(cx, request))
        .on_namespace(),
];

static REGISTRIES: Model =
    Model::new("Microsoft.ContainerRegistry/registries", Kind::Tracked, Dialect::Plain)
        .naming(&NAMING)
        .actions(ACTIONS);

fn list_credentials(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    let id = &request.id;
    if !stored(cx, id)?.says("adminUserEnabled", "true") {
        cx.refuse(&REGISTRY_ADMIN_OFF, &[("id", id)])?;
    }
    let passwords = keys::read(cx, id, ["password", "password2"])?;
    let passwords = passwords.map(|(name, value)| json!({ "name": name, "value": value }));
    Ok(Reply::ok(json!({ "username": id.name(), "passwords": passwords })))
}

fn regenerate_credential(cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Wanted {
        name: Name,
    }
    #[derive(Deserialize)]
    enum Name {
        Password,
        Password2,
    }
    let name = match request.parse_body::<Wanted>()?.name {
        Name::Password => "password",
        Name::Password2 => "password2",
    };
    keys::regenerate(cx, &request.id, name)?;
    list_credentials(cx, request)
}
