//! Checks: claims about what the tool sent.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Matcher;

/// A claim about the journal. Give `when` or `order`. `when` alone claims at least one such request.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Check {
    /// What the claim means, for the report.
    pub name: Option<String>,
    /// The requests that the claim is about.
    pub when: Option<Matcher>,
    /// There are exactly this many.
    pub count: Option<u64>,
    /// There are this many or more.
    pub at_least: Option<u64>,
    /// There are this many or fewer.
    pub at_most: Option<u64>,
    /// There are none.
    pub never: Option<bool>,
    /// Each has a body that fits this pattern.
    pub body: Option<Value>,
    /// None came back before the `Retry-After` of its last refusal had passed.
    pub waited_for_retry_after: Option<bool>,
    /// A request like each of these came, and the first of each came in this order.
    pub order: Option<Vec<Matcher>>,
}
