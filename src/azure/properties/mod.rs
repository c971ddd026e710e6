//! What providers add to a resource: server-made properties, defaults and the answers to `list*` actions.
//!
//! One row is one fact about one type. Types are written without `Microsoft.`.
//!
//! A path is dotted and starts inside `properties`, or at the top of the body if it starts with `/`. A
//! `*` stands for each item of a list, and a step that ends in `?` must already be there.
//!
//! A value is JSON if it parses as JSON, and a string otherwise. Its strings may hold placeholders:
//!
//! | Placeholder | Stands for |
//! |---|---|
//! | `{id}`, `{name}`, `{group}`, `{sub}`, `{tenant}`, `{location}` | the resource's own |
//! | `{client}` | the caller |
//! | `{host}`, `{root}` | its name, and its top-level ancestor's, in lower case |
//! | `{parent}` | its parent's name |
//! | `{scope}` | the id of what it lives in or extends |
//! | `{created}`, `{now}` | times |
//! | `{@path}` | a value of the body; the row is skipped if there is none |
//! | `{guid:x}`, `{key:x}`, `{hex:x}`, `{hash:x}`, `{ip:x}` | made-up values, fixed for the resource and the label `x` |

mod applications;
mod compute;
mod data;
mod integration;
mod network;
mod platform;

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::civil::Date;
use serde_json::Value;

pub use compute::{BOOLEAN_MEMBERS, NUMBER_MEMBERS, SPELLINGS};
pub use network::{DEFAULT_SECURITY_RULES, delegated_actions, private_link_suffix, users_of};
pub use platform::log_categories;

use super::ApiVersion;

/// What a row says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// The provider makes the value, whatever the client sent.
    Made,
    /// The provider fills the value in when the client left it out.
    Default,
    /// The client may send the value, and never gets it back.
    Secret,
    /// A POST to the action named by the path gets the value.
    Action,
    /// The child at the path (`type/name`) exists without a PUT; a name of `*` is any name.
    Implied,
}

/// One row.
#[derive(Debug)]
pub struct Fact {
    pub kind: Kind,
    pub path: &'static str,
    value: &'static str,
    /// The first api-version that shows it, and the first that no longer does.
    versions: (Date, Date),
    /// The first day on which it held, and the first on which it no longer did.
    days: (Date, Date),
    /// The row holds only if the body has a value at this path, and this text if one is given.
    pub condition: Option<(&'static str, Option<&'static str>)>,
}

impl Fact {
    const fn new(kind: Kind, path: &'static str, value: &'static str) -> Self {
        let always = (Date::MIN, Date::MAX);
        Self { kind, path, value, versions: always, days: always, condition: None }
    }

    const fn since_version(self, year: i16, month: i8, day: i8) -> Self {
        Self { versions: (Date::constant(year, month, day), self.versions.1), ..self }
    }

    const fn before_version(self, year: i16, month: i8, day: i8) -> Self {
        Self { versions: (self.versions.0, Date::constant(year, month, day)), ..self }
    }

    const fn since_day(self, year: i16, month: i8, day: i8) -> Self {
        Self { days: (Date::constant(year, month, day), self.days.1), ..self }
    }

    const fn before_day(self, year: i16, month: i8, day: i8) -> Self {
        Self { days: (self.days.0, Date::constant(year, month, day)), ..self }
    }

    const fn when(self, path: &'static str, text: &'static str) -> Self {
        Self { condition: Some((path, Some(text))), ..self }
    }

    const fn given(self, path: &'static str) -> Self {
        Self { condition: Some((path, None)), ..self }
    }

    /// Whether the row holds for every api-version and on every day.
    pub fn is_timeless(&self) -> bool {
        self.versions == (Date::MIN, Date::MAX) && self.days == self.versions
    }

    /// Whether this api-version has the member at all.
    pub fn is_in(&self, version: ApiVersion) -> bool {
        (self.versions.0..self.versions.1).contains(&version.date)
    }

    /// Whether the row holds for this api-version on this day.
    pub fn holds(&self, version: ApiVersion, day: Date) -> bool {
        self.is_in(version) && (self.days.0..self.days.1).contains(&day)
    }

    /// The value, with its placeholders still in it.
    pub fn value(&self) -> Value {
        serde_json::from_str(self.value).unwrap_or_else(|_| self.value.into())
    }
}

const fn made(path: &'static str, value: &'static str) -> Fact {
    Fact::new(Kind::Made, path, value)
}

const fn default(path: &'static str, value: &'static str) -> Fact {
    Fact::new(Kind::Default, path, value)
}

const fn secret(path: &'static str) -> Fact {
    Fact::new(Kind::Secret, path, "null")
}

const fn action(name: &'static str, answer: &'static str) -> Fact {
    Fact::new(Kind::Action, name, answer)
}

const fn implied(child: &'static str) -> Fact {
    Fact::new(Kind::Implied, child, "null")
}

/// Rows, under the types that share them, which are separated by spaces.
type Table = &'static [(&'static str, &'static [Fact])];

const TABLES: [Table; 6] =
    [network::TABLE, compute::TABLE, platform::TABLE, applications::TABLE, data::TABLE, integration::TABLE];

