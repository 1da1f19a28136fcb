//! The values of the paint, and of the things like it that were just placed or picked.

use bevy::prelude::*;

use super::{
    document::Document,
    fields::{number_field, tick},
    history::UndoGroup,
    item_form, monster_form,
    paint::Paint,
    shared::is_shared,
    tools::{Editor, Tools},
};
use crate::{
    app::ui::{Element, button, caption, column, field, palette, text},
    level::{Occupant, limits},
    rules::Terrain,
};

pub fn view(world: &World) -> Element {
    let Tools {
        paint, subjects, ..
    } = world.resource();
    let (place, form) = match paint {
        Paint::Thing(Occupant::Monster(monster)) => (0, monster_form::view(world, monster)),
        Paint::Thing(Occupant::Box(item)) => (1, item_form::box_view(world, *item)),
        Paint::Thing(Occupant::Shop(shop)) => (2, item_form::shop_view(world, shop)),
        Paint::Thing(Occupant::Sign(words)) => (3, sign_view(world, words)),
        Paint::Ground(Terrain::Trap(damage)) => (4, trap_view(world, *damage)),
        _ => {
            return text(say!(world, "nothing-to-inspect"))
                .small()
                .colour(palette::FAINT);
        }
    };
    // Each kind has a place of its own, so that a field of one is never taken for a field of
    // another.
    let mut inspector = column().gap(6.0);
    for _ in 0..place {
        inspector = inspector.maybe(None);
    }
    inspector = inspector.with(form);
    let scope = |id| {
        text(say!(world, id, count = subjects.len()))
            .small()
            .colour(palette::BLUE)
            .rigid()
    };
    let Paint::Thing(thing) = paint else {
        return inspector.with(scope("changes-count"));
    };
    let pack = world.resource::<Document>().pack();
    let shares = is_shared(pack, thing);
    let own = thing.clone();
    let toggle_sharing = move |mut editor: Editor| editor.toggle_sharing(&own);
    let share = (shares || pack.slots.len() > 1)
        .then(|| tick(world, "field-shared", shares, toggle_sharing));
    if shares {
        return inspector.maybe(share).with(scope("changes-all-levels"));
    }
    inspector
        .maybe(share)
        .with(scope("changes-count"))
        .maybe(change_all_button(world, thing, subjects.len()))
}

/// None if the level has no others like `thing` beside the `chosen` ones.
fn change_all_button(world: &World, thing: &Occupant, chosen: usize) -> Option<Element> {
    let alike: Vec<_> = world
        .resource::<Document>()
        .draft()
        .cells_of(|other| other == thing)
        .collect();
    if alike.len() <= chosen || (thing.is_boss() && chosen > 0) {
        return None;
    }
    let label = say!(world, "change-all", count = alike.len());
    Some(
        button(label, move |mut tools: ResMut<Tools>| {
            tools.subjects.clone_from(&alike);
        })
        .pad(6.0, 3.0),
    )
}

fn sign_view(world: &World, words: &str) -> Element {
    let typed = |In(typed): In<String>, mut editor: Editor| {
        editor.change_thing("sign", |thing| *thing = Occupant::Sign(typed.into()));
    };
    let label = say!(world, "field-sign");
    column()
        .gap(4.0)
        .rigid()
        .with(caption(label.clone()))
        .with(field(label, words, typed).lines(6))
}

fn trap_view(world: &World, damage: u32) -> Element {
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
    let cells = &editor.tools.subjects;
    let group = UndoGroup::Placed("trap", cells.first().copied());
    editor.document.history.edit(Some(group), |draft| {
        for &cell in cells {
            if draft.terrain[cell].is_trap() {
                draft.terrain[cell] = Terrain::Trap(damage);
            }
        }
    });
}
