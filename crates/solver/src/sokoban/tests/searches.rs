//! Each search finds a win where there is one, and runs out of positions where there is none.

use std::{cell::OnceCell, sync::Mutex};

use rpg_extreme_engine::turn::{Game, Outcome, brute_force};

use super::sample::{Sample, on_samples};
use crate::{
    Control, Metric, Options,
    search::budget::{Budget, Meter},
    sokoban::{
        board::{Position, Push, Region, route, solved_positions},
        deadlock::Pruner,
        find::{greedy, planned::Groundwork, portfolio::Kind},
        optimise::{cheapest::Cheapest, fewest_moves::FewestMoves, fewest_pushes::FewestPushes},
        reverse,
        task::{Pause, Task},
    },
};

/// So short that every search is paused and resumed, but longer than one flood of a sample.
const TURN: u64 = 1000;

fn metered<T: Send>(sample: &Sample, work: impl Fn(&mut Meter) -> T + Sync) -> T {
    let options = Options::default();
    let control = Control::default();
    let result = Mutex::new(None);
    let budget = Budget::new(Game::new(&sample.level), &options, &control);
    budget.share(1, |meter| *result.lock().unwrap() = Some(work(meter)));
    result.into_inner().unwrap().unwrap()
}

/// The real game after the route that `search` finds, which must win it.
fn play(
    sample: &Sample,
    search: impl Fn(Task, &mut Pruner, &mut Meter) -> Option<Vec<Push>> + Sync,
) -> Option<Game> {
    let maze = &sample.maze;
    let start = sample.start();
    let pushes = metered(sample, |meter| {
        search(
            Task { maze, start },
            &mut Pruner::new(maze, meter.memory),
            meter,
        )
    })?;
    let moves = route::spell(maze, start, &pushes, &mut |_| true).unwrap();
    let game = Game::replay(&sample.level, &moves);
    assert_eq!(game.outcome(), Outcome::Won);
    Some(game)
}

fn to_the_end(mut turn: impl FnMut() -> Pause<Vec<Push>>) -> Option<Vec<Push>> {
    loop {
        match turn() {
            Pause::Found(pushes) => return Some(pushes),
            Pause::Exhausted => return None,
            Pause::Abandoned => panic!("the search gave up"),
            Pause::Yielded => {}
        }
    }
}

#[test]
fn each_search_of_the_portfolio_decides_every_room_alone() {
    on_samples(200, 4, |sample| {
        for kind in Kind::all(&sample.maze, 1)
            .into_iter()
            .chain([Kind::Unplanned])
        {
            // The meeting search leaves these to the others.
            if matches!(kind, Kind::Meeting) && sample.start().is_solved(&sample.maze) {
                continue;
            }
            let win = play(sample, |task, pruner, meter| {
                let survey = &OnceCell::new();
                let mut finder = kind.set_up(Groundwork { task, survey }, meter).unwrap();
                to_the_end(|| finder.run(pruner, meter, TURN))
            });
            assert_eq!(win.is_some(), sample.least_pushes().is_some());
        }
    });
}

#[test]
fn the_greedy_search_wins_some_rooms_and_claims_no_others() {
    let wins = std::cell::Cell::new(0);
    on_samples(200, 4, |sample| {
        let win = play(sample, |task, _, meter| greedy::solve(task, meter));
        wins.set(wins.get() + usize::from(win.is_some()));
    });
    assert!(wins.get() >= 20, "{}", wins.get());
}

#[test]
fn the_search_for_the_fewest_pushes_finds_them() {
    on_samples(200, 4, |sample| {
        let win = play(sample, |task, pruner, meter| {
            let mut search = FewestPushes::new(task.maze, task.start, None);
            to_the_end(|| search.run(pruner, meter, TURN, usize::MAX))
        });
        assert_eq!(win.map(|game| game.pushes()), sample.least_pushes());
    });
}

fn cheapest(sample: &Sample, metric: Metric) -> Option<Game> {
    play(sample, |task, pruner, meter| {
        let mut search = Cheapest::to_goals(task, metric);
        to_the_end(|| {
            search.run(meter, TURN, u64::MAX, |position, push, _| {
                pruner.spares(position, push)
            })
        })
    })
}

#[test]
fn the_search_for_a_tie_finds_the_fewest_pushes() {
    on_samples(200, 4, |sample| {
        let win = cheapest(sample, Metric::Pushes);
        assert_eq!(win.map(|game| game.pushes()), sample.least_pushes());
    });
}

#[test]
fn both_searches_for_the_fewest_moves_find_them() {
    on_samples(60, 3, |sample| {
        let least = brute_force::least(&sample.level, &[], Game::turns);
        let win = play(sample, |task, _, meter| {
            let mut search = FewestMoves::new(task.maze, task.start);
            to_the_end(|| search.run(meter, TURN, usize::MAX))
        });
        assert_eq!(win.map(|game| game.turns()), least);
        assert_eq!(
            cheapest(sample, Metric::Moves).map(|game| game.turns()),
            least
        );
    });
}

#[test]
fn a_game_in_reverse_is_finished_from_just_the_places_where_a_win_can_end() {
    on_samples(200, 4, |sample| {
        let Sample {
            maze, positions, ..
        } = sample;
        let home = sample.start().worker;
        if sample.start().is_solved(maze) {
            return;
        }
        let reversed = maze.with_goals(|sq| sample.start().has_crate(sq));
        for end in solved_positions(maze) {
            let reach = Region::reach_of(maze, &end);
            let is_end = |other: &Position| other.is_solved(maze) && reach.has(other.worker);
            let can_finish = positions.iter().any(|solved| is_end(&solved.position));
            let task = Task {
                maze: &reversed,
                start: &end,
            };
            let pulled = metered(sample, |meter| {
                reverse::by_pulling(task, home, u64::MAX, meter)
            });
            assert_eq!(pulled.is_some(), can_finish);
            metered(sample, |meter| {
                let pushed = reverse::by_pushing(task, home, meter);
                let is_proven_lost = !meter.is_running();
                assert!(if can_finish {
                    !is_proven_lost
                } else {
                    pushed.is_none()
                });
            });
        }
    });
}
