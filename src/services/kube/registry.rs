//! Creating, updating and deleting an object: the one way for clients and controllers alike.

use serde::Deserialize;
use serde_json::{Value, json};

use super::field_errors::FieldErrors;
use super::object::{self, Json, Object};
use super::resources::{self, Resource, names};
use super::status::{bad_request, conflict};
use super::store::{Key, Store};
use super::strategy::{admission, defaults, prepare, services, validation};
use crate::azure::rules::armlet::defect;
use crate::azure::{ArmError, Result};

pub const FOREGROUND: &str = "foregroundDeletion";
pub const ORPHAN: &str = "orphan";
pub const DEFINITION_CLEANUP: &str = "customresourcecleanup.apiextensions.k8s.io";
/// The namespaces that a cluster starts with. None can be deleted.
pub const OWN_NAMESPACES: [&str; 4] = ["default", "kube-node-lease", "kube-public", "kube-system"];

/// What Kubernetes takes in a request. etcd takes half of it, but in protobuf, which is smaller.
pub const MAX_OBJECT_BYTES: usize = 3 << 20;
/// Leaves room for `managedFields` and the history within what the JSON parser reads back.
const MAX_DEPTH: usize = 110;
/// Of a generated name, without its five letters.
const MAX_PREFIX: usize = 58;
const MODIFIED: &str =
    "the object has been modified; please apply your changes to the latest version and try again";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DeleteOptions {
    pub preconditions: Preconditions,
    pub propagation_policy: Option<String>,
    pub orphan_dependents: Option<bool>,
    pub dry_run: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Preconditions {
    uid: Option<String>,
    resource_version: Option<String>,
}

/// Creates a built-in object that armlet itself has written.
pub fn make(store: &mut Store<'_, '_>, stored_as: &str, object: Value) -> Result<Value> {
    let (resource, object) = decode_own(stored_as, object)?;
    create(store, resource, object)
}

/// An object that armlet itself has written, with its defaults.
pub fn decode_own(stored_as: &str, object: Value) -> Result<(&'static Resource, Value)> {
    let unfit = |cause: &str| defect(format_args!("{stored_as}: {cause}"));
    let resource = resources::latest(stored_as).ok_or_else(|| unfit("no such resource"))?;
    let (mut object, _) = resource.decode(object).map_err(|mismatch| unfit(&mismatch.0))?;
    defaults::fill(resource, &mut object);
    Ok((resource, object))
}

/// `object` has been decoded and has its defaults.
pub fn create(store: &mut Store<'_, '_>, resource: &Resource, mut object: Value) -> Result<Value> {
    if !object["metadata"]["resourceVersion"].is_null() {
        return Err(ArmError::new(500, "", "resourceVersion should not be set on objects to be created"));
    }
    generate_name(store, &resource.stored_as, &mut object);
    let metadata = &mut object["metadata"];
    metadata["uid"] = json!(store.cx.store.guid());
    metadata["creationTimestamp"] = object::time(store.cx.store.now);
    metadata.unset("deletionTimestamp");
    metadata.unset("deletionGracePeriodSeconds");
    admission::admit(store, resource, &mut object)?;
    prepare::for_create(resource, &mut object);
    check(resource, &object, None)?;
    admission::check(store, resource, &object)?;
    if store.contains(&Key::of(&resource.stored_as, &object)) {
        return Err(resource.refusal(409, "AlreadyExists", object.name(), "already exists"));
    }
    if resource.is(names::SERVICES) {
        services::allocate(store, &mut object)?;
    }
    store.put(&resource.stored_as, object)
}

/// Names an object that has only a `generateName`, and returns that name.
pub fn generate_name(store: &mut Store<'_, '_>, stored_as: &str, object: &mut Value) -> Option<String> {
    let prefix = object["metadata"]["generateName"].as_str().filter(|_| object.name().is_empty())?;
    let prefix: String = prefix.chars().take(MAX_PREFIX).collect();
    // Ten thousand pods of one prefix would otherwise clash a few times.
    while object.name().is_empty() || store.contains(&Key::of(stored_as, object)) {
        object["metadata"]["name"] = (prefix.clone() + &object::suffix(store.cx.store.random(), 5)).into();
    }
    Some(object.name().to_owned())
}

/// `new` has been decoded and has its defaults.
pub fn update(
    store: &mut Store<'_, '_>,
    resource: &Resource,
    subresource: &str,
    old: &Value,
    mut new: Value,
) -> Result<Value> {
    check_version(resource, old, &new)?;
    for name in ["resourceVersion", "creationTimestamp", "generation"] {
        new["metadata"].put(name, old["metadata"][name].clone());
    }
    for name in ["uid", "deletionTimestamp", "deletionGracePeriodSeconds"] {
        if new["metadata"][name].is_null() && !old["metadata"][name].is_null() {
            new["metadata"][name] = old["metadata"][name].clone();
        }
    }
    let mut new = prepare::for_update(resource, subresource, old, new);
    check(resource, &new, Some(old))?;
    admission::admit_update(store, resource, old, &new)?;
    if resource.is(names::SERVICES) {
        services::allocate(store, &mut new)?;
    }
    if store.check_bytes().is_err() && bytes(&new) > bytes(old) {
        store.check_bytes()?;
    }
    put_or_finish(store, &resource.stored_as, new)
}

/// Stores an object, or removes it if it was deleted and its last finalizer has gone.
pub fn put_or_finish(store: &mut Store<'_, '_>, stored_as: &str, object: Value) -> Result<Value> {
    if object.is_terminating() && !is_held(stored_as, &object) {
        store.remove(&Key::of(stored_as, &object))?;
        return Ok(object);
    }
    store.put(stored_as, object)
}

fn is_held(stored_as: &str, object: &Value) -> bool {
    !object["metadata"]["finalizers"].is_null()
        || (stored_as == names::NAMESPACES && !object["spec"]["finalizers"].is_null())
}

fn check(resource: &Resource, object: &Value, old: Option<&Value>) -> Result<()> {
    if crate::azure::json::depth(object) > MAX_DEPTH {
        return Err(bad_request(format!("armlet takes objects that nest at most {MAX_DEPTH} deep")));
    }
    validation::validate(resource, object, old).finish(&resource.group, &resource.kind, object.name())?;
    if bytes(object) > MAX_OBJECT_BYTES {
        return Err(ArmError::new(500, "", "etcdserver: request is too large"));
    }
    Ok(())
}

fn bytes(object: &Value) -> usize {
    object.to_string().len()
}

fn check_version(resource: &Resource, old: &Value, new: &Value) -> Result<()> {
    let version = &new["metadata"]["resourceVersion"];
    if version.is_null() && prepare::needs_version_to_update(resource) {
        let mut errors = FieldErrors::default();
        errors.invalid("metadata.resourceVersion", 0, "must be specified for an update");
        return errors.finish(&resource.group, &resource.plural, old.name());
    }
    if !version.is_null() && *version != old["metadata"]["resourceVersion"] {
        return Err(resource.conflict(old.name(), MODIFIED));
    }
    Ok(())
}

/// Deletes an object as a client asks. Returns its last state, and whether it has gone.
pub fn delete(
    store: &mut Store<'_, '_>,
    resource: &Resource,
    mut object: Value,
    options: &DeleteOptions,
) -> Result<(Value, bool)> {
    check_preconditions(resource, &object, &options.preconditions)?;
    if resource.is(names::NAMESPACES) && OWN_NAMESPACES.contains(&object.name()) {
        return Err(resource.forbidden(&object, "this namespace may not be deleted"));
    }
    let orphans_by_default = resource.is(names::JOBS) || resource.is(names::REPLICATION_CONTROLLERS);
    match options.propagation_policy.as_deref() {
        Some("Foreground") => object.add_finalizer(FOREGROUND),
        Some("Orphan") => object.add_finalizer(ORPHAN),
        None if options.orphan_dependents.unwrap_or(orphans_by_default) => object.add_finalizer(ORPHAN),
        _ => {}
    }
    terminate(store, &resource.stored_as, object)
}

/// Removes an object, or marks it as deleted if a finalizer holds it. No container has to stop, so a pod gets no grace.
pub fn terminate(store: &mut Store<'_, '_>, stored_as: &str, mut object: Value) -> Result<(Value, bool)> {
    if stored_as == names::DEFINITIONS && !object.is_terminating() {
        object.add_finalizer(DEFINITION_CLEANUP);
        let message = "CustomResourceDefinition marked for deletion; CustomResource deletion will begin soon";
        let condition = object::condition("Terminating", true, "InstanceDeletionPending", message);
        object.set_condition(condition, store.cx.store.now);
    }
    let is_held = is_held(stored_as, &object);
    if is_held || stored_as == names::PODS {
        let was_terminating = object.is_terminating();
        let metadata = &mut object["metadata"];
        metadata.fill(json!({ "deletionTimestamp": object::time(store.cx.store.now) }));
        if stored_as == names::NAMESPACES {
            object["status"]["phase"] = "Terminating".into();
        } else if stored_as != names::DEFINITIONS {
            metadata["deletionGracePeriodSeconds"] = 0.into();
            if let Some(generation) = metadata["generation"].as_i64().filter(|_| !was_terminating) {
                metadata["generation"] = (generation + 1).into();
            }
        }
    }
    if !is_held {
        store.remove(&Key::of(stored_as, &object))?;
        return Ok((object, true));
    }
    Ok((store.put(stored_as, object)?, false))
}

fn check_preconditions(resource: &Resource, object: &Value, expected: &Preconditions) -> Result<()> {
    let checks = [
        ("UID", "uid", &expected.uid, "deleted and then recreated"),
        ("ResourceVersion", "resourceVersion", &expected.resource_version, "modified"),
    ];
    for (word, member, expected, fate) in checks {
        let own = object["metadata"][member].text();
        if let Some(expected) = expected.as_deref().filter(|expected| *expected != own) {
            let cause = format!(
                "the {word} in the precondition ({expected}) does not match the {word} in record ({own}). The object \
                 might have been {fate}"
            );
            return Err(conflict(&resource.group, &resource.kind, object.name(), &cause));
        }
    }
    Ok(())
}
