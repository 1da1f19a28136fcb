//! Players who do not think. A level that one of them does well in has no puzzle in it.

use rpg_extreme_engine::{
    level::{Level, Rank, Rules, Tally},
    rules::{Dir, Fight, Shop, Step, Surroundings, Terrain},
    turn::Game,
};
use serde::{Deserialize, Serialize};

use super::board::{
    map::Map,
    position::Position,
    tree::{ROOT, Tree, TreeNode, moves_of},
    walk::{Action, Walker},
};
use crate::{dice::Dice, fights::site::Site};

const RANDOM_ROUTES: usize = 10_000;
/// Crates can be pushed to and fro for ever, so a player gets only so many actions beyond one for
/// each monster, box and door.
const SPARE_ACTIONS: usize = 60;
const SPARE_ACTIONS_WITH_SHOPS: usize = 1000;
const PUSHES_FOR_A_CRATE: usize = 10;
/// For one route, which ends unwon after about a second. Each action looks at the whole level.
const MOST_STEPS: usize = 200_000_000;
const STEPS_PER_CHOICE: usize = 20;
/// The random player draws one of these for each action, so many that ties are rare.
const LOTS: usize = 1 << 30;

/// Each takes no fatal step while there is another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    StraightToBoss,
    /// Opens each harmless box in reach before any fight.
    CheapestFight,
    /// Opens harmful boxes too, and leaves the boss for last.
    EveryBox,
    /// In Sokoban, makes the push that leaves a crate nearest to a free goal.
    NearestGoal,
    /// Tries many routes.
    Random,
}

/// How a player did.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub player: Player,
    /// Of the best win or, without one, of the longest loss.
    pub moves: Vec<Dir>,
    pub score: Option<usize>,
    pub routes: usize,
    pub wins: usize,
}

impl Player {
    pub fn all_for(rules: Rules) -> &'static [Self] {
        if rules.has_fights() {
            &[
                Self::StraightToBoss,
                Self::CheapestFight,
                Self::EveryBox,
                Self::Random,
            ]
        } else {
            &[Self::NearestGoal, Self::Random]
        }
    }

    /// None unless they win.
    pub fn score(self, level: &Level) -> Option<usize> {
        self.play(level, || false).score
    }

    /// `is_stopped` is asked before each action, and cuts the play short.
    pub fn play(self, level: &Level, is_stopped: impl Fn() -> bool) -> Trial {
        let map = Map::new(&Game::new(level));
        let mut walker = Walker::new(&map);
        let mut dice = Dice::new(0);
        let mut best = self.play_once(&map, &mut walker, &mut dice, &is_stopped);
        let mut routes = 1;
        let mut wins = usize::from(best.rank.is_some());
        while self == Self::Random && routes < RANDOM_ROUTES && !is_stopped() {
            let next = self.play_once(&map, &mut walker, &mut dice, &is_stopped);
            routes += 1;
            wins += usize::from(next.rank.is_some());
            if next.is_better_than(&best) {
                best = next;
            }
        }
        best.actions.extend(best.fatal);
        let moves = moves_of(&map, &best.actions);
        Trial {
            player: self,
            score: Game::replay(level, &moves).winning_score(),
            moves,
            routes,
            wins,
        }
    }

    fn priority(self, position: &Position, action: &Action, dice: &mut Dice) -> Priority {
        match self {
            Self::StraightToBoss => Priority::onward(position, action),
            Self::CheapestFight | Self::EveryBox => self.thrifty_priority(position, action),
            Self::NearestGoal => push_priority(position, action),
            Self::Random => Priority::Drawn(dice.below(LOTS)),
        }
    }

    fn thrifty_priority(self, position: &Position, action: &Action) -> Priority {
        let is_thorough = self == Self::EveryBox;
        let mut hero = *position.hero;
        let site = match action.step {
            Step::Enter(cell) => position.site(cell),
            Step::Blocked => position.site(action.from.toward(action.dir)),
            Step::Climb { .. } | Step::Push { .. } | Step::Jam { .. } => None,
        };
        let turns = action.turns;
        match site {
            Some(Site::Foe(foe)) => {
                let cost = Fight::new(&hero, foe).cost();
                if is_thorough && foe.boss {
                    Priority::LastFight { cost }
                } else {
                    Priority::Fight { cost }
                }
            }
            Some(Site::Door(_)) => Priority::Door { turns },
            Some(&(Site::Box(item) | Site::Shop(Shop { sells: item, .. }))) => {
                let loot = hero.take(item);
                if is_thorough || !loot.is_loss() {
                    Priority::Loot { turns }
                } else {
                    Priority::onward(position, action)
                }
            }
            Some(Site::Trap(_) | Site::Floor) | None => Priority::onward(position, action),
        }
    }

    fn choose(
        self,
        position: &Position,
        choices: &[TreeNode],
        dice: &mut Dice,
    ) -> Option<TreeNode> {
        let mut best: Option<(Priority, &TreeNode)> = None;
        for node in choices {
            let priority = self.priority(position, &node.action, dice);
            if best.is_none_or(|(least, _)| priority < least) {
                best = Some((priority, node));
            }
        }
        best.map(|(_, node)| *node)
    }

    fn play_once(
        self,
        map: &Map,
        walker: &mut Walker,
        dice: &mut Dice,
        is_stopped: &impl Fn() -> bool,
    ) -> Run {
        let mut run = Run::default();
        let mut tree = Tree::new(map);
        let mut work = 0;
        for _ in 0..most_actions(map) {
            let position = tree.position(ROOT);
            let mut actions = Vec::new();
            work += walker.list(&position, &mut actions);
            let survived = actions
                .iter()
                .filter_map(|&action| tree.after(ROOT, action));
            let choices: Vec<TreeNode> = survived.collect();
            work += choices.len() * self.steps_to_rank(map);
            if work > MOST_STEPS || is_stopped() {
                break;
            }
            let Some(node) = self.choose(&position, &choices, dice) else {
                let fatal = actions.into_iter();
                run.fatal = fatal.min_by_key(|action| Priority::onward(&position, action));
                break;
            };
            tree.advance(node);
            run.actions.push(node.action);
            if node.is_won || tree.position(ROOT).is_packed() {
                let tally = Tally {
                    pushes: run.actions.len(),
                    ..node.tally()
                };
                run.rank = Some(map.level.objective().rank(tally));
                break;
            }
        }
        run
    }

    fn steps_to_rank(self, map: &Map) -> usize {
        if self == Self::NearestGoal {
            STEPS_PER_CHOICE + map.crate_cells.len()
        } else {
            STEPS_PER_CHOICE
        }
    }
}

