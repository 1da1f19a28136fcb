//! The whole app without a window or a renderer, driven by the events that a window would send.

mod authoring;
mod classic;
mod coaching;
mod input;
mod journey;
mod kinds;
mod lines;
mod looking;
mod mishaps;
mod phone;
mod planning;
mod platform;
mod playing;
mod reverse;
mod review;
mod screens;
mod sentences;
mod stored;
mod towers;
mod walking;

use std::{
    fs,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    asset::io::memory::Dir,
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::WindowEvent,
    winit::WinitPlugin,
};
use tempfile::TempDir;

use super::{
    Navigate, Purpose, assets,
    board::{Viewport, middle},
    game::Session,
    launch,
    platform::Store,
    state::{Screen, current_screen},
    ui::{Dialogs, Interface},
};
use crate::{level::moves, rules::Cell};

/// The boss kills a hero who has not fetched the sword, or has then taken the twig.
const HALL: &str =
    "2 6\n@.^..M\nBB#.&#\n\n1 6 King 20 0 10 1\n2 5 Rat 3 0 12 1\n2 1 W 8\n2 2 W 1\n";
const PACK: &str =
    "; One\n#######\n#     #\n#@$  .#\n#     #\n#######\n\n; Two\n#####\n#@$.#\n#####\n";

struct Rig {
    app: App,
    folder: Arc<TempDir>,
    start: Navigate,
}

