//! The landing page: requests, newest first, with a filter and the details of one.

use std::collections::BTreeMap;

use askama::Template;
use askama::filters::HtmlSafe;
use percent_encoding::percent_decode_str;

use super::bars::{Axis, Bar};
use super::links::{Links, View};
use super::page::Visit;
use super::request::{Detail, Setting};
use super::story::{Outcome, Story, Thread, path_of};
use super::text::{Tone, clipped, counted, length, time_of_day};
use super::why::{Blame, headline};
use crate::azure::Result;
use crate::scenario::shown::short_path;
use crate::world::journal::Message;
use crate::world::mask_target;

const PAGE: usize = 200;
/// The rows that a small screen shows without scrolling.
const IN_SIGHT: usize = 12;
/// The most lines of one body.
pub const BODY_LINES: usize = 2000;
const LONGEST_LINE: usize = 300;

#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "timeline.html")]
pub struct Timeline {
    links: Links,
    filter: Filter,
    choices: Vec<Choice>,
    rows: Vec<Row>,
    /// The newest problem, if it would otherwise be out of sight.
    last_problem: Option<Row>,
    is_empty: bool,
    dropped: u64,
    older: Option<String>,
    newest: Option<String>,
    /// The number that the link asked for, and that request if the journal has it.
    opened: Option<(u64, Option<Detail>)>,
    close: String,
}

impl HtmlSafe for Timeline {}

pub fn view(visit: &Visit) -> Result<Timeline> {
    let (story, links) = (Story::of(&visit.stage), &visit.links);
    let filter = Filter::new(visit.text("status"), visit.text("resource"), visit.text("q"));
    let (before, wanted) = (visit.number("before")?, visit.number("request")?);
    let link = |before: Option<u64>, request: Option<u64>| {
        let [before, request] =
            [before, request].map(|number| number.map(|n| n.to_string()).unwrap_or_default());
        let Filter { status, resource, text, .. } = &filter;
        let parameters = [
            ("status", status),
            ("resource", resource),
            ("q", text),
            ("before", &before),
            ("request", &request),
        ];
        links.page(View::Timeline, &parameters.map(|(name, value)| (name, value.as_str())))
    };

    let earlier =
        story.threads.iter().rev().filter(|thread| before.is_none_or(|end| thread.first.number < end));
    let mut shown: Vec<_> = earlier.filter(|thread| filter.admits(thread, &story)).take(PAGE + 1).collect();
    let older = (shown.len() > PAGE).then(|| link(Some(shown[PAGE - 1].first.number), None));
    shown.truncate(PAGE);

    let opened = wanted.and_then(|number| story.find(number));
    let mut rows = Row::all(&shown, links, |number| link(before, Some(number)));
    for row in &mut rows {
        row.current = opened.is_some_and(|(thread, _)| thread.first.number == row.number);
    }
    let is_whole =
        before.is_none() && [&filter.status, &filter.resource, &filter.text].iter().all(|one| one.is_empty());
    let last_problem = story.threads.iter().rev().enumerate().find(|(_, thread)| thread.is_problem());
    let last_problem = last_problem.filter(|(at, _)| is_whole && *at >= IN_SIGHT).and_then(|(_, thread)| {
        let row = Row::all(&[thread], links, |number| link(None, Some(number))).pop()?;
        Some(Row { is_pinned: true, ..row })
    });
    let setting = Setting { stage: &visit.stage, story: &story, links, lines: BODY_LINES };
    Ok(Timeline {
        links: links.clone(),
        choices: Choice::all(&story.threads),
        rows,
        last_problem,
        is_empty: story.threads.is_empty(),
        dropped: story.dropped,
        older,
        newest: before.map(|_| link(None, None)),
        opened: wanted
            .map(|number| (number, opened.map(|(thread, entry)| Detail::new(&setting, thread, entry)))),
        close: link(before, None),
        filter,
    })
}

struct Filter {
    status: String,
    resource: String,
    text: String,
    /// The last two in lower case.
    place: String,
    words: Vec<String>,
}

impl Filter {
    fn new(status: &str, resource: &str, text: &str) -> Self {
        Self {
            status: status.to_owned(),
            resource: resource.to_owned(),
            text: text.to_owned(),
            place: resource.trim().to_lowercase(),
            words: text.split_whitespace().take(8).map(str::to_lowercase).collect(),
        }
    }

    fn admits(&self, thread: &Thread, story: &Story) -> bool {
        (self.status.is_empty() || statuses(thread).contains(&self.status))
            && (self.place.is_empty() || self.admits_place(thread))
            && (self.words.is_empty() || self.admits_words(thread, story))
    }

    /// An id takes what is or lies beneath it, and anything else is a part of the path.
    fn admits_place(&self, thread: &Thread) -> bool {
        let fits = |path: &str| match self.place.starts_with("/subscriptions/") {
            true => {
                path.strip_prefix(&self.place).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
            }
            false => path.contains(&self.place),
        };
        fits(&percent_decode_str(path_of(&thread.first)).decode_utf8_lossy().to_lowercase())
            || thread.first.deployment.as_ref().is_some_and(|deployment| fits(deployment.key()))
    }

