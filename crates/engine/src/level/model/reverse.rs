//! A Sokoban level turned round, and games on it as other programs write them: `[rrd]lLU*d`.
//!
//! The brackets hold the worker's jump from where the level starts, and capitals are pulls.

use std::collections::HashSet;

use super::draft::{Info, Occupant};
use crate::{
    level::{limits, moves, run_length::expand, valid::Level},
    rules::{Cell, Dir, Stride, Terrain},
};

/// Round a jump, and at the current position.
const MARKS: [char; 5] = ['[', ']', '<', '>', '*'];
/// Each may need a move more, to take hold or to let go.
const MOST_STRIDES: usize = limits::MOVES / 2;
/// Each takes a search of the board.
const MOST_LATER_JUMPS: usize = 200;

impl Level {
    /// Crates and goals change places, and the worker is on `jump`. None unless this is Sokoban and
    /// that cell is free.
    #[doc(hidden)]
    pub fn reversed(&self, jump: Cell) -> Option<Self> {
        let is_free = self.rules().has_goals()
            && self.draft().inside(self.start()).get(jump) == Some(&true)
            && self.terrain()[jump] != Terrain::Goal;
        if !is_free {
            return None;
        }
        let mut draft = self.draft().clone();
        draft.occupants.clear();
        for goal in self.draft().goals() {
            draft.put(goal, Terrain::Floor, Some(Occupant::Crate));
        }
        for start in self.draft().crates() {
            draft.terrain[start] = Terrain::Goal;
        }
        draft.occupants.insert(jump, Occupant::Player);
        draft.info = Info {
            title: draft.info.title,
            author: draft.info.author,
            theme: draft.info.theme,
            ..Info::default()
        };
        Some(Self::new(draft, jump, None).with_home(Some(self.start())))
    }

    /// The free cell nearest to the worker's start. None where a level cannot be played in reverse.
    #[doc(hidden)]
    pub fn usual_jump(&self) -> Option<Cell> {
        if !self.rules().has_goals() {
            return None;
        }
        let inside = self.draft().inside(self.start());
        let is_free = |&cell: &Cell| inside[cell] && self.terrain()[cell] != Terrain::Goal;
        let free = inside.cells().filter(is_free);
        free.min_by_key(|cell| cell.steps_to(self.start()))
    }
}

/// A reverse game as it is written.
#[derive(Debug, PartialEq)]
pub struct Snapshot {
    /// Where the worker has jumped to.
    pub jump: Cell,
    pub strides: Vec<Stride>,
    /// How many of those are played. The rest can be redone.
    pub played: usize,
}

impl Snapshot {
    pub fn is_one(text: &str) -> bool {
        text.trim_start().starts_with(['[', '<'])
    }

    /// Whether it has nothing but what a reverse game is written with.
    pub fn looks_whole(text: &str) -> bool {
        let is_symbol = |letter| moves::is_symbol(letter) || MARKS.contains(&letter);
        Self::is_one(text) && text.chars().all(is_symbol)
    }

    /// `level` is the real one. A jump after the first pull becomes a walk to the same cell. None if
    /// there is no such walk, since no forward game could then have come that way.
    pub fn parse(text: &str, level: &Level) -> Option<Self> {
        let mut reader = Reader::new(level);
        let mut is_in_jump = false;
        let mut played = None;
        for piece in text.split_inclusive(MARKS) {
            let strides = strides_in(piece.trim_end_matches(MARKS))?;
            if is_in_jump {
                reader.jump(&strides)?;
                played = played.map(|played: usize| played.min(reader.strides.len()));
            } else {
                reader.walk(&strides)?;
            }
            match piece.chars().next_back() {
                Some('[' | '<') => is_in_jump = true,
                Some(']' | '>') => is_in_jump = false,
                Some('*') => played = Some(reader.strides.len()),
                _ => {}
            }
        }
        if is_in_jump {
            return None;
        }
        Some(Self {
            jump: reader.first_cell?,
            played: played.unwrap_or(reader.strides.len()),
            strides: reader.strides,
        })
    }

    pub fn written(&self, start: Cell) -> String {
        let jump = self.jump;
        let mut text = "[".to_owned();
        for (letter, count) in [
            ("l", start.col.saturating_sub(jump.col)),
            ("r", jump.col.saturating_sub(start.col)),
            ("u", start.row.saturating_sub(jump.row)),
            ("d", jump.row.saturating_sub(start.row)),
        ] {
            text += &letter.repeat(count.into());
        }
        text.push(']');
        for (index, stride) in self.strides.iter().enumerate() {
            if index == self.played {
                text.push('*');
            }
            let letter = stride.dir.letter();
            text.push(if stride.pulls {
                letter
            } else {
                letter.to_ascii_lowercase()
            });
        }
        text
    }
}

/// Follows the worker and the crates through a written game. It does not check the steps.
struct Reader<'a> {
    level: &'a Level,
    crates: HashSet<Cell>,
    here: Cell,
    /// Where the last jump before any pull has ended.
    first_cell: Option<Cell>,
    strides: Vec<Stride>,
    has_pulled: bool,
    later_jumps: usize,
}

impl<'a> Reader<'a> {
    fn new(level: &'a Level) -> Self {
        Self {
            level,
            crates: level.draft().goals().collect(),
            here: level.start(),
            first_cell: None,
            strides: Vec::new(),
            has_pulled: false,
            later_jumps: 0,
        }
    }

    fn walk(&mut self, strides: &[Stride]) -> Option<()> {
        for &stride in strides {
            if stride.pulls {
                self.has_pulled = true;
                self.crates.remove(&self.here.toward(stride.dir.opposite()));
                self.crates.insert(self.here);
            }
            self.here = self.here.toward(stride.dir);
            self.strides.push(stride);
        }
        (self.strides.len() <= MOST_STRIDES).then_some(())
    }

    fn jump(&mut self, strides: &[Stride]) -> Option<()> {
        let dirs = strides.iter().map(|stride| stride.dir);
        let to = self.here.along(dirs).last().unwrap_or(self.here);
        if !self.has_pulled {
            // Steps before it have only moved the worker too.
            self.strides.clear();
            self.first_cell = Some(to);
            self.here = to;
            return Some(());
        }
        self.later_jumps += 1;
        let terrain = self.level.terrain();
        let is_free = |cell| terrain.is_open(cell) && !self.crates.contains(&cell);
        if self.later_jumps > MOST_LATER_JUMPS || !is_free(to) {
            return None;
        }
        let way = terrain.path(self.here, to, is_free)?;
        let walk: Vec<Stride> = way.into_iter().map(Stride::walking).collect();
        self.walk(&walk)
    }
}

fn strides_in(text: &str) -> Option<Vec<Stride>> {
    let symbols = text
        .bytes()
        .enumerate()
        .filter(|(_, byte)| !byte.is_ascii_whitespace());
    let letters = expand(symbols, MOST_STRIDES).ok()?;
    let stride = |letter: u8| {
        Some(Stride {
            dir: Dir::from_letter(letter.into())?,
            pulls: letter.is_ascii_uppercase(),
        })
    };
    letters.into_iter().map(stride).collect()
}
