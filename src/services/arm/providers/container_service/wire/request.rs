//! Reading the body of a PUT, and laying it over what is stored.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{prune, strict};
use crate::azure::aks::fields;
use crate::azure::aks::values::{self, KEPT_WHEN_EMPTY, OTHER_NAMES, Schema, USER_KEYED, ZERO_IS_UNSET};
use crate::azure::facts::Fact;
use crate::azure::json::Path;
use crate::azure::rules::aks_clusters::VALUE_UNKNOWN;
use crate::azure::rules::armlet::defect;
use crate::azure::{Result, json};
use crate::services::arm::providers::container_service::context::AksContext;

/// What a client asked for, with only the fields that it may set at its api-version.
pub struct Asked {
    body: Value,
    schema: &'static Schema,
    /// The fields that the client's api-version lacks.
    unknown_to_client: Vec<&'static str>,
}

impl Asked {
    /// A cluster, and the pools that it lists with their names.
    pub fn cluster(aks: &AksContext<'_>, body: &Value) -> Result<(Self, Vec<(String, Self)>)> {
        let mut body = body.clone();
        tidy(&mut body);
        Path::in_resource("/internal").remove(&mut body);
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Listed {
            agent_pool_profiles: Vec<Map<String, Value>>,
        }
        let listed = json!({ "agentPoolProfiles": Path::in_resource("agentPoolProfiles").remove(&mut body) });
        let profiles = json::parse::<Listed>(&listed)?.agent_pool_profiles;
        strict::check(aks, &body["properties"], strict::CLUSTER, fields::CLUSTER)?;
        let pools = profiles.into_iter().map(|mut profile| {
            let name = profile.shift_remove("name").map(|name| json::parse(&name)).transpose()?;
            Ok((name.unwrap_or_default(), Self::read_pool(aks, profile.into())?))
        });
        Ok((Self::read(aks, body, fields::CLUSTER, &values::CLUSTER, "")?, pools.collect::<Result<_>>()?))
    }

    pub fn pool(aks: &AksContext<'_>, body: &Value) -> Result<Self> {
        let mut properties = json::member(body, "properties").filter(|one| !one.is_null()).cloned();
        properties.iter_mut().for_each(tidy);
        Self::read_pool(aks, properties.unwrap_or_else(|| json!({})))
    }

    fn read_pool(aks: &AksContext<'_>, properties: Value) -> Result<Self> {
        strict::check(aks, &properties, strict::POOL, fields::POOL)?;
        Self::read(aks, json!({ "properties": properties }), fields::POOL, &values::POOL, "agentPoolProfile.")
    }

    fn read(
        aks: &AksContext<'_>,
        mut body: Value,
        fields: &[Fact],
        schema: &'static Schema,
        prefix: &str,
    ) -> Result<Self> {
        let absent = fields.iter().filter(|field| !field.is_in(aks.api_version)).map(|field| field.path);
        let unknown_to_client: Vec<_> = absent.collect();
        for path in unknown_to_client.iter().chain(schema.read_only) {
            Path::in_resource(path).remove(&mut body);
        }
        for spelling in schema.spellings {
            let Some(Value::String(text)) = Path::in_resource(spelling.path).get_mut(&mut body) else {
                continue;
            };
            match spelling.text.split('|').find(|value| value.eq_ignore_ascii_case(text)) {
                Some(value) => *text = value.to_owned(),
                None if schema.closed.contains(&spelling.path) => {
                    let field = format!("{prefix}{}", spelling.path);
                    let values = spelling.text.replace('|', ", ");
                    let error =
                        VALUE_UNKNOWN.error(&[("field", &field), ("value", text), ("values", &values)]);
                    return Err(error.target(field));
                }
                None => {}
            }
        }
        if let Some(until) = Path::in_resource("upgradeSettings.overrideSettings.until").get_mut(&mut body) {
            respell_time(until);
        }
        Ok(Self { body, schema, unknown_to_client })
    }

    /// The value that the client gave a field, if any.
    pub fn get(&self, path: &str) -> Option<&Value> {
        Path::in_resource(path).get(&self.body)
    }

    pub fn body(&self) -> &Value {
        &self.body
    }

    pub fn body_mut(&mut self) -> &mut Value {
        &mut self.body
    }

    /// What is stored, changed as asked. A field that the request leaves out keeps its value.
    pub fn onto<T: Serialize + DeserializeOwned>(&self, stored: Option<&T>) -> Result<T> {
        let mut merged = stored.map(to_json).transpose()?.unwrap_or_else(|| json!({}));
        for path in self.schema.replaced.iter().filter(|path| self.get(path).is_some()) {
            // A client cannot mean to clear what it cannot see.
            let unseen = self.unknown_to_client.iter().filter(|field| field.starts_with(path));
            let unseen: Vec<_> = unseen
                .filter_map(|field| Some((field, Path::in_resource(field).remove(&mut merged)?)))
                .collect();
            Path::in_resource(path).remove(&mut merged);
            for (field, value) in unseen {
                Path::in_resource(field).set_default(&mut merged, value);
            }
        }
        json_patch::merge(&mut merged, &self.body);
        prune(&mut merged);
        json::parse(&merged)
    }
}

pub fn to_json(value: &impl Serialize) -> Result<Value> {
    serde_json::to_value(value).map_err(defect)
}

/// Writes a time as AKS writes it back: in UTC, without trailing zeros.
pub fn respell_time(value: &mut Value) {
    if let Some(time) = value.as_str().and_then(|text| text.parse::<Timestamp>().ok()) {
        *value = time.to_string().into();
    }
}

/// Every member name in the tables, by its lower case.
static NAMES: LazyLock<HashMap<String, &'static str>> = LazyLock::new(|| {
    let schemas = [&values::CLUSTER, &values::POOL].into_iter().flat_map(|schema| {
        let spelt = schema.spellings.iter().map(|spelling| spelling.path);
        spelt.chain(schema.read_only.iter().chain(schema.replaced).copied())
    });
    let paths = fields::CLUSTER.iter().chain(fields::POOL).map(|field| field.path).chain(schemas);
    let names =
        paths.flat_map(|path| path.split(['.', '/'])).chain(OTHER_NAMES.iter().chain(USER_KEYED).copied());
    names.map(|name| (name.to_lowercase(), name)).collect()
});

/// Spells member names as AKS does, and drops the values by which clients mean "not set". An empty list or map
/// stays, because it clears what is stored.
fn tidy(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Object(members) => {
            for (name, mut member) in std::mem::take(members) {
                let name = NAMES.get(&name.to_lowercase()).map_or(name, |known| (*known).to_owned());
                let is = |names: &[&str]| names.contains(&name.as_str());
                if member.is_null()
                    || (member == "" && !is(KEPT_WHEN_EMPTY))
                    || (member == 0 && is(ZERO_IS_UNSET))
                {
                    continue;
                }
                if !is(USER_KEYED) {
                    tidy(&mut member);
                }
                members.insert(name, member);
            }
        }
        _ => {}
    }
}
