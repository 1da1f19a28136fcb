//! Each level's verdict, found in the background, and "Prove all". Levels go by the ids of their slots.

use std::{
    collections::{HashMap, VecDeque},
    mem,
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use crate::{
    app::{
        platform::{Job, Waker},
        screens::editor::{
            document::{
                Document,
                history::{History, UndoGroup},
            },
            solving::{
                analysis::Analysis,
                route_report::RouteReport,
                search::{FindRoute, Finding},
            },
            state::{
                panels::{Page, Panels},
                tools::Tools,
            },
        },
        state::changed,
        ui::Ui,
    },
    check,
    level::{Draft, Level},
    turn::Game,
};

const TIME_FOR_A_VERDICT: Duration = Duration::from_millis(500);
/// Each search that finds a better route is followed by one of twice the time.
const TIME_FOR_A_PROOF: Duration = Duration::from_secs(10);
const MOST_DOUBLINGS: u32 = 5;

#[derive(Resource, Default)]
pub struct PackReview {
    /// That of the history when this last caught up.
    revision: u64,
    pub levels: HashMap<u64, LevelReview>,
    /// The levels on show, whose verdicts are wanted.
    pub wanted: Vec<u64>,
    /// The levels that "Prove all" has yet to do.
    pub to_prove: VecDeque<u64>,
    /// How many searches in a row have improved the first of those.
    gains: u32,
    tally: ProofTally,
    job: Option<Job<Finding>>,
    /// What the job is at work on.
    search: Option<Search>,
}

pub struct LevelReview {
    draft: Arc<Draft>,
    /// None while it has errors.
    pub level: Option<Level>,
    pub has_broken_par: bool,
    pub finding: Option<Finding>,
}

struct Search {
    slot_id: u64,
    level: Level,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// To show on a card or in the table.
    Verdict,
    /// Of the best route, which is stored as the level's par.
    Proof,
}

/// What has come of the levels that were to be proven.
#[derive(Default)]
struct ProofTally {
    proven: usize,
    unproven: usize,
    without_route: usize,
    latest_par: usize,
}

/// Starts "Prove all", or stops it if it is under way.
pub fn prove_all(mut review: ResMut<PackReview>, document: Res<Document>) {
    if review.to_prove.is_empty() {
        review.to_prove = document.pack().slots.iter().map(|slot| slot.id).collect();
    } else {
        review.to_prove.clear();
    }
    review.tally = ProofTally::default();
    review.cancel();
}

pub fn review_pack(
    mut review: ResMut<PackReview>,
    mut analysis: ResMut<Analysis>,
    mut document: ResMut<Document>,
    panels: Res<Panels>,
    tools: Res<Tools>,
    waker: Res<Waker>,
    mut ui: Ui,
) {
    if panels.page == Page::Board && review.to_prove.is_empty() {
        return;
    }
    // Storing a par would drop the changes of a gesture that is under way.
    if tools.gesture.is_some() {
        return;
    }
    review.catch_up(&document.history);
    if let Some(result) = Job::finish(&mut review.job)
        && let Some(search) = review.search.take()
    {
        let Ok(finding) = result else {
            return review.give_up();
        };
        let history = &mut document.history;
        if search.level.draft().has_board_of(history.committed()) {
            analysis.learn(finding.clone());
        }
        review.learn(&search, finding, history);
        review.catch_up(history);
        if search.goal == Goal::Proof && review.to_prove.is_empty() {
            let summary = mem::take(&mut review.tally).summary(&ui);
            ui.tell(summary);
        }
    }
    if review.job.is_none() {
        review.start_next(&waker);
    }
}

impl PackReview {
    pub fn route_of(&self, slot_id: u64) -> Option<&RouteReport> {
        self.levels.get(&slot_id)?.finding.as_ref()?.route()
    }

    /// Searches on for a better par of this level, before any other.
    pub fn improve(&mut self, slot_id: u64) {
        self.to_prove.retain(|&other| other != slot_id);
        self.to_prove.push_front(slot_id);
        self.cancel();
    }

    /// None if the level is gone or has errors.
    fn valid_level(&self, slot_id: u64) -> Option<&Level> {
        self.levels.get(&slot_id)?.level.as_ref()
    }

    fn catch_up(&mut self, history: &History) {
        if !changed(&mut self.revision, history.revision) {
            return;
        }
        let mut known = mem::take(&mut self.levels);
        for slot in &history.pack().slots {
            let Ok(draft) = &slot.draft else { continue };
            let review = match known.remove(&slot.id) {
                Some(old) => old.updated(draft),
                None => LevelReview::of(draft),
            };
            self.levels.insert(slot.id, review);
        }
        self.drop_outdated_search();
    }

    /// A change of the board or the stored moves ends the search for that level.
    fn drop_outdated_search(&mut self) {
        let Some(search) = &self.search else { return };
        let slot_id = search.slot_id;
        let is_current = self.valid_level(slot_id).is_some_and(|level| {
            level.draft().has_board_of(search.level.draft())
                && level.moves() == search.level.moves()
        });
        if !is_current {
            self.to_prove.retain(|&other| other != slot_id);
            self.cancel();
        }
    }

    fn cancel(&mut self) {
        self.job = None;
        self.search = None;
        self.gains = 0;
    }

    /// After a failure, which the next search would most likely meet too. "Prove all" asks again.
    fn give_up(&mut self) {
        self.cancel();
        self.to_prove.clear();
        for slot_id in &self.wanted {
            if let Some(review) = self.levels.get_mut(slot_id) {
                review.finding.get_or_insert(Finding::NotKnown);
            }
        }
    }

    fn learn(&mut self, search: &Search, finding: Finding, history: &mut History) {
        if search.goal == Goal::Proof {
            self.settle_par(search, &finding, history);
        }
        if let Some(review) = self.levels.get_mut(&search.slot_id) {
            review.finding = Some(finding);
        }
    }

    /// Stores what was found. The level stays first in line for as long as its par improves.
    fn settle_par(&mut self, search: &Search, finding: &Finding, history: &mut History) {
        let Some(route) = finding.route() else {
            self.tally.without_route += 1;
            self.finish_level();
            return;
        };
        let old_score = Game::replay(&search.level, search.level.moves()).winning_score();
        store_par(history, search.slot_id, route);
        self.tally.latest_par = route.score;
        if route.proven {
            self.tally.proven += 1;
            self.finish_level();
        } else if old_score == Some(route.score) {
            self.tally.unproven += 1;
            self.finish_level();
        } else {
            self.gains += 1;
        }
    }

    fn finish_level(&mut self) {
        self.gains = 0;
        self.to_prove.pop_front();
    }

    fn start_next(&mut self, waker: &Waker) {
        while let Some(&first) = self.to_prove.front()
            && self.valid_level(first).is_none()
        {
            self.to_prove.pop_front();
        }
        let Some(search) = self.next_search() else {
            return;
        };
        let time = match search.goal {
            Goal::Verdict => TIME_FOR_A_VERDICT,
            Goal::Proof => TIME_FOR_A_PROOF * (1 << self.gains.min(MOST_DOUBLINGS)),
        };
        let task = FindRoute {
            level: search.level.clone(),
            precedents: Vec::new(),
            time,
        };
        self.job = Some(Job::start(waker, task));
        self.search = Some(search);
    }

    /// "Prove all" goes first, and then the levels on show that have no verdict yet.
    fn next_search(&self) -> Option<Search> {
        let (slot_id, goal) = match self.to_prove.front() {
            Some(&first) => (first, Goal::Proof),
            None => (self.first_without_verdict()?, Goal::Verdict),
        };
        let level = self.valid_level(slot_id)?.clone();
        Some(Search {
            slot_id,
            level,
            goal,
        })
    }

    fn first_without_verdict(&self) -> Option<u64> {
        self.wanted.iter().copied().find(|slot_id| {
            let review = self.levels.get(slot_id);
            review.is_some_and(|review| review.level.is_some() && review.finding.is_none())
        })
    }
}

impl LevelReview {
    fn of(draft: &Arc<Draft>) -> Self {
        let level = Draft::clone(draft).validate().ok();
        Self {
            draft: draft.clone(),
            has_broken_par: level.as_ref().and_then(check::broken_par).is_some(),
            level,
            finding: None,
        }
    }

    /// The finding is kept for as long as the board is the same.
    fn updated(self, draft: &Arc<Draft>) -> Self {
        if Arc::ptr_eq(&self.draft, draft) {
            return self;
        }
        let mut review = Self::of(draft);
        if self.draft.has_board_of(draft) {
            review.finding = self.finding;
        }
        review
    }
}

impl ProofTally {
    /// Of a single level it names the par.
    fn summary(&self, ui: &Ui) -> String {
        match (self.proven, self.unproven, self.without_route) {
            (1, 0, 0) => say!(ui, "route-stored", par = self.latest_par),
            (0, 1, 0) => say!(ui, "route-stored-unproven", par = self.latest_par),
            (proven, unproven, without) => say!(
                ui,
                "proved-all",
                proven = proven,
                unproven = unproven,
                without = without
            ),
        }
    }
}

/// The pars that are stored in a row are undone together.
fn store_par(history: &mut History, slot_id: u64, route: &RouteReport) {
    history.edit_pack(Some(UndoGroup::Named("prove")), |pack, _| {
        if let Some(slot) = pack.slots.iter_mut().find(|slot| slot.id == slot_id)
            && let Ok(draft) = &mut slot.draft
        {
            route.store_in(Arc::make_mut(draft));
        }
    });
}
