use super::{assert_says, outputs, plan, plan_with, refusal};
use crate::template::trial::Echo;
use crate::template::{Position, Value};

#[test]
fn defaults_and_variables_may_use_each_other_in_any_order() {
    let sections = r#"
        parameters: {a: {type: 'string', defaultValue: "[concat(variables('V'), utcNow('yyyy'))]"}, b: {type: 'int', defaultValue: 2}},
        variables: {v: "[string(parameters('b'))]", "[concat('k', 1)]": 0},
        outputs: {o: {type: 'string', value: "[parameters('A')]"}, skipped: {type: 'int', condition: false, value: "[div(1, 0)]"}}"#;
    assert_eq!(outputs(sections).unwrap(), r#"{"o":"21970"}"#);
}

#[test]
fn a_supplied_value_is_never_evaluated_and_spares_the_default() {
    let plan =
        plan_with(r#"parameters: {p: {type: 'string', defaultValue: "[broken(]"}}"#, "{P: '[add(1, 2)]'}")
            .unwrap();
    assert_eq!(plan.parameters()[0].value, "[add(1, 2)]".into());
}

#[test]
fn a_cycle_is_named_even_if_nothing_uses_it() {
    let error = refusal(r#"variables: {a: "[variables('b')]", b: "[variables('a')]"}"#);
    assert_eq!(error.message, "The 'a' symbol's definition cycles back to itself (a -> b -> a).");
    assert_eq!((error.path.as_str(), error.position), ("variables.b", Position { line: 2, column: 56 }));
}

#[test]
fn a_value_must_meet_its_declaration() {
    let definitions = "languageVersion: '2.0', definitions: {
        disk: {type: 'object', properties: {size: {type: 'int', minValue: 4}, label: {type: 'string', nullable: true}}, additionalProperties: false},
        pair: {type: 'array', prefixItems: [{type: 'int'}, {type: 'bool'}], items: false},
        either: {type: 'object', discriminator: {propertyName: 'kind', mapping: {disk: {type: 'object', properties: {of: {'$ref': '#/definitions/disk'}}}}}},
        endless: {'$ref': '#/definitions/endless'}}";
    for (declaration, good, bad, part) in [
        (
            "type: 'int'",
            "3",
            "'3'",
            "Expected a value of type 'Integer', but received a value of type 'String'.",
        ),
        (
            "type: 'string', allowedValues: ['a']",
            "'a'",
            "'A'",
            "The value 'A' is not part of the allowed value(s): 'a'.",
        ),
        ("type: 'array', allowedValues: [1, 2]", "[2, 1]", "[1, 3]", "The value '3' is not part"),
        ("type: 'secureString', allowedValues: ['a']", "'a'", "'hidden'", "The value '***' is not part"),
        (
            "type: 'string', maxLength: 2",
            "'🙂'",
            "'🙂a'",
            "Length of the value should be less than or equal to '2'.",
        ),
        (
            "type: 'int', nullable: true, maxValue: 1",
            "null",
            "2",
            "Value should be less than or equal to '1'.",
        ),
        ("type: 'int'", "1", "null", "The value for the template parameter 'p' at line '6'"),
        (
            "'$ref': '#/definitions/disk'",
            "{size: 4}",
            "{label: ''}",
            "A non-null value for the property 'size'",
        ),
        ("'$ref': '#/definitions/disk'", "{size: 4, label: null}", "{size: 4, x: 1}", "were present: ['x']."),
        ("'$ref': '#/definitions/pair'", "[1, true]", "[1, true, 2]", "expects exactly 2 item(s)"),
        (
            "'$ref': '#/definitions/either'",
            "{kind: 'disk', of: {size: 4}}",
            "{kind: 'disk', of: {size: 1}}",
            "greater than or equal to '4'",
        ),
        (
            "'$ref': '#/definitions/either'",
            "{kind: 'disk', of: {size: 4}}",
            "{kind: 'tape'}",
            "values are: 'disk'",
        ),
        (
            "type: 'array', items: {'$ref': '#/definitions/endless'}",
            "[]",
            "[1]",
            "A reference cycle was detected",
        ),
    ] {
        let sections = format!("{definitions}, parameters: {{p: {{{declaration}}}}}");
        assert!(plan_with(&sections, &format!("{{p: {good}}}")).is_ok(), "{declaration} refused {good}");
        assert_says(&plan_with(&sections, &format!("{{p: {bad}}}")).err().expect(bad).message, part);
    }
}

#[test]
fn a_secure_member_of_a_plain_object_is_not_public() {
    let sections = "languageVersion: '2.0', parameters: {p: {type: 'array', items: {type: 'object', properties: {key: {type: 'securestring'}}}}}";
    let plan = plan_with(sections, "{p: [{key: 'hidden', user: 'shown'}]}").unwrap();
    assert_eq!(plan.parameters()[0].public.to_json_text(), r#"[{"key":null,"user":"shown"}]"#);
}

const FUNCTIONS: &str = r#"variables: {mark: '!'}, parameters: {outer: {type: 'int', defaultValue: 1}}, functions: [{namespace: 'ns', members: {
    shout: {parameters: [{name: 'text', type: 'string'}], output: {type: 'string', value: "[concat(toUpper(parameters('text')), variables('mark'))]"}},
    twice: {parameters: [{name: 'text', type: 'string'}], output: {type: 'array', value: ["[ns.shout(parameters('text'))]", "[parameters('text')]"]}},
    nosy: {output: {type: 'int', value: "[parameters('outer')]"}},
    again: {output: {type: 'int', value: '[ns.again()]'}},
    liar: {output: {type: 'int', value: 'one'}}}}]"#;

