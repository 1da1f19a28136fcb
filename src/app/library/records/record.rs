//! What is stored of one level: its best solutions, and the attempt in progress.

use serde::{Deserialize, Serialize};

use super::{
    former_pars::par_after,
    stored_line::{StoredBlocked, StoredLine},
};
use crate::{
    app::platform::Stored,
    level::{Level, Objective, Tally, moves},
    rules::Dir,
    turn::Game,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Each is best in some way: in score, in turns, or among the player's own under one par. The
    /// best score comes first.
    pub solutions: Vec<Solution>,
    /// Imported, and not yet played on their level. They count for nothing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed: Vec<Solution>,
    pub attempt: Attempt,
    /// The player has come to a win with the coach or from a replay.
    pub was_helped: bool,
    /// A higher score is the better. With this, records can be merged without their level.
    pub counts_hp: bool,
    /// Where HP is the score, the wins of which version 1 kept only the figures, the earliest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub hp: usize,
    pub turns: usize,
}

impl Run {
    pub fn is(self, tally: Tally) -> bool {
        self.hp == tally.hp && self.turns == tally.turns
    }
}

/// The lengths of the best wins.
#[derive(Clone, Copy)]
pub struct Bests {
    pub by_score: Length,
    pub by_moves: Length,
}

#[derive(Clone, Copy)]
pub struct Length {
    pub score: usize,
    pub moves: usize,
}

impl Bests {
    /// None without a win.
    pub fn of<'a>(
        objective: Objective,
        wins: impl Iterator<Item = &'a Solution> + Clone,
    ) -> Option<Self> {
        let lengths = wins.map(|win| Length {
            score: win.score,
            moves: win.moves.len(),
        });
        let cost = |length: &Length| objective.cost(length.score);
        Some(Self {
            by_score: lengths
                .clone()
                .min_by_key(|length| (cost(length), length.moves))?,
            by_moves: lengths.min_by_key(|length| (length.moves, cost(length)))?,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    pub moves: String,
    /// Turns in a dungeon, pushes in Sokoban, and the HP left under the classic rules.
    pub score: usize,
    /// False if it came with a file, from a replay or from the coach.
    pub own: bool,
    /// How often the level's par had been made harder when it was won. That par gives its medal.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub par_raises: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Solution {
    /// None unless the moves win.
    pub(super) fn of(level: &Level, line: &[Dir], own: bool) -> Option<Self> {
        let game = Game::replay(level, line);
        Some(Self {
            score: game.winning_score()?,
            moves: moves::letters(&line[..game.turns()]),
            own,
            par_raises: 0,
        })
    }

    fn rank(&self, objective: Objective) -> (usize, usize) {
        (objective.cost(self.score), self.moves.len())
    }

    fn is_as_good_as(&self, other: &Self, objective: Objective) -> bool {
        // Where HP is the score, fewer turns only settle a tie.
        let is_no_longer = objective == Objective::Hp || self.moves.len() <= other.moves.len();
        self.rank(objective) <= other.rank(objective) && is_no_longer
    }

    pub fn is_made_by(&self, line: &StoredLine) -> bool {
        let own = StoredLine {
            moves: self.moves.clone(),
            ..StoredLine::default()
        };
        self.own && !line.helped && line.has_moves_of(&own)
    }
}

/// The game in progress, and the other lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Attempt {
    pub moves: String,
    pub helped: bool,
    /// Moves that were taken back.
    pub redo: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub blocked: Vec<StoredBlocked>,
    /// Version 1 called them bookmarks.
    #[serde(alias = "bookmarks")]
    pub lines: Vec<StoredLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reverse: Option<ReverseAttempt>,
}

/// The Sokoban game in progress from the other end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReverseAttempt {
    /// In the form `[rr]LL*u`.
    pub moves: String,
    pub helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Won,
    /// Within a fifth of par.
    Near,
    Par,
}

impl Medal {
    pub fn for_score(score: usize, level: &Level) -> Self {
        Self::against(level.par(), score, level.objective())
    }

    fn against(par: Option<u32>, score: usize, objective: Objective) -> Self {
        match par.map(|par| par as usize) {
            Some(par) if !objective.is_better(par, score) => Self::Par,
            Some(par) if objective.is_near(score, par) => Self::Near,
            _ => Self::Won,
        }
    }

