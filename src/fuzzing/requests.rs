//! Requests to each service. None meets an internal error.

use bytes::Bytes;
use http::{HeaderMap, Method};
use serde_json::Value;

use super::furnished::{self, assert_no_defect, send};
use crate::azure::ResourceId;
use crate::services::arm::{self, Request, Session};
use crate::services::kube;
use crate::world::{DEFAULT_DATE, World};

/// Requests to Resource Manager, each as `METHOD TARGET BODY` with an empty line after it. `~` stands for the furnished
/// group.
pub fn request(text: &str) {
    let world = furnished::world();
    for one in text.replace('~', &furnished::group()).split("\n\n") {
        send_and_read(&world, one);
    }
}

/// The read of its target ends a request's operation.
fn send_and_read(world: &World, text: &str) {
    let mut parts = text.splitn(3, ' ');
    let (Some(Ok(method)), Some(target)) = (parts.next().map(str::parse), parts.next()) else { return };
    let body = Bytes::from(parts.next().unwrap_or_default().to_owned());
    let session = Session {
        world,
        registry: crate::services::arm::registry(),
        director: None,
        date: DEFAULT_DATE,
        origin: "http://localhost",
        caller: world.own_principal(),
    };
    for method in [method, Method::GET] {
        let Ok(request) = Request::parse(method, target, HeaderMap::new(), body.clone()) else { return };
        let served = arm::serve(&session, request);
        let failures = served.trace.ended.iter().filter_map(|operation| operation.error.as_ref());
        failures.chain(served.response.extensions().get()).for_each(assert_no_defect);
    }
}

/// Requests to a cluster's API server, each on a line as `METHOD TARGET MEDIA_TYPE BODY`.
pub fn kubernetes(text: &str) {
    serve_cluster(text.lines().filter_map(|line| {
        let words: Vec<&str> = line.splitn(4, ' ').collect();
        let [method, target, media_type, body] = words[..] else { return None };
        let builder = http::Request::builder().method(method).uri(target).header("content-type", media_type);
        builder.body(Bytes::from(body.to_owned())).ok()
    }));
}

/// An object in protobuf, after a byte that picks its kind.
pub fn protobuf(bytes: &[u8]) {
    const COLLECTIONS: [&str; 5] = [
        "/api/v1/namespaces/default/pods",
        "/api/v1/namespaces/default/secrets",
        "/api/v1/namespaces/default/services",
        "/apis/apps/v1/namespaces/default/deployments",
        "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
    ];
    let Some((kind, object)) = bytes.split_first() else { return };
    let mut envelope = b"k8s\0".to_vec();
    prost::encoding::bytes::encode(2, &object.to_vec(), &mut envelope);
    let builder = http::Request::post(COLLECTIONS[usize::from(*kind) % COLLECTIONS.len()]);
    serve_cluster(
        builder.header("content-type", "application/vnd.kubernetes.protobuf").body(Bytes::from(envelope)),
    );
}

fn serve_cluster(requests: impl IntoIterator<Item = http::Request<Bytes>>) {
    let world = furnished::world();
    let subscription = ResourceId::of_subscription(&world.subscription.to_string());
    let mut cx = arm::Context::new(world.sketch(&subscription), arm::registry());
    for request in requests {
        let request = crate::service::Request::new(request, String::new());
        if let Err(error) = cx.attempt(|cx| kube::trial::serve(cx, &request)) {
            assert_no_defect(&error);
        }
    }
}

/// Requests to a storage account, each on a line after the name of its endpoint, as in `blob GET /box/a`.
pub fn storage(text: &str) {
    let server = furnished::server(|_| {});
    for (endpoint, line) in text.lines().filter_map(|line| line.split_once(' ')) {
        send(&server, &format!("files.{endpoint}.core.windows.net"), line);
    }
}

/// Requests to a vault, each on a line.
pub fn vault(text: &str) {
    send_each("shop.vault.azure.net", text);
}

/// Requests to an App Configuration store, each on a line.
pub fn app_configuration(text: &str) {
    send_each("settings.azconfig.io", text);
}

/// Requests to a container registry that has an image, each on a line.
pub fn registry(text: &str) {
    send_each("images.azurecr.io", text);
}

/// Requests for tokens, and for the documents that lead to them, each on a line.
pub fn sign_in(text: &str) {
    send_each("login.microsoftonline.com", text);
}

fn send_each(host: &str, text: &str) {
    let server = furnished::server(|_| {});
    for line in text.lines() {
        send(&server, host, line);
    }
}

/// Requests to Graph, each on a line. `~0` to `~9` stand for the ids of the objects that the earlier ones made.
pub fn directory(text: &str) {
    let server = furnished::server(|_| {});
    let mut ids: Vec<String> = Vec::new();
    for line in text.lines() {
        let numbered = ids.iter().take(10).enumerate();
        let line =
            numbered.fold(line.to_owned(), |line, (number, id)| line.replace(&format!("~{number}"), id));
        if let Some(reply) = send(&server, "graph.microsoft.com", &line).filter(|reply| reply.status() == 201)
        {
            let made: Value = serde_json::from_slice(reply.body()).unwrap_or_default();
            ids.extend(made["id"].as_str().map(str::to_owned));
        }
    }
}
