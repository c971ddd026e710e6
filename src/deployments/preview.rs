//! Expands a deployment and those nested in it without deploying anything, for validate and what-if.

use std::sync::Arc;

use http::Method;
use serde_json::json;

use super::check::make_scope;
use super::host::{self, Host};
use super::secrets::Secrets;
use super::submission::{Submission, Unplanned};
use crate::arm::{Context, Request};
use crate::azure::id::GROUP_TYPE;
use crate::azure::{ResourceId, Result};
use crate::template::{ErrorKind, Position, Value};

/// A resource that the deployment would write.
pub struct Previewed {
    pub id: ResourceId,
    pub api_version: String,
    /// With the text of each expression that reads a deployed resource.
    pub body: Value,
    pub secrets: Arc<Secrets>,
}

#[derive(Default)]
pub struct Preview {
    /// Each template's own resources, before those of the deployments nested in it.
    pub resources: Vec<Previewed>,
    /// A warning for each nested deployment that could not be expanded.
    pub diagnostics: Vec<serde_json::Value>,
    /// The groups that were taken to be there.
    pub made_groups: Vec<ResourceId>,
}

/// What to do about a nested deployment to a group that does not exist.
#[derive(Clone, Copy)]
pub enum Missing<'a> {
    Refuse,
    /// Takes the group to be there, in this location.
    MakeIn(&'a str),
}

impl Preview {
    /// Fails on any mistake that the deployment would be sure to meet.
    pub fn of(cx: &mut Context<'_>, submission: &Submission, missing: Missing) -> Result<Self> {
        let mut preview = Self::default();
        submission
            .planned
            .plan
            .budget()
            .on_loan(|| cx.rehearse(|cx| preview.add(cx, submission, missing)))?;
        Ok(preview)
    }

    fn add(&mut self, cx: &mut Context<'_>, submission: &Submission, missing: Missing) -> Result<()> {
        let (planned, plan) = (&submission.planned, &submission.planned.plan);
        let mut steps: Vec<_> =
            submission.deployment.steps.iter().filter_map(|step| Some((step.resource?, &step.id))).collect();
        let mut bodies = vec![Value::Null; plan.resources().len()];
        let mut written = steps.clone();
        written.sort();
        for (resource, id) in written {
            let body = plan.body(resource, &mut Host::preview(cx)).or_else(|error| match error.kind {
                ErrorKind::Unknown => Ok(Value::object::<&str>([])),
                _ => Err(planned
                    .secrets
                    .mask_error(planned.origin.refusal(cx.date, plan.refusal(resource, error)))),
            })?;
            let api_version = plan.resources()[resource].api_version.clone();
            // Nested templates ask about their group and read secrets from vaults, so these have to be there.
            if id.is(GROUP_TYPE)
                || id.is("Microsoft.Management/managementGroups")
                || id.is("Microsoft.KeyVault/vaults")
            {
                drop(cx.send_and_wait(
                    Request::new(Method::PUT, id, host::api_version(&api_version)?).with_body(&body),
                ));
            }
            self.resources.push(Previewed {
                id: id.clone(),
                api_version,
                body: body.clone(),
                secrets: planned.secrets.clone(),
            });
            bodies[resource] = body;
        }
        steps.retain(|(resource, _)| plan.resources()[*resource].is_deployment());
        for (resource, id) in steps {
            let scope = id.scope();
            if let Missing::MakeIn(location) = missing
                && !cx.exists(&scope)
            {
                make_scope(cx, &scope, location)?;
                self.made_groups.push(scope.clone());
            }
            let lineage =
                planned.lineage(&submission.deployment, resource, std::mem::take(&mut bodies[resource]));
            let nested = match scope.group().is_some() && !cx.exists(&scope) {
                // A deployment that could not be expanded may be the one that makes the group.
                true if !self.diagnostics.is_empty() => Err(Unplanned::Unknown),
                true => Err(cx.provider(&scope).missing(cx, &scope).into()),
                false => Submission::nested(cx, id, &lineage),
            };
            match nested {
                Ok(nested) => self.add(cx, &nested, missing)?,
                Err(Unplanned::Unknown) => {
                    self.diagnostics.push(short_circuited(id, plan.position(resource)))
                }
                Err(Unplanned::Refused(error)) => {
                    return Err(planned.origin.blame(error, plan.path(resource)));
                }
            }
        }
        Ok(())
    }
}

fn short_circuited(id: &ResourceId, at: Position) -> serde_json::Value {
    let message = format!(
        "The nested deployment '{id}' {at} could not be expanded because its template or parameters contain \
         expressions that could not be evaluated. Please see https://aka.ms/WhatIfEvalStopped for more \
         guidance."
    );
    json!({ "level": "Warning", "code": "NestedDeploymentShortCircuited", "target": id, "message": message })
}
