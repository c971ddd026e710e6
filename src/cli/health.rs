//! `armlet health`, for an image that has no curl.

use std::process::ExitCode;

use super::remote::Remote;
use super::{Outcome, print};

/// Exit 0 if a running armlet answers, and 1 if none does
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    remote: Remote,
}

impl Args {
    pub fn run(self) -> Outcome {
        self.remote.get("/health")?;
        print(format_args!("armlet is up at http://{}\n", self.remote.address())).map(|()| ExitCode::SUCCESS)
    }
}
