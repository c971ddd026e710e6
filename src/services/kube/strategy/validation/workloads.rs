//! The kinds that make pods, scale them or guard them.

use serde_json::Value;

use super::{each, metadata, pods, require, schedule};
use crate::services::kube::field_errors::FieldErrors;
use crate::services::kube::object::{Json, Object, is_empty};
use crate::services::kube::selector::LabelSelector;

/// A job's name has eleven characters more, and must fit in a label.
const MAX_CRON_JOB_NAME: usize = 52;

/// What deployments and replica, stateful and daemon sets have in common.
/// `controller` is the kind that makes their pods.
pub fn replicated(spec: &Value, controller: &str, errors: &mut FieldErrors) {
    counts(spec, errors);
    let selector = &spec["selector"];
    if selector.is_null() {
        errors.required("spec.selector", "");
    } else if is_empty(selector) {
        errors.invalid("spec.selector", selector, "empty selector is invalid for deployment");
    }
    metadata::selector(selector, "spec.selector", errors);
    replicated_template(spec, &LabelSelector::of(selector), controller, errors);
}

/// Its selector is a plain map of labels.
pub fn replication_controller(spec: &Value, errors: &mut FieldErrors) {
    counts(spec, errors);
    require(spec, "spec", "selector", errors);
    if spec["template"].is_null() {
        return errors.required("spec.template", "");
    }
    replicated_template(spec, &LabelSelector::of_labels(&spec["selector"]), "ReplicationController", errors);
}

fn counts(spec: &Value, errors: &mut FieldErrors) {
    for name in ["replicas", "minReadySeconds"] {
        errors.not_negative(&format!("spec.{name}"), &spec[name]);
    }
}

fn replicated_template(spec: &Value, selector: &LabelSelector, controller: &str, errors: &mut FieldErrors) {
    let template = &spec["template"];
    if !selector.picks(template.labels()) {
        errors.invalid(
            "spec.template.metadata.labels",
            template.labels(),
            "`selector` does not match template `labels`",
        );
    }
    pods::template(template, "spec.template", spec["volumeClaimTemplates"].items(), errors);
    errors.one_of("spec.template.spec.restartPolicy", &template["spec"]["restartPolicy"], &["Always"]);
    if !template["spec"]["activeDeadlineSeconds"].is_null() {
        let detail = format!("activeDeadlineSeconds in {controller} is not Supported");
        errors.forbidden("spec.template.spec.activeDeadlineSeconds", &detail);
    }
}

pub fn daemon_set(spec: &Value, errors: &mut FieldErrors) {
    replicated(spec, "DaemonSet", errors);
    errors.one_of("spec.updateStrategy", &spec["updateStrategy"]["type"], &["RollingUpdate", "OnDelete"]);
}

pub fn deployment(spec: &Value, errors: &mut FieldErrors) {
    replicated(spec, "ReplicaSet", errors);
    if spec["progressDeadlineSeconds"].int() <= spec["minReadySeconds"].int() {
        errors.invalid(
            "spec.progressDeadlineSeconds",
            &spec["progressDeadlineSeconds"],
            "must be greater than minReadySeconds",
        );
    }
    let strategy = &spec["strategy"];
    errors.one_of("spec.strategy.type", &strategy["type"], &["Recreate", "RollingUpdate"]);
    let Some(rolling) = strategy.get("rollingUpdate") else { return };
    let is_zero = |name: &str| rolling[name] == 0 || rolling[name] == "0%";
    if strategy["type"] == "Recreate" {
        errors.forbidden(
            "spec.strategy.rollingUpdate",
            "may not be specified when strategy `type` is 'Recreate'",
        );
    } else if is_zero("maxSurge") && is_zero("maxUnavailable") {
        let detail = "may not be 0 when `maxSurge` is 0";
        errors.invalid("spec.strategy.rollingUpdate.maxUnavailable", &rolling["maxUnavailable"], detail);
    }
    for name in ["maxUnavailable", "maxSurge"] {
        count_or_percent(&format!("spec.strategy.rollingUpdate.{name}"), &rolling[name], errors);
    }
}

fn percent(text: &str) -> Option<u32> {
    text.strip_suffix('%')?.parse().ok()
}

fn count_or_percent(path: &str, value: &Value, errors: &mut FieldErrors) {
    errors.not_negative(path, value);

    if value.as_str().is_some_and(|text| percent(text).is_none()) {
        let detail = "a valid percent string must be a numeric string followed by an ending '%' (e.g. '1%',  or \
            '93%', regex used for validation is '[0-9]+%')";
        errors.invalid(path, value, detail);
    }
}

