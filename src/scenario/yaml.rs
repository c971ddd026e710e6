//! Writes YAML for people: what fits on a line stays on one, and text has quotes only where it needs them.

use serde_json::Value;

/// An object, with a line or a block for each member. Only a single value makes a line longer than `width`.
pub fn document(value: &Value, width: usize) -> String {
    let mut text = String::new();
    block(value, 0, width, &mut text);
    text
}

/// Text that stays within one comment line.
pub fn comment(text: &str) -> String {
    text.replace(is_special, " ")
}

fn block(value: &Value, indent: usize, width: usize, out: &mut String) {
    // The first member of a list's item goes on the line of its dash.
    let begin = |out: &mut String| out.push_str(&" ".repeat(if out.ends_with("- ") { 0 } else { indent }));
    match value {
        Value::Object(members) => members.iter().for_each(|(name, inner)| {
            begin(out);
            let key = scalar(name, true);
            // The items of a section stand one beneath the other, however short.
            let is_section = indent == 0 && inner.get(0).is_none_or(Value::is_object);
            match one_line(inner, if is_section { 0 } else { width.saturating_sub(indent + key.len() + 2) }) {
                Some(line) => out.extend([&key, ": ", &line, "\n"]),
                None => {
                    out.extend([&key, ":\n"]);
                    block(inner, indent + 2, width, out);
                }
            }
        }),
        Value::Array(items) => items.iter().for_each(|item| {
            begin(out);
            out.push_str("- ");
            match one_line(item, if indent <= 2 { 0 } else { width.saturating_sub(indent + 2) }) {
                Some(line) => out.extend([&line, "\n"]),
                None => block(item, indent + 2, width, out),
            }
        }),
        _ => {}
    }
}

/// The value on one line, unless it could be a block and needs more than `room`.
fn one_line(value: &Value, room: usize) -> Option<String> {
    match value {
        Value::String(text) => Some(scalar(text, false)),
        Value::Object(members) if !members.is_empty() => Some(flow(value)).filter(|line| line.len() <= room),
        Value::Array(items) if !items.is_empty() => Some(flow(value)).filter(|line| line.len() <= room),
        _ => Some(flow(value)),
    }
}

fn flow(value: &Value) -> String {
    match value {
        Value::String(text) => scalar(text, true),
        Value::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::Object(members) if !members.is_empty() => {
            let members =
                members.iter().map(|(name, inner)| format!("{}: {}", scalar(name, true), flow(inner)));
            format!("{{ {} }}", members.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

/// What YAML reads as a line break, or does not allow in a file.
fn is_special(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

fn scalar(text: &str, in_flow: bool) -> String {
    const WORDS: [&str; 12] =
        ["true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity"];
    let is_safe = |c: char| {
        c.is_ascii_alphanumeric() || " _-./()'$".contains(c) || (!in_flow && "{}?=&,*%`;".contains(c))
    };
    let starts_well = text.starts_with(|c: char| c.is_ascii_alphabetic() || "/$".contains(c));
    let is_word = WORDS.iter().any(|word| word.eq_ignore_ascii_case(text));
    if starts_well && !is_word && !text.ends_with(' ') && !text.contains(" -") && text.chars().all(is_safe) {
        return text.to_owned();
    }
    let escaped = |c: char| if is_special(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    Value::from(text).to_string().chars().map(escaped).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    #[test]
    fn short_values_stay_on_their_line_and_steps_do_not() {
        let value = json!({ "allow": ["a"], "steps": [{ "get": "${g}?v=1", "expect": { "code": "No", "v": "1.30" } }] });
        assert_eq!(
            document(&value, 110),
            "allow: [a]\nsteps:\n  - get: ${g}?v=1\n    expect: { code: \"No\", v: \"1.30\" }\n"
        );
    }

    fn any_json() -> impl Strategy<Value = Value> {
        let text = || {
            prop_oneof![
                "[a-z/$][ -~]{0,30}",
                "[a/$][a -/{}?]{0,6}",
                "[\0-\u{a0}\u{2028}\u{feff}]{0,4}",
                "<<|~|0x1F|1e3|No|\\.inf"
            ]
        };
        let leaf = prop_oneof![
            text().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            Just(Value::Null),
            Just(json!(0.5))
        ];
        leaf.prop_recursive(4, 40, 5, move |inner| {
            let members = prop::collection::vec((text(), inner.clone()), 0..5);
            prop_oneof![
                prop::collection::vec(inner, 0..5).prop_map(Value::from),
                members.prop_map(Value::from_iter)
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::seeded(512))]

        #[test]
        fn whatever_is_written_reads_back_the_same(value in any_json()) {
            let value = json!({ "key": value });
            let text = document(&value, 110);
            prop_assert_eq!(crate::scenario::parse_as::<Value>("s", &text), Ok(value), "{}", text);
        }
    }
}
