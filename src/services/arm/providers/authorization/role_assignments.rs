//! Role assignments.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use super::{around, filter_of, role_definitions};
use crate::azure::rules::authorization::*;
use crate::azure::rules::roles::PRINCIPAL_IS_APPLICATION;
use crate::azure::{ApiVersion, ArmError, ResourceId, Result};
use crate::service::directory::{self, Directory};
use crate::service::{Holder, assignment_claim};
use crate::services::arm::{Context, Kind, Provider, Reply, Request, Resource, Spec, Verb, paging};
use crate::world::{Claim, Transaction};

const TYPE: &str = "Microsoft.Authorization/roleAssignments";

/// A member of the stored document that no reply shows.
const EFFECTIVE_FROM: &str = "effectiveFrom";

/// Members, with the first api-version that has them. Source: the REST API reference.
const LATER_MEMBERS: [(&str, ApiVersion); 5] = [
    ("principalType", ApiVersion::new(2018, 1, 1)),
    ("condition", ApiVersion::new(2020, 3, 1)),
    ("conditionVersion", ApiVersion::new(2020, 3, 1)),
    ("delegatedManagedIdentityResourceId", ApiVersion::new(2019, 4, 1)),
    ("description", ApiVersion::new(2020, 4, 1)),
];

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Assignment {
    role_definition_id: String,
    principal_id: String,
    principal_type: Option<String>,
    scope: Option<String>,
    condition: Option<String>,
    condition_version: Option<String>,
    created_on: Option<String>,
    updated_on: Option<String>,
    created_by: Option<String>,
    updated_by: Option<String>,
    delegated_managed_identity_resource_id: Option<String>,
    description: Option<String>,
}

impl Assignment {
    /// What no two assignments may share.
    fn key(&self) -> String {
        let scope = self.scope.as_deref().unwrap_or_default();
        format!("roles/{}/{}{scope}", self.principal_id, self.role_guid()).to_lowercase()
    }

    fn role_guid(&self) -> &str {
        self.role_definition_id.trim_end_matches('/').rsplit('/').next().unwrap_or_default()
    }

    /// The kind of the principal. Only where roles are enforced must the directory know it.
    fn principal_type(&self, cx: &Context<'_>) -> Result<String> {
        let given = self.principal_type.clone().filter(|kind| !kind.is_empty());
        let id = Uuid::try_parse(&self.principal_id).unwrap_or_default();
        let directory = Directory::of(&cx.store);
        let stored =
            directory::Kind::DIRECTORY_OBJECTS.into_iter().find(|kind| directory.is_stored(*kind, id));
        if cx.store.settings.access.is_enforced() {
            if stored == Some(directory::Kind::Application) {
                cx.refuse(&PRINCIPAL_IS_APPLICATION, &[])?;
            }
            let is_caller = id == cx.caller.object_id;
            if given.is_none()
                && !is_caller
                && directory.find(&directory::Kind::DIRECTORY_OBJECTS, id)?.is_none()
            {
                let principal = self.principal_id.replace('-', "");
                cx.refuse(
                    &PRINCIPAL_UNKNOWN,
                    &[("principal", &principal), ("tenant", &cx.store.world.tenant)],
                )?;
            }
        }
        let known = stored.filter(|kind| directory::Kind::PRINCIPALS.contains(kind));
        let known =
            known.or_else(|| directory.managed_identity(id).map(|_| directory::Kind::ServicePrincipal));
        if let Some((kind, sent)) = known.zip(given.as_ref())
            && !sent.eq_ignore_ascii_case(kind.name())
        {
            cx.refuse(
                &PRINCIPAL_TYPE,
                &[("value", &self.principal_id), ("kind", &kind.name()), ("sent", sent)],
            )?;
        }
        Ok(given.unwrap_or_else(|| known.unwrap_or(directory::Kind::ServicePrincipal).name().to_owned()))
    }

    /// What can be told from the request alone.
    fn check_request(&self, cx: &Context<'_>, id: &ResourceId) -> Result<()> {
        if Uuid::try_parse(id.name()).is_err() {
            cx.refuse(&ASSIGNMENT_NAME, &[("name", &id.name())])?;
        }
        if self.principal_id.is_empty() {
            cx.refuse(&PRINCIPAL_MALFORMED, &[])?;
        } else if Uuid::try_parse(&self.principal_id).is_err() {
            cx.refuse(&PRINCIPAL_NO_GUID, &[("value", &self.principal_id)])?;
        }
        if !self.role_definition_id.contains('/') {
            cx.refuse(&ROLE_ID_BARE, &[])?;
        }
        if Uuid::try_parse(self.role_guid()).is_err() {
            cx.refuse(&ROLE_ID, &[("name", &self.role_guid())])?;
        }
        let scope = id.scope();
        let is_other =
            |sent: &&str| !sent.is_empty() && !ResourceId::parse(sent).is_ok_and(|sent| sent == scope);
        if let Some(sent) = self.scope.as_deref().filter(is_other) {
            cx.refuse(&SCOPE_MISMATCH, &[("name", &id.name()), ("sent", &sent), ("target", &scope)])?;
        }
        if self.condition.as_deref().is_some_and(is_malformed_condition) {
            cx.refuse(&CONDITION, &[])?;
        }
        Ok(())
    }

    fn check_against_others(&self, cx: &Context<'_>, id: &ResourceId) -> Result<()> {
        match cx.store.load::<Resource<Self>>(id)? {
            Some(old) if old.properties.key() != self.key() => cx.refuse(&ASSIGNMENT_CHANGE, &[]),
            None if cx.store.claimed(id, &self.key()) > 0 => cx.refuse(&ROLE_EXISTS, &[]),
            _ => Ok(()),
        }
    }
}

