//! Says what is wrong with a level, and opens it as soon as its file is mended.

use bevy::prelude::*;

use crate::app::{
    assets::Reloads,
    library::{Campaign, Fault, open_file},
    settings::Command,
    state::{Navigate, Phase, Purpose, Screen, take_entry},
    ui::{AddScreen, Element, Offer, Ui, column, fitting, heading, key_bar},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Broken, view, offers);
    app.add_systems(
        OnEnter(Screen::Broken),
        take_entry::<BrokenLevel>.pipe(begin),
    );
    app.add_systems(
        Update,
        retry
            .in_set(Phase::Advance)
            .run_if(in_state(Screen::Broken)),
    );
    app.add_systems(OnExit(Screen::Broken), |mut commands: Commands| {
        commands.remove_resource::<BrokenLevel>();
    });
}

#[derive(Resource, Clone)]
pub struct BrokenLevel {
    pub fault: Fault,
    pub purpose: Purpose,
}

fn begin(In(broken): In<BrokenLevel>, mut commands: Commands) {
    commands.insert_resource(broken);
}

fn retry(mut broken: ResMut<BrokenLevel>, mut reloads: Reloads, mut ui: Ui) {
    let Some(new) = reloads
        .of(&broken.fault.0.handle)
        .map(|file| broken.fault.0.found_in(file))
    else {
        return;
    };
    if new.level().is_some() {
        ui.run(new.opener(broken.purpose.clone()));
    }
    broken.fault = Fault(new);
}

fn view(world: &World) -> Element {
    let card = column()
        .width(fitting(world, 680.0))
        .gap(12.0)
        .with(heading(say!(world, "cannot-open")));
    let card = card.with(world.resource::<BrokenLevel>().fault.view(world, 3));
    // Margins centre it, since a card that is centred otherwise could not be scrolled to its top.
    let card = card.style(|node| node.margin = UiRect::all(Val::Auto));
    column()
        .with(column().grow().scrolls().with(card))
        .with(key_bar(world, None))
}

fn offers(world: &World) -> Vec<Offer> {
    let Fault(level) = &world.resource::<BrokenLevel>().fault;
    let mend = level
        .file
        .draft(level.index)
        .map(|_| Offer::new(Command::Edit, level.opener(Purpose::Edit)));
    let next = world
        .resource::<Campaign>()
        .next(level)
        .map(|next| Offer::new(Command::Next, next.opener(Purpose::Play)));
    let ways_out = [
        Offer::new(Command::Open, open_file),
        Offer::new(Command::Menu, Navigate::Title).called("to-title"),
    ];
    mend.into_iter()
        .chain(next)
        .chain(ways_out)
        .map(Offer::in_bar)
        .collect()
}
