//! Ways of looking at a game that change nothing of it.

mod floors;
mod glance;
mod sokoban;
mod table;
mod what_if;

const LIGHTHOUSE: &str = include_str!("../../../../levels/13-spires/01-the-dark-lighthouse.ron");
const MINISTRY: &str = include_str!("../../../../levels/13-spires/02-the-ministry-of-ascent.ron");
