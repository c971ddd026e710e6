use serde_json::{Value, json};

use super::*;

fn with_pool(scenario: &str, mut properties: Value) -> (Cloud, String) {
    let cloud = Cloud::with(scenario);
    cloud.wait(begin_cluster(&cloud));
    let pool = format!("{CLUSTER}/agentPools/work?{AKS}");
    (properties["count"], properties["vmSize"]) = (json!(3), json!("Standard_D2s_v3"));
    cloud.must("PUT", &pool, json!({ "properties": properties }));
    (cloud, pool)
}

fn happen(cloud: &Cloud, event: Value) -> Answer {
    cloud.send("POST", &format!("{WORLD}/events"), event)
}

#[test]
fn the_autoscaler_stays_within_a_pools_bounds_and_both_views_agree() {
    let (cloud, pool) = with_pool("", json!({ "enableAutoScaling": true, "minCount": 1, "maxCount": 5 }));
    assert_eq!(
        happen(&cloud, json!({ "autoscale": { "by": 9 } })).body["outcome"],
        "c/work went from 3 to 5 nodes"
    );
    assert_eq!(cloud.get(&pool).body["properties"]["count"], 5);
    let pools = cloud.get(&format!("{CLUSTER}?{AKS}")).body["properties"]["agentPoolProfiles"].clone();
    assert_eq!((&pools[0]["count"], &pools[1]["count"]), (&json!(1), &json!(5)));
}

#[test]
fn an_eviction_takes_only_spot_nodes() {
    let (cloud, pool) = with_pool("", json!({ "scaleSetPriority": "Spot" }));
    happen(&cloud, json!({ "evict": { "nodes": 2 } }));
    assert_eq!(cloud.get(&pool).body["properties"]["count"], 1);
    assert_eq!(happen(&cloud, json!({ "evict": { "pool": "system" } })).status, 400);
}

#[test]
fn tags_are_set_and_removed_and_the_others_stay() {
    let cloud = Cloud::start();
    cloud.must("PUT", GROUP, json!({ "location": "westeurope", "tags": { "a": "1", "b": "2" } }));
    happen(&cloud, json!({ "tag": { "of": { "type": "resourceGroups" }, "tags": { "a": null, "c": 3 } } }));
    assert_eq!(cloud.get(GROUP).body["tags"], json!({ "b": "2", "c": "3" }));
}

#[test]
fn an_edit_meets_azures_rules_and_stays_out_of_the_journal() {
    let (cloud, pool) = with_pool("", json!({}));
    let before = cloud.journal().len();
    let edit = |set: Value| {
        happen(&cloud, json!({ "edit": { "of": { "type": "agentPools", "name": "work" }, "set": set } }))
    };
    assert!(edit(json!({ "properties.maxPods": 20 })).message().contains("PropertyChangeNotAllowed"));
    assert_eq!(edit(json!({ "properties.count": 4 })).status, 200);
    assert_eq!(cloud.journal().len(), before);
    assert_eq!(cloud.get(&pool).body["properties"]["count"], 4);
}

#[test]
fn an_event_waits_for_its_time_and_happens_once() {
    let (cloud, pool) =
        with_pool("timing: fast\nevents: [{at: 1h, then: {autoscale: {pool: work, by: 1}}}]", json!({}));
    let count_after = |by| {
        advance(&cloud, by);
        cloud.get(&pool).body["properties"]["count"].clone()
    };
    assert_eq!([count_after("30m"), count_after("30m"), count_after("2h")], [3, 4, 4]);
}

#[test]
fn an_event_waits_for_its_nth_request() {
    let cloud =
        Cloud::with("events: [{after: {method: GET}, nth: 2, then: {delete: {type: resourceGroups}}}]");
    put_group(&cloud);
    assert_eq!([(); 3].map(|()| cloud.get(GROUP).status), [200, 200, 404]);
}

#[test]
fn an_event_that_finds_nothing_is_reported() {
    let cloud = Cloud::with("events: [{at: 0s, then: {evict: {}}}]");
    let verdict = cloud.get(&format!("{WORLD}/verify")).body;
    assert!(verdict["warnings"][0]["lines"][0].as_str().unwrap().contains("no resource fits"), "{verdict}");
}
