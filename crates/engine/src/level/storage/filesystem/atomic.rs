//! Writes a file whole or not at all.

use std::{
    fs::{self, File, Metadata},
    io::{self, Read},
    path::Path,
    time::Duration,
};

use tempfile::{Builder, NamedTempFile};

use crate::level::storage::paths::folder_of;

/// Leaves either the old file or the whole new one, whatever goes wrong. The new one has the old
/// one's permissions, and its owner too where the system allows that.
pub fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    // Writing through a link must change its target, not replace the link.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    let temporary = filled_temporary(folder_of(&path), |file| {
        io::copy(&mut content, file)?;
        if let Some(old) = &old {
            // Whoever writes a user's file has asked `can_keep_owner` first.
            let _ = take_owner(file, old);
            file.set_permissions(old.permissions())?;
        }
        sync(file)
    })?;
    persist(temporary, &path)
}

/// On Windows, a virus scanner or a sync client may hold the old file for a moment.
fn persist(mut temporary: NamedTempFile<()>, path: &Path) -> io::Result<()> {
    const TRIES: usize = if cfg!(windows) { 20 } else { 1 };
    const PAUSE: Duration = Duration::from_millis(50);
    let mut tries = 1;
    while let Err(failure) = temporary.persist(path) {
        if tries == TRIES {
            return Err(failure.error);
        }
        temporary = failure.file;
        tries += 1;
        std::thread::sleep(PAUSE);
    }
    Ok(())
}

/// `sync_all` asks the drive itself to flush, which a network share refuses.
#[cfg(target_os = "macos")]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|_| Ok(rustix::fs::fsync(file)?))
}

#[cfg(not(target_os = "macos"))]
fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Whether a new file at `path` can be given the owner of `old`. Fails if no file can be made there
/// at all.
pub fn can_keep_owner(path: &Path, old: Option<&Metadata>) -> io::Result<bool> {
    let probe = tempfile::tempfile_in(folder_of(path))?;
    Ok(old.is_none_or(|old| take_owner(&probe, old).is_ok()))
}

/// The file gets a name only once it is full, so that a process which is killed meanwhile leaves
/// nothing behind.
#[cfg(target_os = "linux")]
fn filled_temporary(
    folder: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile<()>> {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    let opened = open(
        folder,
        OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC,
        Mode::from_raw_mode(0o666),
    );
    // Some file systems have no files without names, and without `/proc` such a file cannot be
    // given one.
    let (Ok(descriptor), true) = (opened, Path::new("/proc/self/fd").is_dir()) else {
        return filled_named_temporary(folder, fill);
    };
    let mut file = File::from(descriptor);
    fill(&mut file)?;
    let own_path = format!("/proc/self/fd/{}", file.as_raw_fd());
    Builder::new().make_in(folder, |name| {
        Ok(linkat(CWD, &own_path, CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    })
}

#[cfg(not(target_os = "linux"))]
use filled_named_temporary as filled_temporary;

fn filled_named_temporary(
    folder: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile<()>> {
    // Created like any other file, since a temporary one is private to its owner.
    let (mut file, path) = Builder::new()
        .make_in(folder, |name| File::create_new(name))?
        .into_parts();
    fill(&mut file)?;
    Ok(NamedTempFile::from_parts((), path))
}

#[cfg(unix)]
fn take_owner(file: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = file.metadata()?;
    if new.uid() == old.uid() && new.gid() == old.gid() {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
}

#[cfg(not(unix))]
fn take_owner(_file: &File, _old: &Metadata) -> io::Result<()> {
    Ok(())
}

/// How many other names the file has. Replacing it leaves those with the old content.
#[cfg(unix)]
pub fn other_links(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::nlink(file).saturating_sub(1)
}

#[cfg(not(unix))]
pub fn other_links(_file: &Metadata) -> u64 {
    0
}
