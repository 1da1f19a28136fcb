//! The one store of what the coach knows of the open level. Every question starts from it, and every
//! win that is found goes into it.

use std::collections::HashSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::notes::Notes;
use crate::{
    app::{game::session::Session, library::Progress, platform::Store, state::fresh_id},
    level::{Objective, moves},
    rules::Dir,
    solver::{Knowledge, Prospect, Verdict},
    turn::Game,
};

/// How many wins go along with a question for the background.
const MOST_SENT: usize = 4;

#[derive(Resource, Default)]
pub struct CoachMemory {
    /// Of the level that it is about.
    edition: u64,
    revision: u64,
    /// None until the first question, since setting it up plays many games.
    knowledge: Option<Knowledge>,
    /// Games that may be wins, and have not been looked at yet.
    unread: Vec<Vec<Dir>>,
    /// The solutions of the player's record that have been taken in.
    read: HashSet<String>,
    saved: Notes,
}

#[derive(SystemParam)]
pub struct KnownWins<'w> {
    memory: ResMut<'w, CoachMemory>,
    progress: Res<'w, Progress>,
    store: Res<'w, Store>,
}

impl KnownWins<'_> {
    /// The best few wins of the session's level, as whole games from the start. The best is first.
    pub fn best(&mut self, session: &Session) -> Vec<Vec<Dir>> {
        let best = self.knowledge(session).best_wins();
        best.take(MOST_SENT).map(<[Dir]>::to_vec).collect()
    }

    /// The few that stay with `played` for longest.
    pub fn near(&mut self, session: &Session, played: &[Dir]) -> Vec<Vec<Dir>> {
        let near = self.knowledge(session).wins_near(played);
        near.take(MOST_SENT).map(<[Dir]>::to_vec).collect()
    }

    /// The best game from the start by `objective`, with its needless walking left out.
    pub fn best_by(&mut self, session: &Session, objective: Objective) -> Option<Vec<Dir>> {
        let knowledge = self.knowledge(session);
        knowledge.prospect(&Game::new(session.level()), &[]);
        knowledge.best_by(objective).map(<[Dir]>::to_vec)
    }

    /// A whole game from the start. It is passed over unless it wins.
    pub fn add(&mut self, session: &Session, win: &[Dir]) {
        self.learn(session, |knowledge| knowledge.add_win(win));
    }

    /// The same at no cost now, for a game that nobody may ever ask about.
    pub fn mention(&mut self, session: &Session, line: &[Dir]) {
        self.follow_edition(session);
        let unread = &mut self.memory.unread;
        if !line.is_empty() && !unread.iter().any(|other| other == line) {
            unread.push(line.to_vec());
        }
    }

    /// The best route so far of a search after `played`.
    pub fn add_route(&mut self, session: &Session, played: &[Dir], route: &[Dir]) {
        self.learn(session, |knowledge| knowledge.add_route(played, route));
    }

    pub fn add_search(&mut self, session: &Session, played: &[Dir], verdict: &Verdict) {
        self.learn(session, |knowledge| knowledge.add_search(played, verdict));
    }

    /// Whether a win is known from the present position.
    pub fn has_win(&mut self, session: &Session) -> bool {
        (self.knowledge(session)).has_win(session.game(), session.timeline().played())
    }

    /// What is known of the present position.
    pub fn prospect(&mut self, session: &Session) -> Prospect {
        let played = session.timeline().played();
        let prospect = self.knowledge(session).prospect(session.game(), played);
        self.save(session);
        prospect
    }

    /// Changes when something is learned.
    pub fn revision(&self) -> u64 {
        self.memory.revision
    }

    fn learn(&mut self, session: &Session, change: impl FnOnce(&mut Knowledge)) {
        change(self.knowledge(session));
        self.memory.revision = fresh_id();
        self.save(session);
    }

    fn follow_edition(&mut self, session: &Session) {
        if self.memory.edition != session.edition() {
            *self.memory = CoachMemory {
                edition: session.edition(),
                ..default()
            };
        }
    }

    fn knowledge(&mut self, session: &Session) -> &mut Knowledge {
        self.follow_edition(session);
        let memory = &mut *self.memory;
        let knowledge = memory.knowledge.get_or_insert_with(|| {
            if is_stored(session) {
                memory.saved = Notes::load(&self.store, session.key());
            }
            let mut knowledge = Knowledge::new(session.level());
            memory.saved.teach(&mut knowledge);
            knowledge
        });
        let record = self.progress.of(session.key());
        for solution in record.iter().flat_map(|record| &record.solutions) {
            if !memory.read.contains(&solution.moves) {
                memory.read.insert(solution.moves.clone());
                memory.unread.extend(moves::parse(&solution.moves));
            }
        }
        for line in memory.unread.drain(..) {
            knowledge.add_win(&line);
        }
        knowledge
    }

    fn save(&mut self, session: &Session) {
        let Some(knowledge) = &self.memory.knowledge else {
            return;
        };
        let notes = Notes::of(knowledge, session.level());
        if is_stored(session) && notes != self.memory.saved {
            notes.clone().save(&self.store, session.key());
            self.memory.saved = notes;
        }
    }
}

/// Nothing is kept of a playtest, or of a game in reverse.
fn is_stored(session: &Session) -> bool {
    session.source().is_some() && !session.is_reversed()
}
