//! Outcomes as JUnit XML: one test case for each scenario.

use super::Outcome;

pub fn render(outcomes: &[Outcome]) -> String {
    let failures = outcomes.iter().filter(|outcome| !outcome.passed()).count();
    let time: f64 = outcomes.iter().map(|outcome| outcome.took.as_secs_f64()).sum();
    let counts = format!(r#"tests="{}" failures="{failures}" errors="0" time="{time:.3}""#, outcomes.len());
    let cases: String = outcomes.iter().map(case).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {counts}>\n  <testsuite name=\"armlet\" {counts}>\n\
         {cases}  </testsuite>\n</testsuites>\n"
    )
}

fn case(outcome: &Outcome) -> String {
    let (name, file, time) = (escape(&outcome.name), escape(&outcome.origin), outcome.took.as_secs_f64());
    let failure = outcome.failures.first().map(|first| {
        let (message, all) =
            (escape(first.lines().next().unwrap_or_default()), escape(&outcome.failures.join("\n")));
        format!("      <failure message=\"{message}\">{all}</failure>\n")
    });
    format!(
        "    <testcase name=\"{name}\" classname=\"armlet\" file=\"{file}\" time=\"{time:.3}\">\n{}      \
         <system-out>{}</system-out>\n    </testcase>\n",
        failure.unwrap_or_default(),
        escape(&outcome.lines.join("\n")),
    )
}

/// XML has no way at all to write most control characters.
fn escape(text: &str) -> String {
    let one = |c: char| match c {
        '<' | '>' | '&' | '"' | '\'' => format!("&#{};", u32::from(c)),
        '\0'..='\u{8}' | '\u{b}'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}'.to_string(),
        _ => c.to_string(),
    };
    text.chars().map(one).collect()
}
