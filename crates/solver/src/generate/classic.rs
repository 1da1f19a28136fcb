//! Stacks floors of rooms with a monster or a door in every corridor. The solver then finds what
//! the tower costs, and the hero gets a little more HP than that.

use rpg_extreme_engine::{
    level::{Draft, FloorInfo, Level, Occupant, Rules, limits},
    rules::{Cell, Colour, Grid, Item, Shop, StartingHero, Terrain},
    turn::{Game, Happening},
};

use super::{
    bestiary::Expected,
    recipe::{Difficulty, Recipe},
    rooms::{Layout, corner, doorways, dungeon_themes, lay_out, put_entry, put_on_floor, stairs},
};
use crate::{
    dice::Dice,
    search::{control::Control, options::Options},
    solve::solve,
    tower::players::Player,
};

const FIRST_STRENGTH: usize = 10;
/// Attack and defense are each expected to grow by this much of the gems on a floor.
const GEM_PERCENT: usize = 45;
/// A layout may have no room for its stairs, or no way to them but through doors.
const TRIES_FOR_A_FLOOR: usize = 200;
const FLOORS_OF_A_THEME: usize = 3;
const FLOORS_BETWEEN_SHOPS: usize = 4;
/// For each floor: to find what a tower costs, and then its par.
const MEASURING_STEPS: u64 = 4_000_000;
const PAR_STEPS: u64 = 25_000_000;

pub(super) fn attempt(
    recipe: &Recipe,
    floors: usize,
    dice: &mut Dice,
    control: &Control,
) -> Option<Level> {
    let mut draft = stack(recipe, floors, dice)?;
    let search = |draft: &Draft, start, steps| {
        let level = draft.clone().validate().ok()?;
        let options = Options {
            optimal: true,
            start,
            time: None,
            steps: Some(steps * floors as u64),
            ..Options::default()
        };
        let moves = solve(&level, &[], &options, control).route()?.moves.clone();
        Some(level.with_info(|info| info.moves = moves))
    };
    let measured = search(&draft, None, MEASURING_STEPS)?;
    let spare_percent = recipe.difficulty.pick(100, 30, 10);
    let needed = hp_needed(&measured);
    draft.hero.hp = (needed + needed * spare_percent / 100).next_multiple_of(10);

    let level = search(&draft, Some(measured.moves().to_vec()), PAR_STEPS)?;
    let par = Game::replay(&level, level.moves()).winning_score()?;
    let is_shallow = Player::CheapestFight
        .score(&level)
        .is_some_and(|hp| level.objective().is_near(hp, par));
    (recipe.difficulty == Difficulty::Easy || !is_shallow).then_some(level)
}

/// The least HP at the start with which the level's own moves win.
fn hp_needed(level: &Level) -> u32 {
    let game = Game::replay(level, level.moves());
    let happenings = (1..=game.turns()).flat_map(|turn| game.happenings(turn));
    let hp_after = |happening: &Happening| match happening {
        Happening::Fought { fight, .. } => Some(fight.hp_after),
        _ => None,
    };
    let first = level.draft().hero.hp;
    let lowest = happenings.filter_map(hp_after).min().unwrap_or(first);
    first.saturating_sub(lowest) + 1
}

/// The tower, with a hero who has all the HP that a level may give.
fn stack(recipe: &Recipe, floors: usize, dice: &mut Dice) -> Option<Draft> {
    let mut themes = dungeon_themes().to_vec();
    dice.shuffle(&mut themes);
    let mut parts = Vec::new();
    let mut strength = FIRST_STRENGTH;
    for floor in 0..floors {
        let plan = Plan {
            expected: Expected { floor, strength },
            floors,
        };
        let build = |_| plan.build(lay_out(recipe.rows, recipe.cols, dice), dice);
        let mut part = (0..TRIES_FOR_A_FLOOR).find_map(build)?;
        let region = floor / FLOORS_OF_A_THEME % themes.len();
        let theme = (region > 0).then_some(themes[region]);
        let info = FloorInfo {
            theme,
            ..FloorInfo::default()
        };
        part.info.set_floor(0, info);
        strength += gems_on(&part) * GEM_PERCENT / 100;
        parts.push(part);
    }
    let mut draft = Draft::filled(Rules::Classic, 1, 1, Terrain::Void);
    draft.change_floors(|floors| *floors = parts);
    draft.info.theme = Some(themes[0]);
    draft.hero = StartingHero {
        hp: limits::VALUE,
        attack: FIRST_STRENGTH as u32,
        defense: FIRST_STRENGTH as u32,
        ..StartingHero::default()
    };
    Some(draft)
}

fn gems_on(floor: &Draft) -> usize {
    let points = |item: Item| {
        let (Item::AttackGem(value) | Item::DefenseGem(value)) = item else {
            return 0;
        };
        value as usize
    };
    let items = floor.occupants.values().filter_map(Occupant::item);
    items.map(points).sum()
}

struct Plan {
    expected: Expected,
    floors: usize,
}

