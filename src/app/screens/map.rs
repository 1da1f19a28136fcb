//! The map of the journey: the chapters along their road, with the medals won and what is next.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Swatches,
        library::{Campaign, Chapter, LevelRef, Medal, Progress, medal_tally},
        settings::Command,
        state::{Navigate, Purpose, Screen},
        ui::{
            AddScreen, Element, Interface, IntoAction, Offer, blank_button, column, heading, icon, key_bar,
            monster_icon, palette, picture, row, spacer, text,
        },
    },
    art::{SpriteId, theme_of},
    level::{Level, Rules, Theme},
    rules::{Dir, Terrain},
};

const PLACE: Vec2 = Vec2::new(172.0, 108.0);
/// Where each chapter lies, from 0 to 1 across the map: the road winds upward, and the side roads come last.
const PLACES: [Vec2; 11] = [
    Vec2::new(0.0, 1.0),
    Vec2::new(0.33, 0.96),
    Vec2::new(0.66, 1.0),
    Vec2::new(1.0, 0.52),
    Vec2::new(0.66, 0.48),
    Vec2::new(0.33, 0.5),
    Vec2::new(0.33, 0.0),
    Vec2::new(0.66, 0.03),
    Vec2::new(1.0, 0.0),
    Vec2::new(0.0, 0.42),
    Vec2::new(1.0, 1.0),
];
/// The chapter that each side road leaves from.
const FORKS: [usize; 2] = [0, 2];

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Map, view, offers);
}

fn next_up(world: &World) -> Option<(&Chapter, &LevelRef)> {
    world.resource::<Campaign>().road().find_map(|chapter| Some((chapter, chapter.next_up(world.resource())?)))
}

fn offers(world: &World) -> Vec<Offer> {
    let onward = next_up(world)
        .map_or((Navigate::Ending.into_action(), "to-ending"), |(_, it)| (it.opener(Purpose::Play), "do-next"));
    vec![
        Offer::new(Command::Next, onward.0).called(onward.1).in_bar(),
        Offer::new(Command::Menu, Navigate::Title).called("to-title").in_bar(),
    ]
}

fn view(world: &World) -> Element {
    let (campaign, progress) = (world.resource::<Campaign>(), world.resource::<Progress>());
    let room = (world.resource::<Interface>().size - Vec2::new(60.0, 110.0)).min(Vec2::new(1160.0, 600.0));
    let corner = |index: usize| (PLACES[index % PLACES.len()] * (room - PLACE)).round();
    let on_road = campaign.road().count();
    let road = (1..campaign.chapters.len()).flat_map(|to| {
        let from = to.checked_sub(on_road).map_or(to - 1, |side| FORKS[side % FORKS.len()]);
        let is_walked = to < on_road && campaign.chapters[from].medals(progress).last().flatten().is_some();
        let (from, way) = (corner(from) + PLACE / 2.0, corner(to) - corner(from));
        let (count, side) = ((way.length() / 15.0) as usize, if to < on_road { 8.0 } else { 4.0 });
        (0..count).map(move |step| {
            let at = (from + way * step as f32 / count as f32 - side / 2.0).round();
            let stone = column().at(px(at.x), px(at.y)).width(side).height(side).round(2.0);
            stone.fill(if is_walked { palette::GOLD } else { palette::FAINT })
        })
    });
    let places = campaign
        .chapters
        .iter()
        .enumerate()
        .map(|(index, chapter)| place(world, chapter, index).at(px(corner(index).x), px(corner(index).y)));
    let map = column().width(room.x).height(room.y).with_all(road).with_all(places);
    let medals: Vec<_> = campaign.chapters.iter().flat_map(|chapter| chapter.medals(progress)).collect();
    let next =
        next_up(world).map(|(_, level)| text(say!(world, "next-up", title = level.title(world))).colour(palette::SOFT));
    let head =
        row().height(52.0).gap(16.0).pad(30.0, 0.0).with(heading(say!(world, "journey"))).with_all(next).with(spacer());
    (column().with(head.with_all(medal_tally(world, &medals))))
        .with(column().grow().centre().with(map).tiled(world.resource::<Swatches>().backdrop.clone()))
        .with(key_bar(world, Some("arrows-choose")))
}

fn place(world: &World, chapter: &Chapter, index: usize) -> Element {
    let is_next = next_up(world).is_some_and(|(next, _)| next.folder == chapter.folder);
    let medals: Vec<_> = chapter.medals(world.resource()).collect();
    let last = chapter.levels.last().and_then(LevelRef::level).map(Level::draft);
    let face = chapter.boss().filter(|_| chapter.is_on_road).map(|boss| monster_icon(world, boss, 2.0));
    let face = face
        .unwrap_or_else(|| icon(if last.is_some_and(|it| it.info.theme.is_none()) { "book" } else { "crate" }, 2.0));
    let theme = last.map_or(Theme::Crypt, theme_of);
    let ground = |terrain| picture(world.resource::<Swatches>().of(theme, terrain), Vec2::splat(32.0));
    let scene = [Terrain::Wall, Terrain::Floor, Terrain::Floor, Terrain::Floor, Terrain::Wall].map(ground);
    let hero = is_next.then(|| icon(SpriteId::player(Rules::Dungeon, Dir::Right), 2.0).at(px(32), px(0)));
    let scene = row().rigid().with_all(scene).with(face.at(px(if is_next { 96 } else { 64 }), px(0))).maybe(hero);
    let pip = |medal: &Option<Medal>| {
        let colour =
            medal.map_or(palette::BACKGROUND, |medal| [palette::ORANGE, palette::SOFT, palette::GOLD][medal as usize]);
        column().grow().height(6.0).style(|node| node.flex_grow = 1.0).fill(colour)
    };
    let (name, won) = (say!(world, format!("chapter-{}", chapter.folder)), medals.iter().flatten().count());
    let kind =
        if chapter.is_on_road { say!(world, "chapter-number", number = index + 1) } else { say!(world, "side-road") };
    let card = blank_button().width(PLACE.x).height(PLACE.y).gap(3.0).pad(5.0, 5.0).stretch();
    (card.style(|node| node.flex_direction = FlexDirection::Column).with(scene))
        .with(text(name).size(14.0).bold().centred().colour(if is_next { palette::GOLD } else { palette::TEXT }))
        .with(text(format!("{kind} · {won}/{}", medals.len())).size(12.0).centred().colour(palette::SOFT))
        .with(row().gap(1.0).pad(0.0, 4.0).with_all(medals.iter().map(pip)))
        .first(is_next)
        .on_press(Navigate::Chapter(chapter.folder.clone()))
}
