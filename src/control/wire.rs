//! The control API's bodies, and the extractors that refuse a bad one in the usual envelope.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use http::request::Parts;
use jiff::Timestamp;
use jiff::civil::Date;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Shared;
use crate::azure::rules::armlet::{BAD_REQUEST, NO_SUCH, defect};
use crate::azure::{ArmError, Result};
use crate::scenario::format::{Rule, RuleId, Span};
use crate::scenario::shown::Exchange;
use crate::scenario::{self, DEFAULT_WORLD, Stage};
use crate::world::Timing;

#[derive(Serialize, JsonSchema)]
pub struct Health {
    /// Always `ok`.
    pub status: String,
    pub version: String,
}

/// A world to make. Whatever is left out comes from its scenarios, and else from the server's flags.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewWorld {
    /// Its ids follow from this and the server's seed. Without it, the server picks one.
    pub name: Option<String>,
    /// The day of Azure's history to imitate.
    #[schemars(with = "Option<String>")]
    pub date: Option<Date>,
    pub timing: Option<Timing>,
    /// What `realistic` durations are divided by.
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    /// Ids of rules to switch off.
    pub allow: Vec<RuleId>,
    /// The caller's only roles, each a built-in one as `NAME[@SCOPE]`. With any, role assignments are enforced.
    pub roles: Vec<String>,
    /// Names of built-in scenarios to load.
    pub scenarios: Vec<String>,
}

/// A copy to make.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Fork {
    /// The copy's name. Without it, the server picks one.
    pub name: Option<String>,
}

/// A world, and what a client needs to reach it.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct WorldInfo {
    pub name: String,
    /// Signing in to this tenant selects the world.
    #[schemars(with = "String")]
    pub tenant: Uuid,
    #[schemars(with = "String")]
    pub subscription: Uuid,
    /// A client id. Any other signs in too, with any secret.
    #[schemars(with = "String")]
    pub client: Uuid,
    /// A bearer token for Resource Manager that selects the world. Lists leave it out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    #[schemars(with = "String")]
    pub date: Date,
    pub timing: Timing,
    /// The world's clock.
    #[schemars(with = "String")]
    pub now: Timestamp,
    /// The names of the scenarios that are loaded.
    pub scenarios: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct List<T> {
    pub value: Vec<T>,
}

/// How to move the clock.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Advance {
    /// How far forward.
    pub advance: Span,
}

/// A rule in force.
#[derive(Serialize, JsonSchema)]
pub struct RuleInfo {
    pub id: u64,
    /// What the journal calls it.
    pub label: String,
    pub rule: Rule,
    /// Requests that fitted it.
    pub matched: u64,
    /// Requests that met its fault.
    pub fired: u64,
}

/// What an event did.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Performed {
    pub outcome: String,
}

/// A built-in scenario.
#[derive(Serialize, JsonSchema)]
pub struct LibraryEntry {
    pub name: String,
    pub description: String,
}

/// A page of the journal, oldest first.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct JournalPage {
    pub value: Vec<Exchange>,
    /// How many of the oldest requests the journal no longer has.
    pub dropped: u64,
    /// The `after` that gives the next page, if there is more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub next: Option<u64>,
}

impl IntoResponse for ArmError {
    fn into_response(self) -> Response {
        Self::into_response(self).map(Body::from)
    }
}

pub fn bad_request(cause: impl std::fmt::Display) -> ArmError {
    BAD_REQUEST.error(&[("cause", &cause)])
}

/// The route's parameters and the query's, by name.
pub struct Parameters(pub HashMap<String, String>);

impl<S: Send + Sync> FromRequestParts<S> for Parameters {
    type Rejection = ArmError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        let mut all: HashMap<String, String> = query.into_owned().collect();
        let path = Path::<HashMap<String, String>>::from_request_parts(parts, state).await;
        all.extend(path.map_err(|rejection| bad_request(rejection.body_text()))?.0);
        Ok(Self(all))
    }
}

/// The world that `{world}` or `?world=` names, by name, tenant or subscription; else the default one.
pub struct Named(pub Arc<Stage>);

impl FromRequestParts<Arc<Shared>> for Named {
    type Rejection = ArmError;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self> {
        let Parameters(parameters) = Parameters::from_request_parts(parts, shared).await?;
        let name = parameters.get("world").map_or(DEFAULT_WORLD, String::as_str);
        shared.worlds.find(name).map(Self).ok_or_else(|| no_world(name))
    }
}

pub fn no_world(name: &str) -> ArmError {
    NO_SUCH.error(&[("what", &format_args!("world '{name}'"))])
}

/// The whole body.
pub struct Raw(pub Bytes);

impl<S: Send + Sync> FromRequest<S> for Raw {
    type Rejection = ArmError;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let read =
            tokio::time::timeout(std::time::Duration::from_secs(60), Bytes::from_request(request, state));
        let read = read.await.map_err(|_| bad_request("The body did not arrive within 60 seconds."))?;
        read.map(Self).map_err(|rejection| {
            let mut error = bad_request(rejection.body_text());
            error.status = rejection.status().as_u16();
            error
        })
    }
}

/// A body in JSON or YAML. An empty one is `{}`.
pub struct Typed<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Typed<T> {
    type Rejection = ArmError;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        let text = scenario::decode(&Raw::from_request(request, state).await?.0).map_err(bad_request)?;
        scenario::parse_as("body", if text.trim().is_empty() { "{}" } else { &text })
            .map(Self)
            .map_err(bad_request)
    }
}

/// Runs work that may wait for a lock or take long, off the threads that serve connections.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(defect)?
}
