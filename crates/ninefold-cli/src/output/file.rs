use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

/// Standard output, or a file that is written whole or not at all.
#[derive(Debug)]
pub enum Destination {
    StandardOutput,
    /// A temporary file beside the real one, which it replaces at the end.
    File(BufWriter<NamedTempFile>, PathBuf),
    /// A device or a pipe, which cannot be replaced.
    Stream(File, PathBuf),
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

impl Destination {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| *path != "-") else { return Ok(Self::StandardOutput) };
        Self::open_file(path).with_context(|| cannot_write(path))
    }

    /// As [`Destination::open`], for bytes that would garble a terminal.
    pub fn open_binary(path: Option<&Path>) -> Result<Self> {
        let destination = Self::open(path)?;
        let is_shown = matches!(destination, Self::StandardOutput) && io::stdout().is_terminal();
        ensure!(!is_shown, "a terminal cannot show this format; name a file with -o");
        Ok(destination)
    }

    fn open_file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            return Ok(Self::Stream(File::options().write(true).open(path)?, path.to_owned()));
        }
        // A link keeps pointing at the file that it named.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        let create = |name: &Path| File::options().write(true).create_new(true).open(name);
        let file = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::File(BufWriter::new(file), path))
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match self {
            Self::StandardOutput => super::print(bytes),
            Self::File(file, path) => file.write_all(bytes).with_context(|| cannot_write(path)),
            Self::Stream(file, path) => file.write_all(bytes).with_context(|| cannot_write(path)),
        }
    }

    pub fn write_whole(mut self, bytes: &[u8]) -> Result<()> {
        self.write(bytes)?;
        self.commit()
    }

    /// Says that there will be no new file.
    pub fn abandon(self) {
        if let Self::File(_, path) = self {
            super::complain(format_args!("{} was not written", path.display()));
        }
    }

    /// Puts the file in place. Dropping the destination instead leaves any old file as it was.
    pub fn commit(self) -> Result<()> {
        let Self::File(file, path) = self else { return Ok(()) };
        let replace = || -> io::Result<()> {
            let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
            file.as_file().sync_all()?;
            file.persist(&path).map(drop).map_err(|failure| failure.error)
        };
        replace().with_context(|| cannot_write(&path))
    }
}
