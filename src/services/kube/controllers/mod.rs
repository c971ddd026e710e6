//! The controllers that tools wait for. They run at the end of each write, in its transaction, until nothing is
//! left to do. So the next read shows the settled state, and nothing runs in the background.

mod accounts;
mod addons;
mod autoscaler;
mod bootstrap;
mod budgets;
mod daemon_sets;
mod deployments;
mod endpoints;
mod extensions;
mod garbage;
mod jobs;
pub mod kubelet;
mod load_balancers;
pub mod migration;
mod nodes;
pub mod placed;
mod pods;
mod replica_sets;
mod revisions;
mod scheduler;
mod stateful_sets;
mod visits;
mod volumes;

use std::collections::{HashSet, VecDeque};

pub use accounts::issue_token;
pub use budgets::check_eviction;
use serde_json::{Value, json};

use self::scheduler::Scheduler;
use self::visits::Visits;
use super::object::{self, Json, Object};
use super::registry;
use super::resources::names::*;
use super::store::{Change, Key, Store};
use crate::azure::Result;
use crate::world::derive_guid;

const MAKERS_OF_PODS: [&str; 5] = [REPLICA_SETS, REPLICATION_CONTROLLERS, STATEFUL_SETS, DAEMON_SETS, JOBS];

#[derive(Clone, PartialEq, Eq, Hash)]
enum Task {
    Reconcile(Key),
    /// Every object of a resource in a namespace, or with an empty one in the cluster.
    ReconcileAll(&'static str, String),
    Schedule,
}

/// One run of the controllers.
struct Controllers<'s, 'a, 'c> {
    store: &'s mut Store<'a, 'c>,
    scheduler: Scheduler,
    queue: VecDeque<Task>,
    queued: HashSet<Task>,
    /// The reasons of the warnings that the log has been told of.
    logged: HashSet<&'static str>,
}

/// Whether Resource Manager has changed the cluster since its objects last followed it.
pub fn is_behind(store: &Store<'_, '_>) -> bool {
    store.state.fingerprint != store.cluster.fingerprint(store.cx)
}

/// Gives a cluster its first objects, and makes its nodes follow its machines.
pub fn catch_up(store: &mut Store<'_, '_>) -> Result<()> {
    if !is_behind(store) {
        return Ok(());
    }
    let is_new = store.state.version == 0;
    let earlier = std::mem::replace(&mut store.state.profile, store.cluster.profile(store.cx)?);
    if is_new {
        bootstrap::populate(store)?;
    }
    addons::install(store, &earlier.addons)?;
    nodes::follow_machines(store)?;
    if is_new {
        migration::adopt(store)?;
    }
    settle(store)?;
    if is_new {
        store.forget_history()?;
    }
    store.save()
}

/// Lets the controllers answer the writes so far, and saves the store.
pub fn settle(store: &mut Store<'_, '_>) -> Result<()> {
    let mut controllers = Controllers {
        store,
        scheduler: Scheduler::default(),
        queue: VecDeque::new(),
        queued: HashSet::new(),
        logged: HashSet::new(),
    };
    controllers.run()?;
    store.save()
}

