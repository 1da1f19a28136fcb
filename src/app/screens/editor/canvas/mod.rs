//! The board: what is painted on it and how, and what is drawn over it.

pub mod clipboard;
pub mod floor_bar;
pub mod floors;
mod gestures;
pub mod input;
pub mod paint;
pub mod paint_buttons;
pub mod palette;
pub mod region;
pub mod resizing;
pub mod scene;
mod shapes;
pub mod solver_marks;
