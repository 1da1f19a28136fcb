use super::*;
use crate::app::board::{BoxPiece, CratePiece, MonsterPiece, OnCell, PlayerPiece, Slide};

#[test]
fn pointing_shows_what_a_fight_costs_and_warns_of_a_downgrade() {
    let mut rig = Rig::play(HALL);
    rig.point(rig.cell(1, 4));
    assert!(rig.shows("Costs 5 HP, leaves 15") && rig.shows("At attack 3 it costs 3"));
    rig.point(rig.cell(0, 5));
    assert!(rig.shows("Fatal: costs 72"));
    rig.keys("Down");
    rig.point(rig.cell(1, 1));
    assert!(rig.shows("Attack 10 → 3") && rig.shows("A downgrade"));
}

#[test]
fn a_click_never_crosses_a_trap_unasked() {
    let mut rig = Rig::play(HALL);
    rig.click_cell(0, 3);
    assert!(rig.shows("A trap is in the way") && rig.played().is_empty());
    rig.click_cell(0, 2);
    rig.until("the trap", |rig| rig.played() == "RR");
}

#[test]
fn a_crate_is_dragged_to_its_goal_and_one_undo_takes_that_back() {
    let mut rig = Rig::play(PACK);
    rig.drag(rig.cell(2, 2), rig.cell(2, 5));
    rig.see("Victory");
    rig.keys("z");
    assert_eq!(rig.played(), "");
}

#[test]
fn a_push_that_deadlocks_is_warned_of_and_one_key_goes_back() {
    let mut rig = Rig::play(PACK);
    rig.keys("Down Right Up Left");
    rig.see("The game was lost at turn 3. Pushed a crate. A crate can now never get");
    rig.keys("b");
    assert_eq!(rig.played(), "DR");
}

#[test]
fn a_death_is_traced_to_the_turn_that_lost_the_game() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down Right Up Right Right Right Right");
    rig.see("The game was lost at turn 2.");
    rig.keys("Enter");
    assert_eq!(rig.played(), "D");
}

#[test]
fn the_light_follows_moves_and_undos() {
    let mut rig = Rig::play(HALL);
    rig.keys("c Down");
    rig.see("Still winnable");
    rig.keys("Right");
    assert!(!rig.shows("Still winnable"));
    rig.see("Lost");
    rig.keys("z");
    assert!(!rig.shows("Lost"));
}

#[test]
fn a_win_that_the_coach_played_earns_no_medal() {
    let mut rig = Rig::play(HALL);
    rig.keys("o");
    rig.click("Show me");
    rig.see("Won with help");
    assert!(!rig.shows("Best"));
}

#[test]
fn a_saved_file_reloads_under_the_moves_and_a_broken_one_shows_over_the_last_good_board() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down");
    fs::write(rig.path("level.txt"), HALL.replace("W 8", "W x")).unwrap();
    rig.see("level.txt:7:7: `x` is not a whole number");
    assert_eq!(rig.session().game().hero().unwrap().weapon, 8);
    fs::write(rig.path("new"), HALL.replace("W 8", "W 9")).unwrap();
    fs::rename(rig.path("new"), rig.path("level.txt")).unwrap();
    rig.until("the reload", |rig| {
        rig.session().game().hero().unwrap().weapon == 9
    });
    assert!(!rig.shows("level.txt:7"));
}

#[test]
fn a_file_that_starts_broken_is_played_once_mended() {
    let mut rig = Rig::play(&HALL.replace('@', "."));
    assert_eq!(rig.screen(), Screen::Broken);
    fs::write(rig.path("level.txt"), HALL).unwrap();
    rig.until("play", |rig| rig.screen() == Screen::Play);
}

#[test]
fn typed_moves_are_watched_stepped_and_sought() {
    let mut rig = Rig::play(HALL);
    rig.keys("m");
    rig.enter("duX");
    rig.keys("Enter");
    assert!(rig.shows("unknown move `X`"));
    rig.enter("du5r");
    rig.keys("Enter");
    rig.see("Turn 7 / 7");
    rig.keys("Left Left Right");
    assert_eq!(rig.played(), "DURRRR");
    rig.keys("g");
    rig.enter("2");
    rig.keys("Enter");
    assert_eq!(rig.played(), "DU");
}

