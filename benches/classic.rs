//! A classic tower of 50 floors on one thread: the first win, better wins, memory and a long seek.
//! A file that is given takes the place of the built tower.

mod support;

use std::time::{Duration, Instant};

use oorandom::Rand32;
use rpg_extreme::{
    level::{Collection, Level},
    rules::Dir,
    solver::{Control, Options, Route, solve},
    turn::Game,
};

const FLOORS: u32 = 50;
const SEEK_TURNS: usize = 40_000;
/// Nine rooms. `o` is a monster or a door, `x` a box, and `y` a shop on some floors.
const PLAN: [&str; 13] = [
    "##y#y########",
    "#<..#x..#..x#",
    "#...o...o...#",
    "#...#..x#x..#",
    "##o###o###o##",
    "#x..#...#..x#",
    "#...o.x.o...#",
    "#..x#...#x..#",
    "##o###o###o##",
    "#x..#x..#...#",
    "#...o...o...#",
    "#..x#..x#..>#",
    "#############",
];
const TRAITS: [&str; 6] = ["", "", "Swift", "Strikes(2)", "Aura(8)", ""];

/// Gives each thing a letter of its own.
#[derive(Default)]
struct Legend(Vec<String>);

impl Legend {
    fn letter(index: usize) -> char {
        char::from_u32('一' as u32 + index as u32).unwrap()
    }

    fn add(&mut self, thing: String) -> char {
        self.0.push(thing);
        Self::letter(self.0.len() - 1)
    }

    fn text(&self) -> String {
        let entry = |(index, thing)| format!("'{}': {thing},\n", Self::letter(index));
        self.0.iter().enumerate().map(entry).collect()
    }
}

/// A match for a hero who has found most of the gems below.
fn monster(kind: &str, floor: u32, dice: &mut Rand32) -> String {
    let strength = 10 + 3 * floor;
    let attack = strength + dice.rand_range(4..16 + floor);
    let defense = strength * dice.rand_range(3..8) / 10;
    let hp = strength * dice.rand_range(2..5);
    let traits = TRAITS[dice.rand_range(0..6) as usize];
    format!(
        "{kind}(name: \"Imp\", attack: {attack}, defense: {defense}, hp: {hp}, gold: 6, traits: [{traits}])"
    )
}

fn loot(floor: u32, dice: &mut Rand32) -> String {
    match dice.rand_range(0..9) {
        0 | 1 => "Box(AttackGem(1))".to_owned(),
        2 | 3 => "Box(DefenseGem(1))".to_owned(),
        4 | 5 => "Box(Key(Yellow))".to_owned(),
        _ => format!("Box(Potion({}))", 40 + 6 * floor),
    }
}

fn tower() -> Collection {
    let mut dice = Rand32::new(1);
    let mut legend = Legend::default();
    let mut floors = String::new();
    let mut entry = '@';
    for floor in 0..FLOORS {
        let exit = if floor + 1 == FLOORS {
            legend.add(monster("Boss", floor, &mut dice))
        } else {
            legend.add("Stairs".to_owned())
        };
        let mut wares = ["AttackGem(2)", "DefenseGem(2)"].into_iter().cycle();
        let mut tile = |tile| match tile {
            '<' => entry,
            '>' => exit,
            'x' => legend.add(loot(floor, &mut dice)),
            'o' if dice.rand_range(0..4) == 0 => legend.add("Door(Yellow)".to_owned()),
            'o' => legend.add(monster("Monster", floor, &mut dice)),
            'y' if floor % 5 == 1 => {
                let ware = wares.next().unwrap();
                legend.add(format!("Shop(sells: {ware}, price: 20, rise: 10)"))
            }
            'y' => '#',
            plain => plain,
        };
        let rows = PLAN.map(|row| row.chars().map(&mut tile).collect::<String>());
        floors += &format!("{rows:?},\n");
        entry = exit;
    }
    let text = format!(
        "(version: 3, rules: Classic, hero: (hp: 400, attack: 10, defense: 10), floors: [{floors}], legend: {{{}}})",
        legend.text()
    );
    Collection::read(text.as_bytes())
}

fn search(level: &Level, seconds: u64, optimal: bool) -> Route {
    let mut options = Options::default();
    options.optimal = optimal;
    options.time = Some(Duration::from_secs(seconds));
    let verdict = solve(level, &[], &options, &Control::default());
    verdict.route().expect("the tower can be won").clone()
}

/// The route, after as many bumps into the wall above the start as make it long enough.
fn padded(level: &Level, route: &[Dir]) -> Vec<Dir> {
    let mut moves = vec![Dir::Up; SEEK_TURNS.saturating_sub(route.len())];
    moves.extend(route);
    assert_eq!(Game::replay(level, &moves).turns(), moves.len());
    moves
}

/// Where Linux tells it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.trim().to_owned())
}

fn main() {
    let file = support::arguments()
        .first()
        .map_or_else(tower, Collection::open);
    let level = file.level(0).expect("the file has a valid level");

    let started = Instant::now();
    let mut route = search(level, 60, false);
    println!("first win: {:.2?}, {:?} HP", started.elapsed(), route.hp);
    for seconds in [1, 10] {
        route = search(level, seconds, true);
        let turns = route.moves.len();
        println!("after {seconds} s: {:?} HP, {turns} turns", route.hp);
    }
    println!("peak memory: {}", peak_memory().unwrap_or_default());

    let moves = padded(level, &route.moves);
    let mut game = Game::new(level);
    let started = Instant::now();
    for &dir in &moves {
        game.play(dir);
    }
    println!("{} turns forward: {:.1?}", moves.len(), started.elapsed());
    let started = Instant::now();
    game.rewind(0);
    println!("and back: {:.1?}", started.elapsed());
}
