//! Every floor of a tower as a small map, with its name and what is left on it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::floor_grid::{Contents, FloorGrid, GAP, HEAD, INSET};
use crate::{
    app::{
        assets::texture,
        board::bounds_of,
        game::{layout::view_floor, session::Session},
        settings::Command,
        state::Phase,
        ui::{
            Action, Dialogs, Element, Interface, IntoHandler, Offer, Paging, Shape, Ui,
            blank_button, chosen, closing, column, frame, icon, palette, picture, row, shortened,
            text,
        },
    },
    art::{Painter, SpriteId, theme_at},
    level::{Floor, Occupant},
    rules::{Colour, Item, Terrain},
    solver::free_way_to_floor,
    turn::Game,
};

/// Enough for the title and the advice.
const LEAST_WIDTH: f32 = 480.0;
/// Of a figure of a count, and of a letter of a name.
const LETTER_WIDTH: f32 = 6.5;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_dialog
            .in_set(Phase::React)
            .run_if(resource_exists::<Overview>),
    );
}

/// What is counted together.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Monster,
    Treasure,
    Potion,
    Shop,
    Key(Colour),
    Door(Colour),
}

impl Sort {
    fn of(thing: &Occupant) -> Option<Self> {
        Some(match *thing {
            Occupant::Monster(_) => Self::Monster,
            Occupant::Box(Item::Key(colour)) => Self::Key(colour),
            Occupant::Box(Item::Potion(_)) => Self::Potion,
            Occupant::Box(_) => Self::Treasure,
            Occupant::Shop(_) => Self::Shop,
            Occupant::Door(colour) => Self::Door(colour),
            Occupant::Player | Occupant::Crate | Occupant::Sign(_) => return None,
        })
    }

    /// Keys and doors carry the shape of their colour.
    fn sprite(self, game: &Game, floor: Floor) -> SpriteId {
        match self {
            Self::Monster => "skull".into(),
            Self::Treasure => "attack_gem".into(),
            Self::Potion => "potion".into(),
            Self::Shop => "shop".into(),
            Self::Key(colour) => SpriteId::item(Item::Key(colour)),
            Self::Door(colour) => {
                let draft = game.level().draft();
                let theme = theme_at(draft, floor.corner);
                SpriteId::standing(&Occupant::Door(colour), draft.rules, theme, Terrain::Floor)
            }
        }
    }
}

/// The tower as it stood when the dialog was opened.
#[derive(Resource)]
struct Overview {
    floors: Vec<FloorSummary>,
    /// None for the one with the floor that is on show.
    page: Option<usize>,
}

struct FloorSummary {
    floor: Floor,
    /// None until its page is shown.
    map: Option<Map>,
    counts: BTreeMap<Sort, usize>,
    is_walked_to: bool,
    go: Action,
}

struct Map {
    image: Handle<Image>,
    /// The side of a cell, in the window's physical pixels.
    cell: u32,
}

/// `walk` goes to a floor, on a screen where the player can. Without it, floors are only looked at.
pub fn overview_offer(session: &Session, walk: Option<Action<usize>>) -> Option<Offer> {
    let open = open.into_handler().with(walk);
    (session.level().draft().floor_count() > 1).then(|| Offer::new(Command::Overview, open))
}

fn open(In(walk): In<Option<Action<usize>>>, session: Res<Session>, mut ui: Ui) {
    let game = session.game();
    let go = walk.clone().unwrap_or_else(|| view_floor.into_handler());
    let mut floors = Vec::new();
    for (index, floor) in game.level().draft().all_floors().enumerate() {
        let mut counts = BTreeMap::new();
        for sort in floor
            .cells()
            .filter_map(|cell| Sort::of(game.occupant(cell)?))
        {
            *counts.entry(sort).or_default() += 1;
        }
        floors.push(FloorSummary {
            floor,
            map: None,
            counts,
            is_walked_to: walk.is_some() && free_way_to_floor(game, index).is_some(),
            go: go.with(index),
        });
    }
    ui.open_dialog(view);
    ui.commands.insert_resource(Overview { floors, page: None });
}

