//! Reverse games as text, and the forward wins that they give.

use std::collections::HashMap;

use super::{game::Game, history::happening::Happening, standing::Outcome};
use crate::{
    level::{Level, Snapshot},
    rules::{Cell, Dir, Stride},
};

/// A game on [`Level::reversed`].
#[derive(Clone, Debug, PartialEq)]
pub struct ReverseGame {
    pub jump: Cell,
    pub moves: Vec<Dir>,
    /// How many of the moves are played.
    pub turn: usize,
}

impl ReverseGame {
    /// None unless `text` is a reverse game all of whose steps can be made on `level`.
    pub fn read(level: &Level, text: &str) -> Option<Self> {
        let Snapshot {
            jump,
            strides,
            played,
        } = Snapshot::parse(text, level)?;
        let moves = Stride::moves(strides.iter().copied(), None);
        let game = Game::replay(&level.reversed(jump)?, &moves);
        let made = game.strides(game.turns());
        // Other programs go on to walk the worker home.
        let is_whole = made.len() == strides.len() || game.is_over();
        if !is_whole || !strides.starts_with(&made) {
            return None;
        }
        Some(Self {
            jump,
            turn: Stride::moves(strides[..played].iter().copied(), None)
                .len()
                .min(game.turns()),
            moves: moves[..game.turns()].to_vec(),
        })
    }

    pub fn written(&self, level: &Level) -> String {
        let mut snapshot = Snapshot {
            jump: self.jump,
            strides: Vec::new(),
            played: 0,
        };
        if let Some(reversed) = level.reversed(self.jump) {
            let game = Game::replay(&reversed, &self.moves);
            snapshot.strides = game.strides(game.turns());
            snapshot.played = game.strides(self.turn.min(game.turns())).len();
        }
        snapshot.written(level.start())
    }
}

impl Game {
    /// The moves that a player counts. Taking hold of a crate and letting go are none.
    #[doc(hidden)]
    pub fn moves_made(&self) -> usize {
        if self.level().is_reversed() {
            self.strides(self.turns()).len()
        } else {
            self.turns()
        }
    }
    /// The steps of the first `turns` turns of a reverse game.
    fn strides(&self, turns: usize) -> Vec<Stride> {
        let mut strides = Vec::new();
        for turn in 1..=turns {
            let (from, to, pulls) = match *self.happenings(turn) {
                [Happening::Moved { from, to }, ..] => (from, to, false),
                [Happening::Pushed { from, to, .. }, ..] => (from, to, true),
                _ => continue,
            };
            let dir = Dir::ALL.into_iter().find(|&dir| from.toward(dir) == to);
            strides.extend(dir.map(|dir| Stride { dir, pulls }));
        }
        strides
    }

    /// The same for the same crates, however they came there.
    fn crates_hash(&self) -> u64 {
        let cells = self.occupants().map(|(cell, _)| cell);
        cells.fold(0, |hash, cell| hash ^ cell_hash(cell))
    }
}

fn cell_hash(cell: Cell) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(cell)
}

/// The positions of a forward game, for a reverse game to meet. The start is always one of them.
pub struct ForwardLine {
    level: Level,
    moves: Vec<Dir>,
    /// The turns after which the crates lie so, by their hash.
    turns: HashMap<u64, Vec<usize>>,
}

/// A forward win.
pub struct Meeting {
    pub moves: Vec<Dir>,
    /// How many of them are the forward game's.
    pub forward_turns: usize,
}

impl ForwardLine {
    pub fn new(level: &Level, moves: &[Dir]) -> Self {
        let mut game = Game::new(level);
        let mut hash = game.crates_hash();
        let mut turns = HashMap::from([(hash, vec![0])]);
        game.play_all(moves);
        for turn in 1..=game.turns() {
            if let [Happening::Pushed { from, to, .. }, ..] = *game.happenings(turn) {
                hash ^= cell_hash(from) ^ cell_hash(to);
                turns.entry(hash).or_default().push(turn);
            }
        }
        Self {
            level: level.clone(),
            moves: moves.to_vec(),
            turns,
        }
    }

