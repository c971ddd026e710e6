//! Workloads make pods and become ready, unless something stands in their way.

use serde_json::{Value, json};

use super::fixture::*;
use crate::support::Cloud;

const PODS: &str = "/api/v1/namespaces/default/pods";
const DEPLOYMENTS: &str = "/apis/apps/v1/namespaces/default/deployments";
const WEB: &str = "/apis/apps/v1/namespaces/default/deployments/web";
const JOBS: &str = "/apis/batch/v1/namespaces/default/jobs";
const BUDGETS: &str = "/apis/policy/v1/namespaces/default/poddisruptionbudgets";

fn with_image(image: &str) -> Value {
    json!({ "spec": { "template": { "spec": { "containers": [{ "name": "web", "image": image }] } } } })
}

fn images(kube: &Kube) -> Vec<String> {
    let mut images: Vec<String> =
        serde_json::from_value(each_at(&kube.items(PODS), "/spec/containers/0/image")).unwrap();
    images.sort();
    images
}

fn job(name: &str) -> Value {
    workload(
        name,
        json!({ "selector": null, "backoffLimit": 1, "template": { "spec": { "restartPolicy": "Never" } } }),
    )
}

#[test]
fn a_deployment_rolls_out_and_replaces_a_pod_that_is_deleted() {
    let (_cloud, kube) = running("");
    assert_eq!(
        kube.create(DEPLOYMENTS, workload("web", json!({ "replicas": 3 })))["status"]["readyReplicas"],
        3
    );
    let changed = kube.change(WEB, with_image("web:2"));
    assert_eq!(condition(&changed, "Progressing")["reason"], "NewReplicaSetAvailable");
    kube.delete(&format!("{PODS}/{}", kube.names(PODS)[0]));
    assert_eq!(images(&kube), ["web:2"; 3]);
}

#[test]
fn a_broken_image_stalls_a_rollout_and_keeps_the_old_pods_until_it_is_mended() {
    let (cloud, kube) = running("");
    kube.create(DEPLOYMENTS, workload("web", json!({ "replicas": 2 })));
    happen(&cloud, json!({ "containers": { "image": "web:2", "state": "ImagePullBackOff" } }));
    kube.change(WEB, with_image("web:2"));
    assert_eq!(images(&kube), ["web:1", "web:1", "web:2"]);
    happen(&cloud, json!({ "containers": { "image": "web:2", "state": "Ready" } }));
    assert_eq!(images(&kube), ["web:2"; 2]);
}

#[test]
fn a_daemon_set_follows_the_nodes() {
    let (cloud, kube) = running("");
    kube.create(&format!("{APPS}/daemonsets"), workload("logs", json!({})));
    put_pool(&cloud, "work", json!({ "count": 3 }));
    put_pool(&cloud, "tainted", json!({ "nodeTaints": ["own=true:NoSchedule"] }));
    assert_eq!(kube.get(&format!("{APPS}/daemonsets/logs")).body["status"]["numberReady"], 5);
    cloud.must("DELETE", &aks("main", "/agentPools/work"), Value::Null);
    assert_eq!(kube.names(PODS).len(), 2);
}

#[test]
fn a_stateful_sets_pods_are_numbered_and_their_claims_outlive_them() {
    let (_cloud, kube) = running("");
    let spec = json!({ "accessModes": ["ReadWriteOnce"], "resources": { "requests": { "storage": "1Gi" } } });
    let claims = json!([{ "metadata": { "name": "data" }, "spec": spec }]);
    kube.create(
        &format!("{APPS}/statefulsets"),
        workload("db", json!({ "replicas": 2, "volumeClaimTemplates": claims })),
    );
    assert_eq!(kube.names(PODS), ["db-0", "db-1"]);
    kube.delete(&format!("{APPS}/statefulsets/db"));
    let claims = format!("{CORE}/persistentvolumeclaims");
    assert_eq!(each_at(&kube.items(&claims), "/status/phase"), json!(["Bound", "Bound"]));
    kube.delete(&claims);
    assert_eq!(kube.names("/api/v1/persistentvolumes"), [""; 0]);
}

#[test]
fn a_job_completes_unless_its_container_crashes() {
    let (cloud, kube) = running("");
    happen(&cloud, json!({ "containers": { "pod": "bad-*", "state": "CrashLoopBackOff" } }));
    assert_eq!(condition(&kube.create(JOBS, job("good")), "Complete")["status"], "True");
    let bad = kube.create(JOBS, job("bad"));
    assert_eq!(condition(&bad, "Failed")["reason"], "BackoffLimitExceeded");
    assert_eq!(bad["status"]["failed"], 2);
}

#[test]
fn a_pod_of_its_own_keeps_running_unless_it_is_a_charts_hook() {
    let (_cloud, kube) = running("");
    for (annotations, phase) in [(json!({}), "Running"), (json!({ "helm.sh/hook": "test" }), "Succeeded")] {
        let metadata = json!({ "generateName": "a", "annotations": annotations });
        let pod = json!({ "metadata": metadata, "spec": job("a")["spec"]["template"]["spec"] });
        assert_eq!(kube.create(PODS, pod)["status"]["phase"], phase);
    }
}

