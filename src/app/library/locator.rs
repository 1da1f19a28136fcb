//! Finds a level again in a file that has changed, where others may have been added or removed before it.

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
        let title = file.entries.get(index).map(|entry| entry.title.clone()).unwrap_or_default();
        Self { index, count: file.count().max(1), title, text: file.text_of(index).to_owned() }
    }

    /// The level's index now, or None if there is no telling.
    pub fn find_in(&self, file: &Collection) -> Option<usize> {
        let nearest = |is_it: &dyn Fn(usize) -> bool| {
            (0..file.count()).filter(|&at| is_it(at)).min_by_key(|at| at.abs_diff(self.index))
        };
        let has_title = |at: usize| file.entries.get(at).is_some_and(|entry| entry.title == self.title);
        let unmoved = (file.count() == self.count).then_some(self.index);
        (unmoved.filter(|&at| has_title(at)))
            .or_else(|| nearest(&|at| !self.text.is_empty() && file.text_of(at) == self.text))
            .or_else(|| nearest(&|at| !self.title.is_empty() && has_title(at)))
            .or(unmoved)
    }
}
