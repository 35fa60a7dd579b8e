//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

/// Starts the name that a new file has in the moment before it takes its own.
const UNFINISHED: &str = ".ninefold-";

/// Standard output, or a file.
#[derive(Debug)]
pub enum Destination {
    StandardOutput,
    /// What is to replace the file at the end. It has no name, so a run that is killed leaves nothing.
    File(BufWriter<File>, PathBuf),
    /// A device or a pipe, which cannot be replaced.
    Stream(File, PathBuf),
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}

/// Replaces a file in one step. A link keeps pointing at the file that it named.
pub fn replace(path: &Path, mut content: impl Read) -> Result<()> {
    let mut write = || -> io::Result<()> {
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let create = |name: &Path| File::options().write(true).create_new(true).open(name);
        let mut file =
            tempfile::Builder::new().prefix(UNFINISHED).make_in(folder_of(&path), create)?;
        if let Ok(existing) = fs::metadata(&path) {
            file.as_file().set_permissions(existing.permissions())?;
        }
        io::copy(&mut content, file.as_file_mut())?;
        file.as_file().sync_all()?;
        file.persist(&path).map(drop).map_err(|failure| failure.error)
    };
    write().with_context(|| cannot_write(path))
}

/// Removes what a program that was killed in [`replace`] has left in a folder of our own.
pub fn clear_unfinished(folder: &Path) {
    /// Anything younger may be another window's, and about to take its name.
    const AGE: Duration = Duration::from_secs(60);
    let is_old =
        |entry: &fs::DirEntry| Some(entry.metadata().ok()?.modified().ok()?.elapsed().ok()? > AGE);
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED)
            && is_old(&entry) == Some(true)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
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
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return Ok(Self::Stream(File::options().write(true).open(path)?, path.to_owned()));
        }
        let real = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        // Its own error would name a file that the user never asked for.
        fs::metadata(folder_of(&real))?;
        Ok(Self::File(BufWriter::new(tempfile::tempfile_in(folder_of(&real))?), path.to_owned()))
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
        let Self::File(mut written, path) = self else { return Ok(()) };
        written.rewind().with_context(|| cannot_write(&path))?;
        replace(&path, written.get_ref())
    }
}
