//! The one error type. Every refusal's wire shape is decided here.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, DerefMut};

use bytes::Bytes;
use http::{HeaderName, HeaderValue, StatusCode, header};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The result of anything that Azure can refuse.
pub type Result<T, E = ArmError> = std::result::Result<T, E>;

/// The content type of every JSON reply.
pub const JSON_CONTENT_TYPE: HeaderValue = HeaderValue::from_static("application/json; charset=utf-8");

/// Names the rule behind a refusal.
const RULE_HEADER: &str = "x-armlet-rule";

/// How an error stands in a reply's body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    /// `{"error": {"code", "message"}}`, from Resource Manager and most providers.
    #[default]
    Wrapped,
    /// `{"code", "details", "message", "subcode"}`, from AKS.
    Flat,
    /// `{"error", "error_description", "error_codes"}`, from the token endpoint.
    OAuth,
}

/// A refusal, or the failure of an operation. Make one from a [`Rule`](super::rules::Rule).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArmError(Box<Fields>);

/// What an [`ArmError`] holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Fields {
    pub status: u16,
    pub shape: Shape,
    /// A flat error in its form of before 2021, without the empty `details` and the `subcode`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub terse: bool,
    pub code: Cow<'static, str>,
    pub subcode: Cow<'static, str>,
    pub message: String,
    pub target: Option<String>,
    /// `Some` of an empty list is written as `"details": []`, as Network does.
    pub details: Option<Vec<ArmError>>,
    /// Further members of the error object, such as `additionalInfo`.
    pub members: Map<String, Value>,
    pub headers: Vec<(String, String)>,
    /// The id of the rule behind it.
    pub rule: Option<Cow<'static, str>>,
    /// Help for armlet's user. It goes to the log and the journal, never into the body.
    pub hint: Option<String>,
    /// The place in a template that caused it. Like the hint, it never goes into the body.
    pub excerpt: Option<Excerpt>,
}

/// The value at fault in a template.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Excerpt {
    /// The URI or id of the linked template that holds it. Without one, it is in the request's body.
    pub link: Option<String>,
    /// Of a scalar's last character, or of a container's opening bracket.
    pub line: usize,
    pub column: usize,
    pub path: String,
    /// The start of the value, as JSON.
    pub text: String,
}

impl Deref for ArmError {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.0
    }
}

impl DerefMut for ArmError {
    fn deref_mut(&mut self) -> &mut Fields {
        &mut self.0
    }
}

impl ArmError {
    /// A wrapped error that belongs to no rule, such as a detail of another.
    pub fn new(status: u16, code: impl Into<Cow<'static, str>>, message: impl Into<String>) -> Self {
        Self(Box::new(Fields { status, code: code.into(), message: message.into(), ..Fields::default() }))
    }

    /// The error that a reply's body holds, in any of the shapes. Only codes and messages are kept.
    pub fn read(status: u16, body: &Value) -> Self {
        let object = body.get("error").filter(|error| error.is_object()).unwrap_or(body);
        let text = |names: &[&str]| {
            names.iter().find_map(|name| object[*name].as_str()).unwrap_or_default().to_owned()
        };
        // Kubernetes' `code` is a number, and its word for the error is `reason`.
        let code = text(&["code", "error", "reason"]);
        let mut error = Self::new(status, code, text(&["message", "error_description"]));
        error.0.details =
            object["details"].as_array().map(|all| all.iter().map(|one| Self::read(status, one)).collect());
        error
    }

    /// Names the field or resource at fault.
    pub fn target(mut self, target: impl fmt::Display) -> Self {
        self.0.target = Some(target.to_string());
        self
    }

    /// Adds entries to `details`, which is then written even if it is empty.
    pub fn details(mut self, details: impl IntoIterator<Item = Self>) -> Self {
        self.0.details.get_or_insert_default().extend(details);
        self
    }

    /// Adds a member to the error object.
    pub fn member(mut self, name: &str, value: Value) -> Self {
        self.0.members.insert(name.to_owned(), value);
        self
    }

