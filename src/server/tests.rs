use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use http::Method;
use jiff::SignedDuration;
use serde_json::{Value, json};

use super::*;
use crate::azure::ResourceId;
use crate::scenario::library;
use crate::scenario::replay::{Control, replay};
use crate::world::{Settings, Timing};

/// A value without what the clock decides, which no seed has a say in.
fn timeless(value: &Value) -> Value {
    match value {
        Value::String(text) if text.parse::<jiff::Timestamp>().is_ok() || text.starts_with("PT") => {
            Value::Null
        }
        Value::Array(items) => items.iter().map(timeless).collect(),
        Value::Object(members) => {
            let may_hold_a_time = [
                "milliseconds",
                "message",
                "error_description",
                "timestamp",
                "resourceVersion",
                "last-modified",
            ];
            let kept = members.iter().filter(|(name, _)| !may_hold_a_time.contains(&name.as_str()));
            kept.map(|(name, inner)| (name, timeless(inner))).collect()
        }
        other => other.clone(),
    }
}

/// What a replay printed, and every request and reply of it.
fn transcript(name: &str, seed: u64) -> (String, String) {
    let server = Server::start(Config::private()).unwrap();
    let control = Control::new(server.url(), None).unwrap();
    let mut journal = String::new();
    let outcome = replay(&control, &Loaded::from_library(name).unwrap(), Some(seed), |seat| {
        journal = timeless(&serde_json::from_str(&seat.get("/journal").unwrap()).unwrap()).to_string();
    });
    (outcome.to_string(), journal.replace(&server.address.to_string(), ""))
}

#[test]
fn every_built_in_scenario_gives_the_same_ids_and_outcomes_twice_with_one_seed() {
    let first: Vec<_> = library::names().map(|name| transcript(name, 7)).collect();
    // In another second, so that an id that follows the clock always shows.
    std::thread::sleep(Duration::from_secs(1));
    for (name, first) in library::names().zip(first) {
        assert_eq!(first, transcript(name, 7), "{name}");
    }
}

#[test]
fn another_seed_gives_other_ids_and_the_same_outcome() {
    let [one, other] = [7, 8].map(|seed| transcript("create-fails-once", seed));
    assert!(one.0 == other.0 && one.1 != other.1);
}

/// Sends a request, and leaves its reply to be read.
fn begin(server: &Server, method: &str, target: &str, body: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    let head =
        format!("{method} {target} HTTP/1.1\r\nauthorization: Bearer x\r\ncontent-length: {}", body.len());
    write!(stream, "{head}\r\n\r\n{body}").unwrap();
    stream
}

fn status(mut stream: TcpStream) -> String {
    let mut line = [0; 12];
    stream.read_exact(&mut line).unwrap();
    String::from_utf8_lossy(&line[9..]).into_owned()
}

#[test]
fn writes_that_wait_for_one_subscription_leave_the_threads_to_everyone_else() {
    const HELD: &str = "11111111-1111-1111-1111-111111111111";
    const FREE: &str = "22222222-2222-2222-2222-222222222222";
    const GROUP: &str = r#"{"location": "eastus"}"#;
    let group = |subscription: &str, name: usize| {
        format!("/subscriptions/{subscription}/resourceGroups/g{name}?api-version=2021-04-01")
    };
    for scenarios in [Vec::new(), vec![Arc::new(Loaded::from_library("create-fails-once").unwrap())]] {
        let server = Server::start(Config { scenarios, ..Config::private() }).unwrap();
        assert_eq!(status(begin(&server, "PUT", &group(HELD, 0), GROUP)), "201");
        let stage = server.stage();
        let held = stage.world.transaction(&ResourceId::of_subscription(HELD)).unwrap();
        let waiting: Vec<_> =
            (1..=2 * SLOW_THREADS).map(|name| begin(&server, "PUT", &group(HELD, name), GROUP)).collect();

        for round in 0..20 {
            assert_eq!(status(begin(&server, "PUT", &group(FREE, round), GROUP)), "201");
            assert_eq!(status(begin(&server, "GET", "/_armlet/worlds", "")), "200");
            assert_eq!(status(begin(&server, "GET", &group(HELD, 0), "")), "200");
        }
        drop(held);
        assert!(waiting.into_iter().all(|stream| status(stream) == "201"));
    }
}

