//! The level list.

mod groups;
mod solutions;

use std::sync::Arc;

use bevy::prelude::*;
use groups::{Group, GroupKind, ListItem, OwnFolder};
use solutions::export_solutions;

use crate::app::{
    assets::{LevelFiles, Locale, Redraw},
    library::{
        Campaign, LastPlayed, Medal, Progress, Thumbnails, medal_tally, open_file, pick_levels,
    },
    platform::{Store, Waker},
    settings::Command,
    state::{Navigate, Phase, Purpose, Screen},
    ui::{
        AddScreen, Element, Interface, IntoAction, IntoHandler, Offer, Paging, Ui, blank_button,
        chosen, clipped, column, field, heading, icon, key_bar, offer_button, offer_for,
        offer_tool, palette, picture, row, shortened, stop_typing, text, tool, type_in_first_field,
    },
};

const SIDEBAR: f32 = 236.0;
const SMALLEST_CARD: Vec2 = Vec2::new(166.0, 140.0);
/// What a card takes beside its picture.
const TRIM: Vec2 = Vec2::new(14.0, 50.0);
const GAP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<List>()
        .add_screen(Screen::Levels, view, offers);
    app.add_systems(OnEnter(Screen::Levels), list_levels);
    app.add_systems(
        Update,
        (add_own_levels, apply_filter, paint_thumbnails)
            .chain()
            .in_set(Phase::Advance)
            .run_if(in_state(Screen::Levels)),
    );
    app.add_systems(OnExit(Screen::Levels), |mut list: ResMut<List>| {
        *list = List::default()
    });
}

#[derive(Resource, Default)]
struct List {
    groups: Vec<Group>,
    own: OwnFolder,
    group: usize,
    group_page: usize,
    /// A level of the page on show, which has the focus when the list opens.
    item: usize,
    search: String,
    only_unsolved: bool,
    /// The indices of the group's levels that pass the filter, and the group and filter that they
    /// are for.
    shown: Vec<usize>,
    filtered: Option<Filter>,
    /// The card of `item` is to take the focus.
    wants_focus: bool,
    thumbnails: Thumbnails,
}

fn list_levels(
    mut list: ResMut<List>,
    last: Res<LastPlayed>,
    campaign: Res<Campaign>,
    store: Res<Store>,
    waker: Res<Waker>,
    interface: Res<Interface>,
) {
    let chapters = campaign.chapters.iter().map(|chapter| {
        Group::new(
            GroupKind::Chapter(chapter.folder.clone()),
            chapter.levels.iter().cloned(),
        )
    });
    let file = last
        .0
        .iter()
        .filter(|last| !last.is_built_in() && last.file.count() > 1);
    let groups: Vec<Group> = chapters
        .chain(file.map(|file| Group::new(GroupKind::File, file.siblings())))
        .collect();
    let find = |(index, group): (usize, &Group)| Some((index, group.place_of(last.0.as_ref()?)?));
    let (group, item) = groups.iter().enumerate().find_map(find).unwrap_or_default();
    *list = List {
        groups,
        own: OwnFolder::new(&waker, store.levels_folder()),
        group,
        item,
        ..default()
    };
    list.group_page = group / groups_on_a_page(&interface);
}

impl List {
    /// The cards on a page, and their size: the largest that shows the whole group, or else the
    /// smallest.
    fn grid(&self, interface: &Interface) -> (usize, Vec2) {
        let room = interface.size - Vec2::new(SIDEBAR + 24.0, 132.0) + GAP;
        let most = (room / (SMALLEST_CARD + GAP)).as_uvec2().max(UVec2::ONE);
        let mut grids = (3..most.x).map(|cols| UVec2::new(cols, (most.y * cols).div_ceil(most.x)));
        let grid = grids
            .find(|grid| grid.element_product() as usize >= self.items().len())
            .unwrap_or(most);
        let size = (room / grid.as_vec2() - GAP).floor();
        (
            grid.element_product() as usize,
            size.with_y(size.y.min(size.x * 0.85)),
        )
    }

    fn paging(&self, interface: &Interface) -> Paging {
        let per_page = self.grid(interface).0;
        let place = self
            .shown
            .partition_point(|&index| index < self.item)
            .min(self.shown.len().saturating_sub(1));
        Paging {
            page: place / per_page,
            per_page,
            count: self.shown.len(),
        }
    }

    fn items(&self) -> &[ListItem] {
        self.groups
            .get(self.group)
            .map_or(&[], |group| &group.items)
    }
}

fn add_own_levels(
    mut list: ResMut<List>,
    waker: Res<Waker>,
    mut assets: LevelFiles,
    mut redraw: ResMut<Redraw>,
) {
    for group in list
        .own
        .poll(&waker, &mut assets, &mut redraw)
        .unwrap_or_default()
    {
        let origin = |group: &Group| {
            group
                .items
                .first()
                .map(|item| Arc::clone(&item.source.origin))
        };
        if list
            .groups
            .iter()
            .all(|known| origin(known) != origin(&group))
        {
            list.groups.push(group);
        }
    }
}

fn apply_filter(
    mut list: ResMut<List>,
    progress: Res<Progress>,
    locale: Res<Locale>,
    mut interface: ResMut<Interface>,
    mut commands: Commands,
) {
    if list.wants_focus {
        list.wants_focus = false;
        interface.refocus();
        commands.queue(stop_typing);
    }
    let filter = Filter {
        group: list.group,
        words: list.search.trim().to_lowercase(),
        only_unsolved: list.only_unsolved,
    };
    if list.filtered.as_ref() == Some(&filter) && !progress.is_changed() {
        return;
    }
    let items = list.items();
    list.shown = (0..items.len())
        .filter(|&index| filter.passes(&items[index], &progress, &locale))
        .collect();
    list.filtered = Some(filter);
}

