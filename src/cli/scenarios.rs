//! `armlet scenarios`.

use std::process::ExitCode;

use super::{Failure, Outcome, print};
use crate::scenario::format::Scenario;
use crate::scenario::{Loaded, library};

/// List the built-in scenarios, or print one to start your own from
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  armlet scenarios                                  List them
  armlet scenarios throttling > mine.yaml           Copy one
  armlet scenarios --schema > scenario.schema.json  Completion and checks in an editor")]
pub struct Args {
    /// The scenario to print
    name: Option<String>,
    /// Print the JSON Schema of the scenario format
    #[arg(long, conflicts_with = "name")]
    schema: bool,
}

impl Args {
    pub fn run(self) -> Outcome {
        match self.name {
            Some(name) => {
                Loaded::from_library(&name).map_err(Failure::input)?;
                print(library::text(&name).unwrap_or_default())?;
            }
            None if self.schema => print(format_args!("{:#}\n", schemars::schema_for!(Scenario).as_value()))?,
            None => {
                let width = library::names().map(str::len).max().unwrap_or(0);
                for name in library::names() {
                    let description =
                        Loaded::from_library(name).map_err(Failure::failed)?.scenario.description;
                    print(format_args!(
                        "{name:width$}  {}\n",
                        library::headline(&description.unwrap_or_default())
                    ))?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
