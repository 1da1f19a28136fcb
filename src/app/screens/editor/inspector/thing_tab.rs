//! The values of the paint, and of the things like it that were just placed or picked.

use bevy::prelude::*;

use super::{fields::number_field, item_form, monster_form};
use crate::{
    app::{
        screens::editor::{
            canvas::paint::Paint,
            document::{Document, history::UndoGroup},
            pack::shared::{is_shared, toggle_sharing},
            state::{Editor, tools::Tools},
            widgets::tick,
        },
        ui::{Element, button, caption, column, field, palette, text},
    },
    level::{Occupant, limits},
    rules::{Cell, Terrain},
};

const SIGN_LINES: u8 = 6;

/// Each form has a place of its own among the tab's children, so that a field of one is never taken
/// for a field of another.
#[derive(Clone, Copy)]
enum FormPlace {
    Monster,
    Box,
    Shop,
    Sign,
    Trap,
}

impl FormPlace {
    /// A column that has `form` in this place, and nothing to see before it.
    fn holding(self, form: Element) -> Element {
        let mut tab = column().gap(6.0);
        for _ in 0..self as usize {
            tab = tab.maybe(None);
        }
        tab.with(form)
    }
}

pub fn view(world: &World) -> Element {
    let tab = match &world.resource::<Tools>().paint {
        Paint::Ground(terrain) => tile_view(world, *terrain),
        Paint::Thing(thing) => thing_view(world, thing),
    };
    tab.unwrap_or_else(|| {
        let note = text(say!(world, "nothing-to-inspect"));
        note.small().colour(palette::FAINT)
    })
}

/// Of the tiles, only a trap has a value.
fn tile_view(world: &World, terrain: Terrain) -> Option<Element> {
    let Terrain::Trap(damage) = terrain else {
        return None;
    };
    let tab = FormPlace::Trap.holding(trap_form(world, damage));
    Some(tab.with(scope_note(world, "changes-count")))
}

fn thing_view(world: &World, thing: &Occupant) -> Option<Element> {
    let tab = thing_form(world, thing)?.maybe(sharing_tick(world, thing));
    if is_shared(world.resource::<Document>().pack(), thing) {
        return Some(tab.with(scope_note(world, "changes-all-levels")));
    }
    let tab = tab.with(scope_note(world, "changes-count"));
    Some(tab.maybe(change_all_button(world, thing)))
}

/// None for a thing that has no values.
fn thing_form(world: &World, thing: &Occupant) -> Option<Element> {
    let (place, form) = match thing {
        Occupant::Monster(monster) => (FormPlace::Monster, monster_form::view(world, monster)),
        Occupant::Box(item) => (FormPlace::Box, item_form::box_view(world, *item)),
        Occupant::Shop(shop) => (FormPlace::Shop, item_form::shop_view(world, shop)),
        Occupant::Sign(words) => (FormPlace::Sign, sign_form(world, words)),
        Occupant::Player | Occupant::Crate | Occupant::Door(_) => return None,
    };
    Some(place.holding(form))
}

/// Says which things the form changes.
fn scope_note(world: &World, id: &str) -> Element {
    let count = world.resource::<Tools>().marked.len();
    let note = text(say!(world, id, count = count));
    note.small().colour(palette::BLUE).rigid()
}

/// None if there is no other level to share `thing` with, and it is not shared yet.
fn sharing_tick(world: &World, thing: &Occupant) -> Option<Element> {
    let pack = world.resource::<Document>().pack();
    let shares = is_shared(pack, thing);
    if !shares && pack.slots.len() == 1 {
        return None;
    }
    let thing = thing.clone();
    let toggle = move |mut document: ResMut<Document>| {
        document
            .history
            .edit_pack(None, |pack, _| toggle_sharing(pack, &thing));
    };
    Some(tick(world, "field-shared", shares, toggle))
}

/// None if the level has no others like `thing` beside the marked ones.
fn change_all_button(world: &World, thing: &Occupant) -> Option<Element> {
    let marked = world.resource::<Tools>().marked.len();
    let draft = world.resource::<Document>().draft();
    let alike: Vec<Cell> = draft.cells_of(|other| other == thing).collect();
    if alike.len() <= marked || (thing.is_boss() && marked > 0) {
        return None;
    }
    let label = say!(world, "change-all", count = alike.len());
    let mark_all = move |mut tools: ResMut<Tools>| tools.marked.clone_from(&alike);
    Some(button(label, mark_all).pad(6.0, 3.0))
}

fn sign_form(world: &World, words: &str) -> Element {
    let on_typed = |In(typed): In<String>, mut editor: Editor| {
        editor.change_thing("sign", |thing| *thing = Occupant::Sign(typed.into()));
    };
    let label = say!(world, "field-sign");
    column()
        .gap(4.0)
        .rigid()
        .with(caption(label.clone()))
        .with(field(label, words, on_typed).lines(SIGN_LINES))
}

fn trap_form(world: &World, damage: u32) -> Element {
    column()
        .gap(4.0)
        .rigid()
        .with(caption(say!(world, "trap")))
        .with(number_field("heart", damage, limits::TRAP).view(world, set_trap_damage))
}

fn set_trap_damage(editor: &mut Editor, damage: u32) {
    editor.cancel_gesture();
    editor.panels.refusal = None;
    editor.tools.paint = Paint::Ground(Terrain::Trap(damage));
    let cells = &editor.tools.marked;
    let group = UndoGroup::Placed {
        field: "trap",
        first: cells.first().copied(),
    };
    editor.document.history.edit(Some(group), |draft| {
        for &cell in cells {
            if draft.terrain[cell].is_trap() {
                draft.terrain[cell] = Terrain::Trap(damage);
            }
        }
    });
}
