//! A `given` for the resources that a failed command read and that nobody had made.

use std::collections::{BTreeMap, HashSet};

use http::Method;
use serde_json::json;

use super::story::{Story, Thread};
use crate::azure::rules::arm::GROUP_MISSING;
use crate::azure::{ResourceId, namespaces};
use crate::scenario::Stage;
use crate::scenario::recording::least_body;
use crate::scenario::shown::{other_host, printable};
use crate::services::arm::data_plane::claim_on_host;
use crate::services::arm::providers::key_vault::VAULT_TYPE;
use crate::services::arm::{self, Target, is_polling_link};
use crate::world::journal::Entry;

const MOST_SHOWN: usize = 30;
const LOCATION: &str = "westeurope";
const INTRODUCTION: &str = "\
armlet: the command looked for resources that it does not make. If they must exist already, save this as given.yaml,
fit it to your cloud, and run again with `--scenario given.yaml`. If you have such a file, add these entries to it.
`armlet import` makes one from the output of `az resource list`.

armlet: 1
name: given
given:
";

/// A scenario to start from, or nothing if the command failed for another reason or missed nothing.
pub fn given_lines(stage: &Stage) -> String {
    let story = Story::of(stage);
    let is_other_problem = |thread: &Thread| thread.is_problem() && thread.first.status != 404;
    if story.threads.iter().any(is_other_problem) {
        return String::new();
    }
    let missing = missing(stage, &story);
    if missing.is_empty() {
        return String::new();
    }
    let mut text = INTRODUCTION.to_owned();
    let own = format!("/subscriptions/{}/", stage.world.subscription);
    for id in missing.iter().take(MOST_SHOWN) {
        let version = namespaces::version_on(&id.resource_type(), stage.world.settings().date);
        let path = format!("{id}?api-version={version}").replace(&own, "/subscriptions/${subscription}/");
        text += &format!(
            "  - put: {}\n    body: {}\n",
            printable(&json!(path).to_string()),
            least_body(id, LOCATION)
        );
    }
    text + "\n"
}

/// What a request is about, as Resource Manager names it. A secret that is asked of a vault is a resource too.
fn target_of(stage: &Stage, entry: &Entry) -> Option<Target> {
    let path = entry.target.split('?').next()?;
    if entry.service == arm::NAME {
        return Some(Target::parse(path));
    }
    let secret = path.strip_prefix("/secrets/")?.split('/').next()?;
    let claim = claim_on_host(other_host(entry)?);
    let claimant = |scope: &ResourceId| stage.world.sketch(scope).claimants(scope, &claim.key).pop();
    let vault =
        stage.world.subscriptions().iter().find_map(claimant).filter(|record| record.id.is(VAULT_TYPE))?;
    Some(Target::parse(vault.id.child("secrets", secret).as_str()))
}

/// Each after what holds it. A tool also looks for what it is about to make, or has deleted, which is left out.
fn missing(stage: &Stage, story: &Story) -> Vec<ResourceId> {
    let requests =
        story.threads.iter().filter_map(|thread| Some((&thread.first, target_of(stage, &thread.first)?)));
    let mut written = HashSet::new();
    let mut wanted = Vec::new();
    let mut looked_for = HashSet::new();
    for (entry, target) in requests {
        if entry.error.as_ref().is_some_and(|error| error.code == GROUP_MISSING.code) {
            wanted.extend(target.id.group_id());
        }
        if matches!(entry.method, Method::PUT | Method::DELETE) {
            written.insert(target.id);
        } else if entry.status == 404 && target.id.group().is_some() && !is_polling_link(&target) {
            looked_for.insert(target.id.clone());
            wanted.push(target.id);
        }
    }
    let mut missing = BTreeMap::new();
    for id in wanted.into_iter().filter(|id| !written.contains(id)) {
        let line: Vec<_> = std::iter::successors(Some(id), ResourceId::container)
            .filter(|id| id.group().is_some())
            .collect();
        // A script writes its group whether or not it exists, so the group may hold what another tool has made.
        // Terraform looks first, and would refuse to find it.
        let is_own = |id: &ResourceId| written.contains(id) && (!id.is_scope() || looked_for.contains(id));
        if line.iter().any(is_own) {
            continue;
        }
        let absent =
            line.into_iter().filter(|id| written.contains(id) || stage.world.sketch(id).get(id).is_none());
        missing.extend(absent.map(|id| (id.key().clone(), id)));
    }
    missing.into_values().collect()
}
