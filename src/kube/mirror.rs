//! Resource versions and a history of changes, for objects that are computed and not stored.
//!
//! Each request looks at the cluster, and whatever differs from the last look gets the next version. A mirror is
//! only a cache. A new one numbers from the clock, so a client of the old one is told to list again, as after a
//! restart of a real API server.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use indexmap::IndexMap;
use jiff::Timestamp;
use parking_lot::Mutex;
use uuid::Uuid;

use super::objects::{Key, Object, Objects};
use crate::azure::ResourceId;

/// Changes that a watch can be behind by.
const MAX_HISTORY: usize = 16_384;
/// Past this many objects and changes in all, the mirrors that were used longest ago are dropped.
const MAX_WEIGHT: usize = 100_000;
const MAX_MIRRORS: usize = 1024;

#[derive(Clone)]
pub struct Versioned {
    pub version: u64,
    pub object: Arc<Object>,
}

/// `before` is `None` for an addition, and `after` for a deletion.
pub struct Change {
    pub version: u64,
    pub before: Option<Arc<Object>>,
    pub after: Option<Arc<Object>>,
}

#[derive(Default)]
pub struct Mirror {
    objects: BTreeMap<Key, Versioned>,
    /// The latest changes, with versions that count up by one to `version`.
    history: VecDeque<Change>,
    /// 0 until the first look.
    version: u64,
}

impl Mirror {
    pub(super) fn version(&self) -> u64 {
        self.version
    }

    pub(super) fn get(&self, key: &Key) -> Option<&Versioned> {
        self.objects.get(key)
    }

    pub(super) fn objects(&self) -> impl Iterator<Item = &Versioned> {
        self.objects.values()
    }

    /// The changes after `version`, or `None` if they are not all known.
    pub(super) fn since(&self, version: u64) -> Option<impl Iterator<Item = &Change>> {
        let behind = usize::try_from(self.version.checked_sub(version)?).ok()?;
        Some(self.history.range(self.history.len().checked_sub(behind)?..))
    }

    /// Takes in the cluster's objects as they are now.
    pub(super) fn observe(&mut self, objects: Objects, now: Timestamp) {
        if self.version == 0 {
            let version = now.as_millisecond().unsigned_abs().max(1);
            let versioned = |(key, object)| (key, Versioned { version, object: Arc::new(object) });
            (self.version, self.objects) = (version, objects.into_iter().map(versioned).collect());
            return;
        }
        let is_gone =
            |key: &Key, old: &mut Versioned| objects.get(key).is_none_or(|new| new.uid != old.object.uid);
        for (_, old) in self.objects.extract_if(.., is_gone).collect::<Vec<_>>() {
            self.record(Some(old.object), None);
        }
        for (key, object) in objects {
            let before = self.objects.get(&key).map(|old| old.object.clone());
            if before.as_deref() != Some(&object) {
                let object = Arc::new(object);
                self.record(before, Some(object.clone()));
                self.objects.insert(key, Versioned { version: self.version, object });
            }
        }
    }

    fn record(&mut self, before: Option<Arc<Object>>, after: Option<Arc<Object>>) {
        self.version += 1;
        if self.history.len() >= MAX_HISTORY {
            self.history.pop_front();
        }
        self.history.push_back(Change { version: self.version, before, after });
    }
}

/// The mirrors of one server, by tenant and cluster, the most recently used last.
#[derive(Default)]
pub struct Mirrors(Mutex<IndexMap<(Uuid, ResourceId), Arc<Mutex<Mirror>>>>);

impl Mirrors {
    /// Lock it before reading the world, so that it never sees an older state after a newer one.
    pub fn of(&self, tenant: Uuid, cluster: &ResourceId) -> Arc<Mutex<Mirror>> {
        let (mut mirrors, key) = (self.0.lock(), (tenant, cluster.clone()));
        let mirror = mirrors.shift_remove(&key).unwrap_or_else(|| {
            make_room(&mut mirrors);
            Arc::default()
        });
        mirrors.insert(key, mirror.clone());
        mirror
    }
}

/// Keeps the newest mirrors that fit, and any that a request or a watch holds.
fn make_room<K>(mirrors: &mut IndexMap<K, Arc<Mutex<Mirror>>>) {
    let weight =
        |mirror: &Mutex<Mirror>| mirror.try_lock().map_or(0, |one| one.objects.len() + one.history.len());
    let (mut count, mut total) =
        (mirrors.len(), mirrors.values().map(|mirror| weight(mirror)).sum::<usize>());
    mirrors.retain(|_, mirror| {
        let is_kept = Arc::strong_count(mirror) > 1 || (count < MAX_MIRRORS && total <= MAX_WEIGHT);
        if !is_kept {
            (count, total) = (count - 1, total.saturating_sub(weight(mirror)));
        }
        is_kept
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_outside_the_history_is_unknown() {
        let mut mirror = Mirror::default();
        mirror.observe(Objects::new(), Timestamp::from_millisecond(100).unwrap());
        (0..MAX_HISTORY + 1).for_each(|_| mirror.record(None, None));
        let known = |version| mirror.since(version).map(Iterator::count);
        assert_eq!(
            [100, 101, mirror.version, mirror.version + 1].map(known),
            [None, Some(MAX_HISTORY), Some(0), None]
        );
    }

    #[test]
    fn idle_mirrors_make_room_and_one_in_use_stays() {
        let (mirrors, id) = (Mirrors::default(), ResourceId::tenant());
        let held = mirrors.of(Uuid::nil(), &id);
        (1..MAX_MIRRORS as u128 + 10).for_each(|tenant| drop(mirrors.of(Uuid::from_u128(tenant), &id)));
        assert!(mirrors.0.lock().len() <= MAX_MIRRORS);
        assert!(Arc::ptr_eq(&held, &mirrors.of(Uuid::nil(), &id)));
    }
}
