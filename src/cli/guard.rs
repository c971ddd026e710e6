//! Keeps Terraform's real state from an empty fake, against which `apply` would recreate all and overwrite it.

use std::ffi::OsString;
use std::fmt;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

const STATE: &str = "terraform.tfstate";
const AZURE_TYPES: [&str; 3] = ["azurerm_", "azapi_", "azuread_"];

/// State that a command could harm.
#[derive(Debug)]
pub struct Hazard {
    file: PathBuf,
    cause: Cause,
}

#[derive(Debug, PartialEq)]
enum Cause {
    Subscription(Uuid),
    /// Azure resources whose ids name no subscription, such as secrets or directory objects.
    Resources,
    Backend(String),
    Unreadable(String),
}

impl fmt::Display for Hazard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.file.display())?;
        match &self.cause {
            Cause::Subscription(id) => write!(f, "holds Terraform state from subscription {id}"),
            Cause::Resources => {
                write!(f, "holds Terraform state for Azure resources that armlet did not make")
            }
            Cause::Backend(kind) => {
                write!(f, "says that Terraform keeps its state in the remote backend {kind:?}")
            }
            Cause::Unreadable(why) => {
                write!(f, "may hold real Terraform state, and cannot be checked ({why})")
            }
        }?;
        write!(
            f,
            ".\nAgainst armlet, `terraform apply` would find none of it, create it all again and overwrite that \
             state.\nWork in a copy of the configuration with no state, no .terraform folder and no backend block, \
             or pass --force if that state can be lost."
        )
    }
}

/// Where a command runs, as far as Terraform and OpenTofu care.
pub struct Surroundings {
    folder: PathBuf,
    /// `TF_DATA_DIR`, which is relative to the folder after `-chdir`.
    data_folder: PathBuf,
    /// The command's arguments and those in `TF_CLI_ARGS*`.
    arguments: Vec<String>,
}

impl Surroundings {
    pub fn of(command: &[OsString]) -> Self {
        let extra = std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("TF_CLI_ARGS"));
        let arguments = command.iter().cloned().chain(extra.map(|(_, value)| value));
        let data_folder = std::env::var_os("TF_DATA_DIR").filter(|folder| !folder.is_empty());
        Self {
            folder: PathBuf::from("."),
            data_folder: data_folder.map_or_else(|| ".terraform".into(), PathBuf::from),
            arguments: arguments.map(|argument| argument.to_string_lossy().into_owned()).collect(),
        }
    }

    /// Passes if all the state within reach is empty, or from one of the `own` subscriptions.
    pub fn check(&self, own: &[Uuid]) -> Result<(), Hazard> {
        let moved = self.values_of(&["-chdir", "--chdir", "cd"]).map(|folder| self.folder.join(folder));
        for folder in std::iter::once(self.folder.clone()).chain(moved) {
            for file in self.state_files(&folder)? {
                if let Some(cause) = read::<State>(&file)?.and_then(|state| state.foreign(own)) {
                    return Err(Hazard { file, cause });
                }
            }
        }
        Ok(())
    }

    fn state_files(&self, folder: &Path) -> Result<Vec<PathBuf>, Hazard> {
        let file = folder.join(&self.data_folder).join(STATE);
        let backend =
            read::<Initialised>(&file)?.and_then(|initialised| initialised.backend).unwrap_or_default();
        if !matches!(backend.kind.as_str(), "" | "local") {
            return Err(Hazard { file, cause: Cause::Backend(backend.kind) });
        }
        let Local { path, workspace_dir } = backend.config.unwrap_or_default();
        let workspaces = folder.join(workspace_dir.unwrap_or_else(|| "terraform.tfstate.d".into()));
        let named = self.values_of(&["-state", "--state", "-state-out"]).map(PathBuf::from).chain(path);
        Ok(entries(folder)
            .filter(|file| file.extension().is_some_and(|extension| extension == "tfstate"))
            .chain(entries(&workspaces).map(|workspace| workspace.join(STATE)))
            .chain(named.map(|file| folder.join(file)))
            .collect())
    }

    /// What follows any of `options`, after `=` or a space, also inside a script for `sh -c`.
    fn values_of(&self, options: &[&str]) -> impl Iterator<Item = String> {
        let scripts = self.arguments.iter().map(|argument| words(argument));
        let mut values = Vec::new();
        for words in scripts.chain([self.arguments.clone()]) {
            for (at, word) in words.iter().enumerate() {
                values.extend(match word.split_once('=') {
                    Some((option, value)) if options.contains(&option) => Some(value.to_owned()),
                    None if options.contains(&word.as_str()) => words.get(at + 1).cloned(),
                    _ => None,
                });
            }
        }
        values.into_iter()
    }
}