#[test]
fn the_own_game_is_still_there_after_a_replay_was_taken_over() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down Up m r Enter t Left q q");
    assert_eq!(
        (rig.screen(), rig.played(), rig.twin().played()),
        (Screen::Play, "DU".to_owned(), "DU".to_owned())
    );
}

#[test]
fn a_level_added_above_does_not_change_which_one_is_played() {
    let mut rig = Rig::play(PACK);
    fs::write(
        rig.path("level.txt"),
        format!("; New\n#####\n#.$@#\n#####\n\n{PACK}"),
    )
    .unwrap();
    rig.until("the reload", |rig| {
        rig.session().source().unwrap().file.count() == 3
    });
    assert_eq!(rig.session().level().title(), "One");
}

#[test]
fn a_game_is_saved_as_a_file_that_replays_it() {
    let mut rig = Rig::play(HALL);
    rig.keys("Down Up Right Ctrl+s Enter");
    let file = crate::level::Collection::open(rig.path("home/levels/replay.ron"));
    assert_eq!(moves::letters(file.level(0).unwrap().moves()), "DUR");
}

#[test]
fn a_replay_of_a_collection_lets_one_pick_a_game() {
    let mut rig = Rig::with("pack.xsb", &format!("{PACK}Solution\nR\n"), |path| {
        Navigate::file(path, None, Purpose::WATCH)
    });
    rig.keys("p");
    rig.click("Two");
    rig.see("Victory");
}

#[test]
fn a_file_reloads_after_any_folder_above_it_was_replaced() {
    let folder = Arc::new(TempDir::new().unwrap());
    let outer = folder.path().join("outer");
    let path = folder.path().join("outer/inner/level.txt");
    let write = |weapon: u32| {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, HALL.replace("W 8", &format!("W {weapon}"))).unwrap();
    };
    write(8);
    let mut rig = Rig::boot(
        folder.clone(),
        Navigate::file(path.clone(), None, Purpose::Play),
        assets::built_in(),
    );
    rig.keys("Down");
    for weapon in [5, 6, 7] {
        match weapon {
            5 => fs::remove_dir_all(path.parent().unwrap()).unwrap(),
            6 => fs::rename(&outer, folder.path().join("old")).unwrap(),
            _ => fs::remove_file(&path).unwrap(),
        }
        rig.see("the file cannot be read");
        write(weapon);
        rig.until("the reload", |rig| {
            rig.session().game().hero().unwrap().weapon == weapon
        });
    }
}

fn count<C: Component>(rig: &mut Rig) -> usize {
    rig.app
        .world_mut()
        .query::<(&C, &Name, &Sprite)>()
        .iter(rig.world())
        .count()
}

#[test]
fn what_stands_on_the_board_is_an_entity_until_it_is_gone_or_the_screen_is() {
    let mut rig = Rig::play(HALL);
    assert_eq!(
        [
            count::<PlayerPiece>(&mut rig),
            count::<MonsterPiece>(&mut rig),
            count::<BoxPiece>(&mut rig)
        ],
        [1, 2, 2]
    );
    rig.keys("Down");
    assert_eq!(count::<BoxPiece>(&mut rig), 1);
    rig.keys("p");
    assert_eq!(
        (rig.screen(), count::<OnCell>(&mut rig)),
        (Screen::Levels, 0)
    );
}

#[test]
fn a_pushed_crate_is_the_same_entity_and_slides() {
    let mut rig = Rig::play(PACK);
    let mut crates = rig
        .app
        .world_mut()
        .query_filtered::<(Entity, &OnCell, Has<Slide>), With<CratePiece>>();
    let (before, ..) = crates.single(rig.world()).unwrap();
    rig.queue_keys("Right");
    rig.app.update();
    assert!(crates.single(rig.world()).unwrap() == (before, &OnCell(Cell::new(2, 3)), true));
    rig.store();
    assert!(!crates.single(rig.world()).unwrap().2);
}

#[test]
fn a_win_that_is_undone_in_the_same_frame_is_still_recorded() {
    let mut rig = Rig::play(HALL);
    rig.queue_keys("Down Up Right Right Right Right Right r");
    assert!(rig.twin().shows("Best 7"));
}