/// Every condition compares an attribute, which starts with `@`. Brackets in quoted text do not count.
fn is_malformed_condition(condition: &str) -> bool {
    let unquoted: String = condition.split('\'').step_by(2).collect();
    let is_unpaired =
        |pair: [char; 2]| unquoted.matches(pair[0]).count() != unquoted.matches(pair[1]).count();
    let has_no_attribute = !condition.trim().is_empty() && !condition.contains('@');
    has_no_attribute || [['(', ')'], ['{', '}'], ['[', ']']].into_iter().any(is_unpaired)
}

pub struct RoleAssignments;

static SPEC: Spec = Spec::new(TYPE, Kind::Proxy)
    .verbs(&[Verb::Get, Verb::List, Verb::Put, Verb::Delete])
    .spellings(&["roleDefinitionId", "principalId", "principalType"]);

impl Provider for RoleAssignments {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn put(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let id = &request.id;
        let sent = request.parse_body::<Resource<Assignment>>()?.properties;
        let old = cx.store.get(id);
        let role = role_definitions::canonical(id, sent.role_guid());
        sent.check_request(cx, id)?;
        role_definitions::check_assignable(cx, &role, &id.scope())?;
        let caller = Some(cx.caller.object_id.to_string());
        // The scope keeps the spelling of the request, which clients compare with their own.
        let spelt = if old.is_some() { id } else { &request.target.id };
        let mut assignment = Assignment {
            role_definition_id: role.to_string(),
            scope: Some(spelt.scope().to_string()),
            created_on: Some(old.as_ref().map_or(cx.store.now, |old| old.created).to_string()),
            updated_on: Some(cx.store.now.to_string()),
            created_by: caller.clone(),
            updated_by: caller,
            ..sent
        };
        assignment.check_against_others(cx, id)?;
        assignment.principal_type = Some(assignment.principal_type(cx)?);
        let access = &cx.store.settings.access;
        if access.is_enforced() && !cx.exists(&role) {
            cx.note(format!("armlet does not know the role {}, so it grants nothing; a scenario's `roleDefinitions` can give it", role.name()));
        }
        let claims = vec![
            Claim::new(&assignment.key(), 1),
            Claim::on(&role, 0),
            assignment_claim(&assignment.principal_id, &id.scope()),
        ];
        let mut body = json!({ "properties": assignment, "id": spelt, "type": TYPE, "name": id.name() });
        if let Some(old) = &old {
            body[EFFECTIVE_FROM] = old.parse::<Value>()?[EFFECTIVE_FROM].take();
        } else if access.delay_seconds > 0 {
            let delay = SignedDuration::from_secs(access.delay_seconds);
            body[EFFECTIVE_FROM] = json!(cx.store.now.checked_add(delay).unwrap_or(Timestamp::MAX));
        }
        cx.store.put_claiming(id, &body, claims)?;
        let mut body = self.render(cx, id, request.api_version)?;
        body["properties"]["createdBy"] = Value::Null;
        Ok(Reply::new(201, body))
    }

    fn render(&self, cx: &Context<'_>, id: &ResourceId, version: ApiVersion) -> Result<Value> {
        let mut body: Value = cx.store.load(id)?.ok_or_else(|| self.missing(cx, id))?;
        body.as_object_mut().and_then(|members| members.shift_remove(EFFECTIVE_FROM));
        if let Some(properties) = body["properties"].as_object_mut() {
            properties.retain(|name, _| !LATER_MEMBERS.iter().any(|row| row.0 == name && version < row.1));
        }
        Ok(body)
    }

    /// Those at and above the scope, and unless the filter says `atScope()`, those beneath it.
    fn list(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let filter = filter_of(request, &["atscope", "assignedto", "principalid", "roledefinitionid"])?;
        let mut found = Vec::new();
        let assignee = filter.argument_of("assignedto").and_then(|id| Uuid::try_parse(id).ok());
        let assignee = assignee.map(|id| Holder::of(&cx.store, id).ids().to_vec()).unwrap_or_default();
        for (record, inherited) in around(cx, &request.id, TYPE) {
            let Assignment { principal_id, role_definition_id, .. } =
                record.parse::<Resource<_>>()?.properties;
            let property = |name: &str| {
                Some(if name == "principalid" { &principal_id } else { &role_definition_id }.clone())
            };
            let call = |name: &str, text: &str| {
                let is_through_group = || principal_id.parse().is_ok_and(|id| assignee.contains(&id));
                if name == "atscope" {
                    inherited
                } else {
                    principal_id.eq_ignore_ascii_case(text) || is_through_group()
                }
            };
            found.extend(filter.accepts(&property, &call).then(|| record.id.clone()));
        }
        paging::of_ids(cx, request, &found)
    }

    fn delete(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let reply = self.get(cx, request)?;
        cx.store.remove(&request.id).map(|()| reply)
    }

    fn missing(&self, _: &Context<'_>, id: &ResourceId) -> ArmError {
        ASSIGNMENT_MISSING.error(&[("name", &id.name())])
    }
}

/// Assignments in files of format 1 lack the claim by which their principal finds them.
pub fn index_assignments(store: &mut Transaction<'_>, scope: &ResourceId) -> Result<()> {
    for record in store.of_type(scope, TYPE) {
        let body: Value = record.parse()?;
        let principal = body["properties"]["principalId"].as_str().unwrap_or_default();
        let claims = [&record.claims[..], &[assignment_claim(principal, &record.id.scope())]].concat();
        store.put_claiming(&record.id, &body, claims)?;
    }
    Ok(())
}
