//! The way to a cell that has the least in it.

use std::{cmp::Reverse, collections::BinaryHeap};

use rpg_extreme_engine::{
    level::Level,
    rules::{Cell, Dir, Grid, Terrain},
};

/// Dijkstra's search from the start, through anything but the void.
pub(super) struct Ways {
    start: Cell,
    /// `u64::MAX` where no way leads.
    pub cost: Grid<u64>,
    before: Grid<Cell>,
}

impl Ways {
    /// `cost_of` a cell is None where it cannot be entered.
    pub fn new(level: &Level, cost_of: impl Fn(Cell) -> Option<u64>) -> Self {
        let start = level.start();
        let terrain = level.terrain();
        let mut ways = Self {
            start,
            cost: terrain.like(u64::MAX),
            before: terrain.like(start),
        };
        ways.cost[start] = 0;
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((cost, cell))) = queue.pop() {
            if cost > ways.cost[cell] {
                continue;
            }
            for dir in Dir::ALL {
                let ahead = cell.toward(dir);
                if terrain
                    .get(ahead)
                    .is_none_or(|&ground| ground == Terrain::Void)
                {
                    continue;
                }
                let next = level.fixtures().landing(ahead);
                if let Some(step) = cost_of(next)
                    && cost + step < ways.cost[next]
                {
                    ways.cost[next] = cost + step;
                    ways.before[next] = cell;
                    queue.push(Reverse((cost + step, next)));
                }
            }
        }
        ways
    }

    /// From the first step on. Empty if no way leads there.
    pub fn to(&self, mut cell: Cell) -> Vec<Cell> {
        let mut way = Vec::new();
        while cell != self.start && self.cost[cell] != u64::MAX {
            way.push(cell);
            cell = self.before[cell];
        }
        way.reverse();
        way
    }
}
