//! Puts the parts of the fake cloud together.

use std::sync::LazyLock;

use crate::arm::{self, Registry};
use crate::{deployments, providers};

/// Every provider.
pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        let lists =
            [arm::PROVIDERS, deployments::PROVIDERS].into_iter().chain(providers::NAMESPACES.iter().copied());
        Registry::new(lists.flatten().copied(), &providers::GENERIC, providers::has_type)
    });
    &REGISTRY
}