impl Controllers<'_, '_, '_> {
    fn run(&mut self) -> Result<()> {
        let mut visits = Visits::default();
        loop {
            while let Some(change) = self.store.changes.pop_front() {
                self.notice(&change)?;
            }
            let Some(task) = self.queue.pop_front() else { return Ok(()) };
            self.queued.remove(&task);
            match task {
                Task::Reconcile(key) => {
                    visits.count(&key, self.store.state.pods)?;
                    self.reconcile(&key)?
                }
                Task::ReconcileAll(resource, namespace) => {
                    self.wake_each(self.store.keys(resource, &namespace))
                }
                Task::Schedule => self.wake_each(self.store.pods_on("")),
            }
        }
    }

    fn wake(&mut self, task: Task) {
        if self.queued.insert(task.clone()) {
            self.queue.push_back(task);
        }
    }

    fn wake_each(&mut self, keys: impl IntoIterator<Item = Key>) {
        keys.into_iter().for_each(|key| self.wake(Task::Reconcile(key)));
    }

    fn wake_all(&mut self, resources: &[&'static str], namespace: &str) {
        resources.iter().for_each(|resource| self.wake(Task::ReconcileAll(resource, namespace.to_owned())));
    }

    /// Wakes whatever has to answer a change.
    fn notice(&mut self, Change { key, before, after }: &Change) -> Result<()> {
        let Some(object) = after.as_ref().or(before.as_ref()) else { return Ok(()) };
        let namespace = key.namespace.as_str();

        if after.is_some() {
            self.wake(Task::Reconcile(key.clone()));
        } else {
            self.collect_dependents(key, object)?;
        }
        for state in before.iter().chain(after) {
            self.wake_each(garbage::owners(state));
        }
        match key.resource.as_str() {
            PODS => {
                for pod in before.iter().chain(after) {
                    self.wake_each(self.store.selectors_of(pod));
                }
                self.wake_all(&[QUOTAS], namespace);
                if after.is_none() {
                    self.scheduler.forget_loads();
                    self.wake(Task::Schedule);
                    self.wake_each(volumes::claims_of(object));
                }
            }
            NODES => {
                self.scheduler = Scheduler::default();
                self.wake(Task::Schedule);
                self.wake_all(&[DAEMON_SETS], "");
                self.wake_each(self.store.pods_on(&key.name));
                if after.is_none() {
                    self.store.pods_on(&key.name).iter().try_for_each(|pod| self.store.remove(pod))?;
                }
            }
            CLAIMS => {
                self.wake(Task::Schedule);
                self.wake_each(object["spec"]["volumeName"].as_str().map(|name| Key::new(VOLUMES, "", name)));
            }
            VOLUMES if before.is_none() => self.wake_each(self.waiting_claims(object)),
            STORAGE_CLASSES => self.wake_all(&[CLAIMS], ""),
            NAMESPACES => self.wake_all(&MAKERS_OF_PODS, &key.name),
            QUOTAS | LIMIT_RANGES => self.wake_all(&MAKERS_OF_PODS, namespace),
            SERVICE_ACCOUNTS | PRIORITY_CLASSES | RUNTIME_CLASSES if before.is_none() => {
                self.wake_all(&MAKERS_OF_PODS, namespace)
            }
            SERVICE_ACCOUNTS | CONFIG_MAPS if after.is_none() => {
                self.wake_each([Key::new(NAMESPACES, "", namespace)])
            }
            SERVICES if after.is_none() => {
                self.store.remove(&Key::new(ENDPOINTS, namespace, &key.name))?;
                self.release_address(object)?;
            }
            BUDGETS if after.is_none() => self.forget_budget(object)?,

            _ => {}
        }
        Ok(())
    }

    fn reconcile(&mut self, key: &Key) -> Result<()> {
        let Some(object) = self.store.get(key)? else { return Ok(()) };
        if object.is_terminating() {
            return self.finalize(key, object);
        }
        match key.resource.as_str() {
            NAMESPACES => self.furnish_namespace(&object),
            SECRETS => self.fill_token_secret(object),
            PODS => self.run_pod(object).map(drop),
            DEPLOYMENTS => self.roll_out(object),
            REPLICA_SETS | REPLICATION_CONTROLLERS => self.replicate(&key.resource, object).map(drop),
            STATEFUL_SETS => self.run_stateful_set(object),
            DAEMON_SETS => self.run_daemon_set(object),
            JOBS => self.run_job(object),
            BUDGETS => self.count_budget(object),
            CLAIMS => self.bind_claim(object, false).map(drop),
            VOLUMES => self.track_volume(object),
            SERVICES => self.list_endpoints(&object).and_then(|()| self.balance(object)),
            SERVICE_ACCOUNTS => self.give_token_secret(object),
            INGRESSES => self.expose_ingress(object),
            DEFINITIONS => self.establish(object),
            API_SERVICES => self.make_available(object),
            QUOTAS => self.count_quota(object),
            _ => Ok(()),
        }
    }

    fn set_condition(&self, object: &mut Value, kind: &str, holds: bool, reason: &str, message: &str) {
        object.set_condition(object::condition(kind, holds, reason, message), self.store.cx.store.now);
    }

    /// Records an event, which is where `kubectl describe` and Terraform look when a wait fails.
    fn warn(&mut self, about: &Value, reason: &'static str, message: &str) -> Result<()> {
        let namespace = Some(about.namespace()).filter(|name| !name.is_empty()).unwrap_or("default");
        let mark =
            derive_guid(&[about.uid().as_bytes(), reason.as_bytes(), message.as_bytes()]).as_u64_pair().1;
        let name = format!("{}.{mark:016x}", about.name());
        if self.store.contains(&Key::new(EVENTS, namespace, &name)) {
            return Ok(());
        }
        if self.logged.insert(reason) {
            self.store.cx.note(format!("{} {namespace}/{}: {message}", about["kind"].text(), about.name()));
        }
        let now = object::time(self.store.cx.store.now);
        let event = json!({
            "metadata": { "name": name, "namespace": namespace },
            "involvedObject": reference(about),
            "reason": reason,
            "message": message,
            "type": "Warning",
            "count": 1,
            "firstTimestamp": now,
            "lastTimestamp": now,
        });
        // A namespace that is going, or a cluster that is full, takes no events. Nothing depends on them.
        let _ = registry::make(self.store, EVENTS, event);
        Ok(())
    }
}

fn reference(object: &Value) -> Value {
    json!({
        "kind": object["kind"],
        "namespace": object.namespace(),
        "name": object.name(),
        "uid": object.uid(),
        "apiVersion": object["apiVersion"],
    })
}

/// A count, or a percentage of `total` that is rounded up or down.
fn scaled(amount: &Value, total: i64, round: fn(f64) -> f64) -> i64 {
    match amount.text().strip_suffix('%').and_then(|percent| percent.parse::<u32>().ok()) {
        Some(percent) => round(f64::from(percent) * total as f64 / 100.0) as i64,
        None => amount.int(),
    }
}
