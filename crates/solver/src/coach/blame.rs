//! What a losing turn cost. A cost is named only once it is checked: given it back, the hero could
//! still win, or would have lived through the fight.

use serde::{Deserialize, Serialize};

use crate::{
    search::{control::Control, options::Options},
    sokoban::Deadlocks,
    solve::solve_game,
    tower,
};
use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Colour, Dir, Fight, Hero, Item, Loot},
    turn::{Game, Happening, Killer},
};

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

/// For a game that is lost after the last of `played`.
pub fn cost_of_last_turn(
    level: &Level,
    played: &[Dir],
    options: &Options,
    control: &Control,
) -> Option<Cost> {
    let before = Game::replay(level, played.split_last()?.1);
    let game = Game::replay(level, played);
    let Some((old, new)) = before.hero().zip(game.hero()) else {
        if !Deadlocks::stuck_crates(&before).is_empty() {
            return None;
        }
        return Deadlocks::stuck_crates(&game)
            .first()
            .map(|&at| Cost::StuckCrate(at));
    };
    let refund = |happening: &Happening| match *happening {
        Happening::Looted {
            item: Item::Weapon(_),
            loot,
            ..
        } if loot.is_loss() => Some((
            Cost::Weapon(old.weapon),
            Hero {
                weapon: old.weapon,
                ..new
            },
        )),
        Happening::Looted {
            item: Item::Armor(_),
            loot,
            ..
        } if loot.is_loss() => Some((
            Cost::Armor(old.armor),
            Hero {
                armor: old.armor,
                ..new
            },
        )),
        Happening::Looted {
            loot: Loot::Worn, ..
        } => Some((
            Cost::Slot,
            Hero {
                worn: old.worn,
                ..new
            },
        )),
        Happening::Revived { .. } => Some((
            Cost::Revival,
            Hero {
                worn: old.worn,
                ..new
            },
        )),
        Happening::Unlocked { colour, .. } => Some((
            Cost::Key(colour),
            Hero {
                keys: old.keys,
                ..new
            },
        )),
        Happening::Levelled(_) => Some((
            Cost::LevelUp,
            Hero {
                exp: old.exp_needed() - 1,
                ..old
            },
        )),
        Happening::Fought { .. } | Happening::Trapped { .. } | Happening::Stung { .. }
            if new.hp < old.hp =>
        {
            Some((Cost::Hp(old.hp - new.hp), Hero { hp: old.hp, ..new }))
        }
        _ => None,
    };
    let would_win = |(_, hero): &(Cost, Hero)| {
        let mut refunded = Game::replay(level, played);
        refunded.set_hero(*hero);
        solve_game(refunded, options, control).route().is_some()
    };
    match game.happenings(game.turns()) {
        _ if game.is_over() => missed_gear(&game, old),
        &[Happening::Pushed { from, to, .. }, ..] => {
            tower::is_stranded(&before, from, to).then_some(Cost::StuckCrate(to))
        }
        // A sale raises the prices too, so it is taken back whole.
        happenings if happenings.iter().any(is_sale) => {
            let could_win = solve_game(before, options, control).route().is_some();
            could_win.then_some(Cost::Gold(old.gold - new.gold))
        }
        happenings => happenings
            .iter()
            .filter_map(refund)
            .find(would_win)
            .map(|(cost, _)| cost),
    }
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
        let (item, hero) = match *happening {
            Happening::Looted {
                item: Item::Weapon(_),
                loot: Loot::Replaced { old, .. },
                ..
            } => (
                Item::Weapon(old),
                Hero {
                    weapon: old,
                    ..hero
                },
            ),
            Happening::Looted {
                item: Item::Armor(_),
                loot: Loot::Replaced { old, .. },
                ..
            } => (Item::Armor(old), Hero { armor: old, ..hero }),
            _ => return None,
        };
        Fight::new(&hero, &foe)
            .won()
            .then_some(Cost::Replaced(item, turn))
    };
    (1..game.turns()).find_map(|turn| game.happenings(turn).iter().find_map(|it| missed(turn, it)))
}
