//! The level list.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    open_file,
    shelves::{self, Book, Label, Shelf},
    thumbnails::Thumbnails,
    to_title,
};
use crate::app::{
    Phase, Screen, editor,
    game::Session,
    go_to,
    input::Command,
    job::Job,
    library::{self, Bookmark, Campaign, Purpose},
    speech::id_of,
    storage::{Medal, Store},
    ui::{
        AddScreen, El, Interface, Offer, Paging, chosen, clipped, column, heading, icon, key_bar, palette, picture,
        plate, row, shortened, text,
    },
};

const SIDEBAR: f32 = 236.0;
const SMALLEST_CARD: Vec2 = Vec2::new(166.0, 140.0);
/// What a card takes beside its picture.
const TRIM: Vec2 = Vec2::new(14.0, 50.0);
const GAP: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<List>().add_screen(Screen::Levels, view, offers);
    app.add_systems(Update, keep_up.in_set(Phase::Advance).run_if(in_state(Screen::Levels)));
    app.add_systems(OnExit(Screen::Levels), |mut list: ResMut<List>| *list = List::default());
}

#[derive(Resource, Default)]
struct List {
    shelves: Vec<Shelf>,
    own: Option<Job<Vec<Shelf>>>,
    shelf: usize,
    shelf_page: usize,
    /// A level of the page on show, which has the focus when the list opens.
    book: usize,
    thumbnails: Thumbnails,
}

pub(in crate::app) fn to_levels(world: &mut World) {
    editor::after_asking(world, |world| {
        editor::close(world);
        go_to(world, Screen::Levels);
        let open = world.remove_resource::<Session>().and_then(|session| session.bookmark);

        let (current, folder) = (open.or_else(|| Bookmark::last(world)), world.resource::<Store>().levels_folder());
        let chapters = world.resource::<Campaign>().chapters.iter();
        let chapters =
            chapters.map(|(folder, levels)| Shelf::new(Label::Chapter(folder.clone()), levels.iter().cloned()));
        let file = current.iter().filter(|current| !current.is_built_in() && current.file.count() > 1);
        let shelves: Vec<Shelf> = chapters.chain(file.map(|file| Shelf::new(Label::File, file.siblings()))).collect();
        let find = |(index, shelf): (usize, &Shelf)| Some((index, shelf.place_of(current.as_ref()?)?));
        let (shelf, book) = shelves.iter().enumerate().find_map(find).unwrap_or_default();
        let own = Some(Job::start(world, move |control| shelves::own(&folder, control)));
        world.insert_resource(List { shelves, own, shelf, book, ..default() });
    });
}

impl List {
    /// The cards on a page, and their size: the largest that shows the whole shelf, or else the smallest.
    fn grid(&self, world: &World) -> (usize, Vec2) {
        let room = world.resource::<Interface>().size - Vec2::new(SIDEBAR + 24.0, 96.0) + GAP;
        let most = (room / (SMALLEST_CARD + GAP)).as_uvec2().max(UVec2::ONE);
        let mut grids = (3..most.x).map(|cols| UVec2::new(cols, (most.y * cols).div_ceil(most.x)));
        let grid = grids.find(|grid| grid.element_product() as usize >= self.books().len()).unwrap_or(most);
        let size = (room / grid.as_vec2() - GAP).floor();
        (grid.element_product() as usize, size.with_y(size.y.min(size.x * 0.85)))
    }

    fn paging(&self, world: &World) -> Paging {
        let per_page = self.grid(world).0;
        Paging { page: self.book / per_page, per_page, count: self.books().len() }
    }

    fn books(&self) -> &[Book] {
        self.shelves.get(self.shelf).map_or(&[], |shelf| &shelf.books)
    }
}

fn keep_up(world: &mut World) {
    world.resource_scope(|world, mut list: Mut<List>| {
        for shelf in Job::finish(&mut list.own).unwrap_or_default() {
            let place = |shelf: &Shelf| shelf.books.first().map(|book| Arc::clone(&book.bookmark.place));
            if list.shelves.iter().all(|known| place(known) != place(&shelf)) {
                list.shelves.push(shelf);
            }
        }
        let shown = &list.books()[list.paging(world).shown()];
        let levels = shown.iter().map(|book| book.bookmark.level().cloned()).collect();
        let room = ((list.grid(world).1 - TRIM) * world.resource::<Interface>().scale).as_uvec2();
        list.thumbnails.keep_up(world, levels, room);
    });
}

fn offers(_: &World) -> Vec<Offer> {
    vec![Offer::new(Command::Open, open_file).in_bar(), Offer::new(Command::Menu, to_title).called("to-title").in_bar()]
}

