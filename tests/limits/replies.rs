//! A GET may be answered with a reply that was kept. No client can tell.

use super::*;

/// Reads twice, so that the second read meets whatever the first has left.
fn read(cloud: &Cloud, target: &str) -> Answer {
    let (first, second) = (cloud.get(target), cloud.get(target));
    assert_eq!((first.status, &first.body), (second.status, &second.body));
    assert_ne!(first.header("x-ms-request-id"), second.header("x-ms-request-id"));
    second
}

#[test]
fn a_repeated_read_follows_writes_resets_and_rules_and_is_journalled() {
    let cloud = with_group("");
    read(&cloud, GROUP);
    assert_eq!(cloud.journal().len(), 3);
    assert_eq!(Answer::of(cloud.anonymous("GET", GROUP)).status, 401);
    assert_eq!(cloud.send("HEAD", GROUP, Value::Null).status, 204);

    cloud.must("PATCH", GROUP, json!({ "tags": { "a": "b" } }));
    assert_eq!(read(&cloud, GROUP).body["tags"]["a"], "b");
    cloud.send("POST", "/_armlet/worlds/default/reset", Value::Null);
    assert_eq!(read(&cloud, GROUP).status, 404);

    cloud.group("g");
    read(&cloud, GROUP);
    let rule = json!({ "when": { "method": "GET" }, "then": { "error": "arm-throttled" } });
    cloud.send("POST", "/_armlet/worlds/default/rules", rule);
    assert_eq!(cloud.get(GROUP).status, 429);
}

#[test]
fn a_repeated_read_still_ends_an_operation_that_has_come_due() {
    // A scenario cannot set the time of an operation without rules, under which nothing is kept.
    let cloud = with_group("timing: realistic\nspeed: 200");
    cloud.group("doomed");
    cloud.send("DELETE", &GROUP.replace("/g?", "/doomed?"), Value::Null);
    let has_ended = |_| {
        std::thread::sleep(Duration::from_millis(20));
        cloud.get(GROUP);
        let saved = cloud.get("/_armlet/worlds/default/snapshot").body;
        !saved.to_string().contains("InProgress")
    };
    assert!((0..3000).any(has_ended));
}
