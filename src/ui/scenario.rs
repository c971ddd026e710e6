//! The scenario view: rules with their counts, checks with their state, and the controls.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Serialize;
use serde_json::Value;

use super::links::{Links, View};
use super::page::Visit;
use super::text::{Badge, Tone, clipped};
use crate::azure::Result;
use crate::azure::rules::{self, Cause, Rule};
use crate::scenario::verify::{Finding, Verdict};
use crate::scenario::{Part, RuleState, library};
use crate::world::mask_value;

const MOST_RULES: usize = 500;
const LONGEST_VALUE: usize = 120;

#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "scenario.html")]
pub struct Scenario {
    links: Links,
    facts: Vec<(&'static str, String)>,
    rules: Vec<RuleRow>,
    more_rules: usize,
    findings: Findings,
    /// The catalogue in groups: a title, the key of `then` that raises its rules, and the rules.
    catalogue: Vec<(String, &'static str, Vec<&'static Rule>)>,
    library: Vec<&'static str>,
    clock: String,
}

impl HtmlSafe for Scenario {}

/// The state of each check, and the warnings.
#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "findings.html")]
pub struct Findings(pub Verdict);

impl HtmlSafe for Findings {}

impl Findings {
    fn all(&self) -> impl Iterator<Item = (&Finding, Badge)> {
        let badge = |label: &str, tone| Badge { label: label.to_owned(), tone };
        let state =
            move |passed| if passed { badge("Passed", Tone::Good) } else { badge("Failed", Tone::Bad) };
        let checks = self.0.checks.iter().map(move |check| (check, state(check.passed)));
        checks.chain(self.0.warnings.iter().map(move |warning| (warning, badge("Warning", Tone::Quiet))))
    }
}

struct RuleRow {
    id: u64,
    label: String,
    place: Option<String>,
    when: Vec<(String, String)>,
    then: Vec<(String, String)>,
    matched: u64,
    fired: u64,
    times: Option<u64>,
    /// The requests that met it.
    requests: String,
}

pub fn view(visit: &Visit) -> Result<Scenario> {
    let (stage, links) = (&visit.stage, &visit.links);
    let (world, settings, rules) = (&stage.world, stage.world.settings(), stage.rules());
    let facts = [
        ("Scenarios", stage.scenario_names().join(", ")),
        ("Azure as of", settings.date.to_string()),
        ("Timing", format!("{:?}", settings.timing).to_lowercase()),
        ("Rules switched off", Vec::from_iter(settings.allow.iter().cloned()).join(", ")),
        ("Tenant", world.tenant.to_string()),
        ("Subscription", world.subscription.to_string()),
    ];
    Ok(Scenario {
        links: links.clone(),
        facts: facts.into_iter().filter(|(_, value)| !value.is_empty()).collect(),
        rules: rules.iter().take(MOST_RULES).map(|part| RuleRow::new(part, links)).collect(),
        more_rules: rules.len().saturating_sub(MOST_RULES),
        findings: Findings(stage.standing()),
        catalogue: catalogue(),
        library: library::names().collect(),
        clock: world.now().strftime("%Y-%m-%d %H:%M UTC").to_string(),
    })
}

/// Faults first, since only a scenario can cause them; then Azure's refusals, by area.
fn catalogue() -> Vec<(String, &'static str, Vec<&'static Rule>)> {
    let caused = |cause| rules::all().filter(|rule| rule.cause == cause).collect();
    let faults = [
        ("Refuse the request".to_owned(), "error", caused(Cause::Fault)),
        ("Accept it, then fail its operation".to_owned(), "fail", caused(Cause::LateFault)),
    ];
    let refusals = rules::AREAS.iter().map(|area| {
        let checks = area.rules.iter().copied().filter(|rule| rule.cause == Cause::Check);
        (format!("Refuse by a rule: {}", area.title), "error", checks.collect::<Vec<_>>())
    });
    faults.into_iter().chain(refusals).filter(|(.., rules)| !rules.is_empty()).collect()
}

impl RuleRow {
    fn new(part: &Part<RuleState>, links: &Links) -> Self {
        let RuleState { rule, matched, fired, .. } = &part.item;
        let label = part.label("rule", rule.name.as_deref());
        let mut when = pairs(&rule.when);
        when.extend(rule.after.map(|after| ("after".to_owned(), after.to_string())));
        when.extend(rule.probability.map(|chance| ("probability".to_owned(), chance.to_string())));
        Self {
            id: part.id,
            requests: links.page(View::Timeline, &[("status", "scenario"), ("q", &label)]),
            label,
            place: part.place.clone(),
            when,
            then: pairs(&rule.then),
            matched: *matched,
            fired: *fired,
            times: rule.times,
        }
    }
}

/// The keys of a `when` or `then`, as the file has them.
fn pairs(item: &impl Serialize) -> Vec<(String, String)> {
    let mut value = serde_json::to_value(item).unwrap_or_default();
    mask_value(&mut value);
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let shown = |value: &Value| match value {
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        _ => plain(value),
    };
    let members = value.as_object().into_iter().flatten();
    members.map(|(key, value)| (key.clone(), clipped(&shown(value), LONGEST_VALUE))).collect()
}
