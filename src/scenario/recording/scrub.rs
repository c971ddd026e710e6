//! Takes secrets and ids out of traffic, and leaves requests that armlet still accepts.

use std::collections::{BTreeSet, HashMap};

use http::Method;
use serde_json::Value;
use uuid::Uuid;

use super::traffic::Recorded;
use crate::azure::roles;
use crate::world::{DEFAULT_SUBSCRIPTION, MASK, mask_target, mask_text, mask_value};

/// What stands in a secret's place. Unlike the journal's mask, it meets Azure's rules for passwords.
pub const SCRUBBED: &str = "Scrubbed-0-Secret!";

/// A shorter secret could be any word, so it is taken out only where it was found.
const SHORTEST_ECHO: usize = 8;

/// Ids after these are the same for everyone, and say which role or policy is meant.
const PUBLIC_IDS: [&str; 3] = ["roledefinitions/", "policydefinitions/", "policysetdefinitions/"];

pub fn scrub(traffic: &mut [Recorded]) {
    let mut scrubber = Scrubber::default();
    traffic.iter_mut().for_each(|one| scrubber.mask(one));
    scrubber.own_subscription(traffic);
    for one in traffic {
        // A sign-in may name its tenant by a domain.
        if let Some((_, rest)) = one.target.split_once("/oauth2/").filter(|_| one.is_sign_in()) {
            one.target = format!("/common/oauth2/{rest}");
        }
        one.target = scrubber.text(&mask_target(&one.target));
        for side in [&mut one.request, &mut one.response] {
            side.headers.iter_mut().for_each(|(_, value)| *value = scrubber.text(&mask_target(value)));
            side.body.iter_mut().for_each(|body| rewrite(body, &mut |text| scrubber.text(text)));
        }
    }
}

/// Replaces every text and member name in a value.
pub fn rewrite(value: &mut Value, change: &mut dyn FnMut(&str) -> String) {
    match value {
        Value::String(text) => *text = change(text),
        Value::Array(items) => items.iter_mut().for_each(|item| rewrite(item, change)),
        Value::Object(members) => {
            members.values_mut().for_each(|inner| rewrite(inner, change));
            *members =
                std::mem::take(members).into_iter().map(|(name, inner)| (change(&name), inner)).collect();
        }
        _ => {}
    }
}

#[derive(Default)]
struct Scrubber {
    /// Secrets that were found by their place, and that an error may repeat.
    secrets: BTreeSet<String>,
    /// The subscription as the traffic spells it, if that is no GUID: a CI system's `***`.
    masked_subscription: Option<String>,
    ids: HashMap<Uuid, Uuid>,
    addresses: HashMap<String, usize>,
}

impl Scrubber {
    fn mask(&mut self, one: &mut Recorded) {
        let target = one.addressed();
        let kind = target.id.resource_type().to_lowercase();
        let lists_secrets = one.method == Method::POST
            && one.succeeded()
            && target.tail.is_some_and(|action| {
                ["list", "regenerate"].iter().any(|start| action.to_lowercase().starts_with(start))
            });
        let holds_secrets = kind.ends_with("/secrets")
            || ["appsettings", "connectionstrings"].contains(&target.id.name().to_lowercase().as_str());
        for (side, all_secret) in [(&mut one.request, false), (&mut one.response, lists_secrets)] {
            // Nothing can tell where the secrets are in a body that does not parse.
            if side.is_damaged()
                && side.body.as_ref().and_then(Value::as_str).is_some_and(|text| !text.starts_with('<'))
            {
                side.body = None;
            }
            let Some(body) = &mut side.body else { continue };
            let mut masked = body.clone();
            mask_value(&mut masked);
            self.take_masked(body, &masked);
            match body.get_mut("properties").filter(|_| holds_secrets) {
                Some(properties) => hide_values(properties),
                None if all_secret => hide_values(body),
                None => {}
            }
        }
    }

    /// Scrubs each text of `value` that `masked` has hidden, and remembers it.
    fn take_masked(&mut self, value: &mut Value, masked: &Value) {
        match value {
            Value::String(text) if masked == MASK => {
                let secret = std::mem::replace(text, SCRUBBED.to_owned());
                self.secrets.extend(Some(secret).filter(|secret| secret.len() >= SHORTEST_ECHO));
            }
            Value::Array(items) => {
                items.iter_mut().enumerate().for_each(|(at, item)| self.take_masked(item, &masked[at]))
            }
            Value::Object(members) => {
                members.iter_mut().for_each(|(name, inner)| self.take_masked(inner, &masked[name]))
            }
            _ => {}
        }
    }

