//! Reading and editing objects of any kind, which are held as JSON.

use jiff::Timestamp;
use serde_json::{Map, Value, json};

/// What is absent reads as Go's zero value, as it does in Kubernetes.
pub trait Json {
    fn text(&self) -> &str;
    fn int(&self) -> i64;
    fn items(&self) -> &[Value];
    fn members(&self) -> impl Iterator<Item = (&String, &Value)>;
    /// The items of the list `name`, which is not made if it is absent.
    fn each(&mut self, name: &str) -> impl Iterator<Item = &mut Value>;
    /// Sets those of `defaults`' members that are absent.
    fn fill(&mut self, defaults: Value);
    /// Sets a member, or removes it if Go's `omitempty` would.
    fn put(&mut self, name: &str, value: impl Into<Value>);
    fn unset(&mut self, name: &str) -> Option<Value>;
    /// Adds an item to a list, which is made if it is absent.
    fn push(&mut self, item: Value);
}

impl Json for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn int(&self) -> i64 {
        self.as_i64().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }

    fn members(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.as_object().into_iter().flatten()
    }

    fn each(&mut self, name: &str) -> impl Iterator<Item = &mut Value> {
        self.get_mut(name).and_then(Value::as_array_mut).into_iter().flatten()
    }

    fn fill(&mut self, defaults: Value) {
        let Value::Object(defaults) = defaults else { return };
        for (name, default) in defaults {
            if self[&name].is_null() || self[&name] == "" {
                self[&name] = default;
            }
        }
    }

    fn put(&mut self, name: &str, value: impl Into<Value>) {
        let value = value.into();
        if is_empty(&value) {
            self.unset(name);
        } else {
            self[name] = value;
        }
    }

    fn unset(&mut self, name: &str) -> Option<Value> {
        self.as_object_mut()?.shift_remove(name)
    }

    fn push(&mut self, item: Value) {
        match self {
            Value::Array(items) => items.push(item),
            other => *other = Value::Array(vec![item]),
        }
    }
}

/// Whether Go's `omitempty` leaves the value out.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
    }
}

/// What every object has in its `metadata` and `status`.
pub trait Object {
    fn name(&self) -> &str;
    /// Empty for a kind that has none.
    fn namespace(&self) -> &str;
    fn uid(&self) -> &str;
    fn labels(&self) -> &Value;
    fn annotation(&self, key: &str) -> Option<&str>;
    fn is_terminating(&self) -> bool;
    /// Whether it is a pod whose containers have ended.
    fn is_finished(&self) -> bool;
    fn has_finalizer(&self, name: &str) -> bool;
    fn add_finalizer(&mut self, name: &str);
    fn remove_finalizer(&mut self, name: &str);
    /// The reference to the owner that controls it.
    fn controller(&self) -> Option<&Value>;
    fn is_controlled_by(&self, owner: &Value) -> bool;
    /// The reference that makes it the controller of another object.
    fn as_controller(&self) -> Value;
    fn condition(&self, kind: &str) -> &Value;
    /// Adds or replaces a condition. Its time of transition moves only if its status does.
    fn set_condition(&mut self, condition: Value, now: Timestamp);
    fn remove_condition(&mut self, kind: &str);
}

impl Object for Value {
    fn name(&self) -> &str {
        self["metadata"]["name"].text()
    }

    fn namespace(&self) -> &str {
        self["metadata"]["namespace"].text()
    }

    fn uid(&self) -> &str {
        self["metadata"]["uid"].text()
    }

    fn labels(&self) -> &Value {
        &self["metadata"]["labels"]
    }

    fn annotation(&self, key: &str) -> Option<&str> {
        self["metadata"]["annotations"][key].as_str()
    }

    fn is_terminating(&self) -> bool {
        !self["metadata"]["deletionTimestamp"].is_null()
    }

    fn is_finished(&self) -> bool {
        matches!(self["status"]["phase"].text(), "Succeeded" | "Failed")
    }

    fn has_finalizer(&self, name: &str) -> bool {
        self["metadata"]["finalizers"].items().iter().any(|one| one == name)
    }

    fn add_finalizer(&mut self, name: &str) {
        if !self.has_finalizer(name) {
            self["metadata"]["finalizers"].push(name.into());
        }
    }

    fn remove_finalizer(&mut self, name: &str) {
        let others = self["metadata"]["finalizers"].items().iter().filter(|one| *one != name);
        let others: Value = others.cloned().collect();
        self["metadata"].put("finalizers", others);
    }

    fn controller(&self) -> Option<&Value> {
        self["metadata"]["ownerReferences"].items().iter().find(|owner| owner["controller"] == true)
    }

    fn is_controlled_by(&self, owner: &Value) -> bool {
        self.controller().is_some_and(|one| one["uid"] == owner.uid())
    }

    fn as_controller(&self) -> Value {
        json!({
            "apiVersion": self["apiVersion"],
            "kind": self["kind"],
            "name": self.name(),
            "uid": self.uid(),
            "controller": true,
            "blockOwnerDeletion": true,
        })
    }

    fn condition(&self, kind: &str) -> &Value {
        let conditions = self["status"]["conditions"].items();
        conditions.iter().find(|one| one["type"] == kind).unwrap_or(&Value::Null)
    }

    fn set_condition(&mut self, mut condition: Value, now: Timestamp) {
        let Some(old) = self["status"].each("conditions").find(|old| old["type"] == condition["type"]) else {
            condition["lastTransitionTime"] = time(now);
            return self["status"]["conditions"].push(condition);
        };
        let has_moved = old["status"] != condition["status"];
        condition["lastTransitionTime"] =
            if has_moved { time(now) } else { old["lastTransitionTime"].take() };
        *old = condition;
    }

    fn remove_condition(&mut self, kind: &str) {
        let others = self["status"]["conditions"].items().iter().filter(|one| one["type"] != kind);
        let others: Value = others.cloned().collect();
        self["status"].put("conditions", others);
    }
}

/// A condition, without its times. An empty reason or message is left out.
pub fn condition(kind: &str, holds: bool, reason: &str, message: &str) -> Value {
    let mut condition = json!({ "type": kind, "status": if holds { "True" } else { "False" } });
    condition.put("reason", reason);
    condition.put("message", message);
    condition
}

/// Kubernetes' times are whole seconds.
pub fn time(at: Timestamp) -> Value {
    format!("{at:.0}").into()
}

pub fn empty() -> Value {
    Value::Object(Map::new())
}

/// Letters such as Kubernetes adds to a name: no vowels, so that they spell nothing.
pub fn suffix(mut number: u64, length: usize) -> String {
    const LETTERS: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";
    let mut text = String::new();
    for _ in 0..length {
        text.push(char::from(LETTERS[(number % LETTERS.len() as u64) as usize]));
        number /= LETTERS.len() as u64;
    }
    text
}
