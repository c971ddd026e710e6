//! Resource ids, which Azure compares without regard to case.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The type of a resource group.
pub const GROUP_TYPE: &str = "Microsoft.Resources/resourceGroups";
/// The type of a subscription.
pub const SUBSCRIPTION_TYPE: &str = "Microsoft.Resources/subscriptions";
/// The type of `.../providers/NAMESPACE`, a provider's own description.
pub const PROVIDER_TYPE: &str = "Microsoft.Resources/providers";
/// The type of the root, `/`.
pub const TENANT_TYPE: &str = "Microsoft.Resources/tenants";

/// The id of a resource or a scope: pairs of a type segment and a name.
///
/// It keeps its spelling, and compares, orders and hashes by [`key`](Self::key). Cloning is cheap.
#[derive(Clone)]
pub struct ResourceId {
    text: Arc<str>,
    key: Arc<str>,
}

/// Text that is not a resource id.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InvalidId(pub String);

impl fmt::Display for InvalidId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' is not a resource id", self.0)
    }
}

impl std::error::Error for InvalidId {}

impl ResourceId {
    /// Parses an absolute id. Repeated and trailing slashes are dropped, as Azure drops them.
    pub fn parse(text: &str) -> Result<Self, InvalidId> {
        let segments: Vec<&str> = split(text).collect();
        if !text.starts_with('/') || !segments.len().is_multiple_of(2) {
            return Err(InvalidId(text.to_owned()));
        }
        Ok(Self::from_segments(&segments))
    }

    /// The tenant's scope, `/`.
    pub fn tenant() -> Self {
        Self::from_segments::<&str>(&[])
    }

    /// `/subscriptions/{subscription}`.
    pub fn of_subscription(subscription: &str) -> Self {
        Self::from_segments(&["subscriptions", subscription])
    }

    /// `/subscriptions/{subscription}/resourceGroups/{group}`.
    pub fn of_group(subscription: &str, group: &str) -> Self {
        Self::from_segments(&["subscriptions", subscription, "resourceGroups", group])
    }

    fn from_segments<S: AsRef<str>>(segments: &[S]) -> Self {
        let mut text = String::with_capacity(segments.iter().map(|s| s.as_ref().len() + 3).sum());
        for segment in segments {
            text.push('/');
            // A name never changes the shape of an id, whatever it holds.
            match segment.as_ref() {
                "" => text.push_str("%00"),
                name if name.contains('/') => text.push_str(&name.replace('/', "%2F")),
                name => text.push_str(name),
            }
        }
        if text.is_empty() {
            text.push('/');
        }
        Self { key: text.to_lowercase().into(), text: text.into() }
    }

    /// The id as it was spelt.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The id in lower case.
    pub fn key(&self) -> &Arc<str> {
        &self.key
    }

    fn segments(&self) -> Vec<&str> {
        split(&self.text).collect()
    }

    /// The subscription's id, as spelt.
    pub fn subscription(&self) -> Option<&str> {
        let mut segments = split(&self.text);
        segments.next().filter(|first| first.eq_ignore_ascii_case("subscriptions")).and(segments.next())
    }

    /// The resource group's name, as spelt.
    pub fn group(&self) -> Option<&str> {
        self.subscription()?;
        let mut segments = split(&self.text).skip(2);
        segments.next().filter(|third| third.eq_ignore_ascii_case("resourcegroups")).and(segments.next())
    }

    /// The id of the subscription that holds this one, or is this one.
    pub fn subscription_id(&self) -> Option<Self> {
        self.subscription().map(Self::of_subscription)
    }

    /// The id of the group that holds this one, or is this one.
    pub fn group_id(&self) -> Option<Self> {
        Some(Self::of_group(self.subscription()?, self.group()?))
    }

    /// The last segment; empty for the tenant.
    pub fn name(&self) -> &str {
        self.text.rsplit('/').next().unwrap_or_default()
    }

    /// The names after the namespace: `["net", "nodes"]` for a subnet.
    pub fn names(&self) -> Vec<&str> {
        let segments = self.segments();
        match provider_at(&segments) {
            Some(at) => segments[at + 2..].iter().skip(1).step_by(2).copied().collect(),
            None => vec![self.name()],
        }
    }

