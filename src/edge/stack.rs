//! The whole service, assembled: the control API, and everything else through one exchange.

use std::convert::Infallible;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use axum::body::Body;
use axum::response::Response;
use futures_util::FutureExt;
use http::Request;
use hyper::body::Incoming;
use tower::ServiceExt;

use super::connection::App;
use super::exchange;
use crate::azure::rules::armlet::DEFECT;
use crate::control::{self, Shared};

pub fn service(shared: Arc<Shared>) -> impl App {
    let control = Arc::new(std::sync::OnceLock::new());
    tower::service_fn(move |request: Request<Incoming>| {
        let (shared, control) = (shared.clone(), control.clone());
        let answer = async move {
            if !is_control(request.uri().path()) {
                return exchange::answer(shared, request).await;
            }
            // Built at first use, to keep it out of start-up.
            let router: &axum::Router = control.get_or_init(|| control::router(shared));
            let Ok(response) = router.clone().oneshot(request).await;
            response
        };
        // A transaction that a panic unwinds through is never committed, so the world stays sound.
        AssertUnwindSafe(answer)
            .catch_unwind()
            .map(|result| Ok::<_, Infallible>(result.unwrap_or_else(panicked)))
    })
}

fn is_control(path: &str) -> bool {
    path.strip_prefix(control::PREFIX).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn panicked(panic: Box<dyn std::any::Any + Send>) -> Response {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
    DEFECT.error(&[("cause", &cause.unwrap_or("a panic"))]).into_response().map(Body::from)
}
