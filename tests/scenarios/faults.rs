use serde_json::{Value, json};

use super::*;

fn statuses(cloud: &Cloud, count: usize) -> Vec<u16> {
    (0..count).map(|_| cloud.get(GROUP).status).collect()
}

#[test]
fn after_and_times_pick_a_run_of_requests() {
    let cloud = Cloud::with("rules: [{when: {method: GET}, after: 1, times: 2, then: {error: unavailable}}]");
    assert_eq!(statuses(&cloud, 4), [404, 503, 503, 404]);
}

#[test]
fn the_first_rule_with_times_left_wins() {
    let cloud = Cloud::with(
        "rules:\n- {when: {}, times: 1, then: {error: unavailable}}\n- {when: {}, times: 1, then: {error: forbidden}}",
    );
    assert_eq!(statuses(&cloud, 3), [503, 403, 404]);
}

#[test]
fn a_probability_follows_the_seed() {
    let run = |seed: u32| {
        statuses(
            &Cloud::with(&format!(
                "seed: {seed}\nrules: [{{when: {{}}, probability: 0.5, then: {{error: unavailable}}}}]"
            )),
            40,
        )
    };
    let first = run(1);
    assert_eq!(first, run(1));
    assert_ne!(first, run(2));
    assert!((10..30).contains(&first.iter().filter(|status| **status == 503).count()));
}

#[test]
fn a_rule_matches_by_header() {
    let cloud = Cloud::with("rules: [{when: {headers: {User-Agent: 'tool/1.*'}}, then: {error: forbidden}}]");
    let status = |agent: &str| Answer::of(cloud.request("GET", GROUP).header("user-agent", agent)).status;
    assert_eq!((status("tool/1.2"), status("tool/2.0")), (403, 404));
}

#[test]
fn a_scripted_refusal_has_azures_shape_and_changes_nothing() {
    let cloud = Cloud::with(
        "rules: [{when: {type: managedClusters}, times: 1, then: {error: aks-throttled, retryAfter: 7}}]",
    );
    let refused = begin_cluster(&cloud);
    assert_eq!((refused.status, &refused.body["code"]), (429, &json!("Throttled")));
    assert_eq!((refused.header("retry-after"), refused.rule()), (Some("7"), Some("aks-throttled")));
    assert!(refused.message().contains("in 7 seconds"), "{}", refused.message());
    assert_eq!(cloud.get(&format!("{CLUSTER}?{AKS}")).status, 404);
}

#[test]
fn every_error_of_the_catalogue_can_be_scripted_and_leaves_no_placeholder() {
    let cloud = Cloud::start();
    cloud.wait(begin_cluster(&cloud));
    let schema = cloud.get("/_armlet/scenario.schema.json").body;
    let ids = schema["$defs"]["RuleId"]["enum"].as_array().unwrap();
    assert!(ids.len() > 100);
    for id in ids {
        cloud.must(
            "POST",
            &format!("{WORLD}/rules"),
            json!({ "when": {}, "times": 1, "then": { "error": id } }),
        );
        let answer = cloud.send("PUT", &format!("{CLUSTER}?{AKS}"), cluster_body());
        assert!(answer.status >= 400 && answer.rule() == id.as_str(), "{id}: {answer:?}");
        let text =
            answer.error().get("message").unwrap_or(&answer.body["error_description"]).as_str().unwrap();
        let is_name = |piece: &str| {
            piece
                .split_once('}')
                .is_some_and(|(name, _)| name.chars().all(|c| c.is_ascii_lowercase() || c == '_'))
        };
        // Azure's own text for this one has `{value}` in it.
        assert!(id == "role-filter" || !text.split('{').skip(1).any(is_name), "{id}: {text}");
    }
}

#[test]
fn a_written_reply_is_sent_as_it_is() {
    let cloud =
        Cloud::with("rules: [{when: {}, then: {respond: {status: 502, headers: {x-why: 1}, body: <html>}}}]");
    let answer = cloud.get(GROUP);
    assert_eq!((answer.status, answer.header("x-why"), &answer.body), (502, Some("1"), &json!("<html>")));
}

#[test]
fn a_rule_reaches_the_token_endpoint() {
    let cloud = Cloud::with(
        "rules: [{when: {service: token, body: {client_id: bad}}, then: {error: client-unknown}}]",
    );
    let sign_in = |client: &str| {
        let form =
            format!("grant_type=client_credentials&client_id={client}&client_secret=s&scope=x/.default");
        Answer::of(cloud.anonymous("POST", "/common/oauth2/v2.0/token").body(form))
    };
    assert_eq!(sign_in("good").status, 200);
    assert_eq!(sign_in("bad").body["error_codes"], json!([700016]));
}

#[test]
fn a_late_failure_of_a_write_without_an_operation_refuses_it() {
    let cloud = Cloud::with("rules: [{when: {method: PUT}, then: {fail: internal-error}}]");
    assert_eq!((put_group(&cloud).status, cloud.get(GROUP).status), (500, 404));
}

#[test]
fn a_dropped_connection_comes_before_or_after_the_write() {
    for (when, status) in [("before", 404), ("after", 200)] {
        let cloud = Cloud::with(&format!("rules: [{{when: {{method: PUT}}, then: {{drop: {when}}}}}]"));
        assert!(cloud.request("PUT", GROUP).json(&json!({ "location": "westeurope" })).send().is_err());
        assert_eq!((cloud.get(GROUP).status, &cloud.journal()[0]["status"]), (status, &json!(0)));
    }
}

