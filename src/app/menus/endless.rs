//! Endless: a run of generated levels, the level of the day, or one to order.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        library::{EndlessRun, LevelKey, Progress, daily_recipe, refresh_progress},
        platform::{Job, Persistent, Task, Waker, today},
        state::{Navigate, Origin, Phase, Purpose},
        ui::{
            Action, Answer, Element, IntoHandler, Shape, Ui, blank_button, button, caption, chosen,
            column, field, frame, icon, palette, row, shape, text, tool,
        },
    },
    level::{Level, Rules, format::draft_to_ron, level_as_draft},
    solver::{
        Control,
        generate::{Difficulty, Recipe, fresh_seed},
    },
    words::sentence_id,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Size {
    Small,
    Usual,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Dungeon,
    Tower,
    Classic,
    Sokoban,
}

pub fn plugin(app: &mut App) {
    let seed = String::new();
    app.insert_resource(Form {
        kind: Kind::Dungeon,
        difficulty: Difficulty::Normal,
        size: Size::Usual,
        seed,
    });
    app.add_systems(
        Update,
        deliver
            .in_set(Phase::Advance)
            .run_if(resource_exists::<Generation>),
    );
}

#[derive(Resource)]
struct Form {
    kind: Kind,
    difficulty: Difficulty,
    size: Size,
    seed: String,
}

/// Why a level is being made.
#[derive(Clone, Copy)]
enum Mode {
    Custom,
    Run,
    Daily(u64),
}

