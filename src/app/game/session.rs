//! The open level and the moves made on it.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::{
    app::{
        library::{Bests, Fault, LevelKey, LevelRef, Solution, par_raises, wins_in},
        platform::files,
        state::{Line, fresh_id},
    },
    level::{Level, Monster, moves},
    rules::{Cell, Dir},
    solver::{BlockedStep, Outline},
    turn::{Game, Timeline},
    words::{HasWords, phrase_id},
};

/// A level, and where it comes from.
#[derive(Clone)]
pub struct LevelToOpen {
    level: Level,
    source: Option<LevelRef>,
    picture_folder: Option<PathBuf>,
}

impl LevelToOpen {
    /// None if the level is faulty.
    pub fn at(source: &LevelRef) -> Option<Self> {
        Some(Self {
            level: source.level()?.clone(),
            source: Some(source.clone()),
            picture_folder: source
                .path()
                .map(|path| files::pictures_of(path).to_owned()),
        })
    }

    /// A playtest, or the title's demonstration. Nothing is stored of it.
    pub fn unsaved(level: Level, picture_folder: Option<PathBuf>) -> Self {
        Self {
            level,
            source: None,
            picture_folder,
        }
    }
}

/// The game on screen, whether it is played or watched. It stores nothing.
#[derive(Resource)]
pub struct Session {
    timeline: Timeline,
    /// The timeline's own, unless that is played in reverse.
    real_level: Level,
    source: Option<LevelRef>,
    picture_folder: Option<PathBuf>,
    key: LevelKey,
    target: Option<Bests>,
    fault: Option<Fault>,
    id: u64,
    edition: u64,
    revision: u64,
    helped: bool,
    blocked: Vec<BlockedStep>,
    /// Changes with the moves, wherever the game stands among them.
    line_id: u64,
    /// The earliest turn after which a move was played, since that was last asked.
    fork: Option<usize>,
    /// The line is a replay's, or an edit that may be taken further, and is not kept if it is left.
    is_draft: bool,
    /// Lines that have been left, until they are stored.
    left: Vec<Line>,
    /// A win that the player has just made, until it is recorded.
    new_win: Option<Solution>,
    /// The latest turns that have yet to be shown and sounded.
    unannounced: usize,
    /// A floor that is looked at from afar, until the position changes.
    viewed_floor: Option<usize>,
}

/// Who makes a move, and whether it is undone together with the move before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Player,
    /// A later step of a clicked walk.
    Walk,
    Coach,
}

fn target_of(level: &Level) -> Option<Bests> {
    Bests::of(level.objective(), wins_in(level).iter())
}

/// The level.
impl Session {
    pub fn new(
        LevelToOpen {
            level,
            source,
            picture_folder,
        }: LevelToOpen,
    ) -> Self {
        Self {
            timeline: Timeline::new(&level),
            real_level: level.clone(),
            source,
            picture_folder,
            key: LevelKey::of(&level),
            target: target_of(&level),
            fault: None,
            id: fresh_id(),
            edition: fresh_id(),
            revision: fresh_id(),
            helped: false,
            blocked: Vec::new(),
            line_id: fresh_id(),
            fork: None,
            is_draft: false,
            left: Vec::new(),
            new_win: None,
            unannounced: 0,
            viewed_floor: None,
        }
    }

    pub fn level(&self) -> &Level {
        self.game().level()
    }

    /// The level as its file has it, even while it is played in reverse.
    pub fn real_level(&self) -> &Level {
        &self.real_level
    }

    pub fn is_reversed(&self) -> bool {
        self.level().is_reversed()
    }

    /// The real level, or that level in reverse after a jump to this cell.
    fn level_after(&self, jump: Option<Cell>) -> Level {
        let reversed = |jump| self.real_level.reversed(jump);
        // An edit may have filled the cell.
        let usual = || reversed(self.real_level.usual_jump()?);
        let level = jump.and_then(|jump| reversed(jump).or_else(usual));
        level.unwrap_or_else(|| self.real_level.clone())
    }

    fn jumped_to(&self) -> Option<Cell> {
        self.is_reversed().then(|| self.level().start())
    }

    /// None in a playtest.
    pub fn source(&self) -> Option<&LevelRef> {
        self.source.as_ref()
    }