#[test]
fn a_watch_outlasts_an_operation_that_has_to_wait_for_another_subscription() {
    const HOME: &str = "11111111-1111-1111-1111-111111111111";
    const ABROAD: &str = "22222222-2222-2222-2222-222222222222";
    let server = Server::start(Config::private()).unwrap();
    let world = &server.stage().world;
    world.reconfigure(Settings { timing: Timing::Manual, ..Settings::default() });
    let pass_an_hour = || world.clock.advance(SignedDuration::from_hours(1)).unwrap();
    let client = reqwest::blocking::Client::builder().no_proxy().build().unwrap();
    let send = |method: Method, subscription: &str, path: &str, body: Value| {
        let url = format!("{}/subscriptions/{subscription}/resourceGroups/g{path}", server.url());
        let reply = client.request(method, url).bearer_auth("x").json(&body).send().unwrap();
        reply.error_for_status().unwrap().json::<Value>().unwrap()
    };
    for subscription in [HOME, ABROAD] {
        send(Method::PUT, subscription, "?api-version=2021-04-01", json!({ "location": "eastus" }));
    }
    let at_cluster = |action: &str| {
        format!("/providers/Microsoft.ContainerService/managedClusters/c{action}?api-version=2025-05-01")
    };
    let pool = json!({ "name": "system", "mode": "System", "count": 1, "vmSize": "Standard_D2s_v5" });
    let cluster = json!({
        "location": "eastus",
        "identity": { "type": "SystemAssigned" },
        "properties": { "dnsPrefix": "c", "agentPoolProfiles": [pool] },
    });
    send(Method::PUT, HOME, &at_cluster(""), cluster);
    pass_an_hour();
    let credentials = send(Method::POST, HOME, &at_cluster("/listClusterAdminCredential"), json!({}));
    let kubeconfig = STANDARD.decode(credentials["kubeconfigs"][0]["value"].as_str().unwrap()).unwrap();
    let kubeconfig: Value = serde_saphyr::from_slice(&kubeconfig).unwrap();
    let in_cluster = |method: Method, query: &str| {
        let host = kubeconfig["clusters"][0]["cluster"]["server"].as_str().unwrap().replace("https://", "");
        let url = format!("{}/api/v1/namespaces/default/secrets{query}", server.url());
        let token = kubeconfig["users"][0]["user"]["token"].as_str().unwrap();
        client.request(method, url).header("host", host).bearer_auth(token)
    };
    let events = in_cluster(Method::GET, "?watch=true").send().unwrap();

    let deploying = |resources: Value| {
        let schema = "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#";
        let template = json!({ "$schema": schema, "contentVersion": "1.0.0.0", "resources": resources });
        json!({ "mode": "Incremental", "template": template })
    };
    let steps = json!([
        { "type": "Microsoft.Network/routeTables", "apiVersion": "2024-05-01", "name": "first", "location": "eastus" },
        {
            "type": "Microsoft.Resources/deployments", "apiVersion": "2022-09-01", "name": "second",
            "subscriptionId": ABROAD, "resourceGroup": "g", "dependsOn": ["first"], "properties": deploying(json!([])),
        },
    ]);
    let deployment = "/providers/Microsoft.Resources/deployments/d?api-version=2022-09-01";
    send(Method::PUT, HOME, deployment, json!({ "properties": deploying(steps) }));

    // Nothing else reads the subscription, so it is the watch that takes its lock, and then gives up.
    let home = ResourceId::of_subscription(HOME);
    let held = world.transaction(&ResourceId::of_subscription(ABROAD)).unwrap();
    pass_an_hour();
    let mut polls = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
    assert!(polls.any(|_| world.try_turn(&home).is_none()));
    drop(world.transaction(&home).unwrap());
    drop(held);

    let secret = json!({ "metadata": { "name": "later" } });
    assert_eq!(in_cluster(Method::POST, "").json(&secret).send().unwrap().status(), 201);
    let event: Value =
        serde_json::from_str(&BufReader::new(events).lines().next().unwrap().unwrap()).unwrap();
    assert_eq!(event["object"]["metadata"]["name"], "later");
}
