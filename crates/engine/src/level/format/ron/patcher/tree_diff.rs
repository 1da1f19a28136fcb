//! The least edits that make typed RON say something else, so that its comments and layout stay.
//!
//! There are three texts: the typed one, and the old and the new as we would write them. Only where
//! those two differ is the typed one touched.

use rustc_hash::FxHashMap;

use super::items::{Item, list_items, map_items, struct_items};
use crate::level::{
    format::{
        ron::{text::lexer, writer::file::Record},
        syntax::Edit,
    },
    source::Source,
};

/// The items of one value in each of the three texts.
struct Versions<'a> {
    typed: Vec<Item<'a>>,
    old: Vec<Item<'a>>,
    new: Vec<Item<'a>>,
}

impl<'a> Versions<'a> {
    /// None unless all three can be split, and the typed one has an item that others can be put
    /// beside.
    fn split(
        split: fn(&str) -> Option<Vec<Item>>,
        [typed, old, new]: [&'a str; 3],
    ) -> Option<Self> {
        let versions = Self {
            typed: split(typed)?,
            old: split(old)?,
            new: split(new)?,
        };
        (!versions.typed.is_empty()).then_some(versions)
    }
}

pub(super) struct TreeDiff<'a> {
    source: &'a Source,
    pub edits: Vec<Edit>,
}

impl<'a> TreeDiff<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            edits: Vec::new(),
        }
    }

    /// Changes the `typed` fields, which are slices of the source.
    pub fn record(&mut self, typed: Vec<Item>, old: &Record, new: &Record) {
        fn items(record: &Record) -> Vec<Item<'_>> {
            record
                .0
                .iter()
                .map(|(name, value)| Item::keyed(name, value))
                .collect()
        }
        self.keyed(&Versions {
            typed,
            old: items(old),
            new: items(new),
        });
    }

    fn keyed(&mut self, versions: &Versions) {
        fn by_name<'i>(items: &[Item<'i>]) -> FxHashMap<String, Item<'i>> {
            items.iter().map(|item| (item.name(), *item)).collect()
        }
        let typed = by_name(&versions.typed);
        let mut old = by_name(&versions.old);
        // A new item goes after the one that is before it in our order.
        let Some(mut anchor) = typed.get("version").or(versions.typed.first()) else {
            return;
        };
        let mut insertions = Vec::new();
        for new in &versions.new {
            let name = new.name();
            let old_value = old.remove(&name).map(|item| item.value);
            let own = typed.get(&name);
            if old_value != Some(new.value) {
                match own {
                    Some(own) => self.value(own.value, old_value.unwrap_or_default(), new.value),
                    None => insertions.push((anchor, new)),
                }
            }
            anchor = own.unwrap_or(anchor);
        }
        for item in versions
            .typed
            .iter()
            .filter(|item| old.contains_key(&item.name()))
        {
            self.remove(item);
        }
        for (anchor, new) in insertions {
            if old.contains_key(&anchor.name()) {
                self.insert_in_place_of(anchor, new);
            } else {
                self.insert_after(anchor, new);
            }
        }
    }

    fn value(&mut self, typed: &str, old: &str, new: &str) {
        let texts = [typed, old, new];
        let is_same_kind = old.split('(').next() == new.split('(').next();
        if let Some(entries) = Versions::split(map_items, texts) {
            self.keyed(&entries);
        } else if is_same_kind && let Some(fields) = Versions::split(struct_items, texts) {
            self.keyed(&fields);
        } else if let Some(elements) = Versions::split(list_items, texts)
            && elements.typed.len() == elements.old.len()
        {
            self.list(&elements);
        } else {
            self.edits.push(Edit::replace(
                self.source.span(typed),
                new.replace('\n', &self.line_break_at(typed)),
            ));
        }
    }

    fn list(&mut self, Versions { typed, old, new }: &Versions) {
        // An end that is the same in both stays, so that a row added on top does not change all the
        // others.
        let most = old.len().min(new.len()).saturating_sub(1);
        let from_the_end = old.iter().rev().zip(new.iter().rev()).take(most);
        let same_end = from_the_end
            .take_while(|(old, new)| old.value == new.value)
            .count();
        let old = &old[..old.len() - same_end];
        let new = &new[..new.len() - same_end];
        for ((typed, old), new) in typed.iter().zip(old).zip(new) {
            if old.value != new.value {
                self.value(typed.value, old.value, new.value);
            }
        }
        for added in new.iter().skip(old.len()) {
            self.insert_after(&typed[old.len() - 1], added);
        }
        for gone in typed[..old.len()].iter().skip(new.len()) {
            self.remove(gone);
        }
    }

    /// A line end, and the white space that the line of `part` starts with.
    fn line_break_at(&self, part: &str) -> String {
        /// A file may be all one line, and is not searched back to its start for each edit.
        const FARTHEST: usize = 400;
        let before = &self.source.text.as_bytes()[..self.source.span(part).start];
        let length = before
            .iter()
            .rev()
            .take(FARTHEST)
            .take_while(|&&byte| byte != b'\n')
            .count();
        let indent = before[before.len() - length..]
            .iter()
            .take_while(|byte| b" \t".contains(byte));
        std::iter::once('\n')
            .chain(indent.map(|&byte| char::from(byte)))
            .collect()
    }

    /// Where the item's comma ends, if it has one.
    fn after_comma(&self, item: &Item) -> Option<usize> {
        let value_end = self.source.span(item.value).end;
        let after = lexer::after_comma(&self.source.text[value_end..])?;
        Some(self.source.span(after).start)
    }

    /// `new` on a line of its own, as far in as `neighbour`.
    fn line_for(&self, new: &Item, neighbour: &Item) -> String {
        let line_break = self.line_break_at(neighbour.first_part());
        let key = new.key.map(|key| format!("{key}: ")).unwrap_or_default();
        format!("{line_break}{key}{}", new.value.replace('\n', &line_break))
    }

    fn insert_after(&mut self, anchor: &Item, new: &Item) {
        let line = self.line_for(new, anchor);
        let Some(mut at) = self.after_comma(anchor) else {
            self.edits.push(Edit::insert(
                self.source.span(anchor.value).end,
                format!(",{line}"),
            ));
            return;
        };
        // A comment at the end of the anchor's line stays there.
        if let Some(after) = lexer::after_line_comment(&self.source.text[at..]) {
            at = self.source.span(after).start;
        }
        self.edits.push(Edit::insert(at, format!("{line},")));
    }

    /// `gone` is being removed with its comma.
    fn insert_in_place_of(&mut self, gone: &Item, new: &Item) {
        let at = self
            .after_comma(gone)
            .unwrap_or(self.source.span(gone.value).end);
        self.edits
            .push(Edit::insert(at, format!("{},", self.line_for(new, gone))));
    }

    fn remove(&mut self, item: &Item) {
        let mut start = self.source.span(item.first_part()).start;
        let end = self
            .after_comma(item)
            .unwrap_or(self.source.span(item.value).end);
        // A line that has nothing else goes with it.
        if let Some(above) = self.source.text[..start]
            .trim_end_matches([' ', '\t'])
            .strip_suffix('\n')
            && self.source.text[end..].starts_with('\n')
        {
            start = above.len();
        }
        self.edits.push(Edit::remove(start..end));
    }
}
