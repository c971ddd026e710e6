//! What a provider works with: the store, the date, the caller, and the one write path.

use std::any::Any;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use jiff::civil::Date;
use serde_json::Value;

use super::{Provider, Registry, Reply, Request, front_door};
use crate::azure::rules::armlet::{LIMIT, defect};
use crate::azure::rules::{Args, Rule, former_id};
use crate::azure::{ApiVersion, ArmError, ResourceId, Result, namespaces};
use crate::service::{Director, InnerRequest, Intervention, OperationKind, Principal, operation_of};
use crate::world::journal::{Entry, Message, Trace, WARNING};
use crate::world::{Operation, Transaction};

/// How deep requests and operations may nest. Azure's own templates stay under ten levels.
const MAX_DEPTH: usize = 48;

pub struct Context<'a> {
    pub store: Transaction<'a>,
    pub registry: &'a Registry,
    /// The day of Azure's history that this request is served on.
    pub date: Date,
    /// The scheme and host that the client used, for links.
    pub origin: &'a str,
    pub caller: Arc<Principal>,
    pub(super) director: Option<&'a dyn Director>,
    /// Operations end as soon as they are looked at, whatever the timing.
    pub(super) hurried: bool,
    pub(super) notes: RefCell<Vec<String>>,
    /// The requests that deployments sent.
    pub(super) sent: Vec<Entry>,
    rehearsing: bool,
    depth: usize,
}

impl<'a> Context<'a> {
    /// A context with the world's own date and client, which no scenario directs.
    pub fn new(store: Transaction<'a>, registry: &'a Registry) -> Self {
        Self {
            date: store.settings.date,
            caller: store.world.own_principal(),
            store,
            registry,
            origin: "https://management.azure.com",
            director: None,
            hurried: false,
            notes: RefCell::default(),
            sent: Vec::new(),
            rehearsing: false,
            depth: 0,
        }
    }

    /// The same context, with a scenario whose rules meet its deployments' requests.
    pub fn directed_by(self, director: &'a dyn Director) -> Self {
        Self { director: Some(director), ..self }
    }

    /// Refuses under `rule`, in the wording of the date, unless the user has switched the rule off.
    pub fn refuse(&self, rule: &Rule, args: Args<'_>) -> Result<()> {
        self.reject(rule.error_on(self.date, args))
    }

    /// Like [`refuse`](Self::refuse), for an error that has been given a target, details or a hint.
    pub fn reject(&self, error: ArmError) -> Result<()> {
        let allowed = &self.store.settings.allow;
        let own = error.rule.as_deref();
        let is_allowed = |id: &&str| allowed.contains(*id);
        match own.filter(is_allowed).or(own.and_then(former_id).filter(is_allowed)) {
            Some(rule) => {
                self.note(format!(
                    "Azure would refuse this, but `{rule}` is switched off: {}",
                    error.message
                ));
                Ok(())
            }
            None => Err(error),
        }
    }

    /// Tells armlet's user something, through the log and the journal.
    pub fn note(&self, note: impl Into<String>) {
        let note = note.into();
        let mut notes = self.notes.borrow_mut();
        if notes.len() < 32 && !notes.contains(&note) {
            notes.push(note);
        }
    }

    /// The notes, where nothing is committed.
    pub fn into_notes(self) -> Vec<String> {
        self.notes.into_inner()
    }

    /// Notes something that works here, and may well fail on Azure.
    pub fn warn(&self, warning: impl std::fmt::Display) {
        self.note(format!("{WARNING}{warning}"));
    }

    /// What [`warn`](Self::warn) has noted so far.
    pub fn warnings(&self) -> Vec<String> {
        self.notes.borrow().iter().filter_map(|note| note.strip_prefix(WARNING)).map(str::to_owned).collect()
    }

