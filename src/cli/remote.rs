//! The control API of an armlet that is already running.

use std::time::Duration;

use reqwest::Method;
use serde_json::Value;

use super::Failure;
use crate::environment::Address;

pub const DEFAULT_PORT: u16 = 2765;

#[derive(clap::Args)]
pub struct Remote {
    /// The running armlet [default: this machine, on ARMLET_PORT or 2765]
    #[arg(long, env = "ARMLET_URL")]
    url: Option<Address>,
    /// The token that its control API demands, if any
    #[arg(long, env = "ARMLET_TOKEN", hide_env_values = true)]
    token: Option<String>,
}

impl Remote {
    pub fn address(&self) -> Address {
        let port = || std::env::var("ARMLET_PORT").ok()?.parse().ok();
        self.url.clone().unwrap_or_else(|| Address::loopback(port().unwrap_or(DEFAULT_PORT)))
    }

    pub fn get(&self, path: &str) -> Result<String, Failure> {
        self.send(Method::GET, path, None)
    }

    /// The body of a successful reply.
    pub fn send(&self, method: Method, path: &str, body: Option<&Value>) -> Result<String, Failure> {
        let url = format!("http://{}", self.address());
        let exchange = || {
            // HTTPS_PROXY may be an armlet, and the image has no roots to load.
            let client = reqwest::blocking::Client::builder().no_proxy().tls_certs_only([]);
            let mut request =
                client.timeout(Duration::from_secs(30)).build()?.request(method, format!("{url}{path}"));
            if let Some(token) = &self.token {
                request = request.bearer_auth(token);
            }
            if let Some(body) = body {
                request = request.json(body);
            }
            let response = request.send()?;
            Ok::<_, reqwest::Error>((response.status(), response.text()?))
        };
        let (status, text) = exchange().map_err(|error| {
            let causes =
                std::iter::successors(Some(&error as &dyn std::error::Error), |error| error.source());
            let cause = causes.last().map(ToString::to_string).unwrap_or_default();
            Failure::failed(format_args!(
                "no armlet answers at {url}: {cause}. Start one with `armlet serve`, or name it with --url"
            ))
        })?;
        if status.is_success() {
            return Ok(text);
        }
        let error: Value = serde_json::from_str(&text).unwrap_or_default();
        let message = error["error"]["message"].as_str().unwrap_or("that is not an armlet's answer");
        Err(Failure::failed(format_args!("{url} answered {status}: {message}")))
    }
}
