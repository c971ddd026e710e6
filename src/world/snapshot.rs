//! A world's whole state as data, for saving, restoring and forking.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ledger::Ledger;
use super::{Operation, Partition, Record, Settings, World};

/// Everything but the journal.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub tenant: Uuid,
    pub subscription: Uuid,
    pub settings: Settings,
    /// The world's clock, which never goes back.
    now: Timestamp,
    subscriptions: BTreeMap<String, Stored>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    draws: u64,
    resources: Vec<Arc<Record>>,
    operations: Vec<Arc<Operation>>,
}

impl World {
    pub fn snapshot(&self) -> Snapshot {
        let ledgers: Vec<_> = self
            .partitions
            .iter()
            .map(|entry| (entry.key().to_string(), entry.committed.read().clone()))
            .collect();
        let stored = |ledger: &Ledger| Stored {
            draws: ledger.draws,
            resources: ledger.records().cloned().collect(),
            operations: ledger.operations().cloned().collect(),
        };
        Snapshot {
            tenant: self.tenant,
            subscription: self.subscription,
            settings: Settings::clone(&self.settings()),
            now: self.now(),
            subscriptions: ledgers.into_iter().map(|(key, ledger)| (key, stored(&ledger))).collect(),
        }
    }

    /// The world that `snapshot` describes, with an empty journal.
    pub fn restore(snapshot: Snapshot) -> Self {
        let world = Self::with_ids(snapshot.tenant, snapshot.subscription, snapshot.settings);
        // Refused when the real time has overtaken the saved one, which is then the right time.
        let _ = world.clock.advance(snapshot.now.duration_since(world.now()));
        for (key, stored) in snapshot.subscriptions {
            let mut ledger = Ledger::default();
            ledger.draws = stored.draws;
            stored.resources.into_iter().for_each(|record| drop(ledger.insert(record)));
            stored.operations.into_iter().for_each(|operation| ledger.save_operation(operation));
            world.hold(0, Partition::weight(&key) + ledger.bytes());
            let partition = Partition { committed: Arc::new(ledger).into(), ..Partition::default() };
            world.partitions.insert(key.into(), Arc::new(partition));
        }
        world
    }
}
