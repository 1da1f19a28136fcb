//! The level's or the pack's kinds of monster, and what typing in their table does.

use bevy::prelude::*;

use super::table_columns::Column;
use crate::{
    app::{
        assets::{Locale, OwnPictures},
        screens::editor::{
            document::{
                Document,
                history::{History, UndoGroup},
            },
            inspector::typing::FieldFocus,
            pack::{review::PackReview, shared::Uses},
            state::panels::{Page, Panels},
        },
        state::changed,
    },
    level::{Monster, Occupant},
    words::HasWords,
};

#[derive(Resource, Default)]
pub struct MonsterTable {
    pub scope: Scope,
    pub page: usize,
    /// The table's own edits do not rebuild them. A half-typed value may make two kinds alike, which
    /// must not join them.
    pub rows: Vec<MonsterRow>,
    /// What the rows were built from.
    source: RowSource,
    typing: Option<TypedCell>,
    /// Why the text that is being typed cannot be used.
    pub refusal: Option<String>,
}

/// Whose monsters the table has.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Scope {
    #[default]
    Level,
    Pack,
}

pub struct MonsterRow {
    pub monster: Monster,
    pub uses: Uses,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct RowSource {
    revision: u64,
    scope: Scope,
}

#[derive(Clone, Copy, PartialEq)]
pub struct TableCell {
    pub row: usize,
    pub column: Column,
}

struct TypedCell {
    cell: TableCell,
    /// The monster as it was before the first key.
    before: Monster,
}

/// The weakest first, and bosses last.
fn rows_of(history: &History, scope: Scope) -> Vec<MonsterRow> {
    let kinds = match scope {
        Scope::Level => Uses::of_monsters_in(history.pack(), history.slot_id()),
        Scope::Pack => Uses::of_all_monsters(history.pack()),
    };
    let mut rows: Vec<MonsterRow> = kinds
        .into_iter()
        .map(|(monster, uses)| MonsterRow { monster, uses })
        .collect();
    rows.sort_by_key(|MonsterRow { monster, uses }| {
        let Monster { foe, name, .. } = monster;
        (foe.boss, foe.attack, foe.hp, name.clone(), uses.first())
    });
    rows
}

/// Keeps the rows up to date, and asks for the pictures and the routes that they show.
pub fn follow_pack(
    mut table: ResMut<MonsterTable>,
    document: Res<Document>,
    panels: Res<Panels>,
    mut review: ResMut<PackReview>,
    mut pictures: ResMut<OwnPictures>,
    focus: FieldFocus,
) {
    if panels.page != Page::Balance {
        return;
    }
    let history = &document.history;
    let scope = table.scope;
    let source = RowSource {
        revision: history.revision,
        scope,
    };
    if changed(&mut table.source, source) {
        table.rows = rows_of(history, scope);
        table.typing = None;
    }
    if !focus.is_in_a_field() {
        table.typing = None;
        table.refusal = None;
    }
    let paths = table.rows.iter().filter_map(|row| row.monster.picture());
    pictures.want_also(paths.cloned().collect());
    review.wanted = match scope {
        Scope::Level => Vec::new(),
        Scope::Pack => history.pack().slots.iter().map(|slot| slot.id).collect(),
    };
}

/// Each key restores the monster as it was before typing, then applies the whole text.
pub fn type_in_cell(
    In((cell, typed)): In<(TableCell, String)>,
    table: ResMut<MonsterTable>,
    mut document: ResMut<Document>,
    locale: Res<Locale>,
) {
    let table = table.into_inner();
    let history = &mut document.history;
    // Something else has changed the pack in this frame, and the rows are stale.
    if table.source.revision != history.revision {
        return;
    }
    let Some(row) = table.rows.get_mut(cell.row) else {
        return;
    };
    if let Some(typing) = &table.typing
        && typing.cell == cell
    {
        row.monster.clone_from(&typing.before);
    } else {
        let before = row.monster.clone();
        table.typing = Some(TypedCell { cell, before });
        history.end_group();
    }

    let refused = cell.column.set(&mut row.monster, typed.trim()).err();
    table.refusal = refused.map(|cause| cause.message(locale.words()));
    let thing = Occupant::Monster(row.monster.clone());
    history.edit_pack(Some(UndoGroup::Named("table")), |pack, _| {
        row.uses.replace(pack, &thing);
    });
    table.source.revision = history.revision;
}
