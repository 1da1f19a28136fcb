//! Legends: which letter stands for what.

use rustc_hash::FxHashMap;

use crate::level::model::draft::Content;

pub(super) type Legend = Vec<(char, Content)>;

/// A pack's own legend, indexed both ways. It may have thousands of letters, and every level looks
/// in it.
#[derive(Default)]
pub(super) struct SharedLegend {
    contents: FxHashMap<char, Content>,
    letters: FxHashMap<Content, char>,
}

impl SharedLegend {
    pub fn new(legend: &[(char, Content)]) -> Self {
        let mut shared = Self::default();
        for (letter, content) in legend {
            shared.contents.insert(*letter, content.clone());
            shared.letters.entry(content.clone()).or_insert(*letter);
        }
        shared
    }

    pub fn content(&self, letter: char) -> Option<&Content> {
        self.contents.get(&letter)
    }

    pub fn letter(&self, content: &Content) -> Option<char> {
        self.letters.get(content).copied()
    }

    /// The letters that it leaves for a level to make up.
    pub fn free_letters(&self) -> impl Iterator<Item = char> {
        ('a'..='z')
            .chain('A'..='Z')
            .filter(|letter| !self.contents.contains_key(letter))
    }
}
