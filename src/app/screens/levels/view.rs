//! The level list as it is drawn.

use super::groups::ListItem;
use bevy::prelude::*;

use crate::app::{
    library::{Medal, medal_tally},
    platform::{IN_BROWSER, Store},
    settings::Command,
    state::{Navigate, Purpose},
    ui::{
        Element, Interface, IntoHandler, Paging, Shape, blank_button, chosen, clipped, column,
        field, heading, icon, key_bar, offer_button, offer_for, offer_tool, palette, picture, row,
        shape, shortened, spacer, text, tool,
    },
};

use super::list::{GAP, List, SIDEBAR, groups_on_a_page};

pub(super) fn view(world: &World) -> Element {
    let list = world.resource::<List>();
    let page = column().grow().gap(6.0).pad(12.0, 8.0);
    let body = if list.shown.is_empty() {
        why_empty(world, list)
    } else {
        cards(world, list)
    };
    match shape(world) {
        Shape::Wide => {
            let page = page
                .with(head(world, list))
                .with(filters(world, list))
                .with(body);
            column()
                .with(row().grow().stretch().with(sidebar(world, list)).with(page))
                .with(key_bar(world, Some("arrows-choose")))
        }
        Shape::Upright => page
            .with(group_switch(world, list))
            .with(row().height(30.0).gap(12.0).with_all(medals(world, list)))
            .with(filters(world, list))
            .with(column().grow().with(body))
            .with(phone_foot(world, list)),
        Shape::Sideways => page
            .with(group_switch(world, list).with_all(medals(world, list)))
            .with(column().grow().with(body))
            .with(phone_foot(world, list)),
    }
}

/// On a phone it stands in for the sidebar.
fn group_switch(world: &World, list: &List) -> Element {
    let count = list.groups.len().max(1);
    let turn = |sprite, id: &str, to: usize| {
        tool(
            sprite,
            say!(world, id),
            show_group.into_handler().with(to % count),
        )
        .width(44.0)
        .height(40.0)
    };
    let name = text(shortened(group_name(world, list), 26))
        .size(18.0)
        .bold()
        .one_line();
    row()
        .height(40.0)
        .gap(8.0)
        .with(turn("arrow_left", "group-before", list.group + count - 1))
        .with(row().grow().centre().clip().with(name))
        .with(turn("arrow_right", "group-after", list.group + 1))
}

fn phone_foot(world: &World, list: &List) -> Element {
    row()
        .height(40.0)
        .gap(6.0)
        .maybe(offer_for(world, Command::Menu).map(|offer| offer_button(world, offer)))
        .with(
            tool("map", say!(world, "journey"), Navigate::Map)
                .width(44.0)
                .height(38.0),
        )
        .with(spacer())
        .maybe(pager(world, list))
}

fn show_group(In(index): In<usize>, mut list: ResMut<List>) {
    list.group = index;
    list.item = 0;
}

fn group_name(world: &World, list: &List) -> String {
    let group = list.groups.get(list.group);
    group.map(|group| group.name(world)).unwrap_or_default()
}

fn medals(world: &World, list: &List) -> Vec<Element> {
    let items = list.items().iter();
    let medals: Vec<_> = items.map(|item| item.medal(world.resource())).collect();
    medal_tally(world, &medals).into_iter().collect()
}

fn pager(world: &World, list: &List) -> Option<Element> {
    let paging = list.paging(world.resource());
    let turn_to_page = move |In(page): In<usize>, mut list: ResMut<List>| {
        list.item = list.shown.get(page * paging.per_page).copied().unwrap_or(0);
    };
    paging.controls(world, true, turn_to_page)
}

fn head(world: &World, list: &List) -> Element {
    row()
        .height(40.0)
        .gap(12.0)
        .with(clipped(text(group_name(world, list)).size(20.0).bold()))
        .with_all(medals(world, list))
        .maybe(pager(world, list))
}

fn filters(world: &World, list: &List) -> Element {
    let search = field(
        say!(world, "do-search"),
        &list.search,
        |In(typed), mut list: ResMut<List>| {
            list.search = typed;
            list.item = 0;
        },
    );
    let unsolved = offer_for(world, Command::Unsolved).map(|offer| offer_button(world, offer));
    row()
        .height(30.0)
        .gap(6.0)
        .with(icon("search", 1.0))
        .with(
            search
                .grow()
                .on_press(|mut list: ResMut<List>| list.wants_focus = true),
        )
        .maybe(unsolved.map(|button| chosen(button, list.only_unsolved)))
        .with(offer_tool(world, Command::Export, "export"))
        .with(offer_tool(world, Command::Import, "import"))
}

fn why_empty(world: &World, list: &List) -> Element {
    let id = if !list.items().is_empty() {
        "none-match"
    } else if IN_BROWSER {
        "own-levels.none"
    } else {
        "own-levels.empty"
    };
    let folder = world
        .resource::<Store>()
        .levels_folder()
        .display()
        .to_string();
    text(say!(world, id, folder = folder)).colour(palette::SOFT)
}

fn cards(world: &World, list: &List) -> Element {
    // The current level may be filtered out, and then the next that is shown has the focus.
    let focused = list
        .shown
        .iter()
        .find(|&&index| index >= list.item)
        .or(list.shown.last());
    let on_page = &list.shown[list.paging(world.resource()).shown()];
    let mut cards = row().gap(GAP).wrap();
    for (place, &index) in on_page.iter().enumerate() {
        let Some(item) = list.items().get(index) else {
            continue;
        };
        let card = card(world, item, index, list.thumbnails.get(place));
        cards = cards.with(card.first(focused == Some(&index)));
    }
    cards
}