    /// The provider's namespace, as spelt.
    pub fn namespace(&self) -> &str {
        let segments = self.segments();
        provider_at(&segments).map_or("Microsoft.Resources", |at| segments[at + 1])
    }

    /// The whole type, as spelt: `Microsoft.Network/virtualNetworks/subnets`.
    pub fn resource_type(&self) -> Cow<'static, str> {
        let segments = self.segments();
        if let Some(at) = provider_at(&segments) {
            let types = segments[at + 2..].iter().step_by(2);
            return types.fold(segments[at + 1].to_owned(), |all, one| all + "/" + one).into();
        }
        match segments[..] {
            [] => TENANT_TYPE.into(),
            [.., last, _] if last.eq_ignore_ascii_case("providers") => PROVIDER_TYPE.into(),
            [first, _] if first.eq_ignore_ascii_case("subscriptions") => SUBSCRIPTION_TYPE.into(),
            [_, _, _, _] if self.group().is_some() => GROUP_TYPE.into(),
            _ => format!("Microsoft.Resources/{}", segments[segments.len() - 2]).into(),
        }
    }

    /// Whether the id has this type, ignoring case.
    pub fn is(&self, resource_type: &str) -> bool {
        self.resource_type().eq_ignore_ascii_case(resource_type)
    }

    /// Whether the id names the tenant, a subscription or a resource group.
    pub fn is_scope(&self) -> bool {
        !self.key.contains("/providers/") || provider_at(&self.segments()).is_none()
    }

    /// The resource that this one is a child of: a subnet's network. `None` at the top level.
    pub fn parent(&self) -> Option<Self> {
        let segments = self.segments();
        let at = provider_at(&segments)?;
        (segments.len() > at + 4).then(|| Self::from_segments(&segments[..segments.len() - 2]))
    }

    /// The top-level resource that this one is, or descends from, within its namespace.
    pub fn root(&self) -> Self {
        let segments = self.segments();
        match provider_at(&segments) {
            Some(at) if segments.len() > at + 4 => Self::from_segments(&segments[..at + 4]),
            _ => self.clone(),
        }
    }

    /// What stands before the last `/providers/`: a group, a subscription, the tenant, or the resource
    /// that this one extends. A group's scope is its subscription.
    pub fn scope(&self) -> Self {
        let segments = self.segments();
        Self::from_segments(&segments[..provider_at(&segments).unwrap_or(segments.len().saturating_sub(2))])
    }

    /// The parent if there is one, else the scope. `None` for the tenant.
    pub fn container(&self) -> Option<Self> {
        (&*self.key != "/").then(|| self.parent().unwrap_or_else(|| self.scope()))
    }

    /// `{self}/{segment}/{name}`.
    pub fn child(&self, segment: &str, name: &str) -> Self {
        Self::from_segments(&[&self.segments()[..], &[segment, name]].concat())
    }

    /// `{self}/providers/{top_level_type}/{name}`, for a type such as `Microsoft.Network/routeTables`.
    pub fn resource(&self, top_level_type: &str, name: &str) -> Self {
        let (namespace, segment) = top_level_type.split_once('/').unwrap_or((top_level_type, ""));
        Self::from_segments(&[&self.segments()[..], &["providers", namespace, segment, name]].concat())
    }

    /// Whether `other` is this id or lies anywhere beneath it.
    pub fn contains(&self, other: &Self) -> bool {
        let rest = other.key.strip_prefix(self.key.trim_end_matches('/'));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// The same id with the fixed words in their usual case, and the type spelt as `resource_type` is.
    pub fn respelt(&self, resource_type: &str) -> Self {
        let mut segments = self.segments();
        for word in segments.iter_mut().step_by(2) {
            let fixed = ["subscriptions", "resourceGroups", "providers"];
            *word = fixed.into_iter().find(|one| one.eq_ignore_ascii_case(word)).unwrap_or(word);
        }
        if let Some(at) = provider_at(&segments) {
            let places = std::iter::once(at + 1).chain((at + 2..segments.len()).step_by(2));
            for (place, word) in places.zip(resource_type.split('/')) {
                if word.eq_ignore_ascii_case(segments[place]) {
                    segments[place] = word;
                }
            }
        }
        Self::from_segments(&segments)
    }

    /// The text with `resourcegroups` in lower case, as AKS and managed identities write it.
    pub fn with_lower_group_word(&self) -> String {
        self.text.replacen("/resourceGroups/", "/resourcegroups/", 1)
    }

    /// The text after the last `/providers/`: `Microsoft.Network/virtualNetworks/net`.
    pub fn relative(&self) -> String {
        let segments = self.segments();
        segments[provider_at(&segments).map_or(0, |at| at + 1)..].join("/")
    }
}

fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split('/').filter(|segment| !segment.is_empty())
}

/// Where the last `providers` pair stands, if a resource follows it.
fn provider_at(segments: &[&str]) -> Option<usize> {
    let at = (0..segments.len()).step_by(2).rfind(|&at| segments[at].eq_ignore_ascii_case("providers"))?;
    (segments.len() > at + 2).then_some(at)
}

impl PartialEq for ResourceId {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for ResourceId {}

impl PartialOrd for ResourceId {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for ResourceId {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}

impl Hash for ResourceId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Display for ResourceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl fmt::Debug for ResourceId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

impl FromStr for ResourceId {
    type Err = InvalidId;

    fn from_str(text: &str) -> Result<Self, InvalidId> {
        Self::parse(text)
    }
}

impl Serialize for ResourceId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for ResourceId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SUBNET: &str =
        "/subscriptions/s/resourcegroups/G/providers/Microsoft.Network/virtualNetworks/n/subnets/a";

    fn id(text: &str) -> ResourceId {
        text.parse().unwrap()
    }

    #[test]
    fn ids_that_differ_in_case_or_slashes_are_equal() {
        assert_eq!(id(SUBNET), id(&format!("/{}/", SUBNET.to_uppercase())));
    }

    #[test]
    fn a_child_knows_its_type_names_parent_and_scope() {
        let subnet = id(SUBNET);
        assert_eq!(subnet.resource_type(), "Microsoft.Network/virtualNetworks/subnets");
        assert_eq!(subnet.names(), ["n", "a"]);
        assert_eq!(subnet.parent().unwrap().name(), "n");
        assert_eq!(subnet.root().parent(), None);
        assert_eq!(subnet.scope(), ResourceId::of_group("s", "g"));
    }

    #[test]
    fn an_extension_has_the_resource_it_extends_as_its_scope() {
        let lock = id(SUBNET).resource("Microsoft.Authorization/locks", "keep");
        assert_eq!((lock.scope(), lock.parent()), (id(SUBNET), None));
        assert!(lock.is("microsoft.authorization/LOCKS"));
    }

    #[test]
    fn a_resource_named_providers_is_no_namespace() {
        let group = ResourceId::of_group("s", "providers");
        assert!(group.is(GROUP_TYPE) && group.is_scope());
    }

    #[test]
    fn containment_follows_whole_segments() {
        let group = ResourceId::of_group("s", "g");
        assert!(group.contains(&id(SUBNET)) && ResourceId::tenant().contains(&group));
        assert!(!group.contains(&ResourceId::of_group("s", "g2")));
    }

    #[test]
    fn respelling_changes_words_and_never_names() {
        let respelt = id(&SUBNET.to_uppercase()).respelt("Microsoft.Network/virtualNetworks/subnets");
        let expected =
            "/subscriptions/S/resourceGroups/G/providers/Microsoft.Network/virtualNetworks/N/subnets/A";
        assert_eq!(respelt.as_str(), expected);
    }

    proptest! {
        #![proptest_config(crate::seeded(256))]

        #[test]
        fn any_id_reads_back_and_lies_in_its_container(text in "(/(providers|subscriptions|resourceGroups|İ|a|)){0,9}") {
            if let Ok(parsed) = ResourceId::parse(&text) {
                prop_assert_eq!(&id(parsed.as_str()), &parsed);
                prop_assert_eq!(&parsed.respelt(&parsed.resource_type()), &parsed);
                prop_assert!(parsed.container().is_none_or(|container| container.contains(&parsed)));
            }
        }
    }
}
