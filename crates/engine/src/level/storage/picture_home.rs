//! Reads the pictures of a file's levels, from the folder that holds it or from a zip file itself.

use std::{
    io,
    path::{Path, PathBuf},
};

use super::{archive::Archive, files, filesystem};
use crate::level::problem::Cause;

/// A zip file is opened for the first picture, and serves all the others.
pub struct PictureHome {
    path: PathBuf,
    archive: Option<Result<Archive<Vec<u8>>, Cause>>,
}

impl PictureHome {
    /// `path` is what [`files::pictures_of`] gives.
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            archive: None,
        }
    }

    pub fn read(&mut self, picture: &str) -> io::Result<Vec<u8>> {
        if !filesystem::is_file(&self.path) {
            let file = filesystem::open(&files::inside(&self.path, picture)?)?;
            return files::read_picture(file);
        }
        let open = || files::read(&self.path).and_then(Archive::open);
        match self.archive.get_or_insert_with(open) {
            Ok(archive) => files::read_picture(archive.picture(picture)?.as_slice()),
            Err(cause) => Err(io::Error::other(cause.to_string())),
        }
    }
}
