//! Requests that would take long.

use super::*;

/// The body of a deployment whose template has this JSON as a variable.
pub fn deploying(variable: &str) -> String {
    let schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";
    let template =
        json!({ "$schema": schema, "contentVersion": "1.0.0.0", "variables": { "v": "?" }, "resources": [] });
    json!({ "properties": { "mode": "Incremental", "template": template } })
        .to_string()
        .replace("\"?\"", variable)
}

#[test]
fn templates_that_would_never_end_are_stopped_and_hold_up_nobody_meanwhile() {
    let cloud = with_group("");
    let looped = |inner: String| format!("reduce(range(0, 10000), 0, lambda('a', 'b', {inner}))");
    let body = deploying(&format!("\"[{}]\"", looped(looped(looped("add(1, 1)".to_owned())))));
    // As many as the server has threads for connections.
    let mut heavy = [1, 2]
        .map(|number| {
            let group =
                format!("/subscriptions/00000000-0000-4000-8000-00000000000{number}/resourceGroups/g");
            cloud.must("PUT", &format!("{group}?api-version=2021-04-01"), located());
            (group, format!("content-length: {}", body.len()))
        })
        .map(|(group, length)| {
            let target =
                format!("{group}/providers/Microsoft.Resources/deployments/d?api-version=2022-09-01");
            let mut upload = Upload::begin(&cloud, "PUT", &target, &length);
            upload.send(&body);
            upload
        });

    let beside = GROUP.replace("{sub}", "/subscriptions/00000000-0000-4000-8000-000000000001");
    for _ in 0..5 {
        assert_eq!((cloud.get(&beside).status, cloud.send("PUT", GROUP, located()).status), (200, 200));
    }
    assert!(!heavy.iter().any(Upload::has_answer), "the other requests waited for a template");
    for upload in &mut heavy {
        let answer = upload.answer();
        assert!(answer.status == 400 && answer.message().contains("steps to evaluate"), "{answer:?}");
    }
}
