use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level,
        census::{Case, Census},
        moves, samples,
    },
    rules::{Cell, Colour, Dir},
    turn::{Game, Outcome},
};

use super::{Deed, Failure, Followed, Hindrance, Plan, PlanStep};
use crate::{
    Control, solve,
    tests::solving::{exact, level},
};

pub(super) const TOWER: &str = r##"(
    version: 3, rules: Classic, hero: (hp: 40, attack: 10, defense: 10, gold: 0),
    map: ["a#m#g#", "@...DK", "#p#k##"],
    legend: {
        'a': Shop(sells: AttackGem(5), price: 5), 'p': Box(Potion(30)), 'k': Box(Key(Red)),
        'm': Monster(name: "Imp", attack: 13, defense: 0, hp: 30, gold: 10), 'D': Door(Red),
        'g': Monster(name: "Ogre", attack: 99, defense: 0, hp: 300),
        'K': Boss(name: "King", attack: 15, defense: 10, hp: 20),
    },
)"##;
/// The imp, two sales, the key, the door and the boss.
pub(super) const TOWER_WIN: &str = "RRUDLLUURRRDURR";

pub(super) fn game(level: &Level, letters: &str) -> Game {
    Game::replay(level, &moves::parse(letters).unwrap())
}

fn step_at(level: &Level, row: usize, col: usize) -> PlanStep {
    PlanStep::at(level, Cell::new(row, col)).unwrap()
}

/// Plays what was followed, and holds the game to what was said of it.
fn confirmed(level: &Level, played: &[Dir], followed: &Followed) -> Game {
    let before = Game::replay(level, played);
    let game = Game::replay(level, &[played, &followed.moves].concat());
    assert_eq!(game.turns(), before.turns() + followed.moves.len());
    assert_eq!(game.pushes(), before.pushes() + followed.pushes);
    assert_eq!(game.outcome() == Outcome::Won, followed.is_won);
    assert_eq!(game.hero().unwrap_or_default(), followed.hero);
    assert!(game.outcome() != Outcome::Dead || followed.moves.is_empty());
    game
}

/// Some wandering, and then the best win from there.
pub(super) fn wandering_win(level: &Level, wandering: &[Dir]) -> Option<Vec<Dir>> {
    (0..=wandering.len()).rev().step_by(4).find_map(|turns| {
        let played = &wandering[..Game::replay(level, &wandering[..turns]).turns()];
        let verdict = solve(level, played, &exact(1), &Control::default());
        Some([played, &verdict.route()?.moves].concat())
    })
}

fn assert_own_plan_is_no_worse(level: &Level, win: &[Dir]) {
    let won = Game::replay(level, win);
    let plan = Plan::of(&won);
    for turns in 0..=win.len() {
        let followed = plan.follow(&Game::replay(level, &win[..turns]));
        let game = confirmed(level, &win[..turns], &followed);
        assert!(followed.is_won, "after {turns} of {win:?}: {followed:?}");
        // A hero who is spared a hazard may win a fight that was meant to be lost.
        assert!(followed.failures.is_empty() || plan.steps.iter().any(|step| step.revives));
        let is_worse = level.objective().is_better(won.score(), game.score());
        assert!(!is_worse, "after {turns} of {win:?}: {followed:?}");
    }
}

pub(super) fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![samples::level(), samples::crowded_classic(true)]
}

#[test]
fn a_games_own_plan_scores_no_worse_from_any_point_of_it() {
    let cases = (any_level(), samples::moves(40));
    let census = Census::take(1500, cases, |(level, wandering)| {
        let Some(win) = wandering_win(&level, &wandering) else {
            return Ok(Case::Lost);
        };
        assert_own_plan_is_no_worse(&level, &win);
        Ok(Case::Winnable)
    });
    assert!(census.winnable >= 400, "{census:?}");
}

#[test]
fn a_plan_that_dies_on_purpose_is_followed_to_its_revival() {
    let cases = (
        prop_oneof![samples::dungeon(), samples::classic_tower()],
        samples::moves(80),
    );
    let census = Census::take(6000, cases, |(level, wandering)| {
        let revives = |moves: &[Dir]| {
            let plan = Plan::of(&Game::replay(&level, moves));
            plan.steps.iter().any(|step| step.revives)
        };
        if !revives(&wandering) {
            return Ok(Case::Skipped);
        }
        let Some(win) = wandering_win(&level, &wandering).filter(|win| revives(win)) else {
            return Ok(Case::Skipped);
        };
        assert_own_plan_is_no_worse(&level, &win);
        Ok(Case::Winnable)
    });
    census.assert_run(30);
}

