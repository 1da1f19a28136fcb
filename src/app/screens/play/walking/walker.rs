//! Makes the moves of a walk one after another, and gathers after it if the settings say so.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::haul::Haul;
use crate::{
    app::{
        assets::{PlaySound, Redraw},
        game::{Mover, Planning, Session, Speed},
        settings::Settings,
        state::Notice,
        ui::{InputDevice, Ui, palette},
    },
    level::Objective,
    rules::{Cell, Dir},
    solver::{Drag, NothingFree},
    turn::{Game, Happening, Outcome},
};

const STEP_SECONDS: f64 = 0.07;
/// A longer walk goes faster.
const WALK_SECONDS: f64 = 1.0;
const GATHERING_SECONDS: f64 = 0.6;
/// A decision has this long on show before the gathering that follows it.
const PAUSE_SECONDS: f64 = 0.2;
const FLASH_SECONDS: f64 = 1.5;
/// A tap that follows a warning sooner than this was under way before the warning could be read.
const READING_SECONDS: f64 = 0.6;
/// After so many gatherings in a level, the player is told of the setting that makes them.
const ADVISED_AFTER: [usize; 2] = [3, 10];

#[derive(Resource, Default)]
pub struct Walking {
    /// The coach is showing the moves, so each is an action of its own and any input stops them.
    pub shown: bool,
    walk: Walk,
    pub(super) held: Option<Held>,
    pub(super) preview: Preview,
    pub(super) flash: Option<Flash>,
    warning: Option<Warning>,
    /// Of the latest gathering, until it has been told.
    haul: Option<Haul>,
    hauls_told: usize,
}

#[derive(Default)]
struct Walk {
    ahead: VecDeque<Dir>,
    /// Whether the next move is undone together with the one before it.
    is_joined: bool,
    due: f64,
    gap: f64,
    /// Of the position that the next move is meant for.
    revision: u64,
    /// The cell that was clicked for it.
    goal: Option<Cell>,
    /// The turn at which it began, if a decision in it is to be followed by a gathering.
    gathers_since: Option<usize>,
}

/// Fatal moves that a finger has asked for once.
struct Warning {
    moves: Vec<Dir>,
    revision: u64,
    given_at: f64,
}

/// The walk that a click on `target` would make, in the position with this `revision`.
#[derive(Default)]
pub(super) struct Preview {
    pub cells: Vec<Cell>,
    pub target: Option<Cell>,
    pub revision: u64,
}

/// A crate that has been picked up.
pub(super) struct Held {
    pub cell: Cell,
    pub drag: Drag,
    pub revision: u64,
}

/// Cells that are marked for a moment, or until the position changes.
pub(super) struct Flash {
    pub cells: Vec<Cell>,
    pub colour: Color,
    pub until: f64,
    pub revision: u64,
}

impl Walking {
    /// Until a walk, and any gathering that follows it, are over.
    pub fn is_under_way(&self) -> bool {
        !self.walk.ahead.is_empty()
    }

    pub(super) fn has_haul_to_tell(&self) -> bool {
        self.haul.is_some()
    }

    pub(super) fn is_bound_for(&self, cell: Cell) -> bool {
        self.is_under_way() && self.walk.goal == Some(cell)
    }
}

#[derive(SystemParam)]
pub struct Walker<'w> {
    pub session: ResMut<'w, Session>,
    pub(super) walking: ResMut<'w, Walking>,
    pub(super) speed: ResMut<'w, Speed>,
    settings: Res<'w, Settings>,
    time: Res<'w, Time<Real>>,
    device: Res<'w, InputDevice>,
}

/// Walking.
impl Walker<'_> {
    pub fn set_out(&mut self, moves: Vec<Dir>, shown: bool) {
        let counts_hp = self.session.level().objective() == Objective::Hp;
        let gathers = self.settings.gathers && counts_hp && !shown;
        let walk = Walk {
            gathers_since: gathers.then(|| self.session.game().turns()),
            ..self.walk_of(moves, WALK_SECONDS)
        };
        let walking = &mut *self.walking;
        walking.walk = walk;
        walking.shown = shown;
        walking.held = None;
        walking.warning = None;
        walking.preview = Preview::default();
    }

    /// The same after a click on `goal`.
    pub(super) fn set_out_for(&mut self, goal: Cell, moves: Vec<Dir>) {
        self.set_out(moves, false);
        self.walking.walk.goal = Some(goal);
    }

    /// One move, made at once.
    pub(super) fn step(&mut self, dir: Dir) {
        self.set_out(vec![dir], false);
        self.take_step();
    }

    /// It starts now, and takes at most `seconds` at the usual speed.
    fn walk_of(&self, moves: Vec<Dir>, seconds: f64) -> Walk {
        let gap = STEP_SECONDS.min(seconds / moves.len().max(1) as f64);
        Walk {
            ahead: moves.into(),
            due: self.time.elapsed_secs_f64(),
            gap: gap / self.settings.speed_factor(),
            revision: self.session.revision(),
            ..default()
        }
    }

    fn take_step(&mut self) {
        let shown = self.walking.shown;
        let walk = &mut self.walking.walk;
        let Some(dir) = walk.ahead.pop_front() else {
            return;
        };
        let mover = if shown {
            Mover::Coach
        } else if walk.is_joined {
            Mover::Walk
        } else {
            Mover::Player
        };
        self.session.play(dir, mover);
        walk.is_joined = true;
        walk.revision = self.session.revision();
        walk.due += if shown {
            1.0 / f64::from(self.speed.0)
        } else {
            walk.gap
        };
        if walk.ahead.is_empty()
            && let Some(turn) = walk.gathers_since
            && has_decided_since(self.session.game(), turn)
            && self.gather().is_ok()
        {
            self.walking.walk.is_joined = true;
            self.walking.walk.due += PAUSE_SECONDS / self.settings.speed_factor();
        }
    }

    /// Sets out for all that is free.
    pub(super) fn gather(&mut self) -> Result<(), NothingFree> {
        let (moves, haul) = self.session.imagine(Haul::plan)?;
        // Floors that flashed by would only lose the player.
        let seconds = if haul.leaves_floor {
            0.0
        } else {
            GATHERING_SECONDS
        };
        self.walking.walk = self.walk_of(moves, seconds);
        self.walking.haul = Some(haul);
        Ok(())
    }

    /// A jump, a load or a change of level has left the rest of the walk without its position.
    fn drop_if_stale(&mut self) {
        if self.walking.walk.revision != self.session.revision() {
            self.walking.walk = Walk::default();
        }
    }

    /// Ends a walk and its gathering at once where they were going, or stops the coach where it is.
    /// Says whether it stopped the coach.
    pub fn end_walk(&mut self) -> bool {
        self.drop_if_stale();
        while !self.walking.shown && self.walking.is_under_way() {
            self.take_step();
        }
        let walking = &mut *self.walking;
        walking.walk = Walk::default();
        walking.held = None;
        walking.preview = Preview::default();
        std::mem::take(&mut walking.shown)
    }
}

