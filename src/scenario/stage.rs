//! A world together with the scenarios that play in it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use bytes::Bytes;
use http::{Method, Response};
use jiff::civil::Date;
use parking_lot::Mutex;

use super::call::{Call, operation_of};
use super::faults::{Faults, Surroundings};
use super::format::{At, Happening, Rule, Scenario};
use super::script::{EventState, Part, RuleState, Script};
use super::vars::Vars;
use super::{Invalid, Loaded, events, given, validate};
use crate::arm::{Context, Director, Meddling, Request};
use crate::azure::rules::armlet::BAD_REQUEST;
use crate::azure::{ArmError, ResourceId, Result};
use crate::cloud;
use crate::world::journal::Entry;
use crate::world::{Settings, Timing, World, weigh};

/// Resources that can read stale at one time. Past it, writes are seen at once.
const MAX_STALE: usize = 1000;

/// Settings from the command line. In the default world they win over a scenario's.
#[derive(Clone, Debug, Default)]
pub struct Overrides {
    pub date: Option<Date>,
    pub timing: Option<Timing>,
    pub speed: Option<f64>,
    pub seed: Option<u64>,
    /// Ids of rules to switch off.
    pub allow: Vec<String>,
    /// The text of linked templates and template specs, by URI or id.
    pub links: BTreeMap<String, Arc<str>>,
}

impl Overrides {
    pub fn apply(&self, settings: &mut Settings) {
        settings.date = self.date.unwrap_or(settings.date);
        settings.timing = self.timing.unwrap_or(settings.timing);
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.seed = self.seed.unwrap_or(settings.seed);
        settings.allow.extend(self.allow.iter().cloned());
        settings.links.extend(self.links.clone());
    }

    fn of(scenario: &Scenario) -> Self {
        Self {
            date: scenario.date,
            timing: scenario.timing,
            speed: scenario.speed.as_ref().map(|speed| speed.value),
            seed: scenario.seed,
            allow: scenario.allow.iter().map(|rule| rule.0.id.to_owned()).collect(),
            links: scenario.links.iter().map(|(link, source)| (link.clone(), source.text().into())).collect(),
        }
    }
}

pub struct Stage {
    pub name: String,
    pub world: World,
    /// The settings before any scenario, which a reset goes back to.
    pub(super) base: Settings,
    /// What wins over any scenario.
    pub(super) overrides: Overrides,
    /// In the order of loading. Held for the whole of a load, so that loads take turns.
    pub(super) scenarios: Mutex<Vec<Arc<Loaded>>>,
    pub(super) script: Mutex<Script>,
    /// Whether a rule or an event was ever added, so that requests to a plain world skip the lock.
    pub(super) scripted: AtomicBool,
    /// What the world has been told that the script and the settings weigh.
    script_bytes: AtomicUsize,
    /// By resource id: the reply from before a write, and how many more reads get it.
    stale: Mutex<HashMap<Arc<str>, (Response<Bytes>, u32)>>,
}

impl Stage {
    pub(super) fn new(name: String, world: World, base: Settings, overrides: Overrides) -> Self {
        let (scenarios, script, scripted, script_bytes, stale) = Default::default();
        Self { name, world, base, overrides, scenarios, script, scripted, script_bytes, stale }
    }

    /// The names of the scenarios that are loaded.
    pub fn scenario_names(&self) -> Vec<String> {
        self.scenarios.lock().iter().map(|loaded| loaded.scenario.name.value.clone()).collect()
    }

    /// Applies a scenario's settings, runs its `given` and arms the rest, all or nothing. It takes the
    /// place of an earlier scenario of the same name.
    pub fn load(&self, loaded: Arc<Loaded>) -> Result<(), Invalid> {
        self.load_with(loaded, true)
    }

