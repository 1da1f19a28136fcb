use crate::{
    app::{
        game::Session,
        library::{Bests, Gain, Mark, MarkKind, Medal, Record, Solution},
        state::Line,
        tests::Rig,
    },
    level::{Collection, Level, Objective, moves},
};

/// A win leaves 50 HP, and 20 more for each potion.
const POTIONS: &str = r#"(
    version: 3, rules: Classic, hero: (hp: 50, attack: 10, defense: 0),
    map: ["hhh@K"], par: 110,
    legend: { 'h': Box(Potion(20)), 'K': Boss(name: "King", attack: 0, defense: 0, hp: 1) },
)"#;

fn level(text: &str, par: Option<u32>) -> Level {
    let file = Collection::read(text.as_bytes());
    file.level(0).unwrap().with_info(|info| info.par = par)
}

fn win(score: usize, moves: usize) -> Solution {
    Solution {
        moves: "R".repeat(moves),
        score,
        own: true,
        par_raises: 0,
    }
}

fn record_of(objective: Objective, win: Solution) -> Record {
    let mut record = Record::default();
    record.add(objective, win);
    record
}

fn mark(level: &Level, best: Solution, target: Option<Solution>) -> Option<Mark> {
    let objective = level.objective();
    let target = Bests::of(objective, target.iter());
    Mark::next(&record_of(objective, best), level, target)
}

const SOKOBAN: &str = "#####\n#@$.#\n#####\n";

#[test]
fn every_score_short_of_par_has_a_better_mark_that_skips_no_medal() {
    let dungeon = POTIONS.replace("Classic", "Dungeon");
    for text in [POTIONS, &dungeon, SOKOBAN] {
        for par in [None, Some(2), Some(8), Some(81), Some(450)] {
            let level = level(text, par);
            let objective = level.objective();
            for best in 2..1_000 {
                let mark = mark(&level, win(best, 2_000), None);
                let is_at_par = par.is_some_and(|par| !objective.is_better(par as usize, best));
                assert_eq!(mark.is_none(), is_at_par && objective != Objective::Hp);
                let Some(mark) = mark else { continue };
                assert!(objective.is_better(mark.score, best));
                let medal = Medal::for_score(mark.score, &level);
                let is_medal = matches!(mark.kind, MarkKind::NearPar | MarkKind::Par);
                assert_eq!(medal > Medal::for_score(best, &level), is_medal);
            }
        }
    }
}

#[test]
fn the_marks_lead_by_par_then_by_the_levels_solution_and_then_on() {
    let next = |par, best, target: Option<usize>| {
        let target = target.map(|hp| win(hp, 1));
        let mark = mark(&level(POTIONS, par), win(best, 1), target).unwrap();
        (mark.score, mark.kind)
    };
    let par = Some(4503);
    assert_eq!(next(par, 2300, None), (2702, MarkKind::ShareOfPar(60)));
    assert_eq!(next(par, 3200, None), (3603, MarkKind::NearPar));
    assert_eq!(next(par, 4490, None), (4503, MarkKind::Par));
    assert_eq!(next(par, 4503, Some(4550)), (4550, MarkKind::Target));
    assert_eq!(next(par, 4503, None), (4504, MarkKind::Unknown));
    assert_eq!(next(None, 75, Some(100)), (80, MarkKind::ShareOfTarget(80)));
    assert_eq!(next(None, 2310, None), (2400, MarkKind::Unknown));
}

#[test]
fn in_sokoban_the_marks_turn_to_moves_at_par() {
    let mark = mark(&level(SOKOBAN, Some(10)), win(10, 70), Some(win(10, 40))).unwrap();
    assert_eq!((mark.objective, mark.score), (Objective::Moves, 60));
}

#[test]
fn a_gain_is_in_the_score_in_the_tie_break_or_in_sokobans_moves() {
    let gain = |objective, new| Gain::of(&new, &record_of(objective, win(10, 30)), objective);
    assert_eq!(gain(Objective::Hp, win(14, 40)), Some(Gain::Score(4)));
    assert_eq!(gain(Objective::Hp, win(10, 25)), Some(Gain::TieBreak(5)));
    assert_eq!(gain(Objective::Hp, win(9, 5)), None);
    assert_eq!(gain(Objective::Hp, win(10, 30)), None);
    assert_eq!(gain(Objective::Pushes, win(8, 35)), Some(Gain::Score(2)));
    assert_eq!(gain(Objective::Pushes, win(12, 27)), Some(Gain::Moves(3)));
    let both = Gain::Both { score: 2, moves: 3 };
    assert_eq!(gain(Objective::Pushes, win(8, 27)), Some(both));
    let helped = Solution {
        own: false,
        ..win(14, 40)
    };
    assert_eq!(gain(Objective::Hp, helped), None);
}

fn win_by(rig: &mut Rig, keys: &str) {
    rig.keys(keys);
    rig.see("Victory");
}

#[test]
fn a_better_win_says_new_record_and_still_does_after_undo_and_redo() {
    let mut rig = Rig::play(POTIONS);
    assert!(!rig.shows("Next mark"));
    win_by(&mut rig, "Right");
    assert!(!rig.shows("New record") && rig.shows("Next mark: 55 HP, or 50% of par."));
    rig.keys("r");
    assert!(rig.shows("Next mark: 55 HP"));
    for keys in ["Left Right Right", "z y", "z Right"] {
        win_by(&mut rig, keys);
        assert!(rig.shows("New record, +20 HP!") && rig.shows("Next mark: 77 HP"));
    }
    win_by(&mut rig, "r Right");
    assert!(!rig.shows("New record") && rig.shows("Your record is 70 HP."));
}

#[test]
fn a_win_that_is_loaded_is_recorded_and_told_of_like_one_that_is_played() {
    let mut rig = Rig::play(POTIONS);
    win_by(&mut rig, "Right");
    let line = Line {
        moves: moves::parse("LLRRR").unwrap(),
        turn: 5,
        ..Line::default()
    };
    rig.app.world_mut().resource_mut::<Session>().load(line);
    rig.see("New record, +40 HP!");
}

#[test]
fn a_helped_win_is_no_record_and_reaches_no_mark() {
    let mut rig = Rig::play(POTIONS);
    win_by(&mut rig, "Right");
    rig.keys("r o");
    rig.click("Show me");
    rig.see("Victory");
    assert_eq!(rig.hp(), 110);
    assert!(!rig.shows("New record") && rig.shows("Next mark: 55 HP"));
}
