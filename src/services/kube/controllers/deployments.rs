//! Deployments: a replica set for each template, and the rollout from one to the next.

use serde_json::{Value, json};

use super::pods::template_hash;
use super::{Controllers, scaled};
use crate::azure::Result;
use crate::services::kube::object::{Json, Object};
use crate::services::kube::registry;
use crate::services::kube::resources::names::{DEPLOYMENTS, REPLICA_SETS};

const HASH: &str = "pod-template-hash";
const REVISION: &str = "deployment.kubernetes.io/revision";

fn revision(set: &Value) -> i64 {
    set.annotation(REVISION).and_then(|text| text.parse::<u32>().ok()).unwrap_or(0).into()
}

fn total(sets: &[Value], part: &str, name: &str) -> i64 {
    sets.iter().map(|set| set[part][name].int()).sum()
}

/// How many pods a rollout may add to those that are wanted, and how many of those may be unavailable.
fn leeway(spec: &Value) -> (i64, i64) {
    let wanted = spec["replicas"].int();
    let Some(rolling) = spec["strategy"].get("rollingUpdate") else { return (0, wanted) };
    let surge = scaled(&rolling["maxSurge"], wanted, f64::ceil);
    let unavailable = scaled(&rolling["maxUnavailable"], wanted, f64::floor);
    (surge, if surge == 0 { unavailable.max(1) } else { unavailable })
}

impl Controllers<'_, '_, '_> {
    pub(super) fn roll_out(&mut self, mut deployment: Value) -> Result<()> {
        let hash = template_hash(&deployment["spec"]["template"]);
        let mut old = self.store.owned(&deployment, REPLICA_SETS)?;
        old.retain(|set| set.is_controlled_by(&deployment));
        old.sort_by_key(revision);
        let current = old.iter().position(|set| set.labels()[HASH] == hash).map(|at| old.remove(at));
        if deployment["spec"]["paused"] == true {
            self.set_condition(
                &mut deployment,
                "Progressing",
                true,
                "DeploymentPaused",
                "Deployment is paused",
            );
            return self.report_rollout(deployment, current, old);
        }
        let next_revision = old.last().map_or(0, revision) + 1;
        let mut new = match current
            .map_or_else(|| registry::make(self.store, REPLICA_SETS, replica_set(&deployment, &hash)), Ok)
        {
            Ok(new) => new,
            Err(refusal) => {
                self.set_condition(
                    &mut deployment,
                    "Progressing",
                    false,
                    "ReplicaSetCreateError",
                    &refusal.message,
                );
                return self.report_rollout(deployment, None, old);
            }
        };
        let own_revision = json!(revision(&new).max(next_revision).to_string());
        new["metadata"]["annotations"][REVISION] = own_revision.clone();
        deployment["metadata"]["annotations"][REVISION] = own_revision;

        let wanted = deployment["spec"]["replicas"].int();
        let (surge, unavailable) = leeway(&deployment["spec"]);
        old = self.shrink(old, wanted - unavailable - new["status"]["availableReplicas"].int())?;
        let room = wanted + surge - total(&old, "spec", "replicas");
        let step = room.max(new["spec"]["replicas"].int()).min(wanted);
        new = self.scale(new, step)?;
        // Nothing takes time here, so a step whose pods are all available is followed by all the others.
        if new["status"]["availableReplicas"].int() == step && (step > 0 || wanted == 0) {
            old = self.shrink(old, 0)?;
            new = self.scale(new, wanted)?;
        }
        self.forget_revisions(&deployment, &old)?;
        self.report_progress(&mut deployment, &new);
        self.report_rollout(deployment, Some(new), old)
    }

    fn scale(&mut self, mut set: Value, replicas: i64) -> Result<Value> {
        if set["spec"]["replicas"] != replicas {
            set["spec"]["replicas"] = replicas.into();
            set["metadata"]["generation"] = (set["metadata"]["generation"].int() + 1).into();
        }
        self.replicate(REPLICA_SETS, set)
    }

    /// Leaves the old sets `kept` available pods between them, the newest sets first.
    fn shrink(&mut self, sets: Vec<Value>, kept: i64) -> Result<Vec<Value>> {
        let mut left = kept.max(0);
        let mut shrunk = Vec::new();
        for set in sets.into_iter().rev() {
            let replicas = set["status"]["availableReplicas"].int().min(left);
            left -= replicas;
            shrunk.insert(0, self.scale(set, replicas)?);
        }
        Ok(shrunk)
    }

    fn forget_revisions(&mut self, deployment: &Value, old: &[Value]) -> Result<()> {
        let excess =
            old.len().saturating_sub(deployment["spec"]["revisionHistoryLimit"].int().max(0) as usize);
        for set in old[..excess].iter().filter(|set| set["spec"]["replicas"] == 0) {
            registry::terminate(self.store, REPLICA_SETS, set.clone())?;
        }
        Ok(())
    }

    fn report_progress(&self, deployment: &mut Value, new: &Value) {
        let (reason, news) =
            if new["status"]["availableReplicas"].int() == deployment["spec"]["replicas"].int() {
                ("NewReplicaSetAvailable", "has successfully progressed")
            } else {
                ("ReplicaSetUpdated", "is progressing")
            };
        self.set_condition(
            deployment,
            "Progressing",
            true,
            reason,
            &format!("ReplicaSet {:?} {news}.", new.name()),
        );
        match new.condition("ReplicaFailure")["message"].as_str() {
            Some(cause) => self.set_condition(deployment, "ReplicaFailure", true, "FailedCreate", cause),
            None => deployment.remove_condition("ReplicaFailure"),
        }
    }

    fn report_rollout(
        &mut self,
        mut deployment: Value,
        new: Option<Value>,
        mut sets: Vec<Value>,
    ) -> Result<()> {
        let updated = new.as_ref().map_or(0, |new| new["status"]["replicas"].int());
        sets.extend(new);
        let available = total(&sets, "status", "availableReplicas");
        let is_rolling = deployment["spec"]["strategy"]["type"] == "RollingUpdate";
        let needed =
            deployment["spec"]["replicas"].int() - if is_rolling { leeway(&deployment["spec"]).1 } else { 0 };
        let (reason, message) = if available >= needed {
            ("MinimumReplicasAvailable", "Deployment has minimum availability.")
        } else {
            ("MinimumReplicasUnavailable", "Deployment does not have minimum availability.")
        };
        self.set_condition(&mut deployment, "Available", available >= needed, reason, message);
        deployment["status"]["observedGeneration"] = deployment["metadata"]["generation"].clone();
        let status = &mut deployment["status"];
        status.put("replicas", total(&sets, "status", "replicas"));
        status.put("updatedReplicas", updated);
        status.put("readyReplicas", total(&sets, "status", "readyReplicas"));
        status.put("availableReplicas", available);
        status.put("unavailableReplicas", (total(&sets, "spec", "replicas") - available).max(0));
        self.store.put(DEPLOYMENTS, deployment).map(drop)
    }
}

fn replica_set(deployment: &Value, hash: &str) -> Value {
    let mut template = deployment["spec"]["template"].clone();
    template["metadata"]["labels"][HASH] = hash.into();
    let mut selector = deployment["spec"]["selector"].clone();
    selector["matchLabels"][HASH] = hash.into();
    let metadata = json!({
        "name": format!("{}-{hash}", deployment.name()),
        "namespace": deployment.namespace(),
        "labels": template.labels(),
        "ownerReferences": [deployment.as_controller()],
    });
    json!({ "metadata": metadata, "spec": { "replicas": 0, "selector": selector, "template": template } })
}
