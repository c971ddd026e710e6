//! Watches: the store's history, as one client's events.

use std::time::Duration;

use bytes::Bytes;
use http::Response;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::form::Form;
use super::path::ObjectRequest;
use super::{Parameters, reply};
use crate::azure::{ArmError, Result};
use crate::services::kube::resources::Shared;
use crate::services::kube::selector::Selector;
use crate::services::kube::status::{self, JSON};
use crate::services::kube::store::Store;
use crate::services::kube::strategy::conversion::convert;

/// A real API server also ends a watch after about this long, and clients start another.
const LONGEST: Duration = Duration::from_secs(30 * 60);

#[derive(Clone)]
pub struct Watch {
    /// How long it lasts, in real time.
    pub life: Duration,
    /// Whether it has sent an error, and has no more to say.
    pub is_over: bool,
    resource: Shared,
    selector: Selector,
    form: Form,
    /// The client knows every change up to this one.
    version: u64,
}

pub fn start(asked: &ObjectRequest<'_, '_, '_>) -> Result<Response<Bytes>> {
    let ObjectRequest { request, store, path, .. } = asked;
    let now = store.cx.store.now;
    let from = request.number("resourceVersion")?;
    let is_streamed_list = request.flag("sendInitialEvents");
    let starts_with_all =
        is_streamed_list || (from.is_none() && request.parameter("sendInitialEvents").is_empty());
    let mut watch = Watch {
        life: request.number("timeoutSeconds")?.map_or(LONGEST, Duration::from_secs).min(LONGEST),
        is_over: false,
        resource: path.resource.clone(),
        selector: asked.selector()?,
        form: Form::of(request),
        version: from.filter(|_| !starts_with_all).unwrap_or(store.state.version),
    };
    let mut events = String::new();
    if starts_with_all {
        events.extend(
            asked.select(None, usize::MAX)?.0.into_iter().map(|object| watch.event("ADDED", object, now)),
        );
    }
    if is_streamed_list {
        let mut mark = path.resource.zero();
        let annotations = json!({ "k8s.io/initial-events-end": "true" });
        mark["metadata"] =
            json!({ "resourceVersion": watch.version.to_string(), "annotations": annotations });
        events += &watch.event("BOOKMARK", mark, now);
    }
    events += &watch.next(store)?;
    let mut response = reply::typed(JSON, events.into_bytes());
    response.extensions_mut().insert(watch);
    Ok(response)
}

impl Watch {
    /// The events since the last look.
    pub fn next(&mut self, store: &Store<'_, '_>) -> Result<String> {
        let seen = std::mem::replace(&mut self.version, store.state.version);
        let Some(changes) = store.events_since(seen, &self.resource.stored_as)? else {
            let message = format!("too old resource version: {seen} ({})", self.version);
            return Ok(self.fail(&ArmError::new(410, "Expired", message)));
        };
        let mut events = String::new();
        for change in changes {
            let (before, after) = change.into_states();
            let picks = |object: &Value| self.selector.picks(object);
            // An object that stops fitting the selector is deleted, as far as this client can tell.
            let (kind, object) = match (before.filter(picks), after.filter(picks)) {
                (None, None) => continue,
                (None, Some(added)) => ("ADDED", added),
                (Some(_), Some(changed)) => ("MODIFIED", changed),
                (Some(gone), None) => ("DELETED", gone),
            };
            events += &self.event(kind, convert(&self.resource, object), store.cx.store.now);
        }
        Ok(events)
    }

    /// Ends it, and gives the event that tells the client why.
    pub fn fail(&mut self, error: &ArmError) -> String {
        self.is_over = true;
        line("ERROR", &status::body(error))
    }

    fn event(&self, kind: &str, object: Value, now: Timestamp) -> String {
        line(kind, &self.form.one(&self.resource, object, now))
    }
}

fn line(kind: &str, object: &Value) -> String {
    format!("{{\"type\":\"{kind}\",\"object\":{object}}}\n")
}
