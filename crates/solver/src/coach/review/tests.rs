use proptest::prelude::*;
use rpg_extreme_engine::{
    level::{
        Level,
        census::{Case, Census},
        moves, samples,
    },
    rules::{Cell, Dir},
    turn::{Game, Outcome, brute_force::best_score},
};

use super::{ChangeKind, Tip, edit::differ_little, review};
use crate::{
    Choices, Consequence, Control, solve,
    tests::solving::{exact, level},
    weigh_choices,
};

/// The Imp costs 20 HP, or 10 after an attack gem. The Moth and the King cost nothing.
const LEGEND: &str = r#"
    'i': Monster(name: "Imp", attack: 10, defense: 0, hp: 30, gold: 5),
    'r': Monster(name: "Rat", attack: 1, defense: 0, hp: 20),
    'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 50),
    'm': Monster(name: "Moth", attack: 0, defense: 0, hp: 1),
    'g': Monster(name: "Guard", attack: 1, defense: 0, hp: 20, traits: [Guard]),
    'w': Monster(name: "Witch", attack: 1, defense: 0, hp: 20, traits: [Aura(7)]),
    'K': Boss(name: "King", attack: 0, defense: 0, hp: 1),
    'a': Box(AttackGem(5)), 'p': Box(Potion(10)), 'P': Box(Potion(50)), 'k': Box(Key(Red)),
    'D': Door(Red), 's': Seal,
    'A': Shop(sells: AttackGem(5), price: 5), 'H': Shop(sells: Potion(3), price: 5),
"#;

fn tower(map: &[&str], gold: u32) -> Level {
    level(&format!(
        "(version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0, gold: {gold}),
        map: {map:?}, legend: {{ {LEGEND} }})"
    ))
}

fn tips_for(level: &Level, win: &str) -> Vec<Tip> {
    let win = moves::parse(win).unwrap();
    assert_eq!(Game::replay(level, &win).outcome(), Outcome::Won);
    review(level, &win, &Control::default())
}

fn first_tip(map: &[&str], gold: u32, win: &str) -> Tip {
    tips_for(&tower(map, gold), win).remove(0)
}

/// Its kind, the column of its subject, and its gain.
fn gist(tip: &Tip) -> (ChangeKind, u16, u32) {
    (tip.change.kind, tip.change.subject.col, tip.gain)
}

fn columns(cells: &[Cell]) -> Vec<u16> {
    cells.iter().map(|cell| cell.col).collect()
}

#[test]
fn a_gem_comes_earlier_with_the_fight_that_guards_it() {
    let tip = first_tip(&["ar@iiK"], 0, "RRLLLLRRRRR");
    assert_eq!(gist(&tip), (ChangeKind::Earlier, 0, 20));
    assert_eq!(tip.change.other, Some(Cell::new(0, 3)));
    assert_eq!((columns(&tip.along), tip.turn), (vec![1], 1));
}

#[test]
fn a_fight_is_put_off_with_what_lies_behind_it() {
    let tip = first_tip(&["Pri@rrraK"], 0, "LLLRRRRRRRR");
    assert_eq!(gist(&tip), (ChangeKind::Later, 2, 10));
    assert_eq!(columns(&tip.delayed), [1]);
}

#[test]
fn a_fight_that_is_put_off_names_every_gem_that_it_waits_for() {
    let tip = first_tip(&["Pro@rararaK"], 0, "LLLRRRRRRRRRR");
    // Three blows fewer from the Ogre, and one from the Rat behind it.
    assert_eq!(gist(&tip), (ChangeKind::Later, 2, 31));
    assert_eq!(tip.change.other.map(|cell| cell.col), Some(9));
    assert_eq!(columns(&tip.meanwhile), [5, 7]);
}

#[test]
fn a_fight_that_costs_more_than_its_potion_is_left_out() {
    let tip = first_tip(&["pi@K"], 0, "LLRRR");
    assert_eq!(gist(&tip), (ChangeKind::LeaveOut, 1, 10));
    assert_eq!(columns(&tip.given_up), [0]);
}

