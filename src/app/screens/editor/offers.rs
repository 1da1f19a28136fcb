//! The commands that each page of the editor offers, in the order of the menu and the key bar.

use std::path::Path;

use bevy::prelude::*;

use super::{
    balance::{critique::Critique, mends::apply_mend},
    canvas::{clipboard, floors, input},
    document::{Document, history::History, saving},
    opening,
    pack::{levels, review::prove_all},
    solving::{analysis::Analysis, par},
    state::{
        Editor,
        panels::{Page, Panels},
        tools::Tools,
    },
};
use crate::{
    app::{
        board::zoom_offers,
        library::{link_offer, open_file},
        menus::open_menu,
        settings::Command,
        state::Navigate,
        ui::{Action, IntoHandler, Offer, Ui},
    },
    level::Symmetry,
};

pub fn all(world: &World) -> Vec<Offer> {
    let document = world.resource::<Document>();
    let tools = world.resource::<Tools>();
    let panels = world.resource::<Panels>();
    let mut offers = match panels.page {
        Page::Board => board_offers(document, tools, panels),
        Page::Pack => levels::offers(document),
        Page::Balance => levels::neighbour_offers(document),
    };
    if panels.page != Page::Pack {
        offers.extend(solver_offers(world));
    }
    offers.push(page_offer(Command::Balance, Page::Balance, panels.page));
    offers.push(page_offer(Command::Pack, Page::Pack, panels.page));
    offers.extend(history_offers(&document.history));
    offers.extend([
        Offer::new(Command::Playtest, playtest).in_bar(),
        Offer::new(Command::ProveAll, prove_all),
        Offer::new(Command::AddLevel, levels::ask_to_add),
    ]);
    offers.extend(file_offers());
    offers.extend(opening::back_to_game(document));
    offers.push(escape_offer(tools).not_in_menu().in_bar());
    offers
}

fn board_offers(document: &Document, tools: &Tools, panels: &Panels) -> Vec<Offer> {
    let toggle_route = |mut panels: ResMut<Panels>| panels.shows_route = !panels.shows_route;
    let transform = |symmetry| move |mut editor: Editor| editor.transform(symmetry);

    let mut offers = input::offers(panels);
    offers.extend([
        focus_offer(panels),
        Offer::new(Command::Route, toggle_route).in_bar(),
        Offer::new(Command::Rotate, transform(Symmetry::Rotate)),
        Offer::new(Command::Mirror, transform(Symmetry::Mirror)),
    ]);
    offers.extend(floors::offers(document.draft(), panels));
    offers.extend(clipboard::offers(tools));
    offers.extend(levels::neighbour_offers(document));
    offers.extend(zoom_offers());
    offers
}

/// Hands the arrow keys from the board to the panels, or back.
fn focus_offer(panels: &Panels) -> Offer {
    let switch = |mut panels: ResMut<Panels>| panels.have_focus = !panels.have_focus;
    let label = if panels.have_focus {
        "to-board"
    } else {
        "to-panels"
    };
    Offer::new(Command::Look, switch)
        .called(label)
        .not_in_menu()
        .in_bar()
}

fn solver_offers(world: &World) -> Vec<Offer> {
    let search_longer = |mut analysis: ResMut<Analysis>| analysis.search_longer();
    let mut offers = vec![
        Offer::new(Command::StoreRoute, par::store_route).in_bar(),
        Offer::new(Command::SearchLonger, search_longer),
    ];
    if let Some(mend) = world.resource::<Critique>().mends.first() {
        let apply = apply_mend.into_handler().with(mend.clone());
        offers.push(Offer::new(Command::Mend, apply));
    }
    offers
}

/// Opens `page`, or returns to the board if it is the one `shown`.
fn page_offer(command: Command, page: Page, shown: Page) -> Offer {
    let label = if shown == page {
        "do-edit"
    } else {
        command.label()
    };
    let offer = Offer::new(command, move |mut editor: Editor| editor.toggle_page(page));
    // The strip under the board has its own button for the Balance page.
    let in_bar = page == Page::Pack || shown == Page::Balance;
    Offer {
        in_bar,
        ..offer.called(label)
    }
}

fn history_offers(history: &History) -> Vec<Offer> {
    let mut offers = Vec::new();
    if history.can_undo() {
        let undo = |mut editor: Editor| editor.change_history(History::undo);
        offers.push(Offer::new(Command::Undo, undo));
    }
    if history.can_redo() {
        let redo = |mut editor: Editor| editor.change_history(History::redo);
        offers.push(Offer::new(Command::Redo, redo));
    }
    offers
}

fn file_offers() -> [Offer; 6] {
    let save = saving::save.into_handler().with(Action::nothing());
    let save_as = saving::save_as.into_handler().with(Action::nothing());
    [
        Offer::new(Command::New, opening::ask_for_new),
        Offer::new(Command::Open, open_file),
        link_offer(clipboard::copy_as_link),
        Offer::new(Command::Export, saving::export).called("export-zip"),
        Offer::new(Command::Save, save),
        Offer::new(Command::SaveAs, save_as),
    ]
}

/// The menu's key first drops a gesture or a selection.
fn escape_offer(tools: &Tools) -> Offer {
    if tools.gesture.is_some() || tools.selection.is_some() {
        Offer::new(Command::Menu, |mut editor: Editor| editor.let_go()).called("let-go")
    } else {
        Offer::new(Command::Menu, open_menu)
    }
}

fn playtest(mut editor: Editor, mut ui: Ui) {
    editor.cancel_gesture();
    match editor.document.level(&ui) {
        Ok(level) => ui.run(Navigate::Playtest {
            level,
            picture_folder: editor.document.folder().map(Path::to_owned),
        }),
        Err(reason) => ui.refuse(say!(ui, "cannot-playtest", reason = reason)),
    }
}
