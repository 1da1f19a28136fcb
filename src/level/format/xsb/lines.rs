//! A collection as lines, and what each line is when looked at alone.

use super::rows::{Kind, classify, unquoted};
use crate::{
    level::{
        format::{
            markup::{is_fence, untagged},
            reading::is_digits,
        },
        moves,
    },
    rules::Dir,
};

/// Keys that fill a field of a level or a collection.
const FIELD_KEYS: [&str; 10] =
    ["title", "author", "copyright", "collection", "set", "hint", "par", "theme", "solution", "moves"];
/// Keys whose lines are kept as notes.
pub(super) const NOTE_KEYS: [&str; 13] = [
    "comment",
    "email",
    "homepage",
    "website",
    "id",
    "view",
    "time",
    "solver",
    "optimizer",
    "date",
    "date created",
    "date of last change",
    "difficulty",
];
/// A longer run of blank lines means no more, and would only take memory.
const MOST_BLANKS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Inside a `Comment:` block or one of its two ends, where nothing has a meaning.
    pub is_comment: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, is_comment: false }
    }

    pub fn is_blank(&self) -> bool {
        !self.is_comment && self.text.trim().is_empty()
    }

    /// A blank line, a rule such as `~` or `-----`, or a code fence. Each ends a paragraph.
    pub fn is_break(&self) -> bool {
        let is_rule =
            || self.text.chars().all(|c| c.is_whitespace() || "~-=_*;/".contains(c)) && self.text.trim() != "*";
        !self.is_comment && (is_rule() || is_fence(self.text))
    }

    /// The value, if this is a `Key: value` line with one of `keys`.
    pub fn value(&self, keys: &[&str]) -> Option<&'a str> {
        let (key, value) = self.text.split_once(':').filter(|_| !self.is_comment)?;
        let key = key.trim_start_matches(';').trim();
        keys.iter().any(|known| known.eq_ignore_ascii_case(key)).then(|| value.trim())
    }

    pub fn is_title_field(&self) -> bool {
        self.value(&["title"]).is_some()
    }

    /// Only the letters and signs of a move string. `Dull` is such a line too.
    pub fn reads_as_moves(&self) -> bool {
        !self.is_comment
            && self.text.chars().all(moves::is_symbol)
            && self.text.chars().any(|c| Dir::from_letter(c).is_some())
    }

    /// Part of a game that is played backward from the goals, with its jumps in brackets.
    pub fn reads_as_reverse_moves(&self) -> bool {
        !self.is_comment && !self.is_blank() && self.text.chars().all(|c| moves::is_symbol(c) || "[]<>".contains(c))
    }

    pub fn opens_reverse_game(&self) -> bool {
        self.text.trim_start().starts_with(['[', '<']) && self.reads_as_reverse_moves()
    }

    pub fn announces_moves(&self) -> bool {
        let word = self.text.trim_start_matches([';', ' ']).get(..8);
        !self.is_comment && word.is_some_and(|word| word.eq_ignore_ascii_case("solution"))
    }

    /// Free text, which could name a board or a game.
    pub fn is_free(&self) -> bool {
        let is_keyed = self.value(&FIELD_KEYS).or_else(|| self.value(&NOTE_KEYS)).is_some();
        let is_drawing = self.text.chars().all(|c| c == '#' || c == ' ');
        !self.is_comment
            && !self.is_break()
            && !is_drawing
            && !self.text.starts_with("::")
            && !is_keyed
            && !self.opens_reverse_game()
    }

    /// `7`, `; 7`, `Level 7`, `#7` or `screen.07`.
    pub fn is_number(&self) -> bool {
        self.is_free()
            && is_digits(self.bare().trim_start_matches(char::is_alphabetic).trim_start_matches([' ', '#', '.']))
    }

    /// What stands before the digits of such a line.
    pub fn number_prefix(&self) -> Option<&'a str> {
        self.is_number().then(|| self.text.trim().trim_end_matches(|c: char| c.is_ascii_digit()))
    }

    /// Without the marks of a comment.
    pub fn bare(&self) -> &'a str {
        self.text.trim().trim_start_matches(';').trim_start_matches("//").trim()
    }
}

pub(super) fn opens_comment(text: &str) -> bool {
    Line::new(text).value(&["comment"]) == Some("")
}

pub(super) fn closes_comment(text: &str) -> bool {
    Line::new(text).value(&["comment-end", "comment_end"]).is_some()
}

/// A line as it was before a mail program or a web page got at it.
pub(super) fn cleaned(line: &str) -> &str {
    untagged(unquoted(line))
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let mut blanks = 0;
    let is_kept = move |line: &&str| {
        blanks = if line.trim().is_empty() { blanks + 1 } else { 0 };
        blanks <= MOST_BLANKS
    };
    let texts = text.lines().flat_map(|line| line.split('\u{c}')).filter(is_kept);
    let mut lines = Vec::with_capacity(texts.clone().count());
    lines.extend(texts.map(Line::new));
    mark_comments(&mut lines);
    single_spaced(lines)
}

/// A block that is never closed is no block, so that it cannot swallow the levels after it.
fn mark_comments(lines: &mut [Line]) {
    let mut open = None;
    for at in 0..lines.len() {
        let text = cleaned(lines[at].text);
        if Line::new(text).value(&["comment"]).is_some() {
            open = opens_comment(text).then_some(at);
        } else if let Some(from) = open.take_if(|_| closes_comment(text)) {
            let is_quoted = lines[from].text.starts_with('>');
            for (index, line) in lines[from..=at].iter_mut().enumerate() {
                let is_end = index == 0 || index == at - from;
                *line =
                    Line { text: if is_quoted || is_end { cleaned(line.text) } else { line.text }, is_comment: true };
            }
        }
    }
    lines.iter_mut().filter(|line| !line.is_comment).for_each(|line| line.text = cleaned(line.text));
}

/// Takes out the blank line that a web page puts after each row, or after every line.
fn single_spaced(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let is_row = |at: usize| {
        lines.get(at).is_some_and(|line| {
            !line.is_comment && !line.text.contains('|') && classify(line.text) != Kind::Text && !line.is_break()
        })
    };
    let is_lone_row = |at: usize| is_row(at) && !is_row(at.wrapping_sub(1)) && !is_row(at + 1);
    let between_rows = |at: &usize| lines[*at].is_blank() && is_lone_row(at - 1) && is_lone_row(at + 1);
    let spacers: Vec<usize> = (1..lines.len()).filter(between_rows).collect();
    if spacers.len() < 2 {
        return lines;
    }
    let is_all_doubled = lines.windows(2).all(|pair| pair[0].is_blank() || pair[1].is_blank());
    let (mut at, mut after_text) = (0, false);
    lines.retain(|line| {
        let is_spacer = if is_all_doubled { after_text } else { spacers.binary_search(&at).is_ok() };
        (at, after_text) = (at + 1, !line.is_blank());
        !is_spacer
    });
    lines
}
