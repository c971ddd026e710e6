//! The members that every resource shares, and Resource Manager's checks on them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Body, Context, Kind, Request, Spec, identity};
use crate::azure::id::GROUP_TYPE;
use crate::azure::json::{self, Members};
use crate::azure::rows::is_among;
use crate::azure::rules::arm::*;
use crate::azure::schema::{self, ResourceType};
use crate::azure::{ResourceId, Result, regions};

/// A resource's tags, in the order given.
pub type Tags = IndexMap<String, String>;

/// A resource whose `properties` are a `P`. Other members pass through in `rest`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "P: Deserialize<'de> + Default"))]
pub struct Resource<P = Members> {
    pub id: Option<String>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub resource_type: Option<String>,
    pub location: Option<String>,
    pub tags: Option<Tags>,
    #[serde(flatten)]
    pub rest: Members,
    #[serde(default)]
    pub properties: P,
}

impl<P> Resource<P> {
    /// Fills in `id`, `name` and `type`.
    pub fn named(self, id: &ResourceId) -> Self {
        let name = Some(id.name().to_owned());
        let resource_type = Some(id.resource_type().into_owned());
        Self { id: Some(id.to_string()), name, resource_type, ..self }
    }
}

/// What may stand at the top level of a tracked resource.
const MEMBERS: [&str; 22] = [
    "id",
    "name",
    "type",
    "location",
    "extendedLocation",
    "tags",
    "properties",
    "sku",
    "kind",
    "plan",
    "identity",
    "zones",
    "managedBy",
    "managedByExtended",
    "etag",
    "eTag",
    "systemData",
    "scale",
    "placement",
    "resources",
    "apiVersion",
    "dependsOn",
];

/// Where services that belong to no one region say that they are.
const GEOGRAPHIES: [&str; 20] = [
    "global",
    "africa",
    "asia",
    "asiapacific",
    "australia",
    "brazil",
    "canada",
    "europe",
    "france",
    "germany",
    "india",
    "japan",
    "korea",
    "norway",
    "singapore",
    "southafrica",
    "switzerland",
    "uae",
    "uk",
    "unitedstates",
];

const SKU_TYPE: &str = "Microsoft.WindowsAzure.ResourceStack.Frontdoor.Data.Entities.Resources.ResourceSku";

/// Providers that keep all their tracked resources in groups.
const ONLY_IN_GROUPS: &str = "App|Cache|CognitiveServices|Compute|ContainerRegistry|ContainerService|DBforMySQL|\
    DBforPostgreSQL|DocumentDB|EventHub|KeyVault|ManagedIdentity|Network|OperationalInsights|ServiceBus|Sql|Storage|Web";

/// Parses a PUT's or PATCH's body once, gives its members their usual spelling, checks location and
/// tags, and leaves the result in the request.
pub(super) fn check(cx: &Context<'_>, spec: &Spec, request: &mut Request) -> Result<()> {
    let described = schema::find(&request.id.resource_type());
    // A type that has code says itself whether it is tracked.
    let is_generic = cx.registry.modelled(&request.id.resource_type()).is_none();
    let is_tracked =
        spec.kind == Kind::Tracked || is_generic && described.is_some_and(ResourceType::is_tracked);
    let sent = std::mem::replace(&mut request.body, Body::Json(Value::Null));
    let raw = if let Body::Raw(bytes) = &sent { Some(bytes.clone()) } else { None };
    let value = match sent {
        Body::Json(value) => value,
        _ if sent.is_empty()
            && spec.kind == Kind::Proxy
            && described.is_some_and(|found| takes_no_body(found, request)) =>
        {
            Members::new().into()
        }
        _ => sent.value()?.into_owned(),
    };
    let Value::Object(mut body) = value else {
        return Err(CONTENT_INVALID.error(&[("cause", &"The body must be a JSON object")]));
    };
    json::respell_members(&mut body, &MEMBERS);
    // SDKs write null for what the user left out.
    body.retain(|_, value| !value.is_null());
    if body.get("properties").is_some_and(|properties| !properties.is_object()) {
        return Err(CONTENT_INVALID.error(&[("cause", &"Expected an object. Path 'properties'")]));
    }
    if let Some(tags) = body.get_mut("tags") {
        *tags = serde_json::to_value(read_tags(cx, tags)?).unwrap_or_default();
    }
    if is_tracked && request.method == http::Method::PUT {
        check_group(cx, &request.id)?;
        if let Some(sku) = body.get("sku").filter(|sku| sku.is_string()) {
            let cause = format!("Error converting value {sku} to type '{SKU_TYPE}'. Path 'sku'");
            return Err(CONTENT_INVALID.error(&[("cause", &cause)]));
        }
        let is_known =
            |name: &str| MEMBERS.contains(&name) || described.is_some_and(|one| one.member(name).is_some());
        if let Some(unknown) = body.keys().find(|name| !is_known(name)) {
            let (line, position) =
                raw.map_or((1, 1), |raw| position_of(&String::from_utf8_lossy(&raw), unknown));
            cx.refuse(&UNKNOWN_MEMBER, &[("member", unknown), ("line", &line), ("position", &position)])?;
        }
        let location = check_location(cx, spec, request, body.get("location"))?;
        body.insert("location".to_owned(), location.into());
        body.get("identity").map_or(Ok(()), |identity| identity::check(cx, &request.id, identity))?;
    } else if is_tracked {
        body.shift_remove("location");
    }
    let mut value = Value::Object(body);
    if !spec.spellings.is_empty() {
        json::respell(&mut value, spec.spellings);
    }
    request.body = Body::Json(value);
    Ok(())
}

