//! Backups of one object, which restore into any vault of the same subscription.

use aws_lc_rs::aead::{AES_256_GCM, Aad, NONCE_LEN, Nonce, RandomizedNonceKey};
use aws_lc_rs::digest::{SHA256, digest};
use bytes::Bytes;
use http::Response;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::objects::{self, Shown};
use super::request::{VaultRequest, ok};
use crate::azure::Result;
use crate::azure::rules::armlet::{LIMIT, defect};
use crate::azure::rules::vault_objects::OBJECT_EXISTS;
use crate::services::arm::providers::key_vault::contents::{Kind, Octets, Vault, bad_parameter};

/// Starts every backup, and gives the version of its format.
const HEADER: &[u8] = b"armlet-vault-backup-1\n";
/// Sealed and in base64, a backup of this size still fits the body of the request that restores it.
const MOST_BYTES: usize = 10 << 20;

#[derive(Serialize, Deserialize)]
struct Backup {
    name: String,
    /// The vault's own keys and values, for the object and those that it manages.
    items: Vec<(String, Value)>,
}

/// A backup is sealed, as Azure's is, so that it opens only as the same kind and in the same subscription. The key
/// follows from those two, and guards nothing.
fn sealing_key(vault: &Vault, kind: Kind) -> Option<RandomizedNonceKey> {
    let seed = format!("{}/{}", vault.id.subscription()?.to_lowercase(), kind.title());
    RandomizedNonceKey::new(&AES_256_GCM, digest(&SHA256, seed.as_bytes()).as_ref()).ok()
}

impl Backup {
    fn seal(&self, key: &RandomizedNonceKey) -> Option<Octets> {
        let mut sealed = serde_json::to_vec(self).ok()?;
        let nonce = key.seal_in_place_append_tag(Aad::from(HEADER), &mut sealed).ok()?;
        Some(Octets([HEADER, nonce.as_ref(), &sealed].concat()))
    }

    fn open(blob: &Octets, key: &RandomizedNonceKey) -> Option<Self> {
        let (nonce, sealed) = blob.0.strip_prefix(HEADER)?.split_first_chunk::<NONCE_LEN>()?;
        let mut sealed = sealed.to_vec();
        let opened = key.open_in_place(Nonce::from(nonce), Aad::from(HEADER), &mut sealed).ok()?;
        serde_json::from_slice(opened).ok()
    }
}

pub fn back_up<T: Shown>(request: &mut VaultRequest<'_, '_>) -> Result<Response<Bytes>> {
    let name = objects::unmanaged::<T>(request, "backup")?.name;
    let stored = request.cx.store.items(&request.vault.space);
    let mut items = Vec::new();
    let mut bytes = 0;
    for (kind, head) in request.vault.family(&request.cx.store, T::KIND, &name, Vault::live_key)? {
        items.push((Vault::live_key(kind, &name), json!(head)));
        for (key, item) in stored.starting_with(&Vault::part_key(kind, &name, "")) {
            bytes += key.len() + item.as_bytes().len();
            if bytes > MOST_BYTES {
                return Err(LIMIT
                    .error(&[("limit", &(MOST_BYTES >> 20)), ("what", &"MiB in the backup of an object")]));
            }
            items.push((key.to_string(), item.parse()?));
        }
    }
    let blob = sealing_key(&request.vault, T::KIND).and_then(|key| Backup { name, items }.seal(&key));
    ok(&json!({ "value": blob.ok_or_else(|| defect("a backup could not be sealed"))? }))
}

pub fn restore<T: Shown>(request: &mut VaultRequest<'_, '_>) -> Result<Response<Bytes>> {
    #[derive(Deserialize)]
    struct Sent {
        value: Octets,
    }
    // Read straight into its type, since a tree of a body this long could take a gigabyte.
    let Sent { value: blob } =
        serde_json::from_slice(request.exchange.request.body()).map_err(bad_parameter)?;
    let vault = &request.vault;
    let backup = sealing_key(vault, T::KIND).and_then(|key| Backup::open(&blob, &key)).ok_or_else(|| {
        bad_parameter("Backup blob contains invalid or corrupt version.")
            .hint("A backup restores only into an armlet, as the same kind of object, and in the same subscription.")
    })?;
    let store = &mut request.cx.store;
    for kind in T::KIND.with_managed() {
        if vault.head(store, kind, &backup.name)?.is_some() {
            return Err(OBJECT_EXISTS.error(&[("kind", &kind.noun()), ("name", &backup.name)]));
        }
        vault.free_name(store, kind, &backup.name)?;
    }
    backup.items.iter().try_for_each(|(key, value)| store.put_item(&vault.space, key, value))?;
    request.name = backup.name;
    objects::get::<T>(request)
}
