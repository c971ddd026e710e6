//! An armlet inside a Rust test. It needs `armlet`, `serde_json` and `reqwest` (blocking, json) as dev-dependencies.

use armlet::Armlet;
use reqwest::blocking::Client;
use serde_json::json;

const SCENARIO: &str = "
armlet: 1
name: throttled-once
rules:
  - when: { method: PUT }
    times: 1
    then: { error: arm-throttled }
verify:
  - when: { method: PUT }
    count: 2
";

#[test]
fn a_throttled_write_succeeds_at_the_second_try() -> Result<(), Box<dyn std::error::Error>> {
    // Dropping it checks `verify` and stops the server.
    let armlet = Armlet::with_scenario_text(SCENARIO)?;

    let (url, subscription) = (armlet.url(), armlet.subscription());
    let group = format!("{url}/subscriptions/{subscription}/resourceGroups/demo?api-version=2021-04-01");
    let client = Client::builder().no_proxy().build()?;
    let put = || client.put(&group).bearer_auth("any").json(&json!({ "location": "westeurope" })).send();

    assert_eq!(put()?.status(), 429);
    assert_eq!(put()?.status(), 201);
    Ok(())
}
