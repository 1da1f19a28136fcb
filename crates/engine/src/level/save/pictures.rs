//! A level's own pictures go with it into another folder.

use std::{
    collections::BTreeSet,
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::level::{
    model::draft::{Monster, Occupant},
    pack::Pack,
    problem::{Cause, printable},
    storage::{files, filesystem, picture_home::PictureHome},
};

/// A picture that is to be copied.
#[derive(Clone)]
pub(super) struct Picture {
    to: PathBuf,
    bytes: Arc<[u8]>,
}

impl Picture {
    pub fn write(&self) -> io::Result<()> {
        filesystem::create_folder(files::folder_of(&self.to))?;
        filesystem::replace(&self.to, &*self.bytes)
    }
}

/// The folders and zip files that the levels of a pack came from.
pub(super) struct PictureSources(Vec<PictureHome>);

impl PictureSources {
    pub fn new(paths: &[PathBuf]) -> Self {
        Self(paths.iter().map(|path| PictureHome::new(path)).collect())
    }

    /// From each that has a picture of this name.
    pub fn read(&mut self, path: &str) -> Vec<Vec<u8>> {
        let homes = self.0.iter_mut();
        homes.filter_map(|home| home.read(path).ok()).collect()
    }
}

/// The pictures of `pack` that are in one of `sources` and not yet in `target`. No picture is ever
/// written over: where another has the name, that is added to `losses`.
pub(super) fn pictures_to_copy(
    pack: &Pack,
    sources: &[PathBuf],
    target: &Path,
    losses: &mut Vec<Cause>,
) -> Vec<Picture> {
    let mut sources = PictureSources::new(sources);
    let mut pictures = Vec::new();
    for path in paths_in(pack) {
        let found = sources.read(&path);
        // One that is missing is warned of wherever the level is opened.
        let Some(first) = found.first() else { continue };
        let to = target.join(&*path);
        let is_free = !filesystem::is_taken(&to) && stays_inside(target, &to);
        let will_be_there = if is_free {
            Some(first.clone())
        } else {
            PictureHome::new(target).read(&path).ok()
        };
        if found
            .iter()
            .any(|bytes| Some(bytes) != will_be_there.as_ref())
        {
            losses.push(Cause::PictureNotCopied {
                path: printable(&path),
            });
        }
        if is_free {
            pictures.push(Picture {
                to,
                bytes: first.as_slice().into(),
            });
        }
    }
    pictures
}

pub(super) fn paths_in(pack: &Pack) -> BTreeSet<Arc<str>> {
    let shared = pack
        .about
        .legend
        .iter()
        .filter_map(|(_, (_, occupant))| occupant.as_ref());
    let placed = pack
        .drafts()
        .into_iter()
        .flat_map(|draft| draft.occupants.values());
    shared
        .chain(placed)
        .filter_map(Occupant::monster)
        .filter_map(Monster::picture)
        .cloned()
        .collect()
}

/// Whether no link on the way to `path` leads out of `folder`.
fn stays_inside(folder: &Path, path: &Path) -> bool {
    let nearest = path
        .ancestors()
        .find_map(|above| filesystem::real_path(above).ok());
    nearest
        .zip(filesystem::real_path(folder).ok())
        .is_some_and(|(nearest, folder)| nearest.starts_with(folder))
}
