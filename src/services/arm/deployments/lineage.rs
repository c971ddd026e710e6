//! What a deployment is planned with, and why planning may come to nothing.

use std::fmt;

use uuid::Uuid;

use super::errors::Origin;
use crate::azure::ArmError;
use crate::azure::rules::arm::CONTENT_INVALID;
use crate::azure::rules::armlet::defect;
use crate::template::{Budget, Value};
use crate::world::Secrets;

/// What a nested deployment takes over from its parent.
pub struct Lineage {
    pub body: Value,
    pub origin: Origin,
    pub budget: Budget,
    pub secrets: Secrets,
    pub correlation_id: Uuid,
    pub link_base: Option<String>,
    pub depth: usize,
    pub is_what_if: bool,
    pub mode: RunMode,
}

/// The body may hold secrets, so it is left out.
impl fmt::Debug for Lineage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lineage").field("depth", &self.depth).finish_non_exhaustive()
    }
}

/// What becomes of a resource when one that it needs has failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunMode {
    /// It is never sent.
    Deployment,
    /// It is tried all the same: Azure's preflight checks a machine whatever is wrong with its interface.
    Preflight,
    /// Preflight, in a nested deployment that was itself tried after a failure.
    PreflightAfterFailure,
}

/// Why a template could not be planned.
pub enum Unplanned {
    Refused(ArmError),
    /// In a preview: which resources it has depends on what the deployment will do.
    Unknown,
}

impl From<ArmError> for Unplanned {
    fn from(error: ArmError) -> Self {
        Self::Refused(error)
    }
}

impl From<Unplanned> for ArmError {
    fn from(unplanned: Unplanned) -> Self {
        match unplanned {
            Unplanned::Refused(error) => error,
            Unplanned::Unknown => defect("a value was unknown outside a preview"),
        }
    }
}

pub fn malformed(cause: &str, path: &str) -> ArmError {
    CONTENT_INVALID.error(&[("cause", &format_args!("{cause} Path '{path}'."))])
}
