//! The arguments of a call, converted to the types that a function wants.

use super::{Function, usage};
use crate::template::error::Failure;
use crate::template::limits;
use crate::template::value::{Object, Value};

pub(in crate::template) struct Arguments<'a> {
    pub function: &'static Function,
    /// As many as the function's arity allows, so a required one can be indexed.
    pub values: &'a [Value],
}

/// A type that an argument can be taken as.
pub(super) trait Argument<'a>: Sized {
    /// The type's name in Azure's messages.
    const KIND: &'static str;

    fn of(value: &'a Value) -> Option<Self>;
}

macro_rules! argument {
    ($($type:ty, $kind:literal, $take:ident;)*) => {$(
        impl<'a> Argument<'a> for $type {
            const KIND: &'static str = $kind;

            fn of(value: &'a Value) -> Option<Self> {
                value.$take()
            }
        }
    )*};
}

argument! {
    &'a str, "String", as_str;
    i64, "Integer", as_int;
    bool, "Boolean", as_bool;
    &'a [Value], "Array", as_array;
    &'a Object, "Object", as_object;
}

/// Takes `value`, which `name` got as its `ordinal` parameter, as a `T`.
pub(super) fn convert<'a, T: Argument<'a>>(
    name: &str,
    ordinal: &str,
    value: &'a Value,
) -> Result<T, Failure> {
    T::of(value).ok_or_else(|| {
        usage(format!(
            "The template language function '{name}' expects its {ordinal}parameter to be of type '{}'. The \
             provided value is of type '{}'.",
            T::KIND,
            value.kind()
        ))
    })
}

impl<'a> Arguments<'a> {
    pub fn cost(&self) -> u64 {
        self.values.iter().map(limits::cost).fold(0, u64::saturating_add)
    }

    pub(super) fn get<T: Argument<'a>>(&self, index: usize) -> Result<T, Failure> {
        let ordinals = ["first ", "second ", "third ", "fourth ", "fifth "];
        let ordinal = ordinals.get(index).filter(|_| *self.function.arity.end() > 1).unwrap_or(&"");
        convert(self.function.name, ordinal, &self.values[index])
    }

    pub(super) fn text(&self, index: usize) -> Result<&'a str, Failure> {
        self.get(index)
    }

    pub(super) fn optional<T: Argument<'a>>(&self, index: usize) -> Result<Option<T>, Failure> {
        (index < self.values.len()).then(|| self.get(index)).transpose()
    }

    /// Every argument as a `T`, if each is one.
    pub(super) fn all<T: Argument<'a>>(&self) -> Option<Vec<T>> {
        self.values.iter().map(T::of).collect()
    }

    /// The first argument, an array, whose items must all be of one of `kinds`.
    pub(super) fn items_of(&self, kinds: &[&str]) -> Result<&'a [Value], Failure> {
        let items: &[Value] = self.get(0)?;
        let Some((index, stranger)) =
            items.iter().enumerate().find(|(_, item)| !kinds.contains(&item.kind()))
        else {
            return Ok(items);
        };
        Err(usage(self.sentence(&format!(
            "expects its first parameter to be an array only containing elements of type(s) '{}'. The \
             provided value contains elements with disallowed type(s) '{}' in index(es) {index}.",
            kinds.join(", "),
            stranger.kind()
        ))))
    }

    pub(super) fn sentence(&self, predicate: &str) -> String {
        format!("The template language function '{}' {predicate}", self.function.name)
    }

    /// A mistake that points to the function's own page.
    pub(super) fn mistake(&self, message: String) -> Failure {
        Failure::linked(message, &format!("arm-function-{}", self.function.name.to_lowercase()))
    }

    /// The argument at `index` is none of the several types that would do.
    pub(super) fn expects(&self, index: usize, wanted: &str) -> Failure {
        let kind = self.values[index].kind();
        self.mistake(self.sentence(&format!("expects {wanted}. The provided value is of type '{kind}'.")))
    }

    /// An argument has the right type, but is of no use.
    pub(super) fn unusable(&self, reason: &str) -> Failure {
        Failure::new(self.sentence(&format!("was invoked with a parameter that is not valid. {reason}")))
    }
}

/// Not all of the arguments are of the kind that `name` takes.
pub(super) fn not_all(name: &str, wanted: &str) -> Failure {
    let message =
        format!("The provided arguments for template language function '{name}' is not valid: all {wanted}.");
    Failure::linked(message, &format!("arm-functions#{name}"))
}