    fn admits_words(&self, thread: &Thread, story: &Story) -> bool {
        let first = &thread.first;
        let target = mask_target(&first.target);
        let target = percent_decode_str(&target).decode_utf8_lossy();
        let mut line =
            format!("{} {target} {} {}", first.method, thread.status(), thread.fired().unwrap_or_default());
        for error in thread.error().into_iter().flat_map(|error| error.chain()) {
            line.extend([
                " ",
                &error.code,
                " ",
                &error.message,
                " ",
                error.rule.as_deref().unwrap_or_default(),
            ]);
        }
        let line = line.to_lowercase();
        self.words.iter().all(|word| {
            line.contains(word) || holds(story, &first.request, word) || holds(story, &first.response, word)
        })
    }
}

/// Whether the masked body holds a word. Searching the raw one alone would let a secret be guessed
/// letter by letter; it only spares masking the bodies that cannot fit.
fn holds(story: &Story, message: &Message, word: &str) -> bool {
    std::str::from_utf8(&message.body).is_ok_and(|raw| raw.to_lowercase().contains(word))
        && story.body(message).is_some_and(|body| body.to_string().to_lowercase().contains(word))
}

/// The values of `status` that take this thread.
fn statuses(thread: &Thread) -> Vec<String> {
    let kinds = [
        ("write", thread.is_write()),
        ("problem", thread.is_problem()),
        ("scenario", thread.fired().is_some()),
        ("running", thread.outcome() == Outcome::Running),
    ];
    kinds.iter().filter(|kind| kind.1).map(|kind| kind.0.to_owned()).chain([thread.status()]).collect()
}

/// One value of the status filter.
pub struct Choice {
    pub value: String,
    pub label: String,
    pub count: usize,
}

impl Choice {
    pub fn all(threads: &[Thread]) -> Vec<Self> {
        let mut counts = BTreeMap::<String, usize>::new();
        threads.iter().flat_map(statuses).for_each(|status| *counts.entry(status).or_default() += 1);
        counts.insert(String::new(), threads.len());
        let named = [
            ("", "All"),
            ("write", "Writes"),
            ("problem", "Problems"),
            ("scenario", "Scenario"),
            ("running", "Running"),
        ];
        let named = named.map(|(value, label)| Self {
            count: counts.remove(value).unwrap_or(0),
            value: value.to_owned(),
            label: label.to_owned(),
        });
        named
            .into_iter()
            .chain(counts.into_iter().map(|(value, count)| Self { label: value.clone(), value, count }))
            .collect()
    }
}

#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "row.html")]
pub struct Row {
    number: u64,
    id: String,
    link: String,
    current: bool,
    /// A copy above the list, which the keys skip.
    is_pinned: bool,
    statuses: String,
    time: String,
    method: String,
    path: String,
    /// The short path: what leads up to the name, and the name.
    short: (String, String),
    status: String,
    tone: Tone,
    /// The operation's kind and its polls.
    work: Option<String>,
    took: String,
    bar: Bar,
    deployment: Option<String>,
    /// Who decided, the error's code and its message.
    problem: Option<(Blame, String, String)>,
    /// A scenario rule that fired without causing a problem.
    fired: Option<String>,
}

impl HtmlSafe for Row {}

impl Row {
    /// The rows of threads that share an axis. `link` leads to the request with a number.
    pub fn all(threads: &[&Thread], links: &Links, link: impl Fn(u64) -> String) -> Vec<Self> {
        let axis = Axis::new(threads);
        let row = |thread: &&Thread| {
            let first = &thread.first;
            let path = percent_decode_str(path_of(first)).decode_utf8_lossy();
            let work = |kind: &str| match thread.polls.len() {
                0 => kind.to_owned(),
                polls => format!("{kind} · {}", counted(polls, "poll")),
            };
            Self {
                number: first.number,
                id: format!("row-{}", links.anchor(first.number)),
                link: link(first.number),
                current: false,
                is_pinned: false,
                statuses: statuses(thread).join(" "),
                time: time_of_day(first.time),
                method: clipped(first.method.as_str(), 7),
                path: clipped(&path, 2 * LONGEST_LINE),
                short: split_name(&first.target),
                status: thread.status(),
                tone: thread.tone(),
                work: thread.operation.as_ref().map(|operation| work(&operation.kind)),
                took: match thread.took() {
                    None => "running".to_owned(),
                    // What a deployment sends is never on the wire, and may take no time of its own.
                    Some(took) if took.is_zero() => String::new(),
                    Some(took) => length(took),
                },
                bar: axis.bar(thread),
                deployment: first.deployment.as_ref().map(|id| id.name().to_owned()),
                problem: thread.is_problem().then(|| {
                    let (code, message) = headline(thread, LONGEST_LINE);
                    let code = if thread.outcome() == Outcome::Failed {
                        format!("Then failed: {code}")
                    } else {
                        code
                    };
                    (Blame::of(thread), code, message)
                }),
                fired: first.trace.fired.clone().filter(|_| thread.scripted_by.is_none()),
            }
        };
        threads.iter().map(row).collect()
    }
}

/// A narrow column cuts the first part short, and keeps the resource's name with any action after it.
fn split_name(target: &str) -> (String, String) {
    let segments =
        target.split('?').next().unwrap_or_default().split('/').filter(|one| !one.is_empty()).count();
    let short = short_path(target);
    let at = short.rmatch_indices('/').nth(segments % 2).map_or(0, |(at, _)| at + 1);
    let shown = |part: &str| clipped(&percent_decode_str(part).decode_utf8_lossy(), LONGEST_LINE);
    (shown(&short[..at].replacen("Microsoft.", "", 1)), shown(&short[at..]))
}