/// A template that is deployed to a subscription often declares what belongs in a group.
fn check_group(cx: &Context<'_>, id: &ResourceId) -> Result<()> {
    let (_, provider) = id.namespace().split_once('.').unwrap_or_default();
    if id.group().is_some() || !is_among(provider, ONLY_IN_GROUPS) {
        return Ok(());
    }
    Err(cx.provider(id).missing(cx, id).hint("this type lives in a resource group: deploy it to one"))
}

/// A description may call a body optional, and then nothing in it is required.
fn takes_no_body(found: &ResourceType, request: &Request) -> bool {
    let operation = found.operation(&request.method, request.id.name(), None);
    let is_bodiless = operation.is_some_and(|operation| operation.at(request.api_version).takes_no_body);
    is_bodiless
        || !found.is_tracked() && found.member("properties").is_none_or(|properties| !properties.is_required)
}

/// The line and column of the colon after a member's name, where .NET's reader stands when it gives up.
fn position_of(text: &str, member: &str) -> (usize, usize) {
    let quoted = format!("\"{member}\"");
    let before = &text[..text.find(&quoted).map_or(0, |at| at + quoted.len())];
    (before.matches('\n').count() + 1, before.rsplit('\n').next().unwrap_or_default().chars().count() + 1)
}

/// The location that the resource is to have, normalised.
fn check_location(cx: &Context<'_>, spec: &Spec, request: &Request, sent: Option<&Value>) -> Result<String> {
    #[derive(Deserialize)]
    struct Located {
        location: Option<String>,
    }
    let sent = sent.map(json::parse::<String>).transpose()?.filter(|sent| !sent.trim().is_empty());
    let sent = sent.ok_or_else(|| LOCATION_MISSING.error(&[]))?;
    let id = &request.id;
    let location = regions::normalize(&sent);
    let is_group = spec.name == GROUP_TYPE;
    let is_geography = GEOGRAPHIES.contains(&location.as_str()) && cx.provider(id).may_be_global();
    if let Some(stored) = cx.store.load::<Located>(id)?.and_then(|old| old.location) {
        if regions::normalize(&stored) != location {
            let rule = if is_group { &GROUP_LOCATION } else { &LOCATION_CHANGE };
            let group = id.group().unwrap_or_default();
            cx.refuse(
                rule,
                &[("sent", &sent), ("location", &stored), ("name", &id.name()), ("group", &group)],
            )?;
        }
    } else if regions::find(&location).is_none() && !is_geography {
        let rule = if is_group { &GROUP_LOCATION_UNKNOWN } else { &LOCATION_UNKNOWN };
        cx.refuse(
            rule,
            &[("location", &sent), ("type", &id.resource_type()), ("locations", &regions::names(","))],
        )?;
    }
    Ok(location)
}

/// Reads tags as they are sent, where a null value is an empty one, and checks them.
fn read_tags(cx: &Context<'_>, sent: &Value) -> Result<Tags> {
    #[derive(Deserialize)]
    struct Tagged {
        tags: IndexMap<String, Option<String>>,
    }
    let nested =
        sent.as_object().into_iter().flatten().find(|(_, value)| value.is_object() || value.is_array());
    if let Some((name, value)) = nested {
        let bracket = if value.is_array() { '[' } else { '{' };
        let cause =
            format!("Unexpected character encountered while parsing value: {bracket}. Path 'tags.{name}'");
        return Err(CONTENT_INVALID.error(&[("cause", &cause)]));
    }
    let Tagged { tags } = json::parse(&serde_json::json!({ "tags": sent }))?;
    let tags = tags.into_iter().map(|(name, value)| (name, value.unwrap_or_default())).collect();
    check_tags(cx, &tags)?;
    Ok(tags)
}

/// Resource Manager's rules for tags.
pub fn check_tags(cx: &Context<'_>, tags: &Tags) -> Result<()> {
    let reserved = |name: &&str| {
        let exempt = ["hidden", "link"].iter().any(|prefix| name.to_lowercase().starts_with(prefix));
        !exempt && name.contains(|c: char| c.is_control() || "<>%&\\?/".contains(c))
    };
    let names: Vec<&str> = tags.keys().map(String::as_str).filter(reserved).collect();
    if !names.is_empty() {
        cx.refuse(&TAG_NAME, &[("names", &names.join(","))])?;
    }
    if tags.keys().any(|name| name.trim().is_empty()) {
        cx.refuse(&TAG_NAME_EMPTY, &[])?;
    }
    if let Some(name) = tags.keys().find(|name| name.chars().count() > 512) {
        cx.refuse(&TAG_NAME_LENGTH, &[("name", name)])?;
    }
    if let Some(value) = tags.values().find(|value| value.chars().count() > 256) {
        cx.refuse(&TAG_VALUE, &[("value", value)])?;
    }
    if tags.len() > 50 {
        cx.refuse(&TAG_COUNT, &[("count", &tags.len())])?;
    }
    Ok(())
}
