//! Stateful sets: numbered pods, each with claims of its own.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use serde_json::{Value, json};

use super::Controllers;
use super::pods::{self, count_ready, is_ready, template_hash};
use super::revisions::REVISION;
use crate::azure::Result;
use crate::services::kube::object::{Json, Object};
use crate::services::kube::registry;
use crate::services::kube::resources::names::{CLAIMS, STATEFUL_SETS};
use crate::services::kube::store::Key;

impl Controllers<'_, '_, '_> {
    pub(super) fn run_stateful_set(&mut self, mut set: Value) -> Result<()> {
        let spec = &set["spec"];
        // It is a label's value, so it has at most 63 characters.
        let revision = format!("{:.52}-{}", set.name(), template_hash(&spec["template"]));
        self.record_revision(&set, &revision)?;
        let first = spec["ordinals"]["start"].int();
        let ordinals = first..first + spec["replicas"].int();
        let mut own = BTreeMap::new();
        for pod in self.pods_of(&set)? {
            match pod
                .name()
                .rsplit('-')
                .next()
                .and_then(|last| last.parse().ok())
                .filter(|at| ordinals.contains(at))
            {
                Some(ordinal) => drop(own.insert(ordinal, pod)),
                None => self.stop_pod(pod)?,
            }
        }
        for ordinal in ordinals {
            if let Entry::Vacant(place) = own.entry(ordinal) {
                let Some(pod) = self.start_member(&set, ordinal, &revision)? else { break };
                place.insert(pod);
            }
            if !is_ready(&own[&ordinal]) && spec["podManagementPolicy"] != "Parallel" {
                break;
            }
        }
        if spec["updateStrategy"]["type"] == "RollingUpdate" {
            self.update_members(&set, &mut own, &revision)?;
        }
        let own: Vec<Value> = own.into_values().collect();
        report(&mut set, &own, &revision);
        self.store.put(STATEFUL_SETS, set).map(drop)
    }

    /// Replaces the pods from the last one down, and stops at one that is not ready.
    fn update_members(&mut self, set: &Value, own: &mut BTreeMap<i64, Value>, revision: &str) -> Result<()> {
        let partition = set["spec"]["updateStrategy"]["rollingUpdate"]["partition"].int();
        for (ordinal, pod) in own.range_mut(partition..).rev() {
            if pod.labels()[REVISION] != revision {
                self.stop_pod(pod.take())?;
                *pod = self.start_member(set, *ordinal, revision)?.unwrap_or_default();
            }
            if !is_ready(pod) {
                break;
            }
        }
        own.retain(|_, pod| !pod.is_null());
        Ok(())
    }

    fn start_member(&mut self, set: &Value, ordinal: i64, revision: &str) -> Result<Option<Value>> {
        let name = format!("{}-{ordinal}", set.name());
        let mut pod = pods::from_template(set);
        let labels = &mut pod["metadata"]["labels"];
        labels[REVISION] = revision.into();
        labels["statefulset.kubernetes.io/pod-name"] = name.as_str().into();
        labels["apps.kubernetes.io/pod-index"] = ordinal.to_string().into();
        pod["spec"].fill(json!({ "hostname": name, "subdomain": set["spec"]["serviceName"] }));
        for template in set["spec"]["volumeClaimTemplates"].items() {
            let key = Key::new(CLAIMS, set.namespace(), &format!("{}-{name}", template.name()));
            if !self.store.contains(&key) {
                match registry::make(self.store, CLAIMS, claim(set, template, &key.name)) {
                    Ok(claim) => drop(self.bind_claim(claim, false)?),
                    Err(refusal) => return self.warn(set, "FailedCreate", &refusal.message).map(|()| None),
                }
            }
            let others =
                pod["spec"]["volumes"].items().iter().filter(|volume| volume["name"] != template.name());
            let volume =
                json!({ "name": template.name(), "persistentVolumeClaim": { "claimName": key.name } });
            pod["spec"]["volumes"] = [volume].into_iter().chain(others.cloned()).collect();
        }
        pod["metadata"]["name"] = name.into();
        Ok(self.start_pod(set, pod)?.ok())
    }
}

fn claim(set: &Value, template: &Value, name: &str) -> Value {
    let mut metadata = json!({ "name": name, "namespace": set.namespace(), "labels": template.labels() });
    metadata["labels"].fill(set["spec"]["selector"]["matchLabels"].clone());
    metadata["annotations"] = template["metadata"]["annotations"].clone();
    if set["spec"]["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete" {
        metadata["ownerReferences"] = json!([set.as_controller()]);
    }
    json!({ "metadata": metadata, "spec": template["spec"] })
}

fn report(set: &mut Value, own: &[Value], revision: &str) {
    let of_revision = |revision: &str| own.iter().filter(|pod| pod.labels()[REVISION] == revision).count();
    set["status"]["observedGeneration"] = set["metadata"]["generation"].clone();
    let status = &mut set["status"];
    if status["currentRevision"].is_null()
        || (of_revision(revision) == own.len() && count_ready(own) == own.len())
    {
        status["currentRevision"] = revision.into();
    }
    status["updateRevision"] = revision.into();
    status["replicas"] = own.len().into();
    status["availableReplicas"] = count_ready(own).into();
    status["collisionCount"] = 0.into();
    status.put("readyReplicas", count_ready(own));
    status.put("currentReplicas", of_revision(status["currentRevision"].text()));
    status.put("updatedReplicas", of_revision(revision));
}
