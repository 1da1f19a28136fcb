//! A memetic search for the order of a tower's goals. It proves nothing.
//!
//! A *goal* is anything that is worth going to: a room with boxes, a monster whose gold can be
//! spent, the floor before a shop. A route is an order of goals and a list of purchases. All else
//! follows from those. The fights and doors on the way to a goal are taken when it needs them, and a
//! purchase is made as soon as the gold is there.
//!
//! Simulated annealing improves one route at a time, in short coolings. Their wins form a
//! population, and most later coolings start from a cross of two of them. So a good opening is joined
//! to another route's good ending, which no small change could do.
//!
//! Nothing here looks at the clock, so more time only adds to what less time finds.

mod annealer;
mod changes;
mod cooling;
mod first_route;
mod legs;
mod population;
mod prices;
mod purchase_changes;
mod route;
mod schedule;
mod shopping;
#[cfg(test)]
mod tests;
mod trial;
mod ways;

pub(in crate::tower) use annealer::Annealer;
pub(in crate::tower) use population::Exchange;
