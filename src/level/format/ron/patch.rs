//! The least changes that make typed RON say something else, so that its letters, comments and layout stay.
//!
//! The old and the new are both written our way. Only where those two differ is the typed text touched.

use std::collections::BTreeMap;

use super::{
    legend::{Legend, fixed_letter, own_legend},
    pieces::{Item, split, without_attributes, without_leading_comments},
    tiles::{BOX, MONSTER},
    write::{Field, about_fields, level_fields, version_for},
};
use crate::{
    level::{About, Draft, Pack, Slot, Source, format::written::Edit},
    rules::Cell,
};

struct Patch<'a> {
    source: &'a Source,
    edits: Vec<Edit>,
}

fn items(text: &str, open: u8) -> Option<Vec<Item<'_>>> {
    split(text, open).map(|(_, items)| items)
}

fn value_of<'a>(fields: &[Item<'a>], name: &str) -> Option<&'a str> {
    fields.iter().find(|field| field.key == Some(name)).map(|field| field.value)
}

fn as_items(fields: &[Field]) -> Vec<Item<'_>> {
    fields.iter().map(|(name, value)| Item { key: Some(name), value }).collect()
}

pub(crate) fn is_one_level(text: &str) -> bool {
    items(without_attributes(text), b'(').is_none_or(|fields| value_of(&fields, "levels").is_none())
}

pub(crate) fn patch_about(source: &Source, old: &About, pack: &Pack) -> Vec<Edit> {
    let (mut patch, typed) = (Patch { source, edits: Vec::new() }, items(without_attributes(&source.text), b'('));
    let typed = typed.unwrap_or_default();
    patch.raise_version(&typed, version_for(&pack.about, pack.slots.iter().filter_map(Slot::get)));
    patch.keyed(&typed, &as_items(&about_fields(old)), &as_items(&about_fields(&pack.about)));
    patch.edits
}

pub(crate) fn patch_level(
    source: &Source,
    text: &str,
    old: (&Draft, &About),
    new: (&Draft, &About),
) -> Option<Vec<Edit>> {
    let (mut patch, typed) = (Patch { source, edits: Vec::new() }, items(text, b'(')?);
    patch.raise_version(&typed, version_for(&About::default(), [new.0].into_iter()));
    let had = typed_legend(&typed, old.0)?;
    // A letter whose thing has changed in all its places stands for what is there now.
    let successor = |(key, content): &(char, _)| {
        let mut cells = old.0.terrain.cells().filter(|&cell| old.0.content(cell) == *content);
        let now = |cell| new.0.terrain.contains(cell).then(|| new.0.content(cell));
        let first = now(cells.next()?).filter(|now| now.1.is_some() && had.iter().all(|(_, known)| known != now))?;
        let is_gone = new.0.occupants.values().all(|thing| Some(thing) != content.1.as_ref()) && content.1.is_some();
        (is_gone && cells.all(|cell| now(cell).as_ref() == Some(&first))).then_some((*key, first))
    };
    let kept: Legend = had.iter().map(|entry| successor(entry).unwrap_or_else(|| entry.clone())).collect();
    let before = level_fields(old.0, &old.1.legend, &had);
    let after = level_fields(new.0, &new.1.legend, &own_legend(new.0, &new.1.legend, &kept));
    let mut before = as_items(&before);
    // Where the typed map uses `places` or two letters for one thing, ours is no picture of it.
    for field in before.iter_mut().filter(|field| matches!(field.key, Some("map" | "floors" | "places"))) {
        field.value = value_of(&typed, field.key?).filter(|_| !old.0.has_board_of(new.0)).unwrap_or(field.value);
    }
    let keeps_map = old.0.has_board_of(new.0) && (value_of(&typed, "places").is_some() || old.1.legend == new.1.legend);
    let is_settled = |field: &Item| keeps_map && matches!(field.key, Some("map" | "floors" | "places" | "legend"));
    let [before, after] =
        [before, as_items(&after)].map(|fields| Vec::from_iter(fields.into_iter().filter(|it| !is_settled(it))));
    patch.keyed(&typed, &before, &after);
    if !keeps_map && value_of(&before, "places").is_none() && value_of(&after, "places").is_none() {
        typed.iter().filter(|field| field.key == Some("places")).for_each(|field| patch.remove(field));
    }
    Some(patch.edits)
}

/// The letters of the level's own legend that its map uses, with what they were read as.
fn typed_legend(typed: &[Item], draft: &Draft) -> Option<Legend> {
    let listed = value_of(typed, "legend").and_then(|legend| items(legend, b'{')).unwrap_or_default();
    let keys: Vec<char> = listed.iter().filter_map(|entry| ron::from_str(entry.key?).ok()).collect();
    let maps = match value_of(typed, "floors") {
        Some(floors) => items(floors, b'[')?.iter().map(|floor| floor.value).collect(),
        None => vec![value_of(typed, "map")?],
    };
    let mut legend = BTreeMap::new();
    for (map, floor) in maps.into_iter().zip(draft.all_floors()) {
        for (row, line) in items(map, b'[')?.iter().enumerate() {
            for (col, key) in ron::from_str::<String>(line.value).ok()?.chars().enumerate() {
                let content = draft.content(floor.global(Cell::new(row, col)));
                if keys.contains(&key) && ![BOX, MONSTER].contains(&key) && fixed_letter(&content).is_none() {
                    legend.insert(key, content);
                }
            }
        }
    }
    Some(legend.into_iter().collect())
}

