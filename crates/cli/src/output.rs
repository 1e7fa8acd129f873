//! Files that appear whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use tempfile::{Builder, TempPath};

/// The temporary files that are under way. Dropping one deletes it.
static DRAFTS: Mutex<Vec<Option<TempPath>>> = Mutex::new(Vec::new());

fn drafts() -> std::sync::MutexGuard<'static, Vec<Option<TempPath>>> {
    DRAFTS.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Makes Ctrl-C delete every unfinished file.
pub fn clean_up_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        // The lock is held to the end, so that no other file is begun.
        let mut drafts = drafts();
        drafts.clear();
        std::process::exit(130);
    })?)
}

/// The file that a path stands for. A link is written through, as any other program would.
pub fn resolve(path: &Path) -> PathBuf {
    let absolute = || std::path::absolute(path).ok();
    let in_real_folder = || Some(absolute()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    let real = || path.canonicalize().ok().filter(|real| real.is_file()).or_else(in_real_folder).or_else(absolute);
    if path == "-" { path.into() } else { real().unwrap_or_else(|| path.into()) }
}

pub struct Output {
    path: PathBuf,
    writer: BufWriter<Box<dyn Write>>,
    /// Its place in [`DRAFTS`]. Standard output, a device and a pipe are written directly.
    draft: Option<usize>,
    /// Whether the run must go on for other outputs, should this one's reader leave.
    has_company: bool,
}

impl Output {
    /// Fails now, rather than after a long run, if the path cannot be written.
    pub fn create(path: &Path, has_company: bool) -> Result<Self> {
        Self::open(path, has_company).with_context(|| path.display().to_string())
    }

    fn open(path: &Path, has_company: bool) -> Result<Self> {
        let direct = |sink| Self { path: path.into(), writer: BufWriter::new(sink), draft: None, has_company };
        if path == "-" {
            return Ok(direct(Box::new(io::stdout())));
        }
        ensure!(!path.is_dir(), "It is a folder.");
        if path.exists() && !path.is_file() {
            return Ok(direct(Box::new(File::create(path)?)));
        }
        let path = resolve(path);
        let folder = path.parent().unwrap_or(&path);
        ensure!(folder.is_dir(), "Its folder does not exist.");
        let mut drafts = drafts();
        let (file, draft) =
            Builder::new().prefix(".pastlife-").make_in(folder, |draft| File::create_new(draft))?.into_parts();
        if let Ok(existing) = path.metadata() {
            file.set_permissions(existing.permissions())?;
        }
        drafts.push(Some(draft));
        Ok(Self { path, draft: Some(drafts.len() - 1), writer: BufWriter::new(Box::new(file)), has_company })
    }

    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let written = self.writer.write_all(bytes.as_ref());
        self.excuse(written)
    }

    pub fn finish(mut self) -> Result<()> {
        let finished = self.writer.flush().and_then(|()| {
            let mut drafts = drafts();
            self.draft.and_then(|place| drafts[place].take()).map_or(Ok(()), |draft| Ok(draft.persist(&self.path)?))
        });
        self.excuse(finished)
    }

    fn excuse(&self, result: io::Result<()>) -> Result<()> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && self.has_company => Ok(()),
            result => result.with_context(|| self.path.display().to_string()),
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if let Some(place) = self.draft {
            drafts()[place] = None;
        }
    }
}