/// What the dialog takes round its cards.
fn surround(interface: &Interface) -> Vec2 {
    match interface.shape {
        Shape::Wide | Shape::Sideways => Vec2::new(44.0, 112.0),
        Shape::Upright => Vec2::new(28.0, 128.0),
    }
}

impl Overview {
    fn count_size(&self, interface: &Interface) -> Vec2 {
        let counts = self.floors.iter().flat_map(|it| it.counts.values());
        let figures = counts.max().unwrap_or(&0).to_string().len().max(2);
        let icon = interface.icon_side(1.0);
        Vec2::new(icon + figures as f32 * LETTER_WIDTH, icon).ceil()
    }

    fn grid(&self, interface: &Interface) -> FloorGrid {
        let mut contents = Contents {
            floors: self.floors.len(),
            cells: Vec2::ONE,
            counts: 0,
            count_size: self.count_size(interface),
        };
        for summary in &self.floors {
            contents.cells = contents.cells.max(bounds_of(summary.floor).size());
            contents.counts = contents.counts.max(summary.counts.len());
        }
        FloorGrid::fitting(interface.size - surround(interface), contents)
    }

    fn paging(&self, grid: FloorGrid, session: &Session) -> Paging {
        Paging {
            page: self.page.unwrap_or(session.shown_floor() / grid.per_page),
            per_page: grid.per_page,
            count: self.floors.len(),
        }
    }
}

/// Paints the maps on show at the size that they have, and lets them go with the dialog.
fn follow_dialog(
    mut overview: ResMut<Overview>,
    session: Option<Res<Session>>,
    dialogs: Res<Dialogs>,
    interface: Res<Interface>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if dialogs.count() == 0 {
        commands.remove_resource::<Overview>();
        return;
    }
    let Some(session) = session else { return };
    let grid = overview.grid(&interface);
    for index in overview.paging(grid, &session).shown() {
        let summary = &mut overview.floors[index];
        let cell = cell_side(summary.floor, grid, &interface) * interface.scale;
        let cell = (cell.round() as u32).max(1);
        let is_painted = summary.map.as_ref().is_some_and(|map| map.cell == cell);
        // The level's file may have lost the floor meanwhile.
        let is_there = session.level().draft().all_floors().nth(index) == Some(summary.floor);
        if is_there && !is_painted {
            let picture = Painter::floor(session.game(), summary.floor, cell);
            let image = images.add(texture(picture));
            summary.map = Some(Map { image, cell });
        }
    }
}

/// In the interface's pixels.
fn cell_side(floor: Floor, grid: FloorGrid, interface: &Interface) -> f32 {
    let pixels = (grid.map / bounds_of(floor).size()).min_element() * interface.scale;
    // Whole pixels keep the cells alike.
    let pixels = if pixels >= 1.0 {
        pixels.floor()
    } else {
        pixels
    };
    pixels / interface.scale
}

fn view(world: &World) -> Element {
    let overview = world.resource::<Overview>();
    let interface = world.resource::<Interface>();
    let session = world.resource::<Session>();
    let grid = overview.grid(interface);
    let paging = overview.paging(grid, session);
    let cards = paging
        .shown()
        .map(|floor| card(world, floor, grid).first(floor == session.shown_floor()));
    let pager = paging.controls(world, true, |In(page), mut overview: ResMut<Overview>| {
        overview.page = Some(page);
    });
    let advice = text(say!(world, "overview-advice"))
        .size(12.0)
        .colour(palette::FAINT);
    let rows = grid.per_page.div_ceil(grid.columns);
    let size = Vec2::new(grid.columns as f32, rows as f32) * (grid.card + GAP) - GAP;
    // A last page is as large as the others, so that the pager stays where it is.
    let cards = row()
        .wrap()
        .gap(GAP)
        .width(size.x + 1.0)
        .height(size.y)
        .with_all(cards);
    let width = (size.x + surround(interface).x).max(LEAST_WIDTH);
    frame(world, say!(world, "do-overview"), width)
        .gap(6.0)
        .with(row().centre().with(cards))
        .with(row().gap(8.0).with(advice.grow()).maybe(pager))
}

