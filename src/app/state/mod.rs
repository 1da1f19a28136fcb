//! What every layer may speak of: the screens, the order of a frame, notices, and where to go next.

mod line;
mod navigate;
mod notice;

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::{camera::visibility::VisibilitySystems, prelude::*, ui::UiSystems};
pub use line::Line;
pub use navigate::{Entry, Navigate, Navigating, Origin, PictureDropped, Purpose, take_entry};
pub use notice::{Notice, NoticeKind};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_message::<Notice>();
    let update = (
        Phase::Navigate,
        Phase::Input,
        Phase::Advance,
        Phase::React,
        Phase::Animate,
        Phase::Interface,
    );
    app.configure_sets(Update, update.chain());
    let board = (Phase::Aim, Phase::Show, Phase::Decorate, Phase::Present)
        .chain()
        .after(UiSystems::Layout);
    app.configure_sets(
        PostUpdate,
        board
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate),
    );
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Loading,
    /// Something built in could not be loaded.
    Failed,
    Title,
    Levels,
    Map,
    Ending,
    Play,
    Replay,
    Editor,
    /// A file that has not held a valid level yet.
    Broken,
}

impl Screen {
    /// Whether it has a running game. Entering any other screen closes the open level.
    pub fn shows_game(self) -> bool {
        match self {
            Self::Title | Self::Play | Self::Replay => true,
            Self::Loading
            | Self::Failed
            | Self::Levels
            | Self::Map
            | Self::Ending
            | Self::Editor
            | Self::Broken => false,
        }
    }
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    Navigate,
    Input,
    /// Whatever moves on its own: walks, replays, answers from other threads, files that changed.
    Advance,
    /// Animation, sound and storage hear what happened.
    React,
    Animate,
    Interface,
    // These follow the interface's layout, which says how much room the board has.
    Aim,
    /// A screen says what is on its board.
    Show,
    /// Badges and marks.
    Decorate,
    Present,
}

pub fn current_screen(world: &World) -> Screen {
    *world.resource::<State<Screen>>().get()
}

/// Says whether a value differs from the one that was last seen, and remembers it.
pub fn changed<T: PartialEq>(last_seen: &mut T, now: T) -> bool {
    let differs = *last_seen != now;
    *last_seen = now;
    differs
}

/// A number that nothing else has had, to tell one version of something from another.
pub fn fresh_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}
