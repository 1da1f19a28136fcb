use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level,
        census::{Case, Census},
        moves, samples,
    },
    rules::{Cell, Colour},
    turn::Game,
};

use super::{
    Deed, Follower, Hindrance, Outline, Plan, Revised, Revision,
    tests::{TOWER, TOWER_WIN, any_level, game, wandering_win},
};
use crate::tests::solving::level;

/// The gem behind the bat makes the ogre cheaper, and the key lies behind the ogre.
const HALL: &str = r##"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    map: ["a#k###", "b#o###", "@..DK#"],
    legend: {
        'a': Box(AttackGem(10)), 'k': Box(Key(Red)), 'D': Door(Red),
        'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
        'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 40),
        'K': Boss(name: "King", attack: 5, defense: 0, hp: 40),
    },
)"##;
/// The ogre, the bat, the door and the king.
const HALL_WIN: &str = "RRUUDDLLUUDDRRRR";

fn outline(level: &Level, letters: &str) -> Outline {
    Outline::of(&game(level, letters), &[])
}

fn revised(revision: Revision) -> Revised {
    let hall = level(HALL);
    outline(&hall, HALL_WIN).revise(&hall, &moves::parse(HALL_WIN).unwrap(), &revision)
}

#[test]
fn free_things_belong_to_the_decision_before_them() {
    let outline = outline(&level(HALL), HALL_WIN);
    let figures = |index: usize| {
        let decision = &outline.decisions[index];
        let attack = decision.hero.unwrap().attack();
        (
            decision.free.len(),
            decision.hp_change,
            attack,
            decision.before,
        )
    };
    assert_eq!(outline.decisions.len(), 4);
    assert_eq!([figures(0), figures(1)], [(1, -30, 10, 2), (1, -4, 20, 8)]);
}

#[test]
fn pushes_of_one_crate_in_a_row_are_one_decision() {
    let room = level("#######\n#@$  .#\n# $  .#\n#######\n");
    let outline = outline(&room, "RRRLLLDRRR");
    let pushes: Vec<usize> = outline.decisions.iter().map(|it| it.tally.pushes).collect();
    assert_eq!(pushes, [3, 6]);
    assert_eq!(
        outline.landing_of(&outline.decisions[0]),
        Some(Cell::new(1, 5))
    );
}

#[test]
fn a_decision_that_is_moved_takes_its_gem_along() {
    let earlier = revised(Revision::Move {
        decisions: 1..2,
        to: 0,
    });
    let later = revised(Revision::Move {
        decisions: 0..1,
        to: 2,
    });
    assert_eq!((earlier.outline.tally.hp, later.outline.tally.hp), (81, 81));
    assert!(earlier.outline.is_won() && earlier.put_off.is_none());
}

#[test]
fn a_decision_that_is_put_too_early_waits_and_says_why() {
    let revised = revised(Revision::Move {
        decisions: 2..3,
        to: 0,
    });
    let put_off = revised.put_off.unwrap();
    assert_eq!(put_off.blocked.hindrance, Hindrance::NoKey(Colour::Red));
    assert_eq!(put_off.after.unwrap().cell, Cell::new(1, 2), "the ogre");
    assert!(revised.outline.is_won());
}

/// The ogre and a gem both lie behind the bat.
const FORK: &str = r###"(
    version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
    map: ["##a#", "@b.K", "##o#"],
    legend: {
        'a': Box(AttackGem(10)),
        'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
        'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 40),
        'K': Boss(name: "King", attack: 5, defense: 0, hp: 40),
    },
)"###;

#[test]
fn a_fight_that_waits_comes_after_the_gems_of_what_it_waited_for() {
    let fork = level(FORK);
    let win = "RRUDDUR";
    for (decisions, to) in [(1..2, 0), (0..1, 2)] {
        let revision = Revision::Move { decisions, to };
        let revised = outline(&fork, win).revise(&fork, &moves::parse(win).unwrap(), &revision);
        assert_eq!(revised.outline.tally.hp, 100 - 4 - 10 - 5);
    }
}

#[test]
fn a_waiting_step_comes_first_if_it_spares_a_free_gem_its_trap() {
    let yard = level(
        r###"(
        version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
        map: ["@b.r#", "##^aK"],
        legend: {
            'a': Box(AttackGem(10)), 'r': Monster(name: "Rat", attack: 1, defense: 0, hp: 11),
            'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
            'K': Boss(name: "King", attack: 5, defense: 0, hp: 40),
        },
    )"###,
    );
    let mut plan = Plan::of(&game(&yard, "RRRDR"));
    plan.steps.swap(0, 1);
    let followed = Follower::new(&game(&yard, "")).follow_whole(&plan);
    assert_eq!(followed.hero.hp, 100 - 4 - 1 - 5);
}

