//! Stores and echoes any type that has no model.

use crate::arm::{Context, Kind, Provider, Reply, Request, Resource, Spec};
use crate::azure::Result;

pub struct Generic;

static SPEC: Spec = Spec::new("*", Kind::Proxy);

impl Provider for Generic {
    fn spec(&self) -> &Spec {
        &SPEC
    }

    fn put(&self, cx: &mut Context<'_>, request: &Request) -> Result<Reply> {
        let id = &request.id;
        cx.note(format!("armlet has no model of {}, and stores it as it was sent", id.resource_type()));
        let mut resource = request.parse_body::<Resource>()?.named(id);
        resource.properties.insert("provisioningState".to_owned(), "Succeeded".into());
        let created = !self.exists(cx, id);
        cx.store.put(id, &resource)?;
        Ok(Reply::written(created, self.render(cx, id, request.api_version)?))
    }
}

/// Whether Azure may have a type that armlet does not model.
pub fn has_type(resource_type: &str) -> bool {
    resource_type.contains('/')
}
