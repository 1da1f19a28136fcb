//! How the cards of "All floors" share the window: in the grid that gives their maps the most room.

use bevy::prelude::*;

pub const GAP: f32 = 4.0;
/// Between a card's edge and what it holds, with its border.
pub const INSET: f32 = 5.0;
/// The line with the floor's number and its name.
pub const HEAD: f32 = 20.0;
/// With less than this for each floor, the floors take several pages.
const LEAST_CARD: Vec2 = Vec2::new(120.0, 130.0);
/// A card that is narrower has nothing beside its map, and no room for a mark after its name.
const BROAD_CARD: f32 = 156.0;
/// Of a cell of a map, so that a tiny tower does not fill the window.
const LARGEST_CELL: f32 = 48.0;

/// What the cards have to hold.
#[derive(Clone, Copy)]
pub struct Contents {
    pub floors: usize,
    /// The most columns and rows that a floor has.
    pub cells: Vec2,
    /// The most things that are counted on one card, and the room of each count.
    pub counts: usize,
    pub count_size: Vec2,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FloorGrid {
    pub columns: usize,
    pub per_page: usize,
    pub card: Vec2,
    /// The room of a card's map.
    pub map: Vec2,
    /// Otherwise they are under it.
    pub has_counts_beside: bool,
}

impl FloorGrid {
    pub fn fitting(room: Vec2, contents: Contents) -> Self {
        let most_of = |card: Vec2| ((room + GAP) / (card + GAP)).as_uvec2().max(UVec2::ONE);
        let mut most = most_of(LEAST_CARD);
        // Where there are pages anyway, a page more is worth larger maps.
        if contents.floors > most.element_product() as usize {
            most = most_of(LEAST_CARD.with_x(BROAD_CARD));
        }
        let per_page = contents.floors.min(most.element_product() as usize);
        let mut best = Self::default();
        for columns in 1..=per_page.min(most.x as usize) {
            let rows = per_page.div_ceil(columns);
            if rows > most.y as usize {
                continue;
            }
            let share = ((room + GAP) / Vec2::new(columns as f32, rows as f32) - GAP).floor();
            for has_counts_beside in [false, true] {
                if has_counts_beside && share.x < BROAD_CARD {
                    continue;
                }
                let (card, map) = card_and_map(share, has_counts_beside, contents);
                // Of two that are as good, the one with more columns is the less tall.
                if map.x > best.map.x || map.x == best.map.x && columns > best.columns {
                    best = Self {
                        columns,
                        per_page,
                        card,
                        map,
                        has_counts_beside,
                    };
                }
            }
        }
        best
    }

    pub fn is_broad(self) -> bool {
        self.card.x >= BROAD_CARD
    }
}

/// Their sizes, where the card may take up to `share`.
fn card_and_map(share: Vec2, has_counts_beside: bool, contents: Contents) -> (Vec2, Vec2) {
    let frame = Vec2::splat(2.0 * INSET) + HEAD * Vec2::Y;
    let body = share - frame;
    // The counts run along the map's side or foot, in as many lines as they need.
    let (along, across) = if has_counts_beside {
        (Vec2::Y, Vec2::X)
    } else {
        (Vec2::X, Vec2::Y)
    };
    let in_a_line = (body / contents.count_size).dot(along).floor().max(1.0);
    let lines = (contents.counts as f32 / in_a_line).ceil();
    let counts_depth = across * (lines * contents.count_size + GAP);
    let counts_length =
        along * (contents.counts as f32 / lines.max(1.0)).ceil() * contents.count_size;

    let cell = ((body - counts_depth) / contents.cells).min_element();
    let map = (contents.cells * cell.min(LARGEST_CELL)).max(Vec2::ONE);
    let card = frame + map.max(counts_length) + counts_depth;
    // It is as broad as it may be, for a long name.
    let least = LEAST_CARD.with_x(2.0 * BROAD_CARD);
    (card.max(least).ceil().min(share), map)
}
