//! The seeded random numbers of every search and generator. They are the same on every machine.

use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(oorandom::Rand32::new(seed))
    }

    /// Each stream of a seed has numbers of its own.
    pub fn for_stream(seed: u64, stream: u64) -> Self {
        Self(oorandom::Rand32::new_inc(seed.wrapping_add(stream), stream))
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// A number under `count`, or 0 where `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.rand_u32()) * count as u64) >> 32) as usize
    }

    /// From `low` to `high`, both included.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.below(high.saturating_sub(low) + 1)
    }

    /// From 1 to `most`, with each order of size about as likely as another.
    pub(crate) fn distance(&mut self, most: usize) -> usize {
        let order = 1 + self.below(most.max(1).ilog2() as usize + 1);
        1 + self.below(most.min(1 << order))
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> i64 {
        self.between(*range.start(), *range.end()) as i64
    }

    /// One of the choices, each as often as its weight says.
    #[inline]
    pub(crate) fn weighted<T: Copy>(&mut self, choices: &[(T, usize)]) -> T {
        let mut roll = self.below(choices.iter().map(|&(_, weight)| weight).sum());
        for &(choice, weight) in choices {
            if roll < weight {
                return choice;
            }
            roll -= weight;
        }
        unreachable!("the roll is under the sum of the weights")
    }

    /// At least 0, and under 1.
    pub fn fraction(&mut self) -> f32 {
        self.0.rand_float()
    }

    /// About 1 on average, and seldom much more. The logarithm is read off the number's bits, since
    /// the system's own differs between machines.
    pub fn exponential(&mut self) -> f32 {
        let fraction = self.fraction().max(f32::MIN_POSITIVE);
        let log2 = fraction.to_bits() as f32 / (1 << 23) as f32 - 127.0;
        -log2 * std::f32::consts::LN_2
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}
