//! Changes that happen behind the tool's back. They take the same write path as the tool's own.

use super::format::Happening;
use crate::arm::Context;

/// Makes the change, and says what it did. Finding nothing to change is an error.
pub fn perform(_cx: &mut Context<'_>, _happening: &Happening) -> Result<String, String> {
    Err("events need the AKS provider".to_owned())
}
