//! `render`: a level as a PNG, or a replay as a GIF.

use std::{
    fs::File,
    io::{self, BufWriter, Seek},
    path::{Path, PathBuf},
};

use indicatif::ProgressBar;

use super::{
    Failure, Outcome,
    diagnostics::note,
    input::{Input, LevelFlag, MovesFlag},
    output::Force,
};
use crate::{
    art::{Painter, load_pictures, write_gif},
    level::Level,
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
            let (cols, rows) = Painter::whole_size(level);
            let widest = level.draft().all_floors().map(|floor| floor.cols).max().unwrap_or(0);
            let longest = rows.max(if animated { widest } else { cols });
            let mut painter = Painter::fitting(level, longest, (longest as u32 * crate::art::TILE).clamp(1024, 4096));
            let (pictures, problems) = load_pictures(level.draft(), crate::level::files::folder_of(&self.file));
            problems.iter().for_each(|problem| super::diagnostics::show(&input.name, input.file.view(index), problem));
            painter.pictures = pictures;
            let path = if input.chosen.len() > 1 { &numbered } else { &self.out };
            self.force.check(path)?;
            // A file with no name, so that an interruption leaves nothing behind.
            let mut picture = tempfile::tempfile()?;
            if animated {
                animate(&picture, &painter, level, moves.as_deref().unwrap_or(level.moves()), path)?;
            } else {
                let moves = moves.as_deref().unwrap_or_default();
                let game = Game::replay(level, moves);
                let image = painter.game(&game, moves[..game.turns()].last().copied().unwrap_or(Dir::Down));
                image.write_to(&mut BufWriter::new(&picture), image::ImageFormat::Png).map_err(io::Error::other)?;
            }
            picture.rewind()?;
            self.force.write(path, picture)
        })
    }
}

/// Shows its progress, and warns of a large file as soon as the first frames tell.
fn animate(file: &File, painter: &Painter, level: &Level, moves: &[Dir], path: &Path) -> io::Result<()> {
    const SAMPLE: [usize; 2] = [1, 201];
    const LARGE_MB: u64 = 10;
    let turns = Game::replay(level, moves).turns();
    let (bar, mut first) = (ProgressBar::new(turns as u64), 0);
    let size = || file.metadata().map_or(0, |about| about.len());
    let written = write_gif(BufWriter::new(file), painter, level, moves, |turn| {
        bar.inc(1);
        if turn == SAMPLE[0] {
            first = size();
        } else if turn == SAMPLE[1]
            && let megabytes @ LARGE_MB.. =
                (first + (size() - first) * turns as u64 / (SAMPLE[1] - SAMPLE[0]) as u64) / 1_000_000
        {
            bar.suspend(|| {
                note(format_args!(
                    "{}: warning: {turns} frames will take about {megabytes} MB; --moves can give fewer",
                    path.display()
                ))
            });
        }
    });
    bar.finish_and_clear();
    written
}
