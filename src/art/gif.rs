//! A replay as an animated GIF. After the first frame, each holds only the cells that its turn changed. In a tower it
//! shows the floor that the hero is on.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::{RgbaImage, imageops};

use super::painter::Painter;
use crate::{
    level::{Floor, Level},
    rules::{Cell, Dir},
    turn::{Game, Happening},
};

// In hundredths of a second.
const FIRST: u16 = 70;
const STEP: u16 = 14;
const FIGHT: u16 = 36;
const LAST: u16 = 200;

/// `done` hears of each turn that has been written.
pub(crate) fn write_gif(
    out: impl Write,
    painter: &Painter,
    level: &Level,
    moves: &[Dir],
    mut done: impl FnMut(usize),
) -> io::Result<()> {
    let mut game = Game::new(level);
    let draft = level.draft();
    let most = |side: fn(Floor) -> usize| draft.all_floors().map(side).max().unwrap_or(0);
    let whole_floor = |game: &Game, facing: Dir| {
        let mut image = painter.blank(most(|floor| floor.cols), most(|floor| floor.rows));
        imageops::replace(&mut image, &painter.part(game, facing, draft.floor(game.floor())), 0, 0);
        image
    };
    let whole = whole_floor(&game, Dir::Down);
    let mut encoder = Encoder::new(out, whole.width() as u16, whole.height() as u16, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut add = |mut image: RgbaImage, corner: Cell, delay: u16| {
        let frame = Frame::from_rgba_speed(image.width() as u16, image.height() as u16, &mut image, 10);
        let [left, top] = [corner.col, corner.row].map(|cells| cells * painter.side as u16);
        encoder
            .write_frame(&Frame { left, top, delay, dispose: DisposalMethod::Keep, ..frame })
            .map_err(io::Error::other)
    };
    add(whole, Cell::default(), FIRST)?;
    for &dir in moves {
        let mut changed = vec![game.position()];
        let mut delay = STEP;
        let floor = draft.floor(game.floor());
        game.play(dir);
        for happening in game.happenings(game.turns()) {
            match *happening {
                Happening::Moved { to, .. } | Happening::Pushed { to, .. } | Happening::Revived { at: to } => {
                    changed.push(to);
                }
                Happening::Climbed { to, .. } => changed.push(to),
                Happening::GatesMoved { colour, .. } => {
                    changed
                        .extend(level.fixtures().gates[colour as usize].iter().filter(|&&gate| floor.contains(gate)));
                }
                Happening::Fought { .. } => delay = FIGHT,
                _ => {}
            }
        }
        let corner = |pick: fn(u16, u16) -> u16| {
            changed.iter().fold(changed[0], |corner, cell| Cell {
                row: pick(corner.row, cell.row),
                col: pick(corner.col, cell.col),
            })
        };
        let ends = game.is_over() || game.turns() == moves.len();
        if floor.contains(game.position()) {
            let first = corner(u16::min);
            let last = corner(u16::max);
            let cells = Floor {
                corner: first,
                rows: usize::from(last.row - first.row) + 1,
                cols: usize::from(last.col - first.col) + 1,
            };
            add(painter.part(&game, dir, cells), floor.local(first), if ends { LAST } else { delay })?;
        } else {
            add(whole_floor(&game, dir), Cell::default(), if ends { LAST } else { FIRST })?;
        }
        done(game.turns());
        if ends {
            break;
        }
    }
    encoder.into_inner().map_err(io::Error::other)?.flush()
}
