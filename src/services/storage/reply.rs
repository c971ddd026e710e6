//! An operation's answer.

use std::collections::BTreeMap;
use std::fmt::Display;

use bytes::Bytes;
use http::{HeaderName, HeaderValue, Response, StatusCode};
use jiff::Timestamp;
use serde::Serialize;

use crate::azure::Result;
use crate::azure::rules::armlet::defect;
use crate::azure::storage::Stamp;
use crate::azure::storage::lease::Lease;

pub struct Reply(Response<Bytes>);

impl Reply {
    pub fn new(status: u16) -> Self {
        Self(Response::default()).status(status)
    }

    pub fn status(mut self, status: u16) -> Self {
        *self.0.status_mut() = StatusCode::from_u16(status).unwrap_or(StatusCode::OK);
        self
    }

    /// Text that no header can hold, which only Resource Manager's side lets in, is left out.
    pub fn header(mut self, name: &str, value: impl Display) -> Self {
        if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value.to_string()))
        {
            self.0.headers_mut().insert(name, value);
        }
        self
    }

    pub fn optional_header(self, name: &str, value: Option<impl Display>) -> Self {
        value.into_iter().fold(self, |reply, value| reply.header(name, value))
    }

    pub fn headers(self, headers: impl IntoIterator<Item = (impl AsRef<str>, impl Display)>) -> Self {
        headers.into_iter().fold(self, |reply, (name, value)| reply.header(name.as_ref(), value))
    }

    pub fn stamp(self, stamp: &Stamp) -> Self {
        self.header("etag", &stamp.etag).header("last-modified", http_date(stamp.modified))
    }

    pub fn metadata(self, metadata: &BTreeMap<String, String>) -> Self {
        self.headers(metadata.iter().map(|(name, value)| (format!("x-ms-meta-{name}"), value)))
    }

    pub fn lease(self, lease: &Lease, now: Timestamp) -> Self {
        let lease = lease.describe(now);
        self.header("x-ms-lease-status", lease.status)
            .header("x-ms-lease-state", lease.state)
            .optional_header("x-ms-lease-duration", lease.duration)
    }

    /// Says that what the request sent is stored encrypted, as everything is.
    pub fn encrypted(self) -> Self {
        self.header("x-ms-request-server-encrypted", true)
    }

    pub fn body(mut self, body: impl Into<Bytes>) -> Self {
        *self.0.body_mut() = body.into();
        self
    }

    /// A member whose name starts with `@` is an attribute, and a list repeats its element.
    pub fn xml(self, root: &str, content: &impl Serialize) -> Result<Self> {
        Ok(self.header("content-type", "application/xml").body(xml_document(root, content)?))
    }

    pub fn into_response(self) -> Response<Bytes> {
        self.0
    }
}

pub fn xml_document(root: &str, content: &impl Serialize) -> Result<String> {
    let mut text = r#"<?xml version="1.0" encoding="utf-8"?>"#.to_owned();
    quick_xml::se::to_writer_with_root(&mut text, root, content).map_err(defect)?;
    Ok(text)
}

/// `Sun, 06 Nov 1994 08:49:37 GMT`.
pub fn http_date(time: Timestamp) -> String {
    jiff::fmt::rfc2822::DateTimePrinter::new().timestamp_to_rfc9110_string(&time).unwrap_or_default()
}