    pub fn sprite_name(self) -> &'static str {
        match self {
            Self::Won => "medal_won",
            Self::Near => "medal_near",
            Self::Par => "medal_par",
        }
    }
}

/// Every move string that came with a level and wins it.
pub fn wins_in(level: &Level) -> Vec<Solution> {
    let saved = level.info().saves.iter().map(|save| &save.moves[..]);
    let mut wins = Vec::new();
    for line in saved.chain([level.moves()]).filter(|line| !line.is_empty()) {
        wins.extend(Solution::of(level, line, false));
    }
    wins
}

impl Attempt {
    /// None if no move is played or taken back.
    pub fn game(&self) -> Option<StoredLine> {
        let moves = if self.redo.is_empty() {
            self.moves.clone()
        } else {
            format!("{}*{}", self.moves, self.redo)
        };
        (!moves.is_empty() || !self.blocked.is_empty()).then(|| StoredLine {
            moves,
            helped: self.helped,
            blocked: self.blocked.clone(),
            ..StoredLine::default()
        })
    }

    pub fn reverse_game(&self) -> Option<StoredLine> {
        let ReverseAttempt { moves, helped } = self.reverse.clone()?;
        Some(StoredLine {
            moves,
            helped,
            ..StoredLine::default()
        })
    }

    /// Those in progress, of either direction.
    pub fn games(&self) -> Vec<StoredLine> {
        self.game().into_iter().chain(self.reverse_game()).collect()
    }
}

impl Stored for Record {
    const VERSION: u32 = 2;
}

impl Record {
    /// Scores in turns and in pushes are compared alike.
    pub fn objective(&self) -> Objective {
        if self.counts_hp {
            Objective::Hp
        } else {
            Objective::Turns
        }
    }

    pub fn add(&mut self, objective: Objective, new: Solution) {
        self.counts_hp = objective == Objective::Hp;
        let beats = |one: &Solution, other: &Solution| {
            let keeps_medal = !other.own || (one.own && one.par_raises <= other.par_raises);
            one.is_as_good_as(other, objective) && keeps_medal
        };
        if !self.solutions.iter().any(|old| beats(old, &new)) {
            self.solutions.retain(|old| !beats(&new, old));
            self.solutions.push(new);
            self.solutions.sort_by_key(|win| win.rank(objective));
        }
    }

    /// With all that it says of its wins taken for a claim.
    pub fn into_unconfirmed(mut self) -> Self {
        self.unconfirmed.append(&mut self.solutions);
        self.counts_hp = false;
        self
    }

    /// Keeps the solutions that win `level`, each with the score that it really has.
    pub fn confirm(&mut self, level: &Level) {
        let mut claims = std::mem::take(&mut self.solutions);
        claims.append(&mut self.unconfirmed);
        for claim in claims {
            let line = moves::parse(&claim.moves).unwrap_or_default();
            if let Some(win) = Solution::of(level, &line, claim.own) {
                let par_raises = claim.par_raises;
                self.add(level.objective(), Solution { par_raises, ..win });
            }
        }
        // A run has no moves to check, but none was better than the player's best win.
        let best = self.own_best();
        self.runs.retain(|run| Some(run.hp) <= best);
    }

    /// The player's best trades, the best score first. A win that is kept only for its medal is none.
    pub fn own_records(&self) -> Vec<&Solution> {
        let mut records: Vec<&Solution> = Vec::new();
        for win in self.solutions.iter().filter(|win| win.own) {
            if !records
                .iter()
                .any(|it| it.is_as_good_as(win, self.objective()))
            {
                records.push(win);
            }
        }
        records
    }

    pub fn own_best(&self) -> Option<usize> {
        self.solutions
            .iter()
            .find(|solution| solution.own)
            .map(|solution| solution.score)
    }

    /// For Sokoban, which has two lengths.
    pub fn own_bests(&self) -> Option<Bests> {
        Bests::of(
            Objective::Pushes,
            self.solutions.iter().filter(|solution| solution.own),
        )
    }

    pub fn medal(&self, level: &Level) -> Option<Medal> {
        let medal_of = |win: &Solution| {
            let par = par_after(level, win.par_raises);
            let earned = Medal::against(par, win.score, level.objective());
            earned.max(Medal::for_score(win.score, level))
        };
        let own = self.solutions.iter().filter(|win| win.own);
        own.map(medal_of).max()
    }
}
