//! One folder per namespace, each type behind [`Provider`], and the generic fallback.

pub mod container_service;
mod generic;

pub use generic::{Generic, has_type};

use crate::arm::Provider;

/// Each namespace's providers.
pub static NAMESPACES: &[&[&dyn Provider]] = &[container_service::PROVIDERS];