#[test]
fn the_game_bears_out_any_plan_from_any_position_of_any_level() {
    let planned = (any_level(), samples::moves(60), any::<bool>());
    let cases = (planned, any_level(), samples::moves(12));
    let census = Census::take(2000, cases, |((own, moves, is_own), other, played)| {
        let mut plan = Plan::of(&Game::replay(&own, &moves));
        let level = if is_own { own } else { other };
        let cells = level.draft().occupants.keys();
        (plan.steps).extend(cells.filter_map(|&cell| PlanStep::at(&level, cell)));
        let start = Game::replay(&level, &played);
        let followed = plan.follow(&start);
        confirmed(&level, &played[..start.turns()], &followed);
        Ok(Case::winnable_if(followed.is_won))
    });
    assert!(census.winnable >= 200 && census.lost >= 200, "{census:?}");
}

#[test]
fn a_plan_has_each_deed_with_its_turn() {
    let plan = Plan::of(&game(&level(TOWER), TOWER_WIN));
    let turns: Vec<usize> = plan.steps.iter().map(|step| step.turn).collect();
    assert_eq!(turns, [3, 7, 8, 12, 14, 15]);
    assert!(matches!(plan.steps[1].deed, Deed::Sale { .. }));
}

#[test]
fn sales_are_counted_and_deeds_in_another_order_are_passed_over() {
    let tower = level(TOWER);
    let won = game(&tower, TOWER_WIN);
    let followed = Plan::of(&won).follow(&game(&tower, "RRRDULUDLLU"));
    assert_eq!(followed.moves, moves::parse("URRRRR").unwrap());
    assert_eq!(Some(followed.hero), won.hero());
}

#[test]
fn a_step_waits_until_it_can_be_taken() {
    let tower = level(TOWER);
    let mut plan = Plan::of(&game(&tower, TOWER_WIN));
    plan.steps.reverse();
    let followed = plan.follow(&Game::new(&tower));
    assert!(confirmed(&tower, &[], &followed).is_over());
}

#[test]
fn a_step_that_fails_says_why() {
    let tower = level(TOWER);
    let hindrance = |before: &[PlanStep], step| {
        let steps = [before, &[step]].concat();
        match (Plan { steps }).follow(&Game::new(&tower)).failures[..] {
            [
                Failure {
                    index, hindrance, ..
                },
            ] if index == before.len() => hindrance,
            ref failures => panic!("{failures:?}"),
        }
    };
    let [shop, key, door, ogre, boss] =
        [(0, 0), (2, 3), (1, 4), (0, 4), (1, 5)].map(|(row, col)| step_at(&tower, row, col));
    let nobody = PlanStep {
        cell: Cell::new(9, 9),
        ..boss
    };
    assert_eq!(hindrance(&[], shop), Hindrance::NoGold);
    assert_eq!(hindrance(&[], door), Hindrance::NoKey(Colour::Red));
    assert_eq!(hindrance(&[], boss), Hindrance::OutOfReach);
    assert_eq!(hindrance(&[], nobody), Hindrance::Missing);
    assert_eq!(hindrance(&[key, door], boss), Hindrance::CannotHurt);
    assert_eq!(hindrance(&[key, door], ogre), Hindrance::WouldKill);
}

#[test]
fn a_crate_that_was_pushed_away_and_back_is_pushed_again() {
    let room = level("#######\n#     #\n#@$  .#\n#     #\n#######\n");
    let plan = Plan::of(&game(&room, "RRR"));
    assert!(plan.follow(&game(&room, "RURRDL")).is_won);
}

#[test]
fn a_plan_of_a_huge_level_is_given_up() {
    let side = 300;
    let mut rows = vec![".".repeat(side); side];
    rows[0].replace_range(..2, "@s");
    rows[side - 1].replace_range(side - 2.., "sK");
    let field = level(&format!(
        "(version: 3, rules: Classic, hero: (gold: 9000), map: {rows:?}, legend: {{
            's': Shop(sells: Potion(1), price: 1),
            'K': Boss(name: \"King\", attack: 1, defense: 0, hp: 1) }})"
    ));
    let shops = [step_at(&field, 0, 1), step_at(&field, side - 1, side - 2)];
    let plan = Plan {
        steps: shops.repeat(4000),
    };
    let failures = plan.follow(&Game::new(&field)).failures;
    assert!(failures.len() > 7000);
    assert_eq!(failures[0].hindrance, Hindrance::NotTried);
}
