//! Stocks a layout with guards, loot and a boss, and keeps it if no simple strategy wins it.

use rpg_extreme_engine::{
    level::{Draft, Level, Look, Monster, Occupant},
    rules::{Accessory, Cell, Dir, Foe, Item, Terrain},
    turn::Game,
};

use super::{
    recipe::{Difficulty, Recipe},
    rooms::{Layout, dungeon_themes, lay_out, put_on_floor},
};
use crate::{
    dice::Dice,
    search::{control::Control, options::Options},
    solve::solve,
    tower::players::Player,
};

pub(super) const FIND_STEPS: u64 = 1_500_000;
const SHORTEN_STEPS: u64 = 12_000_000;
/// How many corridors in ten have spikes.
const SPIKED_TENTHS: usize = 2;
/// How many are left clear in an easy level. Each rank of difficulty takes one off.
const CLEAR_TENTHS: usize = 4;

/// What stands in a corridor.
#[derive(Clone, Copy)]
pub(super) enum Hindrance {
    Spikes,
    Guard,
    Nothing,
}

impl Hindrance {
    pub fn draw(spiked_tenths: usize, rank: usize, dice: &mut Dice) -> Self {
        let clear_tenths = CLEAR_TENTHS - rank;
        dice.weighted(&[
            (Self::Spikes, spiked_tenths),
            (Self::Guard, 10 - spiked_tenths - clear_tenths),
            (Self::Nothing, clear_tenths),
        ])
    }
}

/// Whether a monster hits hard or is hard to hurt.
#[derive(Clone, Copy)]
pub(super) enum Build {
    Hitter,
    Tough,
}

pub(super) fn attempt(recipe: &Recipe, dice: &mut Dice, control: &Control) -> Option<Level> {
    let rank = recipe.difficulty as usize;
    let level = stock(lay_out(recipe.rows, recipe.cols, dice), rank, dice)?
        .validate()
        .ok()?;
    let wins = |player: Player| player.score(&level).is_some();
    if recipe.difficulty != Difficulty::Easy
        && (wins(Player::StraightToBoss) || wins(Player::CheapestFight))
    {
        return None;
    }
    with_route(&level, None, recipe, control)
}

/// The level with a short win as its moves, if that win clears enough things but not all of them.
/// `known` is a win to start from.
pub(super) fn with_route(
    level: &Level,
    known: Option<Vec<Dir>>,
    recipe: &Recipe,
    control: &Control,
) -> Option<Level> {
    let scale = recipe.floor_scale() * recipe.floors.unwrap_or(1) as u64;
    let search = |optimal, steps| {
        let options = Options {
            optimal,
            start: known.clone(),
            time: None,
            steps: Some(steps),
            ..Options::default()
        };
        solve(level, &[], &options, control).route().cloned()
    };
    let mut route = search(false, FIND_STEPS * scale)?;
    if !route.optimal {
        route = search(true, SHORTEN_STEPS + FIND_STEPS * scale)?;
    }
    let game = Game::replay(level, &route.moves);
    let objects = level.draft().occupants.len() - 1;
    let left = game.occupants().count();
    // A small board cannot hold as many encounters as the difficulty asks of the default one.
    let wanted = recipe.difficulty.pick(3, 7, 11).min(objects / 2);
    (objects - left >= wanted && left > 0).then(|| level.with_info(|info| info.moves = route.moves))
}