/// How a player likes an action. The least is taken, and the variants compare in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Loot {
        turns: u32,
    },
    Fight {
        cost: u64,
    },
    Door {
        turns: u32,
    },
    LastFight {
        cost: u64,
    },
    Push {
        leaves_goal: bool,
        steps_to_goal: u32,
    },
    Onward {
        turns_to_boss: u32,
    },
    Drawn(usize),
}

impl Priority {
    fn onward(position: &Position, action: &Action) -> Self {
        let turns_to_boss = action.turns + position.map.to_boss[action.end()];
        Self::Onward { turns_to_boss }
    }
}

/// One route.
#[derive(Default)]
struct Run {
    actions: Vec<Action>,
    /// The last action of a hero who had none left that they would live through.
    fatal: Option<Action>,
    /// None unless it is a win.
    rank: Option<Rank>,
}

impl Run {
    fn is_better_than(&self, other: &Self) -> bool {
        match (self.rank, other.rank) {
            (Some(own), Some(others)) => own < others,
            (None, None) => self.actions.len() > other.actions.len(),
            (own, _) => own.is_some(),
        }
    }
}

fn most_actions(map: &Map) -> usize {
    if !map.level.rules().has_fights() {
        SPARE_ACTIONS + PUSHES_FOR_A_CRATE * map.first_position().crates().count()
    } else if map.has_shops() {
        map.objects + SPARE_ACTIONS_WITH_SHOPS
    } else {
        map.objects + SPARE_ACTIONS
    }
}

fn push_priority(position: &Position, action: &Action) -> Priority {
    let Step::Push { from, to } = action.step else {
        return Priority::onward(position, action);
    };
    let is_goal = |cell| position.terrain(cell) == Terrain::Goal;
    let reachable = position.map.crate_cells.iter().map(|place| place.cell);
    let free_goals = reachable.filter(|&cell| is_goal(cell) && !position.has_crate(cell));
    let nearest = free_goals.map(|goal| goal.steps_to(to)).min();
    Priority::Push {
        leaves_goal: is_goal(from),
        steps_to_goal: nearest.unwrap_or(u32::MAX),
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use rpg_extreme_engine::{level::Collection, turn::Outcome};

    /// Those of the players who win the level.
    fn winners(level: &Level) -> Vec<Player> {
        let players = Player::all_for(level.rules()).iter().copied();
        players
            .filter(|player| player.score(level).is_some())
            .collect()
    }

    fn built_in(name: &str) -> Level {
        let file = Collection::open(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join("../../levels")
                .join(name),
        );
        file.level(0)
            .unwrap_or_else(|| panic!("{name} is no level"))
            .clone()
    }

    #[test]
    fn every_player_who_does_not_think_wins_the_first_lesson() {
        assert_eq!(winners(&built_in("1-crypt/01-first-steps.ron")).len(), 4);
    }

    #[test]
    fn a_player_who_loses_is_seen_to_die() {
        let file = Collection::read(b"1 3\n@.M\n\n1 3 King 99 0 9 1\n");
        let level = file.level(0).unwrap();
        let trial = Player::StraightToBoss.play(level, || false);
        assert_eq!((trial.score, trial.wins), (None, 0));
        assert_eq!(Game::replay(level, &trial.moves).outcome(), Outcome::Dead);
    }

    #[test]
    fn a_thoughtless_worker_wins_only_where_the_nearest_goal_is_right() {
        let file = Collection::read(
            b"######\n#@$ .#\n######\n\n#######\n#     #\n#  $  #\n# ### #\n#@ .  #\n#######\n",
        );
        assert_eq!(Player::NearestGoal.score(file.level(0).unwrap()), Some(2));
        assert_eq!(Player::NearestGoal.score(file.level(1).unwrap()), None);
    }

    #[test]
    fn no_player_who_does_not_think_wins_a_deep_level() {
        let list = include_str!("../../../../tests/data/deep.txt");
        let deep: Vec<&str> = list.lines().filter(|line| !line.starts_with('#')).collect();
        let shallow: Vec<_> = deep
            .iter()
            .map(|name| (name, winners(&built_in(name))))
            .filter(|(_, winners)| !winners.is_empty())
            .collect();
        assert!(deep.len() >= 20 && shallow.is_empty(), "{shallow:?}");
    }
}
