//! What the language needs from the world around it.

use jiff::Timestamp;

use super::value::Value;

/// Where a deployment, or one of its resources, is aimed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scope {
    Tenant,
    ManagementGroup(String),
    Subscription(String),
    ResourceGroup { subscription: String, name: String },
}

impl Scope {
    /// The start of every id in the scope: nothing, for the tenant.
    pub fn prefix(&self) -> String {
        match self {
            Self::Tenant => String::new(),
            Self::ManagementGroup(name) => format!("/providers/Microsoft.Management/managementGroups/{name}"),
            Self::Subscription(id) => format!("/subscriptions/{id}"),
            Self::ResourceGroup { subscription, name } => {
                format!("/subscriptions/{subscription}/resourceGroups/{name}")
            }
        }
    }

    /// The scope whose id this is.
    pub fn parse(id: &str) -> Option<Self> {
        let is = str::eq_ignore_ascii_case;
        match *id.split('/').filter(|segment| !segment.is_empty()).collect::<Vec<_>>() {
            [] => Some(Self::Tenant),
            [kind, id] if is(kind, "subscriptions") => Some(Self::Subscription(id.into())),
            [kind, id, groups, name] if is(kind, "subscriptions") && is(groups, "resourceGroups") => {
                Some(Self::ResourceGroup { subscription: id.into(), name: name.into() })
            }
            [_, namespace, kind, name]
                if is(namespace, "Microsoft.Management") && is(kind, "managementGroups") =>
            {
                Some(Self::ManagementGroup(name.into()))
            }
            _ => None,
        }
    }

    pub fn subscription(&self) -> Option<&str> {
        match self {
            Self::Subscription(subscription) | Self::ResourceGroup { subscription, .. } => Some(subscription),
            _ => None,
        }
    }

    pub fn group(&self) -> Option<&str> {
        if let Self::ResourceGroup { name, .. } = self { Some(name) } else { None }
    }
}

/// Something that a template can ask about without deploying anything.
#[derive(Clone, Copy, Debug)]
pub enum Fact<'a> {
    /// The object that `resourceGroup()`, `subscription()`, `managementGroup()` or `tenant()` gives.
    Scope(&'a Scope),
    /// `objectId`, `tenantId` and `userPrincipalName` of the caller.
    Deployer,
    /// A resource provider, or one of its types, as `GET providers/{namespace}` describes it.
    Provider { namespace: &'a str, resource_type: Option<&'a str> },
    /// The names of the availability zones in which a type can be placed.
    Zones { namespace: &'a str, resource_type: &'a str, location: &'a str },
    /// The GUID of a role.
    RoleDefinition { name: &'a str },
}

/// A GET of a resource, or with `action` a POST to it.
#[derive(Debug)]
pub struct Read<'a> {
    pub id: &'a str,
    pub api_version: &'a str,
    pub action: Option<&'a str>,
    pub body: Option<&'a Value>,
}

#[derive(Clone, Copy, Debug)]
pub enum Unanswered {
    /// This is a preview: nothing is deployed, so nothing can be read.
    Unknown,
    /// The read failed. The host keeps the reason.
    Failed,
}

pub trait Host {
    fn now(&self) -> Timestamp;
    fn new_guid(&mut self) -> String;
    fn fact(&mut self, fact: Fact<'_>) -> Option<Value>;
    fn read(&mut self, read: &Read<'_>) -> Result<Value, Unanswered>;

    /// A what-if evaluates neither `utcNow()` nor `newGuid()`, and shows how far it got with an expression.
    fn is_what_if(&self) -> bool {
        false
    }
}
