//! Variables as each shell and CI system reads them.

use serde_json::{Map, Value};

use super::Variables;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// eval "$(armlet env)", in sh, bash or zsh
    #[default]
    #[value(alias = "bash", alias = "zsh")]
    Sh,
    /// armlet env --format fish | source
    Fish,
    /// armlet env --format powershell | Invoke-Expression
    #[value(alias = "pwsh")]
    Powershell,
    /// armlet env --format dotenv > .env
    Dotenv,
    /// armlet env --format github >> "$GITHUB_ENV"
    Github,
    /// One object, with null for a variable to remove
    Json,
}

impl Variables {
    /// One line a variable. No value may hold a line break.
    pub fn render(&self, format: Format) -> String {
        type Line = fn(&str, &str) -> String;
        let (unset, set): (fn(&str) -> String, Line) = match format {
            Format::Sh => {
                (|name| format!("unset {name}"), |name, value| format!("export {name}={}", sh_quote(value)))
            }
            Format::Fish => (
                |name| format!("set -e {name}"),
                |name, value| format!("set -gx {name} {}", fish_quote(value)),
            ),
            Format::Powershell => (
                |name| format!("Remove-Item Env:{name} -ErrorAction Ignore"),
                |name, value| format!("$Env:{name} = {}", powershell_quote(value)),
            ),
            // These two cannot remove a variable, and clients read an empty one as absent.
            Format::Dotenv => {
                (|name| format!("{name}="), |name, value| format!("{name}={}", dotenv_quote(value)))
            }
            Format::Github => (|name| format!("{name}="), |name, value| format!("{name}={value}")),
            Format::Json => return format!("{:#}\n", self.to_json()),
        };
        let lines = self.unset.iter().map(|name| unset(name));
        lines.chain(self.set.iter().map(|(name, value)| set(name, value))).map(|line| line + "\n").collect()
    }

    pub fn to_json(&self) -> Value {
        let unset = self.unset.iter().map(|name| (name.clone(), Value::Null));
        let set = self.set.iter().map(|(name, value)| ((*name).to_owned(), value.as_str().into()));
        unset.chain(set).collect::<Map<_, _>>().into()
    }
}

pub fn sh_quote(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn fish_quote(text: &str) -> String {
    format!("'{}'", escape(text, &['\\', '\''], |_| '\\'))
}

/// PowerShell ends a string at a typographic quote too.
pub fn powershell_quote(text: &str) -> String {
    format!("'{}'", escape(text, &['\'', '‘', '’', '‚', '‛'], |quote| quote))
}

/// `docker run --env-file` keeps quotes as text, so a value has them only when it must.
fn dotenv_quote(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-.,:/".contains(&byte)) {
        text.to_owned()
    } else if !text.contains(['\'', '\\']) {
        format!("'{text}'")
    } else {
        format!("\"{}\"", escape(text, &['\\', '"', '$', '`'], |_| '\\'))
    }
}

fn escape(text: &str, special: &[char], prefix: fn(char) -> char) -> String {
    text.chars().flat_map(|c| special.contains(&c).then(|| prefix(c)).into_iter().chain([c])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_stays_text_in_every_format() {
        let variables =
            Variables { set: vec![("A", r"it's $(x) ’\".to_owned())], unset: vec!["B".to_owned()] };
        let rendered = |format| variables.render(format);
        assert_eq!(rendered(Format::Sh), "unset B\nexport A='it'\\''s $(x) ’\\'\n");
        assert_eq!(rendered(Format::Fish), "set -e B\nset -gx A 'it\\'s $(x) ’\\\\'\n");
        assert_eq!(
            rendered(Format::Powershell),
            "Remove-Item Env:B -ErrorAction Ignore\n$Env:A = 'it''s $(x) ’’\\'\n"
        );
        assert_eq!(rendered(Format::Dotenv), "B=\nA=\"it's \\$(x) ’\\\\\"\n");
        assert_eq!(rendered(Format::Github), "B=\nA=it's $(x) ’\\\n");
    }

    #[test]
    fn dotenv_quotes_only_what_it_must() {
        assert_eq!([dotenv_quote("http://a:1"), dotenv_quote("/a b#c")], ["http://a:1", "'/a b#c'"]);
    }
}
