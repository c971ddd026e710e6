//! Hides secrets in whatever leaves armlet as a journal, a log or a recording.

use serde_json::Value;

use crate::azure::json::{Members, member};

/// What stands in a secret's place.
pub const MASK: &str = "***";

/// Endings of the names of members that hold secrets, in lower case and without `_` or `-`.
const SECRET_ENDINGS: [&str; 22] = [
    "password",
    "password2",
    "passwd",
    "secret",
    "secrettext",
    "securevalue",
    "token",
    "assertion",
    "privatekey",
    "primarykey",
    "secondarykey",
    "sharedkey",
    "masterkey",
    "accesskey",
    "accountkey",
    "apikey",
    "encryptionkey",
    "clientkeydata",
    "connectionstring",
    "kubeconfig",
    "customdata",
    "protectedsettings",
];

/// Lists whose entries each hold a secret as `value`.
const SECRET_LISTS: [&str; 5] = ["kubeconfigs", "keys", "passwords", "passwordcredentials", "secrets"];

/// In a connection string or a signed URL, what follows one of these is a secret.
const SECRET_KEYS: [&str; 8] =
    ["sig=", "accountkey=", "accesskey=", "password=", "pwd=", "secret=", "token=", "instrumentationkey="];

/// How many types are followed for one parameter, since definitions may refer to themselves.
const MOST_TYPES: usize = 10_000;

fn plain(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

fn is_secret(name: &str) -> bool {
    let name = plain(name);
    // A page's continuation token is no secret, and a recording needs it.
    name == "sig" || (name != "skiptoken" && SECRET_ENDINGS.iter().any(|ending| name.ends_with(ending)))
}

/// Masks the secrets in a JSON value: members that are named like one, secure parameters, and what a text
/// itself names as one.
pub fn mask_value(value: &mut Value) {
    match value {
        Value::String(text) if text.contains(['=', '@']) => *text = mask_text(text, MASK),
        Value::Array(items) => items.iter_mut().for_each(mask_value),
        Value::Object(members) => {
            mask_parameters(members);
            let is_vault_secret =
                members.get("type").and_then(Value::as_str).is_some_and(|kind| kind.ends_with("/secrets"));
            for (name, inner) in members.iter_mut() {
                match inner {
                    Value::Array(items) if SECRET_LISTS.contains(&plain(name).as_str()) => {
                        items.iter_mut().filter_map(|item| item.get_mut("value")).for_each(hide);
                    }
                    Value::Object(held)
                        if name == "properties" && (is_vault_secret || is_bare_secret(held)) =>
                    {
                        held.get_mut("value").into_iter().for_each(hide)
                    }
                    _ => {}
                }
                if is_secret(name) { hide(inner) } else { mask_value(inner) }
            }
        }
        _ => {}
    }
}

/// The properties of a vault's secret as a PUT has them, with no `type` beside them.
fn is_bare_secret(properties: &Members) -> bool {
    properties.keys().all(|name| ["value", "contentType", "attributes"].contains(&name.as_str()))
}

fn member_mut<'a>(members: &'a mut Members, name: &str) -> Option<&'a mut Value> {
    members.iter_mut().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
}

/// Masks the secure parameters of a deployment's `properties`, and their defaults.
fn mask_parameters(properties: &mut Members) {
    let is_linked = member_mut(properties, "templateLink").is_some_and(|link| link.is_object());
    let Some(template) = member_mut(properties, "template").and_then(Value::as_object_mut) else {
        // The types are out of sight, so any value may be secure. A reply has types, and no secure values.
        let given = member_mut(properties, "parameters").filter(|_| is_linked).and_then(Value::as_object_mut);
        let untyped = given.into_iter().flat_map(Members::values_mut).filter(|one| one.get("type").is_none());
        return untyped.for_each(hide_all);
    };
    let definitions = member_mut(template, "definitions").cloned().unwrap_or_default();
    let Some(declared) = member_mut(template, "parameters") else { return };
    let types = declared.clone();
    let mask_each = |parameters: &mut Value, holder: &str| {
        let mut left = MOST_TYPES;
        for (name, parameter) in parameters.as_object_mut().into_iter().flatten() {
            let value = parameter.as_object_mut().and_then(|parameter| member_mut(parameter, holder));
            if let (Some(value), Some(declared)) = (value, member(&types, name)) {
                hide_secure(value, declared, &definitions, &mut left);
            }
        }
    };
    mask_each(declared, "defaultValue");
    member_mut(properties, "parameters").into_iter().for_each(|given| mask_each(given, "value"));
}

/// Hides the parts of `value` that its type declares secure, and all of it once `left` has run out.
fn hide_secure(value: &mut Value, declared: &Value, definitions: &Value, left: &mut usize) {
    let mut types = vec![declared];
    while let Some(declared) = types.pop() {
        let text = |name| member(declared, name).and_then(Value::as_str);
        *left = left.saturating_sub(1);
        if *left == 0 || text("type").is_some_and(|kind| kind.to_lowercase().starts_with("secure")) {
            return hide_all(value);
        }
        types.extend(text("$ref").and_then(|to| member(definitions, to.rsplit('/').next()?)));
        let variants = crate::azure::json::at(declared, "discriminator.mapping").and_then(Value::as_object);
        types.extend(variants.into_iter().flat_map(Members::values));
        let mut descend = |part: &mut Value, own: Option<&Value>, rest: &str| {
            if let Some(inner) = own.or_else(|| member(declared, rest)) {
                hide_secure(part, inner, definitions, left);
            }
        };
        match value {
            Value::Object(members) => members.iter_mut().for_each(|(name, part)| {
                descend(
                    part,
                    member(declared, "properties").and_then(|all| member(all, name)),
                    "additionalProperties",
                );
            }),
            Value::Array(items) => items.iter_mut().enumerate().for_each(|(at, part)| {
                descend(part, member(declared, "prefixItems").and_then(|all| all.get(at)), "items");
            }),
            _ => {}
        }
    }
}

