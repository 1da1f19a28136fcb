//! Shows on the board what a row is about.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        board::{Overlay, Pointing, Stamp, Viewport, middle},
        game::Session,
        ui::palette,
    },
    level::Occupant,
    rules::Cell,
    solver::{ChangeKind, Tip},
    turn::{Game, Happening},
};

/// On the cell's left edge, since a monster has icons of its own in the corners.
const ICON_OFFSET: Vec2 = Vec2::new(-0.55, 0.0);

/// Turns the board to a cell.
#[derive(SystemParam)]
pub struct Spotlight<'w> {
    pub session: ResMut<'w, Session>,
    pointing: ResMut<'w, Pointing>,
    viewport: Res<'w, Viewport>,
}

impl Spotlight<'_> {
    pub fn show(&mut self, cell: Cell) {
        let floor = self.session.level().draft().floor_of(cell);
        self.session.view_floor(floor);
        // The camera follows the cursor of the keys, on a floor that does not fit.
        if self.viewport.is_partial() {
            self.pointing.cell = Some(cell);
            self.pointing.by_keys = true;
        }
    }

    /// Goes to a turn, and gives the board back to the hero.
    pub fn end_at(&mut self, turn: usize) {
        self.session.jump(|timeline| timeline.seek(turn));
        *self.pointing = Pointing::default();
    }
}

/// What a cell is to a row. Each has an icon as well as a colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Do,
    /// It is done together with the main thing.
    Along,
    /// It comes later than it did, or is what the main thing goes before.
    Wait,
    /// A choice that costs HP.
    Dear,
    Avoid,
    Unknown,
}

impl Role {
    pub fn colour(self) -> Color {
        match self {
            Self::Do | Self::Along => palette::GREEN,
            Self::Wait => palette::BLUE,
            Self::Dear => palette::ORANGE,
            Self::Avoid => palette::RED,
            Self::Unknown => palette::SOFT,
        }
    }

    pub fn sprite(self) -> &'static str {
        match self {
            Self::Do => "check",
            Self::Along => "plus",
            Self::Wait => "pause",
            Self::Dear => "minus",
            Self::Avoid => "cross",
            Self::Unknown => "question",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Mark {
    pub cell: Cell,
    pub role: Role,
}

impl Mark {
    pub fn draw(self, overlay: &mut Overlay) {
        let colour = self.role.colour();
        overlay.under.wash(self.cell, colour.with_alpha(0.35));
        overlay.over.mark(self.cell, "cursor", colour);
        let icon = Stamp::icon(middle(self.cell) + ICON_OFFSET, self.role.sprite());
        overlay.over.add([icon]);
    }

    /// With a frame round it, for what a row names.
    pub fn draw_boldly(self, overlay: &mut Overlay) {
        const FRAME_SIDE: f32 = 1.25;
        let frame = Rect::from_center_size(middle(self.cell), Vec2::splat(FRAME_SIDE));
        // It reaches into the cells around, whose figures must stay readable.
        overlay.under.outline(frame, self.role.colour());
        self.draw(overlay);
    }
}

/// The one or two things that a tip's headline names, its subject first.
pub fn named_by(tip: &Tip) -> Vec<Mark> {
    use ChangeKind::*;
    let (subject_role, other_role) = match tip.change.kind {
        Earlier | Fetch | Buy => (Role::Do, Role::Wait),
        Later => (Role::Wait, Role::Do),
        OtherShop | OtherDoor | OtherWay => (Role::Do, Role::Avoid),
        LeaveOut | WalkRound => (Role::Avoid, Role::Avoid),
    };
    let mark = |cell, role| Mark { cell, role };
    let mut marks = vec![mark(tip.change.subject, subject_role)];
    marks.extend(tip.change.other.map(|cell| mark(cell, other_role)));
    marks
}

/// The marks of [`named_by`] that the player has not dealt with yet.
fn named_and_pending(tip: &Tip, game: &Game) -> Vec<Mark> {
    let mut marks = Vec::new();
    for mark in named_by(tip) {
        let is_subject = mark.cell == tip.change.subject;
        let times = if is_subject { tip.times } else { 1 };
        if is_pending(mark, times, tip, game) {
            marks.push(mark);
        }
    }
    marks
}

/// A shop stays on the board, so it is dealt with once it has sold as many `times` as the tip asks.
fn is_pending(mark: Mark, times: usize, tip: &Tip, game: &Game) -> bool {
    if is_shop(game, mark.cell) {
        return mark.role == Role::Avoid || sales_since(tip.turn, mark.cell, game) < times;
    }
    game.occupant(mark.cell).is_some() || game.terrain(mark.cell).is_trap()
}

fn is_shop(game: &Game, cell: Cell) -> bool {
    matches!(game.occupant(cell), Some(Occupant::Shop(_)))
}

fn sales_since(first_turn: usize, shop: Cell, game: &Game) -> usize {
    let happenings = (first_turn..=game.turns()).flat_map(|turn| game.happenings(turn));
    let is_sale = |it: &&Happening| matches!(it, Happening::Bought { at, .. } if *at == shop);
    happenings.filter(is_sale).count()
}

/// Whether the player has done what the headline asks. One that only forbids something holds for as
/// long as that is there.
pub fn is_done(tip: &Tip, game: &Game) -> bool {
    let is_ban = |mark: &Mark| mark.role == Role::Avoid;
    let pending = named_and_pending(tip, game);
    if named_by(tip).iter().all(is_ban) {
        return pending.is_empty();
    }
    pending.iter().all(is_ban)
}

/// The marks for a tip's notes that the player has not dealt with yet. A cell gets only one.
fn noted_and_pending(tip: &Tip, game: &Game) -> Vec<Mark> {
    let named = named_by(tip);
    let lists = [
        (&tip.along, Role::Along),
        (&tip.meanwhile, Role::Along),
        (&tip.delayed, Role::Wait),
        (&tip.given_up, Role::Avoid),
    ];
    let mut marks = Vec::new();
    for (cells, role) in lists {
        for &cell in cells {
            if named.iter().chain(&marks).any(|mark| mark.cell == cell) {
                continue;
            }
            // One sale that is given up does not forbid the player's others at that shop.
            if role == Role::Avoid && is_shop(game, cell) {
                continue;
            }
            let mark = Mark { cell, role };
            let times = cells.iter().filter(|&&other| other == cell).count();
            if is_pending(mark, times, tip, game) {
                marks.push(mark);
            }
        }
    }
    marks
}

pub fn draw_tip(tip: &Tip, game: &Game, overlay: &mut Overlay) {
    for mark in noted_and_pending(tip, game) {
        mark.draw(overlay);
    }
    for mark in named_and_pending(tip, game) {
        mark.draw_boldly(overlay);
    }
}
