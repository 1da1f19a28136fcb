//! Finds a level again in a file that has changed, where others may have been added or removed
//! before it.

use serde::{Deserialize, Serialize};

use crate::level::Collection;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Locator {
    pub index: usize,
    pub count: usize,
    title: String,
    text: String,
}

impl Locator {
    pub fn of(file: &Collection, index: usize) -> Self {
        let title = file
            .entries
            .get(index)
            .map(|entry| entry.title.clone())
            .unwrap_or_default();
        Self {
            index,
            count: file.count().max(1),
            title,
            text: file.text_of(index).to_owned(),
        }
    }

    /// The level's index now, or None if there is no telling.
    pub fn find_in(&self, file: &Collection) -> Option<usize> {
        let has_title = |at: usize| {
            file.entries
                .get(at)
                .is_some_and(|entry| entry.title == self.title)
        };
        let has_same_count = file.count() == self.count;
        if has_same_count && has_title(self.index) {
            return Some(self.index);
        }
        if !self.text.is_empty()
            && let Some(at) = self.nearest(file, |at| file.text_of(at) == self.text)
        {
            return Some(at);
        }
        if !self.title.is_empty()
            && let Some(at) = self.nearest(file, has_title)
        {
            return Some(at);
        }
        has_same_count.then_some(self.index)
    }

    fn nearest(&self, file: &Collection, is_it: impl Fn(usize) -> bool) -> Option<usize> {
        (0..file.count())
            .filter(|&at| is_it(at))
            .min_by_key(|at| at.abs_diff(self.index))
    }
}
