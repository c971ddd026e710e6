//! Parameters, variables and user functions: each symbol is evaluated once, when first needed.

use std::sync::OnceLock;

use super::document::{Template, not_valid};
use super::error::{Failure, TemplateError, see};
use super::evaluate::{Evaluator, Frame, Outcome};
use super::expression::Expression;
use super::host::Scope;
use super::limits::Budget;
use super::schema::{Checker, Schema};
use super::term::Term;
use super::value::{Object, Text, Value};

/// A template bound to one deployment.
pub(super) struct Symbols {
    pub template: Template,
    pub scope: Scope,
    /// What `deployment()` gives.
    pub deployment: Value,
    pub budget: Budget,
    supplied: Object,
    parameters: Vec<OnceLock<Value>>,
    variables: Vec<OnceLock<Value>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Parameter(usize),
    Variable(usize),
}

impl Symbols {
    pub fn new(
        template: Template,
        supplied: Object,
        scope: Scope,
        deployment: Value,
        budget: Budget,
    ) -> Result<Self, TemplateError> {
        let declared = &template.parameters;
        let strangers: Vec<_> = supplied.names().filter(|name| declared.position(name).is_none()).collect();
        if !strangers.is_empty() {
            return Err(TemplateError::unplaced(format!(
                "The following parameters were supplied, but do not correspond to any parameters defined in \
                 the template: '{}'. The parameters defined in the template are: '{}'.{}",
                strangers.join(", "),
                declared.entries.iter().map(|(name, _)| &**name).collect::<Vec<_>>().join(", "),
                see("arm-pass-parameter-values")
            )));
        }
        let parameters = vec![OnceLock::new(); declared.entries.len()];
        let variables = vec![OnceLock::new(); template.variables.entries.len()];
        Ok(Self { template, scope, deployment, budget, supplied, parameters, variables })
    }

    pub fn checker(&self) -> Checker<'_> {
        Checker { template: &self.template.root, budget: &self.budget }
    }

    fn name(&self, symbol: Symbol) -> &str {
        match symbol {
            Symbol::Parameter(at) => &self.template.parameters.entries[at].0,
            Symbol::Variable(at) => &self.template.variables.entries[at].0,
        }
    }
}

impl Evaluator<'_> {
    pub fn parameter(&mut self, name: &str) -> Outcome {
        let found = match &self.frame.arguments {
            Some(arguments) => arguments.get(name).cloned().map(Ok),
            None => {
                self.symbols.template.parameters.position(name).map(|at| self.symbol(Symbol::Parameter(at)))
            }
        };
        found.unwrap_or_else(|| Err(not_found("parameter", name)))
    }

    pub fn variable(&mut self, name: &str) -> Outcome {
        let at = self.symbols.template.variables.position(name).ok_or_else(|| not_found("variable", name))?;
        self.symbol(Symbol::Variable(at))
    }

    pub fn symbol(&mut self, symbol: Symbol) -> Outcome {
        let cell = match symbol {
            Symbol::Parameter(at) => &self.symbols.parameters[at],
            Symbol::Variable(at) => &self.symbols.variables[at],
        };
        if let Some(value) = cell.get() {
            return Ok(value.clone());
        }
        if let Some(start) = self.resolving.iter().position(|other| *other == symbol) {
            return Err(self.cycle(start));
        }
        self.resolving.push(symbol);
        let frame = Frame { in_default_value: matches!(symbol, Symbol::Parameter(_)), ..Frame::default() };
        let outcome = self.in_frame(frame, |this| match symbol {
            Symbol::Parameter(at) => this.resolve_parameter(at),
            Symbol::Variable(at) => this.resolve_variable(at),
        });
        self.resolving.pop();
        outcome.map(|value| cell.get_or_init(|| value).clone())
    }

    fn cycle(&self, start: usize) -> Failure {
        let names: Vec<_> = self.resolving[start..].iter().map(|symbol| self.symbols.name(*symbol)).collect();
        let first = names[0];
        Failure::standalone(format!(
            "The '{first}' symbol's definition cycles back to itself ({} -> {first}).",
            names.join(" -> ")
        ))
    }

    fn resolve_variable(&mut self, at: usize) -> Outcome {
        let (name, variable) = &self.symbols.template.variables.entries[at];
        let outcome = self.definition(name, &variable.definition, false);
        outcome.map_err(|failure| failure.at(&variable.path).worded(not_valid("variable", name)))
    }

    fn resolve_parameter(&mut self, at: usize) -> Outcome {
        let symbols = self.symbols;
        let (name, schema) = &symbols.template.parameters.entries[at];
        let supplied = symbols.supplied.get(name).filter(|value| !value.is_null());
        let value = match (supplied, schema.child("defaultValue")) {
            (Some(value), _) => value.clone(),
            (None, Some(default)) => Term::compile(&default.node)
                .and_then(|term| self.term(&term))
                .map_err(|failure| failure.at(&default.path).worded(not_valid("parameter", name)))?,
            (None, None) if symbols.checker().is_nullable(schema)? => Value::Null,
            (None, None) => return Err(not_provided(symbols, name, schema)),
        };
        if !value.is_null() {
            symbols
                .checker()
                .check(schema, &value)
                .map_err(provided(format!("template parameter '{name}'")))?;
        }
        Ok(value)
    }

    pub fn user_function(&mut self, name: &str, arguments: &[Expression]) -> Outcome {
        let symbols = self.symbols;
        let Some(at) = symbols.template.functions.position(name) else {
            return Err(Failure::linked(
                format!("The template function '{name}' is not valid."),
                "arm-functions",
            ));
        };
        let function = &symbols.template.functions.entries[at].1;
        let arguments = bind(symbols, name, &function.parameters, self.values(arguments)?)?;
        let mut callers = self.frame.callers.clone();
        if let Some(start) = callers.iter().position(|caller| *caller == at) {
            return Err(recursion(symbols, &callers[start..]));
        }
        callers.push(at);
        let frame = Frame { arguments: Some(arguments), callers, ..Frame::default() };
        let value = self.in_frame(frame, |this| this.member("value", &function.value));
        let value = value.map_err(|failure| failure.at(&function.output.path))?;
        if !value.is_null() {
            let subject = || format!("output of the user-defined function '{name}'");
            symbols
                .checker()
                .check(&function.output, &value)
                .map_err(|failure| misfit(&subject(), failure))?;
        }
        Ok(value)
    }
}