    /// The subscription that was written to first, or else read first, becomes the world's own.
    fn own_subscription(&mut self, traffic: &[Recorded]) {
        let writes = traffic.iter().filter(|one| !one.is_read());
        let named = writes
            .chain(traffic)
            .find_map(|one| one.path().strip_prefix("/subscriptions/")?.split('/').next());
        match named.map(|text| (text, Uuid::try_parse(text))) {
            Some((_, Ok(id))) => drop(self.ids.insert(id, DEFAULT_SUBSCRIPTION)),
            Some((text, Err(_))) => self.masked_subscription = Some(format!("/subscriptions/{text}")),
            None => {}
        }
    }

    fn text(&mut self, text: &str) -> String {
        if text.contains("PRIVATE KEY-----") {
            return SCRUBBED.to_owned();
        }
        let mut text = text.to_owned();
        // The longest first, as one secret may begin with another.
        for secret in self.secrets.iter().rev() {
            if text.contains(secret) {
                text = text.replace(secret, SCRUBBED);
            }
        }
        let text = self.without_ids(&mask_text(&text, SCRUBBED));
        let text = self.without_names(&text);
        let Some(masked) = &self.masked_subscription else { return text };
        let mut pieces = text.split(masked.as_str());
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |done, piece| match piece.starts_with(|c: char| c.is_alphanumeric() || c == '-') {
            true => format!("{done}{masked}{piece}"),
            false => format!("{done}/subscriptions/{DEFAULT_SUBSCRIPTION}{piece}"),
        })
    }

    /// Gives every GUID, with or without its dashes, a made-up one that is the same wherever it stands.
    fn without_ids(&mut self, text: &str) -> String {
        let (mut done, mut rest) = (String::with_capacity(text.len()), text);
        while let Some(first) = rest.chars().next() {
            let at = |length: usize| Some((Uuid::try_parse(rest.get(..length)?).ok()?, length));
            let stands_alone = || {
                let is_word = |c: char| c.is_ascii_alphanumeric();
                !done.ends_with(is_word) && !rest.get(32..).is_some_and(|after| after.starts_with(is_word))
            };
            let found = first
                .is_ascii_hexdigit()
                .then(|| at(36).or_else(|| at(32).filter(|_| stands_alone())))
                .flatten();
            let length = found.map_or(first.len_utf8(), |(_, length)| length);
            match found.filter(|(id, _)| !self.is_public(*id, &done)) {
                Some((id, 32)) => done += &self.made_up(id).simple().to_string(),
                Some((id, _)) => done += &self.made_up(id).to_string(),
                None => done += &rest[..length],
            }
            rest = &rest[length..];
        }
        done
    }

    fn is_public(&self, id: Uuid, before: &str) -> bool {
        let follows = |word: &&str| {
            before
                .get(before.len().saturating_sub(word.len())..)
                .is_some_and(|end| end.eq_ignore_ascii_case(word))
        };
        !self.ids.contains_key(&id)
            && (id.is_nil() || PUBLIC_IDS.iter().any(follows) || roles::find(&id.to_string()).is_some())
    }

    fn made_up(&mut self, id: Uuid) -> Uuid {
        let next = Uuid::from_u128(0x1d00_0000_0000_4000_8000_0000_0000_0000 + self.ids.len() as u128);
        *self.ids.entry(id).or_insert(next)
    }

    /// Takes out bearer tokens, and gives every mail address a made-up one.
    fn without_names(&mut self, text: &str) -> String {
        let in_word = |c: char| c.is_ascii_alphanumeric() || "@._-+#".contains(c);
        let mut done = String::with_capacity(text.len());
        for piece in text.split_inclusive(|c| !in_word(c)) {
            let word = piece.trim_end_matches(|c| !in_word(c) || c == '.');
            let domain = word
                .split_once('@')
                .filter(|(user, _)| !user.is_empty())
                .and_then(|(_, domain)| domain.rsplit_once('.'));
            if word.starts_with("eyJ") && word.matches('.').count() == 2 {
                done += SCRUBBED;
            } else if domain
                .is_some_and(|(_, top)| top.len() >= 2 && top.chars().all(|c| c.is_ascii_alphabetic()))
            {
                let next = self.addresses.len() + 1;
                done +=
                    &format!("user{}@example.com", self.addresses.entry(word.to_lowercase()).or_insert(next));
            } else {
                done += word;
            }
            done += &piece[word.len()..];
        }
        done
    }
}

