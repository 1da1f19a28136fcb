//! A program's output, and the turn that it is to be compared with.

use bevy::prelude::*;

use super::playback::{Playback, seek};
use crate::{
    app::{
        game::Session,
        ui::{IntoHandler, Ui},
    },
    turn::Game,
};

/// The part of a program's output that is about the open level.
#[derive(Resource, Default)]
pub struct PastedOutput(pub Option<String>);

/// Whether a text is what a contest's program prints, and not a level or moves.
pub fn is_output(text: &str) -> bool {
    stated_turn(text).is_some() || text.lines().any(|line| game_number(line).is_some())
}

/// A dungeon's output says how many turns have passed.
fn stated_turn(output: &str) -> Option<usize> {
    let stated = output
        .lines()
        .find_map(|line| line.trim().strip_prefix("Passed Turns"))?;
    stated.trim_start_matches([' ', ':']).parse().ok()
}

/// The number in a line such as `Game 2: complete`.
fn game_number(line: &str) -> Option<usize> {
    let (number, state) = line.strip_prefix("Game ")?.split_once(':')?;
    if state.trim().ends_with("complete") {
        number.parse().ok()
    } else {
        None
    }
}

/// Sokoban's output has a part for each game in the file.
fn part_about(output: &str, number: usize) -> String {
    let mut lines = output
        .lines()
        .skip_while(|line| game_number(line) != Some(number));
    let Some(heading) = lines.next() else {
        return output.to_owned();
    };
    let board = lines.take_while(|line| game_number(line).is_none());
    std::iter::once(heading)
        .chain(board)
        .collect::<Vec<_>>()
        .join("\n")
}

/// In a text, counted from 0.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

/// White space at the ends of lines and of the whole is not held to, as by a judge.
pub fn first_difference(ours: &str, theirs: &str) -> Option<Place> {
    let ours: Vec<&str> = ours.trim_end().lines().map(str::trim_end).collect();
    let theirs: Vec<&str> = theirs.trim_end().lines().map(str::trim_end).collect();
    let line =
        (0..ours.len().max(theirs.len())).find(|&line| ours.get(line) != theirs.get(line))?;
    let our_letters = ours.get(line).copied().unwrap_or_default().chars();
    let their_letters = theirs.get(line).copied().unwrap_or_default().chars();
    let column = our_letters
        .zip(their_letters)
        .take_while(|(one, other)| one == other)
        .count();
    Some(Place { line, column })
}

/// Keeps the output, and goes to the turn that it is about.
pub fn take_output(
    In(text): In<String>,
    session: Res<Session>,
    playback: Res<Playback>,
    mut pasted: ResMut<PastedOutput>,
    mut ui: Ui,
) {
    let output = part_about(&text, session.level_number());
    ui.run(
        seek.into_handler()
            .with(turn_of(&output, &session, playback.marks.end)),
    );
    pasted.0 = Some(output);
}

/// The turn that the output agrees with. If there is none: this turn if it may be meant, and
/// otherwise the last.
fn turn_of(output: &str, session: &Session, last_turn: usize) -> usize {
    let now = session.game().turns();
    let stated = stated_turn(output).filter(|&turn| turn <= last_turn);
    for turn in [Some(now), Some(last_turn), stated].into_iter().flatten() {
        let game = Game::replay(session.level(), &session.timeline().moves()[..turn]);
        if first_difference(&game.report(session.level_number()), output).is_none() {
            return turn;
        }
    }
    let may_be_now = now > 0 && stated_turn(output).is_none_or(|turn| turn == now);
    if may_be_now { now } else { last_turn }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::{game::LevelToOpen, state::Line},
        level::Collection,
    };

    #[test]
    fn an_output_is_compared_at_the_turn_that_it_is_about() {
        let file = Collection::read(b"1 4\n@..M\nRRR\n1 4 King 1 0 1 1\n");
        let level = file.level(0).unwrap();
        let after = |turns: usize| Game::replay(level, &level.moves()[..turns]).report(1);
        let mut session = Session::new(LevelToOpen::unsaved(level.clone(), None));
        for now in [0, 1] {
            session.load(Line {
                moves: level.moves().to_vec(),
                turn: now,
                helped: true,
                ..default()
            });
            assert_eq!(turn_of(&after(3), &session, 3), 3);
            assert_eq!(
                turn_of(&after(3).replace("LV : 1", "LV : 9"), &session, 3),
                3
            );
            assert_eq!(turn_of(&after(2), &session, 3), 2);
        }
        assert_eq!(
            turn_of(&after(1).replace("LV : 1", "LV : 9"), &session, 3),
            1
        );
    }

    #[test]
    fn of_several_sokoban_games_the_open_one_is_taken() {
        let output = "Game 1: complete\n#w#\nGame 2: incomplete\n#W#\nGame 3: complete\n#B#\n";
        assert!(is_output(output) && !is_output("Game 2: The Cellar\n#@$.#\n"));
        assert_eq!(part_about(output, 2), "Game 2: incomplete\n#W#");
    }
}
