use bevy::input::touch::TouchPhase;

use super::*;
use crate::app::{library::Medal, state::Line, ui::Area};

fn in_editor(level: &str, moves: &str) -> Rig {
    let mut rig = Rig::play(level);
    rig.walk(moves);
    rig.keys("1");
    rig
}

impl Rig {
    /// The middle of the row with just this name.
    fn row(&self, name: &str) -> Vec2 {
        let mut texts = self.texts().into_iter();
        let (entity, _) = texts.find(|(_, text)| text == name).unwrap();
        Interface::rect(self.world(), entity).unwrap().center()
    }

    fn click_row(&mut self, name: &str) {
        self.wait(0.7);
        self.drag(self.row(name), self.row(name));
    }
}

#[test]
fn a_decision_is_dragged_earlier_and_the_better_win_earns_its_medal() {
    let mut rig = in_editor(FORT, POOR_WIN);
    assert!(rig.shows("Wins: 61 HP"));
    rig.drag(rig.row("Bat"), rig.row("Ogre") - Vec2::Y * 8.0);
    assert!(rig.shows("Wins: 81 HP") && rig.shows("+20 (was 61)"));
    assert_eq!(rig.line_names(), ["Run 1", "Run 2"]);
    assert!(rig.shows("New record, +20 HP!"));
    assert_eq!(rig.record().medal(rig.session().level()), Some(Medal::Par));
    rig.keys("z");
    assert!(rig.shows("Wins: 61 HP"));
    rig.keys("y");
    assert!(rig.shows("Wins: 81 HP"));
}

#[test]
fn keys_carry_a_decision_and_show_the_result_before_it_is_put_down() {
    let mut rig = in_editor(FORT, POOR_WIN);
    rig.keys("Up Up Up Enter Up");
    assert!(rig.shows("Wins: 81 HP"));
    rig.keys("Escape");
    assert!(rig.shows("Wins: 61 HP"));
    assert_eq!(rig.line_names(), ["Run 1"]);
    rig.keys("Enter Up Enter");
    assert_eq!(rig.line_names(), ["Run 1", "Run 2"]);
    rig.keys("Ctrl+Down");
    assert!(rig.shows("−20 (was 81)"));
}

#[test]
fn home_and_end_go_through_the_list_and_leave_the_editor_open() {
    let mut rig = in_editor(FORT, POOR_WIN);
    rig.keys("Home");
    assert!(rig.shows("Next: Fight Ogre. Then, for free: Yellow key."));
    rig.keys("Down Enter Home Enter End");
    assert!(rig.shows("Wins: 81 HP") && rig.session().game().is_over());
}

#[test]
fn a_level_that_was_won_opens_with_that_route_ahead() {
    let mut rig = Rig::play(FORT);
    let old =
        format!("(version: 1, data: (solutions: [(moves: {POOR_WIN:?}, score: 61, own: true)]))");
    fs::create_dir_all(rig.path("home/progress")).unwrap();
    fs::write(
        rig.path(&format!("home/progress/{}.ron", rig.session().key().0)),
        old,
    )
    .unwrap();
    let mut opened = rig.twin();
    assert!(opened.shows("1 opens your route"));
    opened.keys("1");
    assert!(opened.shows("Wins: 61 HP"));
}

#[test]
fn a_finger_drags_a_decision_by_its_grip() {
    let mut rig = in_editor(FORT, POOR_WIN);
    let touch = |rig: &mut Rig, phase, position| {
        let window = rig.window();
        rig.send(TouchInput {
            phase,
            position,
            window,
            force: None,
            id: 1,
        });
        rig.settle();
    };
    // The rows grow at the first touch.
    let title = rig.words("Wins:");
    touch(&mut rig, TouchPhase::Started, title);
    touch(&mut rig, TouchPhase::Ended, title);
    let list = rig
        .world()
        .resource::<Interface>()
        .area(Area::List)
        .unwrap();
    let left = Interface::rect(rig.world(), list).unwrap().min.x + 8.0;
    let [from, to] = ["Bat", "Ogre"].map(|name| Vec2::new(left, rig.row(name).y - 4.0));
    touch(&mut rig, TouchPhase::Started, from);
    touch(&mut rig, TouchPhase::Moved, to);
    touch(&mut rig, TouchPhase::Ended, to);
    assert!(rig.shows("Wins: 81 HP"));
}

#[test]
fn what_is_done_on_the_board_is_put_in_and_the_rest_follows() {
    let mut rig = in_editor(FORT, POOR_WIN);
    rig.click_row("Ogre");
    assert_eq!(rig.played(), "RR");
    for row in [1, 0] {
        rig.click_cell(row, 0);
        rig.wait(1.0);
    }
    assert!(rig.shows("Wins: 81 HP"));
    assert_eq!(rig.record().own_best(), Some(81));
    assert_eq!(rig.session().game().position(), Cell::new(0, 0));
}

#[test]
fn a_step_that_fails_says_why_and_the_rest_is_kept_for_the_next_day() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.click_row("Ogre");
    rig.keys("Delete");
    assert!(rig.shows("Open the yellow door: no yellow key left."));
    let mut again = rig.twin();
    assert!(again.shows("no yellow key left") && again.shows("King"));
    for row in [1, 0] {
        again.click_cell(row, 2);
        again.wait(1.0);
    }
    assert!(again.shows("Wins: 81 HP"));
}

#[test]
fn a_step_that_is_out_of_reach_names_what_is_in_the_way() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.click_row("Yellow door");
    rig.keys("Delete");
    assert!(
        rig.shows("Fight King: the way is shut.")
            && rig.shows("It needs this first: Open the yellow door.")
    );
}

