//! Azure Resource Manager and the AKS control plane, faked in memory.

mod arm;
mod azure;
mod cli;
mod cloud;
mod control;
mod deployments;
mod edge;
mod environment;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod handle;
mod identity;
mod kube;
mod providers;
mod scenario;
mod server;
mod template;
mod ui;
mod world;

pub use cli::main;
pub use handle::{Armlet, Error};

/// Settings for a property test that is quick and the same on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2765);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