#[test]
fn a_decision_counts_the_traps_on_the_way_to_it() {
    let trapped = level(&FORK.replace("@b.K", "@b^K"));
    let outline = outline(&trapped, "RRR");
    let changes = Vec::from_iter(outline.decisions.iter().map(|it| it.hp_change));
    assert_eq!(changes, [-4, -5 - 15]);
}

#[test]
fn a_door_that_is_put_earlier_has_its_key_fetched_if_that_is_in_reach() {
    let open_hall = level(&HALL.replace("b#o###", "b#.###"));
    let win = "UUDDRRUUDDRR";
    let revision = Revision::Move {
        decisions: 1..2,
        to: 0,
    };
    let revised =
        outline(&open_hall, win).revise(&open_hall, &moves::parse(win).unwrap(), &revision);
    assert_eq!(revised.outline.decisions[0].step.deed, Deed::Door);
    assert!(revised.outline.is_won() && revised.put_off.is_none());
}

#[test]
fn what_fails_after_a_deletion_is_kept_and_is_made_once_it_can_be() {
    let hall = level(HALL);
    let broken = revised(Revision::Delete(0..1)).outline;
    let failure = &broken.decisions[broken.first_failure().unwrap()];
    assert_eq!(failure.hindrance, Some(Hindrance::NoKey(Colour::Red)));
    assert_eq!(
        broken.blocked.len(),
        2,
        "the door and the king, and not the key"
    );

    let mended = broken.resume(&hall, &moves::parse("UUDDRRUU").unwrap(), 2);
    assert!(mended.outline.is_won() && mended.outline.blocked.is_empty());
    assert_eq!(mended.outline.tally.hp, 81);
}

#[test]
fn a_sale_that_is_put_in_is_one_more() {
    let tower = level(&TOWER.replace("gold: 0", "gold: 5"));
    let resumed = outline(&tower, TOWER_WIN).resume(&tower, &moves::parse("U").unwrap(), 0);
    let steps = resumed.outline.steps.iter();
    assert_eq!(
        steps
            .filter(|step| matches!(step.deed, Deed::Sale { .. }))
            .count(),
        3
    );
}

#[test]
fn a_game_covers_one_that_only_walks_further() {
    let hall = level(HALL);
    let direct = outline(&hall, HALL_WIN);
    let roundabout = outline(&hall, &format!("RL{HALL_WIN}"));
    let other_order = revised(Revision::Move {
        decisions: 1..2,
        to: 0,
    })
    .outline;
    assert!(direct.covers(&roundabout) && !roundabout.covers(&direct));
    assert!(direct.covers(&outline(&hall, "RRUDL")));
    assert!(!other_order.covers(&direct) && !direct.covers(&outline(&hall, "U")));
}

#[test]
fn two_games_differ_in_what_only_one_does_and_in_what_costs_them_differently() {
    let hall = level(HALL);
    let changes = |one, other| {
        let differences = outline(&hall, one).differences(&outline(&hall, other));
        Vec::from_iter(differences.iter().map(|it| it.hp_changes))
    };
    assert_eq!(changes(HALL_WIN, "UUDDRRUUDDRR"), [[Some(-30), Some(-10)]]);
    assert_eq!(
        changes("UU", "RRU"),
        [[Some(-4), None], [Some(0), None], [None, Some(-30)]]
    );
}

#[test]
fn the_game_bears_out_any_revision_and_a_move_loses_no_step() {
    let places = prop::collection::vec((0..99_usize, 0..99_usize, any::<bool>()), 1..4);
    let cases = (any_level(), samples::moves(40), places);
    let census = Census::take(1200, cases, |(level, wandering, places)| {
        let Some(mut moves) = wandering_win(&level, &wandering) else {
            return Ok(Case::Skipped);
        };
        let mut outline = Outline::of(&Game::replay(&level, &moves), &[]);
        for (from, to, deletes) in places {
            let count = outline.decisions.len();
            if count == 0 {
                break;
            }
            let decisions = from % count..from % count + 1;
            let revision = if deletes {
                Revision::Delete(decisions)
            } else {
                Revision::Move {
                    decisions,
                    to: to % (count + 1),
                }
            };
            let revised = outline.revise(&level, &moves, &revision);
            let game = Game::replay(&level, &revised.moves);
            prop_assert_eq!(game.turns(), revised.moves.len());
            prop_assert_eq!(game.tally(), revised.outline.tally);
            prop_assert_eq!(
                &revised.moves[..revised.kept_turns],
                &moves[..revised.kept_turns]
            );
            for step in outline
                .steps
                .iter()
                .filter(|step| !deletes && !step.deed.is_waypoint())
            {
                prop_assert!(
                    revised
                        .outline
                        .steps
                        .iter()
                        .any(|new| new.is_same_deed(step))
                );
            }
            moves = revised.moves;
            outline = revised.outline;
        }
        Ok(Case::winnable_if(outline.is_won()))
    });
    assert!(census.winnable >= 100 && census.lost >= 100, "{census:?}");
}
