use super::{assert_says, outputs, refusal};
use crate::template::limits::{EXPRESSION_DEPTH, EXPRESSION_LENGTH, VALUE_DEPTH};
use crate::template::{ErrorKind, trial};

/// `v0` and then `count` variables, each made by `step` from `PREVIOUS`, declared last first.
fn chain(first: &str, step: &str, count: usize) -> String {
    let link = |at: usize| {
        format!("v{at}: \"[{}]\",", step.replace("PREVIOUS", &format!("variables('v{}')", at - 1)))
    };
    format!("variables: {{{} v0: {first}}}", (1..=count).rev().map(link).collect::<String>())
}

fn on_a_small_stack(work: impl FnOnce() + Send + 'static) {
    // Half of a thread's usual stack, since a deployment's own frames lie beneath these.
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_value_cannot_grow_without_end() {
    let large = "padLeft('', 16)";
    for sections in [
        chain("'abcdefgh'", "concat(PREVIOUS, PREVIOUS)", 40),
        chain("[1]", "createArray(PREVIOUS, PREVIOUS)", 40),
        chain("'aaaa'", "replace(PREVIOUS, 'a', PREVIOUS)", 8),
        chain("'{0}{0}{0}'", "format(PREVIOUS, PREVIOUS)", 8),
        chain("1", &format!("join(range(0, 10000), join(range(0, 10000), {large}))"), 1),
        chain("1", "map(range(0, 10000), lambda('x', range(0, 10000)))", 1),
    ] {
        let error = refusal(&sections);
        assert_eq!(error.kind, ErrorKind::Bound);
        assert_says(&error.message, "A value ");
    }
}

#[test]
fn work_cannot_go_on_without_end() {
    let inner = "length(filter(range(0, 10000), lambda('y', false())))";
    assert_says(
        &refusal(&chain("1", &format!("map(range(0, 10000), lambda('x', {inner}))"), 1)).message,
        "steps to evaluate",
    );
}

#[test]
fn nothing_nests_deep_enough_to_overflow_the_stack() {
    on_a_small_stack(|| {
        let nested = |depth: usize| format!("[{}1{}]", "add(1,".repeat(depth), ")".repeat(depth));
        assert_eq!(trial::expression(&nested(EXPRESSION_DEPTH)), Ok((EXPRESSION_DEPTH + 1).to_string()));
        assert_says(&trial::expression(&nested(10_000)).unwrap_err(), "An expression is nested more than");
        assert_says(&trial::json(&"[".repeat(100_000)).unwrap_err(), "levels of nesting");
        let deep =
            format!("{}\"[add(1, 2)]\"{}", "{a: ".repeat(VALUE_DEPTH - 3), "}".repeat(VALUE_DEPTH - 3));
        assert!(outputs(&format!("outputs: {{o: {{type: 'object', value: {deep}}}}}")).is_ok());
        for step in [
            "PREVIOUS",
            "map(array(1), lambda('x', PREVIOUS))[0]",
            "sort(range(0, 2), lambda('x', 'y', empty(PREVIOUS)))",
        ] {
            assert_says(&refusal(&chain("1", step, 500)).message, "Evaluation is nested more than");
        }
        let wrapped = "reduce(range(0, 9999), 1, lambda('a', 'b', createArray(lambdaVariables('a'))))";
        assert_says(&refusal(&chain("1", wrapped, 1)).message, "A value is nested more than");
        let function = |at: usize| format!("f{at}: {{output: {{type: 'int', value: '[n.f{}()]'}}}},", at + 1);
        let members: String = (0..500).map(function).collect();
        let calls =
            format!("functions: [{{namespace: 'n', members: {{{members}}}}}], variables: {{v: '[n.f0()]'}}");
        assert_says(&refusal(&calls).message, "Evaluation is nested more than");
    });
}

#[test]
fn azures_own_limits_give_azures_errors() {
    let many =
        |count: usize, value: &str| (0..count).map(|at| format!("n{at}: {value},")).collect::<String>();
    for (section, limit, value) in [
        ("parameters", 256, "{type: 'int', defaultValue: 1}"),
        ("variables", 512, "1"),
        ("outputs", 64, "{type: 'int', value: 1}"),
    ] {
        assert!(outputs(&format!("{section}: {{{}}}", many(limit, value))).is_ok());
        let error = refusal(&format!("{section}: {{{}}}", many(limit + 1, value)));
        assert_says(
            &error.message,
            &format!("{section} limit exceeded. Limit: '{limit}' and actual: '{}'.", limit + 1),
        );
    }
    assert_says(
        &trial::expression(&format!("['{}']", "a".repeat(EXPRESSION_LENGTH))).unwrap_err(),
        "length limit exceeded",
    );
}
