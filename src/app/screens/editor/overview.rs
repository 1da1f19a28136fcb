//! The pack at a glance: a card for each level, and the pack's own words beside them.

use std::path::Path;

use bevy::prelude::*;

use super::{
    document::Document,
    history::UndoGroup,
    pack_review::{LevelReview, PackReview, prove_all},
    paint::Paint,
    paints::paint_button,
    route::Finding,
    tools::{Editor, Page},
};
use crate::{
    app::{
        library::{Thumbnail, Thumbnails},
        platform::Waker,
        settings::Command,
        ui::{
            Element, Interface, Paging, blank_button, button, caption, clipped, column, field,
            labelled, offer_tool, palette, picture, row, shortened, text,
        },
    },
    level::{About, Pack, Slot},
};

const SIDE_PANEL: f32 = 256.0;
/// The least size. Cards widen to fill a row.
const CARD: Vec2 = Vec2::new(164.0, 128.0);
const PICTURE: Vec2 = Vec2::new(150.0, 76.0);
const GAP: f32 = 8.0;
/// The height that the bars above and below take.
const BARS: f32 = 128.0;

#[derive(Resource, Default)]
pub struct Overview(Thumbnails);

/// How many cards fit each way, and their width.
fn grid(interface: &Interface) -> (UVec2, f32) {
    let room = interface.size - Vec2::new(SIDE_PANEL + 20.0, BARS) + GAP;
    let counts = (room / (CARD + GAP)).as_uvec2().max(UVec2::ONE);
    (counts, (room.x / counts.x as f32 - GAP - 1.0).floor())
}

fn paging(document: &Document, interface: &Interface) -> Paging {
    let per_page = grid(interface).0.element_product() as usize;
    Paging {
        page: document.history.index() / per_page,
        per_page,
        count: document.pack().slots.len(),
    }
}

pub fn paint_cards(
    mut overview: ResMut<Overview>,
    mut review: ResMut<PackReview>,
    document: Res<Document>,
    interface: Res<Interface>,
    waker: Res<Waker>,
    mut images: ResMut<Assets<Image>>,
) {
    review.wanted = document.pack().slots[paging(&document, &interface).shown()]
        .iter()
        .map(|slot| slot.id)
        .collect();
    let levels = review
        .wanted
        .iter()
        .map(|id| {
            Some(Thumbnail {
                level: review.levels.get(id)?.level.clone()?,
                folder: document.folder().map(Path::to_owned),
            })
        })
        .collect();
    overview.0.update(
        &waker,
        &mut images,
        levels,
        (PICTURE * interface.scale).as_uvec2(),
    );
}

pub fn view(world: &World) -> Element {
    let document = world.resource::<Document>();
    let review = world.resource::<PackReview>();
    let paging = paging(document, world.resource());
    let tools = [
        (Command::AddLevel, "plus"),
        (Command::Duplicate, "copy"),
        (Command::Delete, "trash"),
        (Command::MoveEarlier, "step_back"),
        (Command::MoveLater, "step_forward"),
        (Command::Import, "import"),
        (Command::Export, "export"),
    ];
    let prove = match review.to_prove.len() {
        0 => say!(world, "do-prove-all"),
        left => say!(world, "proving", left = left),
    };
    let turn = move |In(page): In<usize>, mut editor: Editor| editor.select(page * paging.per_page);
    let head = row()
        .height(44.0)
        .gap(3.0)
        .with_all(tools.map(|(command, sprite)| offer_tool(world, command, sprite)))
        .with(
            row()
                .grow()
                .pad(10.0, 0.0)
                .with(button(prove, prove_all).pad(10.0, 4.0)),
        )
        .maybe(paging.controls(world, true, turn));
    let cards = paging
        .shown()
        .enumerate()
        .map(|(place, index)| card(world, index, place));
    let page = column()
        .grow()
        .pad(10.0, 0.0)
        .with(head)
        .with(row().gap(GAP).wrap().with_all(cards));
    row()
        .grow()
        .stretch()
        .fill(palette::BACKGROUND)
        .solid()
        .with(page)
        .with(about(world))
}

fn card(world: &World, index: usize, place: usize) -> Element {
    let document = world.resource::<Document>();
    let slot = &document.pack().slots[index];
    let is_chosen = index == document.history.index();
    let review = world.resource::<PackReview>().levels.get(&slot.id);
    let status = match review {
        Some(review) if review.level.is_some() => status(world, review),
        _ if slot.get().is_none() => {
            status_line("cross", say!(world, "card-unreadable"), palette::RED)
        }
        _ => status_line("cross", say!(world, "verdict-invalid"), palette::RED),
    };
    let scale = world.resource::<Interface>().scale;
    let shown = world
        .resource::<Overview>()
        .0
        .get(place)
        .map(|(image, size)| picture(image, size / scale));
    let number = (index + 1).to_string();
    let title = document.title_of(slot);
    let title = if title == number {
        number
    } else {
        format!("{number}  {title}")
    };
    let card = blank_button()
        .width(grid(world.resource()).1)
        .height(CARD.y)
        .gap(2.0)
        .pad(6.0, 5.0)
        .stretch();
    let card = card
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(
            row()
                .height(PICTURE.y)
                .centre()
                .fill(palette::BACKGROUND)
                .round(3.0)
                .maybe(shown),
        )
        .with(row().with(clipped(text(shortened(title, 19)).size(14.0).bold())))
        .with(status);
    // The selection is the one mark. The arrows move it, a click makes it, and a press on it opens
    // the level.
    let card = if is_chosen {
        card.edge(palette::GOLD)
    } else {
        card
    };
    let card = card.selects(is_chosen, move |mut editor: Editor| editor.select(index));
    card.on_press(move |mut editor: Editor| {
        if is_chosen {
            editor.panels.page = Page::Board;
        }
        editor.select(index);
    })
}

