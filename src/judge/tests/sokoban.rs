//! A solution of the Sokoban contest that shares no code with the game.

use super::{WAREHOUSES, judge};
use crate::judge::Rule;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    None,
    PlaysOnAfterTheWin,
    PushesIntoCrates,
    WalksOntoStuckCrates,
    CratesStickToGoals,
    ForgetsTheGoalUnderTheWorker,
    WorkerFillsAGoal,
    CountsCratesPushedOffGoals,
    KeepsGoalsBetweenGames,
    NumbersEveryGameOne,
}

fn solve(input: &str, mistake: Mistake) -> String {
    let mut words = input.split_whitespace();
    let mut output = String::new();
    let mut goals = Vec::new();
    for number in 1.. {
        let rows: usize = words.next().unwrap().parse().unwrap();
        let cols: usize = words.next().unwrap().parse().unwrap();
        if rows == 0 {
            break;
        }
        let tiles: Vec<char> = words.by_ref().take(rows).flat_map(str::chars).collect();
        let cells_of = |wanted: &str| -> Vec<usize> {
            (0..tiles.len())
                .filter(|&at| wanted.contains(tiles[at]))
                .collect()
        };
        if mistake != Mistake::KeepsGoalsBetweenGames {
            goals.clear();
        }
        goals.extend(cells_of(
            if mistake == Mistake::ForgetsTheGoalUnderTheWorker {
                "+B"
            } else {
                "+BW"
            },
        ));
        let mut crates = cells_of("bB");
        let mut worker = cells_of("wW")[0];
        let mut placed = cells_of("B").len();
        let mut is_complete = false;
        for letter in words.next().unwrap().chars() {
            let step = |at: usize| match letter {
                'L' => at - 1,
                'R' => at + 1,
                'U' => at - cols,
                _ => at + cols,
            };
            let next = step(worker);
            if let Some(index) = crates.iter().position(|&at| at == next) {
                let behind = step(next);
                let is_stuck = tiles[behind] == '#'
                    || crates.contains(&behind) && mistake != Mistake::PushesIntoCrates
                    || goals.contains(&next) && mistake == Mistake::CratesStickToGoals;
                if !is_stuck {
                    crates[index] = behind;
                    placed += usize::from(goals.contains(&behind));
                    placed -= usize::from(
                        goals.contains(&next)
                            && mistake != Mistake::CountsCratesPushedOffGoals
                            && placed > 0,
                    );
                }
                if !is_stuck || mistake == Mistake::WalksOntoStuckCrates {
                    worker = next;
                }
            } else if tiles[next] != '#' {
                worker = next;
            }
            let under_worker =
                usize::from(mistake == Mistake::WorkerFillsAGoal && goals.contains(&worker));
            is_complete = placed + under_worker == crates.len();
            if is_complete && mistake != Mistake::PlaysOnAfterTheWin {
                break;
            }
        }
        let number = if mistake == Mistake::NumbersEveryGameOne {
            1
        } else {
            number
        };
        output += &format!(
            "Game {number}: {}",
            if is_complete {
                "complete"
            } else {
                "incomplete"
            }
        );
        for (at, &tile) in tiles.iter().enumerate() {
            if at % cols == 0 {
                output.push('\n');
            }
            let [plain, on_goal] = match tile {
                '#' => ['#', '#'],
                _ if at == worker => ['w', 'W'],
                _ if crates.contains(&at) => ['b', 'B'],
                _ => ['.', '+'],
            };
            output.push(if goals.contains(&at) { on_goal } else { plain });
        }
        output.push('\n');
    }
    output
}

#[test]
fn a_right_solution_is_accepted() {
    assert_eq!(
        judge(&WAREHOUSES, |input| solve(input, Mistake::None)),
        None
    );
}

#[test]
fn each_mistake_gives_a_small_input_and_its_rule() {
    for (mistake, rule) in [
        (Mistake::PlaysOnAfterTheWin, Some(Rule::AfterTheEnd)),
        (Mistake::PushesIntoCrates, Some(Rule::BlockedPush)),
        (Mistake::WalksOntoStuckCrates, Some(Rule::BlockedPush)),
        (Mistake::CratesStickToGoals, Some(Rule::PushOnGoal)),
        (Mistake::WorkerFillsAGoal, None),
        (Mistake::CountsCratesPushedOffGoals, None),
        (Mistake::ForgetsTheGoalUnderTheWorker, None),
        (Mistake::KeepsGoalsBetweenGames, None),
        (Mistake::NumbersEveryGameOne, Some(Rule::GameLine)),
    ] {
        let found = judge(&WAREHOUSES, |input| solve(input, mistake));
        let (input, rules) = found.unwrap_or_else(|| panic!("{mistake:?} is accepted"));
        assert!(input.len() <= 120, "{mistake:?}:\n{input}");
        assert!(
            rule.is_none_or(|rule| rules.contains(&rule)),
            "{mistake:?}: {rules:?}\n{input}"
        );
    }
}
