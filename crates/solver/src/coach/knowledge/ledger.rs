//! The answer to a question about a position, and whether a search could still change it.

use rpg_extreme_engine::{
    level::{Level, Objective},
    rules::{Cell, Dir},
    turn::Game,
};

use super::{
    situation::{Situation, Standpoint},
    wins::Wins,
};
use crate::search::options::Verdict;

/// Beyond this, the oldest is forgotten.
const MOST_SEARCHES: usize = 500;

/// What is known of one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub situation: Situation,
    /// The best known win that comes by it, from the start of the game.
    pub win: Option<Vec<Dir>>,
    /// Of that win.
    pub score: Option<usize>,
    pub standing: Standing,
}

/// How far a position has been searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Unsearched,
    Searched,
    /// No win from it has a better score.
    Proven,
}

/// A position that needs no further search.
struct Search {
    played: Vec<Dir>,
    /// None if it speaks only for the games that begin with `played`.
    situation: Option<Situation>,
    cell: Cell,
    standing: Standing,
    has_won: bool,
    /// If not, the position was settled by another search, or by par.
    was_run: bool,
}

impl Search {
    fn at(here: &Standpoint, standing: Standing, has_won: bool) -> Self {
        Self {
            played: here.played.to_vec(),
            situation: Some(here.situation),
            cell: here.cell,
            standing,
            has_won,
            was_run: false,
        }
    }
}

pub struct Knowledge {
    level: Level,
    wins: Wins,
    searches: Vec<Search>,
}

impl Knowledge {
    /// It starts with the wins that the level has stored.
    pub fn new(level: &Level) -> Self {
        let mut knowledge = Self {
            level: level.clone(),
            wins: Wins::new(level),
            searches: Vec::new(),
        };
        for save in &level.info().saves {
            knowledge.add_win(&save.moves);
        }
        knowledge.add_win(level.moves());
        // A par counts as a search, so that a hint comes at once. But "Best HP" should beat a weak one.
        let has_par = level.par().is_some() && knowledge.has_win_through(&[]);
        if has_par && level.objective() != Objective::Hp {
            knowledge.searches.push(Search {
                played: Vec::new(),
                situation: None,
                cell: level.start(),
                standing: Standing::Searched,
                has_won: true,
                was_run: false,
            });
        }
        knowledge
    }

    /// A whole game from the start. It is passed over unless it wins.
    pub fn add_win(&mut self, moves: &[Dir]) {
        self.wins.add(moves, moves.len());
    }

    /// The best so far of a search after `played`. Its next one takes the place of this.
    pub fn add_route(&mut self, played: &[Dir], route: &[Dir]) {
        self.wins.add(&[played, route].concat(), played.len());
    }

    /// Takes in the answer of a search after `played`.
    pub fn add_search(&mut self, played: &[Dir], verdict: &Verdict) {
        let route = verdict.route();
        if let Some(route) = route {
            self.add_route(played, &route.moves);
        }
        let standing = if route.is_some_and(|route| route.optimal) {
            Standing::Proven
        } else {
            Standing::Searched
        };
        self.note_search_after(played, standing);
    }

    /// For a search whose win, if it had one, has been added.
    pub fn note_search_after(&mut self, played: &[Dir], standing: Standing) {
        let here = Standpoint::new(&Game::replay(&self.level, played), played);
        let has_won = self.wins.best_from(&here).is_some();
        self.note(Search {
            was_run: true,
            ..Search::at(&here, standing, has_won)
        });
    }

    fn note(&mut self, search: Search) {
        self.searches.push(search);
        if self.searches.len() > MOST_SEARCHES {
            self.searches.remove(0);
        }
    }

    /// Each win that stays with `played` for longer than any better one. The nearest comes first.
    pub fn wins_near(&self, played: &[Dir]) -> impl Iterator<Item = &[Dir]> {
        let nearest = self.wins.nearest(played).into_iter();
        nearest.map(|win| &win.moves[..])
    }

    /// The best comes first.
    pub fn best_wins(&self) -> impl Iterator<Item = &[Dir]> {
        self.wins.best_first().into_iter().map(|win| &win.moves[..])
    }

