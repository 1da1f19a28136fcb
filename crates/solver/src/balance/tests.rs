use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level,
        census::{Case, Census},
        moves, samples,
    },
    rules::{Cell, Colour, Dir},
    turn::Game,
};

use super::{
    Blocker, Candidate, Change, Diagnosis, Mend, Prober, Remedy, Slack, Stat, spare_cells,
};
use crate::{
    Control, Precedent, Verdict, solve,
    tests::solving::{exact, level},
};

fn is_lost(level: &Level) -> bool {
    solve(level, &[], &exact(1), &Control::default()) == Verdict::Unsolvable
}

fn diagnosis(level: &Level) -> Diagnosis {
    Diagnosis::of(level, true, &Control::default()).unwrap()
}

fn mends(level: &Level) -> Vec<Mend> {
    let control = Control::default();
    let candidates = Candidate::all(level, &diagnosis(level));
    let confirm = |candidate: &Candidate| candidate.confirm(level, true, &Prober::new(&control));
    let mend = |remedy| match remedy {
        Remedy::Mend(mend) => mend,
        Remedy::NotNeeded(win) => panic!("{win:?} wins a level that is lost"),
    };
    candidates.iter().filter_map(confirm).map(mend).collect()
}

/// The same change by one less, if it has an amount.
fn lesser(change: &Change) -> Option<Change> {
    let mut lesser = change.clone();
    match &mut lesser {
        Change::Monster { value, .. } => *value += 1,
        Change::Hero { more, .. } | Change::Keys { more, .. } => *more -= 1,
        _ => return None,
    }
    Some(lesser)
}

fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![
        samples::dungeon(),
        samples::tower(),
        samples::classic_tower(),
        samples::crowded_classic(true),
        samples::sokoban(),
    ]
}

#[test]
fn every_offered_mend_wins_and_a_least_one_is_the_least() {
    let lost_levels = any_level().prop_filter("lost", is_lost);
    let census = Census::take(150, lost_levels, |level| {
        let mends = mends(&level);
        for mend in &mends {
            let mended = mend.change.applied_to(&level).unwrap();
            let game = Game::replay(&mended, &mend.moves);
            prop_assert!(game.winning_score().is_some(), "{mend:?}");
            if mend.is_least == Some(true) {
                let lesser = lesser(&mend.change).unwrap();
                prop_assert!(is_lost(&lesser.applied_to(&level).unwrap()), "{mend:?}");
            }
        }
        Ok(if mends.is_empty() {
            Case::Skipped
        } else {
            Case::Lost
        })
    });
    census.assert_at_least(Census {
        winnable: 0,
        lost: 100,
        run: 100,
    });
}

#[test]
fn no_living_hero_gets_beyond_a_proven_reach() {
    let games = (
        any_level().prop_filter("lost", is_lost),
        samples::moves(200),
    );
    let census = Census::take(150, games, |(level, moves)| {
        let found = diagnosis(&level);
        if level.rules().has_fights() {
            prop_assert!(!found.reach[found.at.unwrap()]);
        }
        if !found.is_proven {
            return Ok(Case::Skipped);
        }
        let mut game = Game::new(&level);
        for dir in moves {
            let turns = game.turns();
            game.play(dir);
            if game.is_over() {
                game.rewind(turns);
            }
            prop_assert!(found.reach[game.position()]);
        }
        Ok(Case::Lost)
    });
    census.assert_at_least(Census {
        winnable: 0,
        lost: 125,
        run: 150,
    });
}

fn tower(rules: &str, map: &str) -> Level {
    level(&format!(
        r#"(version: 3, rules: {rules}, map: [{map}], legend: {{
        'T': Monster(name: "Troll", attack: 10, defense: 2, hp: 25),
        'G': Monster(name: "Guard", attack: 50, defense: 0, hp: 9, traits: [Guard]),
        'r': Monster(name: "Rat", attack: 5, defense: 0, hp: 10),
        'K': Boss(name: "King", attack: 3, defense: 0, hp: 4),
        'd': Door(Red), 'k': Box(Key(Red)), 'w': Box(Weapon(3)), 's': Seal,
        'g': Gate(Blue), 'p': Plate(Blue), 't': Trap(20)}})"#
    ))
}

#[test]
fn each_kind_of_blocker_is_named_at_its_cell() {
    let red = Colour::Red;
    let cases = [
        ("Dungeon", "@.T.K", 2, Blocker::Fight { cost: 192, hp: 20 }),
        ("Dungeon", "@rrK", 2, Blocker::Fight { cost: 12, hp: 8 }),
        (
            "Classic",
            "@.T.K",
            2,
            Blocker::Unhurt {
                attack: 2,
                needed: 3,
            },
        ),
        (
            "Dungeon",
            "@kkdddK",
            5,
            Blocker::Doors {
                colour: red,
                doors: 3,
                keys: 2,
            },
        ),
        (
            "Dungeon",
            "@dkK",
            1,
            Blocker::Doors {
                colour: red,
                doors: 1,
                keys: 0,
            },
        ),
        ("Dungeon", "kT@dK", 1, Blocker::Fight { cost: 192, hp: 20 }),
        ("Dungeon", "G@sK", 0, Blocker::Fight { cost: 192, hp: 20 }),
        ("Dungeon", "p.@.gK", 4, Blocker::Gate(Colour::Blue)),
        ("Dungeon", "@tK", 1, Blocker::Hazard { hp: 20 }),
        ("Dungeon", "@$K", 1, Blocker::Crate),
        ("Dungeon", "@T#K", 2, Blocker::Wall),
    ];
    for (rules, row, col, blocker) in cases {
        let found = diagnosis(&tower(rules, &format!("{row:?}")));
        let wanted = (Some(Cell::new(0, col)), blocker, true);
        assert_eq!((found.at, found.blocker, found.is_proven), wanted, "{row}");
    }
}

