//! One page of a long list.

use std::ops::Range;

use bevy::prelude::*;

use super::{
    action::IntoHandler,
    page::element::{Element, row, text},
    palette,
    widgets::tool,
};
use crate::app::settings::Command;

#[derive(Clone, Copy)]
pub struct Paging {
    pub page: usize,
    pub per_page: usize,
    pub count: usize,
}

impl Paging {
    fn pages(self) -> usize {
        self.count.div_ceil(self.per_page).max(1)
    }

    pub fn shown(self) -> Range<usize> {
        let first = self.page.min(self.pages() - 1) * self.per_page;
        first..self.count.min(first + self.per_page)
    }

    /// The buttons that turn the page, where there is more than one. `keyed` gives them the page
    /// keys and the wheel.
    pub fn controls<M>(
        self,
        world: &World,
        keyed: bool,
        turn_to: impl IntoHandler<usize, M>,
    ) -> Option<Element> {
        let pages = self.pages();
        let page = self.page.min(self.pages() - 1);
        let turn_to = turn_to.into_handler();
        let turn = |sprite, command: Command, to: usize| {
            let button = tool(
                sprite,
                say!(world, command.label()),
                turn_to.with(to % pages),
            );
            if keyed { button.key(command) } else { button }
        };
        let leap = |sprite, id, to: usize| {
            (pages > 10).then(|| tool(sprite, say!(world, id), turn_to.with(to)))
        };
        (pages > 1).then(|| {
            row()
                .gap(6.0)
                .rigid()
                .centre()
                .with_all(leap("to_start", "ten-back", page.saturating_sub(10)))
                .with(turn("arrow_left", Command::PageBack, page + pages - 1))
                .with(
                    text(format!("{} / {pages}", page + 1))
                        .small()
                        .one_line()
                        .colour(palette::SOFT),
                )
                .with(turn("arrow_right", Command::PageOn, page + 1))
                .with_all(leap("to_end", "ten-on", (page + 10).min(pages - 1)))
        })
    }
}