/// What is known of a valid level.
fn status(world: &World, review: &LevelReview) -> Element {
    match &review.finding {
        Some(Finding::CannotWin) => status_line("skull", say!(world, "card-lost"), palette::RED),
        _ if review.has_broken_par => {
            status_line("warning", say!(world, "card-broken"), palette::ORANGE)
        }
        Some(Finding::Wins(route)) => {
            let id = if route.proven {
                "card-proven"
            } else {
                "card-best"
            };
            status_line(
                "check",
                say!(
                    world,
                    id,
                    score = route.score,
                    unit = route.objective.name()
                ),
                palette::GREEN,
            )
        }
        Some(Finding::NotKnown) => {
            status_line("question", say!(world, "light-unknown"), palette::SOFT)
        }
        None => status_line("question", say!(world, "light-thinking"), palette::FAINT),
    }
}

fn status_line(sprite: &str, words: String, colour: Color) -> Element {
    labelled(sprite, text(words).size(12.0).one_line().colour(colour))
}

fn about(world: &World) -> Element {
    let pack = world.resource::<Document>().pack();
    let has_things = pack
        .slots
        .iter()
        .filter_map(Slot::get)
        .any(|draft| draft.rules.has_fights());
    column()
        .width(SIDE_PANEL)
        .gap(8.0)
        .pad(14.0, 12.0)
        .fill(palette::PANEL)
        .clip()
        .framed("frame_panel")
        .with(about_field(
            world,
            "pack-title",
            &pack.about.title,
            1,
            |about| &mut about.title,
        ))
        .with(about_field(
            world,
            "pack-author",
            &pack.about.author,
            1,
            |about| &mut about.author,
        ))
        .with(about_field(
            world,
            "pack-notes",
            &pack.about.notes,
            5,
            |about| &mut about.notes,
        ))
        .maybe(broken_pars(world, pack))
        .maybe(has_things.then(|| shared_things(world, &pack.about)))
}

/// A field that edits the `part` of the pack's own words.
fn about_field(
    world: &World,
    id: &'static str,
    value: &str,
    lines: u8,
    part: fn(&mut About) -> &mut String,
) -> Element {
    let store = move |In(typed), mut document: ResMut<Document>| {
        document
            .history
            .edit_pack(Some(UndoGroup::Named(id)), |pack, _| {
                *part(&mut pack.about) = typed;
            });
    };
    let field = field(say!(world, id), value, store).lines(lines);
    column()
        .gap(2.0)
        .rigid()
        .with(caption(say!(world, id)))
        .with(field)
}

/// Names the levels whose stored route no longer wins in par, if there are any.
fn broken_pars(world: &World, pack: &Pack) -> Option<Element> {
    const MOST_LISTED: usize = 12;
    let review = world.resource::<PackReview>();
    let mut numbers = Vec::new();
    for (index, slot) in pack.slots.iter().enumerate() {
        if review
            .levels
            .get(&slot.id)
            .is_some_and(|level| level.has_broken_par)
        {
            numbers.push((index + 1).to_string());
        }
    }
    let count = numbers.len();
    if count == 0 {
        return None;
    }
    numbers.truncate(MOST_LISTED);
    let mut listed = numbers.join(", ");
    if count > MOST_LISTED {
        listed.push('…');
    }
    let words = say!(world, "broken-pars", count = count, levels = listed);
    Some(labelled(
        "warning",
        text(words).small().colour(palette::ORANGE),
    ))
}

fn shared_things(world: &World, about: &About) -> Element {
    const MOST_SHOWN: usize = 15;
    let things = about
        .legend
        .iter()
        .filter_map(|(_, (_, thing))| thing.clone());
    let mut buttons = row().gap(3.0).wrap().rigid();
    for thing in things.take(MOST_SHOWN) {
        let paint = Paint::Thing(thing);
        let button = paint_button(world, paint.clone());
        buttons = buttons.with(button.on_press(move |mut editor: Editor| {
            editor.panels.page = Page::Board;
            editor.take_up(paint.clone(), Vec::new());
        }));
    }
    let advice = about.legend.is_empty().then(|| {
        text(say!(world, "shared.none"))
            .small()
            .colour(palette::FAINT)
    });
    column()
        .gap(8.0)
        .with(caption(say!(world, "shared")))
        .with(buttons)
        .maybe(advice)
}
