//! What a service keeps beside Resource Manager's records: secrets, blobs, directory and Kubernetes objects.

use std::ops::Bound;
use std::sync::Arc;

use bytes::Bytes;
use imbl::OrdMap;
use serde::Deserialize;

use crate::azure::rules::armlet::defect;
use crate::azure::{ResourceId, Result};

/// What an item takes beyond its key and its value.
const ITEM_OVERHEAD: usize = 128;

/// Names one service's items for one resource. They are saved, forked and deleted with that resource.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyspace {
    /// The service's name. State files hold it, so it never changes.
    pub service: Arc<str>,
    /// A vault, an account or a cluster; the tenant for what belongs to no resource.
    pub owner: ResourceId,
}

impl Keyspace {
    pub fn new(service: &str, owner: &ResourceId) -> Self {
        Self { service: service.into(), owner: owner.clone() }
    }
}

/// One stored value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// Compact JSON text.
    Json(Arc<str>),
    Bytes(Bytes),
}

impl Item {
    /// Reads the JSON, or as much of it as `T` names.
    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        serde_json::from_slice(self.as_bytes())
            .map_err(|error| defect(format_args!("a stored item: {error}")))
    }

    pub fn as_bytes(&self) -> &[u8] {
        match self {
            Self::Json(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// The items of one keyspace at one moment, ordered by their case-sensitive keys. A copy costs nothing.
#[derive(Clone, Default)]
pub struct Items {
    by_key: OrdMap<Arc<str>, Item>,
    bytes: usize,
}

impl Items {
    pub fn get(&self, key: &str) -> Option<&Item> {
        self.by_key.get(key)
    }

    /// The JSON item at `key` as a `T`.
    pub fn load<'a, T: Deserialize<'a>>(&'a self, key: &str) -> Result<Option<T>> {
        self.get(key).map(Item::parse).transpose()
    }

    /// The items whose keys start with `prefix`, in order.
    pub fn starting_with<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a Arc<str>, &'a Item)> {
        self.starting_at(prefix, prefix)
    }

    /// Like [`starting_with`](Self::starting_with), from the key `first` on, for a later page of a list.
    pub fn starting_at<'a>(
        &'a self,
        prefix: &'a str,
        first: &'a str,
    ) -> impl Iterator<Item = (&'a Arc<str>, &'a Item)> {
        let range = self.by_key.range::<_, str>((Bound::Included(first.max(prefix)), Bound::Unbounded));
        range.take_while(move |(key, _)| key.starts_with(prefix))
    }

    pub fn len(&self) -> usize {
        self.by_key.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Roughly the memory that the items take.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn insert(&mut self, key: &str, item: Item) {
        self.bytes += weight(key, &item);
        if let Some(old) = self.by_key.insert(key.into(), item) {
            self.bytes -= weight(key, &old);
        }
    }

    pub(super) fn remove(&mut self, key: &str) -> Option<Item> {
        let old = self.by_key.remove(key)?;
        self.bytes -= weight(key, &old);
        Some(old)
    }
}

fn weight(key: &str, item: &Item) -> usize {
    ITEM_OVERHEAD + key.len() + item.as_bytes().len()
}

/// The keyspaces of one subscription.
#[derive(Clone, Default)]
pub(super) struct Keyspaces {
    /// By the owner's key, then the service.
    spaces: OrdMap<(Arc<str>, Arc<str>), (Keyspace, Items)>,
    bytes: usize,
}

impl Keyspaces {
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn get(&self, space: &Keyspace) -> Items {
        self.spaces.get(&key_of(space)).map(|(_, items)| items.clone()).unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = &(Keyspace, Items)> {
        self.spaces.values()
    }

    /// The keyspaces that belong to `owner`.
    pub fn of(&self, owner: &ResourceId) -> Vec<(Keyspace, Items)> {
        let range = self.spaces.range((owner.key().clone(), Arc::default())..);
        range.take_while(|((key, _), _)| key == owner.key()).map(|(_, space)| space.clone()).collect()
    }

    /// Lets `change` work on the items in place. A keyspace without items is not kept.
    pub fn change<T>(&mut self, space: &Keyspace, change: impl FnOnce(&mut Items) -> T) -> T {
        let key = key_of(space);
        let (_, items) = self.spaces.entry(key.clone()).or_insert_with(|| (space.clone(), Items::default()));
        self.bytes -= items.bytes;
        let result = change(items);
        self.bytes += items.bytes;
        if items.is_empty() {
            self.spaces.remove(&key);
        }
        result
    }
}

fn key_of(space: &Keyspace) -> (Arc<str>, Arc<str>) {
    (space.owner.key().clone(), space.service.clone())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::world::{Settings, World};

    fn vault() -> ResourceId {
        ResourceId::of_group("s", "g").resource("A.B/vaults", "v")
    }

    fn keys(items: &Items, prefix: &str, first: &str) -> Vec<String> {
        items.starting_at(prefix, first).map(|(key, _)| key.to_string()).collect()
    }

    #[test]
    fn keys_keep_their_case_and_are_listed_by_prefix_from_any_point() {
        let world = World::new(Settings::default());
        let space = Keyspace::new("test", &vault());
        let mut store = world.sketch(&vault());
        for key in ["a/B", "a/b", "a/c", "b/a", "A/a"] {
            store.put_item(&space, key, &key).unwrap();
        }
        assert_eq!(keys(&store.items(&space), "a/", ""), ["a/B", "a/b", "a/c"]);
        assert_eq!(keys(&store.items(&space), "a/", "a/b"), ["a/b", "a/c"]);
        assert!(store.items(&Keyspace::new("other", &vault())).is_empty());
    }

    #[test]
    fn items_go_with_the_resource_that_owns_them_and_give_their_memory_back() {
        let world = World::new(Settings::default());
        let space = Keyspace::new("test", &vault());
        let mut store = world.transaction(&vault()).unwrap();
        store.put(&vault(), &json!({})).unwrap();
        store.put_bytes(&space, "blob", vec![0; 100_000].into()).unwrap();
        store.commit().unwrap();
        assert!(world.held() > 100_000);

        let mut store = world.transaction(&vault()).unwrap();
        store.remove(&ResourceId::of_group("s", "g")).unwrap();
        store.commit().unwrap();
        assert!(world.sketch(&vault()).items(&space).is_empty());
        assert!(world.held() < 1_000);
    }

    #[test]
    fn a_snapshot_brings_back_json_and_bytes() {
        let world = World::new(Settings::default());
        let space = Keyspace::new("test", &vault());
        let mut store = world.transaction(&vault()).unwrap();
        store.put_item(&space, "Json", &json!({ "a": [1] })).unwrap();
        store.put_bytes(&space, "bytes", vec![0, 255, 10].into()).unwrap();
        store.commit().unwrap();

        let file = serde_json::to_string(&world.snapshot()).unwrap();
        let restored = World::restore(serde_json::from_str(&file).unwrap());
        let items = restored.sketch(&vault()).items(&space);
        assert_eq!(items.load("Json").unwrap(), Some(json!({ "a": [1] })));
        assert_eq!(items.get("bytes"), Some(&Item::Bytes(vec![0, 255, 10].into())));
        assert_eq!(restored.held(), world.held());
    }
}
