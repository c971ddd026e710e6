//! A request as a command for a POSIX shell.

use serde_json::Value;

use super::links::Links;
use crate::scenario::format::Service;
use crate::scenario::{Call, DEFAULT_WORLD};
use crate::world::journal::Entry;
use crate::world::mask_target;

/// The headers that can change the answer, beside the token and the content type.
const TELLING: [&str; 4] = ["if-match", "if-none-match", "x-armlet-date", "x-http-method"];

/// Linux takes no longer argument.
const LONGEST_ARGUMENT: usize = 128 << 10;

/// The command that sends `entry` again, over plain HTTP to the same world. `body` is its masked body.
pub fn command(entry: &Entry, body: Option<&Value>, links: &Links) -> String {
    let server = links.server.as_deref().map_or_else(|| "\"$ARMLET_URL\"".to_owned(), quoted);
    let (method, target) = (quoted(entry.method.as_str()), quoted(&mask_target(&entry.target)));
    let verb = if entry.method == http::Method::HEAD { "-I".to_owned() } else { format!("-X {method}") };
    let mut parts = vec![format!("curl -g {verb} {server}{target}")];
    let mut header =
        |name: &str, value: &str| parts.push(format!("-H {}", quoted(&format!("{name}: {value}"))));
    if let Some(host) =
        entry.origin.strip_prefix("https://").filter(|_| Call::new(entry).service() != Service::Arm)
    {
        header("host", host);
    }
    entry
        .request
        .headers()
        .filter(|(name, _)| TELLING.contains(name))
        .for_each(|(name, value)| header(name, value));
    let kind = entry.request.header("content-type").unwrap_or("application/json");
    // A body that could not be parsed is shown as a note about its size.
    let body = body.filter(|body| !body.is_string());
    if body.is_some() {
        header("content-type", kind);
    }
    if entry.request.header("authorization").is_some() || entry.deployment.is_some() {
        parts.push(format!("-H \"authorization: Bearer {}\"", token(&server, links)));
    }
    let text = body.map(|body| if kind.contains("form-urlencoded") { form(body) } else { body.to_string() });
    match text {
        // JSON on one line cannot be the line that ends the document.
        Some(text) if text.len() >= LONGEST_ARGUMENT => {
            parts.push(format!("--data-binary @- <<'BODY'\n{text}\nBODY"))
        }
        Some(text) => parts.push(format!("--data-raw {}", quoted(&text))),
        None => {}
    }
    parts.join(" \\\n  ")
}

/// Any token selects the default world, which is also where a report's requests go, as its own world is
/// gone. Another world's token is fetched, so that none stands in the page.
fn token(server: &str, links: &Links) -> String {
    if links.world == DEFAULT_WORLD || links.server.is_none() {
        return "armlet".to_owned();
    }
    let world = quoted(&links.control(""));
    format!(
        r#"$(curl -s -H "authorization: Bearer $ARMLET_TOKEN" {server}{world} | sed 's/.*"token":"\([^"]*\)".*/\1/')"#
    )
}

fn form(body: &Value) -> String {
    let fields = body
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, value)| (name, value.as_str().unwrap_or_default()));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

/// One word of a shell command.
pub fn quoted(word: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte);
    if !word.is_empty() && word.bytes().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_any_quoted_word_back_as_it_was() {
        for word in ["", "plain", "it's", "$(echo no) `echo no` \\ \" \n ! * ~", "'';echo no'"] {
            let script = format!("printf %s {}", quoted(word));
            let output = std::process::Command::new("sh").args(["-c", &script]).output().unwrap();
            assert_eq!(String::from_utf8(output.stdout).unwrap(), word);
        }
    }
}
