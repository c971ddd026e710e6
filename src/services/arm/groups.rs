//! Resource groups.

use jiff::civil::Date;
use serde_json::Value;

use super::providers::implied_group;
use super::{
    Action, Context, Kind, Links, Progress, Provider, Reply, Request, Resource, Spec, Work, export, moves,
    paging, request, resources, stored,
};
use crate::azure::id::GROUP_TYPE;
use crate::azure::json::Members;
use crate::azure::rules::arm::{
    GROUP_DELETION_BLOCKED, GROUP_MISSING, GROUP_NAME, GROUP_NAME_END, GROUP_NAME_LENGTH,
};
use crate::azure::{ApiVersion, ArmError, ResourceId, Result};
use crate::world::Operation;

/// The api-versions that Resource Manager names when it refuses one, oldest first. Any later than the
/// last is taken too. Source: that error's text in public reports, and the clients of 2026.
const API_VERSIONS: &str = "2014-01-01 2014-04-01 2014-04-01-preview 2015-01-01 2015-11-01 2016-02-01 \
    2016-06-01 2016-07-01 2016-09-01 2017-03-01 2017-05-01 2017-05-10 2017-06-01 2017-08-01 2017-12-01 \
    2018-01-01 2018-02-01 2018-05-01 2018-06-01 2018-07-01 2018-08-01 2018-09-01 2018-11-01 2019-03-01 \
    2019-05-01 2019-05-10 2019-06-01 2019-07-01 2019-08-01 2019-09-01 2019-10-01 2019-11-01 2020-01-01 \
    2020-05-01 2020-06-01 2020-07-01 2020-08-01 2020-09-01 2020-10-01 2021-01-01 2021-04-01 2022-01-01 \
    2022-03-01-preview 2022-05-01 2022-06-01 2022-09-01 2022-11-01-preview 2022-12-01 2023-03-01-preview \
    2023-07-01 2023-07-01-preview 2024-03-01 2024-06-01-preview 2024-07-01 2024-08-01 2024-11-01 \
    2025-03-01 2025-04-01";

static SUPPORTED: std::sync::LazyLock<Vec<ApiVersion>> = std::sync::LazyLock::new(|| {
    API_VERSIONS.split_whitespace().filter_map(|text| text.parse().ok()).collect()
});

pub fn invalid_api_version(version: &str) -> ArmError {
    request::unknown_api_version(version, &SUPPORTED)
}

fn check_name(cx: &Context<'_>, name: &str) -> Result<()> {
    let length = name.chars().count();
    if length > 90 {
        cx.refuse(&GROUP_NAME_LENGTH, &[("group", &name), ("length", &length)])?;
    }
    let characters: String = name.chars().filter(|c| !c.is_alphanumeric() && !"_-.()".contains(*c)).collect();
    if !characters.is_empty() {
        cx.refuse(&GROUP_NAME, &[("group", &name), ("characters", &characters)])?;
    }
    if name.ends_with('.') { cx.refuse(&GROUP_NAME_END, &[("group", &name)]) } else { Ok(()) }
}

pub struct ResourceGroups;

static ACTIONS: &[Action] = &[
    Action::get("resources", resources::list),
    Action::post("exportTemplate", export::begin).only_reads(),
    Action::post("moveResources", |cx, request| moves::begin(cx, request, moves::MOVE)),
    Action::post("validateMoveResources", |cx, request| moves::begin(cx, request, moves::VALIDATE)),
];
static SPEC: Spec = Spec::new(GROUP_TYPE, Kind::Tracked).actions(ACTIONS).slow();

impl Provider for ResourceGroups {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn exists(&self, cx: &Context<'_>, id: &ResourceId) -> bool {
        cx.store.get(id).is_some() || implied_group(cx, id).is_some()
    }

