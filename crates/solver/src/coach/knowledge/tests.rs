use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level, Objective,
        census::{Case, Census},
        moves, samples,
    },
    rules::Dir,
    turn::Game,
};

use super::{Knowledge, Prospect, Standing};
use crate::{Control, Options, Verdict, solve, tests::solving::level};

/// Either imp may be fought first. Only the gem makes the king cheap.
const TOWER: &str = r##"(
    version: 3, rules: Classic, hero: (hp: 90, attack: 10, defense: 10),
    map: ["#m#m#g", "@.....", "#p##.K"],
    legend: {
        'g': Box(AttackGem(10)), 'p': Box(Potion(30)),
        'm': Monster(name: "Imp", attack: 13, defense: 0, hp: 20),
        'K': Boss(name: "King", attack: 15, defense: 5, hp: 30),
    },
)"##;
const POOR_WIN: &str = "RRRRRD";
const BEST_WIN: &str = "RDURRRRUDD";

fn parsed(letters: &str) -> Vec<Dir> {
    moves::parse(letters).unwrap()
}

fn prospect(knowledge: &mut Knowledge, level: &Level, played: &[Dir]) -> Prospect {
    knowledge.prospect(&Game::replay(level, played), played)
}

/// Asks as the coach does, with a search that stops at its first win and so proves little.
fn ask(knowledge: &mut Knowledge, level: &Level, played: &[Dir]) -> Prospect {
    let known = prospect(knowledge, level, played);
    if known.standing != Standing::Unsearched {
        return known;
    }
    let options = Options {
        start: known.win.map(|win| win[played.len()..].to_vec()),
        time: None,
        ..Options::default()
    };
    knowledge.add_search(played, &solve(level, played, &options, &Control::default()));
    prospect(knowledge, level, played)
}

fn cost(level: &Level, prospect: &Prospect) -> usize {
    let cost = prospect.score.map(|score| level.objective().cost(score));
    cost.unwrap_or(usize::MAX)
}

fn any_level() -> impl Strategy<Value = Level> {
    prop_oneof![samples::level(), samples::crowded_classic(true)]
}

#[test]
fn no_figure_falls_and_none_is_below_that_of_a_later_position() {
    let cases = (any_level(), samples::moves(24), samples::moves(12));
    let census = Census::take(500, cases, |(level, first, second)| {
        let mut knowledge = Knowledge::new(&level);
        let mut given: Vec<(Vec<Dir>, usize)> = Vec::new();
        let branch = [&first[..first.len() / 2], &second].concat();
        for line in [&first, &branch, &first] {
            let last = Game::replay(&level, line).turns();
            for turns in (0..last).chain((0..last).rev()) {
                let played = &line[..turns];
                let now = ask(&mut knowledge, &level, played);
                if let Some(win) = &now.win {
                    prop_assert!(win.starts_with(played));
                    prop_assert_eq!(Game::replay(&level, win).winning_score(), now.score);
                }
                let later = given.iter().filter(|(moves, _)| moves.starts_with(played));
                let least = later.map(|&(_, cost)| cost).min();
                prop_assert!(least.is_none_or(|least| cost(&level, &now) <= least));
                given.push((played.to_vec(), cost(&level, &now)));
            }
        }
        let is_won = given.iter().any(|&(_, cost)| cost < usize::MAX);
        Ok(Case::winnable_if(is_won))
    });
    assert!(census.winnable >= 120, "{census:?}");
}

#[test]
fn neither_harmless_walking_nor_following_the_answer_calls_for_a_search() {
    let cases = (any_level(), samples::moves(16));
    let census = Census::take(800, cases, |(level, line)| {
        let mut knowledge = Knowledge::new(&level);
        let played = &line[..Game::replay(&level, &line).turns().saturating_sub(1)];
        let first = ask(&mut knowledge, &level, played);
        let Some(win) = &first.win else {
            return Ok(Case::Lost);
        };
        for dir in Dir::ALL {
            let next = prospect(&mut knowledge, &level, &[played, &[dir]].concat());
            if next.situation == first.situation && level.objective() != Objective::Turns {
                prop_assert!(cost(&level, &next) <= cost(&level, &first));
                prop_assert_ne!(next.standing, Standing::Unsearched);
            }
        }
        let mut win = win.clone();
        let mut turns = played.len();
        while turns < win.len() {
            let next = prospect(&mut knowledge, &level, &win[..turns]);
            prop_assert!(cost(&level, &next) <= cost(&level, &first));
            prop_assert_ne!(next.standing, Standing::Unsearched);
            win = next.win.unwrap();
            turns += 1;
        }
        Ok(Case::Winnable)
    });
    assert!(census.winnable >= 200, "{census:?}");
}

#[test]
fn a_search_settles_the_same_deeds_in_another_order_and_an_undone_detour() {
    let tower = level(TOWER);
    let mut knowledge = Knowledge::new(&tower);
    let first = ask(&mut knowledge, &tower, &parsed("RUDRRUDLL"));
    for other in ["RRRUDLLUD", "RUDRRU"] {
        let other = prospect(&mut knowledge, &tower, &parsed(other));
        assert_eq!((other.score, other.standing), (first.score, first.standing));
    }
    let before = prospect(&mut knowledge, &tower, &parsed("RUD"));
    assert_eq!(before.standing, Standing::Unsearched);
}

#[test]
fn a_better_win_raises_the_figure_without_a_search_even_with_a_box_left_lying() {
    let tower = level(TOWER);
    let mut knowledge = Knowledge::new(&tower);
    knowledge.add_win(&parsed(POOR_WIN));
    knowledge.note_search_after(&[], Standing::Searched);
    assert_eq!(prospect(&mut knowledge, &tower, &[]).score, Some(65));
    knowledge.add_win(&parsed(BEST_WIN));
    let past_the_potion = prospect(&mut knowledge, &tower, &parsed("RRRRRU"));
    assert_eq!(past_the_potion.score, Some(115));
    assert_eq!(past_the_potion.standing, Standing::Searched);
}

#[test]
fn a_detour_in_a_dungeon_costs_its_turns_and_no_search() {
    let hall = level("1 5\n..@.M\n\n1 5 King 1 0 1 1\n");
    let mut knowledge = Knowledge::new(&hall);
    knowledge.add_win(&parsed("RR"));
    knowledge.note_search_after(&[], Standing::Searched);
    let strayed = prospect(&mut knowledge, &hall, &parsed("L"));
    assert_eq!(strayed.win, Some(parsed("LRRR")));
    assert_eq!(strayed.standing, Standing::Searched);
}

#[test]
fn a_win_that_is_learned_later_ends_a_doubt() {
    let tower = level(TOWER);
    let mut knowledge = Knowledge::new(&tower);
    let played = parsed("RUD");
    let game = Game::replay(&tower, &played);
    knowledge.add_search(&played, &Verdict::Unknown);
    assert!(!knowledge.has_win(&game, &played));
    knowledge.add_win(&parsed(BEST_WIN));
    assert!(knowledge.has_win(&game, &played));
    let standing = knowledge.prospect(&game, &played).standing;
    assert_eq!(standing, Standing::Unsearched);
}
