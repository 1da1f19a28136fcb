//! The stack of dialogs, of which the top one shows, and the two plainest: a question and a prompt.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Action, El, button, column, field, heading, palette, primary, row, spacer, text, tool};
use crate::app::{fresh_id, input::Command};

type View = Arc<dyn Fn(&World) -> El + Send + Sync>;

#[derive(Resource, Default)]
pub(super) struct Dialogs(Vec<(u64, View)>);

pub(in crate::app) fn open_dialog(world: &mut World, view: impl Fn(&World) -> El + Send + Sync + 'static) {
    world.resource_mut::<Dialogs>().0.push((fresh_id(), Arc::new(view)));
}

pub(in crate::app) fn close_dialog(world: &mut World) {
    world.resource_mut::<Dialogs>().0.pop();
}

pub(in crate::app) fn close_dialogs(world: &mut World) {
    world.resource_mut::<Dialogs>().0.clear();
}

pub(in crate::app) fn dialog_id(world: &World) -> Option<u64> {
    world.resource::<Dialogs>().0.last().map(|(id, _)| *id)
}

pub(super) fn view(world: &World) -> Option<El> {
    let (_, view) = world.resource::<Dialogs>().0.last()?;
    Some(column().centre().fill(palette::SHADE).with(view(world)))
}

/// A dialog's box, with its title and the way out.
pub(in crate::app) fn frame(world: &World, title: String, width: f32) -> El {
    let close = tool("cross", say!(world, "close"), close_dialog).key(Command::Menu);
    let head = row().gap(10.0).with(heading(title).grow()).with(close);
    column().width(width).gap(10.0).pad(20.0, 16.0).fill(palette::PANEL).edge(palette::EDGE).round(8.0).with(head)
}

/// Puts a question. Each answer closes it and then acts; the first has the focus.
pub(in crate::app) fn ask(world: &mut World, title: String, lines: Vec<String>, answers: Vec<(String, Action)>) {
    open_dialog(world, move |world| {
        let answer = |(index, (label, action)): (usize, (String, Action))| {
            let run = move |world: &mut World| {
                close_dialog(world);
                action(world);
            };
            if index == 0 { primary(label, run).first(true) } else { button(label, run) }
        };
        let buttons = row().gap(8.0).wrap().with(spacer()).with_all(answers.iter().cloned().enumerate().map(answer));
        let body = lines.iter().map(|line| text(line).colour(palette::SOFT));
        frame(world, title.clone(), 540.0)
            .with_all(body)
            .with(buttons.with(button(say!(world, "cancel"), close_dialog)))
    });
}

#[derive(Resource)]
struct Prompt {
    typed: String,
    error: String,
}

/// Asks for a line of text, until `accept` takes it. `id` names the title, and its attribute `help` a line below.
pub(in crate::app) fn prompt(
    world: &mut World,
    id: &'static str,
    typed: String,
    accept: fn(&mut World, &str) -> Result<(), String>,
) {
    world.insert_resource(Prompt { typed, error: String::new() });
    open_dialog(world, move |world| {
        let submit = move |world: &mut World| {
            let (typed, own) = (world.resource::<Prompt>().typed.clone(), dialog_id(world));
            match accept(world, typed.trim()) {
                Ok(()) => world.resource_mut::<Dialogs>().0.retain(|(id, _)| Some(*id) != own),
                Err(error) => world.resource_mut::<Prompt>().error = error,
            }
        };
        let Prompt { typed, error } = world.resource();
        let line = field(typed, |world, typed| {
            world.insert_resource(Prompt { typed: typed.to_owned(), error: String::new() })
        });
        let buttons = row().gap(8.0).with(text(error).small().colour(palette::RED).grow());
        frame(world, say!(world, id), 540.0)
            .with(text(say!(world, format!("{id}.help"))).small().colour(palette::FAINT))
            .with(line.first(true).on_press(submit))
            .with(buttons.with(primary(say!(world, "ok"), submit)).with(button(say!(world, "cancel"), close_dialog)))
    });
}
