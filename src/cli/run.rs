//! `armlet run`.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::ExitCode;

use tokio::process::Command;

use super::clients::{Clients, temporary_folder};
use super::options::{Options, block_on, start};
use super::signals::Signals;
use super::{Failure, Outcome};
use crate::environment::{Account, Address, Variables};
use crate::world::DEFAULT_SUBSCRIPTION;

/// Run a command with every Azure client pointed at a private armlet
///
/// The command keeps its stdin, stdout and exit code, and gets armlet's signals. If it succeeds and a scenario's
/// `verify` does not, the exit code is 1. The fake cloud ends with the command, unless --state keeps it.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  armlet run -- terraform apply
  armlet run --scenario throttling -- ./deploy.sh
  armlet run --quiet -- $SHELL         Several commands against one cloud")]
pub struct Args {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    clients: Clients,
    /// The command and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

impl Args {
    pub fn run(self) -> Outcome {
        self.clients.guard(&self.command, &[DEFAULT_SUBSCRIPTION])?;
        let mut server = start(self.options.config(std::io::stderr())?)?;
        let (address, authority) =
            (Address::loopback(server.address.port()), (server.shared.authority_pem)());
        let folder = temporary_folder()?;
        let variables =
            self.clients.prepare(&address, Account::of(&server.stage().world), &authority, folder.path())?;

        let code = block_on(execute(&self.command, variables))?;
        let stopped = server.stop();
        let verdict = server.verdict();
        eprint!("{verdict}");
        // Windows has wider codes, none of which may read as success.
        let code = u8::try_from(code).unwrap_or(1);
        stopped.map_err(|error| Failure::with_code(code.max(1), error))?;
        Ok(ExitCode::from(if verdict.passed { code } else { code.max(1) }))
    }
}

async fn execute(command: &[OsString], Variables { set, unset }: Variables) -> Result<i32, Failure> {
    let mut signals = Signals::to_pass_on().map_err(Failure::failed)?;
    let mut child = Command::new(&command[0]);
    child.args(&command[1..]).envs(set);
    for name in unset {
        child.env_remove(name);
    }
    let mut child = child.spawn().map_err(|error| {
        let code = if error.kind() == ErrorKind::NotFound { 127 } else { 126 };
        Failure::with_code(code, format_args!("cannot run {:?}: {error}", command[0]))
    })?;
    signals.wait_for(&mut child).await.map_err(Failure::failed)
}
