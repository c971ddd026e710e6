//! Between the wire and the model: reading a request at its api-version, and writing a reply at another.

pub mod reply;
pub mod request;
mod strict;
mod view;

use serde_json::Value;

use crate::azure::aks::values::{KEPT_WHEN_EMPTY, USER_KEYED};

/// Drops what AKS leaves out of its replies: nulls, and empty strings, lists and maps. An empty profile stays.
pub fn prune(value: &mut Value) {
    match value {
        Value::Array(items) => {
            items.retain(|item| item != "" && !item.is_null());
            items.iter_mut().for_each(prune);
        }
        Value::Object(members) => members.retain(|name, member| {
            let is_map = USER_KEYED.contains(&name.as_str());
            if !is_map {
                prune(member);
            }
            match member {
                Value::Null => false,
                Value::String(text) => !text.is_empty() || KEPT_WHEN_EMPTY.contains(&name.as_str()),
                Value::Array(items) => !items.is_empty(),
                Value::Object(inner) => !inner.is_empty() || !(is_map || name == "addonProfiles"),
                _ => true,
            }
        }),
        _ => {}
    }
}
