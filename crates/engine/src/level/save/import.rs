//! Puts a picture where a file's levels can use it.

use std::path::Path;

use super::{destination::Destination, zipping::Bundle};
use crate::level::{
    problem::{Cause, printable},
    storage::{archive::is_archive, files, filesystem, picture_home::PictureHome},
};

/// Returns the path by which the levels of `file` know the picture. It is `stem.png`, with a number
/// where another picture has that name.
pub fn import_picture(file: &Path, stem: &str, png: &[u8]) -> Result<String, Cause> {
    let home = files::pictures_of(file);
    let stem = stem.trim_start_matches('.').replace([':', '\\'], "-");
    let mut name = format!("{stem}.png");
    let mut pictures = PictureHome::new(home);
    for number in 2.. {
        match pictures.read(&name) {
            Ok(old) if old == png => return Ok(name),
            Err(_) if !filesystem::is_taken(&home.join(&name)) => break,
            _ => name = format!("{stem}-{number}.png"),
        }
    }
    if is_archive(file) {
        let destination = Destination::open(file)?;
        let zip = files::read(file)?;
        let mut bundle = Bundle::of(&zip)?;
        if !bundle.add_picture(&name, png) {
            let path = printable(&name);
            return Err(Cause::PictureNotCopied { path });
        }
        destination.write_other(bundle.zipped()?.as_slice(), |_| {})?;
    } else {
        filesystem::replace(&home.join(&name), png).map_err(Cause::unwritable)?;
    }
    Ok(name)
}
