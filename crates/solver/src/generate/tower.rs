//! Stacks floors whose way on is behind a door, with its key behind a gate on some of them.

use rpg_extreme_engine::{
    level::{Draft, Fixtures, Level, Occupant, Rules},
    rules::{Cell, Colour, Dir, Item, Terrain},
};

use super::{
    climber::Climber,
    dungeon::{Build, Hindrance, boss, monster, with_route},
    recipe::Recipe,
    rooms::{Layout, corner, doorways, dungeon_themes, lay_out, put_entry, put_on_floor, stairs},
};
use crate::{dice::Dice, search::control::Control};

/// A layout may have no room for its locks.
const TRIES_FOR_A_FLOOR: usize = 50;
/// A larger tower is won floor by floor. Twenty floors of the usual size are within it.
const MOST_CELLS_SOLVED_WHOLE: usize = 5_000;
/// How many corridors in ten have spikes.
const SPIKED_TENTHS: usize = 1;
const TRIES_TO_PULL: usize = 12;
/// A crate starts at least this many pulls from its plate.
const LEAST_PULLS: usize = 2;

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
    draft.info.theme = dice.pick(dungeon_themes());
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
    fn build(&self, layout: Layout, dice: &mut Dice) -> Option<Draft> {
        let Layout {
            mut draft,
            mut rooms,
            corridors,
        } = layout;
        dice.shuffle(&mut rooms);

        let entry = corner(&draft, &rooms[0])?;
        let exit = corner(&draft, &rooms[1])?;
        let key = dice.pick(&rooms[2])?;
        let colour = dice.pick(&Colour::ALL)?;
        let door = (Terrain::Floor, Some(Occupant::Door(colour)));
        lock_room(&mut draft, &rooms[1], &door)?;
        if let Some(gate) = self.gate {
            lock_room(&mut draft, &rooms[2], &(Terrain::Gate(gate), None))?;
        }
        // A second door of the same colour, on which the key can be wasted.
        let has_vault = rooms.len() > 4 && dice.below(3) < self.rank;
        let vault = has_vault.then(|| &rooms[4]);
        if let Some(vault) = vault {
            lock_room(&mut draft, vault, &door)?;
            put_on_floor(
                &mut draft,
                dice.pick(vault)?,
                Occupant::Box(Item::AttackGem(2)),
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

        put_entry(&mut draft, entry, self.number);
        if self.is_top {
            put_on_floor(
                &mut draft,
                exit,
                Occupant::Monster(boss(self.number + 2, self.rank, dice)),
            );
        } else {
            draft.put(exit, stairs(self.number), None);
        }
        put_on_floor(&mut draft, key, Occupant::Box(Item::Key(colour)));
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
        spare_key: Option<Colour>,
        dice: &mut Dice,
    ) {
        // Each rank of difficulty puts one more of the kinds a tier higher, from the last.
        let kinds = [0, 1, 2].map(|index| {
            let build = if index == 1 {
                Build::Tough
            } else {
                Build::Hitter
            };
            let is_higher = index + self.rank > 2;
            monster(self.number + 1 + usize::from(is_higher), build, dice)
        });
        let guard = |dice: &mut Dice| Occupant::Monster(kinds[dice.below(kinds.len())].clone());
        for &cell in corridors
            .iter()
            .filter_map(|corridor| corridor.first())
            .filter(|cell| free.contains(cell))
        {
            match Hindrance::draw(SPIKED_TENTHS, self.rank, dice) {
                Hindrance::Spikes => draft.terrain[cell] = Terrain::SPIKES,
                Hindrance::Guard => put_on_floor(draft, cell, guard(dice)),
                Hindrance::Nothing => {}
            }
        }
        free.retain(|cell| corridors.iter().all(|corridor| !corridor.contains(cell)));
        dice.shuffle(&mut free);
        let potion = Item::Potion(5 * (2 + self.number as u32));
        let items = [Item::AttackGem(1), Item::DefenseGem(1), potion]
            .into_iter()
            .chain(spare_key.map(Item::Key));
        let things = items
            .map(Occupant::Box)
            .chain((0..2 + free.len() / 30).map(|_| guard(dice)));
        for (&cell, thing) in free.iter().zip(things) {
            put_on_floor(draft, cell, thing);
        }
    }
}

/// Puts a lock in every doorway of a room, unless one has a lock already.
fn lock_room(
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
    for _ in 0..TRIES_TO_PULL {
        let dir = dice.pick(&Dir::ALL)?;
        let to = at.toward(dir);
        let behind = to.toward(dir);
        if free.contains(&to) && free.contains(&behind) && to.steps_to(plate) > at.steps_to(plate) {
            track.extend([to, behind]);
            at = to;
            pulls += 1;
        }
    }
    draft.terrain[plate] = Terrain::Plate(colour);
    put_on_floor(draft, at, Occupant::Crate);
    (pulls >= LEAST_PULLS).then_some(track)
}