/// Telling the player.
impl Walker<'_> {
    /// Even if Reincarnation would bring the hero back.
    pub(super) fn is_fatal(&mut self, moves: &[Dir]) -> bool {
        let is_revival = |happening: &Happening| matches!(happening, Happening::Revived { .. });
        self.session.imagine(|game| {
            game.play_all(moves);
            game.outcome() == Outcome::Dead || game.happenings(game.turns()).iter().any(is_revival)
        })
    }

    /// A finger cannot point before it presses, so it has to ask twice for moves that are fatal.
    /// The second time counts only while the warning is on show. Says whether they are to be made.
    pub(super) fn is_meant(&mut self, moves: &[Dir], ui: &mut Ui) -> bool {
        if *self.device != InputDevice::Touch || !self.is_fatal(moves) {
            return true;
        }
        let now = self.time.elapsed_secs_f64();
        let revision = self.session.revision();
        if let Some(warning) = &self.walking.warning {
            let is_same = warning.moves == moves && warning.revision == revision;
            let is_read = (READING_SECONDS..Notice::SECONDS).contains(&(now - warning.given_at));
            if is_same && is_read {
                return true;
            }
        }
        self.walking.warning = Some(Warning {
            moves: moves.to_vec(),
            revision,
            given_at: now,
        });
        ui.refuse(say!(ui, "fatal-again"));
        false
    }

    /// For when other words take the place of a warning that was on show.
    pub(super) fn forget_warning(&mut self) {
        self.walking.warning = None;
    }

    pub(super) fn refuse(&mut self, words: String, ui: &mut Ui) {
        self.forget_warning();
        ui.refuse(words);
    }

    pub(super) fn flash(&mut self, cells: Vec<Cell>, colour: Color) {
        self.walking.flash = Some(Flash {
            cells,
            colour,
            until: self.time.elapsed_secs_f64() + FLASH_SECONDS,
            revision: self.session.revision(),
        });
    }

    /// Once the gathering is over. One that was taken back is not told of.
    fn tell_haul(&mut self, ui: &mut Ui) {
        let is_done = |haul: &mut Haul| self.session.game().turns() >= haul.last_turn;
        if let Some(haul) = self.walking.haul.take_if(is_done) {
            self.forget_warning();
            self.walking.hauls_told += 1;
            let mut words = haul.sentence(ui, self.session.game());
            if !self.settings.gathers && ADVISED_AFTER.contains(&self.walking.hauls_told) {
                words = format!("{words}\n{}", say!(ui, "gather-advice"));
            }
            ui.tell(words);
            if haul.leaves_floor {
                ui.commands.write_message(PlaySound("loot"));
                self.flash(haul.cells, palette::GOLD);
            }
        } else if !self.walking.is_under_way() {
            self.walking.haul = None;
        }
    }
}

/// Whether more can have become free. Bare walking changes nothing, unless it leaves a cell that
/// hurts.
fn has_decided_since(game: &Game, turn: usize) -> bool {
    let is_hurt =
        |it: &Happening| matches!(it, Happening::Trapped { .. } | Happening::Stung { .. });
    let is_deed = |it: &Happening| {
        it.cleared().is_some() || matches!(it, Happening::Bought { .. } | Happening::Pushed { .. })
    };
    let mut since = (turn + 1..=game.turns()).flat_map(|turn| game.happenings(turn));
    game.happenings(turn).iter().any(is_hurt) || since.any(|it| is_deed(it) || is_hurt(it))
}

pub fn walk_on(
    mut walker: Walker,
    planning: Res<Planning>,
    mut redraw: ResMut<Redraw>,
    mut ui: Ui,
) {
    walker.drop_if_stale();
    let is_busy = ui.dialogs.top().is_some() || planning.imagined.is_some();
    if walker.walking.shown && is_busy {
        walker.end_walk();
    }
    let now = walker.time.elapsed_secs_f64();
    while walker.walking.is_under_way() && walker.walking.walk.due <= now {
        walker.take_step();
    }
    walker.tell_haul(&mut ui);
    if walker.walking.is_under_way() {
        redraw.request();
    } else {
        walker.walking.shown = false;
    }
}