/// The rows of one type, in the order in which they apply.
pub fn of(resource_type: &str) -> &'static [&'static Fact] {
    static INDEX: LazyLock<HashMap<String, Vec<&'static Fact>>> = LazyLock::new(|| {
        let mut index = HashMap::<_, Vec<_>>::new();
        for (types, facts) in TABLES.into_iter().flatten() {
            for one in types.split_whitespace() {
                index.entry(format!("microsoft.{}", one.to_lowercase())).or_default().extend(*facts);
            }
        }
        index
    });
    INDEX.get(&resource_type.to_lowercase()).map_or(&[], Vec::as_slice)
}

/// The status of a PUT that creates a resource of this type. Go clients refuse any that the type's
/// specification does not list, and these types list no 201. From general knowledge of Azure.
pub fn creation_status(resource_type: &str) -> u16 {
    const WITH_202: &str = "Compute/disks";
    const WITH_200: &str = "Compute/availabilitySets Compute/diskAccesses Compute/diskEncryptionSets \
        Compute/snapshots DocumentDB/databaseAccounts DocumentDB/databaseAccounts/sqlDatabases \
        DocumentDB/databaseAccounts/sqlDatabases/containers EventHub/namespaces/authorizationRules \
        EventHub/namespaces/eventhubs EventHub/namespaces/eventhubs/authorizationRules \
        EventHub/namespaces/eventhubs/consumergroups Insights/components Insights/diagnosticSettings \
        Insights/metricAlerts KeyVault/vaults KeyVault/vaults/keys Maintenance/maintenanceConfigurations \
        OperationalInsights/workspaces/savedSearches OperationalInsights/workspaces/tables \
        ServiceBus/namespaces/authorizationRules ServiceBus/namespaces/queues ServiceBus/namespaces/topics \
        ServiceBus/namespaces/topics/subscriptions Sql/servers Storage/storageAccounts \
        Storage/storageAccounts/managementPolicies Web/certificates Web/serverfarms Web/sites Web/sites/slots \
        Web/staticSites";
    let short = resource_type.split_once('.').map_or(resource_type, |pair| pair.1);
    let has = |row: &(u16, &str)| row.1.split_whitespace().any(|one| one.eq_ignore_ascii_case(short));
    [(200, WITH_200), (202, WITH_202)].into_iter().find(has).map_or(201, |row| row.0)
}

/// The status of a DELETE of a type without a model. Azure answers 200 or 202, and Go clients refuse the one that the
/// type's specification does not list. Nearly all list 204, so that stands in unless the provider is known to list 200.
/// From general knowledge of Azure.
pub fn deletion_status(resource_type: &str) -> u16 {
    const WITH_200: &str = "AlertsManagement/ ApiManagement/ Authorization/ Automation/ Compute/ Consumption/ \
        DataFactory/ EventHub/ Insights/ KeyVault/ Logic/ Maintenance/ ManagedIdentity/ Management/ Network/dnsZones/ \
        Network/privateDnsZones/ Network/trafficManagerProfiles OperationalInsights/ OperationsManagement/ Portal/ \
        Relay/ Resources/ Security/ ServiceBus/ Sql/ Storage/ Web/";
    let short = resource_type.split_once('.').map_or(resource_type, |pair| pair.1);
    let starts = |start: &str| short.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    if WITH_200.split_whitespace().any(starts) { 200 } else { 204 }
}

/// Whether a type's `properties` are the user's own settings, among which a `provisioningState` would be one more.
pub fn is_bag_of_settings(resource_type: &str) -> bool {
    let bags = [
        "Microsoft.Web/sites/config",
        "Microsoft.Web/sites/slots/config",
        "Microsoft.Web/staticSites/config",
    ];
    bags.iter().any(|bag| bag.eq_ignore_ascii_case(resource_type))
}

/// Every type that has rows, without `Microsoft.`. A type may come more than once.
pub fn types() -> impl Iterator<Item = &'static str> {
    TABLES.into_iter().flatten().flat_map(|(types, _)| types.split_whitespace())
}

/// The types of one namespace that have rows, without the namespace. A type may come more than once.
pub fn types_in(namespace: &str) -> impl Iterator<Item = &'static str> {
    // Every azurerm asks for those of all providers each time it starts.
    static SPLIT: LazyLock<Vec<(&str, &str)>> =
        LazyLock::new(|| types().filter_map(|one| one.split_once('/')).collect());
    let short = namespace.split_once('.').filter(|(vendor, _)| vendor.eq_ignore_ascii_case("Microsoft"));
    SPLIT
        .iter()
        .filter(move |row| short.is_some_and(|(_, short)| row.0.eq_ignore_ascii_case(short)))
        .map(|row| row.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_looks_like_json_is_json() {
        for fact in TABLES.into_iter().flatten().flat_map(|row| row.1) {
            let structured = fact.value.starts_with("{\"") || fact.value.starts_with('[');
            assert!(!structured || !fact.value().is_string(), "{}: {}", fact.path, fact.value);
        }
    }

    #[test]
    fn a_row_holds_from_its_first_version_and_day_up_to_its_last() {
        let fact = default("a", "1").since_version(2024, 3, 1).before_day(2024, 10, 1);
        let day = jiff::civil::date(2024, 9, 30);
        assert!(fact.holds(ApiVersion::new(2024, 3, 1), day));
        assert!(!fact.holds(ApiVersion::new(2024, 1, 1), day));
        assert!(!fact.holds(ApiVersion::new(2024, 3, 1), jiff::civil::date(2024, 10, 1)));
    }
}
