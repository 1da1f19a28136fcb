//! The overview's cards, each with a level's picture, title and verdict.

use std::path::Path;

use bevy::prelude::*;

use super::{
    about::ABOUT_WIDTH,
    review::{LevelReview, PackReview},
};
use crate::{
    app::{
        library::{Thumbnail, Thumbnails},
        platform::Waker,
        screens::editor::{
            document::Document,
            solving::{route_report::RouteReport, search::Finding},
            state::{Editor, panels::Page},
            widgets::{HEADING_TEXT, NOTE_TEXT},
        },
        ui::{
            Element, Interface, Paging, blank_button, clipped, labelled, palette, picture, row,
            shortened, text,
        },
    },
    level::Slot,
};

/// To the left and the right of the cards.
pub const PAGE_MARGIN: f32 = 10.0;
/// Cards widen to fill a row.
const LEAST_CARD_SIZE: Vec2 = Vec2::new(164.0, 128.0);
const PICTURE_SIZE: Vec2 = Vec2::new(150.0, 76.0);
const GAP: f32 = 8.0;
/// Taken off each card's width, so that rounding never wraps the last of a row.
const ROUNDING_ALLOWANCE: f32 = 1.0;
/// The height that the bars above and below take.
const HEIGHT_WITHOUT_CARDS: f32 = 128.0;
const MOST_LETTERS_OF_TITLE: usize = 19;

/// Those of the cards on show, in their order.
#[derive(Resource, Default)]
pub struct CardPictures(Thumbnails);

struct CardGrid {
    /// How many cards fit each way.
    counts: UVec2,
    card_width: f32,
}

impl CardGrid {
    fn fitting(interface: &Interface) -> Self {
        let taken = Vec2::new(ABOUT_WIDTH + 2.0 * PAGE_MARGIN, HEIGHT_WITHOUT_CARDS);
        // Each card is counted with a gap, which the last one does not need.
        let room = interface.size - taken + GAP;
        let counts = (room / (LEAST_CARD_SIZE + GAP)).as_uvec2().max(UVec2::ONE);
        let card_width = (room.x / counts.x as f32 - GAP - ROUNDING_ALLOWANCE).floor();
        Self { counts, card_width }
    }
}

/// The page on show is the one with the level being edited.
pub fn card_paging(document: &Document, interface: &Interface) -> Paging {
    let per_page = CardGrid::fitting(interface).counts.element_product() as usize;
    Paging {
        page: document.history.index() / per_page,
        per_page,
        count: document.pack().slots.len(),
    }
}

/// Asks for the verdicts and the pictures of the cards on show.
pub fn paint_cards(
    mut pictures: ResMut<CardPictures>,
    mut review: ResMut<PackReview>,
    document: Res<Document>,
    interface: Res<Interface>,
    waker: Res<Waker>,
    mut images: ResMut<Assets<Image>>,
) {
    let shown = &document.pack().slots[card_paging(&document, &interface).shown()];
    review.wanted = shown.iter().map(|slot| slot.id).collect();
    let thumbnail = |slot: &Slot| {
        Some(Thumbnail {
            level: review.levels.get(&slot.id)?.level.clone()?,
            folder: document.folder().map(Path::to_owned),
        })
    };
    let thumbnails = shown.iter().map(thumbnail).collect();
    let size = (PICTURE_SIZE * interface.scale).as_uvec2();
    pictures.0.update(&waker, &mut images, thumbnails, size);
}

pub fn view(world: &World, paging: Paging) -> Element {
    let cards = paging
        .shown()
        .enumerate()
        .map(|(place, index)| card(world, index, place));
    row().gap(GAP).wrap().with_all(cards)
}

/// `index` is the level's in the pack, and `place` the card's on its page.
fn card(world: &World, index: usize, place: usize) -> Element {
    let document = world.resource::<Document>();
    let slot = &document.pack().slots[index];
    let card = blank_button()
        .width(CardGrid::fitting(world.resource()).card_width)
        .height(LEAST_CARD_SIZE.y)
        .gap(2.0)
        .pad(6.0, 5.0)
        .stretch()
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(framed_picture(world, place))
        .with(title_line(document.title_of(slot), index))
        .with(status(world, slot));
    selectable(card, index, index == document.history.index())
}

/// The arrows or a click select a card. A press on the selected one opens its level.
fn selectable(mut card: Element, index: usize, is_selected: bool) -> Element {
    if is_selected {
        card = card.edge(palette::GOLD);
    }
    let select = move |mut editor: Editor| editor.select_level(index);
    card.selects(is_selected, select)
        .on_press(move |mut editor: Editor| {
            if is_selected {
                editor.panels.page = Page::Board;
            }
            editor.select_level(index);
        })
}

fn framed_picture(world: &World, place: usize) -> Element {
    let scale = world.resource::<Interface>().scale;
    let painted = world.resource::<CardPictures>().0.get(place);
    row()
        .height(PICTURE_SIZE.y)
        .centre()
        .fill(palette::BACKGROUND)
        .round(3.0)
        .maybe(painted.map(|(image, size)| picture(image, size / scale)))
}

/// The level's number and its title, unless the title is only that number again.
fn title_line(title: &str, index: usize) -> Element {
    let number = (index + 1).to_string();
    let words = if title == number {
        number
    } else {
        format!("{number}  {title}")
    };
    let words = text(shortened(words, MOST_LETTERS_OF_TITLE));
    row().with(clipped(words.size(HEADING_TEXT).bold()))
}

fn status(world: &World, slot: &Slot) -> Element {
    if let Some(review) = world.resource::<PackReview>().levels.get(&slot.id)
        && review.level.is_some()
    {
        return verdict(world, review);
    }
    let id = if slot.get().is_none() {
        "card-unreadable"
    } else {
        "verdict-invalid"
    };
    status_line("cross", say!(world, id), palette::RED)
}

/// What is known of a valid level.
fn verdict(world: &World, review: &LevelReview) -> Element {
    let line = |sprite, id: &str, colour| status_line(sprite, say!(world, id), colour);
    match &review.finding {
        Some(Finding::CannotWin) => line("skull", "card-lost", palette::RED),
        _ if review.has_broken_par => line("warning", "card-broken", palette::ORANGE),
        Some(Finding::Wins(route)) => status_line("check", win_words(world, route), palette::GREEN),
        Some(Finding::NotKnown) => line("question", "light-unknown", palette::SOFT),
        None => line("question", "light-thinking", palette::FAINT),
    }
}

fn win_words(world: &World, route: &RouteReport) -> String {
    let id = if route.proven {
        "card-proven"
    } else {
        "card-best"
    };
    let unit = route.objective.name();
    say!(world, id, score = route.score, unit = unit)
}

fn status_line(sprite: &str, words: String, colour: Color) -> Element {
    labelled(
        sprite,
        text(words).size(NOTE_TEXT).one_line().colour(colour),
    )
}
