//! The level editor.

mod analysis;
mod balance;
mod chart;
mod clipboard;
mod critique;
mod document;
mod fields;
mod floor_tab;
mod floors;
mod hero_tab;
mod history;
mod inspector;
mod item_form;
mod layout;
mod level_tab;
mod monster_form;
mod monster_table;
mod opening;
mod overview;
mod pack;
mod pack_review;
mod paint;
mod paints;
mod par;
mod picture;
mod recovery;
mod resizing;
mod route;
mod saving;
mod scene;
mod shared;
#[cfg(test)]
mod tests;
mod tools;
mod verdict;
mod watching;

use std::path::Path;

use analysis::Analysis;
use bevy::prelude::*;
use clipboard::Clip;
use critique::Critique;
pub use critique::Inquiry;
pub use document::Document;
use history::History;
pub use opening::{EditorEntry, Opening, close};
use overview::Overview;
#[cfg(test)]
pub use paints::whole_palette;
pub use recovery::discard_backup;
pub use route::FindRoute;
pub use saving::ask_to_save;
#[cfg(test)]
pub use tools::Tool;
pub use tools::Tools;
use tools::{Editor, Page, Panels};

use crate::{
    app::{
        assets::OwnPictures,
        board::zoom_offers,
        library::open_file,
        menus::open_menu,
        settings::Command,
        state::{Navigate, Phase, Screen, take_entry},
        ui::{Action, AddScreen, IntoHandler, Offer, Ui},
    },
    level::Symmetry,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, layout::view, offers)
        .add_plugins(recovery::plugin)
        .add_observer(picture::take_drop);
    app.init_resource::<Clip>().init_resource::<Overview>();
    app.add_systems(
        OnEnter(Screen::Editor),
        take_entry::<EditorEntry>.pipe(opening::enter),
    );
    app.add_systems(
        OnExit(Screen::Editor),
        |mut pictures: ResMut<OwnPictures>| {
            pictures.want_also(Vec::new());
        },
    );
    let editing = || in_state(Screen::Editor);
    let cards = overview::paint_cards.run_if(|panels: If<Res<Panels>>| panels.page == Page::Pack);
    let reviews = (
        analysis::review,
        critique::review,
        pack_review::review_pack,
        monster_table::follow_pack,
        cards,
    )
        .chain();
    let advance = (saving::follow_file, fields::notice_end_of_typing, reviews).chain();
    app.add_systems(Update, advance.in_set(Phase::Advance).run_if(editing()));
    let draw = (
        scene::show.in_set(Phase::Show),
        (scene::draw_critique, scene::draw_route, scene::decorate)
            .chain()
            .in_set(Phase::Decorate),
    );
    app.add_systems(PostUpdate, draw.run_if(editing()));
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

fn offers(world: &World) -> Vec<Offer> {
    let document = world.resource::<Document>();
    let tools = world.resource::<Tools>();
    let panels = world.resource::<Panels>();
    let travel = |command, go: fn(&mut History)| {
        Offer::new(command, move |mut editor: Editor| editor.travel(go))
    };
    let mut offers = match panels.page {
        Page::Board => level_offers(document, tools, panels),
        Page::Pack => pack::offers(document),
        Page::Balance => pack::neighbours(document).collect(),
    };
    if panels.page != Page::Pack {
        offers.extend(solver_offers(world));
    }
    for (command, page) in [
        (Command::Balance, Page::Balance),
        (Command::Pack, Page::Pack),
    ] {
        let offer = Offer::new(command, move |mut editor: Editor| editor.toggle_page(page));
        let label = if panels.page == page {
            "do-edit"
        } else {
            command.label()
        };
        // Under the board, the verdict has the button for the balance.
        let in_bar = command == Command::Pack || panels.page == Page::Balance;
        offers.push(Offer {
            in_bar,
            ..offer.called(label)
        });
    }
    offers.extend(
        document
            .history
            .can_undo()
            .then(|| travel(Command::Undo, History::undo)),
    );
    offers.extend(
        document
            .history
            .can_redo()
            .then(|| travel(Command::Redo, History::redo)),
    );
    offers.extend([
        Offer::new(Command::Playtest, playtest).in_bar(),
        Offer::new(Command::ProveAll, pack_review::prove_all),
        Offer::new(Command::AddLevel, pack::ask_to_add),
        Offer::new(Command::New, opening::ask_for_new),
        Offer::new(Command::Open, open_file),
        Offer::new(Command::CopyLink, clipboard::copy_as_link),
        Offer::new(Command::Export, saving::export).called("export-zip"),
        Offer::new(
            Command::Save,
            saving::save.into_handler().with(Action::nothing()),
        ),
        Offer::new(
            Command::SaveAs,
            saving::save_as.into_handler().with(Action::nothing()),
        ),
    ]);
    offers.extend(opening::way_back(document));
    offers.push(if tools.gesture.is_some() || tools.selection.is_some() {
        Offer::new(Command::Menu, |mut editor: Editor| editor.let_go())
            .called("let-go")
            .not_in_menu()
            .in_bar()
    } else {
        Offer::new(Command::Menu, open_menu).not_in_menu().in_bar()
    });
    offers
}

fn solver_offers(world: &World) -> Vec<Offer> {
    let mut offers = vec![
        Offer::new(Command::StoreRoute, par::store_route).in_bar(),
        Offer::new(Command::SearchLonger, |mut analysis: ResMut<Analysis>| {
            analysis.go_on();
        }),
    ];
    if let Some(mend) = world.resource::<Critique>().mends.first() {
        let apply = critique::apply_mend.into_handler().with(mend.clone());
        offers.push(Offer::new(Command::Mend, apply));
    }
    offers
}

/// What can be done to the level on the board.
fn level_offers(document: &Document, tools: &Tools, panels: &Panels) -> Vec<Offer> {
    let mut offers = tools::offers(panels.have_focus);
    let switch = Offer::new(Command::Look, |mut panels: ResMut<Panels>| {
        panels.have_focus ^= true;
    });
    let turn = |command, symmetry| {
        Offer::new(command, move |mut editor: Editor| {
            editor.transform(symmetry);
        })
    };
    offers.extend([
        switch
            .called(if panels.have_focus {
                "to-board"
            } else {
                "to-panels"
            })
            .not_in_menu()
            .in_bar(),
        Offer::new(Command::Route, |mut panels: ResMut<Panels>| {
            panels.shows_route ^= true;
        })
        .in_bar(),
        turn(Command::Rotate, Symmetry::Rotate),
        turn(Command::Mirror, Symmetry::Mirror),
    ]);
    offers.extend(
        floors::offers(document.draft(), panels)
            .into_iter()
            .chain(clipboard::offers(tools)),
    );
    offers.extend(pack::neighbours(document).chain(zoom_offers()));
    offers
}
