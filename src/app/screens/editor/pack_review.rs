//! Each level's verdict, found in the background, and "Prove all".

use std::{
    collections::{HashMap, VecDeque},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    analysis::{Finding, find_win},
    document::Document,
    history::History,
    tools::{Panels, Tools},
};
use crate::{
    app::{
        platform::{Job, Waker},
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
    /// The slot, its level, and whether this is for "Prove all".
    job: Option<Job<(u64, Level, bool, Finding)>>,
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
        if std::mem::replace(&mut self.revision, history.revision) == history.revision {
            return;
        }
        let mut known = std::mem::take(&mut self.levels);
        for (id, draft) in history.pack().slots.iter().filter_map(|slot| Some((slot.id, slot.draft.clone().ok()?))) {
            let review = match known.remove(&id) {
                Some(old) if Arc::ptr_eq(&old.draft, &draft) => old,
                old => {
                    let level = Draft::clone(&draft).validate().ok();
                    let has_broken_par = level.as_ref().is_some_and(|level| crate::check::broken_par(level).is_some());
                    let finding = old.filter(|old| old.draft.has_board_of(&draft)).and_then(|old| old.finding);
                    LevelReview { draft, level, has_broken_par, finding }
                }
            };
            self.levels.insert(id, review);
        }
    }
}

pub fn prove_all(mut review: ResMut<PackReview>, document: Res<Document>) {
    let ids = document.pack().slots.iter().map(|slot| slot.id);
    review.to_prove = if review.to_prove.is_empty() { ids.collect() } else { VecDeque::new() };
    review.job = None;
}

pub fn review_pack(
    review: ResMut<PackReview>,
    mut document: ResMut<Document>,
    (panels, tools): (Res<Panels>, Res<Tools>),
    waker: Res<Waker>,
    mut ui: Ui,
) {
    let review = review.into_inner();
    // A par that is stored now would take a gesture's changes with it.
    if !panels.shows_pack && review.to_prove.is_empty() || tools.gesture.is_some() {
        return;
    }
    review.catch_up(&document.history);
    if let Some((id, level, is_proof, finding)) = Job::finish(&mut review.job)
        && let Some(own) = review.levels.get_mut(&id).filter(|own| own.level.as_ref() == Some(&level))
    {
        if let Finding::Wins(route) = &finding
            && is_proof
        {
            document.history.edit_pack(Some(("prove", None)), |pack, _| {
                let drafts =
                    pack.slots.iter_mut().filter(|slot| slot.id == id).filter_map(|slot| slot.draft.as_mut().ok());
                for draft in drafts {
                    route.store_in(Arc::make_mut(draft));
                }
            });
        }
        own.finding = Some(finding);
        if is_proof && review.to_prove.pop_front().is_some() && review.to_prove.is_empty() {
            ui.tell(say!(ui, "proved-all"));
        }
    }
    let level_of = |id: &u64| review.levels.get(id)?.level.clone().map(|level| (*id, level));
    while review.to_prove.front().is_some_and(|id| level_of(id).is_none()) {
        review.to_prove.pop_front();
    }
    let unseen = review.wanted.iter().filter(|id| review.levels.get(id).is_some_and(|own| own.finding.is_none()));
    if review.job.is_none()
        && let Some((id, level)) = review.to_prove.iter().chain(unseen).find_map(level_of)
    {
        let is_proof = !review.to_prove.is_empty();
        let time = if is_proof { FOR_A_PROOF } else { FOR_A_GLANCE };
        review.job =
            Some(Job::start(&waker, move |control| (id, level.clone(), is_proof, find_win(&level, time, control))));
    }
}
