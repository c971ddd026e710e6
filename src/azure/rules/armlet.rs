//! armlet's own refusals. Their codes start with `Armlet`, so nobody takes them for Azure's.

use std::fmt::Display;

use super::Rule;
use crate::azure::ArmError;

rules! {
    "armlet's own";

    NOT_IMPLEMENTED = Rule::armlet("not-implemented", 400, "ArmletNotImplemented")
        .when("Azure has this action, or may have it, and armlet does not model it.")
        .says("armlet does not implement {what}.")
        .remedy("armlet is the cause, not the request. A scenario's rule can supply the reply, with `respond`.");
    LIMIT = Rule::armlet("limit", 400, "ArmletLimitExceeded")
        .when("A request would pass one of armlet's limits.")
        .says("armlet allows at most {limit} {what}.")
        .in_preflight("Resources/deployments");
    BAD_REQUEST = Rule::armlet("bad-request", 400, "ArmletBadRequest")
        .when("Something that is meant for armlet, such as the `x-armlet-date` header, is wrong.")
        .says("{cause}");
    NAME_TAKEN = Rule::armlet("name-taken", 409, "ArmletConflict")
        .when("The control API is asked to make a world whose name is in use.")
        .says("A world named '{name}' already exists.");
    NO_SUCH = Rule::armlet("no-such", 404, "ArmletNotFound")
        .when("The control API is asked for a world, rule or route that does not exist, or a request goes to the host of a vault, store or registry that does not.")
        .says("There is no {what}.");
    CONTROL_REFUSED = Rule::armlet("control-refused", 403, "ArmletForbidden")
        .when("A request to the control API is cross-origin, has a foreign `Host`, or lacks the token that the server demands.")
        .says("{cause}");
    REAL_STATE = Rule::armlet("real-state", 403, "ArmletRealState")
        .when("Under `armlet run`, a provider signs in for a Terraform that has real state within reach.")
        .says("{cause}");
    CONTENDED = Rule::armlet("contended", 429, "ArmletBusy")
        .when("Two writes that span subscriptions each wait for the other. Clients retry it.")
        .says("Another request holds subscription '{sub}'. Nothing was changed.")
        .headers(&[("retry-after", "1")]);
    OVERLOADED = Rule::armlet("overloaded", 429, "ArmletBusy")
        .when("The requests in flight already take all the memory that is set aside for them. Clients retry it.")
        .says("armlet already holds its limit of 1 GiB of requests in flight. Nothing was changed.")
        .headers(&[("retry-after", "1")]);
    DEFECT = Rule::armlet("defect", 500, "ArmletInternalError")
        .when("A defect in armlet failed this one request.")
        .says("armlet failed on this request, and changed nothing: {cause}");
}

/// The error for what can only be armlet's own fault.
pub fn defect(cause: impl Display) -> ArmError {
    DEFECT.error(&[("cause", &cause)])
}
