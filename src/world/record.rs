//! One stored resource.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;

use crate::azure::rules::armlet::defect;
use crate::azure::{ResourceId, Result};

/// A resource as its provider stored it.
///
/// The document is compact JSON text: a tenth of the memory of a parsed tree, and ready for a snapshot.
/// Its top level follows Resource Manager's envelope (`location`, `tags`, `properties` and so on), which
/// lets lists, tags and moves work on any type. Whatever else it holds is the provider's business.
#[derive(Clone, Debug)]
pub struct Record {
    pub id: ResourceId,
    /// Tells it from an earlier resource that had its id, as `created` does, but by the seed and not the clock.
    pub serial: u64,
    pub created: Timestamp,
    pub changed: Timestamp,
    pub claims: Vec<Claim>,
    pub(super) document: Arc<str>,
}

impl Record {
    /// Reads the document, or as much of it as `T` names.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_str(&self.document)
            .map_err(|error| defect(format_args!("stored {}: {error}", self.id)))
    }

    /// The document's text.
    pub fn json(&self) -> &str {
        &self.document
    }

    /// Roughly the memory that the record takes, with its entries in the indexes.
    pub(super) fn weight(&self) -> usize {
        let claims: usize = self.claims.iter().map(|claim| claim.key.len() + 96).sum();
        self.json().len() + 2 * self.id.as_str().len() + claims + 256
    }
}

/// Something that a resource holds for as long as it exists: another resource, vCPUs, a host name.
///
/// The store adds claims up by key and drops them with their record, so totals cannot drift.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    /// In lower case.
    pub key: Arc<str>,
    pub amount: u64,
}

impl Claim {
    /// An amount of something named by `key`, such as `vcpus/westeurope`.
    pub fn new(key: &str, amount: u64) -> Self {
        Self { key: key.to_lowercase().into(), amount }
    }

    /// A reference to another resource. For a subnet, `amount` is the number of addresses taken.
    pub fn on(id: &ResourceId, amount: u64) -> Self {
        Self { key: id.key().clone(), amount }
    }
}
