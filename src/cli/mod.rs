//! The commands. Each has a file with its `Args` and a `run`.

mod ca;
mod completions;
mod failure;
mod guard;
mod health;
mod remote;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::{Failure, Outcome, print};

const EXAMPLES: &str = "\
Examples:
  armlet run -- terraform apply                   Point one command at a private armlet
  armlet run --scenario throttling -- az aks list The same, with Azure misbehaving
  armlet serve                                    Keep one running, and in another shell:
  eval \"$(armlet env)\"                            point every client at it
  armlet replay scenarios/                        Check scenario files

Every flag can also be set by the ARMLET_* variable that `armlet help COMMAND` shows.";

#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Ca(ca::Args),
    Health(health::Args),
    Completions(completions::Args),
}

/// Runs the `armlet` command with the arguments of this process.
#[doc(hidden)]
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Ca(args) => args.run(),
        Command::Health(args) => args.run(),
        Command::Completions(args) => args.run(),
    };
    outcome.unwrap_or_else(Failure::report)
}
