use serde_json::{Value, json};

use super::*;

/// Requests to one world, with its token.
struct Tenant<'a> {
    cloud: &'a Cloud,
    info: Value,
}

impl<'a> Tenant<'a> {
    fn new(cloud: &'a Cloud, route: &str, body: Value) -> Self {
        Self { cloud, info: cloud.must("POST", route, body).body }
    }

    fn send(&self, method: &str, target: &str, body: Value) -> Answer {
        Answer::of(
            self.cloud
                .anonymous(method, target)
                .bearer_auth(self.info["token"].as_str().unwrap())
                .json(&body),
        )
    }

    fn route(&self, rest: &str) -> String {
        format!("/_armlet/worlds/{}{rest}", self.info["name"].as_str().unwrap())
    }
}

#[test]
fn two_hundred_worlds_run_scenarios_at_once_without_seeing_one_another() {
    let cloud = Cloud::start();
    let all_ready = std::sync::Barrier::new(200);
    std::thread::scope(|scope| {
        for number in 0..200_u32 {
            let (cloud, all_ready) = (&cloud, &all_ready);
            scope.spawn(move || {
                let world = Tenant::new(cloud, "/_armlet/worlds", json!({}));
                let faults = number % 3 + 1;
                let rules = json!([{ "when": { "method": "PUT" }, "times": faults, "then": { "error": "unavailable" } }]);
                let verify = json!([{ "when": {}, "count": faults + 2 }]);
                cloud.must("POST", &world.route("/scenarios"), json!({ "armlet": 1, "name": "s", "rules": rules, "verify": verify }));
                all_ready.wait();
                // Every world uses the same subscription and group, so only the token keeps them apart.
                let group = json!({ "location": "eastus", "tags": { "n": number.to_string() } });
                let seen: Vec<_> = (0..=faults).map(|_| world.send("PUT", GROUP, group.clone()).status).collect();
                assert_eq!(seen, [vec![503; faults as usize], vec![201]].concat());
                assert_eq!(world.send("GET", GROUP, json!({})).body["tags"], group["tags"]);
                assert_eq!(cloud.get(&world.route("/verify")).body["passed"], true);
            });
        }
    });
    assert_eq!((cloud.journal().len(), cloud.get(GROUP).status), (0, 404));
}

#[test]
fn without_a_token_the_subscription_selects_the_world_and_the_401_names_its_tenant() {
    let cloud = Cloud::start();
    let Tenant { info, .. } = Tenant::new(&cloud, "/_armlet/worlds", json!({}));
    let path = format!("/subscriptions/{}?api-version=2016-06-01", info["subscription"].as_str().unwrap());
    let challenge = Answer::of(cloud.anonymous("GET", &path));
    assert_eq!(challenge.status, 401);
    assert!(
        challenge
            .header("www-authenticate")
            .unwrap()
            .contains(&format!("/{}\"", info["tenant"].as_str().unwrap()))
    );
}

#[test]
fn a_name_is_taken_until_its_world_is_deleted() {
    let cloud = Cloud::start();
    let make = || cloud.send("POST", "/_armlet/worlds", json!({ "name": "mine" }));
    let first = make();
    assert_eq!((first.status, make().status), (201, 409));
    assert_eq!(cloud.send("DELETE", "/_armlet/worlds/mine", Value::Null).status, 204);
    assert_eq!(cloud.get("/_armlet/worlds/mine").status, 404);
    assert_eq!(make().body["tenant"], first.body["tenant"]);
    assert_eq!(cloud.send("DELETE", WORLD, Value::Null).status, 400);
}

#[test]
fn a_reset_goes_back_to_just_after_the_scenarios_were_loaded() {
    let cloud = Cloud::with("rules: [{when: {method: PUT}, times: 1, then: {error: unavailable}}]");
    assert_eq!([(); 2].map(|()| put_group(&cloud).status), [503, 201]);
    cloud.must("POST", &format!("{WORLD}/rules"), json!({ "when": {}, "then": { "error": "forbidden" } }));
    cloud.must("POST", &format!("{WORLD}/reset"), Value::Null);
    assert!(cloud.journal().is_empty());
    assert_eq!([(); 2].map(|()| put_group(&cloud).status), [503, 201]);
}

#[test]
fn a_rule_acts_from_when_it_is_added_until_it_is_removed() {
    let cloud = Cloud::start();
    let id = cloud
        .must("POST", &format!("{WORLD}/rules"), json!({ "when": {}, "then": { "error": "forbidden" } }))
        .body["id"]
        .clone();
    assert_eq!(cloud.get(GROUP).status, 403);
    assert_eq!(cloud.get(&format!("{WORLD}/rules")).body["value"][0]["fired"], 1);
    let remove = || cloud.send("DELETE", &format!("{WORLD}/rules/{id}"), Value::Null).status;
    assert_eq!((remove(), remove(), cloud.get(GROUP).status), (204, 404, 404));
}

