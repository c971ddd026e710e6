//! A world's journal as a file to keep: a scenario, or a report.

use axum::extract::State;
use axum::response::IntoResponse;
use http::header;

use super::App;
use super::wire::{Named, Parameters, bad_request, blocking};
use crate::azure::Result;
use crate::scenario::recording;

pub async fn recording(Named(stage): Named) -> Result<impl IntoResponse> {
    blocking(move || {
        let cannot = |cause| bad_request(format_args!("The journal gives no scenario: {cause}."));
        let yaml = recording::of_journal(&stage).map_err(cannot)?.yaml;
        // A world's name has no character that a header would have to escape.
        let attachment = format!("attachment; filename=\"recording-of-{}.yaml\"", stage.name);
        let kind = "application/yaml; charset=utf-8".to_owned();
        Ok(([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, attachment)], yaml))
    })
    .await
}

/// A world's report, or with `?part=N` the Nth part of a report on several.
pub async fn report(
    State(shared): App,
    Named(stage): Named,
    Parameters(given): Parameters,
) -> Result<impl IntoResponse> {
    let part = given.get("part").map(|part| part.parse()).transpose();
    let part = part.map_err(|_| bad_request("'part' must be a whole number."))?;
    let attachment = format!("attachment; filename=\"armlet-{}.html\"", stage.name);
    blocking(move || Ok(([(header::CONTENT_DISPOSITION, attachment)], (shared.report)(&stage, part)))).await
}
