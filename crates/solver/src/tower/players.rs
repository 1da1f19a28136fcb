//! Players who do not think. A level that one of them does well in has no puzzle in it.

use serde::{Deserialize, Serialize};

use super::{
    map::Map,
    position::Position,
    tree::Tree,
    walk::{Action, Walker},
};
use crate::{dice::Dice, site::Site};
use rpg_extreme_engine::{
    level::{Level, Rank, Rules, Tally},
    rules::{Cell, Dir, Fight, Step, Surroundings, Terrain},
    turn::Game,
};

const RANDOM_ROUTES: usize = 10_000;
/// Crates can be pushed to and fro for ever, so a player gets only so many actions beyond one for
/// each monster, box and door.
const SPARE_ACTIONS: usize = 60;
const SPARE_ACTIONS_WITH_SHOPS: usize = 1000;
const PUSHES_FOR_A_CRATE: usize = 10;
/// For one route, which ends unwon after about a second. Each action looks at the whole level.
const MOST_STEPS: usize = 200_000_000;
const STEPS_PER_CHOICE: usize = 20;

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
        let moves = best.moves(&map, &mut walker);
        Trial {
            player: self,
            score: Game::replay(level, &moves).winning_score(),
            moves,
            routes,
            wins,
        }
    }

    /// The action with the least is taken.
    fn rank(self, position: &Position, action: &Action, dice: &mut Dice) -> (u8, u64) {
        match self {
            Self::StraightToBoss => (0, way_to_boss(position, action).into()),
            Self::CheapestFight => thrifty_rank(position, action, false),
            Self::EveryBox => thrifty_rank(position, action, true),
            Self::NearestGoal => push_rank(position, action),
            Self::Random => (0, dice.below(1 << 30) as u64),
        }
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
            let position = tree.position(0);
            let mut choices = Vec::new();
            let mut fatal = Vec::new();
            work += walker.explore(&position, |action| {
                match tree.after(0, action) {
                    Some(node) => choices.push(node),
                    None => fatal.push(action),
                }
                true
            });
            work += choices.len() * self.steps_to_rank(map);
            if work > MOST_STEPS || is_stopped() {
                break;
            }
            let choice = choices
                .into_iter()
                .min_by_key(|node| self.rank(&position, &node.action, dice));
            let Some(node) = choice else {
                run.fatal = fatal
                    .into_iter()
                    .min_by_key(|action| way_to_boss(&position, action));
                break;
            };
            tree.advance(node);
            run.actions.push(node.action);
            if node.is_won || is_packed(&tree.position(0)) {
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

    fn moves(&self, map: &Map, walker: &mut Walker) -> Vec<Dir> {
        let mut tree = Tree::new(map);
        let mut moves = Vec::new();
        for &action in self.actions.iter().chain(&self.fatal) {
            walker.trace(&tree.position(0), &action, &mut moves);
            if let Some(node) = tree.after(0, action) {
                tree.advance(node);
            }
        }
        moves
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

/// Whether it is a won game of Sokoban.
fn is_packed(position: &Position) -> bool {
    !position.map.level.rules().has_fights()
        && position
            .crates()
            .all(|at| position.terrain(at.cell) == Terrain::Goal)
}

/// A crate on a goal is pushed only if no other can be.
fn push_rank(position: &Position, action: &Action) -> (u8, u64) {
    let Step::Push { from, to } = action.step else {
        return (u8::MAX, 0);
    };
    let is_free_goal =
        |cell: &Cell| position.terrain(*cell) == Terrain::Goal && !position.has_crate(*cell);
    let reachable = position.map.crate_cells.iter().map(|at| at.cell);
    let nearest = reachable
        .filter(is_free_goal)
        .map(|goal| goal.row.abs_diff(to.row) + goal.col.abs_diff(to.col))
        .min();
    let leaves_goal = position.terrain(from) == Terrain::Goal;
    (leaves_goal.into(), nearest.unwrap_or(u16::MAX).into())
}

fn way_to_boss(position: &Position, action: &Action) -> u32 {
    action.turns + position.map.to_boss[action.step.end().unwrap_or(action.from)]
}

/// Boxes and sales first, then the cheapest fight, then the nearest door. One who `takes_junk` opens
/// harmful boxes too, and leaves the boss for last.
fn thrifty_rank(position: &Position, action: &Action, takes_junk: bool) -> (u8, u64) {
    let mut hero = *position.hero;
    let site = match action.step {
        Step::Enter(cell) => position.site(cell),
        Step::Blocked => position.site(action.from.toward(action.dir)),
        Step::Climb { .. } | Step::Push { .. } | Step::Jam { .. } => None,
    };
    match site {
        Some(Site::Foe(foe)) => (
            1 + u8::from(takes_junk && foe.boss),
            Fight::new(&hero, foe).cost(),
        ),
        Some(Site::Door(_)) => (1, u64::MAX / 2 + u64::from(action.turns)),
        _ => {
            let loot = site.and_then(Site::item).map(|item| hero.take(item));
            if loot.is_some_and(|loot| takes_junk || !loot.is_loss()) {
                (0, action.turns.into())
            } else {
                (3, way_to_boss(position, action).into())
            }
        }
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
                .join("levels")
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
