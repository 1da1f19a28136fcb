//! `render`: a level as a PNG, or a replay as a GIF.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use super::{
    Failure, Outcome,
    input::{Input, LevelFlag, MovesFlag},
    output::Force,
};
use crate::{
    art::{Painter, write_gif},
    rules::Dir,
    turn::Game,
};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme render level.ron level.png\n  rpg-extreme render pack.xsb replay.gif --level 2 --moves rrUU"
)]
pub(super) struct Render {
    /// The level file, or - for standard input
    file: PathBuf,
    /// A .png of the start (or of the position after --moves), or a .gif of the moves. Several levels are numbered
    out: PathBuf,
    #[command(flatten)]
    level: LevelFlag,
    #[command(flatten)]
    moves: MovesFlag,
    #[command(flatten)]
    force: Force,
}

impl Render {
    pub fn run(self) -> Outcome {
        let ending = self.out.extension().unwrap_or_default().to_string_lossy();
        let animated = ending.eq_ignore_ascii_case("gif");
        if !animated && !ending.eq_ignore_ascii_case("png") {
            return Err(Failure::Usage(format!("{}: end the name in .png or .gif", self.out.display())));
        }
        let (moves, input) = (self.moves.read()?, Input::open(&self.file, self.level)?);
        input.each(|index, level| {
            let stem = self.out.file_stem().unwrap_or_default().to_string_lossy();
            let numbered = self.out.with_file_name(format!("{stem}-{}.{ending}", index + 1));
            // Small boards are enlarged, and only the very largest lose pixels.
            let longest = level.terrain().rows().max(level.terrain().cols()) as u32;
            let painter = Painter::fitting(level, (longest * crate::art::TILE).clamp(1024, 4096));
            self.force.write(if input.chosen.len() > 1 { &numbered } else { &self.out }, |file| {
                let mut file = BufWriter::new(file);
                if animated {
                    return write_gif(file, &painter, level, moves.as_deref().unwrap_or(level.moves()));
                }
                let moves = moves.as_deref().unwrap_or_default();
                let game = Game::replay(level, moves);
                let image = painter.game(&game, moves[..game.turns()].last().copied().unwrap_or(Dir::Down));
                image.write_to(&mut file, image::ImageFormat::Png).map_err(io::Error::other)?;
                file.flush()
            })
        })
    }
}
