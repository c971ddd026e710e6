//! Reading and changing a world's resources, all together or not at all.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use bytes::Bytes;
use jiff::Timestamp;
use parking_lot::{ArcMutexGuard, RawMutex};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use uuid::Uuid;

use super::ledger::{Ledger, beneath};
use super::{
    Claim, Item, Items, Keyspace, Operation, Partition, ReadVersion, Record, Settings, Status, World,
};
use super::{derive_guid, partition_of};
use crate::azure::rules::armlet::{CONTENDED, LIMIT, defect};
use crate::azure::{ArmError, ResourceId, Result};

const MAX_SUBSCRIPTIONS: usize = 100_000;
const MAX_RUNNING_OPERATIONS: usize = 25_000;

/// How long a write that spans subscriptions waits for the second. Giving up is what rules out deadlock.
const FOREIGN_WAIT: Duration = Duration::from_secs(2);

/// One record's change. `before` is `None` for a creation, and `after` for a deletion.
#[derive(Clone, Debug)]
pub struct Change {
    pub before: Option<Arc<Record>>,
    pub after: Option<Arc<Record>>,
}

/// A private copy of the world's resources. Nobody sees its changes until [`commit`](Self::commit).
pub struct Transaction<'w> {
    pub world: &'w World,
    pub settings: Arc<Settings>,
    /// The time that changes are stamped with.
    pub now: Timestamp,
    home: Box<str>,
    draft: Draft,
    /// Whether it has read from a subscription other than its home.
    strayed: Cell<bool>,
    /// The record that [`peek`](Self::peek) parsed last.
    peeked: RefCell<Option<(Arc<Record>, Arc<Value>)>>,
    /// `None` for a sketch, which takes no locks and cannot be committed.
    locks: Option<Vec<Held>>,
    contended: Option<ArmError>,
    changes: Vec<Change>,
    ended: Vec<Arc<Operation>>,
}

type Draft = Vec<(Box<str>, Arc<Ledger>)>;

struct Held {
    key: Box<str>,
    partition: Arc<Partition>,
    _guard: ArcMutexGuard<RawMutex, ()>,
}

/// A state of a transaction that it can go back to.
pub struct Savepoint(Draft, usize, usize);

impl World {
    /// A view of the last commit, without waiting. It takes changes, which are lost when it is dropped.
    pub fn sketch(&self, home: &ResourceId) -> Transaction<'_> {
        let home = partition_of(home);
        Transaction {
            world: self,
            settings: self.settings(),
            now: self.now(),
            home: home.into(),
            draft: vec![(home.into(), self.committed(home).unwrap_or_default())],
            strayed: Cell::new(false),
            peeked: RefCell::default(),
            locks: None,
            contended: None,
            changes: Vec::new(),
            ended: Vec::new(),
        }
    }

    /// Waits for the turn to write to `home`'s subscription.
    pub fn transaction(&self, home: &ResourceId) -> Result<Transaction<'_>> {
        let key = partition_of(home);
        let partition = self.partition(key)?;
        let held = Held { key: key.into(), _guard: partition.writer.lock_arc(), partition };
        Ok(Transaction { locks: Some(vec![held]), ..self.sketch(home) })
    }

    pub(super) fn partition(&self, key: &str) -> Result<Arc<Partition>> {
        if let Some(partition) = self.partitions.get(key) {
            return Ok(partition.clone());
        }
        if self.partitions.len() >= MAX_SUBSCRIPTIONS {
            return Err(LIMIT.error(&[("limit", &MAX_SUBSCRIPTIONS), ("what", &"subscriptions in a world")]));
        }
        self.check_room()?;
        let mut weight = 0;
        let made = || {
            weight = Partition::weight(key);
            Arc::default()
        };
        let partition = self.partitions.entry(key.into()).or_insert_with(made).clone();
        self.hold(0, weight);
        Ok(partition)
    }
}

