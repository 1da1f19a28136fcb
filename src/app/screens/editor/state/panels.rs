//! What the panels round the board show.

use bevy::prelude::*;

use crate::{
    app::screens::editor::pack::shared::Uses,
    level::{Draft, Occupant},
    rules::Colour,
};

/// What fills the screen between the toolbar and the key bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Board,
    /// The overview of all levels.
    Pack,
    Balance,
}

/// A page of the inspector, the panel on the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Level,
    Floor,
    Hero,
    Thing,
}

/// A page of a monster on the Thing tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MonsterPage {
    Fight,
    Looks,
}

#[derive(Resource)]
pub struct Panels {
    /// The arrow keys move among the buttons, and not over the board.
    pub have_focus: bool,
    pub page: Page,
    pub tab: Tab,
    pub monster_page: MonsterPage,
    /// The page of the level's own monsters that the palette shows.
    pub palette_page: usize,
    /// The colour of the palette's plate, gate, door and key.
    pub colour: Colour,
    /// The index of the floor on show. An undo may leave it too high: see [`Self::floor_in`].
    pub floor: usize,
    pub shows_route: bool,
    /// The turn of the route that the pointer is on, in the chart of HP.
    pub pointed_turn: Option<usize>,
    pub refusal: Option<Refusal>,
    pub typing: Option<Typing>,
}

impl Default for Panels {
    fn default() -> Self {
        Self {
            have_focus: false,
            page: Page::Board,
            tab: Tab::Level,
            monster_page: MonsterPage::Fight,
            palette_page: 0,
            colour: Colour::Red,
            floor: 0,
            shows_route: false,
            pointed_turn: None,
            refusal: None,
            typing: None,
        }
    }
}

impl Panels {
    /// The index of the floor on show, among those that `draft` has.
    pub fn floor_in(&self, draft: &Draft) -> usize {
        self.floor.min(draft.floor_count() - 1)
    }
}

/// Why the text in a field cannot be used.
pub struct Refusal {
    pub field: &'static str,
    pub reason: String,
}

/// A value of a thing that is being typed.
pub struct Typing {
    pub field: &'static str,
    /// The thing as it was before the first key.
    pub before: Occupant,
    /// Where it stood then, if the pack shares it.
    pub uses: Option<Uses>,
    /// The thing after the latest key.
    pub latest: Occupant,
    /// The history's state after the latest key.
    pub latest_state: u64,
}

impl Typing {
    /// Whether a key in `field` goes on with this typing. Any other change in between has ended it.
    pub fn goes_on(&self, field: &str, thing: &Occupant, state: u64) -> bool {
        self.field == field && self.latest == *thing && self.latest_state == state
    }
}
