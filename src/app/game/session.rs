//! The open level and the moves made on it.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::{
        assets::HasWords,
        library::{Bests, Bookmark, Fault, LevelKey, LevelRef, Solution, bests_of, wins_in},
        state::fresh_id,
    },
    level::{Level, Monster, moves},
    rules::{Cell, Dir},
    turn::{Game, Timeline},
};

#[derive(Resource)]
pub struct Session {
    /// None in a playtest.
    pub source: Option<LevelRef>,
    pub key: LevelKey,
    /// Stays the same when the file is reloaded.
    pub id: u64,
    /// Changes with the level.
    pub edition: u64,
    /// Changes with the position.
    pub revision: u64,
    /// Some of the moves came from a replay or the coach, so a win earns no medal.
    pub helped: bool,
    /// What is wrong with the file as it was last saved.
    pub fault: Option<Fault>,
    /// The replay that was taken over.
    pub parked_replay: Option<Line>,
    /// The player's game that was left for a replay.
    pub parked_game: Option<Line>,
    /// A win that the player has just made, until it is recorded.
    pub win: Option<Solution>,
    /// The latest turns that have yet to be shown and sounded.
    pub unannounced: usize,
    pub bookmarks: Vec<Bookmark>,
    /// The best of the wins that came with the level's file.
    pub target: Option<Bests>,
    /// Where the level's own pictures are.
    pub folder: Option<PathBuf>,
    /// A floor that is looked at from afar, until the position changes.
    pub viewed_floor: Option<usize>,
    timeline: Timeline,
}

/// A line of play to come back to.
#[derive(Clone)]
pub struct Line {
    pub moves: Vec<Dir>,
    pub turn: usize,
    pub helped: bool,
}

pub fn target_of(level: &Level) -> Option<Bests> {
    bests_of(wins_in(level).iter().map(|win| (win.score, win.moves.len())))
}

impl Session {
    pub fn new(level: &Level) -> Self {
        Self {
            source: None,
            key: LevelKey::of(level),
            id: fresh_id(),
            edition: fresh_id(),
            revision: fresh_id(),
            helped: false,
            fault: None,
            parked_replay: None,
            parked_game: None,
            win: None,
            unannounced: 0,
            bookmarks: Vec::new(),
            target: target_of(level),
            folder: None,
            viewed_floor: None,
            timeline: Timeline::new(level),
        }
    }

    pub fn from(self, source: LevelRef) -> Self {
        let folder = source.path().map(|path| crate::app::platform::files::folder_of(path).to_owned());
        Self { source: Some(source), folder, ..self }
    }

    pub fn with_pictures_in(self, folder: Option<PathBuf>) -> Self {
        Self { folder, ..self }
    }

    /// A monster's name, in the player's language if the level is the game's own.
    pub fn name_of(&self, world: &World, monster: &Monster) -> String {
        let id = format!(
            "monster-{}",
            monster.name.to_lowercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-")
        );
        let known =
            world.words().find(&id, &default()).filter(|_| self.source.as_ref().is_some_and(|it| it.is_ours(world)));
        known.unwrap_or_else(|| monster.name.to_string())
    }

    pub fn name_at(&self, world: &World, cell: Cell) -> String {
        self.level().monster(cell).map(|monster| self.name_of(world, monster)).unwrap_or_default()
    }

    pub fn line(&self) -> Line {
        Line { moves: self.timeline.moves().to_vec(), turn: self.timeline.turn(), helped: self.helped }
    }

    pub fn load(&mut self, Line { moves, turn, helped }: Line) {
        self.jump(|timeline| timeline.load(moves, turn));
        self.helped = helped;
    }

    pub fn shown_floor(&self) -> usize {
        self.viewed_floor.unwrap_or_else(|| self.game().floor())
    }

    pub fn facing(&self) -> Dir {
        self.timeline.played().last().copied().unwrap_or(Dir::Down)
    }

    /// The moves so far as a solution, if they win.
    pub fn solution(&self) -> Option<Solution> {
        let score = self.game().winning_score()?;
        Some(Solution { moves: moves::letters(self.timeline.played()), score, own: !self.helped })
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    pub fn level(&self) -> &Level {
        self.game().level()
    }

    pub fn title(&self, world: &World) -> String {
        self.source.as_ref().map_or_else(
            || say!(world, "playtest-of", title = self.level().title()).trim_end_matches([':', ' ']).to_owned(),
            |at| at.title(world),
        )
    }

    /// `helped` is for a move that the coach makes.
    pub fn play(&mut self, dir: Dir, continues_action: bool, helped: bool) {
        self.helped = helped || self.helped && self.timeline.turn() > 0;
        self.advance(|timeline| _ = timeline.play(dir, continues_action));
        self.win = self.solution().or(self.win.take());
    }

    /// Moves along the timeline. Turns gained are animated.
    pub fn advance(&mut self, change: impl FnOnce(&mut Timeline)) {
        let (before, unannounced) = (self.timeline.turn(), self.unannounced);
        self.jump(change);
        self.unannounced = self.timeline.turn().checked_sub(before).map_or(0, |gained| unannounced + gained);
    }

    /// Changes the timeline without a show.
    pub fn jump(&mut self, change: impl FnOnce(&mut Timeline)) {
        change(&mut self.timeline);
        (self.revision, self.unannounced, self.viewed_floor) = (fresh_id(), 0, None);
    }

    /// Tries moves out and takes them back.
    pub fn imagine<T>(&mut self, try_out: impl FnOnce(&mut Game) -> T) -> T {
        self.timeline.imagine(try_out)
    }
}
