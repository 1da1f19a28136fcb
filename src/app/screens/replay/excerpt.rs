//! A contest's output on the screen, with as much of its board as fits.

use std::ops::Range;

use bevy::prelude::*;

use super::output::Place;
use crate::{
    app::ui::{Element, palette, row, text},
    turn::Game,
};

const BOARD_ROWS: usize = 9;
const BOARD_COLUMNS: usize = 22;
const OTHER_LINES: usize = 9;
const LONGEST_LINE: usize = 2000;

/// Which part of an output is shown. Both outputs get the same, so that they lie side by side.
pub struct Excerpt {
    /// The lines that hold the board.
    board: Range<usize>,
    /// Of the part of it that is shown.
    corner: Place,
    difference: Option<Place>,
}

impl Excerpt {
    /// Round the difference if that is on the board, and otherwise round the player.
    pub fn new(game: &Game, difference: Option<Place>) -> Self {
        let draft = game.level().draft();
        // Sokoban's output has a line above the board.
        let top = usize::from(game.hero().is_none());
        let board = top..top + draft.floor(game.floor()).rows;
        let player = draft.local(game.position());
        let centre = match difference {
            Some(place) if board.contains(&place.line) => place,
            _ => Place {
                line: top + usize::from(player.row),
                column: player.col.into(),
            },
        };
        let lowest_top = board.end.saturating_sub(BOARD_ROWS);
        let corner = Place {
            line: centre
                .line
                .saturating_sub(BOARD_ROWS / 2)
                .min(lowest_top)
                .max(top),
            column: centre.column.saturating_sub(BOARD_COLUMNS * 2 / 3),
        };
        Self {
            board,
            corner,
            difference,
        }
    }

    pub fn of(&self, output: &str) -> Vec<Element> {
        let shown_rows = self.corner.line..self.corner.line + BOARD_ROWS;
        let lines = output.lines().enumerate();
        let shown =
            lines.filter(|(line, _)| !self.board.contains(line) || shown_rows.contains(line));
        shown
            .take(BOARD_ROWS + OTHER_LINES)
            .map(|(line, words)| self.line(line, words))
            .collect()
    }

    fn line(&self, line: usize, words: &str) -> Element {
        let marked = self
            .difference
            .filter(|place| place.line == line)
            .map(|place| place.column);
        // The space at the end is there to be marked, where a line stops short.
        let letters: Vec<char> = words.chars().take(LONGEST_LINE).chain([' ']).collect();
        let number = text((line + 1).to_string())
            .size(10.0)
            .one_line()
            .colour(palette::FAINT);
        let mut shown = row().height(17.0).with(row().width(24.0).with(number));
        if self.board.contains(&line) {
            for (column, letter) in letters
                .iter()
                .enumerate()
                .skip(self.corner.column)
                .take(BOARD_COLUMNS)
            {
                shown = shown.with(part(&[*letter], marked == Some(column)).width(11.0));
            }
            return shown;
        }
        let at = marked.unwrap_or(usize::MAX).min(letters.len() - 1);
        shown
            .with(part(&letters[..at], false))
            .with(part(&letters[at..=at], marked.is_some()))
            .with(part(&letters[at + 1..], false))
    }
}

fn part(letters: &[char], is_marked: bool) -> Element {
    // An ordinary space at the end of a text would take no room.
    let words = String::from_iter(letters).replace(char::is_whitespace, "\u{2002}");
    let fill = if is_marked {
        palette::DARK_RED
    } else {
        Color::NONE
    };
    row()
        .rigid()
        .centre()
        .fill(fill)
        .with(text(words).small().one_line())
}
