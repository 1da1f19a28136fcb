//! What every writer shares.

use crate::{
    level::{Cause, Draft, Floor, Occupant, Rules, Span},
    rules::{Cell, Terrain},
};

/// A span of a text, and what is to stand in its place.
pub(super) type Edit = (Span, String);

/// A text, with a warning for each kind of thing that its format could not hold.
#[derive(Debug, Default)]
pub(crate) struct Written {
    pub text: String,
    pub losses: Vec<Cause>,
}

impl Written {
    pub(super) fn lose(&mut self, loss: Cause) {
        let renames = |cause: &Cause| matches!(cause, Cause::Renamed { .. });
        if !self.losses.iter().any(|known| *known == loss || renames(known) && renames(&loss)) {
            self.losses.push(loss);
        }
    }

    /// Warns of each field that is set, other than those the format `holds`.
    pub(super) fn lose_fields(&mut self, draft: &Draft, holds: &[&str]) {
        let info = &draft.info;
        let fields = [
            ("title", !info.title.is_empty()),
            ("author", !info.author.is_empty()),
            ("hint", !info.hint.is_empty()),
            ("notes", !info.notes.is_empty()),
            ("theme", info.theme.is_some()),
            ("moves", !info.moves.is_empty()),
            ("par", info.par.is_some()),
            ("saves", !info.saves.is_empty()),
            ("look", draft.occupants.values().any(|o| o.monster().is_some_and(|m| m.look.is_some()))),
        ];
        self.lose_set(fields.into_iter().filter(|(what, _)| !holds.contains(what)));
    }

    pub(super) fn lose_set(&mut self, fields: impl IntoIterator<Item = (&'static str, bool)>) {
        fields.into_iter().filter(|&(_, set)| set).for_each(|(what, _)| self.lose(Cause::Dropped { what }));
    }

    /// The level for a format that writes nothing like floor: wherever nothing blocks the player, a wall must.
    pub(super) fn without_void(&mut self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        let start = draft.cells_of(|thing| *thing == Occupant::Player).next();
        let inside = start.map_or(draft.terrain.like(false), |start| draft.inside(start));
        let blocks = |cell: Cell| cell.neighbours().iter().any(|&next| inside.get(next) == Some(&true));
        for cell in draft.terrain.cells() {
            if draft.terrain[cell] == Terrain::Void && (draft.rules == Rules::Dungeon || blocks(cell)) {
                draft.terrain[cell] = Terrain::Wall;
                self.lose(Cause::VoidBecomesWall);
            }
        }
        draft
    }

    pub(super) fn line(&mut self, line: impl AsRef<str>) {
        self.text += line.as_ref();
        self.text.push('\n');
    }
}

/// Each row of a floor, with a character for each cell.
pub(super) fn picture(floor: Floor, tile: impl Fn(Cell) -> char) -> Vec<String> {
    let row = |row| (0..floor.cols).map(|col| tile(floor.global(Cell::new(row, col)))).collect();
    (0..floor.rows).map(row).collect()
}

/// For a format with no escapes, where a control character would reach a terminal or spoil the file.
pub(super) fn without_controls(text: &str) -> String {
    text.replace(
        |c: char| {
            c.is_control() && c != '\n' && c != '\t' || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
        },
        " ",
    )
}