pub fn stateful_set(spec: &Value, old: Option<&Value>, errors: &mut FieldErrors) {
    let order = &spec["podManagementPolicy"];
    if *order != "OrderedReady" && *order != "Parallel" {
        errors.invalid("spec.podManagementPolicy", order, "must be 'OrderedReady' or 'Parallel'");
    }
    let strategy = &spec["updateStrategy"];
    if strategy["type"] != "RollingUpdate" && strategy["type"] != "OnDelete" {
        errors.invalid("spec.updateStrategy", strategy, "must be 'RollingUpdate' or 'OnDelete'");
    }
    replicated(spec, "StatefulSet", errors);
    let fixed = ["selector", "serviceName", "volumeClaimTemplates", "podManagementPolicy"];
    if old.is_some_and(|old| fixed.iter().any(|name| old["spec"][name] != spec[name])) {
        let detail = "updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', \
            'updateStrategy', 'revisionHistoryLimit', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' \
            are forbidden";
        errors.forbidden("spec", detail);
    }
}

pub fn job(job: &Value, old: Option<&Value>, errors: &mut FieldErrors) {
    job_spec(&job["spec"], "spec", errors);
    if let Some(old) = old {
        if job["spec"]["completionMode"] != "Indexed" {
            errors.immutable("spec.completions", job, old);
        }
        if old["spec"]["suspend"] != true {
            errors.immutable("spec.template", job, old);
        }
    }
}

fn job_spec(spec: &Value, path: &str, errors: &mut FieldErrors) {
    for name in ["parallelism", "completions", "backoffLimit", "ttlSecondsAfterFinished"] {
        errors.not_negative(&format!("{path}.{name}"), &spec[name]);
    }
    errors.one_of(&format!("{path}.completionMode"), &spec["completionMode"], &["NonIndexed", "Indexed"]);
    pods::template(&spec["template"], &format!("{path}.template"), &[], errors);
    if spec["template"]["spec"]["restartPolicy"] == "Always" {
        errors.required(
            &format!("{path}.template.spec.restartPolicy"),
            "valid values: \"OnFailure\", \"Never\"",
        );
    }
}

pub fn cron_job(object: &Value, errors: &mut FieldErrors) {
    let spec = &object["spec"];
    if require(spec, "spec", "schedule", errors)
        && let Err(cause) = schedule::check(spec["schedule"].text())
    {
        errors.invalid("spec.schedule", &spec["schedule"], &cause);
    }
    errors.one_of("spec.concurrencyPolicy", &spec["concurrencyPolicy"], &["Allow", "Forbid", "Replace"]);
    job_spec(&spec["jobTemplate"]["spec"], "spec.jobTemplate.spec", errors);
    if object.name().len() > MAX_CRON_JOB_NAME {
        errors.invalid(
            "metadata.name",
            object.name(),
            &format!("must be no more than {MAX_CRON_JOB_NAME} characters"),
        );
    }
}

pub fn budget(spec: &Value, errors: &mut FieldErrors) {
    if !spec["minAvailable"].is_null() && !spec["maxUnavailable"].is_null() {
        errors.invalid("spec", spec, "minAvailable and maxUnavailable cannot be both set");
    }
    for name in ["minAvailable", "maxUnavailable"] {
        count_or_percent(&format!("spec.{name}"), &spec[name], errors);
        if percent(spec[name].text()).is_some_and(|percent| percent > 100) {
            errors.invalid(&format!("spec.{name}"), &spec[name], "must not be greater than 100%");
        }
    }
    metadata::selector(&spec["selector"], "spec.selector", errors);
}

/// The first versions, which `is_current` leaves out, give a metric no `target`.
pub fn autoscaler(spec: &Value, is_current: bool, errors: &mut FieldErrors) {
    let most = spec["maxReplicas"].int();
    if most < 1 {
        errors.invalid("spec.maxReplicas", most, "must be greater than 0");
    }
    if most < spec["minReplicas"].int() {
        errors.invalid("spec.maxReplicas", most, "must be greater than or equal to `minReplicas`");
    }
    for name in ["kind", "name"] {
        require(&spec["scaleTargetRef"], "spec.scaleTargetRef", name, errors);
    }
    for (path, metric) in each(spec, "spec", "metrics").filter(|_| is_current) {
        let Some(target) = metric["resource"].get("target") else { continue };
        if target["type"] == "" {
            errors.required(&format!("{path}.resource.target.type"), "must specify a metric target type");
        }
        if !["Utilization", "Value", "AverageValue"].contains(&target["type"].text()) {
            errors.invalid(
                &format!("{path}.resource.target.type"),
                &target["type"],
                "must be either Utilization, Value, or AverageValue",
            );
        }
        if target["averageUtilization"].is_null() && target["averageValue"].is_null() {
            let detail = "must set either a target raw value or a target utilization";
            errors.required(&format!("{path}.resource.target.averageUtilization"), detail);
        }
    }
}