impl Patch<'_> {
    fn raise_version(&mut self, typed: &[Item], needed: u32) {
        let too_old =
            value_of(typed, "version").filter(|version| version.parse().is_ok_and(|found: u32| found < needed));
        self.edits.extend(too_old.map(|version| (self.source.span(version), needed.to_string())));
    }

    /// The white space that the line of `part` starts with.
    fn indent(&self, part: &str) -> &str {
        let line =
            &self.source.text[self.source.text[..self.source.span(part).start].rfind('\n').map_or(0, |end| end + 1)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    /// Fields, or the entries of a legend.
    fn keyed(&mut self, typed: &[Item], before: &[Item], after: &[Item]) {
        let mut anchor = typed.iter().find(|item| item.key == Some("version")).or(typed.first());
        for new in after {
            let (old, own) =
                (value_of(before, new.key.unwrap_or_default()), typed.iter().find(|item| item.key == new.key));
            match own {
                _ if old == Some(new.value) => {}
                Some(own) => self.value(own.value, old.unwrap_or_default(), new.value),
                None => anchor.into_iter().for_each(|anchor| self.insert(anchor, new)),
            }
            anchor = own.or(anchor);
        }
        let is_gone = |item: &&Item| {
            let key = item.key.unwrap_or_default();
            value_of(after, key).is_none() && value_of(before, key).is_some()
        };
        typed.iter().filter(is_gone).for_each(|item| self.remove(item));
    }

    fn value(&mut self, typed: &str, old: &str, new: &str) {
        let parts =
            |open| Some((items(typed, open).filter(|items| !items.is_empty())?, items(old, open)?, items(new, open)?));
        let is_same_kind = old.split('(').next() == new.split('(').next();
        match (parts(b'{').or_else(|| parts(b'(').filter(|_| is_same_kind)), parts(b'[')) {
            (Some((typed, old, new)), _)
                if new.iter().all(|it| it.key.is_some()) && typed.iter().all(|it| it.key != Some("defence")) =>
            {
                self.keyed(&typed, &old, &new)
            }
            (_, Some((typed, old, new))) if typed.len() == old.len() => self.list(&typed, &old, &new),
            _ => self.edits.push((self.source.span(typed), new.replace('\n', &format!("\n{}", self.indent(typed))))),
        }
    }

    fn list(&mut self, typed: &[Item], old: &[Item], new: &[Item]) {
        let is_same = |(old, new): &(&Item, &Item)| {
            old.value.trim_end_matches([' ', '"']) == new.value.trim_end_matches([' ', '"'])
        };
        let tail = old
            .iter()
            .rev()
            .zip(new.iter().rev())
            .take(old.len().min(new.len()).saturating_sub(1))
            .take_while(is_same)
            .count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        for (index, pair) in old.iter().zip(new).enumerate().filter(|(_, pair)| !is_same(pair)) {
            self.value(typed[index].value, pair.0.value, pair.1.value);
        }
        new.iter().skip(old.len()).for_each(|item| self.insert(&typed[old.len() - 1], item));
        typed[..old.len()].iter().skip(new.len()).for_each(|item| self.remove(item));
    }

    /// Where an item ends with its comma, if it has one.
    fn after_comma(&self, item: &Item) -> Option<usize> {
        let rest = without_leading_comments(&self.source.text[self.source.span(item.value).end..]);
        rest.starts_with(',').then(|| self.source.span(rest).start + 1)
    }

    fn insert(&mut self, anchor: &Item, new: &Item) {
        let line = format!("\n{}", self.indent(anchor.key.unwrap_or(anchor.value)));
        let text = new.key.map(|key| format!("{key}: ")).unwrap_or_default() + &new.value.replace('\n', &line);
        let (at, text) = match self.after_comma(anchor) {
            // A comment at the end of the anchor's line stays there.
            Some(at) => {
                match self.source.text[at..].lines().next().filter(|rest| rest.trim_start().starts_with("//")) {
                    Some(comment) => (at + comment.len(), format!("{line}{text},")),
                    None => (at, format!("{line}{text},")),
                }
            }
            None => (self.source.span(anchor.value).end, format!(",{line}{text}")),
        };
        self.edits.push((at..at, text));
    }

    fn remove(&mut self, item: &Item) {
        let start = self.source.span(item.key.unwrap_or(item.value)).start;
        let end = self.after_comma(item).unwrap_or(self.source.span(item.value).end);
        let (before, after) = (self.source.text[..start].trim_end_matches([' ', '\t']), &self.source.text[end..]);
        let is_alone = before.ends_with('\n') && after.starts_with('\n');
        self.edits.push((if is_alone { before.len() - 1 } else { start }..end, String::new()));
    }
}
