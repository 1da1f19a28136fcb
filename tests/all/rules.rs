//! One test for each rule.

use rpg_extreme::{
    level::moves,
    rules::{Accessory, Hero},
    turn::{Game, Outcome},
};

use crate::support::level;

/// Plays a dungeon of one row. `things` describes its monsters and boxes from left to right.
fn corridor(row: &str, things: &[&str], letters: &str) -> Game {
    let row = if row.contains('M') {
        row.to_owned()
    } else {
        format!("{row}#M")
    };
    let columns = row.match_indices(['&', 'B', 'M']).map(|(at, _)| at + 1);
    let lines = columns
        .zip(things.iter().chain(&["Boss 1 1 1 1"]))
        .map(|(col, thing)| format!("1 {col} {thing}\n"));
    let level = level(&format!(
        "1 {}\n{row}\n{letters}\n{}",
        row.len(),
        lines.collect::<String>()
    ));
    Game::replay(&level, level.moves())
}

fn hero(row: &str, things: &[&str], letters: &str) -> Hero {
    corridor(row, things, letters).hero().unwrap()
}

fn warehouse(row: &str, letters: &str) -> Game {
    Game::replay(
        &level(&format!("(version: 1, rules: Sokoban, map: [{row:?}])")),
        &moves::parse(letters).unwrap(),
    )
}

#[test]
fn the_hero_starts_with_20_hp_and_2_of_attack_and_defence() {
    let hero = hero("@.", &[], "R");
    assert_eq!(
        (
            hero.level,
            hero.hp,
            hero.own_attack(),
            hero.own_defense(),
            hero.exp_needed()
        ),
        (1, 20, 2, 2, 5)
    );
}

#[test]
fn a_step_into_a_wall_or_off_the_grid_counts_as_a_turn() {
    let game = corridor("@", &[], "RULD");
    assert_eq!((game.turns(), game.position().col), (4, 0));
}

#[test]
fn a_trap_deals_5_whatever_the_armour_and_stays() {
    assert_eq!(hero("@B^", &["A 9"], "RRLR").hp, 10);
}

#[test]
fn a_blocked_step_on_a_trap_hurts_again() {
    assert_eq!(hero("@^", &[], "RRU").hp, 5);
}

#[test]
fn gear_replaces_even_a_better_piece() {
    let hero = hero("@BBBB", &["W 9", "A 8", "W 1", "A 2"], "RRRR");
    assert_eq!((hero.weapon, hero.armor), (1, 2));
}

#[test]
fn a_box_is_gone_once_opened() {
    assert_eq!(hero("@BB", &["W 9", "W 1"], "RRL").weapon, 1);
}

#[test]
fn a_fifth_accessory_is_lost_and_the_curse_fills_a_slot() {
    let worn = hero("@BBBBB", &["O CU", "O HR", "O CO", "O EX", "O DX"], "RRRRR").worn;
    assert!(worn.iter().count() == 4 && !worn.has(Accessory::Dexterity));
}

#[test]
fn a_second_accessory_of_a_kind_takes_no_slot() {
    assert!(
        hero("@BBBBB", &["O HR", "O HR", "O CO", "O EX", "O DX"], "RRRRR")
            .worn
            .has(Accessory::Dexterity)
    );
}

#[test]
fn the_hero_strikes_first_and_takes_the_cell_in_one_turn() {
    let game = corridor("@&", &["Imp 6 0 6 1"], "R");
    assert_eq!(
        (game.hero().unwrap().hp, game.position().col, game.turns()),
        (12, 1, 1)
    );
}

#[test]
fn every_blow_deals_at_least_1() {
    assert_eq!(hero("@&", &["Imp 1 9 4 1"], "R").hp, 17);
}

#[test]
fn a_level_up_heals_and_loses_the_surplus() {
    let hero = hero("@^&", &["Imp 1 0 1 20"], "RR");
    assert_eq!(
        (hero.level, hero.hp, hero.own_attack(), hero.own_defense()),
        (2, 25, 4, 4)
    );
    assert_eq!((hero.exp, hero.exp_needed()), (0, 10));
}

#[test]
fn regeneration_heals_3_after_a_win_up_to_the_maximum() {
    let things = ["O HR", "Imp 1 0 1 1", "Elf 1 0 1 1"];
    assert_eq!(
        ["RRR", "RRRR"].map(|letters| hero("@B^&&", &things, letters).hp),
        [18, 20]
    );
}

