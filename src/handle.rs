//! The handle behind which a test runs an armlet in its own process.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::scenario::Loaded;
use crate::server::{Config, Server};

/// A private armlet on a free port of loopback. Dropping it stops it.
///
/// It has threads of its own, so it works in plain and in async tests alike.
///
/// # Panics
///
/// Dropping it panics if a check under its scenario's `verify` fails, unless [`verify`](Self::verify) has
/// been called or the thread is panicking already.
#[must_use = "the server stops when this is dropped"]
pub struct Armlet {
    server: Server,
    url: String,
    verified: AtomicBool,
}

/// Why an [`Armlet`] did not start, or which of its checks failed. Its text holds all there is to know.
pub struct Error(String);

impl Armlet {
    /// Starts one with an empty world.
    pub fn start() -> Result<Self, Error> {
        Self::launch(Vec::new())
    }

    /// Starts one with a scenario: the path of a file, or the name of a built-in one.
    pub fn with_scenario(file_or_name: impl AsRef<str>) -> Result<Self, Error> {
        Self::launch(vec![Arc::new(Loaded::find(file_or_name.as_ref()).map_err(Error::from_cause)?)])
    }

    /// Starts one with a scenario that is given as YAML or JSON text.
    pub fn with_scenario_text(text: &str) -> Result<Self, Error> {
        Self::launch(vec![Arc::new(Loaded::from_text("scenario", text).map_err(Error::from_cause)?)])
    }

    fn launch(scenarios: Vec<Arc<Loaded>>) -> Result<Self, Error> {
        let server = Server::start(Config { scenarios, ..Config::private() }).map_err(Error::from_cause)?;
        Ok(Self { url: server.url(), server, verified: AtomicBool::new(false) })
    }

    /// `http://127.0.0.1:PORT`. It serves Resource Manager to any bearer token, has the control API under
    /// `/_armlet`, and works as an HTTPS proxy for Azure's own host names.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The tenant's id.
    pub fn tenant(&self) -> String {
        self.server.stage().world.tenant.to_string()
    }

    /// The id of the subscription that scenarios call `${subscription}`.
    pub fn subscription(&self) -> String {
        self.server.stage().world.subscription.to_string()
    }

    /// The certificate that a client must trust to use HTTPS, in PEM.
    pub fn ca_pem(&self) -> String {
        (self.server.shared.authority_pem)()
    }

    /// Checks the scenario's `verify` against the requests so far.
    pub fn verify(&self) -> Result<(), Error> {
        self.verified.store(true, Ordering::Relaxed);
        let verdict = self.server.verdict();
        if verdict.passed { Ok(()) } else { Err(Error::from_cause(verdict)) }
    }
}

impl Drop for Armlet {
    fn drop(&mut self) {
        if !std::thread::panicking()
            && !self.verified.load(Ordering::Relaxed)
            && let Err(error) = self.verify()
        {
            panic!("{error}");
        }
    }
}

impl fmt::Debug for Armlet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Armlet").field(&self.url).finish()
    }
}

impl Error {
    fn from_cause(cause: impl fmt::Display) -> Self {
        Self(cause.to_string())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same text as `Display`, so that `unwrap` prints something readable.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
