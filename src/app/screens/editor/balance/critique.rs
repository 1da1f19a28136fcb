//! What the solver says of the level beyond its verdict. It is found one piece after another in the
//! background, and a change of the board drops it all.

use std::collections::{BTreeSet, HashMap, VecDeque};

use bevy::prelude::*;

use super::inquiry::{Inquiry, Question, Report};
use crate::{
    app::{
        platform::{Failed, Job, Waker},
        screens::editor::{
            solving::analysis::{Analysis, is_same_board},
            state::panels::{Page, Panels},
        },
    },
    level::{Level, Monster, Rules},
    rules::Cell,
    solver::balance::{Candidate, Diagnosis, MOST_MENDS, Mend, Player, Remedy, Slack, Stat, Trial},
};

#[derive(Resource, Default)]
pub struct Critique {
    level: Option<Level>,
    pub diagnosis: Option<Diagnosis>,
    /// The smallest first.
    pub mends: Vec<Mend>,
    /// How each thoughtless player did.
    pub trials: Vec<Trial>,
    /// What the best route does not need. None until that has been asked and answered.
    pub spare: Option<BTreeSet<Cell>>,
    /// How far each number of each kind of monster can rise.
    pub slack: HashMap<(Monster, Stat), Slack>,
    /// The first question has failed. It and the others wait until the designer asks again.
    pub has_failed: bool,
    has_asked_why: bool,
    has_asked_players: bool,
    /// The first is the one that the job is at work on.
    questions: VecDeque<Question>,
    job: Option<Job<Report>>,
}

impl Critique {
    pub fn is_mending(&self) -> bool {
        self.open_questions().any(Question::is_about_loss)
    }

    /// Those that are being worked on.
    fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|_| !self.has_failed)
    }

    pub fn is_finding_spare(&self) -> bool {
        self.open_questions()
            .any(|question| matches!(question, Question::Spare { .. }))
    }

    pub fn is_finding_slack(&self) -> bool {
        self.open_questions()
            .any(|question| matches!(question, Question::Slack { .. }))
    }

    /// Starts afresh if the board has changed, and asks why a level has no win.
    pub fn follow(&mut self, analysis: &Analysis) {
        if !is_same_board(self.level.as_ref(), analysis.level.as_ref()) {
            *self = Self::default();
        }
        self.level.clone_from(&analysis.level);

        let is_lost = analysis.is_proven_lost();
        if analysis.route().is_some() {
            self.forget_loss();
        } else if is_lost || analysis.has_given_up() {
            self.ask_why_once(is_lost);
        }
    }

    /// This goes before every other question, even one that is under way.
    fn ask_why_once(&mut self, is_lost: bool) {
        if self.has_asked_why {
            return;
        }
        self.has_asked_why = true;
        self.job = None;
        self.questions.push_front(Question::Diagnose { is_lost });
    }

    fn ask_players_once(&mut self, rules: Rules) {
        if self.has_asked_players {
            return;
        }
        self.has_asked_players = true;
        for &player in Player::all_for(rules) {
            self.questions.push_back(Question::Play(player));
        }
    }

    fn forget_loss(&mut self) {
        if self.questions.front().is_some_and(Question::is_about_loss) {
            self.job = None;
        }
        self.stop_mending();
        self.diagnosis = None;
        self.mends.clear();
    }

    fn stop_mending(&mut self) {
        self.questions.retain(|question| !question.is_about_loss());
    }

    fn learn(&mut self, report: Report, level: &Level, is_lost: bool) {
        match report {
            Report::Diagnosis(Some(diagnosis)) => self.learn_diagnosis(diagnosis, level, is_lost),
            Report::Mend(Some(Remedy::Mend(mend))) => self.learn_mend(mend),
            Report::Diagnosis(None) | Report::Mend(Some(Remedy::NotNeeded(_)) | None) => {}
            Report::Trial(trial) => self.trials.push(trial),
            Report::Spare(cells) => self.spare = Some(cells),
            Report::Slack { kind, stat, slack } => {
                self.slack.insert((kind, stat), slack);
            }
        }
    }

    /// Each change that it suggests is tried next.
    fn learn_diagnosis(&mut self, diagnosis: Diagnosis, level: &Level, is_lost: bool) {
        let is_lost = is_lost || diagnosis.is_proven;
        for candidate in Candidate::all(level, &diagnosis) {
            self.questions
                .push_back(Question::Mend { candidate, is_lost });
        }
        self.diagnosis = Some(diagnosis);
    }

    fn learn_mend(&mut self, mend: Mend) {
        let place = self.mends.partition_point(|other| other.size <= mend.size);
        self.mends.insert(place, mend);
        if self.mends.len() == MOST_MENDS {
            self.stop_mending();
        }
    }
}

pub fn review(
    mut critique: ResMut<Critique>,
    mut analysis: ResMut<Analysis>,
    panels: Res<Panels>,
    waker: Res<Waker>,
) {
    critique.follow(&analysis);
    let Some(level) = critique.level.clone() else {
        return;
    };
    let is_lost = analysis.is_proven_lost();
    if panels.page == Page::Balance && analysis.route().is_some() {
        critique.ask_players_once(level.rules());
    }
    match Job::finish(&mut critique.job) {
        Some(Ok(report)) => {
            critique.questions.pop_front();
            if let Some(moves) = report.moves_to_try() {
                analysis.consider(moves);
            }
            critique.learn(report, &level, is_lost);
            critique.follow(&analysis);
        }
        Some(Err(Failed)) => critique.has_failed = true,
        None => {}
    }
    let next = critique.open_questions().next();
    if critique.job.is_none()
        && let Some(question) = next.cloned()
    {
        critique.job = Some(Job::start(&waker, Inquiry { level, question }));
    }
}

pub fn find_spare(mut critique: ResMut<Critique>, analysis: Res<Analysis>) {
    critique.has_failed = false;
    if critique.is_finding_spare() {
        return;
    }
    let Some(route) = analysis.route() else {
        return;
    };
    let win = route.moves.clone();
    critique.questions.push_back(Question::Spare { win });
}

pub fn find_slack(mut critique: ResMut<Critique>, analysis: Res<Analysis>) {
    critique.has_failed = false;
    if critique.is_finding_slack() {
        return;
    }
    let Some(route) = analysis.route() else {
        return;
    };
    for kind in &analysis.monsters {
        for stat in Stat::ALL {
            critique.questions.push_back(Question::Slack {
                win: route.moves.clone(),
                kind: kind.clone(),
                stat,
            });
        }
    }
}