    /// The level's number in its file, from 1.
    pub fn level_number(&self) -> usize {
        self.source().map_or(1, |source| source.index + 1)
    }

    pub fn key(&self) -> &LevelKey {
        &self.key
    }

    pub fn picture_folder(&self) -> Option<&Path> {
        self.picture_folder.as_deref()
    }

    /// The best of the wins that came with the level's file.
    pub fn target(&self) -> Option<Bests> {
        self.target
    }

    /// What is wrong with the file as it was last saved.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// Stays the same when the file is reloaded.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// Changes with the level.
    pub fn edition(&self) -> u64 {
        self.edition
    }

    /// Takes the level from a newer version of its file, and says whether it has changed.
    pub(super) fn reload(&mut self, source: LevelRef) -> bool {
        let Some(level) = source.level().cloned() else {
            self.fault = Some(Fault(source));
            return false;
        };
        self.fault = None;
        self.source = Some(source);
        if level == self.real_level {
            return false;
        }
        self.key = LevelKey::of(&level);
        self.edition = fresh_id();
        self.target = target_of(&level);
        self.new_win = None;
        self.line_id = fresh_id();
        self.blocked
            .retain(|it| level.terrain().get(it.step.cell).is_some());
        self.real_level = level;
        let level = self.level_after(self.jumped_to());
        self.jump(|timeline| timeline.change_level(&level));
        true
    }

    pub fn title(&self, world: &World) -> String {
        match &self.source {
            Some(source) => source.title(world),
            None => say!(world, "playtest-of", title = self.level().title())
                .trim_end_matches([':', ' '])
                .to_owned(),
        }
    }

    /// The sentence `id`, if the level is the game's own and the player's language has one.
    fn translated(&self, world: &World, id: &str) -> Option<String> {
        if !self.source()?.is_ours(world) {
            return None;
        }
        world.words().find(id, &default())
    }

    pub fn name_of(&self, world: &World, monster: &Monster) -> String {
        let slug = monster
            .name
            .to_lowercase()
            .replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
        self.translated(world, &format!("monster-{slug}"))
            .unwrap_or_else(|| monster.name.to_string())
    }

    /// Empty for a floor that has none.
    pub fn floor_name(&self, world: &World, floor: usize) -> String {
        let name = self.level().info().floor(floor).name;
        self.translated(world, &phrase_id("floor-name", &name))
            .unwrap_or(name)
    }

    pub fn sign_text(&self, world: &World, text: &str) -> String {
        self.translated(world, &phrase_id("sign-text", text))
            .unwrap_or_else(|| text.to_owned())
    }

    pub fn name_at(&self, world: &World, cell: Cell) -> String {
        self.level()
            .monster(cell)
            .map(|monster| self.name_of(world, monster))
            .unwrap_or_default()
    }
}

/// The moves.
impl Session {
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn game(&self) -> &Game {
        self.timeline.game()
    }

