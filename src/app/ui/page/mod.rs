//! A page is described in `Element`s, and entities are made to match.

pub mod content;
pub mod element;
pub mod interface;
pub mod keep_focus;
pub mod mount;
pub mod panes;
