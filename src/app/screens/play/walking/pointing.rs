//! Moves made by pointing: a walk to a cell, or a crate dragged to one.

use bevy::prelude::*;

use super::{
    blockage::blockage_sentence,
    walker::{Held, Walker},
};
use crate::{
    app::{
        board::{BoardCursor, Pointing},
        state::{Line, Notice, NoticeKind},
        ui::{PointerAction, PointerEvent, Ui, palette},
    },
    level::Occupant,
    rules::{Cell, Dir},
    solver::{Blocker, Drag, blockage, free_way_to},
    turn::Game,
};

/// The way to `to`. It passes only what is free, though it may end on anything.
pub fn way(game: &Game, to: Cell) -> Option<Vec<Dir>> {
    let here = game.position();
    if game.is_over() || game.occupant(to) == Some(&Occupant::Crate) {
        None
    } else if game.terrain(to).is_open() || game.occupant(to).is_some() {
        free_way_to(game, to)
    } else {
        // Walking into a wall does something only where standing hurts.
        let hurts = game.terrain(here).is_trap() || game.aura(here) > 0;
        Dir::ALL
            .into_iter()
            .find(|&dir| here.toward(dir) == to && hurts)
            .map(|dir| vec![dir])
    }
}

impl Walker<'_> {
    fn swipe(&mut self, dir: Dir, ui: &mut Ui) {
        if !self.end_walk() && !self.session.game().is_over() && self.is_meant(&[dir], ui) {
            self.step(dir);
        }
    }

    /// Until the first pull of a reverse game, the worker jumps to where there is no way. Says
    /// whether it did.
    fn jump_to(&mut self, cell: Cell) -> bool {
        let game = self.session.game();
        let is_jump = self.session.is_reversed()
            && game.pushes() == 0
            && game.way_to(cell).is_none()
            && self.session.real_level().reversed(cell).is_some();
        if is_jump {
            self.session.leave_line();
            self.session.load(Line {
                jump: Some(cell),
                ..default()
            });
        }
        is_jump
    }

    /// Picks up the crate on `cell`, if there is one that can be moved.
    fn pick_up(&mut self, cell: Cell) -> bool {
        let game = self.session.game();
        let is_crate = !game.is_over() && game.occupant(cell) == Some(&Occupant::Crate);
        let drag = if is_crate {
            Drag::new(game, cell)
        } else {
            None
        };
        self.walking.held = drag
            .filter(|drag| !drag.landings().is_empty())
            .map(|drag| Held {
                cell,
                drag,
                revision: self.session.revision(),
            });
        self.walking.held.is_some()
    }

    /// Walks to the cell, picks up its crate, or puts the held crate there.
    fn choose(&mut self, cell: Cell, ui: &mut Ui) {
        let held = self.walking.held.take();
        // The second click of a double-click only hurries the walk, and buys nothing more.
        let is_under_way = self.walking.is_bound_for(cell);
        if self.end_walk() || is_under_way || held.as_ref().is_some_and(|held| held.cell == cell) {
            return;
        }
        if held.is_none() && self.jump_to(cell) {
            return;
        }
        let game = self.session.game();
        let revision = self.session.revision();
        let is_crate = game.occupant(cell) == Some(&Occupant::Crate);
        let is_bare_wall = !game.level().terrain().is_open(cell) && game.occupant(cell).is_none();
        if game.is_over() || is_bare_wall && way(game, cell).is_none() {
            return;
        }
        if let Some(refusal) = refusal_at(game, cell, ui) {
            return self.refuse(refusal, ui);
        }
        if is_crate {
            if !self.pick_up(cell) {
                self.refuse(say!(ui, "crate-cannot-move"), ui);
            }
            return;
        }
        let held = held.filter(|held| held.revision == revision);
        let moves = match &held {
            Some(held) => held.drag.moves_to(cell),
            None => way(game, cell),
        };
        match moves {
            Some(moves) if self.is_meant(&moves, ui) => self.set_out_for(cell, moves),
            Some(_) => {}
            None if held.is_some() => self.refuse(say!(ui, "crate-cannot-go"), ui),
            None => self.show_blockage(cell, ui),
        }
    }

    /// Names and marks what keeps the hero from `cell`.
    fn show_blockage(&mut self, cell: Cell, ui: &mut Ui) {
        let Some(blockage) = blockage(self.session.game(), cell) else {
            return;
        };
        if blockage.by != Blocker::Walls {
            self.flash(vec![blockage.at], palette::RED);
        }
        self.forget_warning();
        ui.commands.queue(move |world: &mut World| {
            let words = blockage_sentence(world, blockage);
            let kind = NoticeKind::Refusal;
            world.write_message(Notice { kind, words });
        });
    }

    /// Ends the drag of a crate. Wherever that is, nothing stays held.
    fn put_down(&mut self, cell: Option<Cell>, ui: &mut Ui) {
        if let Some(cell) = cell {
            self.choose(cell, ui);
        }
        self.walking.held = None;
    }
}

/// Why a walk to `cell` would be for nothing.
fn refusal_at(game: &Game, cell: Cell, ui: &Ui) -> Option<String> {
    let hero = game.hero()?;
    if let Some(price) = game.price(cell)
        && !hero.can_pay(price)
    {
        return Some(say!(
            ui,
            "shop-short",
            price = price,
            short = price - u64::from(hero.gold)
        ));
    }
    let foe = game.occupant(cell)?.monster()?.foe;
    (!hero.can_hurt(&foe)).then(|| say!(ui, "fight-unhurt", attack = foe.attack_needed()))
}

pub fn on_pointer(
    In(pointer): In<PointerEvent>,
    mut cursor: BoardCursor,
    mut walker: Walker,
    mut ui: Ui,
) {
    let held = walker.walking.held.as_ref().map(|held| held.cell);
    match (pointer.action, cursor.follow(pointer)) {
        (PointerAction::Press(MouseButton::Left), Some(cell)) => walker.choose(cell, &mut ui),
        // Let go where it was picked up, a crate stays held for a second click.
        (PointerAction::Release(MouseButton::Left), cell) if held.is_some() && held != cell => {
            walker.put_down(cell, &mut ui);
        }
        (PointerAction::SwipeStart, cell) if !walker.walking.shown => {
            walker.end_walk();
            if let Some(cell) = cell {
                walker.pick_up(cell);
            }
        }
        (PointerAction::Swipe(_) | PointerAction::Lift, cell) if held.is_some() => {
            walker.put_down(cell, &mut ui);
        }
        (PointerAction::Cancel, _) => walker.put_down(None, &mut ui),
        (PointerAction::Swipe(dir), _) => walker.swipe(cursor.viewport.real_dir(dir), &mut ui),
        _ => {}
    }
}

pub fn confirm(pointing: Res<Pointing>, mut walker: Walker, mut ui: Ui) {
    if let Some(cell) = pointing.cell {
        walker.choose(cell, &mut ui);
    }
}
