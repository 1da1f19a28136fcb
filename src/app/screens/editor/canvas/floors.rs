//! A tower's floors: which one is on show, and adding, removing and reordering them.

use std::collections::HashSet;

use bevy::prelude::*;

use super::paint::is_stairs;
use crate::{
    app::{
        board::{Pointing, floor_offers},
        screens::editor::{
            document::starter::walled_room,
            state::{Editor, panels::Panels},
        },
        settings::Command,
        ui::{IntoHandler, Offer, Ui},
    },
    level::{Cause, Draft, Rules},
    rules::Terrain,
    words::HasWords,
};

/// Is given the floors, and the index of the one on show.
type FloorChange = fn(&mut Vec<Draft>, &mut usize);

impl Editor<'_> {
    /// Changes the floors, and the index of the one on show, unless that breaks a limit of size.
    pub fn change_floors(
        &mut self,
        change: impl FnOnce(&mut Vec<Draft>, &mut usize),
    ) -> Result<(), Cause> {
        self.let_go();
        let mut new = self.draft().clone();
        let mut shown = self.panels.floor_in(self.draft());
        new.change_floors(|floors| change(floors, &mut shown));
        let sizes: Vec<_> = new
            .all_floors()
            .map(|floor| (floor.rows, floor.cols))
            .collect();
        if let Some(cause) = Cause::of_sizes(&sizes) {
            return Err(cause);
        }
        self.panels.floor = shown;
        self.edit(|draft| *draft = new);
        Ok(())
    }
}

pub fn offers(draft: &Draft, panels: &Panels) -> Vec<Offer> {
    let shown = panels.floor_in(draft);
    let count = draft.floor_count();
    let mut offers: Vec<Offer> = floor_offers(shown, count, show.into_handler()).collect();
    if draft.rules.has_towers() {
        offers.push(change_offer(Command::AddFloor, add));
    }
    if count > 1 {
        offers.push(change_offer(Command::RemoveFloor, remove));
    }
    if shown > 0 {
        offers.push(change_offer(Command::LowerFloor, lower));
    }
    if shown + 1 < count {
        offers.push(change_offer(Command::RaiseFloor, raise));
    }
    offers.into_iter().map(Offer::not_in_menu).collect()
}

fn change_offer(command: Command, change: FloorChange) -> Offer {
    Offer::new(command, move |mut editor: Editor, mut ui: Ui| {
        if let Err(cause) = editor.change_floors(change) {
            ui.refuse(cause.message(ui.words()));
        }
    })
}

fn show(In(floor): In<usize>, mut editor: Editor, mut pointing: ResMut<Pointing>) {
    // A copy that is waiting to be put down may go to another floor.
    if !editor.tools.is_pasting() {
        editor.let_go();
    }
    pointing.change_floor(editor.floor(), editor.draft().floor(floor));
    editor.panels.floor = floor;
}

/// Adds an empty room above the floor on show, and of its size.
fn add(floors: &mut Vec<Draft>, shown: &mut usize) {
    const BOTH_WALLS: usize = 2;
    let inside = |length: usize| length.saturating_sub(BOTH_WALLS).max(1);
    let below = &floors[*shown].terrain;
    let room = walled_room(Rules::Dungeon, inside(below.rows()), inside(below.cols()));
    *shown += 1;
    floors.insert(*shown, room);
}

/// The stairs that led there go with it.
fn remove(floors: &mut Vec<Draft>, shown: &mut usize) {
    let gone = floors.remove(*shown).terrain;
    let stairs: HashSet<Terrain> = gone
        .cells()
        .map(|cell| gone[cell])
        .filter(|&terrain| is_stairs(terrain))
        .collect();
    for Draft { terrain, .. } in floors {
        for cell in terrain.cells() {
            if stairs.contains(&terrain[cell]) {
                terrain[cell] = Terrain::Floor;
            }
        }
    }
    *shown = shown.saturating_sub(1);
}

fn lower(floors: &mut Vec<Draft>, shown: &mut usize) {
    let floor = floors.remove(*shown);
    *shown -= 1;
    floors.insert(*shown, floor);
}

fn raise(floors: &mut Vec<Draft>, shown: &mut usize) {
    let floor = floors.remove(*shown);
    *shown += 1;
    floors.insert(*shown, floor);
}
