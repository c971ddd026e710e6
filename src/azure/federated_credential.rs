//! What lets an identity or an application sign in with another issuer's tokens.

use serde::Deserialize;

pub const CREDENTIAL_TYPE: &str =
    "Microsoft.ManagedIdentity/userAssignedIdentities/federatedIdentityCredentials";

/// The members that Resource Manager's and Graph's have in common.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FederatedCredential {
    pub issuer: String,
    /// Absent where an expression matches the claims instead. Any subject then passes.
    pub subject: Option<String>,
    pub audiences: Vec<String>,
}