    /// The win through the present position of `reverse`, if that is one of this line's. It has been
    /// played out.
    pub fn meet(&self, reverse: &Game) -> Option<Meeting> {
        if reverse.pushes() == 0 {
            return None;
        }
        let turns = self.turns.get(&reverse.crates_hash())?;
        let strides = reverse.strides(reverse.turns());
        for &forward_turns in turns {
            let mut moves = self.moves[..forward_turns].to_vec();
            let mut game = Game::replay(&self.level, &moves);
            let Some(walk) = game.walk_ending_on(reverse.position()) else {
                continue;
            };
            moves.extend(walk);
            moves.extend(strides.iter().rev().map(|stride| stride.dir.opposite()));
            game.play_all(&moves[forward_turns..]);
            if game.outcome() == Outcome::Won {
                moves.truncate(game.turns());
                return Some(Meeting {
                    moves,
                    forward_turns,
                });
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::{Collection, moves};

    fn level(text: &str) -> Level {
        Collection::read(text.as_bytes()).level(0).unwrap().clone()
    }

    const ROOM: &str = "#######\n#     #\n#@$  .#\n#     #\n#######\n";

    #[test]
    fn a_jump_after_a_pull_is_walked_and_the_pull_stays() {
        let room = level("#######\n#  $  #\n#     #\n#@  . #\n#     #\n#######\n");
        let game = ReverseGame::read(&room, "[rr]L[rru]U*").map(|game| game.written(&room));
        assert_eq!(game, None, "there is no crate under the worker then");
        let game = ReverseGame::read(&room, "[rr]L[ru]U").unwrap();
        assert_eq!(game.written(&room), "[rr]LurU");

        let corridor = level("########\n#@$  . #\n########\n");
        assert!(ReverseGame::read(&corridor, "[rrr]L[l]r").is_some());
        assert_eq!(ReverseGame::read(&corridor, "[rrr]L[rr]r"), None);
    }

    #[test]
    fn a_snapshot_is_read_with_counts_and_either_bracket_and_written_plainly() {
        let level = level(ROOM);
        for text in ["[rrr]LL*Lu", "<3r>2L\n*Lu", "[ur]r[rd]LL*Lu"] {
            let game = ReverseGame::read(&level, text).unwrap();
            assert_eq!(
                (moves::letters(&game.moves), game.turn),
                ("RLLL".to_owned(), 3)
            );
            assert_eq!(game.written(&level), "[rrr]LL*L");
        }
    }

    #[test]
    fn a_snapshot_that_does_not_fit_the_level_is_refused() {
        for text in [
            "[rrrr]L", "[uu]", "[rrr]U", "[rrr]r", "[rrr]uu", "[rrr]x", "[rrr",
        ] {
            assert_eq!(ReverseGame::read(&level(ROOM), text), None, "{text}");
        }
    }

    #[test]
    fn crates_that_are_back_do_not_win_while_the_worker_is_shut_out_of_the_start() {
        let level = level("#######\n#@.$  #\n#######\n");
        let game = ReverseGame::read(&level, "[rr]R").unwrap();
        let game = Game::replay(&level.reversed(game.jump).unwrap(), &game.moves);
        assert_eq!(
            (game.loose_crates(), game.outcome()),
            (0, Outcome::Unfinished)
        );
        assert!(ForwardLine::new(&level, &[]).meet(&game).is_none());
    }

    #[test]
    fn a_reverse_game_meets_the_forward_one_half_way() {
        let level = level(ROOM);
        let reverse = ReverseGame::read(&level, "[rrr]LL").unwrap();
        let reverse = Game::replay(&level.reversed(reverse.jump).unwrap(), &reverse.moves);
        assert!(ForwardLine::new(&level, &[]).meet(&reverse).is_none());
        let forward = ForwardLine::new(&level, &moves::parse("RU").unwrap());
        assert_eq!(
            moves::letters(&forward.meet(&reverse).unwrap().moves),
            "RRR"
        );
    }
}
