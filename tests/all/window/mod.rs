//! The real window under Xvfb.

mod stage;

use rpg_extreme::level::Collection;
use stage::{Stage, wait_for};

/// The boss kills a hero who has not fetched the sword.
const HALL: &str = r########"(
    version: 1,
    rules: Dungeon,
    map: [
        "#######",
        "#@.^.K#",
        "#....##",
        "#w#####",
    ],
    legend: {
        'w': Box(Weapon(8)),
        'K': Boss(name: "King", attack: 20, defense: 0, hp: 10, exp: 1, look: Lich),
    },
    moves: "DDURRRUR",
    par: 8,
)"########;

fn open(line: &str) -> (Stage, stage::Seen) {
    let mut stage = Stage::new(&[("hall.ron", HALL)]);
    stage.start(line);
    let boss = stage.on_board("lich");
    (stage, boss)
}

#[test]
fn a_level_is_won_by_real_keys_and_the_win_is_drawn() {
    let (stage, boss) = open("play hall.ron");
    stage.at("hero_down", boss.beside(-4, 0));
    stage.keys("Down s k Right d l w Right");
    stage.at("hero_right", boss.centre);
    stage.icon("medal_par", 3);
}

#[test]
fn a_click_walks_round_the_trap_and_one_undo_takes_it_back() {
    let (stage, boss) = open("play hall.ron");
    stage.click(boss.beside(-1, 0));
    stage.at("hero_up", boss.beside(-1, 0));
    stage.keys("z");
    stage.at("hero_down", boss.beside(-4, 0));
}

#[test]
fn a_hint_marks_the_next_target_and_show_me_wins() {
    let (stage, boss) = open("play hall.ron");
    stage.keys("Right i");
    let (mark, sword) = (stage.icon("bulb", 3), boss.beside(-4, 2));
    assert!(mark.0.abs_diff(sword.0).max(mark.1.abs_diff(sword.1)) < 48, "{mark:?} is not on {sword:?}");
    stage.keys("o");
    stage.at("hero_right", boss.centre);
}

#[test]
fn the_timeline_is_dragged_and_the_game_taken_over_from_there() {
    let mut stage = Stage::new(&[("hall.ron", HALL)]);
    stage.start("replay hall.ron --speed 20");
    stage.icon("to_start", 1);
    stage.keys("Home");
    let boss = stage.on_board("lich");
    stage.keys("space");
    stage.at("hero_right", boss.centre);
    // The sword is taken a quarter of the way along, and its mark stands over that turn.
    let loot = stage.icon("box_armor", 1);
    stage.drag((loot.0 + 400, loot.1 + 18), (loot.0, loot.1 + 18));
    stage.at("hero_down", boss.beside(-4, 2));
    stage.keys("t Up Up");
    stage.on_board("hero_up");
    stage.stores("DDUU");
    stage.keys("q");
    stage.at("hero_down", boss.beside(-4, 2));
}

#[test]
fn a_game_continues_after_a_quit_and_after_a_kill() {
    let (mut stage, boss) = open("play hall.ron");
    stage.keys("Down Right Escape Down Down Down Down Down Return");
    assert_eq!(stage.exit_status(), Some(0));
    stage.start("");
    stage.icon("dice", 1);
    stage.keys("Return");
    stage.at("hero_right", boss.beside(-3, 1));
    stage.keys("Up");
    stage.stores("DRU");
    stage.start("play hall.ron");
    stage.at("hero_up", boss.beside(-3, 0));
}

#[test]
fn a_dungeon_is_drawn_with_the_mouse_playtested_and_saved() {
    let mut stage = Stage::new(&[]);
    stage.start("edit new.ron");
    let hero = stage.on_board("hero_down");
    for rows in [-1, 1] {
        stage.drag(hero.beside(3, 3 * rows), hero.beside(3, rows));
    }
    stage.click(stage.icon("rat", 2));
    stage.click(hero.beside(3, 0));
    stage.at("rat", hero.beside(3, 0));
    let heart = stage.icon("heart", 1);
    stage.click((heart.0 + 160, heart.1));
    stage.keys("4 Tab 5 Return p");
    stage.icon("eye", 1);
    stage.keys(&["Right"; 8].join(" "));
    stage.icon("medal_won", 3);
    stage.keys("Return ctrl+s");
    let saved = wait_for("the saved file", || std::fs::read_to_string(stage.folder.path("new.ron")).ok());
    assert!(
        saved.contains("attack: 4, defense: 0, hp: 4, exp: 5") && saved.matches("\"#....#......#\"").count() == 6,
        "{saved}"
    );
    assert_eq!(Collection::read(saved.as_bytes()).problems(0), []);
    assert_eq!(stage.folder.run("check new.ron --solve").status, Some(0));
}
