//! Reads a scenario from a file, the library or a request. A mistake gets its place and a suggestion.

use std::fmt;
use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

use super::format::{Scenario, Source, VERSION};
use super::{library, shown, validate, vars};
use crate::azure::nearest;

/// Room for a few templates of Azure's largest size.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// A scenario that has been checked, with every template that it names read in.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The file's path, or the name in the library.
    pub origin: String,
    pub scenario: Scenario,
}

/// A mistake in a scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Invalid {
    pub origin: String,
    /// 0 if the mistake has no one place.
    pub line: u64,
    pub column: u64,
    pub message: String,
}

impl Invalid {
    pub fn whole(origin: &str, message: impl fmt::Display) -> Self {
        Self { origin: origin.to_owned(), line: 0, column: 0, message: message.to_string() }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = if self.line == 0 { String::new() } else { format!(":{}:{}", self.line, self.column) };
        f.write_str(&shown::printable(&format!("{}{place}: {}", self.origin, self.message)))
    }
}

impl std::error::Error for Invalid {}

impl Loaded {
    /// Reads the file of this path if there is one, and else the library's scenario of this name.
    pub fn find(file_or_name: &str) -> Result<Self, Invalid> {
        let path = Path::new(file_or_name);
        if path.exists() && !(path.is_dir() && library::text(file_or_name).is_some()) {
            return Self::from_file(path);
        }
        Self::from_library(file_or_name).map_err(|mut invalid| {
            invalid.message = format!("no such file, and {}", invalid.message);
            invalid
        })
    }

    pub fn from_library(name: &str) -> Result<Self, Invalid> {
        let text = library::text(name).ok_or_else(|| match nearest(name, library::names()) {
            Some(near) => {
                Invalid::whole(name, format!("no built-in scenario has this name; did you mean `{near}`?"))
            }
            None => Invalid::whole(name, "no built-in scenario has this name; `armlet scenarios` lists them"),
        })?;
        Self::from_text(name, text)
    }

    pub fn from_file(path: &Path) -> Result<Self, Invalid> {
        let origin = path.display().to_string();
        let text = read_file(path).map_err(|cause| Invalid::whole(&origin, cause))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        Self::read(origin, &text, &|name| {
            read_file(&folder.join(name)).map_err(|cause| format!("{name}: {cause}"))
        })
    }

    /// Reads a scenario that came without a folder, and so can name no files.
    pub fn from_text(origin: &str, text: &str) -> Result<Self, Invalid> {
        let refuse = |name: &str| {
            Err(format!(
                "`{name}` names a file, which only a scenario file can do; write the template in place"
            ))
        };
        Self::read(origin.to_owned(), text, &refuse)
    }

    fn read(
        origin: String,
        text: &str,
        open: &dyn Fn(&str) -> Result<String, String>,
    ) -> Result<Self, Invalid> {
        let at = |(message, line, column)| Invalid { origin: origin.clone(), line, column, message };
        let mut scenario: Scenario =
            parse_as(&origin, text).map_err(|invalid| newer_version(text).map_or(invalid, at))?;
        let inline = |source: &mut Source, prepare: fn(&str) -> String| {
            if let Some(path) = source.path() {
                let text = open(path)?;
                if Source::Text(text.clone()).path().is_some() {
                    return Err(format!("{path} does not hold a JSON template"));
                }
                *source = Source::Text(prepare(&text));
            }
            Ok(())
        };
        for step in scenario.given.iter_mut().chain(&mut scenario.steps) {
            let (line, column) = (step.line, step.column);
            if let Some(deploy) = &mut step.deploy {
                inline(&mut deploy.template, vars::escape).map_err(|message| at((message, line, column)))?;
            }
        }
        for link in scenario.links.values_mut() {
            inline(&mut link.value, str::to_owned)
                .map_err(|message| at((message, link.line, link.column)))?;
        }
        validate::scenario(&scenario).map_err(at)?;
        Ok(Self { origin, scenario })
    }
}

/// A file of a later format fails on its first new key, which would hide the real cause.
fn newer_version(text: &str) -> Option<validate::Mistake> {
    #[derive(serde::Deserialize)]
    struct Head {
        armlet: super::format::At<u32>,
    }
    let Head { armlet } = serde_saphyr::from_str(text).ok()?;
    (armlet.value > VERSION).then(|| validate::version(&armlet).err()).flatten()
}

/// A text file of bounded size; see [`decode`].
pub fn read_file(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let file = std::fs::File::open(path).map_err(|error| error.to_string())?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(format!("the file is larger than {} MiB", MAX_FILE_BYTES >> 20));
    }
    decode(&bytes)
}

