//! A replay as an animated GIF. After the first frame, each holds only the cells that its turn
//! changed. In a tower it shows the floor that the hero is on.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{RgbaImage, imageops};

use super::painter::Painter;
use crate::{
    level::{Floor, Level},
    rules::{Cell, Dir},
    turn::{Game, Happening},
};

/// In turns a second.
pub(crate) const USUAL_SPEED: f32 = 7.0;
// In hundredths of a second, at the usual speed.
const FIRST: u16 = 70;
const STEP: u16 = 14;
const FIGHT: u16 = 36;
const LAST: u16 = 200;
/// Browsers show a frame with a shorter delay for a tenth of a second.
const SHORTEST: u16 = 2;

/// From 1, which chooses a frame's colours best, to 30, which is fastest.
const QUANTISER_SPEED: i32 = 10;

/// `done` hears of each turn that has been written.
pub(crate) fn write_gif(
    out: impl Write,
    painter: &Painter,
    level: &Level,
    moves: &[Dir],
    speed: f32,
    mut done: impl FnMut(usize),
) -> io::Result<()> {
    let mut game = Game::new(level);
    let first = whole_floor(painter, &game, Dir::Down);
    let mut encoder = Encoder::new(out, first.width() as u16, first.height() as u16, &[])
        .map_err(io::Error::other)?;
    encoder
        .set_repeat(Repeat::Infinite)
        .map_err(io::Error::other)?;
    encoder
        .write_frame(&frame(first, FIRST))
        .map_err(io::Error::other)?;

    for &dir in moves {
        let mut frame = play_turn(painter, &mut game, dir);
        let delay = f32::from(frame.delay) * USUAL_SPEED / speed;
        frame.delay = (delay.round() as u16).max(SHORTEST);
        let is_last = game.is_over() || game.turns() == moves.len();
        if is_last {
            frame.delay = LAST;
        }
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        done(game.turns());
        if is_last {
            break;
        }
    }
    encoder.into_inner().map_err(io::Error::other)?.flush()
}

/// Plays a move, and returns the frame that shows it.
fn play_turn(painter: &Painter, game: &mut Game, dir: Dir) -> Frame<'static> {
    let from = game.position();
    let floor = game.level().draft().floor(game.floor());
    game.play(dir);
    if !floor.contains(game.position()) {
        return frame(whole_floor(painter, game, dir), FIRST);
    }

    let mut changed = vec![from];
    let mut delay = STEP;
    for happening in game.happenings(game.turns()) {
        match *happening {
            Happening::Moved { to, .. }
            | Happening::Pushed { to, .. }
            | Happening::Climbed { to, .. }
            | Happening::Revived { at: to } => changed.push(to),
            Happening::GatesMoved { colour, .. } => {
                let gates = &game.level().fixtures().gates[colour as usize];
                changed.extend(gates.iter().filter(|&&gate| floor.contains(gate)));
            }
            Happening::Unsealed { floor } => changed.extend(&game.level().fixtures().seals[&floor]),
            // The monster's aura ends with it.
            Happening::Fought { at, .. } => {
                changed.extend(
                    at.neighbours()
                        .into_iter()
                        .filter(|&cell| floor.contains(cell)),
                );
                delay = FIGHT;
            }
            _ => {}
        }
    }
    let part = rectangle_around(&changed);
    let corner = floor.local(part.corner);
    let mut frame = frame(painter.part(game, dir, part), delay);
    frame.left = corner.col * painter.side as u16;
    frame.top = corner.row * painter.side as u16;
    frame
}

fn rectangle_around(cells: &[Cell]) -> Floor {
    let mut first = cells[0];
    let mut last = cells[0];
    for cell in cells {
        first.row = first.row.min(cell.row);
        first.col = first.col.min(cell.col);
        last.row = last.row.max(cell.row);
        last.col = last.col.max(cell.col);
    }
    Floor {
        corner: first,
        rows: usize::from(last.row - first.row) + 1,
        cols: usize::from(last.col - first.col) + 1,
    }
}

/// The hero's floor, in a picture that is large enough for any floor of the level.
fn whole_floor(painter: &Painter, game: &Game, facing: Dir) -> RgbaImage {
    let draft = game.level().draft();
    let cols = draft
        .all_floors()
        .map(|floor| floor.cols)
        .max()
        .unwrap_or(0);
    let rows = draft
        .all_floors()
        .map(|floor| floor.rows)
        .max()
        .unwrap_or(0);
    let floor = painter.part(game, facing, draft.floor(game.floor()));
    let mut image = painter.blank(cols, rows);
    imageops::replace(&mut image, &floor, 0, 0);
    image
}

fn frame(mut image: RgbaImage, delay: u16) -> Frame<'static> {
    let mut frame = Frame::from_rgba_speed(
        image.width() as u16,
        image.height() as u16,
        &mut image,
        QUANTISER_SPEED,
    );
    frame.delay = delay;
    frame.dispose = DisposalMethod::Keep;
    frame
}
