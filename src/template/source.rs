//! A text with its parsed value, and the way from a path in the value back to a line and column.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::json::{self, Tree};
use super::value::{Text, Value, same_name, text_length};

/// Both count from 1. Azure reports `0, 0` for an error that has no place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    fn of(text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        Self { line: before.matches('\n').count() + 1, column: text_length(line) + 1 }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "at line '{}' and column '{}'", self.line, self.column)
    }
}

#[derive(Clone, Debug)]
pub enum Step {
    Key(Text),
    Index(usize),
}

/// A place in a JSON document, such as `properties.template.resources[1].type`.
#[derive(Clone, Debug, Default)]
pub struct Path(Option<Arc<(Path, Step)>>);

impl Path {
    pub fn then(&self, step: Step) -> Self {
        Self(Some(Arc::new((self.clone(), step))))
    }

    pub fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.into()))
    }

    pub fn index(&self, index: usize) -> Self {
        self.then(Step::Index(index))
    }

    /// `inner`, taken to start where this path ends.
    pub fn join(&self, inner: &Self) -> Self {
        inner.steps().into_iter().fold(self.clone(), |path, step| path.then(step.clone()))
    }

    fn steps(&self) -> Vec<&Step> {
        let links = std::iter::successors(self.0.as_ref(), |link| link.0.0.as_ref());
        let mut steps: Vec<_> = links.map(|link| &link.1).collect();
        steps.reverse();
        steps
    }
}

impl fmt::Display for Path {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps().into_iter().enumerate().try_for_each(|(at, step)| match step {
            Step::Key(key) => write!(out, "{}{key}", if at == 0 { "" } else { "." }),
            Step::Index(index) => write!(out, "[{index}]"),
        })
    }
}

/// A text that is not JSON, even leniently.
#[derive(Debug, PartialEq, Eq)]
pub struct Malformed {
    pub message: String,
    pub position: Position,
}

impl fmt::Display for Malformed {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            out,
            "{} Path '', line {}, position {}.",
            self.message, self.position.line, self.position.column
        )
    }
}

/// A parsed document. Positions are worked out by a second parse, and only when an error asks for one.
pub struct Source {
    text: OnceLock<String>,
    value: Value,
    places: OnceLock<Option<Place>>,
}

impl Source {
    pub fn parse(text: impl Into<String>) -> Result<Arc<Self>, Malformed> {
        let text = text.into();
        match json::parse(&text) {
            Ok(value) => Ok(Arc::new(Self { text: text.into(), value, places: OnceLock::new() })),
            Err(error) => {
                Err(Malformed { position: Position::of(&text, error.offset), message: error.message })
            }
        }
    }

    /// A value that was never text. Its positions are those of its compact JSON.
    pub fn of(value: Value) -> Arc<Self> {
        Arc::new(Self { text: OnceLock::new(), value, places: OnceLock::new() })
    }

    pub fn value(&self) -> &Value {
        &self.value
    }

    pub fn value_at(&self, path: &Path) -> Option<&Value> {
        path.steps().into_iter().try_fold(&self.value, |value, step| match step {
            Step::Key(key) => value.get(key),
            Step::Index(index) => value.as_array()?.get(*index),
        })
    }

    /// The position of the value at `path`, or of the nearest one around it that exists.
    pub fn locate(&self, path: &Path) -> Position {
        let written = self.text.get_or_init(|| self.value.to_json_text());
        let Some(mut place) = self.places.get_or_init(|| json::parse(written).ok()).as_ref() else {
            return Position::default();
        };
        for step in path.steps() {
            let Some(inner) = place.child(step) else { break };
            place = inner;
        }
        Position::of(written, place.offset)
    }
}

struct Place {
    offset: usize,
    items: Vec<Place>,
    members: Vec<(Text, Place)>,
}

impl Place {
    fn child(&self, step: &Step) -> Option<&Place> {
        match step {
            Step::Index(index) => self.items.get(*index),
            Step::Key(key) => {
                self.members.iter().rfind(|(name, _)| same_name(name, key)).map(|(_, place)| place)
            }
        }
    }
}

impl Tree for Place {
    fn scalar(_: Value, offset: usize) -> Self {
        Self::array(Vec::new(), offset)
    }

    fn array(items: Vec<Self>, offset: usize) -> Self {
        Self { offset, items, members: Vec::new() }
    }

    fn object(members: Vec<(Text, Self)>, offset: usize) -> Self {
        Self { offset, items: Vec::new(), members }
    }
}
