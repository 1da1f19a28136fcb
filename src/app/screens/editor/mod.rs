//! The level editor.

mod balance;
mod canvas;
mod document;
mod inspector;
mod layout;
mod offers;
mod opening;
mod pack;
mod solving;
mod state;
#[cfg(test)]
mod tests;
mod toolbar;
mod widgets;

pub use balance::inquiry::Inquiry;
use balance::{critique, monster_table};
use bevy::prelude::*;
#[cfg(test)]
pub use canvas::palette::whole_palette;
use canvas::{clipboard::LastCopy, scene, solver_marks};
pub use document::{Document, recovery::discard_backup, saving::ask_to_save};
use document::{merging, recovery};
use inspector::{picture_import, typing};
pub use opening::{EditorEntry, Opening, close};
use pack::{cards, review};
use solving::analysis;
pub use solving::search::FindRoute;
use state::panels::{Page, Panels};
#[cfg(test)]
pub use state::tools::{Tool, Tools};

use crate::app::{
    assets::OwnPictures,
    state::{Phase, Screen, take_entry},
    ui::AddScreen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Editor, layout::view, offers::all);
    app.add_plugins(recovery::plugin);
    app.add_observer(picture_import::take_drop);
    app.init_resource::<LastCopy>();
    app.init_resource::<cards::CardPictures>();
    app.add_systems(
        OnEnter(Screen::Editor),
        take_entry::<EditorEntry>.pipe(opening::enter),
    );
    app.add_systems(OnExit(Screen::Editor), release_pictures);

    let reviews = (
        analysis::review,
        critique::review,
        review::review_pack,
        monster_table::follow_pack,
        cards::paint_cards.run_if(shows_overview),
    )
        .chain();
    let advance = (merging::follow_file, typing::notice_end_of_typing, reviews).chain();
    app.add_systems(
        Update,
        advance
            .in_set(Phase::Advance)
            .run_if(in_state(Screen::Editor)),
    );

    let marks = (
        solver_marks::draw_critique,
        solver_marks::draw_route,
        scene::decorate,
    )
        .chain();
    let draw = (
        scene::show.in_set(Phase::Show),
        marks.in_set(Phase::Decorate),
    );
    app.add_systems(PostUpdate, draw.run_if(in_state(Screen::Editor)));
}

fn shows_overview(panels: If<Res<Panels>>) -> bool {
    panels.page == Page::Pack
}

/// Drops the pictures that only the table of monsters wanted.
fn release_pictures(mut pictures: ResMut<OwnPictures>) {
    pictures.want_also(Vec::new());
}
