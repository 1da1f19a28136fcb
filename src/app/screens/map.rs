//! The map of the journey: the chapters along their road, with the medals won and what is next.

use bevy::prelude::*;

use crate::{
    app::{
        assets::Swatches,
        library::{Campaign, Chapter, LevelRef, Medal, Progress, medal_tally},
        settings::Command,
        state::{Navigate, Purpose, Screen},
        ui::{
            AddScreen, Element, Interface, Offer, blank_button, column, heading, icon, key_bar,
            monster_icon, palette, picture, row, spacer, text,
        },
    },
    art::{SpriteId, theme_of},
    level::{Level, Rules, Theme},
    rules::{Dir, Terrain},
};

const CARD: Vec2 = Vec2::new(172.0, 108.0);
const LARGEST_MAP: Vec2 = Vec2::new(1160.0, 600.0);
/// What the margins, the heading and the key bar take.
const SURROUND: Vec2 = Vec2::new(60.0, 110.0);
const STONE_SPACING: f32 = 15.0;

pub fn plugin(app: &mut App) {
    app.add_screen(Screen::Map, view, offers);
}

/// The first level on the road that is not yet won.
fn next_up(world: &World) -> Option<(&Chapter, &LevelRef)> {
    for chapter in world.resource::<Campaign>().road() {
        if let Some(level) = chapter.next_up(world.resource()) {
            return Some((chapter, level));
        }
    }
    None
}

fn offers(world: &World) -> Vec<Offer> {
    let onward = match next_up(world) {
        Some((_, level)) => Offer::new(Command::Next, level.opener(Purpose::Play)),
        None => Offer::new(Command::Next, Navigate::Ending).called("to-ending"),
    };
    vec![
        onward.in_bar(),
        Offer::new(Command::Menu, Navigate::Title)
            .called("to-title")
            .in_bar(),
    ]
}

fn view(world: &World) -> Element {
    let backdrop = world.resource::<Swatches>().backdrop.clone();
    column()
        .with(head(world))
        .with(column().grow().centre().with(map(world)).tiled(backdrop))
        .with(key_bar(world, Some("arrows-choose")))
}

fn head(world: &World) -> Element {
    let chapters = &world.resource::<Campaign>().chapters;
    let medals: Vec<_> = chapters
        .iter()
        .flat_map(|chapter| chapter.medals(world.resource()))
        .collect();
    let next = next_up(world).map(|(_, level)| say!(world, "next-up", title = level.title(world)));
    row()
        .height(52.0)
        .gap(16.0)
        .pad(30.0, 0.0)
        .with(heading(say!(world, "journey")))
        .maybe(next.map(|words| text(words).colour(palette::SOFT)))
        .with(spacer())
        .with_all(medal_tally(world, &medals))
}

fn map(world: &World) -> Element {
    let campaign = world.resource::<Campaign>();
    let room = (world.resource::<Interface>().size - SURROUND).min(LARGEST_MAP);
    let corner = |chapter: &Chapter| (chapter.place * (room - CARD)).round();
    let mut map = column().width(room.x).height(room.y);
    for chapter in &campaign.chapters {
        let Some(before) = chapter
            .comes_from
            .as_ref()
            .and_then(|folder| campaign.chapter(folder))
        else {
            continue;
        };
        let is_walked = chapter.is_on_road
            && before
                .medals(world.resource::<Progress>())
                .last()
                .flatten()
                .is_some();
        let colour = if is_walked {
            palette::GOLD
        } else {
            palette::FAINT
        };
        let stone_size = if chapter.is_on_road { 8.0 } else { 4.0 };
        map = map.with_all(stones(
            corner(before) + CARD / 2.0,
            corner(chapter) + CARD / 2.0,
            stone_size,
            colour,
        ));
    }
    for (index, chapter) in campaign.chapters.iter().enumerate() {
        let at = corner(chapter);
        map = map.with(card(world, chapter, index + 1).at(px(at.x), px(at.y)));
    }
    map
}

fn stones(from: Vec2, to: Vec2, size: f32, colour: Color) -> Vec<Element> {
    let count = (from.distance(to) / STONE_SPACING) as usize;
    let mut stones = Vec::new();
    for step in 0..count {
        let at = (from.lerp(to, step as f32 / count as f32) - size / 2.0).round();
        stones.push(
            column()
                .at(px(at.x), px(at.y))
                .width(size)
                .height(size)
                .round(2.0)
                .fill(colour),
        );
    }
    stones
}

fn card(world: &World, chapter: &Chapter, number: usize) -> Element {
    let is_next = next_up(world).is_some_and(|(next, _)| next.folder == chapter.folder);
    let medals: Vec<_> = chapter.medals(world.resource()).collect();
    let won = medals.iter().flatten().count();
    let name = text(say!(world, format!("chapter-{}", chapter.folder)))
        .size(14.0)
        .bold()
        .centred();
    let kind = if chapter.is_on_road {
        say!(world, "chapter-number", number = number)
    } else {
        say!(world, "side-road")
    };
    blank_button()
        .width(CARD.x)
        .height(CARD.y)
        .gap(3.0)
        .pad(5.0, 5.0)
        .stretch()
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(scene(world, chapter, is_next))
        .with(name.colour(if is_next {
            palette::GOLD
        } else {
            palette::TEXT
        }))
        .with(
            text(format!("{kind} · {won}/{}", medals.len()))
                .size(12.0)
                .centred()
                .colour(palette::SOFT),
        )
        .with(
            row()
                .gap(1.0)
                .pad(0.0, 4.0)
                .with_all(medals.into_iter().map(pip)),
        )
        .first(is_next)
        .on_press(Navigate::Chapter(chapter.folder.clone()))
}

/// A strip of the chapter's ground with its boss on it, and the hero too if this is where they are.
fn scene(world: &World, chapter: &Chapter, has_hero: bool) -> Element {
    const CELL: f32 = 32.0;
    let last = chapter
        .levels
        .last()
        .and_then(LevelRef::level)
        .map(Level::draft);
    let face = match chapter.boss() {
        Some(boss) if chapter.is_on_road => monster_icon(world, boss, 2.0),
        // Contest text has no theme.
        _ if last.is_some_and(|draft| draft.info.theme.is_none()) => icon("book", 2.0),
        _ => icon("crate", 2.0),
    };
    let theme = last.map_or(Theme::Crypt, theme_of);
    let ground = [
        Terrain::Wall,
        Terrain::Floor,
        Terrain::Floor,
        Terrain::Floor,
        Terrain::Wall,
    ]
    .map(|terrain| {
        picture(
            world.resource::<Swatches>().of(theme, terrain),
            Vec2::splat(CELL),
        )
    });
    let hero = has_hero
        .then(|| icon(SpriteId::player(Rules::Dungeon, Dir::Right), 2.0).at(px(CELL), px(0)));
    let face_cell = if has_hero { 3.0 } else { 2.0 };
    row()
        .rigid()
        .with_all(ground)
        .with(face.at(px(face_cell * CELL), px(0)))
        .maybe(hero)
}

fn pip(medal: Option<Medal>) -> Element {
    let colour = match medal {
        None => palette::BACKGROUND,
        Some(Medal::Won) => palette::ORANGE,
        Some(Medal::Near) => palette::SOFT,
        Some(Medal::Par) => palette::GOLD,
    };
    column()
        .height(6.0)
        .style(|node| node.flex_grow = 1.0)
        .fill(colour)
}
