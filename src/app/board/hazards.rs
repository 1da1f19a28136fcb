//! The HP that a step onto a cell takes, shown on the cell.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    badges::BADGE_SCALE, geometry::middle, overlay::Overlay, stamp::Number, viewport::Viewport,
};
use crate::{
    app::ui::palette,
    level::Occupant,
    rules::{Cell, Terrain},
};

/// Marks the cells in view that lie in an aura, and the traps that are not the usual spikes.
pub fn mark_hazards<'a>(
    overlay: &mut Overlay,
    viewport: &Viewport,
    terrain: impl Fn(Cell) -> Terrain,
    occupant: impl Fn(Cell) -> Option<&'a Occupant>,
    trap_damage: impl Fn(u32) -> u32,
) {
    let mut auras: BTreeMap<Cell, u32> = BTreeMap::new();
    let mut cells = Vec::new();
    for cell in viewport.visible_cells() {
        let aura = occupant(cell)
            .and_then(Occupant::monster)
            .map_or(0, |it| it.foe.traits.aura);
        for next in cell.neighbours() {
            if aura > 0 && terrain(next).is_open() {
                *auras.entry(next).or_default() += aura;
            }
        }
        if terrain(cell).is_trap() && terrain(cell) != Terrain::SPIKES {
            cells.push(cell);
        }
    }
    cells.retain(|cell| !auras.contains_key(cell));
    for &cell in auras.keys() {
        overlay.under.wash(cell, palette::PURPLE.with_alpha(0.12));
        overlay.under.mark(cell, "aura", Color::WHITE);
        cells.push(cell);
    }
    if viewport.scale() < BADGE_SCALE {
        return;
    }
    for cell in cells {
        let mut damage = auras.get(&cell).copied().unwrap_or(0);
        if let Terrain::Trap(own) = terrain(cell) {
            damage += trap_damage(own);
        }
        let number = Number::new("-", damage, palette::TEXT);
        // What stands there has its own number at the foot.
        if occupant(cell).is_some() {
            overlay
                .over
                .add(number.at_head(middle(cell), viewport.scale()));
        } else {
            overlay
                .under
                .add(number.at_foot(middle(cell), viewport.scale()));
        }
    }
}