/// Such as "3 · Par 20 · Best 24".
fn facts(world: &World, item: &ListItem, index: usize) -> String {
    let mut facts = vec![(index + 1).to_string()];
    if let Some(level) = item.source.level()
        && let Some(par) = level.par()
    {
        facts.push(say!(
            world,
            "par",
            par = par,
            unit = level.objective().name()
        ));
    }
    if let Some(record) = item.record(world.resource()) {
        if !item.is_sokoban()
            && let Some(best) = record.own_best()
        {
            facts.push(say!(world, "best", best = best));
        }
        if !record.attempt.moves.is_empty() {
            facts.push(say!(world, "in-progress"));
        }
    }
    facts.join(" · ")
}

/// A Sokoban level's two records, which may be from two different wins.
fn bests_line(world: &World, item: &ListItem) -> Option<Element> {
    if !item.is_sokoban() {
        return None;
    }
    let bests = item.record(world.resource())?.own_bests()?;
    let pushes = say!(world, "count-pushes", count = bests.by_score.score);
    let moves = say!(world, "count-moves", count = bests.by_moves.moves);
    let words = say!(world, "list-bests", pushes = pushes, moves = moves);
    Some(text(words).size(11.0).rigid().colour(palette::SOFT))
}

fn group_line(world: &World, list: &List, index: usize) -> Element {
    let group = &list.groups[index];
    let won = group
        .items
        .iter()
        .filter(|item| item.medal(world.resource()).is_some())
        .count();
    let colour = if won > 0 && won == group.items.len() {
        palette::GOLD
    } else {
        palette::SOFT
    };
    let name = text(shortened(group.name(world), 19));
    let tally = text(format!("{won}/{}", group.items.len()))
        .small()
        .one_line()
        .rigid()
        .colour(colour);
    let line = blank_button()
        .height(29.0)
        .pad(10.0, 0.0)
        .with(clipped(name))
        .with(tally);
    chosen(line, index == list.group).on_press(show_group.into_handler().with(index))
}

fn sidebar(world: &World, list: &List) -> Element {
    let per_page = groups_on_a_page(world.resource());
    let paging = Paging {
        page: list.group_page,
        per_page,
        count: list.groups.len(),
    };
    let lines = paging.shown().map(|index| group_line(world, list, index));
    let to_map = tool("map", say!(world, "journey"), Navigate::Map);
    column()
        .width(SIDEBAR)
        .gap(4.0)
        .pad(12.0, 8.0)
        .fill(palette::PANEL)
        .framed("frame_panel")
        .with(
            row()
                .height(38.0)
                .with(heading(say!(world, "levels")).grow())
                .with(to_map),
        )
        .with(column().grow().gap(3.0).with_all(lines))
        .maybe(
            paging.controls(world, false, |In(page), mut list: ResMut<List>| {
                list.group_page = page;
            }),
        )
}

/// A phone's cards are narrow, so there the words wrap.
fn card_words(world: &World, item: &ListItem, index: usize, width: f32) -> Element {
    const LETTER_WIDTH: f32 = 9.0;
    let is_wide = shape(world) == Shape::Wide;
    let lines = if is_wide { 1 } else { 2 };
    let letters = lines * (width / LETTER_WIDTH) as usize;
    let title = text(shortened(item.source.title(world), letters));
    let facts = text(facts(world, item, index));
    let mut words = column().grow();
    for line in [
        title.size(14.0).bold(),
        facts.size(11.0).colour(palette::SOFT),
    ] {
        words = words.with(if is_wide {
            row().with(clipped(line))
        } else {
            line
        });
    }
    words
}

fn card(
    world: &World,
    item: &ListItem,
    index: usize,
    thumbnail: Option<(Handle<Image>, Vec2)>,
) -> Element {
    let level_ref = &item.source;
    let record = item.record(world.resource());
    let scale = world.resource::<Interface>().scale;
    let list = world.resource::<List>();
    let size = list.grid(world.resource()).1;
    let faulty = level_ref.level().is_none().then(|| icon("warning", 2.0));
    let shown = thumbnail
        .map(|(image, size)| picture(image, size / scale))
        .or(faulty);
    let frame = row()
        .height(size.y - list.trim().y)
        // It gives way to words that take another line.
        .style(|node| node.flex_shrink = 1.0)
        .clip()
        .centre()
        .fill(palette::BACKGROUND)
        .round(3.0)
        .maybe(shown);
    let words = card_words(world, item, index, size.x);
    let helped = record
        .is_some_and(|record| record.was_helped)
        .then_some("medal_helped");
    let mark = item
        .medal(world.resource())
        .map(Medal::sprite_name)
        .or(helped);
    let foot = row()
        .rigid()
        .gap(2.0)
        .with(words)
        .maybe(mark.map(|sprite| icon(sprite, 1.5)));
    let card = blank_button()
        .width(size.x)
        .height(size.y)
        .gap(4.0)
        .pad(6.0, 6.0)
        .stretch();
    let card = card
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(frame)
        .with(column().rigid().with(foot).maybe(bests_line(world, item)));
    card.on_press(level_ref.opener(Purpose::Play))
}