#[test]
fn a_fight_that_the_hero_lives_through_is_not_blamed_where_the_survey_is_cut_short() {
    let rats = "a".repeat(200);
    let wall = "#".repeat(200);
    let mut rows = vec![format!("@{rats}")];
    for _ in 0..30 {
        rows.extend([format!("{wall}."), format!("a{rats}")]);
        rows.extend([format!(".{wall}"), format!("a{rats}")]);
    }
    rows.push(format!("{wall}K"));
    let found = diagnosis(&level(&format!(
        r#"(version: 3, rules: Classic, hero: (hp: 11000, attack: 1, defense: 0), map: {rows:?}, legend: {{
        'a': Monster(name: "Rat", attack: 1, defense: 0, hp: 2),
        'K': Boss(name: "King", attack: 1, defense: 0, hp: 2)}})"#
    )));
    assert_eq!(
        (found.blocker, found.is_proven),
        (Blocker::Unfinished, false)
    );
}

#[test]
fn the_mends_of_a_fight_are_the_least_amounts() {
    let found = mends(&tower("Dungeon", r#""@rrK""#));
    let changes: Vec<&Change> = found.iter().map(|mend| &mend.change).collect();
    assert!(
        changes.contains(&&Change::Hero {
            stat: Stat::Hp,
            more: 6
        }),
        "{changes:?}"
    );
    assert!(matches!(
        changes[0],
        Change::Monster {
            stat: Stat::Attack,
            value: 4,
            ..
        }
    ));
    assert!(found.iter().all(|mend| mend.is_least == Some(true)));
}

#[test]
fn a_crate_in_a_corner_is_blamed_and_moved() {
    let corner = level("#####\n#$  #\n# @ #\n#  .#\n#   #\n#####\n");
    assert_eq!(diagnosis(&corner).at, Some(Cell::new(1, 1)));
    let open = level("######\n#$   #\n#    #\n#  . #\n#   @#\n######\n");
    let from = Cell::new(1, 1);
    assert_eq!(
        mends(&open)[0].change,
        Change::MoveCrate {
            from,
            to: Cell::new(2, 2)
        }
    );
}

fn route(letters: &str) -> Vec<Dir> {
    moves::parse(letters).unwrap()
}

#[test]
fn slack_counts_on_another_route_where_there_is_one() {
    let control = Control::default();
    let slack = |map, win, stat| {
        let level = tower("Dungeon", map);
        let rat = level.monster(Cell::new(0, 2)).unwrap();
        Slack::of(&level, &route(win), rat, stat, &Prober::new(&control))
    };
    // With the sword the rat strikes once, and the king not at all.
    let up_to = Slack::UpTo {
        value: 21,
        is_proven: true,
    };
    assert_eq!(slack(r#""w@rK""#, "RR", Stat::Attack), up_to);
    assert_eq!(slack(r#""w@rK", "....""#, "RR", Stat::Hp), Slack::Unlimited);
}

#[test]
fn a_box_on_the_way_that_changes_nothing_is_spare() {
    let level = tower("Classic", r#""r@kwK""#);
    let spare = spare_cells(&level, &route("RRR"), &Prober::new(&Control::default()));
    assert_eq!(Vec::from_iter(spare), [Cell::new(0, 0), Cell::new(0, 2)]);
}

#[test]
fn no_mend_is_offered_whose_route_wins_the_level_as_it_is() {
    let census = Census::take(150, any_level(), |level| {
        if is_lost(&level) || !level.rules().has_fights() {
            return Ok(Case::Skipped);
        }
        let control = Control::default();
        for stat in Stat::ALL {
            let candidate = Candidate::Strengthen(stat);
            let wins = |moves| Game::replay(&level, moves).winning_score().is_some();
            match &candidate.confirm(&level, false, &Prober::new(&control)) {
                Some(Remedy::NotNeeded(win)) => prop_assert!(wins(win)),
                Some(Remedy::Mend(mend)) => prop_assert!(!wins(&mend.moves)),
                None => {}
            }
        }
        Ok(Case::Winnable)
    });
    census.assert_run(30);
}

#[test]
fn a_win_outlasts_a_new_wall_and_a_shift_of_the_board() {
    let room = |top: &str, margin: &str| {
        level(&format!(
            "(version: 3, rules: Dungeon, map: [\"{margin}{top}\", \"{margin}....\"],
              legend: {{'K': Boss(name: \"King\", attack: 1, defense: 0, hp: 1)}})"
        ))
    };
    let win = Precedent::new(&room("@..K", ""), &moves::parse("RRR").unwrap()).unwrap();
    let turns = |level| win.follow_in(&level).map(|route| route.length);
    assert_eq!(turns(room("@#.K", "")), Some(5));
    assert_eq!(turns(room("@..K", "#")), Some(3));
}
