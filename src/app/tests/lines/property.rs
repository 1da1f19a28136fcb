//! Whatever two copies of the game do, no line that was named or won is lost, and every line replays.

use super::*;
use crate::{
    app::{screens::play::go_to_line, ui::IntoHandler},
    solver::{Dice, Outline},
    turn::Game,
};

/// Small, so that wandering wins it in many ways.
const YARD: &str = r#"(version: 3, rules: Classic, hero: (hp: 60, attack: 5, defense: 0),
    map: ["abob", "b@.K", "kbDp"], legend: {
        'a': Box(AttackGem(5)), 'k': Box(Key(Red)), 'D': Door(Red), 'p': Box(Potion(9)),
        'b': Monster(name: "Bat", attack: 2, defense: 0, hp: 20),
        'o': Monster(name: "Ogre", attack: 9, defense: 0, hp: 30),
        'K': Boss(name: "King", attack: 5, defense: 0, hp: 30),
    })"#;
const CELLAR: &str = "######\n#    #\n#@$. #\n# $. #\n#    #\n######\n";
const ARROWS: [&str; 4] = ["Left", "Right", "Up", "Down"];
const EDITS: [&str; 6] = [
    "Ctrl+Up",
    "Ctrl+Down",
    "Delete",
    "Enter Up Up Enter",
    "Tab Up Right",
    "Ctrl+Up z",
];

#[derive(Clone, Copy)]
enum Act {
    Move,
    /// A click on the boss.
    Attack,
    Undo,
    Redo,
    Restart,
    Name,
    Jump,
    Edit,
    ChangeCopy,
}

const ACTS: [(Act, usize); 9] = [
    (Act::Move, 20),
    (Act::Attack, 3),
    (Act::Undo, 4),
    (Act::Redo, 2),
    (Act::Restart, 1),
    (Act::Name, 1),
    (Act::Jump, 2),
    (Act::Edit, 3),
    (Act::ChangeCopy, 2),
];

/// What must be there at the end.
#[derive(Default)]
struct Owed {
    /// With the moves that each was given to.
    names: Vec<(String, String)>,
    wins: Vec<Outline>,
}

fn pick<T: Copy>(dice: &mut Dice, things: &[T]) -> T {
    dice.pick(things).unwrap()
}

fn is_editing(rig: &Rig) -> bool {
    rig.shows("Close the route")
}

fn press(rig: &mut Rig, keys: &str, owed: &mut Owed) {
    for key in keys.split(' ') {
        rig.keys(key);
        note_win(rig, owed);
    }
}

fn note_win(rig: &Rig, owed: &mut Owed) {
    let outline = rig.session().line().outline(rig.session().level());
    if outline.is_won() {
        owed.wins.push(outline);
    }
}

fn act(copies: &mut [Rig; 2], dice: &mut Dice, owed: &mut Owed) {
    let acts = Vec::from_iter(ACTS.iter().flat_map(|&(act, weight)| vec![act; weight]));
    let rig = &mut copies[0];
    if is_editing(rig) {
        rig.keys("Escape");
    }
    let is_over = rig.session().game().is_over();
    match pick(dice, &acts) {
        Act::Move if is_over => press(rig, pick(dice, &["z", "r"]), owed),
        Act::Move => press(rig, pick(dice, &ARROWS), owed),
        Act::Attack => {
            let boss = rig.session().game().monsters().find(|(_, it)| it.foe.boss);
            if let Some((Cell { row, col }, _)) = boss {
                rig.click_cell(row.into(), col.into());
                rig.wait(0.5);
                note_win(rig, owed);
            }
        }
        Act::Undo => press(rig, "z", owed),
        Act::Redo => press(rig, "y", owed),
        Act::Restart => press(rig, "r", owed),
        Act::Name => {
            let name = owed.names.len().to_string();
            owed.names.push((name.clone(), rig.played()));
            rig.keys("g");
            rig.enter(&name);
            rig.keys("Enter Escape");
        }
        Act::Jump => {
            let lines = rig.attempt().lines();
            if let Some(line) = lines.get(dice.below(lines.len() + 1)).cloned() {
                go_to_line.into_handler().run(rig.app.world_mut(), line);
                rig.settle();
            }
        }
        Act::Edit => {
            if !is_editing(rig) {
                rig.keys("1");
            }
            for _ in 0..=dice.below(3) {
                rig.keys("Up");
            }
            press(rig, pick(dice, &EDITS), owed);
        }
        Act::ChangeCopy => {
            // Without a pause, the other copy starts from what was stored some moves ago.
            if dice.below(2) == 0 {
                rig.store();
            }
            copies.swap(0, 1);
        }
    }
}

#[test]
fn no_line_that_was_named_or_won_is_lost_and_every_line_replays() {
    let mut wins = 0;
    let mut names = 0;
    for (seed, text) in (0..).zip([YARD, YARD, YARD, HALL, CELLAR]) {
        let mut first = Rig::play(text);
        let mut copies = [first.twin(), first];
        let mut dice = Dice::new(seed);
        let mut owed = Owed::default();
        for _ in 0..300 {
            act(&mut copies, &mut dice, &mut owed);
        }
        copies[1].store();
        let mut rig = copies[0].twin();
        rig.store();

        let level = rig.session().level();
        let mut outlines = Vec::new();
        for stored in rig.attempt().lines() {
            let line = stored.read(level).unwrap();
            assert_eq!(Game::replay(level, &line.moves).turns(), line.moves.len());
            outlines.push(line.outline(level));
        }
        for (name, moves) in &owed.names {
            let mut lines = rig.attempt().lines().iter();
            let is_there = lines.any(|it| it.name == *name && it.moves.to_uppercase() == *moves);
            assert!(is_there, "seed {seed} lost the line {name}");
        }
        for win in &owed.wins {
            assert!(
                outlines.iter().any(|it| it.covers(win)),
                "seed {seed} lost {win:?}"
            );
        }
        wins += outlines.iter().filter(|outline| outline.is_won()).count();
        names += owed.names.len();
    }
    assert!(wins >= 15 && names >= 25, "{wins} wins and {names} names");
}
