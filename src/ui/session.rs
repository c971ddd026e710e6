//! Signing a browser in to a server that demands a token.

use std::sync::Arc;

use askama::Template;
use axum::extract::State;
use axum::response::{Html, IntoResponse, Response};
use http::{StatusCode, header};

use crate::azure::Result;
use crate::control::wire::bad_request;
use crate::control::{PREFIX, Shared, TOKEN_COOKIE};

#[derive(Template)]
#[template(config = "src/ui/askama.toml", path = "sign_in.html")]
struct SignIn;

/// Puts a form in the place of the guard's 401. The address stays, so a shared link survives signing in.
pub async fn offer_sign_in(response: Response) -> Response {
    if response.status() != StatusCode::UNAUTHORIZED {
        return response;
    }
    (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], Html(SignIn.to_string()))
        .into_response()
}

/// Trades the bearer token, which the guard has checked, for a cookie that scripts cannot read.
pub async fn begin(State(shared): State<Arc<Shared>>) -> Result<Response> {
    let Some(token) = &shared.token else { return Ok(StatusCode::NO_CONTENT.into_response()) };
    if !token.bytes().all(|byte| byte.is_ascii_graphic() && byte != b';') {
        return Err(bad_request(
            "A cookie cannot hold this token. Choose one of ASCII without spaces or ';'.",
        ));
    }
    let cookie = format!("{TOKEN_COOKIE}={token}; Path={PREFIX}; HttpOnly; SameSite=Lax");
    Ok((StatusCode::NO_CONTENT, [(header::SET_COOKIE, cookie)]).into_response())
}
