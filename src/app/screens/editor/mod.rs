//! The level editor.

mod analysis;
mod clipboard;
mod document;
mod floors;
mod history;
mod inspector;
mod layout;
mod level_tab;
mod locating;
mod opening;
mod paint;
mod paints;
mod recovery;
mod saving;
mod scene;
#[cfg(test)]
mod tests;
mod tools;
mod verdict;

use bevy::prelude::*;
use clipboard::Clip;
pub use document::Document;
use history::History;
pub use opening::{Opening, begin, close, recover};
pub use recovery::discard_backup;
pub use saving::ask_to_save;
#[cfg(test)]
pub use tools::Tool;
pub use tools::Tools;
use tools::{Editor, Panels};

use crate::app::{
    board::zoom_offers,
    library::open_file,
    menus::open_menu,
    settings::Command,
    state::{Navigate, Phase, Screen},
    ui::{AddScreen, IntoHandler, Offer, Ui},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, layout::view, offers).add_plugins((recovery::plugin, paints::plugin));
    app.init_resource::<Clip>();
    let editing = || in_state(Screen::Editor);
    let advance = (saving::follow_file, inspector::notice_end_of_typing, analysis::review).chain();
    app.add_systems(Update, advance.in_set(Phase::Advance).run_if(editing()));
    let draw = (scene::show.in_set(Phase::Show), (scene::draw_route, scene::decorate).chain().in_set(Phase::Decorate));
    app.add_systems(PostUpdate, draw.run_if(editing()));
}

fn playtest(mut editor: Editor, mut ui: Ui) {
    editor.cancel_gesture();
    match editor.document.level(&ui) {
        Ok(level) => ui.run(Navigate::Playtest(level)),
        Err(reason) => ui.refuse(say!(ui, "cannot-playtest", reason = reason)),
    }
}

fn offers(world: &World) -> Vec<Offer> {
    let (document, tools, panels) =
        (world.resource::<Document>(), world.resource::<Tools>(), world.resource::<Panels>());
    let travel = |command, go: fn(&mut History)| Offer::new(command, move |mut editor: Editor| editor.travel(go));
    let mut offers = tools::offers(panels.have_focus);
    let switch = Offer::new(Command::Look, |mut panels: ResMut<Panels>| panels.have_focus ^= true);
    offers.push(switch.called(if panels.have_focus { "to-board" } else { "to-panels" }).not_in_menu().in_bar());
    offers.extend(document.history.can_undo().then(|| travel(Command::Undo, History::undo)));
    offers.extend(document.history.can_redo().then(|| travel(Command::Redo, History::redo)));
    offers.extend([
        Offer::new(Command::Playtest, playtest).in_bar(),
        Offer::new(Command::Route, |mut panels: ResMut<Panels>| panels.shows_route ^= true).in_bar(),
        Offer::new(Command::StoreRoute, analysis::store_route).in_bar(),
        Offer::new(Command::New, opening::ask_for_new),
        Offer::new(Command::Open, open_file),
        Offer::new(Command::Save, saving::save.into_handler().with(None)),
        Offer::new(Command::SaveAs, saving::save_as.into_handler().with(None)),
    ]);
    offers.extend(floors::offers(document.draft(), panels));
    offers.extend(clipboard::offers(tools));
    offers.extend(opening::ways_out(document));
    offers.extend(zoom_offers());
    offers.push(if tools.gesture.is_some() || tools.selection.is_some() {
        Offer::new(Command::Menu, |mut editor: Editor| editor.let_go()).called("let-go").not_in_menu().in_bar()
    } else {
        Offer::new(Command::Menu, open_menu).not_in_menu().in_bar()
    });
    offers
}
