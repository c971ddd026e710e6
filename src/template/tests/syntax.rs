use proptest::prelude::*;

use super::{assert_says, refusal};
use crate::template::{ErrorKind, Path, Position, Source, functions, trial};

#[test]
fn json_is_as_lenient_as_azures() {
    let text = "\u{feff}{ // note\r\n bare: 'it\\'s', /* b */ \"raw\": \"a\nb\", list: [1, 2.5, -3,], bare: \"\\ud83d\\ude42\", }";
    assert_eq!(trial::json(text).unwrap(), r#"{"bare":"🙂","raw":"a\nb","list":[1,2.5,-3]}"#);
}

#[test]
fn broken_json_is_refused_with_its_position() {
    for (text, part) in [
        (
            "{\n  \"a\": 1\n  \"b\": 2}",
            "unexpected character was encountered: \". Path '', line 3, position 3.",
        ),
        ("{\"a\": \"open", "Unterminated string"),
        ("[1] 2", "Additional text"),
        ("{a: True}", "Unexpected character encountered while parsing value: T."),
        ("\"\\q\"", "Bad JSON escape sequence"),
        ("[1e999]", "is not a valid number"),
        ("/* open", "Unexpected end while parsing comment"),
        ("", "Unexpected end"),
    ] {
        assert_says(&trial::json(text).unwrap_err(), part);
    }
}

#[test]
fn a_position_names_the_end_of_a_scalar_and_the_start_of_a_container() {
    let source = Source::parse("{\r\n \"🙂\": [10, \"ab\"]}").unwrap();
    let list = Path::default().key("🙂");
    let at = |path: &Path| source.locate(path);
    assert_eq!(
        [at(&list), at(&list.index(0)), at(&list.index(1))],
        [8, 10, 16].map(|column| Position { line: 2, column })
    );
}

#[test]
fn an_unknown_member_is_a_fault_of_the_content() {
    for sections in [
        "output: {}",
        "parameters: {p: {type: 'int', description: ''}}",
        "resources: [{type: 'A.B/c', apiVersion: '1', name: 'x', etag: ''}]",
    ] {
        let error = refusal(sections);
        assert_eq!(error.kind, ErrorKind::Content);
        assert_says(&error.message, "Could not find member");
    }
}

#[test]
fn an_output_has_a_known_type_and_either_a_value_or_a_copy() {
    for (output, part) in [
        ("type: 'number', value: 1", "has invalid type 'number'"),
        ("type: 'int'", "Either 'value' or 'copy' property must be specified."),
        ("type: 'array', value: [], copy: {count: 1, input: 1}", "must not be specified at the same time"),
        ("type: 'int', copy: {count: 1, input: 1}", "Only array type output"),
    ] {
        assert_says(&refusal(&format!("outputs: {{o: {{{output}}}}}")).message, part);
    }
}

fn json() -> impl Strategy<Value = serde_json::Value> {
    let leaf = prop_oneof![
        any::<i64>().prop_map(Into::into),
        any::<bool>().prop_map(Into::into),
        any::<String>().prop_map(Into::into)
    ];
    leaf.prop_recursive(4, 40, 20, |inner: BoxedStrategy<serde_json::Value>| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Into::into),
            prop::collection::vec((".{0,3}", inner), 0..20).prop_map(|members| members.into_iter().collect()),
        ]
    })
}

/// Calls of real functions, with arguments of any type and awkward values.
fn expression() -> impl Strategy<Value = String> {
    let names: Vec<_> = functions::all().map(|function| function.name).collect();
    let leaves = vec![
        "0",
        "1",
        "-1",
        "3",
        "128",
        "9223372036854775807",
        "-9223372036854775808",
        "''",
        "'a'",
        "'🙂é'",
        "'{0,3:N2}'",
        "'A.B/c'",
        "'/'",
        "'::/0'",
        "'0.0.0.0/0'",
        "'9999-12-31'",
        "'P1Y'",
        "'fffffffff'",
        "'http://a/'",
        "null()",
        "true()",
        "range(0, 3)",
        "json('{a: [1.5]}')",
        "lambda('x', lambdaVariables('x'))",
        "lambda('x', 'y', true())",
    ];
    prop::sample::select(leaves).prop_map(str::to_owned).prop_recursive(2, 12, 4, move |inner| {
        (prop::sample::select(names.clone()), prop::collection::vec(inner, 0..4))
            .prop_map(|(name, arguments)| format!("{name}({})", arguments.join(",")))
    })
}

/// An error will do, but a value must be one that can be read back.
fn is_json_or_refused(result: Result<String, String>) -> bool {
    result.ok().is_none_or(|json| trial::json(&json) == Ok(json))
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn strict_json_is_read_as_a_strict_parser_reads_it(value in json()) {
        prop_assert_eq!(trial::json(&format!("{value:#}")), Ok(value.to_string()));
    }

    #[test]
    fn no_text_makes_the_json_parser_panic(text in r#"([{}\[\]:,"'\\/*\n é🙂]|u[0-9a-fd]{0,4}|-?[0-9.e]+|null|a){0,24}"#) {
        prop_assert!(is_json_or_refused(trial::json(&text)));
    }

    #[test]
    fn no_text_makes_the_expression_parser_panic(text in r#"([()\[\].,' é🙂+-]|[0-9]+|concat|list|a){0,24}"#) {
        let result = trial::expression(&format!("[{text}]"));
        prop_assert!(is_json_or_refused(result));
    }
}

proptest! {
    #![proptest_config(crate::seeded(4000))]

    #[test]
    fn no_arguments_make_a_function_panic(text in expression()) {
        let result = trial::expression(&format!("[{text}]"));
        prop_assert!(is_json_or_refused(result));
    }
}