#[test]
fn a_deployment_waits_for_its_service_account() {
    let (_cloud, kube) = running("");
    let made = kube.create(
        DEPLOYMENTS,
        workload("web", json!({ "template": { "spec": { "serviceAccountName": "own" } } })),
    );
    assert!(condition(&made, "ReplicaFailure")["message"].to_string().contains("looking up service account"));
    kube.create(&format!("{CORE}/serviceaccounts"), json!({ "metadata": { "name": "own" } }));
    assert_eq!(kube.get(WEB).body["status"]["readyReplicas"], 1);
}

#[test]
fn every_maker_of_pods_reports_a_pod_that_is_invalid_once_and_comes_to_rest() {
    let (_cloud, kube) = running("");
    let plain_selector = workload("web", json!({ "selector": { "matchLabels": null, "app": "web" } }));
    for (collection, mut maker) in [
        (DEPLOYMENTS.to_owned(), workload("web", json!({}))),
        (format!("{APPS}/replicasets"), workload("web", json!({}))),
        (format!("{APPS}/statefulsets"), workload("web", json!({}))),
        (format!("{APPS}/daemonsets"), workload("web", json!({}))),
        (format!("{CORE}/replicationcontrollers"), plain_selector),
        (JOBS.to_owned(), job("web")),
    ] {
        let events = format!("{CORE}/events?fieldSelector=reason=FailedCreate");
        let before = kube.items(&events).len();
        // Kubernetes takes this in a template, and not in a pod.
        json_patch::merge(&mut maker, &with_image("web:1 "));
        kube.create(&collection, maker);
        let messages = each_at(&kube.items(&events), "/message").to_string();
        assert_eq!(messages.matches("trailing whitespace").count(), before + 1, "{collection}: {messages}");
    }
    assert!(kube.items(PODS).is_empty());
}

#[test]
fn a_template_that_was_copied_from_a_running_pod_does_not_keep_its_controller_busy() {
    let (_cloud, kube) = running("");
    let labels = json!({ "controller-revision-hash": "copied", "pod-template-hash": "copied" });
    for kind in ["deployments", "statefulsets", "daemonsets"] {
        let copied = workload(kind, json!({ "template": { "metadata": { "labels": labels } } }));
        kube.create(&format!("{APPS}/{kind}"), copied);
        assert!(!kube.items(&format!("{PODS}?labelSelector=app={kind}")).is_empty(), "{kind}");
    }
}

#[test]
fn a_deployment_leaves_alone_a_replica_set_that_it_owns_and_does_not_control() {
    let (_cloud, kube) = running("");
    let other = kube.create(DEPLOYMENTS, workload("other", json!({})));
    kube.create(DEPLOYMENTS, workload("web", json!({})));
    let set = &kube.items(&format!("{APPS}/replicasets?labelSelector=app=web"))[0];
    let owner = json!({ "apiVersion": "apps/v1", "kind": "Deployment", "name": "other", "uid": other["metadata"]["uid"] });
    let owners = json!([set["metadata"]["ownerReferences"][0], owner]);
    let path = format!("{APPS}/replicasets/{}", name_of(set));
    assert_eq!(
        kube.change(&path, json!({ "metadata": { "ownerReferences": owners } }))["spec"]["replicas"],
        1
    );
}

#[test]
fn a_replication_controller_needs_a_template_that_its_selector_picks() {
    let (_cloud, kube) = running("");
    for (changes, cause) in [
        (json!({ "selector": { "app": "web" }, "template": null }), "spec.template: Required value"),
        (json!({ "selector": { "app": "other" } }), "`selector` does not match template `labels`"),
        (json!({ "template": { "spec": { "restartPolicy": "Never" } } }), "spec.template.spec.restartPolicy"),
    ] {
        let mut controller = workload("web", json!({ "selector": null }));
        json_patch::merge(&mut controller["spec"], &changes);
        let answer = kube.send("POST", &format!("{CORE}/replicationcontrollers"), controller);
        assert_eq!(refusal(&answer), (422, "Invalid"));
        assert!(answer.body["message"].as_str().unwrap().contains(cause), "{answer:?}");
    }
}

#[test]
fn a_quota_holds_back_the_pods_beyond_it_until_it_is_raised() {
    let (_cloud, kube) = running("");
    let quotas = format!("{CORE}/resourcequotas");
    kube.create(
        &quotas,
        json!({ "metadata": { "name": "q" }, "spec": { "hard": { "requests.memory": "2Gi" } } }),
    );
    let failure = |deployment: Value| condition(&deployment, "ReplicaFailure")["message"].to_string();
    let silent = failure(kube.create(DEPLOYMENTS, workload("silent", json!({}))));
    assert!(silent.contains("must specify requests.memory for: silent"), "{silent}");
    kube.delete(&format!("{DEPLOYMENTS}/silent"));

    let limit = json!({ "type": "Container", "defaultRequest": { "memory": "1Gi" } });
    kube.create(
        &format!("{CORE}/limitranges"),
        json!({ "metadata": { "name": "l" }, "spec": { "limits": [limit] } }),
    );
    let over = failure(kube.create(DEPLOYMENTS, workload("web", json!({ "replicas": 3 }))));
    assert!(over.contains("requested: requests.memory=1Gi, used: requests.memory=2Gi"), "{over}");
    let raised =
        kube.change(&format!("{quotas}/q"), json!({ "spec": { "hard": { "requests.memory": "4Gi" } } }));
    assert_eq!(raised["status"]["used"]["requests.memory"], "3Gi");
}

