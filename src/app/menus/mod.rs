//! The screens and dialogs round the game.

mod browser;
mod endless;
mod help;
mod keys;
mod levels;
mod pause;
mod preferences;
mod shelves;
mod thumbnails;
mod title;

use bevy::prelude::*;
pub(super) use browser::{open_file, save_file};
pub(super) use endless::next_endless;
pub(super) use levels::to_levels;
pub(super) use pause::pause;
pub(super) use title::to_title;

use super::{
    Screen,
    assets::Missing,
    editor,
    input::{CloseAsked, Command},
    library, play, settings,
    ui::{AddScreen, El, Offer, Pages, button, column, heading, palette, text},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, levels::plugin, endless::plugin));
    app.add_screen(Screen::Failed, failure, |_| Vec::new());
    app.world_mut().resource_mut::<Pages>().common = Some(|_| {
        vec![
            Offer::new(Command::Open, open_file),
            Offer::new(Command::Paste, library::paste),
            Offer::new(Command::Help, help::open).not_in_menu(),
            Offer::new(Command::FullScreen, settings::toggle_full_screen).not_in_menu(),
        ]
    });
    app.add_observer(|_: On<CloseAsked>, mut commands: Commands| commands.queue(quit));
}

fn quit(world: &mut World) {
    editor::after_asking(world, |world| {
        play::keep_now(world);
        editor::close(world);
        world.write_message(if super::screen(world) == Screen::Failed { AppExit::error() } else { AppExit::Success });
    });
}

fn failure(world: &World) -> El {
    let missing = world.resource::<Missing>().0.iter().take(12).map(|path| text(path).colour(palette::RED));
    let words = [heading(say!(world, "assets-missing")), text(say!(world, "assets-missing.text"))];
    column().centre().gap(10.0).with_all(words).with_all(missing).with(button(say!(world, "quit"), quit))
}
