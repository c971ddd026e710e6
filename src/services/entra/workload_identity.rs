//! Workload identity: a cluster's OIDC issuer, and the exchange of its tokens for Entra's.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use serde::Deserialize;
use serde_json::{Value, json};

use super::issuer;
use crate::azure::federated_credential::{CREDENTIAL_TYPE, FederatedCredential};
use crate::azure::hosts::is_below;
use crate::azure::rules::auth::{
    FEDERATED_AUDIENCE, FEDERATED_ISSUER, FEDERATED_NONE, FEDERATED_SUBJECT, ISSUER_MISSING,
};
use crate::azure::{ResourceId, Result};
use crate::service::Request;
use crate::service::directory::{Directory, Kind};
use crate::world::{Transaction, World};

pub fn is_issuer_host(host: &str) -> bool {
    is_below(host, "oic.prod-aks.azure.com")
}

/// A service-account token. The first call makes an RSA key, which is slow.
pub fn sign_as_cluster(claims: &Value) -> String {
    issuer::CLUSTERS.sign(claims)
}

/// The issuer's configuration, or its keys.
pub fn document(world: &World, request: &Request) -> Result<Value> {
    let segments: Vec<_> = request.address().segments().collect();
    let [tenant, cluster, rest @ ..] = &segments[..] else { return Err(request.not_implemented()) };
    let url = format!("https://{}/{tenant}/{cluster}/", request.host);
    if !has_issuer(world, &url) {
        return Err(ISSUER_MISSING.error(&[("name", &url)]));
    }
    match rest {
        [".well-known", "openid-configuration"] => Ok(json!({
            "issuer": url,
            "jwks_uri": format!("{url}openid/v1/jwks"),
            "response_types_supported": ["id_token"],
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["RS256"],
        })),
        ["openid", "v1", "jwks"] => Ok(json!({ "keys": [issuer::CLUSTERS.public()] })),
        _ => Err(request.not_implemented()),
    }
}

fn has_issuer(world: &World, url: &str) -> bool {
    let member = format!("\"issuerURL\":{}", json!(url));
    world.subscriptions().iter().any(|scope| {
        let clusters = world.sketch(scope).of_type(scope, "Microsoft.ContainerService/managedClusters");
        clusters.iter().any(|cluster| cluster.json().contains(&member))
    })
}

#[derive(Deserialize)]
struct Assertion {
    iss: String,
    sub: String,
    /// One text, or a list.
    aud: Value,
}

impl Assertion {
    fn read(token: &str) -> Option<Self> {
        serde_json::from_slice(&BASE64.decode(token.split('.').nth(1)?).ok()?).ok()
    }

    fn audiences(&self) -> Vec<&str> {
        self.aud.as_array().into_iter().flatten().chain([&self.aud]).filter_map(Value::as_str).collect()
    }
}

/// Holds a token from one of the world's clusters to the client's federated credentials. armlet cannot know
/// what is right for any other assertion, so those pass.
pub fn check_exchange(world: &World, client_id: &str, token: &str) -> Result<()> {
    let Some(assertion) = Assertion::read(token).filter(|one| has_issuer(world, &one.iss)) else {
        return Ok(());
    };
    let Some(mut credentials) = credentials(&world.sketch(&ResourceId::tenant()), client_id)? else {
        return Ok(());
    };
    if credentials.is_empty() {
        return Err(FEDERATED_NONE.error(&[("client", &client_id)]));
    }
    credentials.retain(|credential| credential.issuer == assertion.iss);
    if credentials.is_empty() {
        return Err(FEDERATED_ISSUER.error(&[("value", &assertion.iss)]));
    }
    credentials
        .retain(|credential| credential.subject.as_ref().is_none_or(|subject| *subject == assertion.sub));
    if credentials.is_empty() {
        return Err(FEDERATED_SUBJECT.error(&[("value", &assertion.sub)]));
    }
    let audiences = assertion.audiences();
    if !credentials
        .iter()
        .flat_map(|one| &one.audiences)
        .any(|audience| audiences.contains(&audience.as_str()))
    {
        return Err(FEDERATED_AUDIENCE.error(&[("value", &audiences.join(", "))]));
    }
    Ok(())
}

/// The credentials of an identity or an application, or `None` for a client that was not made in this world.
fn credentials(store: &Transaction<'_>, client_id: &str) -> Result<Option<Vec<FederatedCredential>>> {
    let directory = Directory::of(store);
    let documents = if let Some(application) = directory.with(Kind::Application, "appId", client_id)?.pop() {
        let objects = directory.dependents(Kind::FederatedIdentityCredential, application.id)?;
        objects.into_iter().map(|object| Value::Object(object.properties)).collect()
    } else if let Some(identity) = client_id.parse().ok().and_then(|id| directory.user_assigned_identity(id))
    {
        let records = store.of_type(&identity.resource, CREDENTIAL_TYPE);
        records
            .iter()
            .map(|record| Ok(record.parse::<Value>()?["properties"].take()))
            .collect::<Result<Vec<_>>>()?
    } else {
        return Ok(None);
    };
    Ok(Some(
        documents.iter().filter_map(|document| FederatedCredential::deserialize(document).ok()).collect(),
    ))
}