fn view(world: &World) -> El {
    let list = world.resource::<List>();
    let paging = list.paging(world);
    let name = list.shelves.get(list.shelf).map(|shelf| shelf.name(world)).unwrap_or_default();
    let tally = [Medal::Won, Medal::Near, Medal::Par].map(|medal| {
        let count = list.books().iter().filter(|book| book.medal(world) == Some(medal)).count();
        let tip = say!(world, id_of("medal", medal));
        row().gap(3.0).rigid().tip(tip).with(icon(medal.sprite_name(), 1.0)).with(text(count.to_string()).small())
    });
    let turner = paging.turner(world, true, |world, page| {
        let per_page = world.resource::<List>().grid(world).0;
        world.resource_mut::<List>().book = page * per_page;
    });
    let head = row().height(40.0).gap(12.0).with(clipped(text(name).size(20.0).bold())).with_all(tally).maybe(turner);
    let cards = paging.shown().enumerate().map(|(place, index)| {
        card(world, &list.books()[index], index, list.thumbnails.get(place)).first(index == list.book)
    });
    let folder = world.resource::<Store>().levels_folder().display().to_string();
    let empty =
        (paging.count == 0).then(|| text(say!(world, "own-levels.empty", folder = folder)).colour(palette::SOFT));
    let page =
        column().grow().gap(6.0).pad(12.0, 8.0).with(head).maybe(empty).with(row().gap(GAP).wrap().with_all(cards));
    column()
        .with(row().grow().stretch().with(sidebar(world, list)).with(page))
        .with(key_bar(world, Some("arrows-choose")))
}

fn sidebar(world: &World, list: &List) -> El {
    let per_page = ((world.resource::<Interface>().size.y - 130.0) / 38.0).max(1.0) as usize;
    let paging = Paging { page: list.shelf_page, per_page, count: list.shelves.len() };
    let line = |index: usize| {
        let shelf = &list.shelves[index];
        let won = shelf.books.iter().filter(|book| book.medal(world).is_some()).count();
        let colour = if won > 0 && won == shelf.books.len() { palette::GOLD } else { palette::SOFT };
        let tally = text(format!("{won}/{}", shelf.books.len())).small().one_line().rigid().colour(colour);
        let line =
            plate().height(34.0).pad(10.0, 0.0).with(clipped(text(shortened(shelf.name(world), 19)))).with(tally);
        chosen(line, index == list.shelf).on_press(move |world| {
            let mut list = world.resource_mut::<List>();
            (list.shelf, list.book) = (index, 0);
        })
    };
    (column().width(SIDEBAR).gap(4.0).pad(12.0, 8.0).fill(palette::PANEL))
        .with(row().height(42.0).with(heading(say!(world, "levels"))))
        .with(column().grow().gap(4.0).with_all(paging.shown().map(line)))
        .maybe(paging.turner(world, false, |world, page| world.resource_mut::<List>().shelf_page = page))
}

fn card(world: &World, book: &Book, index: usize, thumbnail: Option<(Handle<Image>, Vec2)>) -> El {
    let (bookmark, record) = (book.bookmark.clone(), book.record(world));
    let (scale, size) = (world.resource::<Interface>().scale, world.resource::<List>().grid(world).1);
    let faulty = bookmark.level().is_none().then(|| icon("warning", 2.0));
    let shown = thumbnail.map(|(image, size)| picture(image, size / scale)).or(faulty);
    let frame = row().height(size.y - TRIM.y).centre().fill(palette::BACKGROUND).round(3.0).maybe(shown);
    let facts = [
        bookmark.level().and_then(|level| level.par()).map(|par| say!(world, "par", par = par)),
        record.and_then(|record| record.own_best()).map(|best| say!(world, "best", best = best)),
        record.filter(|record| !record.attempt.moves.is_empty()).map(|_| say!(world, "in-progress")),
    ];
    let facts =
        std::iter::once((index + 1).to_string()).chain(facts.into_iter().flatten()).collect::<Vec<_>>().join(" · ");
    let words = (column().grow())
        .with(row().with(clipped(text(shortened(bookmark.title(world), size.x as usize / 9)).size(14.0).bold())))
        .with(row().with(clipped(text(facts).size(11.0).colour(palette::SOFT))));
    let foot = row().gap(2.0).with(words).maybe(book.medal(world).map(|medal| icon(medal.sprite_name(), 1.5)));
    let card = plate().width(size.x).height(size.y).gap(4.0).pad(6.0, 6.0).stretch();
    let card = card.style(|node| node.flex_direction = FlexDirection::Column).with(frame).with(foot);
    card.on_press(move |world| library::begin(world, bookmark.clone(), Purpose::Play))
}