/// Splits a script as a shell would, minding quotes and nothing finer.
fn words(script: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    for c in script.chars().chain([' ']) {
        match quote {
            Some(open) if c == open => quote = None,
            None if c == '"' || c == '\'' => quote = Some(c),
            None if c.is_whitespace() || ";&|()".contains(c) => {
                words.extend((!word.is_empty()).then(|| std::mem::take(&mut word)));
            }
            _ => word.push(c),
        }
    }
    words
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// `None` if there is no such file, or it is empty.
fn read<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, Hazard> {
    let unreadable = |why: String| Hazard { file: file.to_owned(), cause: Cause::Unreadable(why) };
    let bytes = match std::fs::read(file) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() != ErrorKind::PermissionDenied && !file.is_file() => return Ok(None),
        Err(error) => return Err(unreadable(error.to_string())),
    };
    match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii() {
        [] => Ok(None),
        json => serde_json::from_slice(json).map_err(|error| unreadable(error.to_string())),
    }
}

/// What `init` leaves in the data folder.
#[derive(Deserialize)]
struct Initialised {
    backend: Option<Backend>,
}

#[derive(Default, Deserialize)]
struct Backend {
    #[serde(rename = "type", default)]
    kind: String,
    config: Option<Local>,
}

#[derive(Default, Deserialize)]
struct Local {
    path: Option<PathBuf>,
    workspace_dir: Option<PathBuf>,
}

#[derive(Deserialize)]
struct State {
    /// Absent from a state that OpenTofu has encrypted, and from one that Terraform 0.11 wrote.
    resources: Option<Vec<Resource>>,
}

#[derive(Deserialize)]
struct Resource {
    mode: String,
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    instances: Vec<Instance>,
}

#[derive(Deserialize)]
struct Instance {
    #[serde(alias = "attributes_flat")]
    attributes: Option<Attributes>,
}

#[derive(Deserialize)]
struct Attributes {
    #[serde(default)]
    id: serde_json::Value,
}

impl State {
    fn foreign(self, own: &[Uuid]) -> Option<Cause> {
        let Some(mut resources) = self.resources else {
            return Some(Cause::Unreadable("it is encrypted, or older than Terraform 0.12".to_owned()));
        };
        resources.retain(|resource| resource.mode == "managed" && !resource.instances.is_empty());
        let instances = resources.iter().flat_map(|resource| &resource.instances);
        let subscriptions: Vec<_> = instances
            .filter_map(|instance| subscription_in(instance.attributes.as_ref()?.id.as_str()?))
            .collect();
        let is_azure =
            |resource: &Resource| AZURE_TYPES.iter().any(|prefix| resource.kind.starts_with(prefix));
        match subscriptions.iter().find(|id| !own.contains(id)) {
            Some(other) => Some(Cause::Subscription(*other)),
            None => (subscriptions.is_empty() && resources.iter().any(is_azure)).then_some(Cause::Resources),
        }
    }
}

