//! A game on screen: what playing, watching and the title's demonstration have in common.

mod about;
mod head;
mod layout;
mod opening;
mod pasting;
mod planning;

mod coaching;
mod feedback;
mod inspector;
mod replays;
mod scene;
mod session;
mod sharing;
mod side_panel;
mod sokoban_view;
mod speed;
mod what_if;

use bevy::prelude::*;
pub use coaching::hindsight::{Blame, Loss};
use coaching::improving::Improvement;
pub use coaching::improving::improve_offer;
use coaching::known_wins::CoachMemory;
pub use coaching::known_wins::KnownWins;
pub use coaching::loss::loss_sentence;
pub(crate) use coaching::reviewing::{ReviewWin, WeighChoices};
pub(crate) use coaching::tasks::{BestWin, Improve, LookBack, ReviewReplay, Subject};
pub use feedback::motion::Motion;
use feedback::motion::Played;
pub use layout::{GameLayout, game_offers, leave_offers, move_offers, view_floor};
pub use opening::{close_level, open_level};
pub use pasting::use_pasted;
pub use planning::Planning;
pub use replays::{known_replays, pick_replay};
pub use session::{LevelToOpen, Mover, Session};
pub use side_panel::frame::{History, PanelParts, list, list_room};
pub use side_panel::log::{is_of_note, log_view};
pub use side_panel::overview::overview_offer;
pub use side_panel::phone::sheet_width;
pub use speed::{Speed, speed_control};
pub use what_if::offers::what_if_offers;

use crate::app::{
    library::CurrentAttempt,
    state::{Phase, Screen},
};

pub fn plugin(app: &mut App) {
    let running = resource_exists::<Session>;
    app.init_resource::<Motion>()
        .init_resource::<CoachMemory>()
        .init_resource::<Planning>()
        .init_resource::<side_panel::sorting::TableOrder>()
        .init_resource::<Speed>()
        .add_message::<Played>();
    app.add_systems(
        Update,
        planning::follow_game.in_set(Phase::React).run_if(running),
    );
    app.add_systems(
        Update,
        coaching::improving::follow_improvement
            .in_set(Phase::Advance)
            .run_if(resource_exists::<Improvement>),
    );
    app.add_systems(
        Update,
        opening::follow_file
            .before(Phase::Advance)
            .after(Phase::Input)
            .run_if(resource_exists::<CurrentAttempt>),
    );

    app.add_plugins(side_panel::overview::plugin);

    let sound = feedback::sounds::sound_turns.run_if(not(in_state(Screen::Title)));
    let react = (
        feedback::motion::announce,
        feedback::motion::keep_deadlines,
        feedback::motion::move_pieces,
        feedback::effects::spawn_effects,
        sound,
    )
        .chain();
    app.add_systems(Update, react.in_set(Phase::React).run_if(running));
    app.add_systems(PostUpdate, scene::show.in_set(Phase::Show).run_if(running));
    let decorate = (
        scene::mark_start,
        scene::mark_edge,
        (
            sokoban_view::mark_dead_squares,
            scene::forecast,
            scene::show_hazards,
            planning::mark_kind,
            what_if::sign::frame_board,
            inspector::tower::mark_partners,
            scene::mark_hero,
        )
            .run_if(not(in_state(Screen::Title))),
    );
    app.add_systems(
        PostUpdate,
        decorate.chain().in_set(Phase::Decorate).run_if(running),
    );
}