    /// The provider of `id`'s type.
    pub fn provider(&self, id: &ResourceId) -> &'static dyn Provider {
        self.registry.provider(&id.resource_type())
    }

    pub fn exists(&self, id: &ResourceId) -> bool {
        self.provider(id).exists(self, id)
    }

    /// An api-version in which to read or delete a resource when no client has named one.
    pub fn current_version(&self, id: &ResourceId) -> ApiVersion {
        let version = namespaces::version_on(&id.resource_type(), self.date);
        let taken = self.provider(id).refuses_api_version(version, self.date);
        taken.and_then(|taken| taken.last().copied()).unwrap_or(version)
    }

    /// The body of any resource, if it exists. Unlike a GET, this ends no operation.
    pub fn render(&self, id: &ResourceId, version: ApiVersion) -> Result<Option<Value>> {
        let provider = self.provider(id);
        provider.exists(self, id).then(|| provider.render(self, id, version)).transpose()
    }

    /// The one write path: takes a request through the front door to its provider. A refusal changes
    /// nothing. An operation that it begins is left running; see [`drive`](Self::drive).
    pub fn send(&mut self, mut request: Request) -> Result<Reply> {
        if request.deployment.is_none() || self.rehearsing {
            return self.attempt(|cx| front_door::route(cx, request));
        }
        let mut entry = self.entry(&request);
        let mut refusal = None;
        if let Some(intervention) = self.intervention(&request, &entry) {
            entry.trace.fired = Some(intervention.rule);
            refusal = intervention.refusal;
            request.overrides = intervention.overrides;
        }
        let result = match refusal {
            Some(error) => Err(error),
            None => self.authorize(&request).and_then(|()| self.attempt(|cx| front_door::route(cx, request))),
        };
        match &result {
            Ok(reply) => (entry.status, entry.trace.operation) = (reply.status, reply.operation.clone()),
            Err(error) => (entry.status, entry.error) = (error.status, Some(error.clone())),
        }
        self.sent.push(entry);
        result
    }

    /// What a scenario does to a request that a deployment is about to send.
    fn intervention(&mut self, request: &Request, entry: &Entry) -> Option<Intervention> {
        let director = self.director?;
        let date = self.date;
        let principal = self.caller.clone();
        let cx = RefCell::new(self);
        director.intervene(&InnerRequest {
            entry,
            date,
            principal: &principal,
            foresee: &|| cx.borrow_mut().foresee(request.clone()),
            document: &|id| cx.borrow().store.load(id).ok().flatten(),
        })
    }

    /// What a request would set off: the kind of its operation, or the plain word for a write without one.
    pub fn foresee(&mut self, request: Request) -> Option<OperationKind> {
        if request.is_read() {
            return None;
        }
        let method = request.method.clone();
        let reply = self.rehearse(|cx| cx.send(request)).ok()?;
        operation_of(&method, reply.status, reply.operation.as_ref().map(|operation| operation.kind.as_str()))
    }

    fn entry(&self, request: &Request) -> Entry {
        Entry {
            time: self.store.now,
            service: super::NAME,
            method: request.method.clone(),
            origin: self.origin.to_owned(),
            target: format!("{}?api-version={}", request.path(), request.api_version),
            request: Message::new(
                &request.headers,
                request.masked_body.clone().unwrap_or_else(|| request.body.bytes()),
            ),
            deployment: request.deployment.clone(),
            trace: Trace::default(),
            ..Entry::default()
        }
    }

    /// Runs `work`, and undoes what it stored if it fails.
    ///
    /// A panic is such a failure. Otherwise an operation that panics would stay due, and fail every later
    /// request to its subscription.
    pub fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_DEPTH {
            return Err(LIMIT.error(&[("limit", &MAX_DEPTH), ("what", &"levels of nested requests")]));
        }
        let savepoint = self.store.savepoint();
        let before = (self.depth, self.rehearsing, self.hurried);
        self.depth += 1;
        let result =
            catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or_else(|panic| Err(panicked(&*panic)));
        (self.depth, self.rehearsing, self.hurried) = before;
        if result.is_err() {
            self.store.roll_back(savepoint);
        }
        result
    }

    /// Runs `work` and leaves no trace of it, for preflight and what-if. Within it, rules and the
    /// journal see nothing, and operations end as soon as they are driven.
    pub fn rehearse<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let savepoint = self.store.savepoint();
        let before = (self.rehearsing, self.hurried);
        (self.rehearsing, self.hurried) = (true, true);
        let result = work(self);
        (self.rehearsing, self.hurried) = before;
        self.store.roll_back(savepoint);
        result
    }

    pub fn is_rehearsing(&self) -> bool {
        self.rehearsing
    }

    /// Sends a request and runs its operation to the end at once, whatever the timing. A failed
    /// operation is the error, and what it left stays.
    pub fn send_and_wait(&mut self, request: Request) -> Result<Reply> {
        let mut reply = self.send(request)?;
        reply.operation = reply.operation.map(|operation| self.finish(&operation)).transpose()?;
        reply.operation.as_ref().and_then(|operation| operation.error.clone()).map_or(Ok(reply), Err)
    }

    /// Runs an operation to its end at once, whatever the timing, unless a scenario holds it up.
    pub fn finish(&mut self, operation: &Arc<Operation>) -> Result<Arc<Operation>> {
        let before = std::mem::replace(&mut self.hurried, true);
        let driven = self.drive(operation);
        self.hurried = before;
        driven
    }

    /// Publishes the changes, and journals the requests that deployments sent.
    pub fn commit(self) -> Result<(Trace, Vec<Arc<Entry>>)> {
        let world = self.store.world;
        let (changes, ended) = self.store.commit()?;
        let sent = self.sent.into_iter().map(|entry| world.journal.record(entry)).collect();
        Ok((Trace { changes, ended, notes: self.notes.into_inner(), ..Trace::default() }, sent))
    }
}

/// The error that a client gets for a panic.
pub fn panicked(panic: &(dyn Any + Send)) -> ArmError {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref().copied());
    defect(cause.unwrap_or("a panic"))
}
