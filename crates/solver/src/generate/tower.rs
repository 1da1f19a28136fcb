//! Stacks floors whose way on is behind a door, with its key behind a gate on some of them.

use super::{
    climber::Climber,
    dungeon::{boss, monster, with_route},
    recipe::Recipe,
    rooms::{Layout, corner, doorways, lay_out, stairs},
};
use crate::{dice::Dice, search::control::Control};
use rpg_extreme_engine::{
    level::{Draft, Fixtures, Level, Occupant, Rules, Theme},
    rules::{Cell, Colour, Dir, Item, Terrain},
};

/// A layout may have no room for its locks.
const TRIES_FOR_A_FLOOR: usize = 50;
/// A larger tower is won floor by floor. Twenty floors of the usual size are within it.
const MOST_CELLS_SOLVED_WHOLE: usize = 5_000;

pub(super) fn attempt(
    recipe: &Recipe,
    floors: usize,
    dice: &mut Dice,
    control: &Control,
    on_floor: &dyn Fn(usize),
) -> Option<Level> {
    // A gate waits for every plate of its colour, on any floor, so each colour serves one floor.
    let mut gates: Vec<Option<Colour>> = (0..floors)
        .map(|floor| Colour::ALL.get(floor).copied())
        .collect();
    dice.shuffle(&mut gates);
    let is_large = floors * recipe.rows * recipe.cols > MOST_CELLS_SOLVED_WHOLE;
    let mut climber = is_large.then(Climber::default);
    let mut parts = Vec::new();
    for (number, gate) in gates.into_iter().enumerate() {
        let plan = Plan {
            number,
            is_top: number + 1 == floors,
            rank: recipe.difficulty as usize,
            gate,
        };
        let build = |_| {
            let floor = plan.build(lay_out(recipe.rows, recipe.cols, dice), dice)?;
            if let Some(climber) = &mut climber {
                climber.climb(&floor, number, recipe, control)?;
            }
            Some(floor)
        };
        parts.push((0..TRIES_FOR_A_FLOOR).find_map(build)?);
        on_floor(number + 1);
    }
    let mut draft = Draft::filled(Rules::Dungeon, 1, 1, Terrain::Void);
    draft.change_floors(|floors| *floors = parts);
    draft.info.theme = dice.pick(&Theme::ALL[..Theme::Warehouse as usize]);
    let known = climber.map(|climber| climber.moves);
    with_route(&draft.validate().ok()?, known, recipe, control)
}

struct Plan {
    /// From 0.
    number: usize,
    is_top: bool,
    rank: usize,
    gate: Option<Colour>,
}

impl Plan {
    fn build(
        &self,
        Layout {
            mut draft,
            mut rooms,
            corridors,
        }: Layout,
        dice: &mut Dice,
    ) -> Option<Draft> {
        dice.shuffle(&mut rooms);

        let entry = corner(&draft, &rooms[0])?;
        let exit = corner(&draft, &rooms[1])?;
        let key = dice.pick(&rooms[2])?;
        let colour = dice.pick(&Colour::ALL)?;
        let door = (Terrain::Floor, Some(Occupant::Door(colour)));
        seal(&mut draft, &rooms[1], &door)?;
        if let Some(gate) = self.gate {
            seal(&mut draft, &rooms[2], &(Terrain::Gate(gate), None))?;
        }
        // A second door of the same colour, on which the key can be wasted.
        let has_vault = rooms.len() > 4 && dice.below(3) < self.rank;
        let vault = has_vault.then(|| &rooms[4]);
        if let Some(vault) = vault {
            seal(&mut draft, vault, &door)?;
            draft.put(
                dice.pick(vault)?,
                Terrain::Floor,
                Some(Occupant::Box(Item::AttackGem(2))),
            );
        }
        let is_unlocked =
            |cell| draft.terrain[cell] == Terrain::Floor && !draft.occupants.contains_key(&cell);
        let hall = draft.terrain.flood([entry], is_unlocked);
        let is_beside_hall = |room: &[Cell]| {
            doorways(&draft, room)
                .iter()
                .any(|way| way.neighbours().iter().any(|&next| hall[next]) || hall[*way])
        };
        if !is_beside_hall(&rooms[1]) || !is_beside_hall(&rooms[2]) {
            return None;
        }

        match self.number.checked_sub(1) {
            Some(flight) => draft.put(entry, stairs(flight), None),
            None => draft.put(entry, Terrain::Floor, Some(Occupant::Player)),
        }
        if self.is_top {
            draft.put(
                exit,
                Terrain::Floor,
                Some(Occupant::Monster(boss(self.number + 2, self.rank, dice))),
            );
        } else {
            draft.put(exit, stairs(self.number), None);
        }
        draft.put(key, Terrain::Floor, Some(Occupant::Box(Item::Key(colour))));
        let mut free: Vec<Cell> = hall
            .cells()
            .filter(|&cell| hall[cell] && cell != entry && cell != key)
            .collect();
        if let Some(gate) = self.gate {
            let track = place_crate(&mut draft, &free, gate, dice)?;
            free.retain(|cell| !track.contains(cell));
        }
        self.stock(
            &mut draft,
            free,
            &corridors,
            has_vault.then_some(colour),
            dice,
        );
        Some(draft)
    }

