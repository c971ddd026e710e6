//! Loads a scenario into a world: its settings, its `given`, and then its rules, events and checks.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use jiff::civil::Date;

use super::format::{At, Scenario};
use super::script::{EventState, Part, RuleState, Script};
use super::vars::Vars;
use super::{Invalid, Loaded, Stage, access, given, validate};
use crate::azure::ArmError;
use crate::world::{Access, CallerRole, LoadedPolicies, Settings, Timing, weigh};

/// Settings from the command line. In the default world they win over a scenario's.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub date: Option<Date>,
    pub timing: Option<Timing>,
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    /// Ids of rules to switch off.
    pub allow: Vec<String>,
    pub roles: Vec<CallerRole>,
    /// Whether to record the permissions that the caller needs.
    pub records_permissions: bool,
    /// The text of linked templates and template specs, by URI or id.
    pub links: BTreeMap<String, Arc<str>>,
    pub policies: Option<Arc<LoadedPolicies>>,
}

impl Overrides {
    pub fn apply(&self, settings: &mut Settings) {
        settings.date = self.date.unwrap_or(settings.date);
        settings.timing = self.timing.unwrap_or(settings.timing);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.allow.extend(self.allow.iter().cloned());
        if !self.roles.is_empty() {
            settings.access.caller_roles = self.roles.clone();
        }
        settings.access.is_recorded |= self.records_permissions;
        settings.links.extend(self.links.clone());
        if let Some(policies) = &self.policies {
            settings.policies = policies.clone();
        }
    }

    fn of(scenario: &Scenario) -> Self {
        Self {
            date: scenario.date,
            timing: scenario.timing,
            speed: scenario.speed.as_ref().map(|speed| speed.value),
            seed: scenario.seed,
            allow: scenario.allow.iter().map(|rule| rule.0.id.to_owned()).collect(),
            links: scenario.links.iter().map(|(link, source)| (link.clone(), source.text().into())).collect(),
            ..Self::default()
        }
    }
}

impl Stage {
    /// Applies a scenario's settings, runs its `given` and arms the rest, all or nothing. It takes the
    /// place of an earlier scenario of the same name.
    pub fn load(&self, loaded: Arc<Loaded>) -> Result<(), Invalid> {
        self.load_with(loaded, true)
    }

    pub(super) fn load_with(&self, loaded: Arc<Loaded>, run_given: bool) -> Result<(), Invalid> {
        let mut scenarios = self.scenarios.lock();
        let scenario = &loaded.scenario;
        let world = &self.world;
        let at = |(message, line, column)| Invalid { origin: loaded.origin.clone(), line, column, message };
        let whole = |error: ArmError| Invalid::whole(&loaded.origin, &error.message);
        world.check_room().map_err(whole)?;
        let [tenant, subscription, client] =
            [world.tenant, world.subscription, world.client].map(|id| id.to_string());
        let vars = Vars::of(scenario, &tenant, &subscription, &client).map_err(at)?;
        let (rules, checks) =
            (fill(&vars, &scenario.rules).map_err(at)?, fill(&vars, &scenario.verify).map_err(at)?);
        let events = fill(&vars, &scenario.events).map_err(at)?;
        let added = rules.len() + events.len() + checks.len();
        let others = scenarios.iter().filter(|earlier| *earlier.scenario.name != *scenario.name).count();
        self.script.lock().check_room(added + others, Some(scenario.name.value.as_str())).map_err(whole)?;

        let settings = self.settings_with(scenario);
        let mut cx = self.context().map_err(whole)?;
        // What is given was there before the subscription got its restrictions.
        let access = Access { definitions: settings.access.definitions.clone(), ..Access::default() };
        let lenient =
            Settings { access, unregistered: Vec::new(), restricted_sizes: Vec::new(), ..settings.clone() };
        (cx.date, cx.store.settings) = (settings.date, Arc::new(lenient));
        if run_given {
            access::fill_directory(&mut cx.store, &fill(&vars, &scenario.directory).map_err(at)?)
                .map_err(at)?;
        }
        for step in fill(&vars, &scenario.given).map_err(at)?.iter().filter(|_| run_given) {
            let failed = |cause| at((format!("this `given` failed: {cause}"), step.line, step.column));
            given::run(&mut cx, step).map_err(failed)?;
        }
        cx.store.commit().map_err(whole)?;
        world.reconfigure(settings);

        let mut script = self.script.lock();
        script.forget(&scenario.name);
        let armed = |event: super::format::Event| {
            let due = event.at.map(|at| world.now().checked_add(at.0).unwrap_or(jiff::Timestamp::MAX));
            EventState { event, due, seen: 0, outcome: None }
        };
        let rules = parts(&mut script, &loaded, rules, RuleState::from);
        let (events, checks) =
            (parts(&mut script, &loaded, events, armed), parts(&mut script, &loaded, checks, |check| check));
        self.scripted.fetch_or(!rules.is_empty() || !events.is_empty(), Ordering::Release);
        script.rules.extend(rules);
        script.events.extend(events);
        script.checks.extend(checks);
        self.reweigh(&script);
        let replaced = scenarios.extract_if(.., |earlier| *earlier.scenario.name == *scenario.name);
        world.hold(replaced.map(|earlier| weigh(&earlier.scenario)).sum(), weigh(scenario));
        scenarios.push(loaded.clone());
        Ok(())
    }