/// A file's text, from UTF-8 or from UTF-16 with a byte order mark, with plain line ends.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = rest.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .ok()
            .filter(|_| odd.is_empty())
            .ok_or("the text is not valid UTF-16".to_owned())
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let line = bytes[..error.utf8_error().valid_up_to()].split(|byte| *byte == b'\n').count();
            format!("line {line} is not UTF-8; save the file as UTF-8")
        })?,
    };
    if text.contains('\0') {
        return Err(
            "the text holds NUL bytes, as UTF-16 without a byte order mark does; save it as UTF-8".to_owned()
        );
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Reads YAML or JSON as a `T`.
pub fn parse_as<T: DeserializeOwned>(origin: &str, text: &str) -> Result<T, Invalid> {
    // `no` is a name, a tag or a region's prefix far more often than it is false.
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    serde_saphyr::from_str_with_options(text, options).map_err(|error| {
        let (line, column) = error.location().map_or((0, 0), |place| (place.line(), place.column()));
        let message = error.without_snippet().to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Invalid { origin: origin.to_owned(), line, column, message: with_suggestion(message) }
    })
}

/// Rewrites serde's "unknown field `x`, expected one of ..." around the likeliest of those.
fn with_suggestion(message: &str) -> String {
    let kinds = [("unknown field `", "key"), ("unknown variant `", "value")];
    let found = kinds.into_iter().find_map(|(start, what)| Some((message.split_once(start)?.1, what)));
    let Some((word, rest, what)) =
        found.and_then(|(rest, what)| rest.split_once('`').map(|(word, rest)| (word, rest, what)))
    else {
        return in_plain_words(message);
    };
    let listed = rest.trim_start_matches(", expected").trim_start().trim_start_matches("one of");
    let known: Vec<&str> = listed.split([',', '`', ' ']).filter(|word| !["", "or"].contains(word)).collect();
    match nearest(&word.replace(['_', '-'], ""), known.iter().copied()) {
        Some(near) => format!("unknown {what} `{word}`; did you mean `{near}`?"),
        None => format!("unknown {what} `{word}`; use one of {}", known.join(", ")),
    }
}

/// The parser names Rust's types and its own events, which mean nothing to whoever wrote the file.
fn in_plain_words(message: &str) -> String {
    const PLAIN: [(&str, &str); 10] = [
        ("invalid u", "expected a whole number from 0 up, without quotes"),
        ("invalid i", "expected a whole number, without quotes"),
        ("invalid f", "expected a number, without quotes"),
        ("invalid bool", "expected `true` or `false`"),
        (
            "expected mapping start",
            "expected `key: value` pairs, with a plain space after each colon, and no list or text",
        ),
        ("expected sequence start", "expected a list, with `- ` before each item"),
        ("expected string scalar", "expected text"),
        ("cannot deserialize null", "this key needs a value"),
        ("unexpected end of input", "the text is empty, or ends too soon"),
        ("unexpected character: ``", "YAML cannot start with a backtick; take off the Markdown fence"),
    ];
    let plain = PLAIN.iter().find(|(start, _)| message.starts_with(start) && !message.contains("indent"));
    plain.map_or_else(|| message.replace("missing field", "missing key"), |(_, words)| (*words).to_owned())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn mistake(rest: &str) -> String {
        Loaded::from_text("s.yaml", &format!("armlet: 1\nname: s\n{rest}")).unwrap_err().to_string()
    }

    #[test]
    fn a_misspelt_key_or_id_has_a_place_and_a_suggestion_at_every_depth() {
        for (text, place, suggestion) in [
            ("rulez: []", "s.yaml:3:1:", "`rules`"),
            ("rules:\n  - when: {methd: GET}\n    then: {hang: true}", "s.yaml:4:12:", "`method`"),
            ("rules:\n  - when: {}\n    then: {page_size: 1}", "s.yaml:5:12:", "`pageSize`"),
            ("rules:\n  - when: {}\n    then: {error: arm-throtled}", "s.yaml:5:19:", "`arm-throttled`"),
            ("rules:\n  - when: {method: DELET}\n    then: {hang: true}", "s.yaml:4:20:", "`DELETE`"),
            ("steps:\n  - get: /x\n    expect: {staus: 200}", "s.yaml:5:14:", "`status`"),
            ("steps:\n  - get: /${subscripton}", "s.yaml:4:5:", "`${subscription}`"),
            ("subscription: {quotas: {vcpu: 1}}", "s.yaml:3:25:", "`vcpus`"),
            ("verify:\n  - when: {body: {a: {$contians: x}}}", "s.yaml:4:5:", "`$contains`"),
        ] {
            let message = mistake(text);
            assert!(
                message.starts_with(place) && message.contains(&format!("did you mean {suggestion}")),
                "{message}"
            );
        }
    }

    #[test]
    fn a_value_of_the_wrong_kind_is_refused_in_the_users_words() {
        for (text, cause) in [
            ("seed: many", "a whole number"),
            ("speed: quick", "a number"),
            ("steps: [{get: /a, wait: never}]", "`true` or `false`"),
            ("rules: {when: {}}", "a list"),
            ("rules: [hang]", "`key: value` pairs"),
            ("date: 15/01/2025", "YYYY-MM-DD"),
        ] {
            assert!(mistake(text).contains(cause), "{}", mistake(text));
        }
    }

    #[test]
    fn a_later_format_is_named_as_the_cause() {
        let message = Loaded::from_text("s", "armlet: 2\nname: s\nnew: 1").unwrap_err().to_string();
        assert!(message.contains("format 2") && message.contains("upgrade"), "{message}");
    }

    #[test]
    fn text_from_a_request_can_name_no_file() {
        assert!(mistake("given:\n  - deploy: {group: g, template: /etc/hostname}").contains("names a file"));
    }

    #[test]
    fn every_encoding_reads_like_the_clean_file() {
        let (clean, windows) = ("name: é\nx: 1\n", "\u{feff}name: é\r\nx: 1\r\n");
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [windows.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).as_deref(), Ok(clean));
        }
        assert!(decode(b"a\n\xe9").unwrap_err().contains("line 2"));
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn a_damaged_scenario_is_read_or_refused_with_a_cause(which in any::<prop::sample::Index>(), at in any::<prop::sample::Index>(), junk in "[ -~\n]{0,4}") {
            let names: Vec<_> = library::names().collect();
            let mut text: Vec<char> = library::text(names[which.index(names.len())]).unwrap().chars().collect();
            let at = at.index(text.len());
            text.splice(at..=at, junk.chars());
            if let Err(invalid) = Loaded::from_text("s", &String::from_iter(text)) {
                prop_assert!(!invalid.message.is_empty());
            }
        }
    }
}
