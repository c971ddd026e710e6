//! Azure's vocabulary and facts: ids, api-versions, the one error type, and the tables.

pub mod aks;
mod api_version;
pub mod diagnostics;
mod error;
pub mod facts;
pub mod federated_credential;
pub mod filter;
pub mod first_party;
pub mod glob;
pub mod hosts;
pub mod id;
pub mod json;
pub mod namespaces;
pub mod regions;
pub mod roles;
pub mod rows;
pub mod rules;
pub mod schema;
pub mod storage;
pub mod vm_images;
pub mod vm_sizes;

pub use api_version::ApiVersion;
pub use error::{ArmError, Excerpt, JSON_CONTENT_TYPE, Result, Shape};
pub use id::ResourceId;

/// The candidate that `word` is most likely a misspelling of, if any is near.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let scored = candidates.into_iter().map(|one| (strsim::jaro_winkler(&word, &one.to_lowercase()), one));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, one)| one)
}

/// A time as Azure's messages have it: `4/23/2021 8:15:29 AM`.
pub fn american(time: jiff::Timestamp) -> String {
    time.strftime("%-m/%-d/%Y %-I:%M:%S %p").to_string()
}
