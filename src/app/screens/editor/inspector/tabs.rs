//! The inspector's row of tabs, and the one that is open.

use bevy::prelude::*;

use super::{floor_tab, hero_tab, level_tab, thing_tab};
use crate::{
    app::{
        screens::editor::{
            document::Document,
            state::panels::{Panels, Tab},
            widgets::{board_panel, tab_button},
        },
        ui::{Element, row},
    },
    words::sentence_id,
};

const WIDTH: f32 = 240.0;
const TABS: [Tab; 4] = [Tab::Level, Tab::Floor, Tab::Hero, Tab::Thing];

pub fn view(world: &World) -> Element {
    let panel = board_panel(WIDTH).gap(8.0);
    if !world.resource::<Document>().draft().rules.has_fights() {
        return panel.with(level_tab::view(world));
    }
    let shown = world.resource::<Panels>().tab;
    let buttons = TABS.map(|tab| {
        let show = move |mut panels: ResMut<Panels>| {
            panels.tab = tab;
            panels.refusal = None;
        };
        tab_button(say!(world, sentence_id("tab", tab)), tab == shown, show)
    });
    // Each tab has a place of its own, so that a field of one is never taken for a field of another.
    panel
        .with(row().gap(3.0).rigid().with_all(buttons))
        .maybe((shown == Tab::Level).then(|| level_tab::view(world)))
        .maybe((shown == Tab::Floor).then(|| floor_tab::view(world)))
        .maybe((shown == Tab::Hero).then(|| hero_tab::view(world)))
        .maybe((shown == Tab::Thing).then(|| thing_tab::view(world)))
}
