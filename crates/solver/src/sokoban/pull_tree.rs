//! The positions that pulls lead to, for the breadth-first searches that go backward.

use super::board::{Link, Maze, Position, PositionId, PositionTable, Push, Region, every_push};

pub(super) struct PullTree<'a> {
    maze: &'a Maze,
    pub table: PositionTable<Option<Link>>,
    /// The position that was last added or looked at.
    pub position: Position,
    pub reach: Region,
}

impl<'a> PullTree<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            table: PositionTable::new(maze.words()),
            position: Position::empty(maze),
            reach: Region::new(maze),
        }
    }

    pub fn pulls_from(&mut self, id: PositionId) -> Vec<Push> {
        self.table.load(id, &mut self.position);
        self.reach.set_to_reach(self.maze, &self.position);
        let pulls = every_push(self.position.crates());
        pulls
            .filter(|&pull| self.reach.allows_pull(self.maze, pull))
            .collect()
    }

    /// None if the pull leads to a known position.
    pub fn add(&mut self, parent: PositionId, pull: Push) -> Option<PositionId> {
        self.table.load(parent, &mut self.position);
        self.position.pull(self.maze, pull);
        let worker = self.reach.set_to_reach(self.maze, &self.position);
        let link = Link { parent, push: pull };
        let added = self.table.add(self.position.bits(), worker, Some(link));
        added.is_new.then_some(added.id)
    }
}
