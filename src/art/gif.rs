//! A replay as an animated GIF. After the first frame, each holds only the cells that its turn changed.

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use image::RgbaImage;

use super::Painter;
use crate::{
    level::Level,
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
    let whole = painter.game(&game, Dir::Down);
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
        let (mut changed, mut delay) = (vec![game.position()], STEP);
        game.play(dir);
        for happening in game.happenings(game.turns()) {
            match *happening {
                Happening::Moved { to, .. } | Happening::Pushed { to, .. } | Happening::Revived { at: to } => {
                    changed.push(to)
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
        let image = painter.region(corner(u16::min), corner(u16::max), |cell| painter.shown(&game, dir, cell));
        add(image, corner(u16::min), if ends { LAST } else { delay })?;
        done(game.turns());
        if ends {
            break;
        }
    }
    encoder.into_inner().map_err(io::Error::other)?.flush()
}
