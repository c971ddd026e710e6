//! What sign-in and authorization refuse. Sources: public bug reports.

use super::Rule;

rules! {
    "Authentication and authorization";

    AUTH_MISSING = Rule::wrapped("auth-missing", 401, "AuthenticationFailed")
        .when("The request has no `Authorization` header.")
        .says("Authentication failed. The 'Authorization' header is missing.")
        .headers(&[
            ("www-authenticate", r#"Bearer authorization_uri="https://login.windows.net/{tenant}", error="invalid_token", error_description="The authentication failed because of missing 'Authorization' header.""#),
            ("x-ms-failure-cause", "gateway"),
        ]);
    AUTH_FORMAT = Rule::wrapped("auth-format", 401, "AuthenticationFailedInvalidHeader")
        .when("`Authorization` is not `Bearer` and a token.")
        .says("Authentication failed. The 'Authorization' header is provided in an invalid format.")
        .gateway();
    TOKEN_INVALID = Rule::wrapped("token-invalid", 401, "InvalidAuthenticationToken")
        .when("The token cannot be read.")
        .says("The access token is invalid")
        .gateway()
        .fault();
    TOKEN_EXPIRED = Rule::wrapped("token-expired", 401, "ExpiredAuthenticationToken")
        .when("The token has expired.")
        .says("The access token expiry UTC time '{expiry}' is earlier than current UTC time '{now}'.")
        .gateway()
        .fault();
    TOKEN_TENANT = Rule::wrapped("token-tenant", 401, "InvalidAuthenticationTokenTenant")
        .when("The token is from another tenant.")
        .says("The access token is from the wrong issuer 'https://sts.windows.net/{guid}/'. It must match the tenant 'https://sts.windows.net/{tenant}/' associated with this subscription.")
        .gateway()
        .fault();
    TOKEN_AUDIENCE = Rule::wrapped("token-audience", 401, "InvalidAuthenticationTokenAudience")
        .when("The token is for another resource.")
        .says("The access token has been obtained for wrong audience or resource '{audience}'. It should exactly match with one of the allowed audiences 'https://management.core.windows.net/','https://management.azure.com/'.")
        .examples(&[("audience", "https://graph.microsoft.com")])
        .gateway()
        .fault();
    FORBIDDEN = Rule::wrapped("forbidden", 403, "AuthorizationFailed")
        .when("No role allows the action.")
        .says("The client '{client}' with object id '{object}' does not have authorization to perform action '{action}' over scope '{id}' or the scope is invalid. If access was recently granted, please refresh your credentials.")
        .gateway()
        .fault();
    SECRET_WRONG = Rule::oauth("secret-wrong", 401, "invalid_client", "7000215")
        .when("The token endpoint gets a wrong client secret.")
        .says("AADSTS7000215: Invalid client secret provided. Ensure the secret being sent in the request is the client secret value, not the client secret ID, for a secret added to app '{client}'.")
        .fault();
    CLIENT_UNKNOWN = Rule::oauth("client-unknown", 400, "unauthorized_client", "700016")
        .when("The token endpoint gets an unknown client id.")
        .says("AADSTS700016: Application with identifier '{client}' was not found in the directory '{tenant}'. This can happen if the application has not been installed by the administrator of the tenant or consented to by any user in the tenant. You may have sent your authentication request to the wrong tenant.")
        .fault();
    TENANT_UNKNOWN = Rule::oauth("tenant-unknown", 400, "invalid_request", "90002")
        .when("The token endpoint gets an unknown tenant.")
        .says("AADSTS90002: Tenant '{tenant}' not found. This may happen if there are no active subscriptions for the tenant.")
        .fault();
}