#[test]
fn a_scenario_whose_given_fails_loads_nothing() {
    let cloud = Cloud::start();
    let given = json!([{ "put": GROUP, "body": { "location": "eastus" } }, { "put": GROUP, "body": { "location": "westus" } }]);
    let rules = json!([{ "when": {}, "then": { "error": "forbidden" } }]);
    let scenario = json!({ "armlet": 1, "name": "s", "date": "2020-01-01", "given": given, "rules": rules });
    assert!(
        cloud
            .send("POST", &format!("{WORLD}/scenarios"), scenario)
            .message()
            .contains("InvalidResourceGroupLocation")
    );
    assert_eq!((cloud.get(GROUP).status, &cloud.get(WORLD).body["date"]), (404, &json!("2026-09-01")));
}

#[test]
fn a_fork_starts_the_same_and_then_goes_its_own_way() {
    let cloud = Cloud::start();
    let first = begin_cluster(&cloud);
    let fork = Tenant::new(&cloud, &format!("{WORLD}/fork"), json!({}));
    assert_eq!(
        fork.send("GET", first.header("azure-asyncoperation").unwrap(), json!({})).body["status"],
        "Succeeded"
    );
    fork.send("DELETE", GROUP, json!({}));
    assert_eq!((fork.send("GET", GROUP, json!({})).status, cloud.get(GROUP).status), (404, 200));
}

#[test]
fn a_snapshot_restores_resources_and_what_is_left_of_each_rule() {
    let cloud = Cloud::with("rules: [{when: {method: PATCH}, times: 2, then: {error: unavailable}}]");
    let (patch, cluster) =
        (|cloud: &Cloud| cloud.send("PATCH", GROUP, json!({})).status, format!("{CLUSTER}?{AKS}"));
    cloud.wait(begin_cluster(&cloud));
    patch(&cloud);
    let other = Cloud::start();
    other.must("PUT", &format!("{WORLD}/snapshot"), cloud.get(&format!("{WORLD}/snapshot")).body);
    assert_eq!(other.get(&cluster).body, cloud.get(&cluster).body);
    assert_eq!([patch(&other), patch(&other)], [503, 200]);
}

#[test]
fn the_journal_is_filtered_paged_and_masked() {
    let cloud = Cloud::start();
    cloud.get(GROUP);
    cloud.send("PUT", GROUP, json!({ "location": "eastus", "tags": { "adminPassword": "hush" } }));
    cloud.get(GROUP);
    let numbers = |query: &str| {
        let page = cloud.get(&format!("/_armlet/journal?{query}")).body;
        (
            page["value"]
                .as_array()
                .unwrap()
                .iter()
                .map(|entry| entry["number"].as_u64().unwrap())
                .collect::<Vec<_>>(),
            page["next"].as_u64(),
        )
    };
    assert_eq!(numbers("method=GET&status=404"), (vec![1], None));
    assert_eq!(
        [numbers("limit=2"), numbers("after=2"), numbers("last=1")],
        [(vec![1, 2], Some(2)), (vec![3], None), (vec![3], None)]
    );
    let journal = json!(cloud.journal());
    assert!(!journal.to_string().contains("hush"));
    assert_eq!(
        (&journal[0]["request"]["headers"]["authorization"], &journal[0]["rule"]),
        (&json!("***"), &json!("group-missing"))
    );
}

#[test]
fn bad_input_gets_an_envelope_that_names_the_cause() {
    let cloud = Cloud::start();
    for (method, path, body, status, cause) in [
        ("POST", "/worlds", json!({ "nmae": "x" }), 400, "did you mean `name`"),
        ("POST", "/worlds", json!({ "name": "a/b" }), 400, "A world's name"),
        ("POST", "/worlds", json!({ "scenarios": ["throtling"] }), 400, "did you mean `throttling`"),
        ("POST", "/worlds/default/scenarios?name=/etc/hostname", Value::Null, 400, "no built-in scenario"),
        ("POST", "/worlds/default/clock", json!({ "advance": "-1h" }), 400, "no length of time"),
        ("POST", "/worlds/default/rules", json!({ "when": {}, "then": {} }), 400, "says nothing"),
        ("PUT", "/worlds/default/snapshot", json!({ "armletSnapshot": 9 }), 400, "format 9"),
        ("GET", "/journal?stauts=404", Value::Null, 400, "did you mean `status`"),
        ("GET", "/worlds/absent/journal", Value::Null, 404, "no world 'absent'"),
        ("GET", "/absent", Value::Null, 404, "no route"),
        ("PUT", "/health", Value::Null, 405, "no route"),
    ] {
        let answer = cloud.send(method, &format!("/_armlet{path}"), body);
        assert!(answer.status == status && answer.message().contains(cause), "{method} {path}: {answer:?}");
    }
    assert_eq!(cloud.get("/_armlet/worlds").body["value"].as_array().unwrap().len(), 1);
}

#[test]
fn web_pages_and_foreign_host_names_are_refused() {
    let cloud = Cloud::start();
    let status = |name: &str, value: &str| {
        Answer::of(cloud.anonymous("POST", &format!("{WORLD}/reset")).header(name, value)).status
    };
    for (name, value) in [
        ("origin", "https://page.example"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("host", "page.example"),
    ] {
        assert_eq!(status(name, value), 403, "{name}: {value}");
    }
    assert_eq!((status("origin", cloud.armlet.url()), status("host", "localhost:1")), (200, 200));
}
