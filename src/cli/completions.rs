//! `armlet completions`.

use std::process::ExitCode;

use clap::CommandFactory;

use super::{Cli, Outcome, print};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(armlet completions bash)
  armlet completions fish > ~/.config/fish/completions/armlet.fish")]
pub struct Args {
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self) -> Outcome {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "armlet", &mut script);
        print(String::from_utf8_lossy(&script)).map(|()| ExitCode::SUCCESS)
    }
}
