//! Where an output's path leads, once its links are followed.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use same_file::Handle;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

#[derive(PartialEq, Eq)]
pub enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell holds open for us. It is written to, and never replaced.
    Stream(PathBuf),
    /// An ordinary file, which may not exist yet. Its path has no link in it.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> Result<Self> {
        if path == "-" {
            return Ok(Self::StandardOutput);
        }
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let (folder, file) = in_real_folder(&path)?;
            if lists_open_files(&folder) {
                return Ok(match file.file_name().and_then(|number| number.to_str()) {
                    Some("1") => Self::StandardOutput,
                    Some("2") => Self::StandardError,
                    _ => Self::Stream(file),
                });
            }
            match file.read_link() {
                Ok(target) => path = folder.join(target),
                Err(_) if file.exists() && !file.is_file() => return Ok(Self::Stream(file)),
                Err(_) => return Ok(Self::File(file)),
            }
        }
        bail!("Its links go round in a circle.")
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self == other || other.ordinary_file().is_some_and(|file| self.is_file(&file))
    }

    /// Whether writing here would change `file`, under whatever name.
    pub fn is_file(&self, file: &Handle) -> bool {
        self.ordinary_file().as_ref() == Some(file)
    }

    fn ordinary_file(&self) -> Option<Handle> {
        match self {
            Self::StandardOutput => Handle::stdout().ok().filter(is_ordinary),
            Self::StandardError => Handle::stderr().ok().filter(is_ordinary),
            // Opening a pipe would wait for its other end.
            Self::Stream(path) | Self::File(path) => path.is_file().then(|| Handle::from_path(path).ok())?,
        }
    }
}

/// Whether a file is not a terminal, another device or a pipe.
pub fn is_ordinary(file: &Handle) -> bool {
    file.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

/// The folder of a file with every link in it followed, and the file's path in that folder.
fn in_real_folder(path: &Path) -> Result<(PathBuf, PathBuf)> {
    ensure!(!path.is_dir(), "It is a folder.");
    // `file_name` overlooks the ends of "new/" and "new/.", which can only name folders.
    let ends_as_folder = matches!(path.to_string_lossy().rsplit(path::is_separator).next(), Some("" | "."));
    let name = path.file_name().filter(|_| !ends_as_folder).context("It names a folder. Add the name of a file.")?;
    let folder = path::absolute(path)?.parent().and_then(|folder| folder.canonicalize().ok());
    let folder = folder.filter(|folder| folder.is_dir()).context("Its folder does not exist.")?;
    let file = folder.join(name);
    Ok((folder, file))
}

/// Whether this is the folder in which the system lists our own open files by number. `/dev/stdout` leads there.
fn lists_open_files(folder: &Path) -> bool {
    ["/proc/self/fd", "/dev/fd"].iter().any(|list| Path::new(list).canonicalize().is_ok_and(|list| list == folder))
}