#[test]
fn a_decision_that_cannot_be_earlier_says_why_and_makes_no_line() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.click_row("Yellow door");
    rig.keys("Ctrl+Up");
    assert!(rig.shows("Has to wait: Open the yellow door (no yellow key left)."));
    assert_eq!(rig.line_names(), ["Run 1"]);
}

#[test]
fn a_decision_that_has_to_wait_says_where_it_has_gone() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.click_row("King");
    rig.keys("Ctrl+Up");
    assert!(rig.shows("(the way is shut). It comes after: Open the yellow door."));
}

#[test]
fn an_edit_can_be_undone_after_the_editor_was_closed_unless_a_move_came_between() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.keys("Home Delete Escape 1");
    assert!(rig.shows("Wins: 55 HP"));
    rig.keys("z");
    assert!(rig.shows("Wins: 81 HP"));

    rig.keys("Home Delete Escape r Up 1 z");
    assert!(!rig.shows("Wins:"));
}

#[test]
fn an_edit_does_not_wash_the_help_out_of_a_line() {
    let mut rig = Rig::play(FORT);
    let line = whole_walks(
        rig.session().level(),
        Vec::new(),
        &moves::parse(POOR_WIN).unwrap(),
    );
    let helped = Line {
        helped: true,
        ..line
    };
    rig.app.world_mut().resource_mut::<Session>().load(helped);
    rig.keys("1 Tab Up Up");
    assert!(rig.shows("Wins: 81 HP") && rig.shows("earns no medal"));
    assert_eq!(rig.record().own_best(), None);
}

#[test]
fn in_a_dungeon_the_score_is_turns() {
    let mut rig = in_editor(HALL, "DURRRDRLURR");
    rig.click_row("Rat");
    rig.keys("Delete");
    assert!(rig.shows("Wins: 7 turns") && rig.shows("−4 (was 11)"));
}

#[test]
fn a_wasteful_win_is_shortened_with_one_key_and_a_worse_one_names_the_record() {
    let mut rig = in_editor(HALL, "RLRLDURRRRR");
    rig.keys("8");
    assert!(rig.shows("Wins: 7 turns") && rig.shows("−4 (was 11)"));
    rig.keys("z");
    assert!(rig.shows("Your record is 7 turns."));
}

#[test]
fn a_fight_that_is_free_where_it_is_put_says_so() {
    let weak_ogre = FORT.replace(
        "defense: 0, hp: 40),\n        'K'",
        "defense: 0, hp: 20),\n        'K'",
    );
    let mut rig = in_editor(&weak_ogre, POOR_WIN);
    rig.keys("Home Ctrl+Down");
    assert!(rig.shows("Ogre is free there") && rig.shows("Next: Fight Bat."));
}

#[test]
fn a_run_without_its_boss_is_no_gain_on_a_win() {
    let mut rig = in_editor(FORT, BEST_WIN);
    rig.keys("Up Delete");
    assert!(rig.shows("So far: 86 HP") && !rig.shows("(was"));
}

#[test]
fn a_comparison_leads_back_to_the_editor_that_it_was_started_from() {
    let mut rig = in_editor(FORT, POOR_WIN);
    rig.keys("Home Ctrl+Down g");
    rig.click("Compare");
    assert!(rig.shows("1 difference"));
    rig.keys("Escape Escape");
    assert!(rig.shows("Wins: 81 HP"));
}

#[test]
fn a_comparison_leads_back_to_the_row_that_it_was_started_from() {
    let mut rig = Rig::play(LIGHTHOUSE);
    rig.win_by_own_moves();
    rig.keys("1 Home Down Delete Escape 1 z g");
    rig.click("Compare");
    rig.keys("Escape Escape");
    assert!(rig.shows("Floor 1 · "));
}

#[test]
fn a_won_dungeon_is_listed_with_the_hp_that_its_victory_card_gives() {
    let mut rig = Rig::play("1 2\n@M\n\n1 2 King 5 0 4 5\n");
    rig.keys("Right");
    rig.see("17 of 20 HP");
    rig.keys("g");
    assert!(rig.shows("Record · 17 HP"));
}

#[test]
fn a_floors_decisions_move_as_one() {
    let tower = r#"(version: 3, rules: Classic, hero: (hp: 100, attack: 10, defense: 0),
        floors: [["o@sK"], ["sbba"]], legend: {
            's': Stairs, 'a': Box(AttackGem(10)),
            'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 30),
            'o': Monster(name: "Ogre", attack: 10, defense: 0, hp: 40),
            'K': Boss(name: "King", attack: 0, defense: 0, hp: 1),
        })"#;
    let mut rig = in_editor(tower, "LRRRRRLLLR");
    assert!(rig.shows("Wins: 62 HP"));
    rig.drag(rig.row("Floor 2"), rig.row("Ogre") - Vec2::Y * 8.0);
    assert!(rig.shows("Wins: 82 HP"));
}

#[test]
fn what_was_played_in_the_editor_is_kept_when_it_is_undone() {
    let mut rig = in_editor(FORT, "RRU");
    rig.keys("Tab Down Left Left Up z z z z Up");
    assert_eq!(rig.line_names(), ["RRUDLLU"]);
}

#[test]
fn an_unfinished_run_is_edited_without_a_line_for_each_edit() {
    let mut rig = in_editor(FORT, "RRUUDDLLUU");
    rig.keys("Up Ctrl+Up Ctrl+Down Ctrl+Up");
    assert!(rig.shows("So far: 86 HP"));
    assert_eq!(rig.line_names(), ["RRUUDDLLUU"]);
}
