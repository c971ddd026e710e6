//! Resource ids as the language builds and matches them: as text, with the case that was written.

use super::host::Scope;
use super::residue::spelt;
use super::value::{Value, same_name};

pub const GROUP_TYPE: &str = "Microsoft.Resources/resourceGroups";

pub fn segments(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split('/').filter(|segment| !segment.is_empty())
}

/// `{prefix}/providers/A.B/c/x/d/y` for the type `A.B/c/d`, if there is one name for each type segment.
pub fn compose(prefix: &str, resource_type: &str, names: &[&str]) -> Option<String> {
    let mut types = segments(resource_type);
    let mut id = format!("{prefix}/providers/{}", types.next()?);
    for name in names {
        id.extend(["/", types.next()?, "/", name]);
    }
    (types.next().is_none() && !names.is_empty()).then_some(id)
}

/// As [`compose`], but a resource group gets its plain id.
pub fn compose_declared(prefix: &str, resource_type: &str, names: &[&str]) -> Option<String> {
    match names {
        [name] if same_name(resource_type, GROUP_TYPE) => Some(format!("{prefix}/resourceGroups/{name}")),
        _ => compose(prefix, resource_type, names),
    }
}

/// The id of a resource of the template. In a preview, it may be an expression for that id.
pub fn declared(prefix: &Value, resource_type: &str, name: &Value) -> Option<String> {
    match (prefix, name) {
        (Value::String(prefix), Value::String(name)) => {
            compose_declared(prefix, resource_type, &segments(name).collect::<Vec<_>>())
        }
        (Value::String(prefix), name) if same_name(resource_type, GROUP_TYPE) => {
            Some(format!("[format('{prefix}/resourceGroups/{{0}}', {})]", spelt(name)))
        }
        (Value::String(prefix), name) => {
            Some(format!("[format('{prefix}/providers/{{0}}', concat('{resource_type}/', {}))]", spelt(name)))
        }
        _ => Some(format!("[extensionResourceId({}, '{resource_type}', {})]", spelt(prefix), spelt(name))),
    }
}

/// The id of a subscription, or of a group in it, as an expression.
pub fn open_scope(subscription: &Value, group: &Value) -> Value {
    let (pattern, group) = match group.as_str() {
        Some("") => ("", String::new()),
        _ => ("/resourceGroups/{1}", format!(", {}", spelt(group))),
    };
    Value::Unknown(
        format!("[format('/subscriptions/{{0}}{pattern}', {}{group})]", spelt(subscription)).into(),
    )
}

pub fn child_name(parent: &Value, own: &Value) -> Value {
    match parent.is_known() && own.is_known() {
        true => format!("{parent}/{own}").into(),
        false => Value::Unknown(format!("[format('{{0}}/{{1}}', {}, {})]", spelt(parent), spelt(own)).into()),
    }
}

/// The id that a resource's `scope` member names, seen from `base`.
pub fn extend(base: &Scope, scope: &str) -> String {
    let path = scope.trim_matches('/');
    let first = segments(path).next().unwrap_or_default();
    if scope.is_empty() {
        base.prefix()
    } else if path.is_empty() {
        String::new()
    } else if same_name(first, "subscriptions") || same_name(first, "providers") {
        format!("/{path}")
    } else if path.to_ascii_lowercase().starts_with("microsoft.management/managementgroups/") {
        format!("/providers/{path}")
    } else {
        format!("{}/providers/{path}", base.prefix())
    }
}

/// A `dependsOn` entry or the first argument of a read, split into its scope and `Namespace/type/name`.
#[derive(Debug, PartialEq, Eq)]
pub struct Identifier {
    /// Absent if the identifier is relative.
    pub prefix: Option<String>,
    pub relative: String,
}

impl Identifier {
    pub fn parse(text: &str) -> Option<Self> {
        let parts: Vec<_> = segments(text).collect();
        let rooted = parts
            .first()
            .is_some_and(|first| same_name(first, "subscriptions") || same_name(first, "providers"));
        let path = |parts: &[&str]| parts.iter().flat_map(|part| ["/", part]).collect::<String>();
        if !rooted {
            return (parts.len() >= 3 && parts.len() % 2 == 1)
                .then(|| Self { prefix: None, relative: parts.join("/") });
        }
        if parts.len() % 2 == 1 {
            return None;
        }
        match (0..parts.len()).step_by(2).find(|at| same_name(parts[*at], "providers")) {
            Some(at) => Some(Self { prefix: Some(path(&parts[..at])), relative: parts[at + 1..].join("/") }),
            None => {
                let (prefix, own) = parts.split_at(parts.len() - 2);
                Some(Self {
                    prefix: Some(path(prefix)),
                    relative: format!("Microsoft.Resources/{}", own.join("/")),
                })
            }
        }
    }

    /// The type and name alone, without what an extension resource extends.
    pub fn innermost(&self) -> &str {
        const MARK: &str = "/providers/";
        self.relative
            .to_ascii_lowercase()
            .rfind(MARK)
            .map_or(&self.relative, |at| &self.relative[at + MARK.len()..])
    }

    /// The whole id, with a relative identifier taken to be in `scope`.
    pub fn id(&self, scope: &Scope) -> String {
        let prefix = self.prefix.clone().unwrap_or_else(|| scope.prefix());
        match self.relative.split('/').collect::<Vec<_>>()[..] {
            [namespace, kind, name]
                if same_name(namespace, "Microsoft.Resources")
                    && (same_name(kind, "resourceGroups") || same_name(kind, "subscriptions")) =>
            {
                format!("{prefix}/{kind}/{name}")
            }
            _ => format!("{prefix}/providers/{}", self.relative),
        }
    }
}
