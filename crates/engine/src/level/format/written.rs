//! What every writer shares.

use crate::{
    level::{
        model::{
            draft::{Draft, Occupant},
            floor::Floor,
        },
        problem::Cause,
    },
    rules::{Cell, Terrain},
};

/// What a level may have besides its board, and a format may have no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    Hint,
    Notes,
    Theme,
    Moves,
    Par,
    Saves,
    Look,
    FloorNames,
}

impl Field {
    pub const ALL: [Self; 10] = [
        Self::Title,
        Self::Author,
        Self::Hint,
        Self::Notes,
        Self::Theme,
        Self::Moves,
        Self::Par,
        Self::Saves,
        Self::Look,
        Self::FloorNames,
    ];

    /// As the sentences in `problems.ftl` select it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Author => "author",
            Self::Hint => "hint",
            Self::Notes => "notes",
            Self::Theme => "theme",
            Self::Moves => "moves",
            Self::Par => "par",
            Self::Saves => "saves",
            Self::Look => "look",
            Self::FloorNames => "floor-name",
        }
    }

    fn is_set_in(self, draft: &Draft) -> bool {
        let info = &draft.info;
        match self {
            Self::Title => !info.title.is_empty(),
            Self::Author => !info.author.is_empty(),
            Self::Hint => !info.hint.is_empty(),
            Self::Notes => !info.notes.is_empty(),
            Self::Theme => info.theme.is_some(),
            Self::Moves => !info.moves.is_empty(),
            Self::Par => info.par.is_some(),
            Self::Saves => !info.saves.is_empty(),
            Self::Look => draft
                .occupants
                .values()
                .filter_map(Occupant::monster)
                .any(|monster| monster.look.is_some() || monster.tint.is_some()),
            Self::FloorNames => !info.floors.is_empty(),
        }
    }
}

/// A text, with a warning for each kind of thing that its format could not hold.
#[derive(Debug, Default)]
pub struct Written {
    pub text: String,
    pub losses: Vec<Cause>,
}

impl Written {
    pub(in crate::level) fn lose(&mut self, loss: Cause) {
        let renames = |cause: &Cause| matches!(cause, Cause::Renamed { .. });
        if !self
            .losses
            .iter()
            .any(|known| *known == loss || renames(known) && renames(&loss))
        {
            self.losses.push(loss);
        }
    }

    /// Warns of each field that is set, other than those that are `held`.
    pub(super) fn lose_fields(&mut self, draft: &Draft, held: &[Field]) {
        for field in Field::ALL {
            if field.is_set_in(draft) && !held.contains(&field) {
                self.lose_field(field);
            }
        }
    }

    pub(super) fn lose_field(&mut self, field: Field) {
        self.lose(Cause::Dropped { what: field.name() });
    }

    /// The text that `write` gives, which is not added to this one. Its losses are.
    pub(super) fn aside(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let own = std::mem::take(&mut self.text);
        write(self);
        std::mem::replace(&mut self.text, own)
    }

    /// The same for a level or a part of one, which has no line end after it.
    pub(super) fn lines_aside(&mut self, write: impl FnOnce(&mut Self)) -> String {
        self.aside(write).trim_end_matches('\n').to_owned()
    }

    /// The level for a format that writes nothing like floor: wherever nothing blocks the player, a
    /// wall must.
    pub(super) fn without_void(&mut self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        let inside = match draft.player() {
            Some(start) => draft.inside(start),
            None => draft.terrain.like(false),
        };
        let blocks = |cell: Cell| {
            cell.neighbours()
                .iter()
                .any(|&next| inside.get(next) == Some(&true))
        };
        for cell in draft.terrain.cells() {
            if draft.terrain[cell] == Terrain::Void && (!draft.rules.has_outside() || blocks(cell))
            {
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
    let row = |row| {
        (0..floor.cols)
            .map(|col| tile(floor.global(Cell::new(row, col))))
            .collect()
    };
    (0..floor.rows).map(row).collect()
}

/// For a format with no escapes, where a control character would reach a terminal or spoil the
/// file.
pub(super) fn without_controls(text: &str) -> String {
    text.replace(
        |c: char| {
            c.is_control() && c != '\n' && c != '\t'
                || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}')
        },
        " ",
    )
}
