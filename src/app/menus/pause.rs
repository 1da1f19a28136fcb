//! The menu over a game or the editor: everything that the screen offers, and the ways out.

use bevy::prelude::*;

use super::{help, preferences, quit, to_levels, to_title};
use crate::app::{
    input::key_name,
    ui::{self, Offer, clipped, column, entry, frame, key_cap, plate, row, text},
};

const OFFERS_IN_A_COLUMN: usize = 11;

pub(in crate::app) fn pause(world: &mut World) {
    ui::open_dialog(world, |world| {
        let ways: [(&str, &str, fn(&mut World)); 6] = [
            ("play", "resume", ui::close_dialog),
            ("flag", "levels", to_levels),
            ("book", "do-help", help::open),
            ("gear", "settings", preferences::open),
            ("arrow_left", "to-title", to_title),
            ("door", "quit", quit),
        ];
        let ways = ways.map(|(sprite, id, run)| entry(sprite, say!(world, id), run).first(true));
        let line = |offer: &Offer| {
            let (name, action) = (clipped(text(say!(world, offer.label)).size(14.0)), offer.action.clone());
            let line =
                plate().height(30.0).pad(10.0, 0.0).with(name).with_all(key_name(world, offer.command).map(key_cap));
            line.on_press(move |world| {
                ui::close_dialog(world);
                action(world);
            })
        };
        let offers: Vec<Offer> = ui::offers(world).into_iter().filter(|offer| offer.in_menu).collect();
        let columns = offers.chunks(offers.len().div_ceil(2).clamp(1, OFFERS_IN_A_COLUMN));
        let columns = columns.map(|offers| column().grow().gap(4.0).with_all(offers.iter().map(line)));
        let left = column().width(200.0).gap(4.0).style(|node| node.margin.right = px(14)).with_all(ways);
        frame(world, say!(world, "do-menu"), 820.0).with(row().gap(6.0).stretch().with(left).with_all(columns))
    });
}
