//! What a losing turn cost. A cost is named only once it is checked: given it back, the hero could
//! still win, or would have lived through the fight.

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Colour, Dir, Fight, Hero, Item, Loot},
    turn::{Game, Happening, Killer},
};
use serde::{Deserialize, Serialize};

use super::best::any_win;
use crate::{search::control::Control, sokoban::Deadlocks, tower};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    Weapon(u32),
    Armor(u32),
    /// The weapon or armour that was replaced at this earlier turn would have won the fatal fight.
    Replaced(Item, usize),
    Key(Colour),
    /// An accessory took a slot.
    Slot,
    Revival,
    /// A level-up came before its heal was needed.
    LevelUp,
    Hp(u32),
    /// It was spent on the wrong thing.
    Gold(u32),
    /// A crate can never reach a goal, or a plate.
    StuckCrate(Cell),
}

/// For a game that is lost after the last of `played`. `known` are wins of the level.
pub fn cost_of_last_turn(
    level: &Level,
    played: &[Dir],
    known: &[Vec<Dir>],
    control: &Control,
) -> Option<Cost> {
    let before = Game::replay(level, played.split_last()?.1);
    let game = Game::replay(level, played);
    let Some((old, new)) = before.hero().zip(game.hero()) else {
        return newly_stuck_crate(&before, &game).map(Cost::StuckCrate);
    };
    if game.is_over() {
        return missed_gear(&game, old);
    }
    let happenings = game.happenings(game.turns());
    if let &[Happening::Pushed { from, to, .. }, ..] = happenings {
        return tower::is_stranded(&before, from, to).then_some(Cost::StuckCrate(to));
    }
    let can_win = |game| any_win(game, known, control).route().is_some();
    // A sale raises the prices too, so it is taken back whole.
    if happenings.iter().any(is_sale) {
        return can_win(before).then_some(Cost::Gold(old.gold - new.gold));
    }
    for (cost, hero) in happenings.iter().filter_map(|it| refund(it, old, new)) {
        let mut refunded = Game::replay(level, played);
        refunded.set_hero(hero);
        if can_win(refunded) {
            return Some(cost);
        }
    }
    None
}

/// In Sokoban. None if a crate was stuck already.
fn newly_stuck_crate(before: &Game, after: &Game) -> Option<Cell> {
    if !Deadlocks::stuck_crates(before).is_empty() {
        return None;
    }
    Deadlocks::stuck_crates(after).first().copied()
}

/// What a happening took from the hero, who went from `old` to `new` in its turn, and the hero who
/// is given it back.
fn refund(happening: &Happening, old: Hero, new: Hero) -> Option<(Cost, Hero)> {
    let mut hero = new;
    let cost = match *happening {
        Happening::Looted { .. } if new.weapon < old.weapon => {
            hero.weapon = old.weapon;
            Cost::Weapon(old.weapon)
        }
        Happening::Looted { .. } if new.armor < old.armor => {
            hero.armor = old.armor;
            Cost::Armor(old.armor)
        }
        Happening::Looted {
            loot: Loot::Worn, ..
        } => {
            hero.worn = old.worn;
            Cost::Slot
        }
        Happening::Revived { .. } => {
            hero.worn = old.worn;
            Cost::Revival
        }
        Happening::Unlocked { colour, .. } => {
            hero.keys = old.keys;
            Cost::Key(colour)
        }
        Happening::Levelled(_) => {
            hero = old;
            hero.exp = old.exp_needed() - 1;
            Cost::LevelUp
        }
        Happening::Fought { .. } | Happening::Trapped { .. } | Happening::Stung { .. }
            if new.hp < old.hp =>
        {
            hero.hp = old.hp;
            Cost::Hp(old.hp - new.hp)
        }
        _ => return None,
    };
    Some((cost, hero))
}

fn is_sale(happening: &Happening) -> bool {
    matches!(happening, Happening::Bought { .. })
}

/// For a game that ended in a fight which `hero` went into.
fn missed_gear(game: &Game, hero: Hero) -> Option<Cost> {
    let Killer::Monster(at) = game.killer()? else {
        return None;
    };
    let foe = game.level().monster(at)?.foe;
    let missed = |turn, happening: &Happening| {
        let Happening::Looted {
            mut item,
            loot: Loot::Replaced { old, .. },
            ..
        } = *happening
        else {
            return None;
        };
        *item.value_mut()? = old;
        let mut hero = hero;
        hero.take(item);
        let would_win = Fight::new(&hero, &foe).won();
        would_win.then_some(Cost::Replaced(item, turn))
    };
    (1..game.turns()).find_map(|turn| game.happenings(turn).iter().find_map(|it| missed(turn, it)))
}
