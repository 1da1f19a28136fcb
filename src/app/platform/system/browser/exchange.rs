//! What passes between the game and its page in each frame: news, and the files that were written.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};
use wasm_bindgen::prelude::*;

use super::{fonts, host, picked::take_pick, watcher::FileWatcher};
use crate::{
    app::platform::{news::News, waker::Waker},
    level::filesystem,
};

/// The page has checked for WebGL2 before it fetched the game.
pub fn require_display() -> Result<(), String> {
    Ok(())
}

pub fn join_system(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    host::wake_with(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    // The files of earlier visits must be there before the first screen asks for one.
    app.add_systems(PreStartup, hear_page)
        .add_systems(First, hear_page)
        .add_systems(Last, keep_files)
        .add_systems(Last, cover_canvas.run_if(on_message::<AppExit>));
}

fn hear_page(world: &mut World) {
    while let Some(item) = host::take_news() {
        let path = PathBuf::from(item.name());
        match item.kind().as_str() {
            "file" => {
                filesystem::insert(&path, item.bytes().into());
                world.resource_mut::<FileWatcher>().notice(&path);
            }
            "gone" => filesystem::forget(&path),
            "picked" => {
                let path = take_pick(path);
                world.write_message(News::Picked(path));
            }
            "dropped" => {
                let path = take_pick(path);
                world.write_message(WindowEvent::from(FileDragAndDrop::DroppedFile {
                    window: Entity::PLACEHOLDER,
                    path_buf: path,
                }));
            }
            "link" => _ = world.write_message(News::Link(item.text())),
            "back" => {
                for _ in 0..item.text().parse().unwrap_or(0) {
                    world.write_message(News::Back);
                }
            }
            "press" => {
                let button = item.name().parse().ok().and_then(Entity::try_from_bits);
                world.write_message_batch(button.map(News::Pressed));
            }
            "font" => fonts::add(world, item.bytes()),
            "done" => _ = world.write_message(News::Done(item.name())),
            _ => {
                world.write_message(News::Trouble {
                    id: item.name(),
                    reason: item.text(),
                });
            }
        }
    }
}

fn keep_files() {
    for path in filesystem::take_changed() {
        let bytes = filesystem::content(&path).map(|bytes| bytes.to_vec());
        host::keep_file(&path.to_string_lossy(), bytes);
    }
}

/// A canvas would go on showing its last frame.
fn cover_canvas() {
    host::show_stopped("");
}