/// Scrubs every text but those that say which secret is which.
fn hide_values(value: &mut Value) {
    match value {
        Value::String(text) => SCRUBBED.clone_into(text),
        Value::Array(items) => items.iter_mut().for_each(hide_values),
        Value::Object(members) => {
            let is_label =
                |name: &str| ["id", "name", "type", "keyName", "permissions", "creationTime"].contains(&name);
            members.iter_mut().filter(|(name, _)| !is_label(name)).for_each(|(_, inner)| hide_values(inner));
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::super::traffic::Side;
    use super::*;

    const SUBSCRIPTION: &str = "0b1f6471-1bf0-4dda-aec3-cb9272f09590";

    fn scrubbed(method: Method, target: &str, sent: Value, status: u16, reply: Value) -> Recorded {
        let side = |body| Side { body: Some(body), ..Side::default() };
        let target = target.replace("{sub}", &format!("/subscriptions/{SUBSCRIPTION}"));
        let mut traffic =
            [Recorded { logged: None, method, target, request: side(sent), status, response: side(reply) }];
        scrub(&mut traffic);
        traffic[0].clone()
    }

    #[test]
    fn no_kind_of_secret_survives() {
        let vault = "{sub}/resourceGroups/g/providers/Microsoft.KeyVault/vaults/v/secrets/s";
        for (target, sent, status, reply) in [
            (
                "{sub}",
                json!({ "adminPassword": "hush-hush" }),
                400,
                json!({ "message": "'hush-hush' is weak" }),
            ),
            ("{sub}", json!({ "value": "Endpoint=e;SharedAccessKey=hush/+==;x=1" }), 200, json!({})),
            ("{sub}", json!({ "uri": "https://a/t.json?sv=1&sig=hush%3D" }), 200, json!({})),
            ("{sub}", json!({ "a": "Bearer eyJhush.hush.hush" }), 200, json!({})),
            ("{sub}", json!({ "a": "-----BEGIN RSA PRIVATE KEY-----\nhush" }), 200, json!({})),
            ("{sub}", json!({}), 403, json!({ "message": "The client 'hush@corp.example' may not." })),
            ("{sub}", json!("{\"secret\": \"hush"), 400, json!({})),
            ("{sub}?sig=hush", json!({}), 200, json!({})),
            ("{sub}/providers/A.B/c/d/listThings", json!({}), 200, json!({ "things": [{ "odd": "hush" }] })),
            (vault, json!({ "properties": { "value": "hush" } }), 200, json!({})),
        ] {
            let after = format!("{:?}", scrubbed(Method::POST, target, sent, status, reply));
            assert!(!after.contains("hush"), "{after}");
        }
    }

    #[test]
    fn built_in_roles_versions_and_page_tokens_stay() {
        let sent = json!({
            "role": "acdd72a7-3385-48ef-bd42-f606fba81ae7",
            "policy": "/providers/Microsoft.Authorization/policyDefinitions/e56962a6-4747-49cd-b67b-bf8b01975c4c",
            "type": "Microsoft.Web/sites@2022-03-01",
            "next": "https://h/x?$skiptoken=abc",
        });
        assert_eq!(scrubbed(Method::PUT, "{sub}", sent.clone(), 200, json!({})).request.body, Some(sent));
    }

    #[test]
    fn a_subscription_that_a_ci_system_masked_becomes_the_worlds_own() {
        let after =
            scrubbed(Method::PUT, "/subscriptions/***/a", json!("/subscriptions/***"), 200, json!({}));
        assert_eq!(after.target, format!("/subscriptions/{DEFAULT_SUBSCRIPTION}/a"));
        assert_eq!(after.request.body, Some(json!(format!("/subscriptions/{DEFAULT_SUBSCRIPTION}"))));
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn an_id_gets_one_stand_in_whatever_its_spelling_and_neighbours(bits in any::<u128>(), before in "[ -/g-zé]{0,5}") {
            let id = Uuid::from_u128(bits);
            let sent = json!({ id.to_string(): [format!("{before}{id}"), format!("{id:X}"), format!("'{}'", id.simple()), SUBSCRIPTION] });
            let body = scrubbed(Method::PUT, "{sub}", sent, 200, json!({})).request.body.unwrap();
            let made: Uuid = body.as_object().unwrap().keys().next().unwrap().parse().unwrap();
            prop_assert_ne!(made, id);
            let expected = [format!("{before}{made}"), made.to_string(), format!("'{}'", made.simple()), DEFAULT_SUBSCRIPTION.to_string()];
            prop_assert_eq!(body, json!({ made.to_string(): expected }));
        }
    }
}
