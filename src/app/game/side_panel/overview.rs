//! Every floor of a tower as a small map, with its name and what is left on it.

use bevy::prelude::*;

use crate::{
    app::{
        assets::texture,
        board::{bounds_of, paint_map},
        game::{layout::view_floor, session::Session},
        settings::Command,
        ui::{
            Action, Element, Interface, IntoHandler, Offer, Paging, Ui, blank_button, chosen,
            closing, column, frame, icon, palette, picture, row, shortened, text,
        },
    },
    level::{Floor, Occupant},
    rules::Item,
    solver::free_way_to_floor,
    turn::Game,
};

const CARD: Vec2 = Vec2::new(124.0, 132.0);
const MAP_SIDE: f32 = 78.0;
const GAP: f32 = 4.0;
/// What the dialog takes round its cards.
const SURROUND: Vec2 = Vec2::new(44.0, 120.0);
const MOST_COLUMNS: usize = 9;

/// The sprite of each sort of thing that is counted, and how to tell one.
const SORTS: [(&str, fn(&Occupant) -> bool); 6] = [
    ("skull", |thing| thing.monster().is_some()),
    (
        "attack_gem",
        |thing| matches!(thing, Occupant::Box(item) if !matches!(item, Item::Potion(_) | Item::Key(_))),
    ),
    ("potion", |thing| {
        matches!(thing, Occupant::Box(Item::Potion(_)))
    }),
    ("key_yellow", |thing| {
        matches!(thing, Occupant::Box(Item::Key(_)))
    }),
    ("door", |thing| matches!(thing, Occupant::Door(_))),
    ("shop", |thing| matches!(thing, Occupant::Shop(_))),
];

/// The tower as it stood when the dialog was opened.
#[derive(Resource)]
struct Overview {
    floors: Vec<FloorSummary>,
    /// None for the one with the floor that is on show.
    page: Option<usize>,
}

struct FloorSummary {
    map: Handle<Image>,
    /// Of each of [`SORTS`].
    counts: [usize; SORTS.len()],
    is_walked_to: bool,
    go: Action,
}

/// `walk` goes to a floor, on a screen where the player can. Without it, floors are only looked at.
pub fn overview_offer(session: &Session, walk: Option<Action<usize>>) -> Option<Offer> {
    let open = open.into_handler().with(walk);
    (session.level().draft().floor_count() > 1).then(|| Offer::new(Command::Overview, open))
}

fn open(
    In(walk): In<Option<Action<usize>>>,
    session: Res<Session>,
    mut images: ResMut<Assets<Image>>,
    mut ui: Ui,
) {
    let game = session.game();
    let draft = game.level().draft();
    let mut floors = Vec::new();
    for (index, floor) in draft.all_floors().enumerate() {
        let things: Vec<&Occupant> = floor
            .cells()
            .filter_map(|cell| game.occupant(cell))
            .collect();
        let go = walk.clone().unwrap_or_else(|| view_floor.into_handler());
        let map = paint_map(bounds_of(floor), draft, |cell| game.occupant(cell));
        floors.push(FloorSummary {
            map: images.add(texture(map)),
            counts: SORTS.map(|(_, is_one)| things.iter().filter(|thing| is_one(thing)).count()),
            is_walked_to: walk.is_some() && free_way_to_floor(game, index).is_some(),
            go: go.with(index),
        });
    }
    ui.commands.insert_resource(Overview { floors, page: None });
    ui.open_dialog(view);
}

fn view(world: &World) -> Element {
    let overview = world.resource::<Overview>();
    let count = overview.floors.len();
    let room = world.resource::<Interface>().size - SURROUND + GAP;
    let grid = (room / (CARD + GAP)).as_uvec2().max(UVec2::ONE);
    let columns = (grid.x as usize).min(MOST_COLUMNS);
    let per_page = columns * grid.y as usize;
    let shown = world.resource::<Session>().shown_floor();
    let paging = Paging {
        page: overview.page.unwrap_or(shown / per_page),
        per_page,
        count,
    };
    let cards = paging
        .shown()
        .map(|floor| card(world, floor, &overview.floors[floor]).first(floor == shown));
    let pager = paging.controls(world, true, |In(page), mut overview: ResMut<Overview>| {
        overview.page = Some(page);
    });
    let advice = text(say!(world, "overview-advice"))
        .size(12.0)
        .colour(palette::FAINT);
    let columns_used = count.div_ceil(count.div_ceil(columns)).max(4).min(columns);
    let columns_used = if count > per_page {
        columns
    } else {
        columns_used
    };
    let width = columns_used as f32 * (CARD.x + GAP) + SURROUND.x;
    frame(world, say!(world, "do-overview"), width)
        .gap(6.0)
        .with(row().wrap().centre().gap(GAP).with_all(cards))
        .with(row().gap(8.0).with(advice.grow()).maybe(pager))
}

fn card(world: &World, index: usize, summary: &FloorSummary) -> Element {
    let session = world.resource::<Session>();
    let game = session.game();
    let floor = game.level().draft().floor(index);
    let is_here = game.floor() == index;
    let mark = match (is_here, summary.is_walked_to) {
        (true, _) => "hero_down",
        (false, true) => "stairs",
        (false, false) => "eye",
    };
    let number = text((index + 1).to_string())
        .size(14.0)
        .bold()
        .colour(palette::GOLD);
    let head = row()
        .height(16.0)
        .gap(4.0)
        .with(number.grow())
        .with(icon(mark, 1.0));
    let name = session.floor_name(world, index);
    let name = text(shortened(name, 19)).size(11.0).one_line();
    chosen(blank_button(), is_here)
        .width(CARD.x)
        .height(CARD.y)
        .gap(2.0)
        .pad(5.0, 4.0)
        .stretch()
        .clip()
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(head)
        .with(row().height(14.0).clip().with(name.rigid()))
        .with(
            row()
                .grow()
                .gap(3.0)
                .with(map(game, floor, summary))
                .with(counts(summary)),
        )
        .on_press(closing(summary.go.clone()))
}

fn map(game: &Game, floor: Floor, summary: &FloorSummary) -> Element {
    let cells = bounds_of(floor).size();
    let fit = MAP_SIDE / cells.max_element();
    // Whole pixels keep the cells alike.
    let zoom = if fit >= 1.0 { fit.floor() } else { fit };
    let hero = floor.contains(game.position()).then(|| {
        let cell = floor.local(game.position());
        let corner = Vec2::new(cell.col.into(), cell.row.into()) * zoom - 1.0;
        column()
            .at(px(corner.x), px(corner.y))
            .width(zoom + 2.0)
            .height(zoom + 2.0)
            .fill(palette::BLUE)
            .edge(palette::TEXT)
    });
    let map = column()
        .with(picture(summary.map.clone(), cells * zoom))
        .maybe(hero);
    row().width(MAP_SIDE).centre().with(map)
}

fn counts(summary: &FloorSummary) -> Element {
    let mut lines = column();
    for ((sprite, _), count) in SORTS.into_iter().zip(summary.counts) {
        if count > 0 {
            let count = text(count.to_string())
                .size(11.0)
                .one_line()
                .colour(palette::SOFT);
            lines = lines.with(
                row()
                    .height(15.0)
                    .gap(1.0)
                    .with(icon(sprite, 1.0))
                    .with(count),
            );
        }
    }
    lines
}
