//! The whole environment as one POSIX script, for a job that has curl and no armlet.

use super::{File, Setup, sh_quote};

const TEMPLATE: &str = include_str!("script.sh");
/// Stands for the folder, which only the script will know. No real value holds a NUL.
const FOLDER: &str = "\0";

/// Where the script leaves the variables.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Sink {
    /// In the shell that evaluates it.
    #[default]
    Sh,
    /// In `$GITHUB_ENV`, for the steps that follow.
    Github,
}

impl Setup<'_> {
    pub fn script(&self, sink: Sink) -> String {
        let variables = self.variables(FOLDER);
        let files = self.files().into_iter().map(|File { path, text }| {
            format!("printf %s {} > \"$armlet_folder\"/{path} || return", sh_quote(&text))
        });
        let unset = variables.unset.iter().map(|name| match sink {
            Sink::Sh => format!("unset {name}"),
            Sink::Github => format!("[ -z \"${{{name}:-}}\" ] || echo {name}= >> \"$GITHUB_ENV\""),
        });
        let set = variables.set.iter().map(|(name, value)| {
            let value = match value.strip_prefix(FOLDER) {
                Some(path) => format!("\"$armlet_folder\"{}", sh_quote(path)),
                None => sh_quote(value),
            };
            match sink {
                Sink::Sh => format!("export {name}={value}"),
                Sink::Github => format!("printf '%s\\n' {name}={value} >> \"$GITHUB_ENV\""),
            }
        });
        TEMPLATE
            .replace("@SUBSCRIPTION@", &self.account.subscription.to_string())
            .replace("@STEPS@", &files.chain(unset).chain(set).collect::<Vec<_>>().join("\n  "))
    }
}
