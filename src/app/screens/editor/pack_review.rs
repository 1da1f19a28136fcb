//! Each level's verdict, found in the background, and "Prove all".

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    analysis::{Finding, RouteReport, find_win},
    document::Document,
    history::{History, UndoGroup},
    tools::{Panels, Tools},
};
use crate::{
    app::{
        platform::{Job, Waker},
        state::changed,
        ui::Ui,
    },
    level::{Draft, Level},
};

const FOR_A_GLANCE: Duration = Duration::from_millis(500);
const FOR_A_PROOF: Duration = Duration::from_secs(10);

#[derive(Resource, Default)]
pub struct PackReview {
    revision: u64,
    /// By the id of the slot.
    pub levels: HashMap<u64, LevelReview>,
    /// The levels on show, whose verdicts are wanted.
    pub wanted: Vec<u64>,
    /// The levels that "Prove all" has yet to do.
    pub to_prove: VecDeque<u64>,
    job: Option<Job<Answer>>,
}

/// What the solver found for the level that was in this slot.
struct Answer {
    slot: u64,
    level: Level,
    is_for_proof: bool,
    finding: Finding,
}

pub struct LevelReview {
    draft: Arc<Draft>,
    /// None while it has errors.
    pub level: Option<Level>,
    pub has_broken_par: bool,
    pub finding: Option<Finding>,
}

impl PackReview {
    fn catch_up(&mut self, history: &History) {
        if !changed(&mut self.revision, history.revision) {
            return;
        }
        let mut known = std::mem::take(&mut self.levels);
        for (id, draft) in history
            .pack()
            .slots
            .iter()
            .filter_map(|slot| Some((slot.id, slot.draft.clone().ok()?)))
        {
            let review = match known.remove(&id) {
                Some(old) if Arc::ptr_eq(&old.draft, &draft) => old,
                old => {
                    let level = Draft::clone(&draft).validate().ok();
                    let has_broken_par = level
                        .as_ref()
                        .is_some_and(|level| crate::check::broken_par(level).is_some());
                    let finding = old
                        .filter(|old| old.draft.has_board_of(&draft))
                        .and_then(|old| old.finding);
                    LevelReview {
                        draft,
                        level,
                        has_broken_par,
                        finding,
                    }
                }
            };
            self.levels.insert(id, review);
        }
    }
}

pub fn prove_all(mut review: ResMut<PackReview>, document: Res<Document>) {
    let ids = document.pack().slots.iter().map(|slot| slot.id);
    review.to_prove = if review.to_prove.is_empty() {
        ids.collect()
    } else {
        VecDeque::new()
    };
    review.job = None;
}

pub fn review_pack(
    review: ResMut<PackReview>,
    mut document: ResMut<Document>,
    panels: Res<Panels>,
    tools: Res<Tools>,
    waker: Res<Waker>,
    mut ui: Ui,
) {
    let review = review.into_inner();
    // A par that is stored now would take a gesture's changes with it.
    if !panels.shows_pack && review.to_prove.is_empty() || tools.gesture.is_some() {
        return;
    }
    review.catch_up(&document.history);
    if let Some(answer) = Job::finish(&mut review.job) {
        let was_proving = !review.to_prove.is_empty();
        review.learn(answer, &mut document.history);
        if was_proving && review.to_prove.is_empty() {
            ui.tell(say!(ui, "proved-all"));
        }
    }
    if review.job.is_none() {
        review.start_next(&waker);
    }
}

impl PackReview {
    fn learn(&mut self, answer: Answer, history: &mut History) {
        let Some(own) = self.levels.get_mut(&answer.slot) else {
            return;
        };
        if own.level.as_ref() != Some(&answer.level) {
            return;
        }
        if answer.is_for_proof {
            self.to_prove.pop_front();
            if let Finding::Wins(route) = &answer.finding {
                store_route(history, answer.slot, route);
            }
        }
        own.finding = Some(answer.finding);
    }

    fn level_in(&self, slot: u64) -> Option<&Level> {
        self.levels.get(&slot)?.level.as_ref()
    }

    /// "Prove all" goes first, and then the levels on show that have no verdict yet.
    fn start_next(&mut self, waker: &Waker) {
        while self
            .to_prove
            .front()
            .is_some_and(|&slot| self.level_in(slot).is_none())
        {
            self.to_prove.pop_front();
        }
        let needs_verdict = |slot: &&u64| {
            self.levels
                .get(slot)
                .is_some_and(|own| own.level.is_some() && own.finding.is_none())
        };
        let Some(&slot) = self
            .to_prove
            .front()
            .or(self.wanted.iter().find(needs_verdict))
        else {
            return;
        };
        let Some(level) = self.level_in(slot).cloned() else {
            return;
        };
        let is_for_proof = !self.to_prove.is_empty();
        let time = if is_for_proof {
            FOR_A_PROOF
        } else {
            FOR_A_GLANCE
        };
        self.job = Some(Job::start(waker, move |control| {
            let finding = find_win(&level, time, control);
            Answer {
                slot,
                level,
                is_for_proof,
                finding,
            }
        }));
    }
}

fn store_route(history: &mut History, id: u64, route: &RouteReport) {
    history.edit_pack(Some(UndoGroup::Named("prove")), |pack, _| {
        if let Some(slot) = pack.slots.iter_mut().find(|slot| slot.id == id)
            && let Ok(draft) = &mut slot.draft
        {
            route.store_in(Arc::make_mut(draft));
        }
    });
}