    fn put(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let id = &request.id;
        check_name(cx, id.name())?;
        let mut group = request.parse_body::<Resource>()?.named(id);
        group.rest.retain(|member, _| member == "managedBy");
        group.properties = Members::from_iter([("provisioningState".to_owned(), "Succeeded".into())]);
        let created = cx.store.get(id).is_none();
        cx.store.put(id, &group)?;
        Ok(Reply::written(created, self.render(cx, id, request.api_version)?))
    }

    fn render(&self, cx: &Context<'_>, id: &ResourceId, version: ApiVersion) -> Result<Value> {
        let Some(mut group) = cx.store.load::<Members>(id)? else {
            return implied_group(cx, id).ok_or_else(|| self.missing(cx, id));
        };
        if version < ApiVersion::new(2018, 11, 1) {
            group.shift_remove("type");
        }
        Ok(group.into())
    }

    fn list(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let filter = resources::filter_of(request)?;
        let groups = cx.store.of_type(&request.id, GROUP_TYPE);
        let found = groups
            .iter()
            .filter(|group| group.parse().is_ok_and(|it| resources::passes(&filter, &group.id, &it)));
        paging::of_ids(cx, request, found.map(|group| &group.id))
    }

    fn delete(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        if let Some(running) = cx.store.deletion(&request.id) {
            return Ok(Reply::accepted(running));
        }
        stored::set_state(cx, &request.id, "Deleting")?;
        let work = Work::new(Operation::DELETE, 60, Links::result_only(&request.id));
        Ok(Reply::accepted(cx.begin(request, work)?))
    }

    /// A resource that another still uses refuses at first, so this goes round until nothing more gives way.
    fn purge(&self, cx: &mut Context<'_>, id: &ResourceId) -> Result<()> {
        let inside = cx.store.descendants(id);
        let mut left: Vec<_> =
            inside.iter().map(|record| &record.id).filter(|one| **one == one.root()).collect();
        loop {
            let before = left.len();
            let mut refusals = Vec::new();
            left.retain(|one| {
                let provider = cx.provider(one);
                let purged = cx.store.get(one).map_or(Ok(()), |_| cx.attempt(|cx| provider.purge(cx, one)));
                purged.map_err(|error| refusals.push(error)).is_err()
            });
            if left.is_empty() {
                return cx.store.remove(id);
            }
            if left.len() == before {
                let ids = left.iter().map(|one| one.as_str()).collect::<Vec<_>>().join(",");
                return Err(GROUP_DELETION_BLOCKED
                    .error(&[("group", &id.name()), ("ids", &ids)])
                    .details(refusals));
            }
        }
    }

    fn missing(&self, _: &Context<'_>, id: &ResourceId) -> ArmError {
        GROUP_MISSING.error(&[("group", &id.name())])
    }

    fn delete_missing(&self, cx: &Context<'_>, request: &Request) -> Result<Reply> {
        Err(self.missing(cx, &request.id))
    }

    fn refuses_api_version(&self, version: ApiVersion, _: Date) -> Option<Vec<ApiVersion>> {
        let known = SUPPORTED.contains(&version) || SUPPORTED.last().is_some_and(|last| version > *last);
        (!known).then(|| SUPPORTED.clone())
    }

    fn advance(&self, cx: &mut Context<'_>, operation: &Operation) -> Result<Progress> {
        let group = &operation.resource;
        Ok(match operation.kind.as_str() {
            Operation::DELETE => self.purge(cx, group).map(|()| Progress::done(200))?,
            export::EXPORT => {
                Progress::Done(200, Some(operation.data::<export::Export>()?.result(cx, group)?))
            }
            moves::MOVE => {
                operation.data::<moves::Move>()?.carry_out(cx, group).map(|()| Progress::done(204))?
            }
            _ => Progress::done(204),
        })
    }

    /// Azure rolls a group's state back when its deletion fails.
    fn abandon(&self, cx: &mut Context<'_>, operation: &Operation) -> Result<()> {
        stored::set_state(cx, &operation.resource, "Succeeded")
    }
}
