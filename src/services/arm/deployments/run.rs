//! Runs a deployment: sends each resource when its turn comes, then evaluates the outputs.

use std::sync::Arc;

use http::Method;
use jiff::Timestamp;
use serde_json::Value;

use super::history::{DEPLOY, active};
use super::host::{self, Host};
use super::lineage::{Lineage, RunMode};
use super::record::{Deployment, Mode, State, Step};
use super::submission::Planned;
use super::{complete, conclusion, memo, races};
use crate::azure::federated_credential::CREDENTIAL_TYPE;
use crate::azure::rules::applications::MODELS_CONCURRENT;
use crate::azure::rules::armlet::LIMIT;
use crate::azure::rules::deployments::{RESOURCE_FAILED, REWORDED, TEMPLATE_BOUND};
use crate::azure::rules::identities::CREDENTIAL_CONCURRENT;
use crate::azure::{ApiVersion, ArmError, ResourceId, Result};
use crate::services::arm::{Body, Context, Links, Progress, Reply, Request, Work};
use crate::template::ErrorKind;
use crate::world::{Operation, Status};

/// How long Azure takes before it sends the first resources.
const START_SECONDS: u32 = 2;

/// How many resources in a row may each be sent ahead of one that names it and does not wait for it.
const MOST_SENT_AHEAD: usize = 4;

/// Stores an accepted deployment and begins its operation.
pub fn start(
    cx: &mut Context<'_>,
    request: &Request,
    deployment: &Deployment,
    planned: Planned,
) -> Result<Arc<Operation>> {
    deployment.save(cx, &request.id)?;
    let links = Links {
        status: Some(format!("{}/operationStatuses", request.id.with_lower_group_word())),
        ..Links::default()
    };
    let id = format!("0858{:016}", cx.store.random() % 10_u64.pow(16));
    cx.begin(request, Work::new(DEPLOY, START_SECONDS, links).named(id).memo(memo::keep(planned, None)))
}

struct Run<'c, 'w> {
    cx: &'c mut Context<'w>,
    id: &'c ResourceId,
    deployment: Deployment,
    planned: Planned,
    /// The steps that have changed in this pass.
    changed: Vec<usize>,
    /// When the first of the running steps may end.
    due: Option<Timestamp>,
    /// A step has met one of armlet's bounds. Its siblings would each take as long to meet it too.
    exhausted: bool,
}

pub fn advance(cx: &mut Context<'_>, operation: &Operation) -> Result<Progress> {
    let id = &operation.resource;
    let remembered = cx.store.get(id).and_then(|record| memo::take_deployment(operation, &record));
    let deployment = remembered.map_or_else(|| Deployment::load(cx, id), Ok)?;
    let planned = memo::planned(operation).map_or_else(|| Planned::restore(cx, id, &deployment), Ok)?;
    let before = (deployment.state, deployment.steps.len());
    let mut run = Run { cx, id, deployment, planned, changed: Vec::new(), due: None, exhausted: false };
    run.proceed()?;
    let Run { mut deployment, planned, changed, due, .. } = run;
    deployment.changed = cx.store.now;
    let outcome = if due.is_none() { conclude(cx, id, &mut deployment, &planned) } else { Ok(()) };
    // A step may have deleted the scope, and the deployment with it.
    if cx.store.get(id).is_some() {
        if before == (deployment.state, deployment.steps.len()) {
            changed.into_iter().try_for_each(|at| deployment.save_step(cx, id, at))?;
        } else {
            deployment.save(cx, id)?;
        }
    }
    Ok(match (due, outcome) {
        (Some(due), _) => {
            let current = cx.store.get(id).map(|record| (record, deployment));
            Progress::Waiting { due, data: Value::Null, memo: Some(memo::keep(planned, current)) }
        }
        (None, Ok(())) => Progress::done(200),
        (None, Err(error)) => Progress::Failed(error),
    })
}

/// Gives a deployment in which nothing runs any more its last state. The error is its failure.
fn conclude(
    cx: &mut Context<'_>,
    id: &ResourceId,
    deployment: &mut Deployment,
    planned: &Planned,
) -> Result<()> {
    match conclusion::outputs(cx, id, deployment, planned) {
        Ok(outputs) => {
            deployment.state = State::Succeeded;
            deployment.outputs = outputs;
            Ok(())
        }
        Err(error) => {
            let error = if cx.date < REWORDED { error } else { error.target(id) };
            error.any_hint().into_iter().for_each(|hint| cx.note(hint));
            deployment.state = State::Failed;
            deployment.error = Some(error.clone());
            Err(error)
        }
    }
}

