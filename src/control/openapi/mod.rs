//! The two OpenAPI documents. Each is a hand-written frame in YAML, with the paths that follow from the code.

mod arm;
mod control;

use axum::response::IntoResponse;
use http::header;
use serde_json::{Value, json};

use super::wire::blocking;
use crate::azure::Result;
use crate::azure::rules::armlet::defect;
use crate::scenario::{parse_as, yaml};

const HEADING: &str = "# Generated. To rewrite it: ARMLET_REWRITE=1 cargo test --test wire openapi\n";

/// Wide enough for an operation's responses on one line.
const WIDTH: usize = 240;

pub async fn of_arm() -> Result<impl IntoResponse> {
    serve(
        &[include_str!("arm.yaml"), include_str!("identity.yaml"), include_str!("resources.yaml")],
        arm::complete,
    )
    .await
}

pub async fn of_control() -> Result<impl IntoResponse> {
    serve(&[include_str!("control.yaml")], control::complete).await
}

async fn serve(frames: &'static [&str], complete: fn(&mut Value)) -> Result<impl IntoResponse + use<>> {
    blocking(move || {
        let mut document = json!({ "openapi": "3.1.0" });
        for frame in frames {
            let frame = parse_as("the frame", frame).map_err(defect)?;
            json_patch::merge(&mut document, &frame);
        }
        document["info"]["version"] = env!("CARGO_PKG_VERSION").into();
        complete(&mut document);
        let text = format!("{HEADING}{}", yaml::document(&document, WIDTH));
        Ok(([(header::CONTENT_TYPE, "application/yaml; charset=utf-8")], text))
    })
    .await
}

/// A reference to a component, such as `schemas` and `Error`.
fn reference(kind: &str, name: &str) -> Value {
    json!({ "$ref": format!("#/components/{kind}/{name}") })
}

/// The names in a path's braces.
fn parameters_in(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter_map(|segment| segment.strip_prefix('{')?.strip_suffix('}'))
}
