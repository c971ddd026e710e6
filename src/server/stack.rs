//! The whole service, assembled: the control API and the dashboard, and everything else through the pipeline.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};

use axum::body::Body;
use axum::response::Response;
use futures_util::FutureExt;
use http::Request;
use hyper::body::{Body as _, Incoming};
use tower::ServiceExt;

use super::admission;
use super::load::Load;
use super::pipeline::Pipeline;
use super::tenants::ServedWorlds;
use crate::azure::Result;
use crate::control::{self, Shared};
use crate::edge::App;
use crate::service::Tenants;
use crate::services::arm;
use crate::ui;

pub fn service(shared: Arc<Shared>) -> impl App {
    let stack = Arc::new(Stack {
        tenants: Arc::new(ServedWorlds(shared.clone())),
        shared,
        control: OnceLock::new(),
        load: Arc::default(),
    });
    tower::service_fn(move |request: Request<Incoming>| {
        let stack = stack.clone();
        guard(async move { stack.answer(request).await }).map(Ok::<_, Infallible>)
    })
}

struct Stack {
    shared: Arc<Shared>,
    tenants: Arc<dyn Tenants>,
    /// Built at first use, to keep it out of start-up.
    control: OnceLock<axum::Router>,
    load: Arc<Load>,
}

impl Stack {
    async fn answer(&self, request: Request<Incoming>) -> Response {
        if let Some(response) = ui::answer_browser(&request) {
            return response;
        }
        let answered = if is_control(request.uri().path()) {
            self.answer_control(request).await
        } else {
            self.answer_cloud(request).await
        };
        answered.unwrap_or_else(|refusal| refusal.into_response().map(Body::from))
    }

    async fn answer_control(&self, request: Request<Incoming>) -> Result<Response> {
        let _share = self.load.admit(longest(request.body(), control::body_limit(request.uri().path())))?;
        let router = || ui::router(self.shared.clone()).merge(control::router(self.shared.clone()));
        let Ok(response) = self.control.get_or_init(router).clone().oneshot(request).await;
        Ok(response)
    }

    async fn answer_cloud(&self, request: Request<Incoming>) -> Result<Response> {
        let (head, body) = request.into_parts();
        let request = admission::read_head(head);
        let service = self.shared.services.at(request.address()).clone();
        let share = self.load.admit(longest(&body, service.body_limit()))?;
        let body = admission::read_body(body, service.body_limit()).await;
        let is_body_unread = body.is_err();
        let pipeline = Pipeline::new(self.shared.clone(), self.tenants.clone(), service, request, body);
        let mut response = pipeline.answer(share).await;
        // The connection ends with this reply, and a client that is not told may send its next request on it.
        if is_body_unread {
            response.headers_mut().insert(http::header::CONNECTION, http::HeaderValue::from_static("close"));
        }
        Ok(response)
    }
}

fn is_control(path: &str) -> bool {
    path.strip_prefix(control::PREFIX).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// The most of a body that will be read.
fn longest(body: &Incoming, limit: usize) -> usize {
    let declared = body.size_hint().upper().and_then(|length| usize::try_from(length).ok());
    declared.map_or(limit, |declared| declared.min(limit))
}

/// Answers a panic with an error. A transaction that it unwinds through is never committed, so the world stays
/// sound.
fn guard(answer: impl Future<Output = Response>) -> impl Future<Output = Response> {
    let panicked = |panic: Box<_>| arm::panicked(&*panic).into_response().map(Body::from);
    AssertUnwindSafe(answer).catch_unwind().map(move |result| result.unwrap_or_else(panicked))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_outside_any_provider_is_answered_in_the_usual_envelope() {
        let response = guard(async { panic!("out of {}", "order".to_owned()) }).await;
        assert_eq!(response.status(), 500);
        let body = axum::body::to_bytes(response.into_body(), 1024).await.unwrap();
        let error = &serde_json::from_slice::<serde_json::Value>(&body).unwrap()["error"];
        assert_eq!(error["code"], "ArmletInternalError");
        assert!(error["message"].as_str().unwrap().ends_with("out of order"));
    }
}
