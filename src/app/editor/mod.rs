//! The level editor.

mod clipboard;
mod critic;
mod document;
mod gesture;
mod history;
mod inspector;
mod layout;
mod level_tab;
mod paint;
mod palette;
mod recovery;
mod saving;
mod scene;
mod verdict;

use bevy::prelude::*;
use critic::Critic;
use document::Home;
pub(super) use document::{close, edit, edit_from_game, open};
use gesture::{Gesture, Tool};
use history::History;
use paint::{Ink, Region};
pub(super) use recovery::offer_recovery;
pub(super) use saving::after_asking;

use super::{
    Phase, Screen,
    board::{self, Pointing},
    fresh_id,
    game::Session,
    go_to,
    input::Command,
    library::{Bookmark, FileWatch},
    menus, play,
    speech::words,
    ui::{self, AddScreen, Offer},
};
use crate::{
    level::{Draft, Level, Occupant},
    rules::{Cell, Terrain},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, layout::view, offers).add_systems(Startup, palette::paint_swatches);
    let editing = || in_state(Screen::Editor).and_then(resource_exists::<Editor>);
    app.add_systems(
        Update,
        (document::follow_file, inspector::notice_end_of_typing, critic::review)
            .chain()
            .in_set(Phase::Advance)
            .run_if(editing()),
    );
    app.add_systems(Update, recovery::keep.in_set(Phase::React).run_if(resource_exists::<Editor>));
    app.add_systems(PostUpdate, scene::draw.in_set(Phase::Draw).run_if(editing()));
}

/// Exists while a draft is open, playtests included.
#[derive(Resource)]
pub(super) struct Editor {
    id: u64,
    history: History,
    /// The draft as it was opened or last saved.
    saved: Option<Draft>,
    home: Option<Home>,
    watch: Option<FileWatch>,
    keeper: recovery::Keeper,
    critic: Critic,
    tool: Tool,
    ink: Ink,
    gesture: Option<Gesture>,
    selection: Option<Region>,
    /// The last region copied, with the text that went to the clipboard for it.
    clip: Option<(Draft, String)>,
    /// The monsters or boxes, all alike, that the inspector changes along with the ink.
    subjects: Vec<Cell>,
    /// The field whose text cannot be used, and why.
    refusal: Option<(&'static str, String)>,
    /// The field that is being typed in, and the thing as it was before that.
    before_typing: Option<(&'static str, Occupant)>,
    /// The game that the editor was opened from.
    came_from: Option<Bookmark>,
    /// The arrow keys move among the buttons, and not over the board.
    is_in_panels: bool,
    shows_level_tab: bool,
    shows_route: bool,
    monster_page: usize,
}

impl Editor {
    fn new(draft: Draft) -> Self {
        Self {
            id: fresh_id(),
            saved: Some(draft.clone()),
            history: History::new(draft),
            home: None,
            watch: None,
            keeper: default(),
            critic: default(),
            tool: Tool::Brush,
            ink: Ink::Ground(Terrain::Wall),
            gesture: None,
            selection: None,
            clip: None,
            subjects: Vec::new(),
            refusal: None,
            before_typing: None,
            came_from: None,
            is_in_panels: false,
            shows_level_tab: true,
            shows_route: false,
            monster_page: 0,
        }
    }

    pub fn draft(&self) -> &Draft {
        self.history.draft()
    }

    fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(self.history.committed())
    }

    fn take_up(&mut self, ink: Ink, subjects: Vec<Cell>) {
        self.shows_level_tab = !matches!(ink, Ink::Thing(Occupant::Monster(_) | Occupant::Box(_)));
        (self.ink, self.subjects, self.refusal) = (ink, subjects, None);
    }

    /// Lets go of whatever names cells, before the board changes under it.
    fn let_go(&mut self) {
        self.history.revert();
        (self.gesture, self.selection, self.refusal) = (None, None, None);
        self.subjects.clear();
    }

    fn replace(&mut self, draft: Draft) {
        self.travel(|history| history.edit(None, |old| *old = draft));
    }

    /// For a change that may bring the other rule set, for which the ink would be wrong.
    fn travel(&mut self, change: impl FnOnce(&mut History)) {
        self.let_go();
        let rules = self.draft().rules;
        change(&mut self.history);
        if rules != self.draft().rules {
            self.take_up(Ink::Ground(Terrain::Wall), Vec::new());
        }
    }
}

/// An action that needs nothing but the editor.
fn acting(act: impl Fn(&mut Editor) + Send + Sync + 'static) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| act(&mut world.resource_mut::<Editor>())
}

/// The draft as a level, or else its first error in words.
fn level(world: &World) -> Result<Level, String> {
    let validated = world.resource::<Editor>().history.committed().clone().validate();
    validated
        .map_err(|invalid| invalid.problems.first().map(|first| first.cause.message(words(world))).unwrap_or_default())
}

fn playtest(world: &mut World) {
    world.resource_mut::<Editor>().cancel_gesture();
    match level(world) {
        Ok(level) => {
            world.insert_resource(Session::new(&level));
            play::start(world);
        }
        Err(reason) => ui::refuse(world, say!(world, "cannot-playtest", reason = reason)),
    }
}

pub(super) fn come_back(world: &mut World) {
    go_to(world, Screen::Editor);
    world.remove_resource::<Session>();
    world.insert_resource(Pointing::default());
}

fn offers(world: &World) -> Vec<Offer> {
    let editor = world.resource::<Editor>();
    let travel = |command, go: fn(&mut History)| Offer::new(command, acting(move |editor| editor.travel(go)));
    let mut offers = gesture::offers(editor.is_in_panels);
    let switch = Offer::new(Command::Look, acting(|editor| editor.is_in_panels ^= true));
    offers.push(switch.called(if editor.is_in_panels { "to-board" } else { "to-panels" }).not_in_menu().in_bar());
    offers.extend(editor.history.can_undo().then(|| travel(Command::Undo, History::undo)));
    offers.extend(editor.history.can_redo().then(|| travel(Command::Redo, History::redo)));
    offers.extend([
        Offer::new(Command::Playtest, playtest).in_bar(),
        Offer::new(Command::Route, acting(|editor| editor.shows_route ^= true)).in_bar(),
        Offer::new(Command::StoreRoute, critic::store_route).in_bar(),
        Offer::new(Command::New, document::ask_for_new),
        Offer::new(Command::Open, menus::open_file),
        Offer::new(Command::Save, |world| saving::save(world, None)),
        Offer::new(Command::SaveAs, |world| saving::save_as(world, None)),
    ]);
    offers.extend(clipboard::offers(editor));
    offers.extend(document::neighbours(editor));
    offers.extend(document::way_back(editor));
    offers.extend(board::zoom_offers());
    offers.push(if editor.gesture.is_some() || editor.selection.is_some() {
        Offer::new(Command::Menu, acting(Editor::let_go)).called("let-go").not_in_menu().in_bar()
    } else {
        Offer::new(Command::Menu, menus::pause).not_in_menu().in_bar()
    });
    offers
}
