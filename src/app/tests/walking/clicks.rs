//! How many clicks a win of The Dark Lighthouse takes. Run it with `--nocapture` for the figures.

use crate::{
    app::tests::Rig,
    rules::{Cell, Fight},
    solver::{Blocker, Deed, Plan, PlanStep, blockage},
    turn::Game,
};

const LIGHTHOUSE: &str = include_str!("../../../../levels/13-spires/01-the-dark-lighthouse.ron");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    ClicksEverything,
    PressesGather,
    HasTheSetting,
}

#[derive(Debug, Default)]
struct Inputs {
    on_the_board: usize,
    /// On the arrows that show another floor.
    on_arrows: usize,
    gather_keys: usize,
}

impl Inputs {
    fn total(&self) -> usize {
        self.on_the_board + self.on_arrows + self.gather_keys
    }
}

struct Player {
    rig: Rig,
    inputs: Inputs,
}

impl Player {
    fn game(&self) -> &Game {
        self.rig.session().game()
    }

    fn click(&mut self, cell: Cell) {
        let floor = self.game().level().draft().floor_of(cell);
        while self.rig.session().shown_floor() != floor {
            let is_above = floor > self.rig.session().shown_floor();
            let arrow = if is_above {
                "Floor above  (.)"
            } else {
                "Floor below  (,)"
            };
            self.rig.click(arrow);
            self.inputs.on_arrows += 1;
        }
        self.rig.walk_to(cell.row.into(), cell.col.into());
        self.inputs.on_the_board += 1;
    }

    /// A step into an aura is a click of its own.
    fn go_to(&mut self, cell: Cell) {
        while let Some(blockage) = blockage(self.game(), cell) {
            assert!(matches!(blockage.by, Blocker::Aura { .. }), "{blockage:?}");
            self.click(blockage.at);
        }
        self.click(cell);
    }

    fn is_done(&self, step: &PlanStep) -> bool {
        self.game().occupant(step.cell).is_none()
    }

    fn looks_free(&self, step: &PlanStep) -> bool {
        let hero = self.game().hero().unwrap();
        match self.game().level().monster(step.cell) {
            Some(monster) => !monster.foe.boss && Fight::new(&hero, &monster.foe).cost() == 0,
            None => matches!(step.deed, Deed::Box(_)),
        }
    }
}

/// Makes the decisions of the par route, in their order.
fn inputs_of_a_win(habit: Habit) -> Inputs {
    let mut player = Player {
        rig: Rig::play(LIGHTHOUSE),
        inputs: Inputs::default(),
    };
    player.rig.set_frame_time(250);
    if habit == Habit::HasTheSetting {
        player.rig.gather_by_itself();
    }
    let level = player.game().level().clone();
    for step in Plan::of(&Game::replay(&level, level.moves())).steps {
        if habit != Habit::ClicksEverything && !player.is_done(&step) && player.looks_free(&step) {
            player.rig.keys("Enter");
            player.inputs.gather_keys += 1;
        }
        if !player.is_done(&step) {
            player.go_to(step.cell);
        }
    }
    let hp = player.game().winning_score();
    println!("{habit:?}: {:?}, {hp:?} HP", player.inputs);
    assert_eq!(hp, level.par().map(|par| par as usize));
    player.inputs
}

#[test]
fn gathering_spares_the_idle_clicks_of_a_win() {
    let all = inputs_of_a_win(Habit::ClicksEverything);
    let by_key = inputs_of_a_win(Habit::PressesGather);
    let by_setting = inputs_of_a_win(Habit::HasTheSetting);
    assert!(by_key.on_the_board * 2 <= all.on_the_board);
    assert!(by_key.total() * 4 <= all.total() * 3);
    assert!(by_setting.total() * 2 <= all.total());
}