impl Rig {
    fn boot(folder: Arc<TempDir>, start: Navigate, built_in: Dir) -> Self {
        let mut app = App::new();
        assets::register_sources(&mut app, built_in);
        let renderer = RenderPlugin {
            render_creation: WgpuSettings {
                backends: None,
                ..default()
            }
            .into(),
            ..default()
        };
        app.add_plugins(
            launch::engine()
                .set(renderer)
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        );
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            20,
        )));
        app.insert_resource(Store::new(&folder.path().join("home")));
        launch::add_game(&mut app, start.clone());
        app.finish();
        app.cleanup();
        let mut rig = Self { app, folder, start };
        rig.until("the first screen", |rig| rig.screen() != Screen::Loading);
        rig
    }

    /// Starts with `text` in the file `name`.
    fn with(name: &str, text: &str, start: fn(PathBuf) -> Navigate) -> Self {
        let folder = Arc::new(TempDir::new().unwrap());
        fs::write(folder.path().join(name), text).unwrap();
        Self::boot(
            folder.clone(),
            start(folder.path().join(name)),
            assets::built_in(),
        )
    }

    fn title() -> Self {
        Self::with("pack.xsb", PACK, |_| Navigate::Title)
    }

    fn play(text: &str) -> Self {
        Self::with("level.txt", text, |path| {
            Navigate::file(path, None, Purpose::Play)
        })
    }

    /// Another copy, on the same folders.
    fn twin(&mut self) -> Self {
        self.store();
        Self::boot(self.folder.clone(), self.start.clone(), assets::built_in())
    }

    /// Lets the time pass after which a game is stored.
    fn store(&mut self) {
        for _ in 0..5 {
            self.settle();
        }
        self.world().resource::<Store>().flush();
    }

    fn world(&self) -> &World {
        self.app.world()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn screen(&self) -> Screen {
        current_screen(self.world())
    }

    fn session(&self) -> &Session {
        self.world().resource()
    }

    fn played(&self) -> String {
        moves::letters(self.session().timeline().played())
    }

    fn settle(&mut self) {
        for _ in 0..4 {
            self.app.update();
        }
        while self.world().contains_resource::<super::state::Navigating>() {
            for _ in 0..4 {
                self.app.update();
            }
        }
    }

    fn until(&mut self, what: &str, holds: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed().as_secs() < 60,
                "never came to {what}; the window says {:#?}",
                self.texts()
            );
            self.app.update();
        }
        self.settle();
    }

    fn texts(&self) -> Vec<(Entity, String)> {
        let mut texts = self.world().try_query::<(Entity, &Text)>();
        texts
            .iter_mut()
            .flat_map(|texts| {
                texts
                    .iter(self.world())
                    .map(|(entity, text)| {
                        (
                            entity,
                            text.0.replace('\u{2060}', "").replace('\u{a0}', " "),
                        )
                    })
                    .collect::<Vec<_>>()
            })
            .collect()
    }

    fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|(_, text)| text.contains(words))
    }

    fn see(&mut self, words: &str) {
        self.until(words, |rig| rig.shows(words));
    }

    fn window(&self) -> Entity {
        self.world()
            .try_query_filtered::<Entity, With<Window>>()
            .unwrap()
            .single(self.world())
            .unwrap()
    }

    fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    /// Presses keys such as `Right z Ctrl+s`, one after another.
    fn keys(&mut self, names: &str) {
        for chord in names.split(' ') {
            self.read_dialog();
            self.queue_keys(chord);
            self.settle();
        }
    }

    fn wait(&mut self, seconds: f64) {
        let now = |rig: &Self| rig.world().resource::<Time<Real>>().elapsed_secs_f64();
        let end = now(self) + seconds;
        while now(self) < end {
            self.app.update();
        }
    }

    /// A person answers a question only after a look at it.
    fn read_dialog(&mut self) {
        if self.world().resource::<Dialogs>().is_question() {
            self.wait(0.7);
        }
    }

    fn set_frame_time(&mut self, millis: u64) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                millis,
            )));
    }

    /// Sends a key down, leaves it there for so long, and lets it go.
    fn hold(&mut self, code: KeyCode, key: Key, seconds: f64) {
        self.queue_key(code, key.clone(), ButtonState::Pressed);
        self.wait(seconds);
        self.queue_key(code, key, ButtonState::Released);
        self.settle();
    }

    fn queue_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(letter) = &logical_key {
            Some(letter.clone())
        } else {
            None
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window(),
        });
    }

    /// The same, all for one frame.
    fn queue_keys(&mut self, names: &str) {
        for chord in names.split(' ') {
            let keys = chord.split('+').map(|name| match name {
                "Left" => Key::ArrowLeft,
                "Right" => Key::ArrowRight,
                "Up" => Key::ArrowUp,
                "Down" => Key::ArrowDown,
                "Enter" => Key::Enter,
                "Escape" => Key::Escape,
                "Tab" => Key::Tab,
                "Delete" => Key::Delete,
                "End" => Key::End,
                "Home" => Key::Home,
                "PageUp" => Key::PageUp,
                "PageDown" => Key::PageDown,
                "Ctrl" => Key::Control,
                "Shift" => Key::Shift,
                letter => Key::Character(letter.into()),
            });
            for state in [ButtonState::Pressed, ButtonState::Released] {
                for (key, place) in keys.clone().zip(0..) {
                    self.queue_key(KeyCode::Unidentified(NativeKeyCode::Xkb(place)), key, state);
                }
            }
        }
    }

    /// Types `text` over what is in the field that has the focus.
    fn enter(&mut self, text: &str) {
        self.keys("Ctrl+a");
        for letter in text.chars() {
            self.keys(&letter.to_string());
        }
    }

    fn point(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window(),
            position,
            delta: None,
        });
        self.settle();
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        for (position, state) in [(from, ButtonState::Pressed), (to, ButtonState::Released)] {
            self.point(position);
            self.send(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: self.window(),
            });
        }
        self.settle();
    }

    fn queue_click(&mut self, position: Vec2) {
        self.send(CursorMoved {
            window: self.window(),
            position,
            delta: None,
        });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput {
                button: MouseButton::Left,
                state,
                window: self.window(),
            });
        }
    }

    fn cell(&self, row: usize, col: usize) -> Vec2 {
        self.world()
            .resource::<Viewport>()
            .pixel_of(middle(Cell::new(row, col)))
    }

    /// The middle of the first text that holds these words.
    fn words(&self, words: &str) -> Vec2 {
        let (entity, _) = self
            .texts()
            .into_iter()
            .find(|(_, text)| text.contains(words))
            .unwrap();
        Interface::rect(self.world(), entity).unwrap().center()
    }

    fn click_cell(&mut self, row: usize, col: usize) {
        self.drag(self.cell(row, col), self.cell(row, col));
    }

    fn click(&mut self, label: &str) {
        // Long enough that this is no double-click with the one before.
        self.wait(0.5);
        self.drag(self.button(label), self.button(label));
    }

    /// The middle of the field with this label.
    fn field(&self, label: &str) -> Vec2 {
        let mut fields = self
            .world()
            .resource::<Interface>()
            .targets
            .iter()
            .filter(|target| target.is_field());
        let field = fields.find(|field| field.behaviour.label.as_deref() == Some(label));
        Interface::rect(self.world(), field.unwrap().entity)
            .unwrap()
            .center()
    }

    fn button(&self, label: &str) -> Vec2 {
        let button = self.button_entity(label);
        Interface::rect(self.world(), button).unwrap().center()
    }

    /// The topmost button with this label or tip.
    fn button_entity(&self, label: &str) -> Entity {
        let world = self.world();
        let texts = self.texts();
        let is_inside = |text: Entity, button: Entity| {
            std::iter::successors(Some(text), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            })
            .any(|above| above == button)
        };
        let target = world
            .resource::<Interface>()
            .targets
            .iter()
            .rfind(|target| {
                let is_labelled = texts
                    .iter()
                    .any(|(text, words)| words == label && is_inside(*text, target.entity));
                target.takes_focus()
                    && (is_labelled || target.behaviour.tip.as_deref() == Some(label))
            });
        let target = target.unwrap_or_else(|| panic!("no button says {label}: {texts:#?}"));
        target.entity
    }
}
