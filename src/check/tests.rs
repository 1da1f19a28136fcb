use super::{Repeats, beaten_par, contest_bounds, warnings};
use crate::{
    level::{Cause, Collection, Level, Objective, Problem},
    solver::{
        Control,
        generate::{Difficulty, Recipe},
    },
};

fn level(text: &str) -> Level {
    Collection::read(text.as_bytes()).level(0).unwrap().clone()
}

fn names(problems: Vec<Problem>) -> Vec<&'static str> {
    problems
        .iter()
        .map(|problem| problem.cause.name())
        .collect()
}

fn strict(text: &str) -> Vec<&'static str> {
    names(contest_bounds(&level(text)))
}

fn corridor(cols: usize, moves: usize) -> String {
    let floor = ".".repeat(cols - 2);
    format!(
        "1 {cols}\n@M{floor}\n{}\n1 2 King 1 1 1 1\n",
        "R".repeat(moves)
    )
}

#[test]
fn a_dungeon_may_reach_each_bound_of_the_contest_and_not_pass_it() {
    assert_eq!(strict(&corridor(100, 5000)), [""; 0]);
    assert_eq!(strict(&corridor(101, 1)), ["StrictSize"]);
    assert_eq!(strict(&corridor(2, 5001)), ["StrictMoves"]);
    assert_eq!(
        strict("1 3\n@BM\nR\n1 3 Abcdefghij 20 20 20 20\n1 2 W 10\n"),
        [""; 0]
    );
    assert_eq!(
        strict("1 3\n@BM\nR\n1 3 King 21 1 1 1\n1 2 W 11\n"),
        ["StrictValue"; 2]
    );
    assert_eq!(
        strict("1 2\n@M\nR\n1 2 Abcdefghijk 1 1 1 1\n"),
        ["StrictName"]
    );
    assert_eq!(
        strict("1 3\n@&M\nR\n1 2 Imp 1 1 1 1\n1 3 Imp 1 1 1 1\n"),
        ["StrictName"]
    );
}

#[test]
fn a_warehouse_needs_four_rows_and_a_wall_all_round() {
    assert_eq!(strict("4 5\n#####\n#wb+#\n#...#\n#####\nR\n0 0\n"), [""; 0]);
    assert_eq!(strict("3 5\n#####\n#wb+#\n#####\nR\n0 0\n"), ["StrictSize"]);
    assert_eq!(
        strict("4 5\n#####\n#wb+#\n#....\n#####\nR\n0 0\n"),
        ["StrictBorder"]
    );
}

#[test]
fn a_par_must_be_what_the_stored_moves_score() {
    let with_par = |par, moves: usize| {
        let level = level(&corridor(2, 1)).with_info(|info| {
            info.par = Some(par);
            info.moves.truncate(moves);
        });
        names(warnings(&level))
    };
    assert_eq!(with_par(1, 1), [""; 0]);
    assert_eq!(with_par(2, 1), ["ParMismatch"]);
    assert_eq!(with_par(1, 0), ["ParWithoutWin"]);
    assert_eq!(
        beaten_par(Objective::Turns, Some(5), 4).map(|problem| problem.cause),
        Some(Cause::ParBeaten {
            par: 5,
            best: 4,
            objective: "turns"
        })
    );
    assert!(
        beaten_par(Objective::Turns, Some(5), 5).is_none()
            && beaten_par(Objective::Turns, Some(5), 6).is_none()
    );
}

#[test]
fn the_hero_holds_one_plate_and_each_crate_another() {
    let tower = |row: &str| {
        let legend = "'p': Plate(Red), 'g': Gate(Red), 'K': Boss(name: \"K\", attack: 1, defense: 0, hp: 1, exp: 1)";
        names(warnings(&level(&format!(
            "(version: 2, rules: Dungeon, map: [{row:?}], legend: {{{legend}}})"
        ))))
    };
    assert_eq!(tower("@$ppgK"), [""; 0]);
    assert_eq!(tower("@$pppgK"), ["TooManyPlates"]);
}

#[test]
fn only_the_first_hundred_repeats_are_told() {
    let level = level(&corridor(2, 1));
    let mut repeats = Repeats::default();
    assert_eq!(
        (1..200)
            .filter_map(|number| repeats.note(&level, number))
            .count(),
        100
    );
}

#[test]
fn a_generated_classic_tower_has_no_warnings() {
    for (floors, difficulty) in [(1, Difficulty::Normal), (2, Difficulty::Hard)] {
        let recipe = Recipe::classic(floors, difficulty, 1);
        let tower = recipe.generate(&Control::default(), &|_| {}).unwrap();
        assert_eq!(warnings(&tower), []);
    }
}
