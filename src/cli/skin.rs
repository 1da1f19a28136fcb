//! `skin`: our own sprite sheet, to paint over.

use std::{
    io::{self, Cursor},
    path::PathBuf,
};

use super::{
    failure::Outcome,
    output::{Force, Output},
};
use crate::art::own_skin;

#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  rpg-extreme skin mine.png\n\nPut the file in `skins` in the data folder, and choose it in the settings."
)]
pub(super) struct Skin {
    /// The PNG to write
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

impl Skin {
    pub fn run(self) -> Outcome {
        let mut png = Cursor::new(Vec::new());
        own_skin()
            .write_to(&mut png, image::ImageFormat::Png)
            .map_err(io::Error::other)?;
        Output::open(&self.out, self.force)?.write_other(png.into_inner().as_slice())
    }
}