/// Like [`hide`], for what is known to be a value and no declaration.
fn hide_all(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(hide_all),
        Value::Object(members) => members.values_mut().for_each(hide_all),
        scalar => hide(scalar),
    }
}

/// Puts `stand_in` for the secrets that a text names itself, as in `AccountKey=...;` or `//user:...@host`.
pub fn mask_text(text: &str, stand_in: &str) -> String {
    let (mut done, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(end) = rest.find('=') {
        let (head, tail) = rest.split_at(end + 1);
        let name = head.rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '=').next().unwrap_or_default();
        let name = name.to_ascii_lowercase();
        (done, rest) = (done + head, tail);
        // `{0}` is a template's place for a secret.
        if name != "skiptoken=" && SECRET_KEYS.iter().any(|key| name.ends_with(key)) && !tail.starts_with('{')
        {
            let length = tail.find([';', '&', '"', '\'', ' ', '\n']).unwrap_or(tail.len());
            (done, rest) = (done + if length > 0 { stand_in } else { "" }, &tail[length..]);
        }
    }
    let without_password = |piece: &str| {
        let authority = piece.split(['/', ' ', '\'', '"']).next().unwrap_or_default();
        let login =
            authority.rsplit_once('@').and_then(|(login, _)| Some((login.split_once(':')?.0, login.len())));
        login.map_or_else(
            || piece.to_owned(),
            |(user, length)| format!("{user}:{stand_in}{}", &piece[length..]),
        )
    };
    let whole = done + rest;
    let mut pieces = whole.split("://");
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| done + "://" + &without_password(piece))
}

/// Replaces the text in `value` and keeps its shape, so that a masked request still parses.
fn hide(value: &mut Value) {
    match value {
        // A template's expression names a secret and does not hold it.
        Value::String(text) if text.is_empty() || (text.starts_with('[') && text.ends_with(")]")) => {}
        Value::String(text) => MASK.clone_into(text),
        Value::Array(items) => items.iter_mut().for_each(hide),
        Value::Object(members) => {
            let is_declaration = members.contains_key("type");
            let held = |name: &str| !is_declaration || name == "value" || name == "defaultValue";
            members.iter_mut().filter(|(name, _)| held(name)).for_each(|(_, inner)| hide(inner));
        }
        _ => {}
    }
}

fn mask_pairs(text: &str) -> String {
    let masked = |pair: &str| match pair.split_once('=') {
        Some((name, _)) if is_secret(name) => format!("{name}={MASK}"),
        _ => pair.to_owned(),
    };
    text.split('&').map(masked).collect::<Vec<_>>().join("&")
}

/// A path and query with the query's secrets masked.
pub fn mask_target(target: &str) -> String {
    match target.split_once('?') {
        Some((path, query)) => format!("{path}?{}", mask_pairs(query)),
        None => target.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn shown(body: &Value) -> String {
        let mut body = body.clone();
        mask_value(&mut body);
        body.to_string()
    }

    #[test]
    fn every_kind_of_secret_is_masked() {
        for body in [
            json!({"windowsProfile": {"adminPassword": "hush"}}),
            json!({"access_token": "hush"}),
            json!({"properties": {"value": "hush"}}),
            json!({"secrets": [{"name": "a", "value": "hush"}], "env": [{"secureValue": "hush"}]}),
            json!({"uri": "https://a/t.json?sv=1&sig=hush", "note": "Server=x;Password=hush;"}),
            json!({"httpProxy": "http://user:hush@proxy:80/"}),
            json!({"templateLink": {"id": "/spec"}, "parameters": {"p": {"value": "hush"}}}),
            json!({"parameters": {"p": {"value": {"type": "a", "b": "hush"}}}, "Template": {"Parameters": {"p": {"type": "secureObject"}}}}),
            json!({"parameters": {"p": {"value": [{"pin": "hush"}]}}, "template": {
                "definitions": {"card": {"type": "object", "properties": {"pin": {"type": "securestring"}}}},
                "parameters": {"p": {"type": "array", "items": {"$ref": "#/definitions/card"}}}}}),
            json!({"parameters": {"p": {"value": "hush"}}, "template": {
                "definitions": {"loop": {"$ref": "#/definitions/loop"}}, "parameters": {"p": {"$ref": "#/definitions/loop"}}}}),
            json!({"kubeconfigs": [{"name": "clusterUser", "value": "hush"}]}),
            json!({"keys": [{"keyName": "key1", "value": "hush"}]}),
            json!({"type": "Microsoft.KeyVault/vaults/secrets", "properties": {"value": "hush"}}),
            json!({"parameters": {"X": {"value": {"a": "hush"}}}, "template": {"parameters": {"x": {"type": "secureObject"}}}}),
            json!({"template": {"parameters": {"x": {"type": "securestring", "defaultValue": "hush"}}}}),
        ] {
            assert!(!shown(&body).contains("hush") && shown(&body).contains(MASK), "{body}");
        }
    }

    #[test]
    fn declarations_and_expressions_survive() {
        let body = json!({"adminPassword": {"type": "securestring"}, "secret": "[parameters('secret')]"});
        assert_eq!(shown(&body), body.to_string());
    }

    #[test]
    fn a_query_keeps_all_but_its_secrets() {
        assert_eq!(mask_target("/t?sig=hush&$skiptoken=2"), "/t?sig=***&$skiptoken=2");
    }
}
