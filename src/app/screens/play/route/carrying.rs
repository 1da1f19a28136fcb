//! Carrying decisions to another place in the route, by the pointer or by keys.

use bevy::prelude::*;

use super::{editing::Editor, state::Carry};
use crate::app::assets::Redraw;

/// In rows: the list scrolls while the pointer is nearer than this to one of its ends.
const EDGE: f32 = 0.5;
const SECONDS_FOR_A_ROW: f64 = 0.1;

/// How far a key carries.
#[derive(Clone, Copy)]
pub(super) enum Stride {
    Decisions(usize),
    Floor,
}

impl Editor<'_> {
    pub fn pick_up(&mut self) {
        let decisions = self.selected_decisions();
        if !decisions.is_empty() {
            self.editing.carry = Some(Carry {
                to: decisions.start,
                decisions,
                preview: None,
                pointer: None,
                next_scroll: 0.0,
            });
        }
    }

    /// Aims at the place before a decision, and works out what would come of that.
    fn aim(&mut self, to: usize) {
        let Some(carry) = &self.editing.carry else {
            return;
        };
        let decisions = carry.decisions.clone();
        let stays = (decisions.start..=decisions.end).contains(&to);
        let to = if stays { decisions.start } else { to };
        if to == carry.to {
            return;
        }
        let preview = (!stays).then(|| self.try_move(decisions, to));
        if let Some(carry) = &mut self.editing.carry {
            carry.to = to;
            carry.preview = preview;
        }
    }

    pub fn carry_on(&mut self, is_later: bool, stride: Stride) {
        let Some(Carry { decisions, to, .. }) = &self.editing.carry else {
            return;
        };
        let is_in_place = *to == decisions.start;
        let from = if is_in_place && is_later {
            decisions.end
        } else {
            *to
        };
        let row = self.route.row_of(from);
        let floor_start = |row| {
            self.route
                .decisions_of(self.route.next_floor(row, is_later))
                .start
        };
        let to = match stride {
            Stride::Floor if is_later => floor_start(row),
            Stride::Floor => floor_start(row.saturating_sub(1)),
            Stride::Decisions(count) if is_later => from.saturating_add(count),
            Stride::Decisions(count) => from.saturating_sub(count),
        };
        let to = to.min(self.route.outline.decisions.len());
        self.aim(to);
        self.scroll.reveal = Some(self.route.row_of(to));
    }

    /// `rows` is how far the pointer is below the top of the list.
    pub fn carry_to(&mut self, rows: f32) {
        if let Some(carry) = &mut self.editing.carry {
            carry.pointer = Some(rows);
        }
        let in_view = rows.clamp(0.0, self.scroll.rows.saturating_sub(1) as f32);
        let row = self.scroll.first + in_view.round() as usize;
        self.aim(self.route.decisions_of(row).start);
    }

    pub fn drop_carried(&mut self) {
        if let Some(carry) = self.editing.carry.take()
            && let Some(revised) = carry.preview
        {
            self.put_down(carry.decisions, carry.to, revised);
        }
    }
}

pub(super) fn follow_pointer(
    mut editor: Editor,
    time: Res<Time<Real>>,
    mut redraw: ResMut<Redraw>,
) {
    let now = time.elapsed_secs_f64();
    let rows_shown = editor.scroll.rows as f32;
    let Some(carry) = &mut editor.editing.carry else {
        return;
    };
    let Some(rows) = carry.pointer else { return };
    let beyond = rows - rows.max(EDGE).min(rows_shown - EDGE);
    if beyond != 0.0 {
        redraw.request_in(SECONDS_FOR_A_ROW);
        if carry.next_scroll <= now {
            carry.next_scroll = now + SECONDS_FOR_A_ROW;
            editor.scroll.by(beyond.signum() as isize);
        }
    }
    editor.carry_to(rows);
}
