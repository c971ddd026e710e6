//! Resource Manager's front door: routing, the checks that every provider shares, resource groups,
//! paging and long-running operations.

mod context;
mod data_boundaries;
pub mod data_plane;
pub mod deployments;
mod envelope;
mod export;
mod features;
mod front_door;
mod groups;
mod identity;
mod known_types;
mod locks;
mod moves;
mod operations;
pub mod paging;
pub mod permissions;
pub mod policy;
mod polling;
mod provider;
mod provider_operations;
pub mod providers;
mod rate_limits;
mod registrations;
mod registry;
mod replies;
mod reply;
mod request;
mod resources;
mod serve;
mod service;
pub mod stored;
mod subscriptions;
mod tag_names;
mod tags;
#[cfg(test)]
mod tests;
mod unchecked;

use std::sync::LazyLock;

pub use context::{Context, panicked};
pub use envelope::{Resource, Tags, check_tags};
pub use front_door::not_implemented;
pub use groups::invalid_api_version;
pub use operations::{Links, PLAIN_ACTION, Progress, Work};
pub use polling::is_link as is_polling_link;
pub use provider::{Action, Kind, Provider, Spec, Verb};
pub use registry::Registry;
pub use reply::Reply;
pub use request::{Body, Request, Target};
#[cfg(any(test, fuzzing))]
pub use serve::{Session, serve};
pub use service::{NAME, ResourceManager};
pub use unchecked::UncheckedWrites;

/// The types that Resource Manager serves itself.
static PROVIDERS: &[&dyn Provider] = &[
    &groups::ResourceGroups,
    &data_boundaries::DataBoundaries,
    &features::FeatureProviders,
    &features::Features,
    &features::Registrations,
    &locks::Locks,
    &registrations::Registrations,
    &subscriptions::Subscriptions,
    &subscriptions::Tenants,
    &tag_names::NAMES,
    &tag_names::VALUES,
    &tags::ScopeTags,
];

/// Every provider.
pub fn registry() -> &'static Registry {
    static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
        let lists = [PROVIDERS, deployments::PROVIDERS, policy::PROVIDERS]
            .into_iter()
            .chain(providers::NAMESPACES.iter().copied());
        Registry::new(lists.flatten().copied(), &providers::GENERIC)
    });
    &REGISTRY
}