    /// Adds a header to the reply.
    pub fn header(mut self, name: &str, value: impl fmt::Display) -> Self {
        self.0.headers.push((name.to_owned(), value.to_string()));
        self
    }

    /// Adds help for armlet's user.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
        self
    }

    /// This error and all that it holds in `details`, outermost first.
    pub fn chain(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.0.details.iter().flatten().flat_map(Self::chain)).collect()
    }

    /// The rule nearest to the cause: a pool's, say, and not that of the deployment around it.
    pub fn cause_rule(&self) -> Option<&str> {
        self.chain().into_iter().rev().find_map(|error| error.rule.as_deref())
    }

    /// The first hint in this error or beneath it.
    pub fn any_hint(&self) -> Option<&str> {
        self.chain().into_iter().find_map(|error| error.0.hint.as_deref())
    }

    /// `{"code", "message", ...}`, as it stands in an envelope, in `details` or in an operation.
    pub fn object(&self) -> Value {
        let mut object = Map::new();
        object.insert("code".into(), self.code.as_ref().into());
        if let Some(target) = &self.0.target {
            object.insert("target".into(), target.as_str().into());
        }
        object.insert("message".into(), self.message.as_str().into());
        if let Some(details) = &self.0.details {
            object.insert("details".into(), details.iter().map(Self::object).collect());
        }
        object.extend(self.members.clone());
        object.into()
    }

    /// The whole body of the reply, in the error's shape.
    pub fn body(&self) -> Value {
        let mut body = match self.shape {
            Shape::Wrapped => return json!({ "error": self.object() }),
            Shape::Flat if self.terse => return self.object(),
            Shape::Flat => {
                json!({ "code": self.code, "details": null, "message": self.message, "subcode": self.subcode })
            }
            Shape::OAuth => {
                let codes = Vec::from_iter(self.subcode.parse::<u64>());
                json!({ "error": self.code, "error_description": self.message, "error_codes": codes })
            }
        };
        if let (Value::Object(body), Value::Object(mut rest)) = (&mut body, self.object()) {
            rest.retain(|name, _| name != "code" && name != "message");
            body.extend(rest);
        }
        body
    }

    /// The HTTP reply. The error rides along as an extension, for the journal and the log.
    pub fn into_response(self) -> http::Response<Bytes> {
        let mut response = http::Response::new(Bytes::from(self.body().to_string()));
        *response.status_mut() = StatusCode::from_u16(self.status).unwrap_or(StatusCode::BAD_REQUEST);
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, JSON_CONTENT_TYPE);
        let own = self.headers.iter().map(|(name, value)| (name.as_str(), value.as_str()));
        for (name, value) in own.chain(self.cause_rule().map(|rule| (RULE_HEADER, rule))) {
            if let (Ok(name), Ok(value)) = (HeaderName::try_from(name), HeaderValue::try_from(value)) {
                headers.insert(name, value);
            }
        }
        response.extensions_mut().insert(self);
        response
    }
}

impl fmt::Display for ArmError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code, self.message)
    }
}

impl std::error::Error for ArmError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flat_error_has_no_envelope_and_always_a_subcode() {
        let mut error = ArmError::new(400, "BadRequest", "No.").target("count");
        error.shape = Shape::Flat;
        let expected = json!({"code": "BadRequest", "details": null, "message": "No.", "subcode": "", "target": "count"});
        assert_eq!(error.body(), expected);
    }

    #[test]
    fn the_reply_names_the_innermost_rule_and_keeps_hints_out_of_the_body() {
        let mut cause = ArmError::new(400, "Inner", "inner").hint("try this");
        cause.rule = Some("inner-rule".into());
        let mut error = ArmError::new(400, "Outer", "outer").details([cause]);
        error.rule = Some("outer-rule".into());
        assert_eq!(error.any_hint(), Some("try this"));
        let response = error.into_response();
        assert_eq!(response.headers()[RULE_HEADER], "inner-rule");
        assert!(!String::from_utf8_lossy(response.body()).contains("try this"));
    }
}
