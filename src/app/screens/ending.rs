//! What follows the finale: the last lines, the player's totals, and the credits.

use bevy::prelude::*;

use crate::app::{
    assets::Art,
    library::{Campaign, EndlessRun, Progress, medal_tally},
    menus::open_endless,
    settings::Command,
    state::{Navigate, Screen},
    ui::{
        AddScreen, Element, Interface, Offer, button, column, fitting, monster_icon, palette,
        picture, primary, row, spacer, text,
    },
};

/// In its own pixels.
const PICTURE: Vec2 = Vec2::new(480.0, 270.0);
/// How far across the picture the hero stands.
const HERO_AT: f32 = 0.28;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Ending, view, |_| {
        vec![Offer::new(Command::Menu, Navigate::Map).called("journey")]
    });
}

fn view(world: &World) -> Element {
    let ways_on = row()
        .gap(8.0)
        .with(primary(say!(world, "journey"), Navigate::Map).first(true))
        .with(button(say!(world, "endless"), open_endless))
        .with(button(say!(world, "to-title"), Navigate::Title));
    let sky = column()
        .width(fitting(world, 720.0))
        .centre()
        .gap(6.0)
        .with(
            text(say!(world, "the-end"))
                .size(34.0)
                .bold()
                .colour(palette::GOLD),
        )
        .with(text(say!(world, "the-end.text")).centred())
        .with(bosses(world));
    column()
        .centre()
        .clip()
        .gap(4.0)
        .with(scenery(world))
        .with(sky.pad(12.0, 12.0))
        .with(spacer())
        .with(totals(world))
        .with(ways_on)
        .with(
            column().pad(12.0, 4.0).with(
                line(say!(world, "credits"))
                    .size(11.0)
                    .colour(palette::FAINT),
            ),
        )
}

/// It covers the window. What is cut off leaves the hero in view.
fn scenery(world: &World) -> Element {
    let window = world.resource::<Interface>().size;
    let size = PICTURE * (window / PICTURE).max_element();
    let corner = (window - size) * Vec2::new(HERO_AT * 0.75, 0.5);
    picture(world.resource::<Art>().ending.clone(), size).at(px(corner.x), px(corner.y))
}

fn line(words: String) -> Element {
    text(words).centred().colour(palette::SOFT)
}

/// Each chapter's boss, dimmed unless it is beaten.
fn bosses(world: &World) -> Element {
    let mut bosses = row().gap(4.0);
    for chapter in world.resource::<Campaign>().road() {
        let Some(boss) = chapter.boss() else { continue };
        let is_beaten = chapter.medals(world.resource()).last().flatten().is_some();
        let tint = if is_beaten {
            Color::WHITE
        } else {
            palette::EDGE
        };
        bosses = bosses.with(monster_icon(world, boss, 2.0).colour(tint));
    }
    bosses
}

fn totals(world: &World) -> Element {
    let campaign = world.resource::<Campaign>();
    let progress = world.resource::<Progress>();
    let medals: Vec<_> = campaign
        .chapters
        .iter()
        .flat_map(|chapter| chapter.medals(progress))
        .collect();
    let won = medals.iter().flatten().count();
    let keys = campaign.road().flat_map(|chapter| &chapter.keys);
    let turns: usize = keys.filter_map(|key| progress.of(key)?.own_best()).sum();
    let best_streak = world.resource::<EndlessRun>().best_streak;
    row()
        .wrap()
        .centre()
        .gap(12.0)
        .pad(12.0, 3.0)
        // In a low window they lie on the brightest part of the picture.
        .fill(palette::SHADE)
        .round(6.0)
        .with(
            text(say!(
                world,
                "totals",
                won = won,
                levels = medals.len(),
                turns = turns
            ))
            .bold()
            .centred(),
        )
        .with(row().gap(10.0).with_all(medal_tally(world, &medals)))
        .with(line(say!(world, "best-streak", best = best_streak)).small())
}