/// Ends a deployment that was cancelled, or that a scenario fails. Resources that have been sent go on,
/// as on Azure, but nested deployments stop too.
pub fn abandon(cx: &mut Context<'_>, operation: &Operation) -> Result<()> {
    let mut deployment = Deployment::load(cx, &operation.resource)?;
    for step in deployment.steps.iter_mut().filter(|step| step.state == State::Running) {
        if let Some(nested) =
            active(cx, &step.id).filter(|nested| Some(&nested.id) == step.operation.as_ref())
        {
            cx.interrupt(&nested, Status::Canceled, None)?;
        }
        step.state = State::Canceled;
        step.ended = Some(cx.store.now);
        step.operation = None;
    }
    deployment.state = if operation.status == Status::Canceled { State::Canceled } else { State::Failed };
    deployment.error = operation.error.clone();
    deployment.changed = cx.store.now;
    deployment.save(cx, &operation.resource)
}

impl Run<'_, '_> {
    fn proceed(&mut self) -> Result<()> {
        self.deployment.state = State::Running;
        // Each step comes after those that it needs, so one pass goes as far as anything can.
        for at in 0..self.deployment.steps.len() {
            match self.deployment.steps[at].state {
                State::Accepted => self.start_step(at, 0)?,
                State::Running => self.poll(at)?,
                _ => {}
            }
        }
        let mut written = self.deployment.steps.iter().filter(|step| step.resource.is_some());
        if self.deployment.properties.mode == Mode::Complete
            && written.all(|step| step.state == State::Succeeded)
        {
            self.delete_the_rest()?;
        }
        Ok(())
    }

    /// Sends a step that has not been sent, if its turn has come. `ahead` counts the steps that wait for that.
    fn start_step(&mut self, at: usize, ahead: usize) -> Result<()> {
        let step = &self.deployment.steps[at];
        let Some(resource) = step.resource.filter(|_| step.state == State::Accepted) else { return Ok(()) };
        let Some(mode) = self.turn_of(step) else { return Ok(()) };
        self.deployment.steps[at].state = State::Running;
        let sent = match self.prepare(at, resource, mode) {
            Ok(Some(request)) => self.settle_races(at, &request, ahead).and_then(|()| self.cx.send(request)),
            Ok(None) => Ok(Reply::empty(200)),
            Err(error) => Err(error),
        };
        self.follow_reply(at, sent)
    }

    /// Azure starts all that is ready together. So what the step names, and does not wait for, gets to go first, as it
    /// mostly does there; and the user is told that this is luck.
    fn settle_races(&mut self, at: usize, request: &Request, ahead: usize) -> Result<()> {
        let Body::Json(body) = &request.body else { return Ok(()) };
        let steps = &self.deployment.steps;
        let own = request.id.relative();
        let unawaited = races::unawaited(steps, at, body);
        let mut warnings = Vec::new();
        for other in &unawaited {
            let other = steps[*other].id.relative();
            warnings.push(format!("{own} names {other} and does not wait for it, so on Azure it may come too early: is a `dependsOn` missing?"));
        }
        if let Some(rival) = races::rival(steps, at) {
            if request.id.is(CREDENTIAL_TYPE) {
                self.cx.refuse(&CREDENTIAL_CONCURRENT, &[])?;
            } else if request.id.is(races::MODEL_TYPE) {
                self.cx.refuse(&MODELS_CONCURRENT, &[("parent", &request.id.root())])?;
            }
            let rival = rival.id.relative();
            warnings.push(format!("{own} starts together with {rival}, and Azure may refuse the second: order them with `dependsOn` or a serial loop."));
        }
        warnings.iter().for_each(|warning| self.cx.warn(warning));
        self.deployment.steps[at].warning = warnings.into_iter().next();
        let mut sent_ahead = unawaited.into_iter().filter(|_| ahead < MOST_SENT_AHEAD);
        sent_ahead.try_for_each(|other| self.start_step(other, ahead + 1))
    }

    /// The mode in which to send the step, if its turn has come.
    fn turn_of(&self, step: &Step) -> Option<RunMode> {
        let mut mode = self.planned.mode;
        for need in &step.needs {
            match self.deployment.steps[*need].state {
                State::Succeeded => {}
                State::Failed if mode != RunMode::Deployment => mode = RunMode::PreflightAfterFailure,
                _ => return None,
            }
        }
        // AKS's checks read the resources that a cluster names, and would only trip over the failure.
        let would_trip = mode == RunMode::PreflightAfterFailure
            && step.id.namespace().eq_ignore_ascii_case("Microsoft.ContainerService");
        (!self.exhausted && !would_trip).then_some(mode)
    }

    /// A request that the scenario's rules and the journal know to be this deployment's.
    fn request(&self, method: Method, id: &ResourceId, version: ApiVersion) -> Request {
        Request { deployment: Some(self.id.clone()), ..Request::new(method, id, version) }
    }

