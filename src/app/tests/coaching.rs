//! The coach's answers agree with each other, and last.

use super::*;
use crate::{app::game::KnownWins, solver::Verdict};

/// The best win fetches the potion and the gem, and leaves 115 HP. The stored one leaves 65.
const TOWER: &str = r####"(
    version: 3, rules: Classic, hero: (hp: 90, attack: 10, defense: 10),
    floors: [["#m##", "@..1", "#p##"], ["#g#", "1..", "##K"]],
    legend: {
        '1': Stairs, 'g': Box(AttackGem(10)), 'p': Box(Potion(30)),
        'm': Monster(name: "Imp", attack: 13, defense: 0, hp: 20),
        'K': Boss(name: "King", attack: 15, defense: 5, hp: 30),
    },
    moves: "RRRRRD", par: 65,
)"####;

fn with_known_wins<T: 'static>(
    rig: &mut Rig,
    work: impl Fn(&mut KnownWins, &Session) -> T + Send + Sync + 'static,
) -> T {
    let system = move |mut known: KnownWins, session: Res<Session>| work(&mut known, &session);
    let world = rig.app.world_mut();
    bevy::ecs::system::RunSystemOnce::run_system_once(world, system).unwrap()
}

#[test]
fn best_hp_holds_at_once_after_a_detour_and_show_me_ends_with_it() {
    let mut rig = Rig::play(TOWER);
    rig.keys("x");
    rig.see("115 HP, and no more");
    for detour in ["Right Right Right", "Right Left Left", "z z z z"] {
        rig.keys(detour);
        rig.keys("x");
        assert!(rig.shows("115 HP, and no more"), "{detour}");
    }
    rig.keys("o");
    rig.click("Show me");
    rig.see("115 HP left");
}

#[test]
fn the_menu_stops_show_me() {
    let mut rig = Rig::play(TOWER);
    rig.keys("o");
    rig.click("Show me");
    rig.until("the first move", |rig| !rig.played().is_empty());
    rig.keys("Escape");
    let played = rig.played();
    rig.wait(3.0);
    assert_eq!(rig.played(), played);
    assert!(!rig.session().game().is_over());
}

#[test]
fn a_hint_names_the_floor_of_an_aim_that_is_on_another() {
    let mut rig = Rig::play(TOWER);
    rig.keys("Right Right Right Right Up i");
    rig.see(", on floor 1");
    rig.keys("i");
    rig.see("Take the marked stairs, and go to floor 1. There, take");
    rig.keys("Down Left");
    assert!(rig.shows("Next, take") && !rig.shows("marked stairs"));
}

#[test]
fn a_hint_says_how_to_cross_stairs_that_are_in_the_way() {
    let mut rig = Rig::play(
        r#"(version: 3, rules: Classic, floors: [["@1.2"], ["1."], ["2K"]], legend: {
            '1': Stairs, '2': Stairs, 'K': Boss(name: "King", attack: 0, defense: 0, hp: 1)})"#,
    );
    rig.keys("i");
    rig.see("Aim for");
    rig.keys("i");
    rig.see("Where the dots cross unmarked stairs");
    rig.keys("Right");
    assert!(rig.shows("To take the stairs that you stand on, step off and back on"));
    rig.keys("Right Left");
    assert!(rig.shows("There, fight King") && !rig.shows("cross") && !rig.shows("step off"));
}

#[test]
fn a_search_and_its_win_are_remembered_in_the_next_run() {
    let mut rig = Rig::play(TOWER);
    with_known_wins(&mut rig, |known, session| {
        let mut route = crate::solver::follow_wins(session.level(), &[], &[]).unwrap();
        route.moves = moves::parse("RDURRRRD").unwrap();
        known.add_search(session, &[], &Verdict::Solved(route));
    });
    let mut again = rig.twin();
    again.keys("Right x");
    assert!(again.shows("95 HP: the most that was found"));
}

#[test]
fn what_improve_finds_is_the_figure_of_the_start() {
    let mut rig = Rig::play(TOWER);
    rig.keys("Right Right Right Right Right Down x");
    rig.see("65 → 115");
    rig.until("its end", |rig| !rig.shows("Stop"));
    rig.keys("Escape r x");
    assert!(rig.shows("115 HP, and no more"));
}

#[test]
fn a_players_win_is_known_after_a_restart() {
    let mut rig = Rig::play(&TOWER.replace("moves: \"RRRRRD\", par: 65,", ""));
    rig.keys("Right Down Up Right Right Right Right Down r Right Left");
    let best = with_known_wins(&mut rig, |known, session| known.prospect(session).score);
    assert!(best >= Some(95));
}
