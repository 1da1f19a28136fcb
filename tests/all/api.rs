//! A program written against the releases, using every public item. It may be added to and never
//! changed.

use std::{collections::HashSet, error::Error, time::Duration};

use rpg_extreme::{
    level::{Collection, Level, Problem, Rules, moves},
    rules::{Accessory, Cell, Dir, Fight, Foe, Hero, Worn},
    solver::{Control, Limit, Metric, Options, Progress, Route, Verdict, solve},
    turn::{Game, Outcome},
};

use crate::support::project;

const DUNGEON: &[u8] = b"Cellar\n1 4\nB@.M\nLRRR\n1 4 Ogre 3 0 4 1\n1 1 O CO\n";

fn shares<T: Clone + std::fmt::Debug + Send + Sync + 'static>(_: &T) {}

fn keys<T: Copy + Eq + std::hash::Hash + std::fmt::Debug>(value: T) {
    assert!(HashSet::from([value]).contains(&value));
}

#[test]
fn levels_are_read() {
    let file: Collection = Collection::read(DUNGEON);
    let level: &Level = file.level(0).unwrap();
    assert_eq!(
        (file.count(), level.rules(), level.title(), level.par()),
        (1, Rules::Dungeon, "Cellar", None::<u32>)
    );
    assert_eq!(
        (moves::letters(level.moves()), level),
        ("LRRR".to_owned(), &level.clone())
    );
    assert_eq!(
        Collection::open(project("levels/1-crypt/03-a-blade.ron")).count(),
        1
    );
    assert_eq!(Collection::default().count(), 0);

    let bad = Collection::read(b"1 3\n@?M\n1 3 Boss 1 1 1 1\n");
    let problem: &Problem = &bad.problems(0)[0];
    assert_eq!(
        (problem.is_error(), bad.line_and_column(0, problem)),
        (true, (2, 2))
    );
    let error: Box<dyn Error + Send + Sync> = moves::parse("X").unwrap_err().into();
    assert_eq!(
        (error.to_string(), moves::parse("2r")),
        ("unknown move `X`".to_owned(), Ok(vec![Dir::Right; 2]))
    );
    assert_eq!(
        serde_json::to_string(&[Rules::Dungeon, Rules::Sokoban]).unwrap(),
        r#"["dungeon","sokoban"]"#
    );
    assert_eq!(
        ron::from_str::<(Rules, Accessory)>("(Sokoban, CO)").unwrap(),
        (Rules::Sokoban, Accessory::Courage)
    );
    shares(&(file.clone(), level.clone(), problem.clone()));
}

#[test]
fn the_rules_are_asked() {
    let letter = |dir| match dir {
        Dir::Left => 'L',
        Dir::Right => 'R',
        Dir::Up => 'U',
        Dir::Down => 'D',
    };
    assert_eq!(Dir::ALL.map(Dir::letter), Dir::ALL.map(letter));
    assert!(
        Cell::default()
            < Cell {
                row: 0_u16,
                col: 1_u16
            }
            && Cell::default().to_string() == "(1, 1)"
    );
    use Accessory::*;
    let codes = [
        Regeneration,
        Reincarnation,
        Courage,
        Experience,
        Dexterity,
        Hunter,
        Cursed,
    ]
    .map(Accessory::code);
    assert_eq!(codes, ["HR", "RE", "CO", "EX", "DX", "HU", "CU"]);

    let mut hero = Hero::default();
    (
        hero.level,
        hero.exp,
        hero.hp,
        hero.weapon,
        hero.armor,
        hero.worn,
    ) = (2, 1, 9, 1, 1, Worn::default());
    assert_eq!(
        [
            hero.max_hp(),
            hero.own_attack(),
            hero.own_defense(),
            hero.exp_needed()
        ],
        [25_u32, 4, 4, 10]
    );
    let mut foe = Foe::new(7, 0, 11, 1);
    (foe.attack, foe.defense, foe.hp, foe.exp, foe.boss) =
        (foe.attack, foe.defense, foe.hp, foe.exp, true);
    let fight = Fight::new(&hero, &foe);
    let Fight {
        hp_before,
        hp_after,
        first_blow,
        later_blow,
        hero_blows,
        foe_blow,
        parries_first,
        ..
    } = fight;
    assert_eq!(
        [
            hp_before, hp_after, first_blow, later_blow, hero_blows, foe_blow
        ],
        [9_u32, 5, 5, 5, 3, 2]
    );
    assert_eq!(
        (fight.cost(), fight.won(), parries_first, fight),
        (4_u64, true, false, Fight::new(&hero, &foe))
    );
    keys((hero, foe, hero.worn, Courage, Dir::Up, Cell::default()));
}