#[derive(Resource)]
struct Generation {
    recipe: Recipe,
    mode: Mode,
    job: Option<Job<Option<Generated>>>,
    /// Closing this dialog cancels the work.
    dialog: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub struct Generate {
    recipe: Recipe,
    /// How many seeds to go through until one gives a level.
    tries: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Generated(#[serde(with = "level_as_draft")] Level);

impl Task for Generate {
    type Answer = Option<Generated>;

    fn run(self, control: &Control) -> Option<Generated> {
        let Self { recipe, tries } = self;
        let mut seeds = (0..tries).map(|attempt| recipe.seed.wrapping_add(attempt << 32));
        let level = seeds.find_map(|seed| Recipe { seed, ..recipe }.generate(control, &|_| {}));
        level.map(Generated)
    }
}

impl Form {
    fn recipe(&self) -> Option<Recipe> {
        let seed = self.seed.trim().parse().ok()?;
        let usual = match self.kind {
            Kind::Dungeon => Recipe::new(Rules::Dungeon, self.difficulty, seed),
            Kind::Tower => {
                return Some(Recipe::tower(
                    [2, 4, 7][self.size as usize],
                    self.difficulty,
                    seed,
                ));
            }
            Kind::Classic => {
                return Some(Recipe::classic(
                    [2, 5, 10][self.size as usize],
                    self.difficulty,
                    seed,
                ));
            }
            Kind::Sokoban => Recipe::new(Rules::Sokoban, self.difficulty, seed),
        };
        let sides = Recipe::sides(usual.rules);
        let side = |usual: usize| {
            (usual * [3, 4, 6][self.size as usize] / 4).clamp(*sides.start(), *sides.end())
        };
        Some(Recipe {
            cols: side(usual.cols),
            rows: side(usual.rows),
            ..usual
        })
    }
}

pub fn open_endless(mut ui: Ui) {
    ui.run(refresh_progress);
    ui.run(roll_seed);
    ui.open_dialog(|world| {
        let form = world.resource::<Form>();
        let rules = choice(
            world,
            "rules",
            &[Kind::Dungeon, Kind::Tower, Kind::Classic, Kind::Sokoban],
            form.kind,
            |form| &mut form.kind,
        );
        let difficulties = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
        let difficulty = choice(
            world,
            "difficulty",
            &difficulties,
            form.difficulty,
            |form| &mut form.difficulty,
        );
        let size = choice(
            world,
            "size",
            &[Size::Small, Size::Usual, Size::Large],
            form.size,
            |form| &mut form.size,
        );
        let seed = field(
            say!(world, "seed"),
            &form.seed,
            |In(typed), mut form: ResMut<Form>| form.seed = typed,
        );
        let seed = row().gap(4.0).with(seed.grow().on_press(submit)).with(tool(
            "dice",
            say!(world, "roll-seed"),
            roll_seed,
        ));
        let line = |(id, control): (&str, Element)| {
            let label = text(say!(world, id));
            if shape(world) == Shape::Upright {
                column().gap(4.0).with(label).with(control)
            } else {
                row().with(label.grow()).with(control.width(400.0))
            }
        };
        let (id, colour) = if form.recipe().is_some() {
            ("seed.help", palette::FAINT)
        } else {
            ("seed.bad", palette::RED)
        };
        let go = button(say!(world, "start-playing"), submit);
        frame(world, say!(world, "endless"), 560.0)
            .with(run_and_daily(world))
            .with(caption(say!(world, "to-order")))
            .with_all(
                [
                    ("rules", rules),
                    ("difficulty", difficulty),
                    ("size", size),
                    ("seed", seed),
                ]
                .map(line),
            )
            .with(
                row()
                    .gap(12.0)
                    .with(text(say!(world, id)).small().colour(colour).grow())
                    .with(go),
            )
    });
}

fn run_and_daily(world: &World) -> Element {
    let run = world.resource::<EndlessRun>();
    let day = today();
    let card = |sprite: &str, title: String, line: String| {
        let words = column()
            .grow()
            .with(text(title).size(16.0).bold().colour(palette::GOLD));
        let card = if shape(world) == Shape::Upright {
            blank_button()
        } else {
            blank_button().grow()
        };
        card.gap(10.0)
            .with(icon(sprite, 2.0))
            .with(words.with(text(line).small().colour(palette::SOFT)))
    };
    let record = run
        .daily
        .clone()
        .filter(|(known, _)| *known == day)
        .map(|(_, key)| LevelKey(key));
    let best = record.and_then(|key| world.resource::<Progress>().of(&key)?.own_best());
    let daily = best.map_or_else(
        || say!(world, "daily.text"),
        |best| say!(world, "daily.won", best = best),
    );
    let streak = say!(world, "streak", streak = run.streak, best = run.best_streak);
    let start = card(
        "flame",
        say!(
            world,
            if run.streak > 0 {
                "run-go-on"
            } else {
                "run-start"
            }
        ),
        streak,
    );
    let cards = if shape(world) == Shape::Upright {
        column()
    } else {
        row().stretch()
    };
    cards
        .gap(8.0)
        .with(
            start
                .first(true)
                .tip(say!(world, "run-start.text"))
                .on_press(play_run),
        )
        .with(
            card("calendar", say!(world, "daily"), daily).on_press(
                generate
                    .into_handler()
                    .with((daily_recipe(day), Mode::Daily(day))),
            ),
        )
}

/// Opens the run's level, which is the same until it is won or given up.
pub fn play_run(mut run: Persistent<EndlessRun>, mut ui: Ui) {
    run.refresh();
    let seed = fresh_seed();
    run.change(move |run| run.seed = if run.seed == 0 { seed } else { run.seed });
    ui.run(generate.into_handler().with((run.recipe(), Mode::Run)));
}

pub fn give_up_run(mut run: Persistent<EndlessRun>, mut ui: Ui) {
    run.refresh();
    let start_anew = start_new_run.into_handler().with(run.seed);
    if run.streak == 0 {
        ui.run(start_anew);
        return;
    }
    let lines = vec![say!(ui, "run-give-up-text", streak = run.streak)];
    ui.ask(
        say!(ui, "run-give-up-title"),
        lines,
        vec![Answer::losing(say!(ui, "run-give-up"), start_anew)],
    );
}

/// `seed` is that of the run which the player was asked about.
fn start_new_run(In(seed): In<u64>, mut run: Persistent<EndlessRun>, mut ui: Ui) {
    run.change(move |run| run.give_up(seed));
    ui.run(play_run);
}

fn choice<T>(
    world: &World,
    kind: &str,
    options: &[T],
    now: T,
    field: fn(&mut Form) -> &mut T,
) -> Element
where
    T: Copy + PartialEq + std::fmt::Debug + Send + Sync + 'static,
{
    let option = |&value: &T| {
        let pick = move |mut form: ResMut<Form>| *field(&mut form) = value;
        chosen(
            button(say!(world, sentence_id(kind, value)), pick).grow(),
            value == now,
        )
    };
    row().gap(4.0).with_all(options.iter().map(option))
}

fn roll_seed(mut form: ResMut<Form>) {
    form.seed = fresh_seed().to_string();
}

fn submit(form: Res<Form>, mut ui: Ui) {
    if let Some(recipe) = form.recipe() {
        ui.run(generate.into_handler().with((recipe, Mode::Custom)));
    }
}

pub fn next_endless(last: Recipe) -> Action {
    generate.into_handler().with((
        Recipe {
            seed: last.seed.wrapping_add(1),
            ..last
        },
        Mode::Custom,
    ))
}

fn generate(In((recipe, mode)): In<(Recipe, Mode)>, waker: Res<Waker>, mut ui: Ui) {
    /// The run and the day must have a level, so they go on to other seeds until one gives a level.
    const SEEDS_TO_TRY: u64 = 8;
    ui.open_dialog(|world| {
        frame(world, say!(world, "endless"), 420.0).with(text(say!(world, "generating")))
    });
    let tries = match mode {
        Mode::Custom => 1,
        Mode::Run | Mode::Daily(_) => SEEDS_TO_TRY,
    };
    let job = Job::start(&waker, Generate { recipe, tries });
    ui.commands.insert_resource(Generation {
        recipe,
        mode,
        job: Some(job),
        dialog: ui.dialogs.top(),
    });
}

fn deliver(mut generation: ResMut<Generation>, mut run: Persistent<EndlessRun>, mut ui: Ui) {
    if generation.dialog != ui.dialogs.top() {
        return ui.commands.remove_resource::<Generation>();
    }
    let Some(generated) = Job::finish(&mut generation.job) else {
        return;
    };
    ui.close_dialog();
    let Ok(generated) = generated else { return };
    let level = generated.map(|Generated(level)| level);
    match (generation.mode, level.as_ref().map(LevelKey::of)) {
        (Mode::Run, Some(key)) => {
            let recipe = generation.recipe;
            run.change(move |run| {
                // Another copy may have gone on while the level was made.
                if run.recipe() == recipe {
                    run.current = Some(key.0.clone());
                }
            });
        }
        (Mode::Daily(day), Some(key)) => {
            run.change(move |run| run.daily = Some((day, key.0.clone())));
        }
        (Mode::Custom, _) | (_, None) => {}
    }
    match level.map(|level| Origin::Text(draft_to_ron(level.draft()))) {
        Some(origin) => {
            ui.run(Navigate::Open {
                origin,
                index: None,
                recipe: Some(generation.recipe),
                purpose: Purpose::Play,
            });
        }
        None => ui.warn(say!(ui, "generating.failed")),
    }
}
