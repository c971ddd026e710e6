//! The control API of an armlet that is already running.

use http::Method;

use super::Failure;
use crate::environment::Address;
use crate::scenario::replay::Control;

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

    pub fn control(&self) -> Result<Control, Failure> {
        Control::new(format!("http://{}", self.address()), self.token.clone()).map_err(Failure::failed)
    }

    /// The body of a route beneath `/_armlet`.
    pub fn get(&self, path: &str) -> Result<String, Failure> {
        self.control()?.call(Method::GET, path, None).map_err(Failure::failed)
    }
}
