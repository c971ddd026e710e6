//! A pod's way from its template to its node.

use serde_json::{Value, json};

use super::{Controllers, kubelet};
use crate::azure::Result;
use crate::services::kube::object::{self, Json, Object};
use crate::services::kube::registry;
use crate::services::kube::resources::names::{NODES, PODS};
use crate::world::derive_guid;

pub fn is_ready(pod: &Value) -> bool {
    pod.condition("Ready")["status"] == "True" && !pod.is_terminating()
}

pub fn count_ready(pods: &[Value]) -> usize {
    pods.iter().filter(|pod| is_ready(pod)).count()
}

/// Letters that change when a workload's template does.
pub fn template_hash(template: &Value) -> String {
    let mut template = template.clone();
    template.sort_all_objects();
    object::suffix(derive_guid(&[template.to_string().as_bytes()]).as_u64_pair().1, 10)
}

/// A pod of `owner`'s template, with a name that is yet to be generated.
pub fn from_template(owner: &Value) -> Value {
    let template = &owner["spec"]["template"];
    let mut metadata = json!({
        "generateName": format!("{}-", owner.name()),
        "namespace": owner.namespace(),
        "ownerReferences": [owner.as_controller()],
    });
    for name in ["labels", "annotations", "finalizers"] {
        metadata.put(name, template["metadata"][name].clone());
    }
    json!({ "metadata": metadata, "spec": template["spec"] })
}

impl Controllers<'_, '_, '_> {
    /// The pods that `owner` controls, and that are not being deleted.
    pub(super) fn pods_of(&self, owner: &Value) -> Result<Vec<Value>> {
        let mut pods = self.store.owned(owner, PODS)?;
        pods.retain(|pod| !pod.is_terminating() && pod.is_controlled_by(owner));
        Ok(pods)
    }

    /// Creates a pod for `owner` and runs it. The inner error is why the API server refused it.
    pub(super) fn start_pod(&mut self, owner: &Value, mut pod: Value) -> Result<Result<Value, String>> {
        let generated = registry::generate_name(self.store, PODS, &mut pod);
        match registry::make(self.store, PODS, pod) {
            Ok(pod) => self.run_pod(pod).map(Ok),
            Err(refusal) => {
                // Each attempt has another name. A cause that had it would change the owner, which would try again.
                let cause = match generated {
                    Some(name) => refusal.message.replace(&name, &format!("{}-", owner.name())),
                    None => refusal.message.clone(),
                };
                self.warn(owner, "FailedCreate", &format!("Error creating: {cause}"))?;
                Ok(Err(cause))
            }
        }
    }

    pub(super) fn stop_pod(&mut self, pod: Value) -> Result<()> {
        self.scheduler.forget_loads();
        registry::terminate(self.store, PODS, pod).map(drop)
    }

    /// Finds the pod a node, and gives it the status that its kubelet would.
    pub(super) fn run_pod(&mut self, mut pod: Value) -> Result<Value> {
        if pod.is_finished() {
            return Ok(pod);
        }
        if pod["spec"]["nodeName"].is_null() {
            match self.schedule(&pod)? {
                Ok(node) => pod["spec"]["nodeName"] = node.into(),
                Err(cause) => {
                    self.set_condition(&mut pod, "PodScheduled", false, "Unschedulable", &cause);
                    self.warn(&pod, "FailedScheduling", &cause)?;
                }
            }
        }
        if let Some(node) = self.store.find(NODES, "", pod["spec"]["nodeName"].text())?
            && let Some((reason, message)) = kubelet::report(self.store, &mut pod, &node)?
        {
            self.warn(&pod, reason, &message)?;
        }
        if pod.is_finished() {
            self.scheduler.forget_loads();
        }
        self.store.put(PODS, pod)
    }
}