    /// The one that was used last comes first.
    pub fn latest_wins(&self) -> impl Iterator<Item = &[Dir]> {
        self.wins.latest_first().map(|win| &win.moves[..])
    }

    /// The moves up to each search that found a win but no proof, the latest first. Another search
    /// there could give another figure.
    pub fn unproven_searches(&self) -> impl Iterator<Item = &[Dir]> {
        let searches = self.searches.iter().rev();
        searches
            .filter(|search| search.standing == Standing::Searched)
            .filter(|search| search.was_run && search.has_won)
            .map(|search| &search.played[..])
    }

    /// The best win by `objective`, which in Sokoban need not be the level's own.
    pub fn best_by(&self, objective: Objective) -> Option<&[Dir]> {
        let wins = self.wins.latest_first();
        let best = wins.min_by_key(|win| objective.rank(win.tally))?;
        Some(&best.moves)
    }

    /// Whether a known win begins with `played`.
    pub fn has_win_through(&self, played: &[Dir]) -> bool {
        self.wins.through(played).is_some()
    }

    /// Whether a win is known from `game`, whose moves are `played`. It is quick enough for every
    /// move.
    pub fn has_win(&mut self, game: &Game, played: &[Dir]) -> bool {
        if self.has_win_through(played) {
            return true;
        }
        let here = Standpoint::new(game, played);
        self.wins.has_answer_in(here.situation) || self.wins.best_from(&here).is_some()
    }

    /// Follows the known wins from `game`, whose moves are `played`.
    pub fn prospect(&mut self, game: &Game, played: &[Dir]) -> Prospect {
        let here = Standpoint::new(game, played);
        let win = self.wins.best_from(&here);
        let moves = win.map(|win| win.moves.clone());
        let score = win.map(|win| self.level.objective().score(win.tally));
        Prospect {
            standing: self.settle(&here, score.is_some()),
            situation: here.situation,
            win: moves,
            score,
        }
    }

    /// How far `here` counts as searched. Whatever makes it so is noted of it too, so that it holds
    /// for the positions after it, and for those that are like it.
    fn settle(&mut self, here: &Standpoint, has_win: bool) -> Standing {
        let alike = self
            .searches
            .iter()
            .filter(|search| self.is_alike(search, here));
        // A win that was learned after a fruitless search is worth searching on from. And a search
        // that found one settles nothing while that cannot be followed from here.
        let alike = alike.filter(|search| search.has_won == has_win);
        let by_likeness = alike.map(|search| search.standing).max();
        let by_course = self.standing_by_course(here.played);
        let standing = by_likeness.max(by_course).unwrap_or(Standing::Unsearched);
        let is_noted = |search: &Search| {
            search.played == here.played && search.standing == standing && search.has_won == has_win
        };
        if by_likeness != by_course && !self.searches.iter().any(is_noted) {
            self.note(Search::at(here, standing, has_win));
        }
        standing
    }

    /// Where turns are the score, walking changes what is best. So a proof holds only on its own
    /// cell. It came quickly, and another is sought.
    fn is_alike(&self, search: &Search, here: &Standpoint) -> bool {
        let needs_new_proof = search.standing == Standing::Proven
            && self.level.objective() == Objective::Turns
            && search.cell != here.cell;
        search.situation == Some(here.situation) && !needs_new_proof
    }

    /// That of a search earlier in this game, if the game can still reach the score from there.
    fn standing_by_course(&self, played: &[Dir]) -> Option<Standing> {
        let cost_after = |moves: &[Dir]| Some(self.wins.through(moves)?.rank.cost);
        let cost = cost_after(played)?;
        let is_kept = |standing: &Standing| {
            let searches = self.searches.iter().filter(|search| search.has_won);
            let latest = searches
                .filter(|search| search.standing == *standing && played.starts_with(&search.played))
                .max_by_key(|search| search.played.len());
            latest.is_some_and(|search| cost_after(&search.played) == Some(cost))
        };
        [Standing::Proven, Standing::Searched]
            .into_iter()
            .find(is_kept)
    }
}
