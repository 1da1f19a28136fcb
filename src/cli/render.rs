//! `render`: a level as a PNG, or a replay as a GIF.

use std::{
    fs::File,
    io::{self, BufWriter, Seek, Write},
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use image::RgbaImage;
use indicatif::ProgressBar;

use super::{
    diagnostics,
    failure::{Failure, Outcome},
    input::{Input, LevelFlag, MovesFlag},
    output::{Force, Output, refusal, warn},
};
use crate::{
    art::{Painter, Poster, TILE, USUAL_SPEED, load_pictures, write_gif},
    level::{Cause, Floor, Level, PictureHome},
    rules::Dir,
    turn::Game,
};

/// The longest side of a picture, in pixels. Small boards are enlarged, and only the very largest
/// lose pixels.
const SIDES: RangeInclusive<u32> = 1024..=4096;
/// Of a picture with `--scale`. A GIF can have no longer side, and memory is the limit for a PNG.
const LONGEST_SIDE: usize = 16_384;
const MOST_PIXELS: usize = 100_000_000;
/// In turns a second.
const SPEEDS: RangeInclusive<f32> = 0.1..=50.0;
/// A GIF's size is foretold from this many of its first frames.
const SAMPLE_FRAMES: usize = 200;
/// A GIF that will be this large is warned of.
const LARGE_MEGABYTES: u64 = 10;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rpg-extreme render level.ron level.png\n  rpg-extreme render pack.xsb replay.gif --level 2 --moves rrUU --speed 3"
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
    /// Make a cell 16 times N pixels a side [default: by the size of the level]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=16))]
    scale: Option<u32>,
    /// For a GIF, turns a second from 0.1 to 50 [default: 7]
    #[arg(long, value_name = "N", value_parser = parse_speed)]
    speed: Option<f32>,
    /// For a PNG, the board alone, without title, numbers and key
    #[arg(long)]
    plain: bool,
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
        if self.speed.is_some() && !animated {
            return Err(Failure::Usage("--speed is for a .gif".to_owned()));
        }
        let moves = self.moves.read()?;
        let input = Input::open(&self.file, self.level)?;
        let mut home = PictureHome::new(&input.folder);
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

            let (pictures, problems) = load_pictures(level.draft(), &mut home);
            for problem in &problems {
                diagnostics::show(&input.name, input.file.view(index), problem);
            }
            let mut painter = self.painter(level, animated)?;
            painter.pictures = pictures;

            // A long GIF would not fit in memory.
            let mut picture = tempfile::tempfile()?;
            let written = if animated {
                let moves = moves.as_deref().unwrap_or(level.moves());
                let speed = self.speed.unwrap_or(USUAL_SPEED);
                animate(&picture, &painter, level, moves, speed, path)
            } else {
                let title = (!self.plain).then(|| title_of(&input, index));
                let moves = moves.as_deref().unwrap_or_default();
                let image = paint(&painter, level, moves, title.as_deref(), path);
                write_png(&picture, &image)
            };
            written.map_err(|error| refusal(path, &Cause::unwritable(error)))?;
            picture.rewind()?;
            output.write_other(picture)
        })
    }

    fn painter<'a>(&self, level: &'a Level, animated: bool) -> Result<Painter<'a>, Failure> {
        let (cols, rows) = self.size_in_cells(level, animated);
        let longest = cols.max(rows);
        let wanted_side = if self.plain || animated {
            TILE
        } else {
            3 * TILE
        };
        let pixels = (longest as u32 * wanted_side).clamp(*SIDES.start(), *SIDES.end());
        let mut painter = Painter::fitting(level, longest, pixels);
        if let Some(scale) = self.scale {
            painter.side = scale * TILE;
            let side = painter.side as usize;
            if longest * side > LONGEST_SIDE || cols * rows * side * side > MOST_PIXELS {
                return Err(Failure::Message(format!(
                    "at --scale {scale} the picture would be {}×{} pixels, which is too large; give a smaller scale or none",
                    cols * side,
                    rows * side
                )));
            }
        }
        Ok(painter)
    }

    /// Columns and rows. A GIF shows one floor at a time, and a PNG all of them.
    fn size_in_cells(&self, level: &Level, animated: bool) -> (usize, usize) {
        let floors: Vec<Floor> = level.draft().all_floors().collect();
        let (whole_width, highest) = Painter::whole_size(level);
        if animated {
            return (
                floors.iter().map(|floor| floor.cols).max().unwrap_or(0),
                highest,
            );
        }
        if self.plain {
            return (whole_width, highest);
        }
        let mut size = (0, 0);
        for row in floors.chunks(Poster::floors_in_a_row(floors.len())) {
            size.0 = size.0.max(row.iter().map(|floor| floor.cols).sum());
            size.1 += row.iter().map(|floor| floor.rows).max().unwrap_or(0);
        }
        size
    }
}

fn parse_speed(typed: &str) -> Result<f32, String> {
    let speed = typed.parse().ok().filter(|speed| SPEEDS.contains(speed));
    speed.ok_or_else(|| format!("give a number from {} to {}", SPEEDS.start(), SPEEDS.end()))
}

/// A level without a title goes by its number.
fn title_of(input: &Input, index: usize) -> String {
    let title = input.file.title(index);
    if title.parse::<usize>().is_ok() {
        format!("Level {title}")
    } else {
        title
    }
}

/// Without a title it is the board alone.
fn paint(
    painter: &Painter,
    level: &Level,
    moves: &[Dir],
    title: Option<&str>,
    path: &Path,
) -> RgbaImage {
    let game = Game::replay(level, moves);
    let facing = moves[..game.turns()].last().copied().unwrap_or(Dir::Down);
    let Some(title) = title else {
        return painter.game(&game, facing);
    };
    let mut poster = Poster::new(painter, &game, facing);
    let image = poster.paint(title);
    if poster.has_missed_letters() {
        warn(
            path,
            "no installed font has some of the level's letters, so boxes stand in for them",
        );
    }
    image
}

fn write_png(file: &File, image: &RgbaImage) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    image
        .write_to(&mut out, image::ImageFormat::Png)
        .map_err(io::Error::other)?;
    // Dropping it would flush too, but would not tell of a failure.
    out.flush()
}

/// Shows its progress, and warns of a large file as soon as the first frames tell.
fn animate(
    file: &File,
    painter: &Painter,
    level: &Level,
    moves: &[Dir],
    speed: f32,
    path: &Path,
) -> io::Result<()> {
    let turns = Game::replay(level, moves).turns();
    let bar = ProgressBar::new(turns as u64);
    let size = || file.metadata().map_or(0, |about| about.len());
    let mut first_frame = 0;
    let written = write_gif(BufWriter::new(file), painter, level, moves, speed, |turn| {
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