#[test]
fn a_game_is_played() {
    let file = Collection::read(DUNGEON);
    let level = file.level(0).unwrap();
    let mut game = Game::new(level);
    game.play(Dir::Left);
    let worn: Worn = game.hero().unwrap().worn;
    assert!(worn.has(Accessory::Courage) && worn.iter().eq([Accessory::Courage]));
    assert_eq!(
        (game.turns(), game.pushes(), game.position(), game.level()),
        (1, 0, Cell { row: 0, col: 0 }, level)
    );
    game.rewind(0);
    assert_eq!(
        (game.outcome(), game.board_rows()),
        (Outcome::default(), vec!["B@.M".to_owned()])
    );
    let won = Game::replay(level, level.moves());
    let word = match won.outcome() {
        Outcome::Unfinished | Outcome::Dead => "",
        Outcome::Won => "\"won\"",
    };
    assert!(
        serde_json::to_string(&won.outcome()).unwrap() == word
            && won.report(1).ends_with("YOU WIN!\n")
    );
}

#[test]
fn a_level_is_solved() {
    let (file, control, mut options) = (
        Collection::read(DUNGEON),
        Control::default(),
        Options::default(),
    );
    (options.optimal, options.time, options.steps) =
        (true, Some(Duration::from_secs(60)), None::<u64>);
    (options.threads, options.memory) = (1_usize, 1_usize << 28);
    let verdict = solve(file.level(0).unwrap(), &[], &options, &control);
    let Route {
        moves,
        length,
        optimal,
        ..
    } = match verdict.clone() {
        Verdict::Solved(route) => route,
        Verdict::Unsolvable | Verdict::Unknown => panic!("it can be won"),
    };
    assert_eq!(
        (&moves, length, optimal),
        (&verdict.route().unwrap().moves, 2_usize, true)
    );
    let Progress { steps, best, .. } = control.progress();
    assert!(steps < u64::MAX && best == Some(2));
    control.cancel();
    shares(&(control, options, verdict));
    let _: fn() -> std::process::ExitCode = rpg_extreme::main;
}

#[test]
fn a_route_is_shortened_within_a_limit() {
    let (file, control, mut options) = (
        Collection::read(b"######\n# @$.#\n######\n"),
        Control::default(),
        Options::default(),
    );
    (options.optimal, options.metric, options.start) =
        (true, Metric::Moves, moves::parse("LRR").ok());
    let verdict = solve(file.level(0).unwrap(), &[], &options, &control);
    assert_eq!(
        verdict.route().map(|route| (route.length, route.pushes)),
        Some((1, 1_usize))
    );
    (options.metric, options.start, options.steps) = (Metric::Pushes, None, Some(0));
    solve(
        Collection::open(project("levels/6-warehouse/22-closing-time.ron"))
            .level(0)
            .unwrap(),
        &[],
        &options,
        &control,
    );
    assert_eq!(control.progress().limit, Some(Limit::Steps));
    let names = serde_json::to_string(&[Limit::Time, Limit::Memory, Limit::Moves]).unwrap();
    assert_eq!(names, r#"["time","memory","moves"]"#);
}
