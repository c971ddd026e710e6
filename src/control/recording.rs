//! A world's journal, as a scenario to download.

use axum::response::IntoResponse;
use http::header;

use super::wire::{Named, bad_request, blocking};
use crate::azure::Result;
use crate::scenario::recording;

pub async fn download(Named(stage): Named) -> Result<impl IntoResponse> {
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