#[test]
fn a_budget_that_allows_no_eviction_fails_an_upgrade_of_the_pool() {
    let cloud = Cloud::with("date: 2025-06-01");
    let pool = |version: &str| json!({ "count": 1, "vmSize": "Standard_D4s_v3", "mode": "System", "orchestratorVersion": version });
    let mut system = pool("1.31.1");
    system["name"] = "system".into();
    create(&cloud, "main", json!({ "kubernetesVersion": "1.32.0", "agentPoolProfiles": [system] }));
    let kube = Kube::of(&cloud, "main");
    kube.create(DEPLOYMENTS, workload("web", json!({})));
    let spec = json!({ "minAvailable": 1, "selector": { "matchLabels": { "app": "web" } } });
    kube.create(BUDGETS, json!({ "metadata": { "name": "web" }, "spec": spec }));
    let upgrade = || {
        cloud.wait(cloud.send(
            "PUT",
            &aks("main", "/agentPools/system"),
            json!({ "properties": pool("1.32.0") }),
        ))
    };
    let failed = upgrade();
    assert!(failed.message().contains("blocked by pdb web"), "{}", failed.body);

    kube.change(WEB, json!({ "spec": { "replicas": 2 } }));
    assert_eq!(upgrade().body["status"], "Succeeded");
    assert_eq!(kube.get(WEB).body["status"]["readyReplicas"], 2);
}

#[test]
fn a_namespaces_security_level_keeps_out_a_deployments_pods_until_it_is_lowered() {
    let (_cloud, kube) = running("");
    let level =
        |level: &str| json!({ "metadata": { "labels": { "pod-security.kubernetes.io/enforce": level } } });
    kube.change(CORE, level("restricted"));
    let made = kube.create(DEPLOYMENTS, workload("web", json!({})));
    assert!(condition(&made, "ReplicaFailure")["message"].to_string().contains("runAsNonRoot != true"));
    kube.change(CORE, level("baseline"));
    assert_eq!(kube.get(WEB).body["status"]["readyReplicas"], 1);
}

#[test]
fn a_claim_grows_only_if_its_class_allows_that() {
    let (_cloud, kube) = running("");
    kube.create(
        "/apis/storage.k8s.io/v1/storageclasses",
        json!({ "metadata": { "name": "fixed" }, "provisioner": "a" }),
    );
    let size = |size: &str| json!({ "requests": { "storage": size } });
    for (class, status) in [("azurefile-csi", 200), ("fixed", 403)] {
        let spec =
            json!({ "storageClassName": class, "accessModes": ["ReadWriteOnce"], "resources": size("1Gi") });
        kube.create(
            &format!("{CORE}/persistentvolumeclaims"),
            json!({ "metadata": { "name": class }, "spec": spec }),
        );
        let larger = json!({ "spec": { "resources": size("2Gi") } });
        assert_eq!(
            kube.patch(&format!("{CORE}/persistentvolumeclaims/{class}"), MERGE, larger).status,
            status
        );
    }
}

#[test]
fn applying_the_same_again_later_makes_no_new_version() {
    let (cloud, kube) = running("");
    let mut applied = job("once");
    json_patch::merge(&mut applied, &json!({ "apiVersion": "batch/v1", "kind": "Job" }));
    let path = format!("{JOBS}/once?fieldManager=m");
    kube.patch(&path, "application/apply-patch+yaml", applied.clone());
    let before = kube.get(&path).body;
    cloud.must("POST", "/_armlet/worlds/default/clock", json!({ "advance": "1m" }));
    assert_eq!(kube.patch(&path, "application/apply-patch+yaml", applied).body, before);
}

#[test]
fn a_template_that_comes_back_becomes_the_newest_revision_again() {
    let (_cloud, kube) = running("");
    for kind in ["statefulsets", "daemonsets"] {
        let path = format!("{APPS}/{kind}/web");
        kube.create(&format!("{APPS}/{kind}"), workload("web", json!({ "revisionHistoryLimit": 1 })));
        for image in ["web:2", "web:3", "web:2"] {
            kube.change(&path, with_image(image));
        }
        let mut revisions = kube.items(&format!("{APPS}/controllerrevisions"));
        revisions.sort_by_key(|one| one["revision"].as_i64());
        assert_eq!(
            each_at(&revisions, "/data/spec/template/spec/containers/0/image"),
            json!(["web:3", "web:2"])
        );
        kube.delete(&path);
    }
}
