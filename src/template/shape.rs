//! Rules about how a resource or an output is written, which hold whatever its expressions come to.
//! The messages are those of Microsoft's deployment engine.

use super::declaration::DEPLOYMENT_TYPE;
use super::error::{TemplateError, see};
use super::schema::Schema;
use super::source::Source;
use super::term::is_expression;
use super::value::{Value, same_name};

/// What the rules need to know of the template around a resource.
pub(super) struct Setting {
    pub symbolic: bool,
    pub has_api_profile: bool,
    pub nested: bool,
}

pub(super) fn check_resource(
    source: &Source,
    written: &Schema,
    setting: &Setting,
) -> Result<(), TemplateError> {
    let Schema { node, path } = written;
    let name = node.get("name").map(Value::to_string).unwrap_or_default();
    let refuse = |member: &str, message: String| Err(TemplateError::at(source, &path.key(member), message));
    let fault = |member: &str, complaint: &str, topic: &str| {
        refuse(
            member,
            format!("The template resource '{name}' {} {complaint}{}", source.locate(path), see(topic)),
        )
    };
    let resources = "arm-syntax-resources";
    let resource_type = node.text("type").unwrap_or_default();
    if resource_type.is_empty() {
        return fault("type", "is not valid. The type property cannot be null or empty.", resources);
    }
    if is_expression(resource_type) {
        return fault("type", "is not valid. The type property cannot be an expression.", resources);
    }
    if !setting.has_api_profile && node.get("apiVersion").is_none_or(|version| version.as_str() == Some("")) {
        let message = format!(
            "The template resource '{name}' is not valid. Both api-version property {} and api-profile \
             property for the template cannot be null or empty. Either explicitly specify the api-version \
             for the resource or specify the api-profile for the template.{}",
            source.locate(path),
            see(resources)
        );
        return refuse("apiVersion", message);
    }
    if !setting.symbolic && node.get("existing").is_some() {
        let message =
            "Template language version must be specified in order to use feature 'ExistingResources'.";
        return refuse("existing", message.into());
    }
    let may_move = same_name(resource_type, DEPLOYMENT_TYPE) || node.get("existing").is_some();
    for (member, shown) in [("resourceGroup", "ResourceGroup"), ("subscriptionId", "SubscriptionId")] {
        if !may_move && node.get(member).is_some() {
            let complaint = format!(
                "is invalid. The '{shown}' property is only supported for resources of type \
                 '{DEPLOYMENT_TYPE}'."
            );
            return fault(member, &complaint, resources);
        }
    }
    let is_tags = |tags: &Value| tags.as_object().is_some() || tags.as_str().is_some_and(is_expression);
    if node.get("tags").is_some_and(|tags| !is_tags(tags)) {
        let complaint =
            "has invalid Tags property. The Tags property should be a dictionary or a valid expression.";
        return fault("tags", complaint, resources);
    }
    let Some(copy) = written.child("copy") else { return Ok(()) };
    let loops = "arm-resource-loops";
    if setting.nested {
        let at = source.locate(&copy.path);
        let message = format!(
            "The template resource '{name}' at line '{}' column '{}' is not valid. Copying nested resources \
             is not supported.{}",
            at.line,
            at.column,
            see("arm-multiple-instances")
        );
        return refuse("copy", message);
    }
    if copy.node.get("input").is_some() {
        let complaint =
            "has an unexpected copy input value. The input property isn't supported for resource copy.";
        return fault("copy", complaint, loops);
    }
    match copy.node.text("mode") {
        Some(mode) if !is_expression(mode) && !same_name(mode, "serial") && !same_name(mode, "parallel") => {
            fault(
                "copy",
                &format!("has an invalid copy mode '{mode}'. The supported values are 'Serial,Parallel'."),
                loops,
            )
        }
        _ => Ok(()),
    }
}

pub(super) fn check_output(source: &Source, name: &str, written: &Schema) -> Result<(), TemplateError> {
    let has = |member| written.node.as_object().is_some_and(|members| members.get(member).is_some());
    let complaint = match (has("value"), has("copy")) {
        (true, true) => "'value' and 'copy' property must not be specified at the same time.",
        (false, false) => "Either 'value' or 'copy' property must be specified.",
        (false, true) if written.node.text("type").is_some_and(|kind| !same_name(kind, "array")) => {
            "Only array type output accept 'copy' property."
        }
        _ => return Ok(()),
    };
    let message =
        format!("The template output '{name}' is not valid. {complaint}{}", see("arm-syntax-outputs"));
    Err(TemplateError::at(source, &written.path, message))
}
