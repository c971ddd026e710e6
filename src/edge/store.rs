//! The file in which a certificate authority outlives the process.

use std::fmt::{self, Display};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

const FILE: &str = "ca.json";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    format: u32,
    /// Seconds since 1970.
    expires: i64,
    pub certificate: String,
    pub key: String,
}

impl Stored {
    pub fn new(certificate: String, key: String, expires: i64) -> Self {
        Self { format: FORMAT, expires, certificate, key }
    }
}

#[derive(Debug)]
pub enum StoreError {
    /// The folder cannot be read or written.
    Io(PathBuf, io::Error),
    /// The file is there, but must not be used, for this reason.
    Unusable(PathBuf, String),
}

impl Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(path, error) => write!(
                f,
                "cannot keep the CA in {}: {error}. Set ARMLET_HOME to another folder, or pass --ephemeral-ca",
                path.display()
            ),
            Self::Unusable(path, reason) => {
                write!(
                    f,
                    "the CA in {} {reason}. Delete the file, and armlet makes a new one",
                    path.display()
                )
            }
        }
    }
}

impl std::error::Error for StoreError {}

/// Reads the folder's authority through `load`, after storing the one from `generate` if there is none.
pub fn open<T, E: Display>(
    folder: &Path,
    generate: impl FnOnce() -> Stored,
    load: impl FnOnce(Stored) -> Result<T, E>,
) -> Result<T, StoreError> {
    let path = folder.join(FILE);
    let io = |error| StoreError::Io(path.clone(), error);
    let unusable = |reason: String| StoreError::Unusable(path.clone(), reason);
    if !path.exists() {
        create(folder, &path, &generate()).map_err(io)?;
    }
    if !is_private(&path).map_err(io)? {
        return Err(unusable("has a key that other users can read".to_owned()));
    }
    let stored = parse(&fs::read(&path).map_err(io)?).map_err(unusable)?;
    load(stored).map_err(|error| unusable(format!("is damaged ({error})")))
}

fn parse(bytes: &[u8]) -> Result<Stored, String> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let damaged = |error| format!("is damaged ({error})");
    let Version { format } = serde_json::from_slice(bytes).map_err(damaged)?;
    if format != FORMAT {
        return Err(format!("is in format {format}, and this armlet reads format {FORMAT}"));
    }
    let stored: Stored = serde_json::from_slice(bytes).map_err(damaged)?;
    if stored.expires <= Timestamp::now().as_second() {
        return Err("has expired".to_owned());
    }
    Ok(stored)
}

/// The file appears whole or not at all, and of two processes that start together, both use the first one's.
fn create(folder: &Path, path: &Path, stored: &Stored) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // A temporary file has mode 0600 from the start.
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    io::Write::write_all(&mut file, &serde_json::to_vec_pretty(stored)?)?;
    match file.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != ErrorKind::AlreadyExists => Err(failed.error),
        _ => Ok(()),
    }
}

#[cfg(unix)]
fn is_private(path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::PermissionsExt;
    Ok(fs::metadata(path)?.permissions().mode() & 0o077 == 0)
}

/// On Windows the file inherits the access list of the user's profile.
#[cfg(not(unix))]
fn is_private(_: &Path) -> io::Result<bool> {
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::super::Authority;
    use super::*;

    fn refusal_after(edit: impl FnOnce(&Path)) -> String {
        let folder = tempfile::tempdir().unwrap();
        Authority::open(folder.path()).unwrap();
        edit(&folder.path().join(FILE));
        Authority::open(folder.path()).err().expect("the file is refused").to_string()
    }

    fn set(field: &'static str, value: serde_json::Value) -> impl FnOnce(&Path) {
        move |path| {
            let mut file: serde_json::Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
            file[field] = value;
            fs::write(path, file.to_string()).unwrap();
        }
    }

    #[test]
    fn servers_that_start_together_share_one_authority() {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path().join("new");
        let pems: Vec<_> = std::thread::scope(|scope| {
            let open = || Authority::open(&home).unwrap().pem().to_owned();
            [(); 8].map(|()| scope.spawn(open)).map(|thread| thread.join().unwrap()).into()
        });
        assert!(pems.iter().all(|pem| *pem == pems[0]));
        assert_eq!(fs::read_dir(home).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn the_key_is_for_its_owner_alone() {
        use std::os::unix::fs::PermissionsExt;
        let refusal = refusal_after(|path| {
            assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600);
            fs::set_permissions(path, fs::Permissions::from_mode(0o644)).unwrap();
        });
        assert!(refusal.contains("other users can read"), "{refusal}");
    }

    #[test]
    fn a_file_that_cannot_be_used_is_named_with_the_cause() {
        assert!(refusal_after(set("format", 2.into())).contains("ca.json is in format 2"));
        assert!(refusal_after(set("expires", 1.into())).contains("has expired"));
        assert!(refusal_after(set("key", "x".into())).contains("is damaged"));
        assert!(refusal_after(|path| fs::write(path, "").unwrap()).contains("is damaged"));
    }
}