fn card(world: &World, index: usize, grid: FloorGrid) -> Element {
    let summary = &world.resource::<Overview>().floors[index];
    let is_here = world.resource::<Session>().game().floor() == index;
    let (body, counts) = if grid.has_counts_beside {
        (row().stretch(), column())
    } else {
        (column(), row())
    };
    let counts = counts.grow().wrap().with_all(count_lines(world, summary));
    let body = body
        .grow()
        .gap(GAP)
        .style(|node| node.min_height = px(0))
        .with(map(world, summary, grid))
        .with(counts);
    chosen(blank_button(), is_here)
        .width(grid.card.x)
        .height(grid.card.y)
        .gap(0.0)
        .pad(INSET - 1.0, INSET - 1.0)
        .stretch()
        .clip()
        .style(|node| node.flex_direction = FlexDirection::Column)
        .with(head(world, index, grid))
        .with(body)
        .with(mark(world, index, grid))
        .on_press(closing(summary.go.clone()))
}

fn head(world: &World, index: usize, grid: FloorGrid) -> Element {
    /// In letters of the name, as is the next.
    const MARK: usize = 4;
    const FIGURE: usize = 2;
    let number = (index + 1).to_string();
    let letters = ((grid.card.x - 2.0 * INSET) / LETTER_WIDTH) as usize;
    let taken = FIGURE * number.len() + if grid.is_broad() { MARK } else { 0 };
    let name = world.resource::<Session>().floor_name(world, index);
    let name = shortened(name, letters.saturating_sub(taken));
    let number = text(number).size(14.0).bold().colour(palette::GOLD);
    row()
        .height(HEAD)
        .gap(4.0)
        .clip()
        .with(number.one_line().rigid())
        .with(text(name).size(11.0).one_line().rigid())
}

/// What choosing the floor does. It stands after the name, or else beside the map.
fn mark(world: &World, index: usize, grid: FloorGrid) -> Element {
    let sprite = if world.resource::<Session>().game().floor() == index {
        "hero_down"
    } else if world.resource::<Overview>().floors[index].is_walked_to {
        "stairs"
    } else {
        "eye"
    };
    let top = if grid.is_broad() { INSET } else { INSET + HEAD };
    icon(sprite, 1.0)
        .at(Val::Auto, px(top - 1.0))
        .style(|node| node.right = px(INSET - 1.0))
}

fn map(world: &World, summary: &FloorSummary, grid: FloorGrid) -> Element {
    let floor = summary.floor;
    let position = world.resource::<Session>().game().position();
    let side = cell_side(floor, grid, world.resource());
    let hero = floor.contains(position).then(|| {
        let cell = floor.local(position);
        let corner = Vec2::new(cell.col.into(), cell.row.into()) * side - 1.0;
        column()
            .at(px(corner.x), px(corner.y))
            .width(side + 2.0)
            .height(side + 2.0)
            .edge(palette::TEXT)
    });
    let size = bounds_of(floor).size() * side;
    let painted = summary
        .map
        .as_ref()
        .map(|map| picture(map.image.clone(), size));
    let room = row()
        .centre()
        .rigid()
        .with(column().maybe(painted).maybe(hero));
    if grid.has_counts_beside {
        room.width(grid.map.x)
    } else {
        room.height(grid.map.y)
    }
}

fn count_lines(world: &World, summary: &FloorSummary) -> Vec<Element> {
    let game = world.resource::<Session>().game();
    let size = world.resource::<Overview>().count_size(world.resource());
    let mut lines = Vec::new();
    for (sort, count) in &summary.counts {
        let line = row()
            .width(size.x)
            .height(size.y)
            .gap(1.0)
            .with(icon(sort.sprite(game, summary.floor), 1.0))
            .with(text(count.to_string()).size(11.0).one_line());
        lines.push(line);
    }
    lines
}
