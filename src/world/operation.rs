//! The stored form of a long-running operation. `arm` decides when one ends.

use std::sync::Arc;

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Principal, weigh};
use crate::azure::rules::armlet::defect;
use crate::azure::{ApiVersion, ArmError, ResourceId, Result};

/// What a memo counts as, since it cannot be measured: the plan of a template of 100 KB.
const MEMO_BYTES: usize = 512 << 10;

/// Stands for what a provider keeps in memory for an operation, and lets it go when it is dropped.
pub trait Memo: std::fmt::Debug + Send + Sync {
    /// The key under which the provider finds what it keeps.
    fn key(&self) -> u64;
}

/// Where an operation stands. The names are Azure's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub enum Status {
    InProgress,
    Succeeded,
    Failed,
    Canceled,
}

impl Status {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::InProgress => "InProgress",
            Self::Succeeded => "Succeeded",
            Self::Failed => "Failed",
            Self::Canceled => "Canceled",
        }
    }
}

/// How a scenario wants an operation to go. The default leaves it alone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OperationOverrides {
    /// It ends as `Failed` with this.
    pub fail: Option<ArmError>,
    /// This many more reads find it unfinished, and the next ends it.
    pub polls: Option<u32>,
    /// It takes this long on the world's clock, whatever the timing.
    pub takes: Option<SignedDuration>,
    /// It never ends by itself.
    pub hang: bool,
}

#[derive(Clone, Debug)]
pub struct Operation {
    /// The last segment of its polling links.
    pub id: String,
    pub resource: ResourceId,
    /// The provider's word for the work, such as `create` or `stop`.
    pub kind: String,
    /// The version and date of the request that began it, which hold for the rest of the work too.
    pub api_version: ApiVersion,
    pub date: Date,
    /// Whoever began it.
    pub caller: Arc<Principal>,
    pub status: Status,
    pub started: Timestamp,
    /// When it is next looked at, if no read ends it sooner.
    pub due: Timestamp,
    pub ended: Option<Timestamp>,
    pub error: Option<ArmError>,
    /// The path and query of `Azure-AsyncOperation`.
    pub status_link: Option<String>,
    /// The path and query of `Location`.
    pub result_link: Option<String>,
    /// The status and body that `Location` gives after a success.
    pub result: Option<(u16, Option<String>)>,
    pub overrides: OperationOverrides,
    /// What the provider needs to go on with the work. Dropped at the end.
    pub data: Value,
    /// Whatever is costly to work out again from `data`. A snapshot leaves it out.
    pub memo: Option<Arc<dyn Memo>>,
}

impl Operation {
    /// The `kind` of a deletion, the only one that means anything outside its provider.
    pub const DELETE: &str = "delete";

    pub fn is_running(&self) -> bool {
        self.status == Status::InProgress
    }

    /// Reads back what the provider gave as the work's data.
    pub fn data<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.data).map_err(|error| defect(format_args!("operation {}: {error}", self.id)))
    }

    /// The same operation, ended.
    pub fn end(&self, status: Status, error: Option<ArmError>, now: Timestamp) -> Self {
        let data = Value::Null;
        let memo = None;
        let overrides = OperationOverrides::default();
        Self { status, error, ended: Some(now), data, memo, overrides, ..self.clone() }
    }

    /// Roughly the memory that it takes.
    pub(super) fn weight(&self) -> usize {
        let result = self.result.as_ref().and_then(|result| result.1.as_ref()).map_or(0, String::len);
        let messages: usize =
            self.error.iter().flat_map(ArmError::chain).map(|e| e.message.len() + 256).sum();
        let memo = self.memo.as_ref().map_or(0, |_| MEMO_BYTES);
        1024 + self.resource.as_str().len()
            + self.caller.client_id.len()
            + result
            + messages
            + weigh(&self.data)
            + memo
    }
}