#[test]
fn a_potion_is_fetched_from_behind_a_fight_or_a_seal() {
    let tip = first_tip(&["Pi@K"], 0, "R");
    assert_eq!(
        (gist(&tip), columns(&tip.along)),
        ((ChangeKind::Fetch, 0, 30), vec![1])
    );
    let tip = first_tip(&["Ps@K", "##g#"], 0, "R");
    assert_eq!(
        (gist(&tip), columns(&tip.along)),
        ((ChangeKind::Fetch, 0, 49), vec![2])
    );
}

#[test]
fn a_key_that_was_left_is_fetched_for_a_door() {
    let tip = first_tip(&["PD@K", "#kr#"], 0, "R");
    assert_eq!(gist(&tip), (ChangeKind::Fetch, 0, 49));
}

#[test]
fn spare_gold_is_spent_in_one_tip() {
    let tips = tips_for(&tower(&["H@K", "#H#"], 10), "R");
    let [tip] = &tips[..] else { panic!("{tips:?}") };
    assert_eq!(
        (tip.change.kind, tip.times, tip.gain),
        (ChangeKind::Buy, 2, 6)
    );
}

#[test]
fn gold_goes_to_another_shop() {
    let tip = first_tip(&["H@iiK", "#A###"], 5, "LRRR");
    assert_eq!(gist(&tip), (ChangeKind::OtherShop, 1, 17));
}

#[test]
fn a_key_goes_to_another_door() {
    let tip = first_tip(&["pDkDP", "##@K#"], 0, "ULLRRDR");
    assert_eq!(gist(&tip), (ChangeKind::OtherDoor, 3, 40));
    assert_eq!(tip.change.other, Some(Cell::new(0, 1)));
}

#[test]
fn a_cheaper_fight_leads_to_the_same_room() {
    let tip = first_tip(&["@i.K", ".r.#"], 0, "RRR");
    assert_eq!(gist(&tip), (ChangeKind::OtherWay, 1, 19));
}

#[test]
fn every_walk_past_one_trap_or_aura_is_mended_in_one_tip() {
    let tip = first_tip(&["p^@K", "...#"], 0, "LLRRR");
    assert_eq!((gist(&tip), tip.times), ((ChangeKind::WalkRound, 1, 10), 2));
    let tip = first_tip(&["#w##", "@..K", "...#"], 0, "RRR");
    assert_eq!(gist(&tip), (ChangeKind::WalkRound, 1, 7));
}

#[test]
fn a_tip_keeps_a_careless_walk_that_it_is_not_about() {
    let tips = tips_for(&tower(&["i@r^.K", "##...#"], 0), "LRRRRR");
    let gists = Vec::from_iter(tips.iter().map(gist));
    assert_eq!(
        gists,
        [(ChangeKind::LeaveOut, 0, 20), (ChangeKind::WalkRound, 3, 5)]
    );
}

#[test]
fn one_swap_is_one_tip_and_the_best_win_has_none() {
    let level = tower(&["a@iK"], 0);
    assert_eq!(tips_for(&level, "RLLRRR").len(), 1);
    assert_eq!(tips_for(&level, "LRRR"), []);
}

#[test]
fn a_gem_behind_a_seal_comes_earlier_with_every_guard() {
    let tip = first_tip(&["#gg######", "as.@iiiiK"], 0, "RRRRLLLLLULRDLLRRRRRRRR");
    assert_eq!(gist(&tip), (ChangeKind::Earlier, 0, 40));
    assert_eq!(columns(&tip.along), [2, 1]);
}

#[test]
fn lists_differ_little_up_to_seven_moved_dropped_or_added() {
    let old = Vec::from_iter(0..30);
    for (count, is_little) in [(7, true), (8, false)] {
        let mut moved = old.clone();
        moved.rotate_left(count);
        assert_eq!(differ_little(&old, &moved), is_little);
        assert_eq!(differ_little(&old, &old[count..]), is_little);
        assert_eq!(differ_little(&old[count..], &old), is_little);
    }
}

/// Some moves at random, and then the best that is left.
fn careless_win(level: &Level, opening: &[Dir]) -> Option<Vec<Dir>> {
    let played = &opening[..Game::replay(level, opening).turns()];
    let verdict = solve(level, played, &exact(1), &Control::default());
    Some([played, &verdict.route()?.moves].concat())
}

