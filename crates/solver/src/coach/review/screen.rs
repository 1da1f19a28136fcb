//! Tries edits within a limit of work, and keeps the best one for each subject.

use std::cmp::Reverse;

use super::{
    edit::Edit,
    run::Run,
    trial::{Course, Failure, Trial},
};
use crate::search::control::Control;

/// For each kind of idea, as [`Trial::work`] counts. It is about a tenth of a second.
const WORK_FOR_A_KIND: u64 = 20_000_000;
/// Most subjects need little, so one may use this many times an even share of what is left.
const SHARES_FOR_A_SUBJECT: u64 = 8;

/// Far more than will be played. Each holds a whole plan, so not all can be kept.
const CANDIDATES_KEPT: usize = 200;

/// An edit that gains in numbers, and has yet to be played.
pub struct Candidate {
    pub edit: Edit,
    pub course: Course,
    pub gain: i64,
}

impl Candidate {
    /// How many steps it touches.
    pub fn size(&self) -> usize {
        let delayed = self.course.made.iter().filter(|made| made.has_waited);
        let left_out = self
            .edit
            .removed
            .iter()
            .filter(|&&leg| self.edit.leaves_out(leg));
        self.edit.inserted.len() + left_out.count() + delayed.count() + self.course.given_up.len()
    }
}

pub struct Screen<'a> {
    pub run: &'a Run,
    pub trial: Trial<'a>,
    pub candidates: Vec<Candidate>,
    control: &'a Control,
    /// For the present subject.
    best: Option<Candidate>,
    work_limit: u64,
}

impl<'a> Screen<'a> {
    pub fn new(run: &'a Run, control: &'a Control) -> Self {
        Self {
            run,
            trial: Trial::new(run),
            candidates: Vec::new(),
            control,
            best: None,
            work_limit: 0,
        }
    }

    /// Shares the work for one kind of idea among its subjects. `think` offers the edits of one, the
    /// smallest first, for as long as it [has time](Self::has_time).
    pub fn for_each<T>(
        &mut self,
        subjects: impl IntoIterator<Item = T>,
        mut think: impl FnMut(&mut Self, T),
    ) {
        let subjects = Vec::from_iter(subjects);
        let count = subjects.len();
        let end = self.trial.work + WORK_FOR_A_KIND;
        for (index, subject) in subjects.into_iter().enumerate() {
            if self.trial.work >= end || self.control.is_cancelled() {
                return;
            }
            let share = (end - self.trial.work) / (count - index) as u64;
            self.work_limit = end.min(self.trial.work + share * SHARES_FOR_A_SUBJECT);
            think(self, subject);
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        self.candidates.extend(self.best.take());
        if self.candidates.len() > 2 * CANDIDATES_KEPT {
            self.candidates
                .sort_by_key(|candidate| Reverse(candidate.gain));
            self.candidates.truncate(CANDIDATES_KEPT);
        }
    }

    pub fn has_time(&self) -> bool {
        self.trial.work <= self.work_limit
    }

    /// Keeps the edit if it is small, and gains more than any before it for this subject.
    pub fn offer(&mut self, edit: &Edit) -> Result<i64, Failure> {
        let gain = self.trial.gain_of(edit)?;
        let to_beat = self.best.as_ref().map_or(0, |best| best.gain);
        if gain > to_beat && self.trial.is_small() {
            self.best = Some(Candidate {
                edit: edit.clone(),
                course: self.trial.course.clone(),
                gain,
            });
        }
        Ok(gain)
    }

    /// The legs that cost HP, the last first, down to `first`. Between two of them it makes no
    /// difference when a gem is taken.
    pub fn costly_legs(&self, first: usize) -> impl Iterator<Item = usize> + use<'a> {
        let run = self.run;
        let is_costly = move |&leg: &usize| leg == run.boss() || run.legs[leg].cost() > 0;
        (first..run.legs.len()).rev().filter(is_costly)
    }
}
