//! The wins that later coolings start from. They are kept unlike each other, since crossing two
//! routes gives nothing new if they are the same.

use std::{cmp::Reverse, sync::Mutex};

use super::route::Win;
use crate::{dice::Dice, search::control::locked, tower::regions::graph::Graph};

const FIRST_SIZE: usize = 2;
const MOST_SIZE: usize = 24;
/// It is stale after so many wins in a row for each member that were no better than its best.
const PATIENCE_PER_MEMBER: f64 = 1.5;
/// Two routes are alike if there are no more nodes than this that only one of them comes to.
const MOST_DISTANCE_OF_LIKES: usize = 6;

#[derive(Default)]
pub(super) struct Population {
    /// The best first.
    wins: Vec<Win>,
    offers_in_vain: usize,
}

impl Population {
    /// The routes that it may hold, and those of a cooling.
    pub const MOST_ROUTES: usize = MOST_SIZE + 4;

    /// It grows whenever its members have stopped giving a better win.
    pub fn wants_newcomer(&self) -> bool {
        let is_stale = self.offers_in_vain as f64 >= PATIENCE_PER_MEMBER * self.wins.len() as f64;
        self.wins.len() < FIRST_SIZE || is_stale
    }

    pub fn add(&mut self, win: Win) {
        self.offers_in_vain = 0;
        self.wins.truncate(MOST_SIZE - 1);
        self.wins.push(win);
        self.sort();
    }

    /// Puts a win in the place of one that is like it, or else of the worst, if it is better.
    pub fn offer(&mut self, win: Win, graph: &Graph) {
        let distance_of = |member: &Win| member.route.distance_to(&win.route, graph);
        let distances = self.wins.iter().map(distance_of).zip(0..);
        let rival = match distances.min() {
            Some((distance, nearest)) if distance <= MOST_DISTANCE_OF_LIKES => nearest,
            Some(_) => self.wins.len() - 1,
            None => return self.add(win),
        };
        if win.hp > self.wins[0].hp {
            self.offers_in_vain = 0;
        } else {
            self.offers_in_vain += 1;
        }
        if win.hp > self.wins[rival].hp {
            self.wins[rival] = win;
            self.sort();
        }
    }

    fn sort(&mut self) {
        self.wins.sort_by_key(|win| Reverse(win.hp));
    }

    /// Two members, the better first. One is likely to be among the best. There must be two.
    pub fn some_pair(&self, dice: &mut Dice) -> [&Win; 2] {
        let size = self.wins.len();
        let one = dice.below(size).min(dice.below(size));
        let other = (one + dice.between(1, size - 1)) % size;
        [&self.wins[one.min(other)], &self.wins[one.max(other)]]
    }
}

/// Where the threads of a search leave the win of their latest cooling for each other.
///
/// The first thread takes none. So it does just what a lone thread would, and more threads can only
/// add to that.
#[derive(Default)]
pub(in crate::tower) struct Exchange {
    letters: Mutex<Vec<Letter>>,
}

struct Letter {
    win: Win,
    /// The threads that it is still meant for.
    readers: Vec<usize>,
}

impl Exchange {
    pub(super) fn post(&self, win: &Win, thread: usize, threads: usize) {
        let readers: Vec<usize> = (1..threads).filter(|&other| other != thread).collect();
        let mut letters = locked(&self.letters);
        letters.retain(|letter| !letter.readers.is_empty());
        // A thread that has ended reads none.
        if letters.len() > 2 * threads {
            letters.remove(0);
        }
        letters.push(Letter {
            win: win.clone(),
            readers,
        });
    }

    pub(super) fn collect(&self, thread: usize) -> Vec<Win> {
        let mut wins = Vec::new();
        for letter in locked(&self.letters).iter_mut() {
            if letter.readers.contains(&thread) {
                letter.readers.retain(|&reader| reader != thread);
                wins.push(letter.win.clone());
            }
        }
        wins
    }
}