fn classic_levels() -> impl Strategy<Value = Level> {
    prop_oneof![
        samples::crowded_classic(true),
        samples::crowded_classic(false),
        samples::classic_tower().prop_filter("classic", |level| !level.rules().has_levels()),
    ]
}

#[test]
fn every_tip_is_borne_out_by_the_game_and_the_same_each_time() {
    let games = (classic_levels(), samples::moves(30));
    let census = Census::take(1500, games, |(level, opening)| {
        let Some(win) = careless_win(&level, &opening) else {
            return Ok(Case::Skipped);
        };
        let hp = Game::replay(&level, &win).score();
        let tips = review(&level, &win, &Control::default());
        for tip in &tips {
            let game = Game::replay(&level, &tip.moves);
            prop_assert_eq!(game.winning_score(), Some(hp + tip.gain as usize));
            prop_assert_eq!(game.turns(), tip.moves.len());
            prop_assert_eq!(&tip.moves[..tip.turn - 1], &win[..tip.turn - 1]);
            prop_assert_ne!(tip.moves[tip.turn - 1], win[tip.turn - 1]);
            prop_assert_ne!(Some(tip.change.subject), tip.change.other);
            prop_assert!(tip.gain > 0);
        }
        prop_assert!(tips.is_sorted_by(|one, next| one.gain >= next.gain));
        prop_assert_eq!(&tips, &review(&level, &win, &Control::default()));
        Ok(if tips.is_empty() {
            Case::Run
        } else {
            Case::Winnable
        })
    });
    census.assert_at_least(Census {
        winnable: 100,
        lost: 0,
        run: 200,
    });
}

#[test]
fn each_choice_costs_what_brute_force_says() {
    let games = (classic_levels(), samples::moves(4));
    let census = Census::take(200, games, |(level, played)| {
        if Game::replay(&level, &played).is_over() {
            return Ok(Case::Skipped);
        }
        let weighed = weigh_choices(&level, &played, &[], &Control::default());
        let Choices::Proven { best, choices } = weighed else {
            prop_assert_eq!(
                (weighed, best_score(&level, &played)),
                (Choices::Lost, None)
            );
            return Ok(Case::Lost);
        };
        let hp = best.score() as u32;
        prop_assert_eq!(best_score(&level, &played), Some(hp as usize));
        for choice in choices {
            let best = best_score(&level, &[&played[..], &choice.moves].concat());
            let consequence = best.map_or(Consequence::Loses, |best| {
                Consequence::Costs(hp - best as u32)
            });
            prop_assert_eq!(choice.consequence, consequence);
        }
        Ok(Case::Winnable)
    });
    census.assert_at_least(Census {
        winnable: 30,
        lost: 30,
        run: 100,
    });
}

#[test]
fn the_choices_are_all_that_can_be_done_next() {
    let level = tower(&["#H#D#", "ip@.r", "###.K"], 5);
    let Choices::Proven { best, choices } = weigh_choices(&level, &[], &[], &Control::default())
    else {
        panic!("it is small");
    };
    let listed = Vec::from_iter(choices.iter().map(|it| (it.cell, it.consequence)));
    let costs = |row, col, hp| (Cell::new(row, col), Consequence::Costs(hp));
    assert_eq!(best.hp, Some(113));
    assert_eq!(
        listed,
        [
            costs(0, 1, 0),
            costs(1, 4, 1),
            costs(2, 4, 13),
            costs(1, 0, 17)
        ]
    );
}

#[test]
fn of_equal_choices_the_one_that_the_best_win_makes_comes_first() {
    let level = tower(&["Km..@m"], 0);
    let Choices::Proven { choices, .. } = weigh_choices(&level, &[], &[], &Control::default())
    else {
        panic!("it is small");
    };
    let listed = Vec::from_iter(choices.iter().map(|it| (it.cell.col, it.consequence)));
    let free = Consequence::Costs(0);
    assert_eq!(listed, [(1, free), (5, free)]);
}