impl Plan {
    fn build(&self, layout: Layout, dice: &mut Dice) -> Option<Draft> {
        let Layout {
            mut draft,
            mut rooms,
            corridors,
        } = layout;
        let floor = self.expected.floor;
        dice.shuffle(&mut rooms);
        let entry = corner(&draft, &rooms[0])?;
        let exit = corner(&draft, &rooms[1])?;
        let doors = self.block(&mut draft, &corridors, dice);
        // Keys are for choosing between side rooms, so the way on needs none.
        if !unlocked_from(&draft, entry)[exit] {
            return None;
        }
        put_entry(&mut draft, entry, floor);
        if floor + 1 == self.floors {
            put_on_floor(
                &mut draft,
                exit,
                Occupant::Monster(self.expected.boss(dice)),
            );
        } else {
            draft.put(exit, stairs(floor), None);
        }
        if floor > 0 && dice.one_in(3) {
            self.seal_off(&mut draft, &rooms[2], &rooms[0], dice);
        }
        self.stock(&mut draft, &rooms[2..], dice);
        place_keys(&mut draft, &rooms, entry, doors, dice);
        // The first is on the second floor, if there is one.
        if floor % FLOORS_BETWEEN_SHOPS == usize::from(self.floors > 1) {
            self.add_shops(&mut draft, &rooms[0]);
        }
        Some(draft)
    }

    /// Puts a monster or a door in each corridor, and returns how many are doors.
    fn block(&self, draft: &mut Draft, corridors: &[Vec<Cell>], dice: &mut Dice) -> usize {
        let kinds = self.expected.monsters(dice);
        let mut doors = 0;
        for &cell in corridors.iter().filter_map(|corridor| corridor.first()) {
            let thing = if dice.one_in(3) {
                doors += 1;
                Occupant::Door(Colour::Yellow)
            } else {
                Occupant::Monster(kinds[dice.below(kinds.len())].clone())
            };
            put_on_floor(draft, cell, thing);
        }
        doors
    }

    /// Makes a vault of a room with one way in, and posts its guard in the `hall`.
    fn seal_off(&self, draft: &mut Draft, vault: &[Cell], hall: &[Cell], dice: &mut Dice) {
        if let [doorway] = doorways(draft, vault)[..]
            && let Some(post) = free_cell(draft, hall, dice)
        {
            draft.put(doorway, Terrain::Seal, None);
            put_on_floor(draft, post, Occupant::Monster(self.expected.guard(dice)));
            let ward = Item::WardGem(3 + self.expected.floor as u32);
            put_box(draft, vault, ward, dice);
        }
    }

    /// Leaves no room empty, since a door may lead to it.
    fn stock(&self, draft: &mut Draft, rooms: &[Vec<Cell>], dice: &mut Dice) {
        let mut goods = [
            Item::AttackGem(self.gem()),
            Item::DefenseGem(self.gem()),
            Item::Potion(50 + 10 * self.expected.floor as u32),
        ];
        dice.shuffle(&mut goods);
        let count = rooms.len().max(goods.len());
        let places = rooms.iter().cycle().take(count);
        for (item, room) in goods.into_iter().cycle().zip(places) {
            put_box(draft, room, item, dice);
        }
    }

    fn gem(&self) -> u32 {
        1 + self.expected.floor as u32 / 4
    }

    /// In the walls of a room, from the top down, where they face no other room.
    fn add_shops(&self, draft: &mut Draft, room: &[Cell]) {
        let floor = self.expected.floor as u32;
        let goods = [
            Item::AttackGem(2 * self.gem()),
            Item::DefenseGem(2 * self.gem()),
            Item::Potion(100 + 20 * floor),
        ];
        let faces_only_room = |wall: Cell| {
            let mut open = wall
                .neighbours()
                .into_iter()
                .filter(|&next| draft.terrain.is_open(next));
            open.all(|next| room.contains(&next) && draft.content(next) == (Terrain::Floor, None))
        };
        let mut walls: Vec<Cell> = room
            .iter()
            .flat_map(|cell| cell.neighbours())
            .filter(|&next| draft.terrain.get(next) == Some(&Terrain::Wall))
            .collect();
        walls.sort_by_key(|&wall| (!faces_only_room(wall), wall));
        walls.retain(|wall| {
            let is_free =
                |next: Cell| room.contains(&next) && draft.terrain[next] == Terrain::Floor;
            wall.neighbours().into_iter().any(is_free)
        });
        walls.dedup();
        for (wall, sells) in walls.into_iter().zip(goods) {
            let shop = Shop {
                sells,
                price: 15 + 3 * floor,
                rise: 5 + floor,
            };
            draft.put(wall, Terrain::Wall, Some(Occupant::Shop(shop)));
        }
    }
}

/// About half as many as the `doors`, and in rooms that are behind none.
fn place_keys(draft: &mut Draft, rooms: &[Vec<Cell>], entry: Cell, doors: usize, dice: &mut Dice) {
    let unlocked = unlocked_from(draft, entry);
    let open_rooms: Vec<&Vec<Cell>> = rooms
        .iter()
        .filter(|room| room.iter().any(|&cell| unlocked[cell]))
        .collect();
    // The room of the entry comes first, so a key is put there last.
    let count = (doors + dice.below(2)) / 2;
    for room in open_rooms.into_iter().rev().cycle().take(count) {
        put_box(draft, room, Item::Key(Colour::Yellow), dice);
    }
}

fn unlocked_from(draft: &Draft, entry: Cell) -> Grid<bool> {
    let is_unlocked = |cell| {
        draft.terrain.is_open(cell)
            && !matches!(draft.occupants.get(&cell), Some(Occupant::Door(_)))
    };
    draft.terrain.flood([entry], is_unlocked)
}

fn free_cell(draft: &Draft, room: &[Cell], dice: &mut Dice) -> Option<Cell> {
    let is_free = |cell: &Cell| draft.content(*cell) == (Terrain::Floor, None);
    let free: Vec<Cell> = room.iter().copied().filter(is_free).collect();
    dice.pick(&free)
}

fn put_box(draft: &mut Draft, room: &[Cell], item: Item, dice: &mut Dice) {
    if let Some(cell) = free_cell(draft, room, dice) {
        put_on_floor(draft, cell, Occupant::Box(item));
    }
}