/// Terraform's ids are not always Azure's: some join two with `|`, or start with a name.
fn subscription_in(id: &str) -> Option<Uuid> {
    id.to_ascii_lowercase().split_once("/subscriptions/")?.1.get(..36)?.parse().ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const OWN: Uuid = Uuid::from_u128(1);
    const REAL: Uuid = Uuid::from_u128(2);

    fn state(resources: &[(&str, &str, String)]) -> String {
        let resource = |(mode, kind, id): &(&str, &str, String)| json!({ "mode": mode, "type": kind, "instances": [{ "attributes": { "id": id } }] });
        json!({ "version": 4, "resources": resources.iter().map(resource).collect::<Vec<_>>() }).to_string()
    }

    fn group(subscription: Uuid) -> (&'static str, &'static str, String) {
        ("managed", "azurerm_resource_group", format!("/Subscriptions/{subscription}/resourceGroups/a"))
    }

    fn cause(files: &[(&str, &str)], data_folder: &str, arguments: &[&str]) -> Option<Cause> {
        let folder = tempfile::tempdir().unwrap();
        for (path, text) in files {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let arguments = arguments.iter().map(|argument| (*argument).to_owned()).collect();
        let surroundings =
            Surroundings { folder: folder.path().into(), data_folder: data_folder.into(), arguments };
        surroundings.check(&[OWN]).err().map(|hazard| hazard.cause)
    }

    fn cause_of(text: &str) -> Option<Cause> {
        cause(&[(STATE, text)], ".terraform", &[])
    }

    #[test]
    fn real_state_is_found_wherever_terraform_would_find_it() {
        let real = state(&[group(OWN), group(REAL)]);
        let local = r#"{"backend": {"type": "local", "config": {"path": "x/y", "workspace_dir": "spaces"}}}"#;
        let places: [(&str, &[&str]); 10] = [
            ("terraform.tfstate", &[]),
            ("prod.tfstate", &[]),
            ("terraform.tfstate.d/prod/terraform.tfstate", &[]),
            ("my infra/terraform.tfstate", &["terraform", "-chdir=my infra", "apply"]),
            ("my infra/terraform.tfstate", &["sh", "-c", "tofu -chdir='my infra' apply"]),
            ("infra/terraform.tfstate", &["sh", "-c", "cd infra&&terraform apply"]),
            ("infra/a/b", &["terraform", "-chdir=infra", "apply", "-state", "a/b"]),
            ("a/b", &["-lock=false -state=a/b"]),
            ("local/x/y", &["-chdir=local"]),
            ("local/spaces/prod/terraform.tfstate", &["-chdir=local"]),
        ];
        for (place, arguments) in places {
            let files = [(place, real.as_str()), ("local/.terraform/terraform.tfstate", local)];
            assert_eq!(cause(&files, ".terraform", arguments), Some(Cause::Subscription(REAL)), "{place}");
        }
    }

    #[test]
    fn an_initialised_remote_backend_is_refused_in_any_data_folder() {
        let files =
            [("data/terraform.tfstate", r#"{"version": 3, "backend": {"type": "cloud", "config": {}}}"#)];
        assert_eq!(cause(&files, "data", &[]), Some(Cause::Backend("cloud".to_owned())));
        assert_eq!(cause(&files, ".terraform", &[]), None);
    }

    #[test]
    fn state_that_armlet_made_or_that_holds_nothing_of_azures_passes() {
        let secret =
            ("managed", "azurerm_key_vault_secret", "https://a.vault.azure.net/secrets/b".to_owned());
        let looked_up = ("data", "azurerm_resource_group", group(REAL).2);
        let unrelated = ("managed", "random_id", "7".to_owned());
        for text in
            [state(&[group(OWN), secret.clone(), looked_up]), state(&[unrelated]), state(&[]), "\n".into()]
        {
            assert_eq!(cause_of(&text), None, "{text}");
        }
        assert_eq!(cause_of(&state(&[secret])), Some(Cause::Resources));
    }

    #[test]
    fn state_that_cannot_be_read_is_taken_for_real() {
        for text in
            [r#"{"encrypted_data": "AAAA"}"#, r#"{"version": 3, "modules": []}"#, r#"{"resources": ["#]
        {
            assert!(matches!(cause_of(text), Some(Cause::Unreadable(_))), "{text}");
        }
        assert_eq!(
            cause_of(&format!("\u{feff}{}\r\n", state(&[group(REAL)]))),
            Some(Cause::Subscription(REAL))
        );
    }
}
