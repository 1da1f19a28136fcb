//! The rules that a solution can get wrong, and which of them a turn puts to work.

use crate::{
    rules::{Accessory, Dir, Fight, Hero, Item, Loot, Terrain},
    turn::{Game, Happening, Outcome},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Rule {
    Step,
    Blocked,
    Trap,
    BlockedOnTrap,
    Dexterity,
    Gear,
    WorseGear,
    Accessory,
    SecondOfAKind,
    FullSlots,
    Fight,
    LeastDamage,
    Courage,
    CourageWithDexterity,
    Hunter,
    Regeneration,
    Experience,
    LevelUp,
    ExactLevelUp,
    Reincarnation,
    Death,
    Win,
    AfterTheEnd,
    /// The last line of a dungeon's output.
    Verdict,
    /// The line above a Sokoban board.
    GameLine,
    Spelling,
    Walk,
    WalkOnGoal,
    Wall,
    Push,
    PushOnGoal,
    BlockedPush,
    Complete,
}

impl Rule {
    /// Whether it decides that a game is over.
    pub fn ends_game(self) -> bool {
        matches!(self, Self::Death | Self::Win | Self::Complete)
    }

    /// Whether a mistake in it leaves the output right until some later turn.
    pub fn is_hidden(self) -> bool {
        matches!(
            self,
            Self::Accessory | Self::SecondOfAKind | Self::FullSlots | Self::Reincarnation
        )
    }
}

/// Plays a move, and returns the rules that decided its turn.
pub(super) fn play(game: &mut Game, dir: Dir) -> Vec<Rule> {
    if game.is_over() {
        return vec![Rule::AfterTheEnd];
    }
    let hero = game.hero();
    game.play(dir);
    match hero {
        Some(hero) => dungeon_rules(game, &hero),
        None => sokoban_rules(game),
    }
}

/// `hero` is as the turn began.
fn dungeon_rules(game: &Game, hero: &Hero) -> Vec<Rule> {
    let happenings = game.happenings(game.turns());
    let is_blocked = matches!(happenings.first(), Some(Happening::Bumped(_)));
    let mut rules = Vec::new();
    let mut gained = 0;
    for happening in happenings {
        match *happening {
            Happening::Trapped { .. } => {
                rules.push(if is_blocked {
                    Rule::BlockedOnTrap
                } else {
                    Rule::Trap
                });
                if hero.worn.has(Accessory::Dexterity) {
                    rules.push(Rule::Dexterity);
                }
            }
            Happening::Looted { item, loot, .. } => rules.push(loot_rule(item, loot)),
            Happening::Fought { fight, .. } => rules.extend(fight_rules(&fight, hero)),
            Happening::Gained(exp) => gained = exp,
            Happening::Levelled(_) if hero.exp + gained == hero.exp_needed() => {
                rules.push(Rule::ExactLevelUp);
            }
            Happening::Levelled(_) => rules.push(Rule::LevelUp),
            Happening::Revived { .. } => rules.push(Rule::Reincarnation),
            Happening::Ended(Outcome::Dead) => rules.push(Rule::Death),
            Happening::Ended(_) => rules.push(Rule::Win),
            _ => {}
        }
    }
    if rules.is_empty() {
        rules.push(if is_blocked {
            Rule::Blocked
        } else {
            Rule::Step
        });
    }
    rules
}

fn loot_rule(item: Item, loot: Loot) -> Rule {
    match loot {
        Loot::Replaced { old, new } if new < old => Rule::WorseGear,
        Loot::AlreadyWorn => Rule::SecondOfAKind,
        Loot::NoFreeSlot => Rule::FullSlots,
        _ if matches!(item, Item::Accessory(_)) => Rule::Accessory,
        _ => Rule::Gear,
    }
}

fn fight_rules(fight: &Fight, hero: &Hero) -> Vec<Rule> {
    let wears = |accessory| hero.worn.has(accessory);
    let mut rules = vec![Rule::Fight];
    let is_foe_weak = fight.foe_blow == 1 && fight.foe_rounds() > 0;
    if fight.later_blow == 1 || is_foe_weak {
        rules.push(Rule::LeastDamage);
    }
    if wears(Accessory::Courage) && wears(Accessory::Dexterity) {
        rules.push(Rule::CourageWithDexterity);
    } else if wears(Accessory::Courage) {
        rules.push(Rule::Courage);
    }
    if fight.parries_first {
        rules.push(Rule::Hunter);
    }
    if fight.won() && wears(Accessory::Regeneration) {
        rules.push(Rule::Regeneration);
    }
    if fight.won() && wears(Accessory::Experience) {
        rules.push(Rule::Experience);
    }
    rules
}

fn sokoban_rules(game: &Game) -> Vec<Rule> {
    let is_goal = |cell| game.terrain(cell) == Terrain::Goal;
    let mut rules = Vec::new();
    for happening in game.happenings(game.turns()) {
        match *happening {
            Happening::Bumped(dir) if game.occupant(game.position().toward(dir)).is_some() => {
                rules.push(Rule::BlockedPush);
            }
            Happening::Bumped(_) => rules.push(Rule::Wall),
            Happening::Pushed { from, to, .. } if is_goal(from) || is_goal(to) => {
                rules.push(Rule::PushOnGoal);
            }
            Happening::Pushed { .. } => rules.push(Rule::Push),
            Happening::Moved { from, to } if is_goal(from) || is_goal(to) => {
                rules.push(Rule::WalkOnGoal);
            }
            Happening::Ended(_) => rules.push(Rule::Complete),
            _ => {}
        }
    }
    if rules.is_empty() {
        rules.push(Rule::Walk);
    }
    rules
}