    /// Changes with the position.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Whether some of the moves came from a replay or the coach, so that a win earns no medal.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    pub fn line(&self) -> Line {
        Line {
            moves: self.timeline.moves().to_vec(),
            turn: self.timeline.turn(),
            helped: self.helped,
            jump: self.jumped_to(),
            mid_action: self.timeline.mid_action().clone(),
            blocked: self.blocked.clone(),
        }
    }

    pub fn line_id(&self) -> u64 {
        self.line_id
    }

    /// The line that was there is dropped, unless [`Self::leave_line`] comes first.
    pub fn load(&mut self, line: Line) {
        if line.jump != self.jumped_to() {
            self.timeline = Timeline::new(&self.level_after(line.jump));
            self.edition = fresh_id();
        }
        self.jump(|timeline| timeline.load(line.moves, line.turn));
        self.timeline.set_mid_action(line.mid_action);
        self.helped = line.helped;
        self.blocked = line.blocked;
        self.line_id = fresh_id();
        self.fork = None;
        self.is_draft = false;
    }

    /// Loads an edit of the route. If it wins, that counts at once, wherever the game stands.
    pub fn load_edit(&mut self, line: Line, outline: &Outline) {
        if outline.is_won() {
            let score = outline.objective.score(outline.tally);
            self.new_win = Some(self.win_of(&line.moves, score, line.helped));
            self.left.push(line.clone());
        }
        // Moves that were just made on the board are still to be shown.
        let stays = line.moves.get(..line.turn) == Some(self.timeline.played());
        let unannounced = if stays { self.unannounced } else { 0 };
        self.load(line);
        self.unannounced = unannounced;
        self.is_draft = true;
    }

    pub fn set_draft(&mut self, is_draft: bool) {
        self.is_draft = is_draft;
    }

    /// Has the line kept, since another is about to take its place.
    pub fn leave_line(&mut self) {
        if !self.is_draft {
            self.left.push(self.line());
        }
    }

    pub fn take_left_lines(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.left)
    }

    pub fn take_fork(&mut self) -> Option<usize> {
        self.fork.take()
    }

    /// Of the whole line, wherever the game stands.
    pub fn outline(&mut self) -> Outline {
        let ahead = self.timeline.moves()[self.timeline.turn()..].to_vec();
        self.timeline.imagine(|game| {
            game.play_all(&ahead);
            Outline::of(game, &self.blocked)
        })
    }

    /// The moves so far as a solution, if they win.
    pub fn solution(&self) -> Option<Solution> {
        if self.is_reversed() {
            return None;
        }
        let score = self.game().winning_score()?;
        Some(self.win_of(self.timeline.played(), score, self.helped))
    }

    fn win_of(&self, moves: &[Dir], score: usize, helped: bool) -> Solution {
        Solution {
            moves: moves::letters(moves),
            score,
            own: !helped,
            par_raises: par_raises(self.level()),
        }
    }

    /// A win that was made since this was last asked, even if it has been taken back.
    pub fn take_new_win(&mut self) -> Option<Solution> {
        self.new_win.take()
    }

    pub fn has_new_win(&self) -> bool {
        self.new_win.is_some()
    }

    pub fn play(&mut self, dir: Dir, mover: Mover) {
        if self.game().is_over() {
            return;
        }
        let turn = self.timeline.turn();
        // A first move starts afresh, whatever help went before.
        let helped = mover == Mover::Coach || (self.helped && turn > 0);
        let goes_on = turn == self.timeline.moves().len() && self.blocked.is_empty();
        if !goes_on || helped != self.helped {
            self.leave_line();
        }
        self.helped = helped;
        self.blocked.clear();
        self.is_draft = false;
        self.line_id = fresh_id();
        self.fork = Some(self.fork.map_or(turn, |fork| fork.min(turn)));
        self.advance(|timeline| {
            timeline.play(dir, mover == Mover::Walk);
        });
        if let Some(win) = self.solution() {
            self.new_win = Some(win);
        }
    }

    /// Moves along the timeline. Turns gained are animated.
    pub fn advance(&mut self, change: impl FnOnce(&mut Timeline)) {
        let turn_before = self.timeline.turn();
        let unannounced = self.unannounced;
        self.jump(change);
        if let Some(gained) = self.timeline.turn().checked_sub(turn_before) {
            self.unannounced = unannounced + gained;
        }
    }

    /// Changes the timeline without a show.
    pub fn jump(&mut self, change: impl FnOnce(&mut Timeline)) {
        change(&mut self.timeline);
        self.revision = fresh_id();
        self.unannounced = 0;
        self.viewed_floor = None;
    }

    /// Tries moves out and takes them back.
    pub fn imagine<T>(&mut self, try_out: impl FnOnce(&mut Game) -> T) -> T {
        self.timeline.imagine(try_out)
    }
}

/// What is on show.
impl Session {
    /// How many of the latest turns have yet to be shown and sounded. From now on they count as
    /// shown.
    pub(super) fn take_unannounced(&mut self) -> usize {
        std::mem::take(&mut self.unannounced)
    }

    pub fn shown_floor(&self) -> usize {
        self.viewed_floor.unwrap_or_else(|| self.game().floor())
    }

    pub(super) fn is_viewing_a_floor(&self) -> bool {
        self.viewed_floor.is_some()
    }

    pub fn view_floor(&mut self, floor: usize) {
        self.viewed_floor = Some(floor);
    }

    pub fn facing(&self) -> Dir {
        let last = self.timeline.played().last().copied();
        self.game().grip().or(last).unwrap_or(Dir::Down)
    }
}