    pub(super) fn load_with(&self, loaded: Arc<Loaded>, run_given: bool) -> Result<(), Invalid> {
        let mut scenarios = self.scenarios.lock();
        let (scenario, world) = (&loaded.scenario, &self.world);
        let at = |(message, line, column)| Invalid { origin: loaded.origin.clone(), line, column, message };
        let whole = |error: ArmError| Invalid::whole(&loaded.origin, &error.message);
        world.check_room().map_err(whole)?;
        let [tenant, subscription, client] =
            [world.tenant, world.subscription, world.client].map(|id| id.to_string());
        let vars = Vars::of(scenario, &tenant, &subscription, &client).map_err(at)?;
        let (rules, checks) =
            (fill(&vars, &scenario.rules).map_err(at)?, fill(&vars, &scenario.verify).map_err(at)?);
        let events = fill(&vars, &scenario.events).map_err(at)?;
        self.script
            .lock()
            .check_room(rules.len() + events.len() + checks.len() + scenarios.len())
            .map_err(whole)?;

        let settings = self.settings_with(scenario);
        let mut cx = self.context().map_err(whole)?;
        // What is given was there before the subscription got its restrictions.
        let lenient = Settings { unregistered: Vec::new(), restricted_sizes: Vec::new(), ..settings.clone() };
        (cx.date, cx.store.settings) = (settings.date, Arc::new(lenient));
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

    fn settings_with(&self, scenario: &Scenario) -> Settings {
        let mut settings = Settings::clone(&self.world.settings());
        Overrides::of(scenario).apply(&mut settings);
        self.overrides.apply(&mut settings);
        let traits = scenario.subscription.clone().unwrap_or_default();
        settings.quotas = traits.quotas.unwrap_or(settings.quotas);
        let extra_versions = traits.extra_versions.into_iter().map(|version| version.value).collect();
        for (list, more) in [
            (&mut settings.restricted_sizes, traits.restricted_sizes),
            (&mut settings.unregistered, traits.unregistered),
            (&mut settings.extra_versions, extra_versions),
        ] {
            list.retain(|known| !more.contains(known));
            list.extend(more);
        }
        settings.supplied.retain(|known| !scenario.values.contains(known));
        settings.supplied.extend(scenario.values.iter().cloned());
        settings
    }

    fn context(&self) -> Result<Context<'_>> {
        let home = ResourceId::of_subscription(&self.world.subscription.to_string());
        Ok(Context::new(self.world.transaction(&home)?, cloud::registry()))
    }

    /// Adds a rule ahead of the scenarios' rules, and returns it with its id.
    pub fn add_rule(&self, rule: Rule) -> Result<Part<RuleState>> {
        validate::rule(&rule).map_err(|cause| BAD_REQUEST.error(&[("cause", &cause)]))?;
        let mut script = self.script.lock();
        script.check_room(1).and_then(|()| self.world.check_room())?;
        let at = script.rules.iter().take_while(|part| part.scenario.is_empty()).count();
        let part = script.part("", at, None, RuleState::from(rule));
        script.rules.insert(at, part.clone());
        self.reweigh(&script);
        self.scripted.store(true, Ordering::Release);
        Ok(part)
    }

    /// Whether there was such a rule.
    pub fn remove_rule(&self, id: u64) -> bool {
        let mut script = self.script.lock();
        let removed = script.rules.extract_if(.., |part| part.id == id).count() > 0;
        self.reweigh(&script);
        removed
    }

    pub fn rules(&self) -> Vec<Part<RuleState>> {
        self.script.lock().rules.clone()
    }

    pub fn is_scripted(&self) -> bool {
        self.scripted.load(Ordering::Acquire)
    }

    /// What the rules do to a request on the wire.
    pub fn decide(&self, entry: &Entry, date: Date, client: &str) -> Faults {
        if !self.is_scripted() {
            return Faults::default();
        }
        let foresee = || {
            let request = Request::parse(
                entry.method.clone(),
                &entry.target,
                Default::default(),
                entry.request.body.clone(),
            )
            .ok()?;
            let mut cx = Context::new(self.world.sketch(&request.id), cloud::registry());
            cx.date = date;
            cx.catch_up().ok()?;
            foresee(&mut cx, request)
        };
        let document = |id: &ResourceId| self.world.sketch(id).load(id).ok().flatten();
        let around = Surroundings { world: &self.world, date, client, document: &document };
        self.script.lock().decide(&self.world, &Call::pending(entry, &foresee), &around)
    }

    /// Makes the next `reads` reads of a resource get `before`.
    pub fn go_stale(&self, id: &ResourceId, before: Response<Bytes>, reads: u32) {
        let mut stale = self.stale.lock();
        if reads > 0 && stale.len() < MAX_STALE {
            let bytes = before.body().len();
            let replaced = stale.insert(id.key().clone(), (before, reads));
            self.world.hold(replaced.map_or(0, |(reply, _)| reply.body().len()), bytes);
        }
    }

