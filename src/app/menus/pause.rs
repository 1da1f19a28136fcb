//! The menu over a game or the editor: everything that the screen offers, and the ways out.

use bevy::prelude::*;

use super::{
    help::{Topic, open_help},
    preferences::open_settings,
};
use crate::app::{
    state::Navigate,
    ui::{
        IntoAction, Offer, Ui, blank_button, clipped, close_dialog, closing, column, entry, frame, key_cap, key_name,
        offers_of, row, text,
    },
};

const OFFERS_IN_A_COLUMN: usize = 12;

pub fn open_menu(mut ui: Ui) {
    ui.open_dialog(|world| {
        let ways = [
            ("play", "resume", close_dialog.into_action()),
            ("flag", "levels", Navigate::Levels.into_action()),
            ("map", "journey", Navigate::Map.into_action()),
            ("book", "do-help", open_help(Topic::Dungeon)),
            ("gear", "settings", open_settings.into_action()),
            ("arrow_left", "to-title", Navigate::Title.into_action()),
            ("door", "quit", Navigate::Quit.into_action()),
        ];
        let ways = ways.map(|(sprite, id, run)| entry(sprite, say!(world, id), run).first(true));
        let line = |offer: &&Offer| {
            let name = clipped(text(say!(world, offer.label)).size(14.0));
            let line = blank_button()
                .height(30.0)
                .pad(10.0, 0.0)
                .with(name)
                .with_all(key_name(world, offer.command).map(key_cap));
            line.on_press(closing(offer.action.clone()))
        };
        let offers: Vec<&Offer> = offers_of(world).iter().filter(|offer| offer.in_menu).collect();
        let columns = offers.chunks(offers.len().div_ceil(2).clamp(1, OFFERS_IN_A_COLUMN));
        let columns = columns.map(|offers| column().grow().gap(4.0).with_all(offers.iter().map(line)));
        let left = column().width(160.0).gap(4.0).style(|node| node.margin.right = px(8)).with_all(ways);
        frame(world, say!(world, "do-menu"), 920.0).with(row().gap(6.0).stretch().with(left).with_all(columns))
    });
}