#[derive(PartialEq)]
struct Filter {
    group: usize,
    /// In lower case.
    words: String,
    only_unsolved: bool,
}

impl Filter {
    fn passes(&self, item: &ListItem, progress: &Progress, locale: &Locale) -> bool {
        if self.only_unsolved && item.medal(progress).is_some() {
            return false;
        }
        self.words.is_empty()
            || item
                .source
                .title(locale)
                .to_lowercase()
                .contains(&self.words)
    }
}

fn go_to_number(mut ui: Ui) {
    ui.prompt("prompt-level", String::new(), |world, typed| {
        let count = world.resource::<List>().items().len();
        let number = typed
            .parse()
            .ok()
            .filter(|number| (1..=count).contains(number));
        let number: usize =
            number.ok_or_else(|| say!(world, "level-out-of-range", count = count))?;
        let go = move |mut list: ResMut<List>| {
            list.item = number - 1;
            list.search = String::new();
            list.only_unsolved = false;
            list.wants_focus = true;
        };
        Ok(go.into_action())
    });
}

fn groups_on_a_page(interface: &Interface) -> usize {
    ((interface.size.y - 122.0) / 32.0).max(1.0) as usize
}

fn paint_thumbnails(
    mut list: ResMut<List>,
    interface: Res<Interface>,
    waker: Res<Waker>,
    mut images: ResMut<Assets<Image>>,
) {
    let levels = list.shown[list.paging(&interface).shown()]
        .iter()
        .map(|&at| list.items()[at].source.level().cloned())
        .collect();
    let room = ((list.grid(&interface).1 - TRIM) * interface.scale).as_uvec2();
    list.thumbnails.update(&waker, &mut images, levels, room);
}

fn offers(_: &World) -> Vec<Offer> {
    let export = |list: Res<List>, progress: Res<Progress>, mut ui: Ui| {
        if let Some(group) = list.groups.get(list.group) {
            export_solutions(group, &progress, &mut ui);
        }
    };
    vec![
        Offer::new(Command::Search, |mut commands: Commands| {
            commands.queue(type_in_first_field)
        })
        .in_bar(),
        Offer::new(Command::GoTo, go_to_number)
            .called("prompt-level")
            .in_bar(),
        Offer::new(Command::Unsolved, |mut list: ResMut<List>| {
            list.only_unsolved ^= true
        })
        .in_bar(),
        Offer::new(Command::Export, export),
        Offer::new(
            Command::Import,
            pick_levels(solutions::import_solutions.into_handler()),
        )
        .called("import-solutions"),
        Offer::new(Command::Open, open_file).in_bar(),
        Offer::new(Command::Menu, Navigate::Title)
            .called("to-title")
            .in_bar(),
    ]
}

fn view(world: &World) -> Element {
    let list = world.resource::<List>();
    let page = column()
        .grow()
        .gap(6.0)
        .pad(12.0, 8.0)
        .with(head(world, list))
        .with(filters(world, list));
    let page = page.with(if list.shown.is_empty() {
        why_empty(world, list)
    } else {
        cards(world, list)
    });
    column()
        .with(row().grow().stretch().with(sidebar(world, list)).with(page))
        .with(key_bar(world, Some("arrows-choose")))
}

fn head(world: &World, list: &List) -> Element {
    let name = list
        .groups
        .get(list.group)
        .map(|group| group.name(world))
        .unwrap_or_default();
    let medals: Vec<_> = list
        .items()
        .iter()
        .map(|item| item.medal(world.resource()))
        .collect();
    let paging = list.paging(world.resource());
    let turn_to_page = move |In(page): In<usize>, mut list: ResMut<List>| {
        list.item = list.shown.get(page * paging.per_page).copied().unwrap_or(0);
    };
    row()
        .height(40.0)
        .gap(12.0)
        .with(clipped(text(name).size(20.0).bold()))
        .with_all(medal_tally(world, &medals))
        .maybe(paging.controls(world, true, turn_to_page))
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
    let id = if list.items().is_empty() {
        "own-levels.empty"
    } else {
        "none-match"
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
    if let Some(par) = item.source.level().and_then(|level| level.par()) {
        facts.push(say!(world, "par", par = par));
    }
    if let Some(record) = item.record(world.resource()) {
        if let Some(best) = record.own_best() {
            facts.push(say!(world, "best", best = best));
        }
        if !record.attempt.moves.is_empty() {
            facts.push(say!(world, "in-progress"));
        }
    }
    facts.join(" · ")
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
    chosen(line, index == list.group).on_press(move |mut list: ResMut<List>| {
        list.group = index;
        list.item = 0;
    })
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
                list.group_page = page
            }),
        )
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
    let size = world.resource::<List>().grid(world.resource()).1;
    let faulty = level_ref.level().is_none().then(|| icon("warning", 2.0));
    let shown = thumbnail
        .map(|(image, size)| picture(image, size / scale))
        .or(faulty);
    let frame = row()
        .height(size.y - TRIM.y)
        .centre()
        .fill(palette::BACKGROUND)
        .round(3.0)
        .maybe(shown);
    let facts = facts(world, item, index);
    let words = column()
        .grow()
        .with(
            row().with(clipped(
                text(shortened(level_ref.title(world), size.x as usize / 9))
                    .size(14.0)
                    .bold(),
            )),
        )
        .with(row().with(clipped(text(facts).size(11.0).colour(palette::SOFT))));
    let helped = record
        .is_some_and(|record| record.was_helped)
        .then_some("medal_helped");
    let mark = item
        .medal(world.resource())
        .map(Medal::sprite_name)
        .or(helped);
    let foot = row()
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
        .with(foot);
    card.on_press(level_ref.opener(Purpose::Play))
}
