//! The panel to the right of the board, which sets the values of the level, a floor, the hero and a
//! thing.

mod fields;
mod floor_tab;
mod hero_tab;
mod item_form;
mod level_tab;
mod monster_form;
mod monster_looks;
pub mod picture_import;
pub mod tabs;
mod thing_tab;
pub mod typing;
