//! A file that is about to be written.

use std::{
    io::Read,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    encode::Encoded,
    parts::write_parts,
    pictures::{Picture, pictures_to_copy},
    zipping::Bundle,
};
use crate::level::{
    collection::Collection,
    format::{Field, Format},
    pack::{Base, Pack},
    problem::{Cause, printable},
    storage::{archive::is_archive, files, filesystem, unpack::is_packed},
};

#[derive(Clone)]
pub struct Destination {
    path: PathBuf,
    /// What was there when it was opened. None if nothing was.
    seen: Option<Result<Arc<[u8]>, Cause>>,
    /// What any writing would lose: the file's owner, or its other names.
    losses: Vec<Cause>,
}

/// How a writing would go.
#[must_use]
pub enum Plan {
    Whole(Writing),
    /// The user is to be told of the losses before the writing is carried out.
    Lossy {
        losses: Vec<Cause>,
        writing: Writing,
    },
}

#[derive(Clone)]
pub struct Writing {
    destination: Destination,
    bytes: Arc<[u8]>,
    pictures: Vec<Picture>,
}

impl Destination {
    /// Fails now for what would make the writing fail later.
    pub fn open(path: &Path) -> Result<Self, Cause> {
        let losses = filesystem::losses_of_replacing(path)?;
        Ok(Self {
            path: path.to_owned(),
            seen: content_of(path),
            losses,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.seen.is_some()
    }

    /// The levels that were there when it was opened.
    pub fn levels(&self) -> Option<Collection> {
        let seen = self.seen.clone()?;
        Some(Collection::from_bytes(seen.map(|bytes| bytes.to_vec())))
    }

    pub fn has_changed(&self) -> bool {
        content_of(&self.path) != self.seen
    }

    /// Plans to write `pack`, as changes to `base` if there is one. Its pictures are looked for in
    /// `picture_folders`.
    pub fn plan(
        self,
        pack: &Pack,
        format: Format,
        base: Option<&Base>,
        picture_folders: &[PathBuf],
    ) -> Result<Plan, Cause> {
        let mut encoded;
        let mut pictures = Vec::new();
        if is_archive(&self.path) {
            encoded = self.zip(pack, format, base, picture_folders)?;
        } else {
            encoded = pack.encode(format, base)?;
            if base.is_some() && matches!(&self.seen, Some(Ok(bytes)) if is_packed(bytes)) {
                encoded.losses.push(Cause::PackingLost);
            }
            if format.holds(Field::Look) {
                let folder = files::folder_of(&self.path);
                pictures = pictures_to_copy(pack, picture_folders, folder, &mut encoded.losses);
            }
        }
        let mut losses = encoded.losses;
        losses.extend(self.losses.iter().cloned());
        let writing = Writing {
            destination: self,
            bytes: encoded.bytes.into(),
            pictures,
        };
        Ok(if losses.is_empty() {
            Plan::Whole(writing)
        } else {
            Plan::Lossy { losses, writing }
        })
    }

    /// The levels of this zip file, if it is one that those which are being written came from. It
    /// then keeps its other files.
    pub fn zipped_source(&self, picture_folders: &[PathBuf]) -> Option<Collection> {
        let real = filesystem::real_path(&self.path).ok()?;
        let is_this = |folder: &PathBuf| filesystem::real_path(folder).is_ok_and(|it| it == real);
        if is_archive(&self.path) && picture_folders.iter().any(is_this) {
            self.levels()
        } else {
            None
        }
    }

    fn zip(
        &self,
        pack: &Pack,
        mut format: Format,
        base: Option<&Base>,
        picture_folders: &[PathBuf],
    ) -> Result<Encoded, Cause> {
        let (Some(old), Some(seen)) = (self.zipped_source(picture_folders), &self.seen) else {
            let Encoded { bytes, mut losses } = pack.encode(format, base)?;
            let mut bundle = Bundle::new(&self.path, format, bytes);
            bundle.add_pictures(pack, format, picture_folders, &mut losses);
            let bytes = bundle.zipped()?;
            return Ok(Encoded { bytes, losses });
        };
        let zip = seen.clone()?;
        if let Some(base) = base
            && !old.parts.is_empty()
            && base.file.source.text == old.source.text
            && let Some(encoded) = write_parts(&zip, pack, base, picture_folders)?
        {
            return Ok(encoded);
        }
        if base.is_some() && !old.parts.is_empty() && format.can_hold(&pack.drafts()).is_err() {
            format = Format::Ron;
        }
        let encoded = pack.encode(format, base).map_err(|cause| match cause {
            Cause::FaultyKept { number } if !old.parts.is_empty() => Cause::FaultyJoined { number },
            other => other,
        });
        let Encoded { bytes, mut losses } = encoded?;
        let mut bundle = Bundle::of(&zip)?;
        let keeps_ending = old.parts.is_empty() && old.format == Some(format);
        let name = bundle.set_levels(bytes, format, keeps_ending);
        if !old.parts.is_empty() {
            let joining = Cause::FilesJoined {
                count: old.parts.len(),
                name: printable(&name),
            };
            // It is the cause of the others.
            losses.insert(0, joining);
        }
        bundle.add_pictures(pack, format, picture_folders, &mut losses);
        let bytes = bundle.zipped()?;
        Ok(Encoded { bytes, losses })
    }

    /// Writes what is no level, such as a picture. `warn` hears of each loss first.
    pub fn write_other(
        &self,
        content: impl Read,
        mut warn: impl FnMut(&Cause),
    ) -> Result<(), Cause> {
        for loss in &self.losses {
            warn(loss);
        }
        self.replace(content)
    }

    fn replace(&self, content: impl Read) -> Result<(), Cause> {
        if self.has_changed() {
            return Err(Cause::ChangedMeanwhile);
        }
        filesystem::replace(&self.path, content).map_err(Cause::unwritable)
    }
}

impl Writing {
    pub fn path(&self) -> &Path {
        self.destination.path()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn carry_out(&self) -> Result<(), Cause> {
        // The pictures go first, so that the level is never there without them.
        for picture in &self.pictures {
            picture.write().map_err(Cause::unwritable)?;
        }
        self.destination.replace(self.bytes())
    }
}

fn content_of(path: &Path) -> Option<Result<Arc<[u8]>, Cause>> {
    filesystem::exists(path).then(|| files::read(path).map(Arc::from))
}
