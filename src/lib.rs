//! Azure Resource Manager and the AKS control plane, faked in memory.

mod arm;
mod azure;
mod cli;
mod cloud;
mod deployments;
mod edge;
mod environment;
mod identity;
mod providers;
mod template;
mod world;

pub use cli::main;

/// Settings for a property test that is quick and the same on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2765);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
