//! The overview's side panel: the pack's own words, its broken pars, and the things that it shares.

use bevy::prelude::*;

use super::review::PackReview;
use crate::{
    app::{
        screens::editor::{
            canvas::{paint::Paint, paint_buttons::paint_button},
            document::{Document, history::UndoGroup},
            state::{Editor, panels::Page},
            widgets::{captioned, page_panel},
        },
        ui::{Element, caption, column, field, labelled, palette, row, text},
    },
    level::{About, Pack, Slot},
};

pub const ABOUT_WIDTH: f32 = 256.0;
const NOTES_LINES: u8 = 5;
const MOST_BROKEN_PARS_LISTED: usize = 12;
const MOST_SHARED_THINGS_SHOWN: usize = 15;

pub fn view(world: &World) -> Element {
    let pack = world.resource::<Document>().pack();
    let about = &pack.about;
    let title = text_field(world, "pack-title", &about.title, |about| &mut about.title);
    let author = text_field(world, "pack-author", &about.author, |about| {
        &mut about.author
    });
    let notes = text_field(world, "pack-notes", &about.notes, |about| &mut about.notes);
    let mut drafts = pack.slots.iter().filter_map(Slot::get);
    let can_share = drafts.any(|draft| draft.rules.has_fights());
    page_panel(ABOUT_WIDTH)
        .gap(8.0)
        .with(captioned(world, "pack-title", title.lines(1)))
        .with(captioned(world, "pack-author", author.lines(1)))
        .with(captioned(world, "pack-notes", notes.lines(NOTES_LINES)))
        .maybe(broken_pars(world, pack))
        .maybe(can_share.then(|| shared_things(world, about)))
}

/// A field that edits the `part` of the pack's own words.
fn text_field(
    world: &World,
    id: &'static str,
    value: &str,
    part: fn(&mut About) -> &mut String,
) -> Element {
    let on_typed = move |In(typed), mut document: ResMut<Document>| {
        let group = UndoGroup::Named(id);
        document.history.edit_pack(Some(group), |pack, _| {
            *part(&mut pack.about) = typed;
        });
    };
    field(say!(world, id), value, on_typed)
}

/// Names the levels whose stored route no longer wins in par, if there are any.
fn broken_pars(world: &World, pack: &Pack) -> Option<Element> {
    let reviews = &world.resource::<PackReview>().levels;
    let mut numbers = Vec::new();
    for (index, slot) in pack.slots.iter().enumerate() {
        if let Some(review) = reviews.get(&slot.id)
            && review.has_broken_par
        {
            numbers.push((index + 1).to_string());
        }
    }
    let count = numbers.len();
    if count == 0 {
        return None;
    }
    numbers.truncate(MOST_BROKEN_PARS_LISTED);
    let mut listed = numbers.join(", ");
    if count > MOST_BROKEN_PARS_LISTED {
        listed.push('…');
    }
    let words = text(say!(world, "broken-pars", count = count, levels = listed));
    Some(labelled("warning", words.small().colour(palette::ORANGE)))
}

fn shared_things(world: &World, about: &About) -> Element {
    let buttons = about
        .legend
        .iter()
        .filter_map(|(_letter, (_terrain, thing))| thing.clone())
        .take(MOST_SHARED_THINGS_SHOWN)
        .map(|thing| shared_button(world, Paint::Thing(thing)));
    let advice = about.legend.is_empty().then(|| {
        let words = text(say!(world, "shared.none"));
        words.small().colour(palette::FAINT)
    });
    column()
        .gap(8.0)
        .with(caption(say!(world, "shared")))
        .with(row().gap(3.0).wrap().rigid().with_all(buttons))
        .maybe(advice)
}

/// Goes to the board, with the thing in the inspector.
fn shared_button(world: &World, paint: Paint) -> Element {
    paint_button(world, paint.clone()).on_press(move |mut editor: Editor| {
        editor.panels.page = Page::Board;
        editor.choose_paint(paint.clone(), Vec::new());
    })
}
