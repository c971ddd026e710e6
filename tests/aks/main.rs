//! Microsoft.ContainerService, over HTTP.

#[path = "../support/mod.rs"]
pub mod support;

mod children;
mod cluster_rules;
mod dates;
mod fixture;
mod footprint;
mod lifecycle;
mod model;
mod operations;
mod pool_rules;
