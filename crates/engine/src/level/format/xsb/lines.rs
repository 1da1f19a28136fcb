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
const FIELD_KEYS: [&str; 7] = [
    "title",
    "collection",
    "set",
    "hint",
    "par",
    "theme",
    "solution",
];
/// The ways in which people credit whoever made a level.
pub(super) const AUTHOR_KEYS: [&str; 6] = [
    "author",
    "authors",
    "author(s)",
    "by",
    "created by",
    "designer",
];
/// Keys whose lines are kept as notes.
pub(super) const NOTE_KEYS: [&str; 14] = [
    "comment",
    "copyright",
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
/// In characters. A longer line is prose.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// Inside a `Comment:` block or one of its two ends, where nothing has a meaning.
    pub is_comment: bool,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            is_comment: false,
        }
    }

    pub fn is_blank(&self) -> bool {
        !self.is_comment && self.text.trim().is_empty()
    }

    /// A blank line, a rule such as `~` or `-----`, or a code fence. Each ends a paragraph.
    pub fn is_break(&self) -> bool {
        let is_rule = || {
            self.text
                .chars()
                .all(|c| c.is_whitespace() || "~-=_*;/".contains(c))
                && self.text.trim() != "*"
        };
        !self.is_comment && (is_rule() || is_fence(self.text))
    }

    /// The value, if this is a `Key: value` line with one of `keys`.
    pub fn value(&self, keys: &[&str]) -> Option<&'a str> {
        if self.is_comment {
            return None;
        }
        let (key, value) = self.text.split_once(':')?;
        let key = key.trim_start_matches(';').trim();
        keys.iter()
            .any(|known| known.eq_ignore_ascii_case(key))
            .then(|| value.trim())
    }

    /// Whether it is a field that, at the top of a file, could name the collection.
    pub fn names_collection(&self) -> bool {
        self.value(&["title", "collection", "set"]).is_some()
    }

    pub fn is_short(&self) -> bool {
        self.bare().chars().count() <= LONGEST_NAME
    }

    /// Free text that is no sentence.
    pub fn could_be_name(&self) -> bool {
        self.is_free() && self.is_short() && !self.bare().ends_with('.')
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
        !self.is_comment
            && !self.is_blank()
            && self
                .text
                .chars()
                .all(|c| moves::is_symbol(c) || "[]<>".contains(c))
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
        let keys = [&FIELD_KEYS[..], &["moves"], &AUTHOR_KEYS, &NOTE_KEYS];
        let is_keyed = keys.iter().any(|keys| self.value(keys).is_some());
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
            && is_digits(
                self.bare()
                    .trim_start_matches(char::is_alphabetic)
                    .trim_start_matches([' ', '#', '.']),
            )
    }

    /// Without the marks of a comment.
    pub fn bare(&self) -> &'a str {
        self.text
            .trim()
            .trim_start_matches(';')
            .trim_start_matches("//")
            .trim()
    }
}

pub(super) fn opens_comment(text: &str) -> bool {
    Line::new(text).value(&["comment"]) == Some("")
}

pub(super) fn closes_comment(text: &str) -> bool {
    Line::new(text)
        .value(&["comment-end", "comment_end"])
        .is_some()
}

/// A line as it was before a mail program or a web page got at it.
pub(super) fn cleaned(line: &str) -> &str {
    untagged(unquoted(line))
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    const FORM_FEED: char = '\u{c}';
    let mut lines = Vec::new();
    let mut blanks = 0;
    for line in text.lines().flat_map(|line| line.split(FORM_FEED)) {
        blanks = if line.trim().is_empty() {
            blanks + 1
        } else {
            0
        };
        if blanks <= MOST_BLANKS {
            lines.push(Line::new(line));
        }
    }
    mark_comments(&mut lines);
    single_spaced(lines)
}

/// Marks the comment blocks, and cleans the lines outside them.
fn mark_comments(lines: &mut [Line]) {
    let mut open = None;
    for at in 0..lines.len() {
        let text = cleaned(lines[at].text);
        if Line::new(text).value(&["comment"]).is_some() {
            open = opens_comment(text).then_some(at);
        } else if closes_comment(text) {
            let start = open.take().unwrap_or(at);
            mark_block(&mut lines[start..=at]);
        }
    }
    for line in lines.iter_mut().filter(|line| !line.is_comment) {
        line.text = cleaned(line.text);
    }
    for at in 0..lines.len() {
        if !lines[at].is_comment && opens_comment(lines[at].text) {
            mark_unclosed_block(&mut lines[at..]);
        }
    }
}

/// The text inside a block stays as it is, unless the whole block was quoted in an e-mail.
fn mark_block(block: &mut [Line]) {
    let is_quoted = block[0].text.starts_with('>');
    let last = block.len() - 1;
    for (index, line) in block.iter_mut().enumerate() {
        if is_quoted || index == 0 || index == last {
            line.text = cleaned(line.text);
        }
        line.is_comment = true;
    }
}

/// A block that is never closed ends with its plain text, so that it cannot swallow a field or a
/// level.
fn mark_unclosed_block(lines: &mut [Line]) {
    lines[0].is_comment = true;
    let is_plain = |line: &&Line| {
        line.is_free()
            && classify(line.text) == Kind::Text
            && !line.announces_moves()
            && !line.is_number()
    };
    let length = lines[1..].iter().take_while(is_plain).count();
    // Text that runs into the next board may end in that board's name.
    let runs_into_board = lines
        .get(1 + length)
        .is_some_and(|line| classify(line.text) == Kind::Rows);
    if !runs_into_board {
        for line in &mut lines[1..=length] {
            line.is_comment = true;
        }
    }
}

/// Takes out the blank line that a web page puts after each row, or after every line.
fn single_spaced(lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let is_row = |at: usize| lines.get(at).is_some_and(is_one_row);
    let is_lone_row = |at: usize| is_row(at) && !is_row(at.wrapping_sub(1)) && !is_row(at + 1);
    let mut spacers = Vec::new();
    for (at, line) in lines.iter().enumerate().skip(1) {
        if line.is_blank() && is_lone_row(at - 1) && is_lone_row(at + 1) {
            spacers.push(at);
        }
    }
    if spacers.len() < 2 {
        return lines;
    }
    let is_all_doubled = lines
        .windows(2)
        .all(|pair| pair[0].is_blank() || pair[1].is_blank());
    let is_spacer = |at: usize| {
        if is_all_doubled {
            at > 0 && !lines[at - 1].is_blank()
        } else {
            spacers.binary_search(&at).is_ok()
        }
    };
    (0..lines.len())
        .filter(|&at| !is_spacer(at))
        .map(|at| lines[at])
        .collect()
}

fn is_one_row(line: &Line) -> bool {
    !line.is_comment
        && !line.text.contains('|')
        && classify(line.text) != Kind::Text
        && !line.is_break()
}