    /// The step's PUT. `None` if the template wants a resource that exists left alone.
    fn prepare(&mut self, at: usize, resource: usize, mode: RunMode) -> Result<Option<Request>> {
        let Planned { plan, origin, secrets, .. } = &self.planned;
        let id = &self.deployment.steps[at].id;
        let declared = &plan.resources()[resource];
        if declared.only_if_not_exists && self.cx.exists(id) {
            return Ok(None);
        }
        let date = self.cx.date;
        let mut host = Host::running(self.cx, self.id);
        let body = plan.body(resource, &mut host).map_err(|error| match host.failure.take() {
            Some(failure) if error.kind == ErrorKind::Unreadable => {
                origin.blame(failure, error.culprit.as_ref().unwrap_or(plan.path(resource)))
            }
            _ => origin.expression_failure(date, id, plan.position(resource), &error),
        })?;
        let mut request = self.request(Method::PUT, id, host::api_version(&declared.api_version)?);
        if !secrets.is_empty() && !self.cx.is_rehearsing() {
            let mut masked = body.to_json();
            secrets.mask(&mut masked);
            request.masked_body = Some(masked.to_string().into());
        }
        if declared.is_deployment() {
            request.body = Body::Raw(body.to_json_text().into());
            let lineage = self.planned.lineage(&self.deployment, resource, body);
            request.lineage = Some(Arc::new(Lineage { mode, ..lineage }));
        } else {
            request.body = Body::Json(body.to_json());
        }
        Ok(Some(request))
    }

    /// Takes note of what came of a step's request.
    fn follow_reply(&mut self, at: usize, sent: Result<Reply>) -> Result<()> {
        self.deployment.steps[at].started = Some(self.cx.store.now);
        self.changed.push(at);
        match sent {
            Ok(Reply { operation: Some(operation), .. }) => return self.follow(at, &operation),
            Ok(reply) => self.end(at, Ok(reply.status)),
            Err(error) => self.end(at, Err(error)),
        }
        Ok(())
    }

    fn poll(&mut self, at: usize) -> Result<()> {
        let step = &self.deployment.steps[at];
        match step.operation.as_ref().and_then(|id| self.cx.store.operation(&step.id, id)) {
            Some(operation) => return self.follow(at, &operation),
            // The world forgets an operation only long after it has ended.
            None => self.end(at, Ok(200)),
        }
        Ok(())
    }

    fn follow(&mut self, at: usize, operation: &Arc<Operation>) -> Result<()> {
        let operation = self.cx.drive(operation)?;
        let step = &mut self.deployment.steps[at];
        match operation.status {
            Status::InProgress => {
                step.state = State::Running;
                step.operation = Some(operation.id.clone());
                self.due = Some(self.due.map_or(operation.due, |due| due.min(operation.due)));
            }
            Status::Succeeded => {
                if step.is_deployment() {
                    let nested = self.cx.store.load::<Deployment>(&step.id)?;
                    step.made = nested.map(|nested| nested.output_resources()).unwrap_or_default();
                }
                self.end(at, Ok(200));
            }
            status => {
                let mut error = RESOURCE_FAILED.error_on(self.cx.date, &[("state", &status.as_str())]);
                if let Some(cause) = &operation.error {
                    error = error.details([cause.clone()]);
                }
                let error = error.target(&step.id);
                self.end(at, Err(error));
            }
        }
        Ok(())
    }

    fn end(&mut self, at: usize, outcome: Result<u16>) {
        let cause = outcome.as_ref().err().and_then(ArmError::cause_rule);
        self.exhausted |= cause.is_some_and(|rule| rule == TEMPLATE_BOUND.id || rule == LIMIT.id);
        self.changed.push(at);
        let Planned { plan, origin, secrets, .. } = &self.planned;
        let step = &mut self.deployment.steps[at];
        step.ended = Some(self.cx.store.now);
        step.operation = None;
        step.state = if outcome.is_ok() { State::Succeeded } else { State::Failed };
        step.status = Some(outcome.as_ref().map_or_else(|error| error.status, |status| *status));
        step.error = outcome.err().map(|error| match step.resource {
            Some(resource) => secrets.mask_error(origin.blame(error, plan.path(resource))),
            None => error,
        });
    }

    /// Sends the deletions of Complete mode that are left. One that is refused, because another resource
    /// still uses it or a lock holds it, is tried again for as long as others succeed.
    fn delete_the_rest(&mut self) -> Result<()> {
        if self.deployment.steps.iter().all(|step| step.resource.is_some()) {
            let surplus = complete::surplus(self.cx, &self.id.scope(), &self.deployment.output_resources())?;
            self.deployment.steps.extend(surplus.into_iter().map(Step::new));
        }
        let succeeded = |steps: &[Step]| steps.iter().filter(|step| step.state == State::Succeeded).count();
        while self.due.is_none() {
            let before = succeeded(&self.deployment.steps);
            for at in 0..self.deployment.steps.len() {
                let step = &self.deployment.steps[at];
                let refused = step.error.as_ref().is_some_and(|error| error.code != RESOURCE_FAILED.code);
                if step.resource.is_none() && (step.state == State::Accepted || refused) {
                    let request = self.request(Method::DELETE, &step.id, self.cx.current_version(&step.id));
                    self.deployment.steps[at].error = None;
                    let sent = self.cx.send(request);
                    self.follow_reply(at, sent)?;
                }
            }
            if succeeded(&self.deployment.steps) == before {
                break;
            }
        }
        Ok(())
    }
}