/// `cycle` holds the functions that lead from one of them back to itself.
fn recursion(symbols: &Symbols, cycle: &[usize]) -> Failure {
    let functions = &symbols.template.functions.entries;
    let (name, function) = &functions[cycle[0]];
    let names: Vec<_> = cycle.iter().map(|at| &*functions[*at].0).collect();
    Failure::standalone(format!(
        "The template function '{name}' {} is not valid. Recursion is not supported in user-defined functions. \
         Detected a cycle ({} -> {name}).{}",
        symbols.template.source.locate(&function.output.path),
        names.join(" -> "),
        see("arm-syntax-functions")
    ))
}

fn bind(
    symbols: &Symbols,
    function: &str,
    parameters: &[(Text, Schema)],
    values: Vec<Value>,
) -> Result<Object, Failure> {
    if values.len() > parameters.len() {
        return Err(wrong_count(function, parameters.len(), values.len()));
    }
    let mut bound = Vec::with_capacity(parameters.len());
    for (at, (name, schema)) in parameters.iter().enumerate() {
        let value = match values.get(at) {
            Some(value) => value.clone(),
            None if symbols.checker().is_nullable(schema)? => Value::Null,
            None => return Err(wrong_count(function, parameters.len(), values.len())),
        };
        let subject = || format!("'{name}' parameter of the user-defined function '{function}'");
        symbols
            .checker()
            .check(schema, &value)
            .map_err(|failure| misfit(&subject(), failure).at(&schema.path))?;
        bound.push((name.clone(), value));
    }
    Ok(Object::new(bound))
}

fn wrong_count(function: &str, wanted: usize, given: usize) -> Failure {
    let message = format!(
        "Unable to evaluate template language function '{function}': function requires {wanted} argument(s) \
         while {given} were provided."
    );
    Failure::linked(message, "arm-functions")
}

fn misfit_sentence(subject: &str, reason: &str) -> String {
    format!("The provided value for the {subject} is not valid. {reason}")
}

/// A type check's failure as a mistake of the expression that caused it.
fn misfit(subject: &str, failure: Failure) -> Failure {
    if failure.is_mistake() { Failure::new(misfit_sentence(subject, failure.message())) } else { failure }
}

/// Words a type check's failure as a refusal of its own.
pub(super) fn provided(subject: String) -> impl FnOnce(Failure) -> Failure {
    move |failure| failure.worded(|reason| misfit_sentence(&subject, reason))
}

fn not_found(what: &str, name: &str) -> Failure {
    Failure::standalone(format!(
        "The template {what} '{name}' is not found.{}",
        see(&format!("arm-syntax-{what}s"))
    ))
}

fn not_provided(symbols: &Symbols, name: &str, schema: &Schema) -> Failure {
    let at = symbols.template.source.locate(&schema.path);
    let link = see("arm-create-parameter-file");
    Failure::standalone(format!("The value for the template parameter '{name}' {at} is not provided.{link}"))
        .at(&schema.path)
}
