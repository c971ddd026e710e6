//! Edits that work on a document of any type.

use serde_json::Value;

use super::{Context, Request};
use crate::azure::{ResourceId, Result};

/// Changes a stored document in place, if there is one.
pub fn edit(cx: &mut Context<'_>, id: &ResourceId, change: impl FnOnce(&mut Value)) -> Result<()> {
    let Some(mut document) = cx.store.load::<Value>(id)? else { return Ok(()) };
    change(&mut document);
    cx.store.put(id, &document)
}

/// Sets `properties.provisioningState`.
pub fn set_state(cx: &mut Context<'_>, id: &ResourceId, state: &str) -> Result<()> {
    edit(cx, id, |document| {
        if let Some(properties) = document.get_mut("properties").and_then(Value::as_object_mut) {
            properties.insert("provisioningState".to_owned(), state.into());
        }
    })
}

/// `current` with a PATCH's body merged in. Tags are replaced whole, as Resource Manager does it.
pub fn patched(mut current: Value, request: &Request) -> Result<Value> {
    let patch = request.body.value()?;
    if let (Some(_), Some(members)) = (patch.get("tags"), current.as_object_mut()) {
        members.shift_remove("tags");
    }
    json_patch::merge(&mut current, &patch);
    Ok(current)
}