fn stock(layout: Layout, rank: usize, dice: &mut Dice) -> Option<Draft> {
    let Layout {
        mut draft,
        mut rooms,
        corridors,
    } = layout;
    dice.shuffle(&mut rooms);
    let start = dice.pick(&rooms[0])?;
    let terrain = draft.terrain.clone();
    let depth = |cell: Cell| {
        terrain
            .path(start, cell, |cell| terrain.is_open(cell))
            .map_or(0, |way| way.len())
    };
    rooms[1..].sort_by_cached_key(|room| depth(room[0]));
    let lair = dice.pick(&rooms[rooms.len() - 1])?;
    let deepest = depth(lair).max(1);
    // The level that the hero is expected to have at the boss, from the experience that there is
    // room for.
    let top = (2 + rank).min(1 + rooms.len() / 3) + rooms.len() / 20;
    let kinds: Vec<[Monster; 2]> = (1..=top)
        .map(|tier| [Build::Hitter, Build::Tough].map(|build| monster(tier, build, dice)))
        .collect();
    let guard = |cell: Cell, dice: &mut Dice| {
        let blurred_depth = depth(cell) + dice.below(deepest / 4 + 1);
        let tier = (blurred_depth * top / (deepest + 1)).min(top - 1);
        Occupant::Monster(kinds[tier][dice.below(2)].clone())
    };

    for cell in corridors
        .iter()
        .filter_map(|corridor| corridor.get(corridor.len() / 2).copied())
    {
        match Hindrance::draw(SPIKED_TENTHS, rank, dice) {
            Hindrance::Spikes => draft.terrain[cell] = Terrain::SPIKES,
            Hindrance::Guard => put_on_floor(&mut draft, cell, guard(cell, dice)),
            Hindrance::Nothing => {}
        }
    }
    let mut accessories = Accessory::ALL;
    dice.shuffle(&mut accessories);
    let mut accessories = accessories.into_iter().cycle();
    for (index, room) in rooms.iter().enumerate().skip(1) {
        let cell = dice.pick(room)?;
        let value = (1 + depth(cell) * (top + 1) / (deepest + 1) + dice.below(2)) as u32;
        let item = match (index + dice.below(2)) % 4 {
            0 => Some(Item::Weapon(value)),
            1 => Some(Item::Armor(value)),
            2 => accessories.next().map(Item::Accessory),
            _ => None,
        };
        draft.put(cell, Terrain::Floor, item.map(Occupant::Box));
        if let Some(post) = dice.pick(room)
            && post != cell
            && dice.below(4) <= rank
        {
            put_on_floor(&mut draft, post, guard(post, dice));
        }
    }
    put_on_floor(&mut draft, lair, Occupant::Monster(boss(top, rank, dice)));
    put_on_floor(&mut draft, start, Occupant::Player);
    draft.info.theme = dice.pick(dungeon_themes());
    Some(draft)
}

/// A fair fight for a hero of level `tier`.
pub(super) fn monster(tier: usize, build: Build, dice: &mut Dice) -> Monster {
    let base_attack = 3 * tier + dice.between(0, 2);
    let extra_defense = dice.below(2);
    let hp = 2 + 2 * tier + dice.between(0, 2 + tier);
    let exp = 1 + tier + dice.between(0, tier);
    // Each tier has three looks: the middle one is for the tough.
    let outer_look = 2 * dice.below(2);
    let (attack, defense, look_in_tier) = match build {
        Build::Hitter => (base_attack + 2, tier - 1, outer_look),
        Build::Tough => (base_attack, 2 * (tier - 1) + extra_defense, 1),
    };
    let look = Look::ALL[(3 * (tier - 1) + look_in_tier) % Look::Tyrant as usize];
    let foe = Foe::new(attack as u32, defense as u32, hp as u32, exp as u32);
    Monster::new(&format!("{look:?}"), foe)
}

pub(super) fn boss(top: usize, rank: usize, dice: &mut Dice) -> Monster {
    let attack = 3 * top + 3 + rank + dice.between(0, 4);
    let defense = top + rank + dice.between(0, 2);
    let hp = 6 * top + 2 * rank + dice.between(0, 8);
    let look = Look::ALL[Look::Tyrant as usize + dice.below(3)];
    let foe = Foe {
        boss: true,
        ..Foe::new(attack as u32, defense as u32, hp as u32, 5 * top as u32)
    };
    Monster::new(&format!("{look:?}"), foe)
}
