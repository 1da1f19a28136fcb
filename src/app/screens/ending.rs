//! What follows the finale: the last lines, the player's totals, and the credits.

use bevy::prelude::*;

use crate::app::{
    assets::Swatches,
    library::{Campaign, EndlessRun, Progress, medal_tally},
    menus::open_endless,
    settings::Command,
    state::{Navigate, Screen},
    ui::{AddScreen, Element, Offer, button, column, inset, monster_icon, palette, primary, row, text},
};

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Ending, view, |_| vec![Offer::new(Command::Menu, Navigate::Map).called("journey")]);
}

fn view(world: &World) -> Element {
    let campaign = world.resource::<Campaign>();
    let progress = world.resource::<Progress>();
    let medals: Vec<_> = campaign.chapters.iter().flat_map(|chapter| chapter.medals(progress)).collect();
    let turns: usize =
        campaign.road().flat_map(|chapter| &chapter.keys).filter_map(|key| progress.of(key)?.own_best()).sum();
    let fallen = campaign.road().filter_map(|chapter| {
        let is_beaten = chapter.medals(progress).last()?.is_some();
        Some(monster_icon(world, chapter.boss()?, 3.0).colour(if is_beaten { Color::WHITE } else { palette::EDGE }))
    });
    let line = |words: String| text(words).centred().colour(palette::SOFT);
    let won = say!(world, "totals", won = medals.iter().flatten().count(), levels = medals.len(), turns = turns);
    let totals = inset()
        .centre()
        .gap(8.0)
        .pad(20.0, 10.0)
        .with(text(won).bold().centred())
        .with(row().gap(20.0).with_all(medal_tally(world, &medals)))
        .with(line(say!(world, "best-streak", best = world.resource::<EndlessRun>().best_streak)).small());
    let ways =
        [primary(say!(world, "journey"), Navigate::Map).first(true), button(say!(world, "endless"), open_endless)];
    let page = column()
        .width(720.0)
        .centre()
        .gap(12.0)
        .pad(36.0, 22.0)
        .fill(palette::PANEL)
        .framed("frame_gold")
        .with(text(say!(world, "the-end")).size(30.0).bold().colour(palette::GOLD))
        .with(row().gap(8.0).with_all(fallen))
        .with(line(say!(world, "the-end.text")))
        .with(totals)
        .with(line(say!(world, "credits")).small().colour(palette::FAINT))
        .with(row().gap(8.0).with_all(ways).with(button(say!(world, "to-title"), Navigate::Title)));
    column().centre().with(page).tiled(world.resource::<Swatches>().backdrop.clone())
}
