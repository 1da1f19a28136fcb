//! The chosen tool and paint, the selection, and the gesture that is under way.

use bevy::prelude::*;

use crate::{
    app::{
        screens::editor::{
            canvas::{paint::Paint, region::Region},
            widgets::CommandButton,
        },
        settings::Command,
    },
    level::Draft,
    rules::Cell,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
}

impl Tool {
    pub const ALL: [Self; 7] = [
        Self::Brush,
        Self::Line,
        Self::Rectangle,
        Self::Fill,
        Self::Eraser,
        Self::Picker,
        Self::Select,
    ];

    pub fn button(self) -> CommandButton {
        match self {
            Self::Brush => CommandButton::new(Command::Brush, "brush"),
            Self::Line => CommandButton::new(Command::Line, "line"),
            Self::Rectangle => CommandButton::new(Command::Rectangle, "rectangle"),
            Self::Fill => CommandButton::new(Command::Fill, "fill"),
            Self::Eraser => CommandButton::new(Command::Eraser, "eraser"),
            Self::Picker => CommandButton::new(Command::Picker, "picker"),
            Self::Select => CommandButton::new(Command::Select, "select"),
        }
    }

    pub fn uses_paint(self) -> bool {
        matches!(
            self,
            Self::Brush | Self::Line | Self::Rectangle | Self::Fill
        )
    }

    pub fn needs_two_corners(self) -> bool {
        matches!(self, Self::Line | Self::Rectangle | Self::Select)
    }
}

/// What goes on between a press and a release.
pub enum Gesture {
    Drawing(Stroke),
    Selecting {
        from: Cell,
    },
    Moving {
        from: Cell,
        region: Region,
    },
    /// A copy that follows the pointer until it is put down.
    Pasting(Box<Draft>),
}

pub struct Stroke {
    pub from: Cell,
    pub to: Cell,
    /// The cells that the tool covers so far.
    pub cells: Vec<Cell>,
}

#[derive(Resource)]
pub struct Tools {
    pub tool: Tool,
    pub paint: Paint,
    pub gesture: Option<Gesture>,
    pub selection: Option<Region>,
    /// Cells that hold the same thing as the paint. An edit in the inspector changes them too.
    pub marked: Vec<Cell>,
    /// Where the right button went down. A drag clears it, so that a pan does not erase.
    pub right_press: Option<Vec2>,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            paint: Paint::WALL,
            gesture: None,
            selection: None,
            marked: Vec::new(),
            right_press: None,
        }
    }
}

impl Tools {
    pub fn is_pasting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Pasting(_)))
    }
}
