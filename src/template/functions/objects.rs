//! Functions on objects, and the `.name` and `[index]` accessors.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::Body::{Deep, Shallow};
use super::{Arguments, Function, MANY, function, usage};
use crate::template::error::Failure;
use crate::template::evaluate::Outcome;
use crate::template::value::{Object, Text, Value, fold};

pub(super) static FUNCTIONS: &[Function] = &[
    function("createObject", 0..=MANY, Shallow(create_object)),
    function("tryGet", 2..=MANY, Shallow(try_get)),
    function("items", 1..=1, Deep(items)),
    function(
        "objectKeys",
        1..=1,
        Deep(|args| Ok(sorted(args)?.map(|(key, _)| Value::String(key)).collect())),
    ),
    function("shallowMerge", 1..=1, Deep(shallow_merge)),
];

fn lookup<'a>(container: &'a Value, key: &Value) -> Option<&'a Value> {
    match (container, key) {
        (Value::Object(members), Value::String(name)) => members.get(name),
        (Value::Array(items), Value::Int(index)) => items.get(usize::try_from(*index).ok()?),
        _ => None,
    }
}

pub(in crate::template) fn access(container: &Value, key: &Value) -> Outcome {
    if let Some(value) = lookup(container, key) {
        return Ok(value.clone());
    }
    let property = "The language expression property";
    Err(Failure::new(match (container, key) {
        (Value::Unknown(_), _) => return Err(Failure::unknown()),
        (Value::Object(members), Value::String(_)) => {
            let available = members.names().collect::<Vec<_>>().join(", ");
            format!("{property} '{key}' doesn't exist, available properties are '{available}'.")
        }
        (Value::Object(_), _) => {
            format!("{property} '{key}' can't be evaluated, property name must be a string.")
        }
        (Value::Array(_), Value::Int(_)) => format!("{property} array index '{key}' is out of bounds."),
        (Value::Array(_), _) => {
            format!("Unable to evaluate named property or non-integer index '{key}' on an array value.")
        }
        _ => format!("{property} '{key}' can't be evaluated."),
    }))
}

pub(super) fn access_all(start: &Value, keys: &[Value]) -> Outcome {
    keys.iter().try_fold(start.clone(), |value, key| access(&value, key))
}

/// Only the first key is forgiven. Like `?.` in Bicep, a null there ends the chain.
fn try_get(args: &Arguments) -> Outcome {
    match lookup(&args.values[0], &args.values[1]) {
        None | Some(Value::Null) => Ok(Value::Null),
        Some(value) => access_all(value, &args.values[2..]),
    }
}

fn create_object(args: &Arguments) -> Outcome {
    let (pairs, []) = args.values.as_chunks::<2>() else {
        let count = args.values.len();
        return Err(usage(args.sentence(&format!(
            "expects an even number of parameters. The number of provided parameters was '{count}'."
        ))));
    };
    let mut members = Vec::with_capacity(pairs.len());
    for (at, [key, value]) in pairs.iter().enumerate() {
        let Value::String(key) = key else {
            return Err(usage(args.sentence(&format!(
                "expects the parameters at an odd-numbered position to be of type 'string'. The specified \
                 parameters at positions '{}' are of types '{}', respectively.",
                2 * at + 1,
                key.kind()
            ))));
        };
        members.push((key.clone(), value.clone()));
    }
    let object = Object::new(members);
    if object.len() == pairs.len() {
        return Ok(Value::Object(object));
    }
    let mut seen = HashSet::new();
    let repeated: Vec<_> =
        pairs.iter().filter_map(|[key, _]| key.as_str()).filter(|key| !seen.insert(*key)).collect();
    Err(usage(args.sentence(&format!(
        "expects all property names to be unique. The following property names were duplicated: {}.",
        repeated.join(", ")
    ))))
}

fn sorted(args: &Arguments) -> Result<impl Iterator<Item = (Text, Value)>, Failure> {
    let mut members = args.get::<&Object>(0)?.to_vec();
    members.sort_by_cached_key(|(key, _)| fold(key));
    Ok(members.into_iter())
}

fn items(args: &Arguments) -> Outcome {
    Ok(sorted(args)?
        .map(|(key, value)| Value::object([("key", Value::String(key)), ("value", value)]))
        .collect())
}

fn shallow_merge(args: &Arguments) -> Outcome {
    let members =
        args.items_of(&["Object"])?.iter().filter_map(Value::as_object).flat_map(|object| object.iter());
    let merged: IndexMap<_, _> = members.map(|member| (fold(&member.0), member.clone())).collect();
    Ok(Value::object(merged.into_values()))
}

/// The deep merge of `union`. A later member wins and moves to the end, unless it is null.
pub(super) fn merge(args: &Arguments, objects: &[&Object]) -> Outcome {
    let mut slots: Vec<Option<(Text, Value)>> = Vec::new();
    let mut places = HashMap::new();
    for (key, later) in objects.iter().flat_map(|object| object.iter()) {
        let earlier = places.insert(fold(key), slots.len()).and_then(|at: usize| slots[at].take());
        let value = match (earlier.map(|(_, value)| value), later) {
            (Some(earlier), Value::Null) => earlier,
            (Some(Value::Object(earlier)), Value::Object(later)) => merge(args, &[&earlier, later])?,
            (Some(earlier @ (Value::Object(_) | Value::Array(_))), _) if earlier.kind() != later.kind() => {
                return Err(args.mistake(args.sentence(&format!(
                    "failed to evaluate due to a type mismatch between '{}' and '{}'.",
                    earlier.kind(),
                    later.kind()
                ))));
            }
            _ => later.clone(),
        };
        slots.push(Some((key.clone(), value)));
    }
    Ok(Value::object(slots.into_iter().flatten()))
}
