//! What the level list holds: its groups, the filter, and the page on show.

use std::sync::Arc;

use super::groups::{Group, GroupKind, ListItem, OwnFolder};
use bevy::prelude::*;

use crate::app::{
    assets::{LevelFiles, Locale, Redraw},
    library::{Campaign, LastPlayed, Progress, Thumbnail, Thumbnails},
    platform::{Store, Waker, files},
    ui::{Interface, Paging, Shape, stop_typing},
};

pub(super) const SIDEBAR: f32 = 236.0;
pub(super) const SMALLEST_CARD: Vec2 = Vec2::new(166.0, 140.0);
/// What a card takes beside its picture.
const TRIM: Vec2 = Vec2::new(14.0, 50.0);
/// The height of the line with a Sokoban level's two records.
const BESTS_LINE: f32 = 14.0;
pub(super) const GAP: f32 = 8.0;

#[derive(Resource, Default)]
pub(super) struct List {
    pub groups: Vec<Group>,
    own: OwnFolder,
    pub group: usize,
    pub group_page: usize,
    /// A level of the page on show, which has the focus when the list opens.
    pub item: usize,
    pub search: String,
    pub only_unsolved: bool,
    /// The indices of the group's levels that pass the filter, and the group and filter that they
    /// are for.
    pub shown: Vec<usize>,
    filtered: Option<Filter>,
    /// The card of `item` is to take the focus.
    pub wants_focus: bool,
    pub thumbnails: Thumbnails,
}

pub(super) fn list_levels(
    mut list: ResMut<List>,
    last: Res<LastPlayed>,
    campaign: Res<Campaign>,
    store: Res<Store>,
    waker: Res<Waker>,
    interface: Res<Interface>,
) {
    let mut groups = Vec::new();
    for chapter in &campaign.chapters {
        let kind = GroupKind::Chapter(chapter.folder.clone());
        groups.push(Group::new(kind, chapter.levels.iter().cloned()));
    }
    let mut group = 0;
    let mut item = 0;
    if let Some(last) = &last.0 {
        if !last.is_built_in() && last.file.count() > 1 {
            groups.push(Group::new(GroupKind::File, last.siblings()));
        }
        for (index, candidate) in groups.iter().enumerate() {
            if let Some(place) = candidate.place_of(last) {
                group = index;
                item = place;
                break;
            }
        }
    }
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
    pub fn grid(&self, interface: &Interface) -> (usize, Vec2) {
        // What the margins, the bars and the choice of group take.
        let (surround, smallest) = match interface.shape {
            Shape::Wide => (Vec2::new(SIDEBAR + 24.0, 132.0), SMALLEST_CARD),
            Shape::Upright => (Vec2::new(24.0, 188.0), SMALLEST_CARD),
            Shape::Sideways => (Vec2::new(24.0, 108.0), SMALLEST_CARD.with_y(112.0)),
        };
        let room = interface.size - surround + GAP;
        let most = (room / (smallest + GAP)).as_uvec2().max(UVec2::ONE);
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

    /// What each card of the group takes beside its picture.
    pub fn trim(&self) -> Vec2 {
        if self.items().iter().any(ListItem::is_sokoban) {
            TRIM + BESTS_LINE * Vec2::Y
        } else {
            TRIM
        }
    }

    pub fn paging(&self, interface: &Interface) -> Paging {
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

    pub fn items(&self) -> &[ListItem] {
        self.groups
            .get(self.group)
            .map_or(&[], |group| &group.items)
    }
}

pub(super) fn add_own_levels(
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

pub(super) fn apply_filter(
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

pub(super) fn groups_on_a_page(interface: &Interface) -> usize {
    ((interface.size.y - 122.0) / 32.0).max(1.0) as usize
}

pub(super) fn paint_thumbnails(
    mut list: ResMut<List>,
    interface: Res<Interface>,
    waker: Res<Waker>,
    mut images: ResMut<Assets<Image>>,
) {
    let levels = list.shown[list.paging(&interface).shown()]
        .iter()
        .map(|&at| {
            let source = &list.items()[at].source;
            Some(Thumbnail {
                level: source.level()?.clone(),
                folder: source
                    .path()
                    .map(|path| files::pictures_of(path).to_owned()),
            })
        })
        .collect();
    let room = ((list.grid(&interface).1 - list.trim()) * interface.scale).as_uvec2();
    list.thumbnails.update(&waker, &mut images, levels, room);
}

/// The player's own levels were not at hand when their records were imported.
pub(super) fn confirm_imported(list: Res<List>, mut progress: ResMut<Progress>, store: Res<Store>) {
    for item in list.items() {
        if let Some((key, level)) = item.key.as_ref().zip(item.source.level())
            && progress.has_unconfirmed(key)
        {
            progress.confirm(&store, key, level);
        }
    }
}