impl Transaction<'_> {
    fn ledger(&self, partition: &str) -> Arc<Ledger> {
        self.strayed.update(|strayed| strayed || *partition != *self.home);
        let drafted =
            self.draft.iter().find(|(key, _)| **key == *partition).map(|(_, ledger)| ledger.clone());
        drafted.or_else(|| self.world.committed(partition)).unwrap_or_default()
    }

    fn ledger_of(&self, id: &ResourceId) -> Arc<Ledger> {
        self.ledger(partition_of(id))
    }

    fn ledger_mut(&mut self, key: &str) -> Result<&mut Ledger> {
        if let Some(locks) = self.locks.as_mut().filter(|locks| locks.iter().all(|held| *held.key != *key)) {
            let partition = self.world.partition(key)?;
            let guard = self.contended.is_none().then(|| partition.writer.try_lock_arc_for(FOREIGN_WAIT));
            let Some(guard) = guard.flatten() else {
                return Err(self.contended.insert(CONTENDED.error(&[("sub", &key)])).clone());
            };
            locks.push(Held { key: key.into(), partition, _guard: guard });
        }
        let at = self.draft.iter().position(|(drafted, _)| **drafted == *key).unwrap_or_else(|| {
            self.draft.push((key.into(), self.world.committed(key).unwrap_or_default()));
            self.draft.len() - 1
        });
        Ok(Arc::make_mut(&mut self.draft[at].1))
    }

    pub fn get(&self, id: &ResourceId) -> Option<Arc<Record>> {
        self.ledger_of(id).get(id.key()).cloned()
    }

    /// The stored document of `id` as a `T`.
    pub fn load<T: DeserializeOwned>(&self, id: &ResourceId) -> Result<Option<T>> {
        self.get(id).map(|record| record.parse()).transpose()
    }

    /// The stored document of `id`, or null, for one that is read over and over: a network, for each address.
    pub fn peek(&self, id: &ResourceId) -> Result<Arc<Value>> {
        let Some(record) = self.get(id) else { return Ok(Arc::default()) };
        let mut peeked = self.peeked.borrow_mut();
        if let Some((_, document)) = peeked.as_ref().filter(|(last, _)| Arc::ptr_eq(last, &record)) {
            return Ok(document.clone());
        }
        let document = Arc::<Value>::new(record.parse()?);
        *peeked = Some((record, document.clone()));
        Ok(document)
    }

    /// Everything beneath `id` in its subscription, at any depth, ordered by id.
    pub fn descendants(&self, id: &ResourceId) -> Vec<Arc<Record>> {
        self.ledger_of(id).starting_with(beneath(id)).cloned().collect()
    }

    /// The resources of one type beneath `scope`, ordered by id. An index makes this cheap.
    pub fn of_type(&self, scope: &ResourceId, resource_type: &str) -> Vec<Arc<Record>> {
        self.ledger_of(scope).of_type(&resource_type.to_lowercase(), beneath(scope)).cloned().collect()
    }

    /// The sum of the claims on `key` in `near`'s subscription.
    pub fn claimed(&self, near: &ResourceId, key: &str) -> u64 {
        self.ledger_of(near).total(&key.to_lowercase())
    }

    /// The resources in `near`'s subscription that claim `key`.
    pub fn claimants(&self, near: &ResourceId, key: &str) -> Vec<Arc<Record>> {
        self.ledger_of(near).claimants(key.to_lowercase().into()).cloned().collect()
    }

    /// Of the resources in `near`'s subscription that claim a key that starts with `prefix`, the first by
    /// that key which `accepts` takes.
    pub fn first_claimant(
        &self,
        near: &ResourceId,
        prefix: &str,
        accepts: impl Fn(&Record) -> bool,
    ) -> Option<Arc<Record>> {
        self.ledger_of(near)
            .claimants_from(prefix.to_lowercase().into())
            .find(|record| accepts(record))
            .cloned()
    }

    /// The resources in `near`'s subscription that claim a key that starts with `prefix`.
    pub fn claimants_starting(&self, near: &ResourceId, prefix: &str) -> Vec<Arc<Record>> {
        self.ledger_of(near).claimants_from(prefix.to_lowercase().into()).cloned().collect()
    }

    /// The resources of its subscription that claim `id` or anything beneath it. One may come twice.
    pub fn claimants_within(&self, id: &ResourceId) -> Vec<Arc<Record>> {
        let ledger = self.ledger_of(id);
        ledger.claimants(id.key().clone()).chain(ledger.claimants_from(beneath(id))).cloned().collect()
    }

    /// The types that `near`'s subscription holds resources of, in lower case.
    pub fn types(&self, near: &ResourceId) -> Vec<Arc<str>> {
        self.ledger_of(near).types().cloned().collect()
    }

    /// Stores a document. The record keeps its claims.
    pub fn put(&mut self, id: &ResourceId, document: &impl Serialize) -> Result<()> {
        let claims = self.get(id).map(|old| old.claims.clone()).unwrap_or_default();
        self.put_claiming(id, document, claims)
    }

    /// Stores a document, with these claims in place of any before.
    pub fn put_claiming(
        &mut self,
        id: &ResourceId,
        document: &impl Serialize,
        claims: Vec<Claim>,
    ) -> Result<()> {
        let document = serde_json::to_string(document).map_err(defect)?;
        let document = Arc::from(document);
        let new = || (id.clone(), self.draft[0].1.draws, self.now);
        let (id, serial, created) =
            self.get(id).map_or_else(new, |old| (old.id.clone(), old.serial, old.created));
        let record = Arc::new(Record { id, serial, created, changed: self.now, claims, document });
        let before = self.ledger_mut(partition_of(&record.id))?.insert(record.clone());
        self.changes.push(Change { before, after: Some(record) });
        Ok(())
    }

    /// Removes `id` and everything beneath it, and ends the operations that were running there.
    pub fn remove(&mut self, id: &ResourceId) -> Result<()> {
        for record in self.descendants(id).into_iter().chain(self.get(id)) {
            let before = self.ledger_mut(partition_of(id))?.remove(&record.id);
            self.changes.push(Change { before, after: None });
        }
        for operation in self.running_within(id) {
            let status =
                if operation.kind == Operation::DELETE { Status::Succeeded } else { Status::Canceled };
            self.save_operation(operation.end(status, None, self.now))?;
        }
        Ok(())
    }

    /// The items of a keyspace, as they are now.
    pub fn items(&self, space: &Keyspace) -> Items {
        self.ledger_of(&space.owner).keyspaces.get(space)
    }

    /// The keyspaces that belong to `owner`, with their items.
    pub fn keyspaces_of(&self, owner: &ResourceId) -> Vec<(Keyspace, Items)> {
        self.ledger_of(owner).keyspaces.of(owner)
    }

    /// Stores `value` as JSON.
    pub fn put_item(&mut self, space: &Keyspace, key: &str, value: &impl Serialize) -> Result<()> {
        let text = serde_json::to_string(value).map_err(defect)?;
        self.change_items(space, |items| items.insert(key, Item::Json(text.into())))
    }

    pub fn put_bytes(&mut self, space: &Keyspace, key: &str, bytes: Bytes) -> Result<()> {
        self.change_items(space, |items| items.insert(key, Item::Bytes(bytes)))
    }

    pub fn remove_item(&mut self, space: &Keyspace, key: &str) -> Result<Option<Item>> {
        self.change_items(space, |items| items.remove(key))
    }

    /// Gives a keyspace these items in place of its own, as when its owner moves or is recovered.
    pub fn replace_items(&mut self, space: &Keyspace, new: Items) -> Result<()> {
        self.change_items(space, |items| *items = new)
    }

    fn change_items<T>(&mut self, space: &Keyspace, change: impl FnOnce(&mut Items) -> T) -> Result<T> {
        Ok(self.ledger_mut(partition_of(&space.owner))?.keyspaces.change(space, change))
    }

    /// The operation with this id, in `near`'s subscription.
    pub fn operation(&self, near: &ResourceId, id: &str) -> Option<Arc<Operation>> {
        self.ledger_of(near).operation(&id.to_lowercase()).cloned()
    }

    /// The running operations of `id` and everything beneath it.
    pub fn running_within(&self, id: &ResourceId) -> Vec<Arc<Operation>> {
        self.ledger_of(id).running_within(id).cloned().collect()
    }

    /// The running operation of `id` itself.
    pub fn running(&self, id: &ResourceId) -> Option<Arc<Operation>> {
        self.ledger_of(id).running_within(id).next().filter(|operation| operation.resource == *id).cloned()
    }

    /// The running deletion of `id` itself, whatever else runs beside it.
    pub fn deletion(&self, id: &ResourceId) -> Option<Arc<Operation>> {
        let ledger = self.ledger_of(id);
        let mut own = ledger.running_within(id).take_while(|operation| operation.resource == *id);
        own.find(|operation| operation.kind == Operation::DELETE).cloned()
    }

    /// The home subscription's running operation that is due first.
    pub fn next_due(&self) -> Option<Arc<Operation>> {
        self.ledger(&self.home).next_due().cloned()
    }

    /// Whether an operation of the home subscription has become due and has not been advanced.
    pub fn is_overdue(&self) -> bool {
        self.next_due().is_some_and(|operation| operation.due <= self.now)
    }

    pub fn save_operation(&mut self, operation: Operation) -> Result<Arc<Operation>> {
        let operation = Arc::new(operation);
        let ledger = self.ledger_mut(partition_of(&operation.resource))?;
        let is_new = ledger.operation(&operation.id.to_lowercase()).is_none();
        if is_new && ledger.running_count() >= MAX_RUNNING_OPERATIONS {
            let what = "running operations in a subscription";
            return Err(LIMIT.error(&[("limit", &MAX_RUNNING_OPERATIONS), ("what", &what)]));
        }
        ledger.save_operation(operation.clone());
        if !operation.is_running() {
            self.ended.push(operation.clone());
        }
        Ok(operation)
    }

    /// A new GUID, which follows from the seed and from what the subscription has drawn so far.
    pub fn guid(&mut self) -> Uuid {
        let ledger = Arc::make_mut(&mut self.draft[0].1);
        ledger.draws += 1;
        let seed = self.settings.seed.to_le_bytes();
        let draws = ledger.draws.to_le_bytes();
        derive_guid(&[&seed, self.world.id_seed.as_bytes(), self.home.as_bytes(), &draws])
    }

    /// A new random number; see [`guid`](Self::guid).
    pub fn random(&mut self) -> u64 {
        let (high, low) = self.guid().as_u64_pair();
        high ^ low
    }

    /// What its reads so far rest on, if that is one subscription alone.
    pub fn read_version(&self) -> Option<ReadVersion> {
        let partition = self.world.partitions.get(&self.home).filter(|_| !self.strayed.get())?;
        Some(ReadVersion::new(&partition, &self.draft[0].1, &self.settings))
    }

    pub fn savepoint(&self) -> Savepoint {
        Savepoint(self.draft.clone(), self.changes.len(), self.ended.len())
    }

    pub fn roll_back(&mut self, Savepoint(draft, changes, ended): Savepoint) {
        self.draft = draft;
        self.changes.truncate(changes);
        self.ended.truncate(ended);
    }

    /// Publishes the changes, and returns them with the operations that ended.
    pub fn commit(self) -> Result<(Vec<Change>, Vec<Arc<Operation>>)> {
        if let Some(error) = self.contended {
            return Err(error);
        }
        let locks = self.locks.ok_or_else(|| defect("a sketch was committed"))?;
        let drafted = |held: &Held| self.draft.iter().find(|(key, _)| *key == held.key).map(|pair| &pair.1);
        let pairs: Vec<_> = locks.iter().filter_map(|held| Some((&held.partition, drafted(held)?))).collect();
        let before: usize = pairs.iter().map(|(partition, _)| partition.committed.read().bytes()).sum();
        let after: usize = pairs.iter().map(|(_, ledger)| ledger.bytes()).sum();
        self.world.hold(before, after);
        // Held throughout, so that a world that leaves its server takes these changes' hosts with it.
        let commons = self.world.commons.read();
        for (partition, ledger) in pairs {
            *partition.committed.write() = ledger.clone();
        }
        if let Some(commons) = &*commons {
            self.changes.iter().for_each(|change| commons.follow(self.world.tenant, change));
        }
        self.world.revision.fetch_add(1, Ordering::Release);
        Ok((self.changes, self.ended))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn group(subscription: &str) -> ResourceId {
        ResourceId::of_group(subscription, "g")
    }

    #[test]
    fn nobody_sees_a_change_before_its_commit() {
        let world = World::new(Settings::default());
        let id = group("a");
        let mut transaction = world.transaction(&id).unwrap();
        transaction.put(&id, &json!({})).unwrap();
        assert!(world.sketch(&id).get(&id).is_none());
        transaction.commit().unwrap();
        assert!(world.sketch(&id).get(&id).is_some());
    }

    #[test]
    fn a_peek_follows_writes_rollbacks_and_removals() {
        let world = World::new(Settings::default());
        let id = group("a");
        let mut store = world.sketch(&id);
        store.put(&id, &1).unwrap();
        let savepoint = store.savepoint();
        assert_eq!(*store.peek(&id).unwrap(), 1);
        store.put(&id, &2).unwrap();
        assert_eq!(*store.peek(&id).unwrap(), 2);
        store.roll_back(savepoint);
        assert_eq!(*store.peek(&id).unwrap(), 1);
        store.remove(&id).unwrap();
        assert!(store.peek(&id).unwrap().is_null());
    }

    #[test]
    fn claims_add_up_and_go_with_their_records() {
        let world = World::new(Settings::default());
        let id = group("a");
        let mut store = world.sketch(&id);
        for (name, amount) in [("x", 2), ("y", 3), ("x", 4)] {
            store
                .put_claiming(&id.resource("A.B/c", name), &json!({}), vec![Claim::new("CPU", amount)])
                .unwrap();
        }
        assert_eq!((store.claimed(&id, "cpu"), store.claimants(&id, "cpu").len()), (7, 2));
        store.remove(&id).unwrap();
        assert_eq!((store.claimed(&id, "cpu"), store.of_type(&id, "A.B/c").len()), (0, 0));
    }

    #[test]
    fn a_rollback_undoes_changes_in_every_subscription() {
        let world = World::new(Settings::default());
        let mut transaction = world.transaction(&group("a")).unwrap();
        let savepoint = transaction.savepoint();
        transaction.put(&group("a"), &json!({})).unwrap();
        transaction.put(&group("b"), &json!({})).unwrap();
        transaction.roll_back(savepoint);
        assert!(transaction.commit().unwrap().0.is_empty());
        assert!(["a", "b"].iter().all(|name| world.sketch(&group(name)).get(&group(name)).is_none()));
    }

    #[test]
    fn a_write_that_cannot_get_a_second_subscription_commits_nothing() {
        let world = World::new(Settings::default());
        let _other = world.transaction(&group("b")).unwrap();
        let mut transaction = world.transaction(&group("a")).unwrap();
        transaction.put(&group("a"), &json!({})).unwrap();
        assert_eq!(transaction.put(&group("b"), &json!({})).unwrap_err().status, 429);
        assert!(transaction.commit().is_err());
    }

    #[test]
    fn guids_follow_from_the_seed() {
        let draw = |seed| World::new(Settings { seed, ..Settings::default() }).sketch(&group("a")).guid();
        assert_eq!(draw(1), draw(1));
        assert_ne!(draw(1), draw(2));
    }
}
