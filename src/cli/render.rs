//! `render`: a level as a PNG, or a replay as a GIF.

use std::{
    fs::File,
    io::{self, BufWriter, Seek},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;

use super::{
    diagnostics,
    failure::{Failure, Outcome},
    input::{Input, LevelFlag, MovesFlag},
    output::{Force, Output, warn},
};
use crate::{
    art::{Painter, TILE, load_pictures, write_gif},
    level::Level,
    rules::Dir,
    turn::Game,
};

/// The longest side of a picture, in pixels. Small boards are enlarged, and only the very largest
/// lose pixels.
const SIDES: RangeInclusive<u32> = 1024..=4096;
/// A GIF's size is foretold from this many of its first frames.
const SAMPLE_FRAMES: usize = 200;
/// A GIF that will be this large is warned of.
const LARGE_MEGABYTES: u64 = 10;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme render level.ron level.png\n  rpg-extreme render pack.xsb replay.gif --level 2 --moves rrUU"
)]
pub(super) struct Render {
    /// The level file, or - for standard input
    file: PathBuf,
    /// A .png of the start (or of the position after --moves), or a .gif of the moves. Several
    /// levels are numbered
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
            return Err(Failure::Usage(format!(
                "{}: end the name in .png or .gif",
                self.out.display()
            )));
        }
        let moves = self.moves.read()?;
        let input = Input::open(&self.file, self.level)?;
        input.each(|index, level| {
            let stem = self.out.file_stem().unwrap_or_default().to_string_lossy();
            let numbered = self
                .out
                .with_file_name(format!("{stem}-{}.{ending}", index + 1));
            let path = if input.chosen.len() > 1 {
                &numbered
            } else {
                &self.out
            };
            let output = Output::open(path, self.force)?;

            let (pictures, problems) = load_pictures(level.draft(), &input.folder);
            for problem in &problems {
                diagnostics::show(&input.name, input.file.view(index), problem);
            }
            let longest = longest_side(level, animated);
            let mut painter = Painter::fitting(
                level,
                longest,
                (longest as u32 * TILE).clamp(*SIDES.start(), *SIDES.end()),
            );
            painter.pictures = pictures;

            // A long GIF would not fit in memory.
            let mut picture = tempfile::tempfile()?;
            if animated {
                animate(
                    &picture,
                    &painter,
                    level,
                    moves.as_deref().unwrap_or(level.moves()),
                    path,
                )?;
            } else {
                paint(
                    &picture,
                    &painter,
                    level,
                    moves.as_deref().unwrap_or_default(),
                )?;
            }
            picture.rewind()?;
            output.write_other(picture)
        })
    }
}

/// In cells. A GIF shows one floor at a time, and a PNG all of them side by side.
fn longest_side(level: &Level, animated: bool) -> usize {
    let (cols, rows) = Painter::whole_size(level);
    let widest_floor = level
        .draft()
        .all_floors()
        .map(|floor| floor.cols)
        .max()
        .unwrap_or(0);
    rows.max(if animated { widest_floor } else { cols })
}

fn paint(file: &File, painter: &Painter, level: &Level, moves: &[Dir]) -> io::Result<()> {
    let game = Game::replay(level, moves);
    let facing = moves[..game.turns()].last().copied().unwrap_or(Dir::Down);
    let image = painter.game(&game, facing);
    image
        .write_to(&mut BufWriter::new(file), image::ImageFormat::Png)
        .map_err(io::Error::other)
}

/// Shows its progress, and warns of a large file as soon as the first frames tell.
fn animate(
    file: &File,
    painter: &Painter,
    level: &Level,
    moves: &[Dir],
    path: &Path,
) -> io::Result<()> {
    let turns = Game::replay(level, moves).turns();
    let bar = ProgressBar::new(turns as u64);
    let size = || file.metadata().map_or(0, |about| about.len());
    let mut first_frame = 0;
    let written = write_gif(BufWriter::new(file), painter, level, moves, |turn| {
        bar.inc(1);
        if turn == 1 {
            first_frame = size();
        } else if turn == 1 + SAMPLE_FRAMES {
            let later_frames = (size() - first_frame) * turns as u64 / SAMPLE_FRAMES as u64;
            let megabytes = (first_frame + later_frames) / 1_000_000;
            if megabytes >= LARGE_MEGABYTES {
                let warning = format!(
                    "{turns} frames will take about {megabytes} MB; --moves can give fewer"
                );
                bar.suspend(|| warn(path, warning));
            }
        }
    });
    bar.finish_and_clear();
    written
}