fn call(expression: &str) -> Result<String, String> {
    outputs(&format!(r#"{FUNCTIONS}, outputs: {{o: {{type: 'array', value: "[{expression}]"}}}}"#))
}

#[test]
fn user_functions_call_each_other_and_read_variables() {
    assert_eq!(call("NS.Twice('a')").unwrap(), r#"{"o":["A!","a"]}"#);
}

#[test]
fn user_functions_check_their_arguments_and_results() {
    assert_says(
        &call("ns.shout(1)").unwrap_err(),
        "the 'text' parameter of the user-defined function 'ns.shout' is not valid",
    );
    assert_says(&call("ns.shout()").unwrap_err(), "requires 1 argument(s) while 0 were provided");
    assert_says(&call("ns.again()").unwrap_err(), "Detected a cycle (ns.again -> ns.again).");
    assert_says(&call("ns.liar()").unwrap_err(), "Expected a value of type 'Integer'");
    assert_says(&call("ns.nosy()").unwrap_err(), "The template parameter 'outer' is not found.");
}

#[test]
fn variables_properties_and_outputs_each_have_their_own_copy() {
    let sections = r#"
        variables: {copy: [{name: 'top', count: 2, input: "[copyIndex('top', 5)]"}], holder: {copy: [{name: 'inner', count: 1, input: 'x'}]}},
        resources: [{type: 'A.B/c', apiVersion: '1', name: "[string(copyIndex())]", copy: {name: 'each', count: 2},
            properties: {copy: [{name: 'disks', count: 2, input: "[concat(copyIndex(), copyIndex('disks'))]"}], data: {copy: [1]}}}],
        outputs: {o: {type: 'array', copy: {count: 2, input: "[concat(variables('holder').inner[0], variables('top')[copyIndex()])]"}}}"#;
    assert_eq!(outputs(sections).unwrap(), r#"{"o":["x5","x6"]}"#);
    let body = plan(sections).body(1, &mut Echo { preview: false }).unwrap();
    assert_eq!(body.to_json_text(), r#"{"properties":{"disks":["10","11"],"data":{"copy":[1]}}}"#);
}

#[test]
fn a_preview_keeps_the_text_of_what_it_cannot_read_and_evaluates_the_rest() {
    let read = "[toLower(reference('A.B/c/other', '2020-01-01').id)]";
    let plan = plan(&format!(
        r#"resources: [{{type: 'A.B/c', apiVersion: '1', name: 'x', properties: {{read: "{read}", sum: "[add(1, 2)]"}}}}]"#
    ));
    let body = plan.body(0, &mut Echo { preview: true }).unwrap();
    assert_eq!(
        body.get("properties"),
        Some(&Value::object([("read", Value::Unknown(read.into())), ("sum", Value::Int(3))]))
    );
}