#[test]
fn a_cut_body_has_its_head_and_then_fails() {
    let cloud = Cloud::with("rules: [{when: {}, then: {cut: 5}}]");
    let response = cloud.request("GET", GROUP).send().unwrap();
    assert_eq!(response.status(), 404);
    assert!(response.text().is_err());
}

#[test]
fn a_delay_holds_the_request() {
    let cloud = Cloud::with("rules: [{when: {}, then: {delay: 50ms}}]");
    cloud.get(GROUP);
    assert!(cloud.journal()[0]["milliseconds"].as_f64().unwrap() >= 50.0);
}

#[test]
fn a_patch_changes_the_reply_and_not_the_resource() {
    let cloud = Cloud::with(
        "rules: [{when: {method: GET}, times: 1, then: {patch: {set: {name: null}, remove: [location]}}}]",
    );
    put_group(&cloud);
    let patched = cloud.get(GROUP).body;
    assert_eq!((patched.get("name"), patched.get("location")), (Some(&Value::Null), None));
    assert_eq!(cloud.get(GROUP).body["location"], "westeurope");
}

#[test]
fn a_bucket_empties_and_refills_on_the_worlds_clock() {
    let cloud = Cloud::with("timing: manual\nrules: [{when: {}, then: {throttle: {size: 2, refill: 0.25}}}]");
    assert_eq!(cloud.get(GROUP).header("x-ms-ratelimit-remaining-subscription-reads"), Some("1"));
    assert_eq!(statuses(&cloud, 1), [404]);
    let refused = cloud.get(GROUP);
    assert_eq!(
        (refused.outcome(), refused.header("retry-after")),
        ((429, "SubscriptionRequestsThrottled"), Some("4"))
    );
    assert_eq!(put_group(&cloud).status, 201, "writes have a bucket of their own");
    advance(&cloud, "4s");
    assert_eq!(statuses(&cloud, 2), [200, 429]);
}

#[test]
fn a_throttle_without_figures_has_resource_managers() {
    let cloud = Cloud::with("timing: manual\nrules: [{when: {}, then: {throttle: {}}}]");
    assert_eq!(statuses(&cloud, 251).iter().position(|status| *status == 429), Some(250));
}

#[test]
fn under_manual_timing_an_operation_ends_only_when_the_clock_has_moved() {
    let cloud = Cloud::with("timing: manual");
    let first = begin_cluster(&cloud);
    let link = first.header("azure-asyncoperation").unwrap();
    advance(&cloud, "1m");
    assert_eq!(cloud.get(link).header("retry-after"), Some("1"));
    advance(&cloud, "10m");
    assert_eq!(cloud.get(link).body["status"], "Succeeded");
}

#[test]
fn the_speed_divides_realistic_durations() {
    for (speed, is_done) in [(1, false), (10, true)] {
        let cloud = Cloud::with(&format!("timing: realistic\nspeed: {speed}"));
        let first = begin_cluster(&cloud);
        advance(&cloud, "1m");
        assert_eq!(
            cloud.get(first.header("azure-asyncoperation").unwrap()).body["status"] == "Succeeded",
            is_done
        );
    }
}

#[test]
fn takes_holds_an_operation_even_under_fast_timing() {
    let cloud = Cloud::with("rules: [{when: {operation: create, type: managedClusters}, then: {takes: 2h}}]");
    let state = || cloud.get(&format!("{CLUSTER}?{AKS}")).body["properties"]["provisioningState"].clone();
    begin_cluster(&cloud);
    advance(&cloud, "1h");
    assert_eq!(state(), "Creating");
    advance(&cloud, "1h");
    assert_eq!(state(), "Succeeded");
}

#[test]
fn scenarios_add_up() {
    let cloud = Cloud::with("rules: [{when: {}, then: {delay: 1ms}}]");
    cloud.must("POST", &format!("{WORLD}/scenarios?name=expired-token"), Value::Null);
    assert_eq!(put_group(&cloud).status, 401);
    assert_eq!(cloud.journal()[0]["fired"], "test: rule 1, expired-token: rule 1");
}

fn deploy_table(cloud: &Cloud) -> Answer {
    let table = json!({ "type": "Microsoft.Network/routeTables", "apiVersion": "2024-05-01", "name": "t", "location": "westeurope" });
    let schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";
    let template = json!({ "$schema": schema, "contentVersion": "1", "resources": [table] });
    put_group(cloud);
    let target = "{sub}/resourceGroups/g/providers/Microsoft.Resources/deployments/d?api-version=2022-09-01";
    cloud.send("PUT", target, json!({ "properties": { "mode": "Incremental", "template": template } }))
}

#[test]
fn polls_of_a_deployment_reach_a_resource_that_counts_them_under_any_timing() {
    for timing in ["fast", "realistic", "manual"] {
        let cloud = Cloud::with(&format!(
            "timing: {timing}\nrules: [{{when: {{type: routeTables}}, then: {{polls: 2}}}}]"
        ));
        let first = deploy_table(&cloud);
        advance(&cloud, "1h");
        assert_eq!(cloud.wait(first).body["status"], "Succeeded", "{timing}");
    }
}

#[test]
fn an_event_follows_what_a_deployment_sends_while_the_clock_is_moved() {
    let cloud = Cloud::with(
        "timing: manual\nevents: [{after: {type: routeTables}, then: {tag: {of: {type: resourceGroups}, tags: {seen: 1}}}}]",
    );
    deploy_table(&cloud);
    advance(&cloud, "1h");
    assert_eq!(cloud.get(GROUP).body["tags"]["seen"], "1");
}
