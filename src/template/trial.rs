//! Runs the engine against a made-up host, for unit tests and fuzzers.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Budget, Fact, Host, Input, Object, Plan, Read, Scope, Source, TemplateError, Unanswered, Value};

pub const SUBSCRIPTION: &str = "00000000-0000-0000-0000-000000000001";

/// Answers each read with a description of it, or in a preview with nothing.
pub struct Echo {
    pub preview: bool,
}

impl Host for Echo {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH
    }

    fn new_guid(&mut self) -> String {
        SUBSCRIPTION.into()
    }

    fn fact(&mut self, fact: Fact<'_>) -> Option<Value> {
        Some(match fact {
            Fact::Scope(scope) => {
                Value::object([("id", scope.prefix().into()), ("location", "eastus".into())])
            }
            Fact::Zones { .. } => ["1", "2", "3"].into_iter().map(Value::from).collect(),
            Fact::RoleDefinition { name } => name.into(),
            Fact::Deployer | Fact::Provider { .. } => return None,
        })
    }

    fn read(&mut self, read: &Read<'_>) -> Result<Value, Unanswered> {
        if self.preview {
            return Err(Unanswered::Unknown);
        }
        let echo =
            [("id", read.id), ("apiVersion", read.api_version), ("action", read.action.unwrap_or_default())];
        let echo = Value::object(echo.map(|(key, text)| (key, text.into())));
        Ok(if read.action.is_some() {
            echo
        } else {
            Value::object([("id", read.id.into()), ("properties", echo)])
        })
    }
}

/// Plans the template that is the whole of `source`, for the group `demo`.
pub fn plan(source: Arc<Source>, parameters: Object) -> Result<Plan, TemplateError> {
    let scope = Scope::ResourceGroup { subscription: SUBSCRIPTION.into(), name: "demo".into() };
    let deployment = Value::object([("name", "trial".into())]);
    let input = Input { source, at: &[], parameters, scope, deployment, budget: Budget::default() };
    Plan::new(input, &mut Echo { preview: false })
}

/// Reads lenient JSON, and gives it back compact and strict.
pub fn json(text: &str) -> Result<String, String> {
    Source::parse(text).map(|source| source.value().to_json_text()).map_err(|error| error.to_string())
}

/// Evaluates a whole template, and gives its outputs as JSON.
pub fn template(text: &str) -> Result<String, String> {
    let source = Source::parse(text).map_err(|error| error.to_string())?;
    let plan = plan(source, Object::default()).map_err(|error| error.message)?;
    let host = &mut Echo { preview: false };
    plan.order().iter().try_for_each(|at| plan.body(*at, host).map(drop)).map_err(|error| error.message)?;
    let outputs = (0..plan.output_count()).filter_map(|at| plan.output(at, host).transpose());
    let outputs = outputs.map(|output| output.map(|output| (output.name, output.value)));
    let outputs = outputs.collect::<Result<Vec<_>, _>>().map_err(|(_, error)| error.message)?;
    Ok(Value::object(outputs).to_json_text())
}

/// Evaluates a string of a template, such as `[add(1, 2)]`, and gives its value as JSON.
pub fn expression(text: &str) -> Result<String, String> {
    let head = "'$schema': '/2019-04-01/', contentVersion: '1', languageVersion: '2.0', resources: {}";
    let outputs =
        template(&format!("{{{head}, outputs: {{o: {{value: {}}}}}}}", Value::from(text).to_json_text()))?;
    Ok(outputs["{\"o\":".len()..outputs.len() - 1].to_owned())
}