    /// The old reply that this read is to get, if any.
    pub fn stale_reply(&self, request: &Request) -> Option<Response<Bytes>> {
        if !self.is_scripted() || request.method != Method::GET || request.target.tail.is_some() {
            return None;
        }
        let mut stale = self.stale.lock();
        let (key, (reply, left)) = stale.remove_entry(request.id.key())?;
        if left > 1 {
            stale.insert(key, (reply.clone(), left - 1));
        } else {
            self.world.hold(reply.body().len(), 0);
        }
        Some(reply)
    }

    /// Makes a change now, and says what it did.
    pub fn perform(&self, happening: &Happening) -> Result<String, String> {
        validate::happening(happening)?;
        let mut cx = self.context().map_err(|error| error.message.clone())?.directed_by(self);
        cx.catch_up().map_err(|error| error.message.clone())?;
        let done = events::perform(&mut cx, happening)?;
        cx.commit().map(|_| done).map_err(|error| error.message.clone())
    }

    /// Moves the clock forward, and lets all that was due by then happen in its order. Returns what the
    /// events did.
    pub fn advance(&self, by: jiff::SignedDuration) -> Result<Vec<String>, String> {
        self.world.clock.advance(by)?;
        let outcomes = self.run_events(None);
        for subscription in self.world.subscriptions() {
            let catch_up = |store| {
                let mut cx = Context::new(store, cloud::registry()).directed_by(self);
                cx.catch_up().and_then(|()| cx.commit())
            };
            self.world
                .transaction(&subscription)
                .and_then(catch_up)
                .map_err(|error| error.message.clone())?;
        }
        Ok(outcomes)
    }

    /// Sets off the events whose time has come, and those that waited for `answered`. Returns what they did.
    pub fn run_events(&self, answered: Option<&Entry>) -> Vec<String> {
        if !self.is_scripted() {
            return Vec::new();
        }
        let (now, call) = (self.world.now(), answered.map(Call::new));
        let mut ripe = Vec::new();
        for part in self.script.lock().events.iter_mut().filter(|part| part.item.outcome.is_none()) {
            let state = &mut part.item;
            let fits =
                state.event.after.as_ref().zip(call.as_ref()).is_some_and(|(after, call)| call.fits(after));
            state.seen += u64::from(fits);
            if state.due.is_some_and(|due| due <= now) || state.seen >= state.event.nth.unwrap_or(1) {
                state.outcome = Some(String::new());
                ripe.push((state.due, part.id, state.event.then.clone(), part.label("event", None)));
            }
        }
        ripe.sort_by_key(|(due, id, ..)| (*due, *id));
        let run = |(_, id, happening, label): (_, u64, Happening, String)| {
            let outcome = self
                .perform(&happening)
                .unwrap_or_else(|cause| format!("{}{cause}", super::verify::EVENT_FAILED));
            let mut script = self.script.lock();
            script
                .events
                .iter_mut()
                .filter(|part| part.id == id)
                .for_each(|part| part.item.outcome = Some(outcome.clone()));
            format!("{label}: {outcome}")
        };
        ripe.into_iter().map(run).collect()
    }
}

/// What a request would set off.
fn foresee(cx: &mut Context<'_>, request: Request) -> Option<String> {
    let method = request.method.clone();
    let reply = (!request.is_read()).then(|| cx.rehearse(|cx| cx.send(request)).ok()).flatten()?;
    operation_of(&method, reply.status, reply.operation.as_ref().map(|operation| operation.kind.as_str()))
}

impl Director for Stage {
    fn meddle(&self, cx: &mut Context<'_>, request: &Request, entry: &Entry) -> Option<Meddling> {
        if !self.is_scripted() {
            return None;
        }
        let (date, client, cx) = (cx.date, cx.caller.client_id.clone(), std::cell::RefCell::new(cx));
        let foresee = || foresee(&mut cx.borrow_mut(), request.clone());
        let document = |id: &ResourceId| cx.borrow().store.load(id).ok().flatten();
        let around = Surroundings { world: &self.world, date, client: &client, document: &document };
        let faults = self.script.lock().decide(&self.world, &Call::pending(entry, &foresee), &around);
        let refusal = faults.reply.and_then(|mut reply| reply.extensions_mut().remove());
        Some(Meddling { rule: faults.fired?, refusal, course: faults.course })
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
