//! The place in a template that an error is about.
//!
//! The lines come from the masked document and never from the text as it was sent, where one line can
//! hold the whole request with its secure parameters.

use std::sync::Arc;

use askama::Template;
use askama::filters::HtmlSafe;
use serde_json::{Value, json};

use super::listing::Listing;
use super::story::Story;
use crate::azure::{ArmError, Excerpt};
use crate::template::Source;
use crate::world::journal::Entry;
use crate::world::{World, mask_value};

/// Lines on either side of the value at fault.
const CONTEXT: usize = 3;
/// Lines of the value itself, which may be a whole resource.
const MOST_MARKED: usize = 14;
/// How far into its container the value is looked for.
const MOST_LINES: usize = 50_000;

#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "culprit.html")]
pub struct Culprit {
    excerpt: Excerpt,
    /// Without it, the template is no longer at hand.
    listing: Option<Listing>,
}

impl HtmlSafe for Culprit {}

impl Culprit {
    /// `request` is the one that was refused, or that began the deployment.
    pub fn of(error: &ArmError, world: &World, story: &Story, request: Option<&Arc<Entry>>) -> Option<Self> {
        let excerpt = error.chain().into_iter().rev().find_map(|error| error.excerpt.clone())?;
        let document = match &excerpt.link {
            Some(link) => linked(world, link),
            None => request.and_then(|request| story.body(&outermost(story, request)?.request)),
        };
        Some(Self { listing: document.and_then(|document| around(&document, &excerpt.path)), excerpt })
    }
}

/// A nested deployment's places are those of the request on the wire that holds it.
fn outermost<'a>(story: &'a Story, request: &'a Arc<Entry>) -> Option<&'a Arc<Entry>> {
    let outer = |entry: &&'a Arc<Entry>| story.start_of(entry.deployment.as_ref()?, entry.number);
    std::iter::successors(Some(request), outer).last().filter(|entry| entry.deployment.is_none())
}

fn linked(world: &World, link: &str) -> Option<Value> {
    let settings = world.settings();
    let (_, text) = settings.links.iter().find(|(key, _)| key.split('?').next() == Some(link))?;
    // Under this name, the defaults of its secure parameters are masked.
    let mut holder = json!({ "template": Source::parse(&**text).ok()?.value().to_json() });
    mask_value(&mut holder);
    Some(holder["template"].take())
}

fn around(document: &Value, path: &str) -> Option<Listing> {
    let trail = locate(document, path)?;
    // Two levels up, the lines around a lone property still tell which resource it is.
    let mut listing = Listing::marking(trail.get(2).or(trail.last())?, Some(trail[0]), MOST_LINES);
    let first = listing.lines.iter().position(|line| line.marked)?;
    let marked = listing.lines[first..].iter().take_while(|line| line.marked).count();
    listing.lines.truncate(first + if marked > MOST_MARKED { MOST_MARKED } else { marked + CONTEXT });
    listing.lines.drain(..first.saturating_sub(CONTEXT));
    listing.omitted = 0;
    Some(listing)
}

/// The value at a path such as `resources[1].name`, then its containers from the inside out. Keys may hold
/// dots and brackets themselves, so each that fits is tried.
fn locate<'v>(container: &'v Value, path: &str) -> Option<Vec<&'v Value>> {
    let descend = |child: &'v Value, rest: &str| match rest.as_bytes().first() {
        None => Some(vec![child]),
        Some(b'.') => locate(child, &rest[1..]),
        Some(b'[') => locate(child, rest),
        Some(_) => None,
    };
    let mut trail = match container {
        Value::Array(items) => {
            let (index, rest) = path.strip_prefix('[')?.split_once(']')?;
            descend(items.get(index.parse::<usize>().ok()?)?, rest)
        }
        Value::Object(members) => members.iter().find_map(|(key, member)| {
            let (head, rest) = path.split_at_checked(key.len())?;
            head.eq_ignore_ascii_case(key).then(|| descend(member, rest))?
        }),
        _ => None,
    }?;
    trail.push(container);
    Some(trail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_finds_its_value_whatever_the_keys_hold() {
        let document = json!({"a": {"b": 1}, "a.b": {"c": [2, {"D": 3}]}, "ä": 4});
        let found = |path| locate(&document, path).map(|trail| trail[0].clone());
        assert_eq!([found("a.b"), found("a.b.c[1].d"), found("ä")], [1, 3, 4].map(|n| Some(json!(n))));
        assert_eq!([found("a.x"), found("a.b.c[9]"), found("")], [None, None, None]);
    }

    #[test]
    fn only_the_lines_near_the_value_are_kept() {
        let listing = around(&json!({"list": Vec::from_iter(0..100)}), "list[50]").unwrap();
        let marks: Vec<_> = listing.lines.iter().map(|line| line.marked).collect();
        assert_eq!(marks, [false, false, false, true, false, false, false]);
    }
}