    fn stock(
        &self,
        draft: &mut Draft,
        mut free: Vec<Cell>,
        corridors: &[Vec<Cell>],
        spare: Option<Colour>,
        dice: &mut Dice,
    ) {
        let kinds = [0, 1, 2].map(|kind| {
            monster(
                self.number + 1 + usize::from(kind + self.rank > 2),
                kind % 2,
                dice,
            )
        });
        let guard = |dice: &mut Dice| Occupant::Monster(kinds[dice.below(kinds.len())].clone());
        for &cell in corridors
            .iter()
            .filter_map(|corridor| corridor.first())
            .filter(|cell| free.contains(cell))
        {
            match dice.below(10) {
                0 => draft.terrain[cell] = Terrain::SPIKES,
                roll if roll < 6 + self.rank => draft.put(cell, Terrain::Floor, Some(guard(dice))),
                _ => {}
            }
        }
        free.retain(|cell| corridors.iter().all(|corridor| !corridor.contains(cell)));
        dice.shuffle(&mut free);
        let potion = Item::Potion(5 * (2 + self.number as u32));
        let items = [Item::AttackGem(1), Item::DefenseGem(1), potion]
            .into_iter()
            .chain(spare.map(Item::Key));
        let things = items
            .map(Occupant::Box)
            .chain((0..2 + free.len() / 30).map(|_| guard(dice)));
        for (&cell, thing) in free.iter().zip(things) {
            draft.put(cell, Terrain::Floor, Some(thing));
        }
    }
}

/// Puts a lock in every doorway of a room, unless one has a lock already.
fn seal(
    draft: &mut Draft,
    room: &[Cell],
    (terrain, thing): &(Terrain, Option<Occupant>),
) -> Option<()> {
    for cell in doorways(draft, room) {
        if draft.terrain[cell] != Terrain::Floor || draft.occupants.contains_key(&cell) {
            return None;
        }
        draft.put(cell, *terrain, thing.clone());
    }
    Some(())
}

/// Pulls a crate away from a new plate, and returns the cells that pushing it back needs.
fn place_crate(
    draft: &mut Draft,
    free: &[Cell],
    colour: Colour,
    dice: &mut Dice,
) -> Option<Vec<Cell>> {
    let gates = &Fixtures::of(draft).gates[colour as usize];
    // From a plate beside its gate the hero would need no crate.
    let plate = dice
        .pick(free)
        .filter(|plate| gates.iter().all(|gate| gate.steps_to(*plate) > 2))?;
    let mut at = plate;
    let mut track = vec![plate];
    let mut pulls = 0;
    for _ in 0..12 {
        let dir = dice.pick(&Dir::ALL)?;
        let to = at.toward(dir);
        let behind = at.toward(dir).toward(dir);
        if free.contains(&to) && free.contains(&behind) && to.steps_to(plate) > at.steps_to(plate) {
            track.extend([to, behind]);
            at = to;
            pulls += 1;
        }
    }
    draft.terrain[plate] = Terrain::Plate(colour);
    draft.put(at, Terrain::Floor, Some(Occupant::Crate));
    (pulls >= 2).then_some(track)
}
