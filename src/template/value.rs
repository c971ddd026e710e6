//! The values of the language: JSON that is cheap to share and knows its own size.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use serde::ser::{Serialize, Serializer};

pub type Text = Arc<str>;

/// Up to this many members, scanning an object beats hashing its keys.
const SMALL_OBJECT: usize = 16;

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Text),
    Array(Array),
    Object(Object),
    /// In a preview, the text of an expression whose value only a real deployment can tell.
    Unknown(Text),
}

/// What a value would take up if nothing in it were shared. Kept with each container, so that the
/// bounds are checked without walking it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Measure {
    pub nodes: u64,
    pub bytes: u64,
    pub depth: u32,
    pub unknown: bool,
}

impl Measure {
    pub const CONTAINER: Self = Self { nodes: 1, bytes: 0, depth: 1, unknown: false };

    /// The measure of a container after `item` is put into it.
    pub fn holding(self, item: &Value) -> Self {
        let item = item.measure();
        Self {
            nodes: self.nodes.saturating_add(item.nodes),
            bytes: self.bytes.saturating_add(item.bytes),
            depth: self.depth.max(item.depth + 1),
            unknown: self.unknown || item.unknown,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Array(Arc<(Vec<Value>, Measure)>);

impl Deref for Array {
    type Target = [Value];

    fn deref(&self) -> &[Value] {
        &self.0.0
    }
}

/// Members in the order they were written. Look-ups ignore case, but prefer an exact match.
#[derive(Clone, Debug)]
pub struct Object(Arc<Members>);

#[derive(Debug)]
struct Members {
    entries: Vec<(Text, Value)>,
    measure: Measure,
    index: OnceLock<Index>,
}

#[derive(Debug, Default)]
struct Index {
    exact: HashMap<Text, usize>,
    folded: HashMap<String, usize>,
}

impl Object {
    /// Of two equal keys, the last value wins and the first place is kept.
    pub fn new(mut entries: Vec<(Text, Value)>) -> Self {
        let repeats = |at: usize| entries[..at].iter().any(|(key, _)| *key == entries[at].0);
        if entries.len() > SMALL_OBJECT || (1..entries.len()).any(repeats) {
            entries = entries.into_iter().collect::<IndexMap<_, _>>().into_iter().collect();
        }
        let mut measure = Measure::CONTAINER;
        for (key, value) in &entries {
            measure = measure.holding(value);
            measure.bytes = measure.bytes.saturating_add(key.len() as u64);
        }
        Self(Arc::new(Members { entries, measure, index: OnceLock::new() }))
    }

    pub fn position(&self, key: &str) -> Option<usize> {
        let entries = &self.0.entries;
        if entries.len() <= SMALL_OBJECT {
            let exact = entries.iter().position(|(name, _)| **name == *key);
            return exact.or_else(|| entries.iter().position(|(name, _)| same_name(name, key)));
        }
        let index = self.0.index.get_or_init(|| {
            let mut index = Index::default();
            for (at, (name, _)) in entries.iter().enumerate().rev() {
                index.exact.insert(name.clone(), at);
                index.folded.insert(fold(name), at);
            }
            index
        });
        index.exact.get(key).or_else(|| index.folded.get(&fold(key))).copied()
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.position(key).map(|at| &self.0.entries[at].1)
    }

    pub fn get_exact(&self, key: &str) -> Option<&Value> {
        let (name, value) = &self.0.entries[self.position(key)?];
        (**name == *key).then_some(value)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| &**name)
    }
}

impl Default for Object {
    fn default() -> Self {
        Self::new(Vec::new())
    }
}

impl Deref for Object {
    type Target = [(Text, Value)];

    fn deref(&self) -> &Self::Target {
        &self.0.entries
    }
}

/// Upper-cases character by character, as .NET does to ignore case, so positions are kept.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    text.chars().map(|c| single(c.to_uppercase()).unwrap_or(c)).collect()
}

/// The item of an iterator that has exactly one.
pub fn single<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

pub fn same_name(left: &str, right: &str) -> bool {
    left.eq_ignore_ascii_case(right)
        || (left.len() <= 3 * right.len() && !left.is_ascii() && fold(left) == fold(right))
}

/// A string's length as the language counts it: in UTF-16 code units.
pub fn text_length(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(char::len_utf16).sum() }
}

impl Value {
    pub fn object<K: Into<Text>>(members: impl IntoIterator<Item = (K, Value)>) -> Self {
        Self::Object(Object::new(members.into_iter().map(|(key, value)| (key.into(), value)).collect()))
    }

    pub fn measure(&self) -> Measure {
        let scalar = Measure { nodes: 1, ..Measure::default() };
        match self {
            Self::String(text) => Measure { bytes: text.len() as u64, ..scalar },
            Self::Unknown(text) => Measure { bytes: text.len() as u64, unknown: true, ..scalar },
            Self::Array(array) => array.0.1,
            Self::Object(object) => object.0.measure,
            _ => scalar,
        }
    }

