//! Steps whose outcome on Azure depends on which of them ends first, because no `dependsOn` orders them.

use std::collections::{BTreeSet, HashSet};

use serde_json::Value;

use super::record::Step;
use crate::azure::ResourceId;
use crate::azure::federated_credential::CREDENTIAL_TYPE;

/// Azure fails a write of one of these while a sibling's is running, always or only by chance.
const WRITTEN_ONE_AT_A_TIME: [&str; 6] = [
    CREDENTIAL_TYPE,
    MODEL_TYPE,
    "Microsoft.Network/virtualNetworks/subnets",
    "Microsoft.Network/firewallPolicies/ruleCollectionGroups",
    "Microsoft.DBforPostgreSQL/flexibleServers/configurations",
    "Microsoft.DBforMySQL/flexibleServers/configurations",
];

pub const MODEL_TYPE: &str = "Microsoft.CognitiveServices/accounts/deployments";

/// The steps that make a resource which `body` names, and that neither precede nor follow the step `at`.
pub fn unawaited(steps: &[Step], at: usize, body: &Value) -> Vec<usize> {
    let mut targets = BTreeSet::new();
    collect_references(body, &mut targets);
    let mut racing = BTreeSet::new();
    for target in
        targets.iter().filter(|target| !steps[at].id.contains(target) && !target.contains(&steps[at].id))
    {
        // The usual case, which needs no look at every step.
        if steps[at].needs.iter().any(|need| makes(&steps[*need], target)) {
            continue;
        }
        let makers: Vec<_> = (0..steps.len()).filter(|other| makes(&steps[*other], target)).collect();
        // A subnet may be made both by its network and by a step of its own, and either will do.
        if !makers.iter().any(|maker| waits_for(steps, at, *maker) || waits_for(steps, *maker, at)) {
            racing.extend(makers);
        }
    }
    racing.into_iter().collect()
}

/// An earlier step that starts together with the step `at`, and writes a sibling that Azure does not write at once.
pub fn rival(steps: &[Step], at: usize) -> Option<&Step> {
    let step = &steps[at];
    let resource_type = WRITTEN_ONE_AT_A_TIME.iter().find(|one| step.id.is(one))?;
    let parent = step.id.parent()?;
    let is_rival =
        |other: &&Step| other.needs == step.needs && parent.contains(&other.id) && other.id.is(resource_type);
    steps[..at].iter().find(is_rival)
}

fn makes(step: &Step, target: &ResourceId) -> bool {
    step.id.contains(target) && !step.id.is_scope()
}

/// Whether `later` needs `earlier`, directly or through others.
fn waits_for(steps: &[Step], later: usize, earlier: usize) -> bool {
    let mut seen = HashSet::new();
    let mut pending = vec![later];
    while let Some(at) = pending.pop() {
        if steps[at].needs.contains(&earlier) {
            return true;
        }
        // Each step comes after those that it needs.
        pending.extend(steps[at].needs.iter().filter(|need| **need > earlier && seen.insert(**need)));
    }
    false
}

/// The ids in members such as `id` and `subnetId`. Tags and settings are the user's own text.
fn collect_references(value: &Value, found: &mut BTreeSet<ResourceId>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_references(item, found)),
        Value::Object(members) => {
            for (name, inner) in
                members.iter().filter(|(name, _)| !["tags", "settings"].contains(&name.as_str()))
            {
                match inner.as_str() {
                    Some(text) if name == "id" || name.ends_with("Id") || name.ends_with("ID") => {
                        found.extend(ResourceId::parse(text).ok());
                    }
                    _ => collect_references(inner, found),
                }
            }
        }
        _ => {}
    }
}