    /// Takes a scenario off: its rules, events, checks and settings. What its `given` made stays. Says
    /// whether there was such a scenario.
    pub fn unload(&self, name: &str) -> bool {
        let mut scenarios = self.scenarios.lock();
        let Some(at) = scenarios.iter().position(|loaded| *loaded.scenario.name == name) else {
            return false;
        };
        let removed = scenarios.remove(at);
        self.world.hold(weigh(&removed.scenario), 0);

        let mut settings = self.base.clone();
        self.overrides.apply(&mut settings);
        for loaded in scenarios.iter() {
            self.apply(&loaded.scenario, &mut settings);
        }
        self.world.reconfigure(settings);
        let mut script = self.script.lock();
        script.forget(name);
        self.reweigh(&script);
        true
    }

    /// Counts the script and the settings towards the server's memory. Call it with the script locked.
    pub(super) fn reweigh(&self, script: &Script) {
        let settings = self.world.settings();
        // Linked templates are kept as text, and those of the command line once for all worlds.
        let own = settings.links.iter().filter(|(link, _)| !self.base.links.contains_key(*link));
        let links: usize = own.map(|(link, text)| link.len() + text.len()).sum();
        let bytes =
            links + weigh(&(script, &settings.supplied, &settings.restricted_sizes, &settings.unregistered));
        self.world.hold(self.script_bytes.swap(bytes, Ordering::Relaxed), bytes);
    }

    pub(super) fn settings_with(&self, scenario: &Scenario) -> Settings {
        let mut settings = Settings::clone(&self.world.settings());
        self.apply(scenario, &mut settings);
        settings
    }

    fn apply(&self, scenario: &Scenario, settings: &mut Settings) {
        Overrides::of(scenario).apply(settings);
        // Its mistakes were reported when the scenario was read.
        access::apply(scenario, &mut settings.access).ok();
        self.overrides.apply(settings);
        let traits = scenario.subscription.clone().unwrap_or_default();
        if let Some(quotas) = traits.quotas {
            settings.quotas = quotas;
        }
        let extra_versions = traits.extra_versions.into_iter().map(|version| version.value).collect();
        for (list, more) in [
            (&mut settings.restricted_sizes, traits.restricted_sizes),
            (&mut settings.taken_names, traits.taken_names),
            (&mut settings.unregistered, traits.unregistered),
            (&mut settings.extra_versions, extra_versions),
        ] {
            list.retain(|known| !more.contains(known));
            list.extend(more);
        }
        settings.supplied.retain(|known| !scenario.values.contains(known));
        settings.supplied.extend(scenario.values.iter().cloned());
    }
}

fn fill<T: serde::Serialize + serde::de::DeserializeOwned>(
    vars: &Vars,
    items: &[At<T>],
) -> Result<Vec<At<T>>, validate::Mistake> {
    let one = |At { value, line, column }: &At<T>| match vars.fill(value) {
        Ok(value) => Ok(At { value, line: *line, column: *column }),
        Err(message) => Err((message, *line, *column)),
    };
    items.iter().map(one).collect()
}

fn parts<T, U>(
    script: &mut Script,
    loaded: &Loaded,
    items: Vec<At<T>>,
    arm: impl Fn(T) -> U,
) -> Vec<Part<U>> {
    let part = |(index, item): (usize, At<T>)| {
        let place = (item.line > 0).then(|| format!("{}:{}", loaded.origin, item.line));
        script.part(&loaded.scenario.name, index, place, arm(item.value))
    };
    items.into_iter().enumerate().map(part).collect()
}
