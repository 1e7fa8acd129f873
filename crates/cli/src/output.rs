//! An output of a run. A file appears whole or not at all, and anything else is written as the run goes.
//!
//! A file's contents gather in a temporary file that has no name, so nothing is left behind however the process ends.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pastlife_experiments::ErrorKind;

use crate::destination::Destination;

pub struct Output {
    /// What errors call it.
    name: String,
    writer: BufWriter<Box<dyn Write>>,
    pending: Option<PendingFile>,
    /// Whether the run must go on for other outputs, should the reader of this one leave.
    has_other_outputs: bool,
}

impl Output {
    /// Fails now, rather than after a long run, if the path cannot be written.
    pub fn create(path: &Path, has_other_outputs: bool) -> Result<Self> {
        let name = path.display().to_string();
        let (sink, pending) = open(path).with_context(|| name.clone())?;
        Ok(Self { name, writer: BufWriter::new(sink), pending, has_other_outputs })
    }

    /// Adds whatever `contents` writes.
    pub fn add(&mut self, contents: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        contents(self).with_context(|| self.name.clone())
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Once its reader has left, what is written is dropped if the run must go on for other outputs.
    fn unless_reader_left<T>(&self, result: io::Result<T>, as_if_written: T) -> io::Result<T> {
        match result {
            Err(error) if self.has_other_outputs && error.kind() == io::ErrorKind::BrokenPipe => Ok(as_if_written),
            result => result,
        }
    }

    pub fn write_text(&mut self, text: &str) -> Result<()> {
        self.add(|out| Ok(out.write_all(text.as_bytes())?))
    }

    pub fn finish(mut self) -> Result<()> {
        self.add(|out| Ok(out.flush()?))?;
        self.pending.map_or(Ok(()), PendingFile::put_in_place).context(self.name)
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.writer.write(bytes);
        self.unless_reader_left(written, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let flushed = self.writer.flush();
        self.unless_reader_left(flushed, ())
    }
}

/// Whether the error only says that a reader such as `head` has all that it wants.
pub fn reader_has_left(error: &anyhow::Error) -> bool {
    let from_a_writer = error.downcast_ref::<pastlife_experiments::Error>().map(|error| error.kind);
    let direct = error.downcast_ref::<io::Error>().map(|error| ErrorKind::Output(error.kind()));
    from_a_writer.or(direct) == Some(ErrorKind::Output(io::ErrorKind::BrokenPipe))
}

fn open(path: &Path) -> Result<(Box<dyn Write>, Option<PendingFile>)> {
    Ok(match Destination::of(path)? {
        Destination::StandardOutput => (Box::new(io::stdout()), None),
        Destination::StandardError => (Box::new(io::stderr()), None),
        Destination::Stream(path) => (Box::new(File::options().append(true).open(path)?), None),
        Destination::File(path) => {
            let pending = PendingFile::create(path)?;
            (Box::new(pending.contents.try_clone()?), Some(pending))
        }
    })
}

/// The contents of a file that is not yet in its place.
struct PendingFile {
    path: PathBuf,
    contents: File,
}

impl PendingFile {
    fn create(path: PathBuf) -> io::Result<Self> {
        // This changes nothing. It finds out whether the file is read-only, or its name too long.
        match File::options().write(true).open(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Ok(Self { contents: tempfile::tempfile_in(folder_of(&path))?, path }),
        }
    }

    fn put_in_place(mut self) -> io::Result<()> {
        self.contents.rewind()?;
        let existing = self.path.metadata().ok();
        if existing.as_ref().is_some_and(has_hard_links) {
            // Renaming would leave the file's other names with the old contents.
            return io::copy(&mut self.contents, &mut File::create(&self.path)?).map(drop);
        }
        let mut draft = tempfile::Builder::new()
            .prefix(".pastlife-")
            .make_in(folder_of(&self.path), |path| File::create_new(path))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        io::copy(&mut self.contents, draft.as_file_mut())?;
        draft.persist(&self.path)?;
        Ok(())
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

#[cfg(unix)]
fn has_hard_links(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_hard_links(_file: &Metadata) -> bool {
    false
}
