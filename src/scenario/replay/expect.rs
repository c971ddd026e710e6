//! Holds what a step saw against what it expected.

use std::fmt;

use serde_json::Value;

use super::client::{Reply, local};
use crate::azure::{ArmError, json};
use crate::scenario::format::Expect;
use crate::scenario::pattern::{compare, like};
use crate::world::Status;

pub struct Seen {
    /// `None` if the connection dropped.
    pub reply: Option<Reply>,
    /// How the operation ended, if there was one and the step waited for it.
    pub operation: Option<(Status, Option<ArmError>)>,
}

impl Seen {
    /// The refusal, or the operation's failure.
    fn error(&self) -> Option<ArmError> {
        let refusal = self.reply.as_ref().filter(|reply| reply.status >= 400).map(Reply::error);
        refusal.or_else(|| self.operation.as_ref()?.1.clone())
    }

    /// Each way in which it departs from `expect`, and then the error that came, to save a second run.
    pub fn against(&self, expect: Option<&Expect>) -> Vec<String> {
        let error = self.error();
        let mut problems = match (&self.reply, expect) {
            (None, Some(Expect { dropped: Some(true), .. })) => Vec::new(),
            (None, _) => vec!["expected a reply, got a dropped connection".to_owned()],
            (Some(reply), Some(expect)) => self.departures(reply, error.as_ref(), expect),
            (Some(_), None) => {
                let failed =
                    error.is_some() || self.operation.as_ref().is_some_and(|end| end.0 != Status::Succeeded);
                Vec::from_iter(failed.then(|| format!("expected success, got {self}")))
            }
        };
        if !problems.is_empty() {
            problems.extend(error.iter().flat_map(ArmError::chain).map(|error| format!("error: {error}")));
        }
        problems
    }

    fn departures(&self, reply: &Reply, error: Option<&ArmError>, expect: &Expect) -> Vec<String> {
        let mut problems = Vec::new();
        let mut differs = |key: &str, expected: &dyn fmt::Display, actual: Option<&str>| {
            problems.push(format!("{key}: expected {expected}, got {}", actual.unwrap_or("none")));
        };
        let any =
            |fits: &dyn Fn(&ArmError) -> bool| error.is_some_and(|error| error.chain().into_iter().any(fits));
        if expect.dropped == Some(true) {
            differs("dropped", &"a dropped connection", Some("a whole reply"));
        }
        if let Some(status) = expect.status.filter(|status| *status != reply.status) {
            differs("status", &status, Some(&reply.status.to_string()));
        }
        if let Some(code) = expect.code.as_ref().filter(|code| !any(&|error| error.code == code.as_str())) {
            differs("code", code, error.map(|error| &*error.code));
        }
        if let Some(part) =
            expect.message.as_ref().filter(|part| !any(&|error| error.message.contains(*part)))
        {
            differs(
                "message",
                &format_args!("one with \"{part}\""),
                error.map(|error| error.message.as_str()),
            );
        }
        let ended = self.operation.as_ref().map(|end| end.0);
        if let Some(status) = expect.operation.filter(|status| Some(*status) != ended) {
            differs("operation", &status.as_str(), ended.map(Status::as_str));
        }
        for (name, glob) in expect.headers.iter().flatten() {
            if !reply.header(name).is_some_and(|value| like(&glob.0, value)) {
                differs(&format!("headers.{name}"), &glob.0, reply.header(name));
            }
        }
        let mismatch =
            expect.body.as_ref().and_then(|pattern| compare(pattern, reply.body.as_ref(), "body").err());
        problems.extend(mismatch.map(|mismatch| mismatch.to_string()));
        problems
    }

    /// The value at `body.some.path` or `headers.some-name`. A link to this server comes as a path.
    pub fn capture(&self, source: &str) -> Option<Value> {
        let reply = self.reply.as_ref()?;
        let value = match source.split_once('.') {
            Some(("headers", name)) => reply.header(name)?.into(),
            Some((_, path)) => json::at(reply.body.as_ref()?, path)?.clone(),
            None => reply.body.clone()?,
        };
        let link = value.as_str().filter(|text| text.contains("api-version=")).map(|link| local(link).into());
        Some(link.unwrap_or(value))
    }
}

/// The status, how the operation ended, and the error's code.
impl fmt::Display for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(reply) = &self.reply else { return f.write_str("dropped") };
        write!(f, "{}", reply.status)?;
        self.operation.iter().try_for_each(|(status, _)| write!(f, " {}", status.as_str()))?;
        self.error().iter().try_for_each(|error| write!(f, " {}", error.code))
    }
}