#[test]
fn reincarnation_is_used_up_to_return_to_the_start_with_all_else_kept() {
    let game = corridor("@BB&", &["O RE", "W 1", "Imp 20 0 20 1"], "RRR");
    let hero = game.hero().unwrap();
    assert_eq!(
        (
            game.position().col,
            hero.hp,
            hero.weapon,
            hero.worn.iter().count()
        ),
        (0, 20, 1, 0)
    );
}

#[test]
fn a_monster_heals_fully_when_the_hero_revives() {
    assert_eq!(
        corridor("@B&", &["O RE", "Imp 22 0 4 1"], "RRRR").outcome(),
        Outcome::Dead
    );
}

#[test]
fn another_reincarnation_can_be_worn_after_one_is_used() {
    assert!(
        hero("B@B^", &["O RE", "O RE"], "RRUUUL")
            .worn
            .has(Accessory::Reincarnation)
    );
}

#[test]
fn courage_doubles_the_first_blow_with_the_weapon_before_defence() {
    assert_eq!(
        ["Imp 9 4 6 1", "Imp 9 4 7 1"].map(|imp| hero("@BB&", &["O CO", "W 3", imp], "RRR").hp),
        [20, 13]
    );
}

#[test]
fn dexterity_with_courage_triples_the_first_blow() {
    assert_eq!(
        ["Imp 9 0 6 1", "Imp 9 0 7 1"].map(|imp| hero("@BB&", &["O CO", "O DX", imp], "RRR").hp),
        [20, 13]
    );
}

#[test]
fn dexterity_alone_softens_traps_and_no_fight() {
    assert_eq!(hero("@B^&", &["O DX", "Imp 9 0 3 1"], "RRR").hp, 12);
}

#[test]
fn experience_adds_a_fifth_rounded_down() {
    assert_eq!(
        hero("@B&&", &["O EX", "Imp 1 0 1 5", "Elf 1 0 1 7"], "RRR").exp,
        8
    );
}

#[test]
fn the_hunter_heals_before_the_boss_and_takes_nothing_from_its_first_blow() {
    assert_eq!(hero("@B^M", &["O HU", "Boss 9 0 6 1"], "RRR").hp, 13);
}

#[test]
fn the_hunter_does_nothing_against_other_monsters() {
    assert_eq!(hero("@B^&", &["O HU", "Imp 9 0 4 1"], "RRR").hp, 8);
}

#[test]
fn killing_the_boss_wins_gives_its_rewards_and_ignores_later_moves() {
    let game = corridor("@M", &["Boss 1 0 1 5"], "RLLL");
    assert_eq!(
        (game.outcome(), game.turns(), game.hero().unwrap().level),
        (Outcome::Won, 1, 2)
    );
}

#[test]
fn the_fatal_turn_counts_and_hp_stops_at_0() {
    let game = corridor("@&", &["Imp 20 0 20 1"], "RLL");
    assert_eq!(
        (game.outcome(), game.turns(), game.hero().unwrap().hp),
        (Outcome::Dead, 1, 0)
    );
}

#[test]
fn a_game_whose_moves_run_out_is_unfinished() {
    assert_eq!(corridor("@.", &[], "RL").outcome(), Outcome::Unfinished);
}

#[test]
fn the_worker_pushes_one_crate_and_never_two() {
    let game = warehouse("@$.$.++", "RRR");
    assert_eq!(
        (game.position().col, game.pushes(), game.turns()),
        (1, 1, 3)
    );
}

#[test]
fn a_wall_or_the_edge_stops_a_crate() {
    assert_eq!(
        ["+@$#", "+@$"].map(|row| warehouse(row, "R").pushes()),
        [0, 0]
    );
}

#[test]
fn the_last_crate_on_a_goal_completes_the_level_and_later_moves_are_ignored() {
    let game = warehouse("@$+.", "RR");
    assert_eq!((game.outcome(), game.turns()), (Outcome::Won, 1));
}

#[test]
fn a_level_that_starts_solved_is_complete_only_after_a_push() {
    assert_eq!(warehouse(".@*.", "L").outcome(), Outcome::Unfinished);
}
