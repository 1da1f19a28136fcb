//! The edits that a revision makes to a pack's own fields and to each of its levels.

use rustc_hash::FxHashMap;

use super::{
    items::{Item, struct_items},
    nesting,
    tree_diff::TreeDiff,
};
use crate::{
    level::{
        entry::About,
        format::{
            ron::{
                legend::{Legend, SharedLegend},
                parse::options,
                text::{
                    fields::{Fields, FloorFields, Piece, pairs_of},
                    lexer,
                    outline::{self, LevelList},
                },
                writer::{
                    file::{self as write, about_fields, level_fields, version_for},
                    lettering::{Lettering, Typed},
                },
            },
            syntax::{Edit, LevelChange, Patcher, Revision},
            written::Written,
        },
        model::draft::Draft,
        source::offset_in,
    },
    rules::Cell,
};

pub(crate) struct RonPatcher<'a> {
    revision: &'a Revision<'a>,
    old_shared: SharedLegend,
    new_shared: SharedLegend,
    has_new_legend: bool,
    /// The fields round the list of levels. None in a file that is one bare level.
    pack_fields: Option<Vec<Item<'a>>>,
}

impl<'a> RonPatcher<'a> {
    pub fn new(revision: &'a Revision) -> Self {
        Self {
            revision,
            old_shared: SharedLegend::new(&revision.old_about.legend),
            new_shared: SharedLegend::new(&revision.new_about.legend),
            has_new_legend: revision.old_about.legend != revision.new_about.legend,
            pack_fields: pack_fields(
                &revision.source.text,
                revision.entries[0].places.extent.start,
            ),
        }
    }

    fn stays_bare(&self) -> bool {
        self.pack_fields.is_none()
            && self.revision.count == 1
            && *self.revision.new_about == About::default()
    }

    fn raise_version(&self, fields: &[Item], needed: u32) -> Option<Edit> {
        let typed = fields
            .iter()
            .find(|field| field.key == Some("version"))?
            .value;
        let found: u32 = options().from_str(typed).ok()?;
        (found < needed)
            .then(|| Edit::replace(self.revision.source.span(typed), needed.to_string()))
    }

    /// None if the level's text cannot be parsed again.
    fn patch_level(&self, change: &LevelChange) -> Option<Vec<Edit>> {
        let text = &self.revision.source.text[change.entry.places.extent.clone()];
        // What the text says, which may be tidier than the draft that it was written from.
        let read = change.entry.draft()?;
        let (lettering, unused) = typed_lettering(text, read)?;
        let typed = Typed {
            draft: read,
            lettering: &lettering,
            shared: &self.old_shared,
            unused: &unused,
        };
        let new_lettering = Lettering::keeping(change.new, &self.new_shared, &typed);

        let fields = struct_items(text)?;
        let mut diff = TreeDiff::new(self.revision.source);
        diff.edits
            .extend(self.raise_version(&fields, version_for(&About::default(), &[change.new])));
        diff.record(
            fields,
            &level_fields(read, &lettering),
            &level_fields(change.new, &new_lettering),
        );
        Some(diff.edits)
    }
}

impl Patcher for RonPatcher<'_> {
    fn frame(&self, _out: &mut Written) -> Vec<Edit> {
        let Revision {
            source,
            levels_span,
            old_about,
            new_about,
            drafts,
            ..
        } = self.revision;
        if let Some(fields) = &self.pack_fields {
            let mut diff = TreeDiff::new(source);
            diff.edits
                .extend(self.raise_version(fields, version_for(new_about, drafts)));
            diff.record(
                fields.clone(),
                &about_fields(old_about),
                &about_fields(new_about),
            );
            diff.edits
        } else if self.stays_bare() {
            Vec::new()
        } else {
            // The level's text may use what only its own version has.
            let typed = nesting::version_of(&source.text[levels_span.clone()]);
            let version = version_for(new_about, drafts).max(typed.unwrap_or(1));
            vec![
                Edit::insert(levels_span.start, write::opening(new_about, version)),
                Edit::insert(levels_span.end, write::CLOSING),
            ]
        }
    }

    fn separator(&self) -> &'static str {
        write::BETWEEN_LEVELS
    }

    /// The comments above a level go with it.
    fn before_first(&self, between_levels: &str) -> String {
        let kept = lexer::after_comma(between_levels)
            .unwrap_or_else(|| lexer::without_leading_comments(between_levels));
        kept.trim_start().to_owned()
    }

    fn affects_every_level(&self) -> bool {
        self.has_new_legend
    }

    fn new_level(&self, _out: &mut Written, draft: &Draft, _index: usize) -> String {
        if self.stays_bare() {
            write::draft_to_ron(draft).trim_end().to_owned()
        } else {
            write::nested_level(draft, &self.new_shared)
        }
    }

    /// With no edits the level would not read back as it should, and the save is refused.
    fn changed_level(&self, _out: &mut Written, change: &LevelChange) -> Vec<Edit> {
        self.patch_level(change).unwrap_or_default()
    }

    fn moved_level(&self, text: &str) -> Option<String> {
        let becomes_pack = self.pack_fields.is_none() && !self.stays_bare();
        becomes_pack.then(|| nesting::nested(text))
    }
}

/// The fields of the pack whose first level starts at `first_level`, if there is a pack round it.
fn pack_fields(text: &str, first_level: usize) -> Option<Vec<Item<'_>>> {
    let document = outline::document(text);
    if offset_in(text, document) == first_level {
        return None;
    }
    let outline = LevelList::find(document)?.outline();
    let original = |part: &str| &document[offset_in(&outline, part)..][..part.len()];
    let fields = struct_items(&outline)?;
    Some(
        fields
            .iter()
            .map(|field| Item {
                key: field.key.map(original),
                value: original(field.value),
            })
            .collect(),
    )
}

/// How `text` spells `draft`, and the keys of its legend that its map does not use.
fn typed_lettering(text: &str, draft: &Draft) -> Option<(Lettering, Vec<char>)> {
    let fields: Fields = options().from_str(text).ok()?;
    let floors: Vec<Piece> = match fields.floors {
        Some(floors) => options().from_str(floors.0).ok()?,
        None => vec![fields.map?],
    };
    let maps: Vec<Vec<String>> = floors.into_iter().map(typed_rows).collect::<Option<_>>()?;
    let mut tiles = draft.terrain.like(' ');
    let mut cell_with = FxHashMap::default();
    for (floor, rows) in draft.all_floors().zip(maps) {
        for (row, line) in rows.iter().enumerate() {
            for (col, tile) in line.chars().enumerate() {
                let cell = floor.global(Cell::new(row, col));
                tiles[cell] = tile;
                cell_with.insert(tile, cell);
            }
        }
    }
    let mut legend = Legend::new();
    let mut unused = Vec::new();
    for (key, _) in pairs_of(&fields.legend) {
        let letter = options().from_str(key.0).ok()?;
        match cell_with.get(&letter) {
            Some(&cell) => legend.push((letter, draft.content(cell))),
            None => unused.push(letter),
        }
    }
    let lists_floors = fields.floors.is_some();
    Some((
        Lettering {
            tiles,
            legend,
            lists_floors,
        },
        unused,
    ))
}

fn typed_rows(floor: Piece) -> Option<Vec<String>> {
    let map = if floor.is_list() {
        floor
    } else {
        options().from_str::<FloorFields>(floor.0).ok()?.map
    };
    options().from_str(map.0).ok()
}
