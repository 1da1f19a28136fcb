//! The bar over the board: the floors of a tower, and the zoom.

use bevy::prelude::*;

use super::paint::Paint;
use crate::{
    app::{
        board::{floor_arrows, floor_label, zoom_tools},
        screens::editor::{
            document::Document,
            solving::analysis::Analysis,
            state::{panels::Panels, tools::Tools},
            widgets::NOTE_TEXT,
        },
        settings::Command,
        ui::{Element, offer_tool, palette, row, shortened, text},
    },
    level::Draft,
    rules::Terrain,
};

const HEIGHT: f32 = 36.0;

/// In narrow letters. More would not fit the bar in the smallest window.
const LONGEST_FLOOR_NAME: usize = 24;

pub fn view(world: &World) -> Element {
    let draft = world.resource::<Document>().draft();
    let mut bar = row()
        .height(HEIGHT)
        .gap(3.0)
        .pad(6.0, 0.0)
        .fill(palette::BACKGROUND)
        .solid();
    if draft.rules.has_towers() {
        bar = bar.with(floor_tools(world, draft));
    }
    bar.with(row().grow().pad(6.0, 0.0).maybe(stairs_advice(world)))
        .with_all(zoom_tools(world))
}

fn floor_tools(world: &World, draft: &Draft) -> Element {
    let floor = world.resource::<Panels>().floor_in(draft);
    let name = shortened(draft.info.floor(floor).name, LONGEST_FLOOR_NAME);
    let label = floor_label(world, draft, floor, &name).one_line();
    row()
        .gap(3.0)
        .rigid()
        .with_all(floor_arrows(world))
        .with(offer_tool(world, Command::AddFloor, "plus"))
        .with(offer_tool(world, Command::RemoveFloor, "trash"))
        .with(offer_tool(world, Command::LowerFloor, "step_back"))
        .with(offer_tool(world, Command::RaiseFloor, "step_forward"))
        .with(row().pad(6.0, 0.0).with(label))
}

/// While stairs are being painted and one of them has no other end.
fn stairs_advice(world: &World) -> Option<Element> {
    let paints_stairs = matches!(
        world.resource::<Tools>().paint,
        Paint::Ground(Terrain::Stairs(_))
    );
    if !paints_stairs || world.resource::<Analysis>().fixtures.unpaired.is_empty() {
        return None;
    }
    let advice = text(say!(world, "place-other-end"));
    Some(advice.size(NOTE_TEXT).colour(palette::GOLD))
}