    /// Whether nothing in the value waits for a real deployment.
    pub fn is_known(&self) -> bool {
        !self.measure().unknown
    }

    /// The type's name in Azure's messages.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "Null",
            Self::Bool(_) => "Boolean",
            Self::Int(_) => "Integer",
            Self::Float(_) => "Float",
            Self::String(_) | Self::Unknown(_) => "String",
            Self::Array(_) => "Array",
            Self::Object(_) => "Object",
        }
    }

    /// An object's member, ignoring case. A null member counts as absent.
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.as_object()?.get(key).filter(|value| !value.is_null())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.get(key)?.as_str()
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(number) = self { Some(*number) } else { None }
    }

    pub fn as_number(&self) -> Option<f64> {
        if let Self::Float(number) = self { Some(*number) } else { self.as_int().map(|number| number as f64) }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(flag) = self { Some(*flag) } else { None }
    }

    pub fn as_array(&self) -> Option<&[Value]> {
        if let Self::Array(items) = self { Some(items) } else { None }
    }

    pub fn as_object(&self) -> Option<&Object> {
        if let Self::Object(members) = self { Some(members) } else { None }
    }

    pub fn to_json(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Compact JSON.
    pub fn to_json_text(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// As .NET prints a value: bare strings, `True`, nothing for null, and containers as compact JSON.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(flag) => out.write_str(if *flag { "True" } else { "False" }),
            Self::Int(number) => write!(out, "{number}"),
            Self::Float(number) => write!(out, "{number}"),
            Self::String(text) | Self::Unknown(text) => out.write_str(text),
            Self::Array(_) | Self::Object(_) => out.write_str(&self.to_json_text()),
        }
    }
}

/// The values as .NET prints them, with `separator` between.
pub fn joined<'a>(values: impl IntoIterator<Item = &'a Value>, separator: &str) -> String {
    let mut text = String::new();
    for (at, value) in values.into_iter().enumerate() {
        // Writing to a String cannot fail.
        let _ = write!(text, "{}{value}", if at == 0 { "" } else { separator });
    }
    text
}

/// The language's `equals`: case matters, key order does not, and 1 equals 1.0.
impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(left), Self::Bool(right)) => left == right,
            (Self::Int(left), Self::Int(right)) => left == right,
            (Self::Int(_) | Self::Float(_), _) => self.as_number() == other.as_number(),
            (Self::String(left), Self::String(right)) | (Self::Unknown(left), Self::Unknown(right)) => {
                left == right
            }
            (Self::Array(left), Self::Array(right)) => **left == **right,
            (Self::Object(left), Self::Object(right)) => {
                left.len() == right.len()
                    && left.iter().all(|(key, value)| right.get_exact(key) == Some(value))
            }
            _ => false,
        }
    }
}

// No source of floats lets a NaN in.
impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Null => {}
            Self::Bool(flag) => flag.hash(state),
            // Adding zero turns -0.0 into 0.0, which it equals.
            Self::Int(_) | Self::Float(_) => self.as_number().map(|n| (n + 0.0).to_bits()).hash(state),
            Self::String(text) | Self::Unknown(text) => text.hash(state),
            Self::Array(items) => (**items).hash(state),
            Self::Object(members) => {
                let hash_of = |member| {
                    let mut hasher = DefaultHasher::new();
                    Hash::hash(member, &mut hasher);
                    hasher.finish()
                };
                members.iter().map(hash_of).fold(0, u64::wrapping_add).hash(state);
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Int(number) => serializer.serialize_i64(*number),
            Self::Float(number) => serializer.serialize_f64(*number),
            Self::String(text) | Self::Unknown(text) => serializer.serialize_str(text),
            Self::Array(items) => serializer.collect_seq(items.iter()),
            Self::Object(members) => serializer.collect_map(members.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl From<&serde_json::Value> for Value {
    fn from(json: &serde_json::Value) -> Self {
        use serde_json::Value as Json;
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(*flag),
            Json::Number(number) => {
                number.as_i64().map(Self::Int).or(number.as_f64().map(Self::Float)).unwrap_or_default()
            }
            Json::String(text) => text.as_str().into(),
            Json::Array(items) => items.iter().map(Self::from).collect(),
            Json::Object(members) => {
                Self::object(members.iter().map(|(key, value)| (key.as_str(), value.into())))
            }
        }
    }
}

impl From<Vec<Value>> for Value {
    fn from(items: Vec<Value>) -> Self {
        let measure = items.iter().fold(Measure::CONTAINER, Measure::holding);
        Self::Array(Array(Arc::new((items, measure))))
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> Self {
        items.into_iter().collect::<Vec<_>>().into()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::String(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::String(text.into())
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(i64::try_from(count).unwrap_or(i64::MAX))
    }
}
