//! The strip under the board: whether the level can be won, what is wrong with it, and HP along the route.

use bevy::prelude::*;

use super::{
    Editor,
    critic::{Finding, Survey},
};
use crate::{
    app::{
        speech::words,
        ui::{self, El, button, column, icon, labelled, palette, row, text},
    },
    check,
    level::{Problem, Rules, Spot},
};

const BARS: usize = 48;

pub(super) fn view(world: &World, editor: &Editor) -> El {
    let (critic, is_dungeon) = (&editor.critic, editor.draft().rules == Rules::Dungeon);
    let (sprite, sentence, colour) = match &critic.finding {
        _ if critic.level.is_none() => ("cross", say!(world, "verdict-invalid"), palette::RED),
        Some(Finding::Wins(survey)) => {
            let score = say!(world, if is_dungeon { "count-turns" } else { "count-pushes" }, count = survey.score);
            let id = if survey.proven { "verdict-proven" } else { "verdict-best" };
            ("check", say!(world, id, score = score), palette::GREEN)
        }
        Some(Finding::CannotWin) => ("skull", say!(world, "verdict-lost"), palette::RED),
        _ if critic.is_searching() => ("question", say!(world, "verdict-searching"), palette::FAINT),
        _ => ("question", say!(world, "verdict-unknown"), palette::SOFT),
    };
    let beaten = critic.survey().and_then(|survey| check::beaten_par(editor.draft().info.par, survey.score));
    let survey = critic.survey().filter(|_| editor.shows_route);
    let untouched = survey.map(|survey| {
        let colour = if survey.untouched.is_empty() { palette::SOFT } else { palette::PURPLE };
        text(say!(world, "untouched", count = survey.untouched.len())).small().colour(colour)
    });
    let trouble = critic.problems.first().or(beaten.as_ref()).map(|first| {
        let count = critic.problems.len().saturating_sub(1);
        let more =
            (count > 0).then(|| button(say!(world, "more-problems", count = count), list_problems).pad(6.0, 2.0));
        row().gap(6.0).with(trouble(world, first).grow()).maybe(more)
    });
    let words = column().grow().gap(2.0).with(labelled(sprite, text(sentence).size(14.0).bold().colour(colour)));
    let strip = row().height(68.0).gap(10.0).pad(12.0, 4.0).fill(palette::BACKGROUND).clip().solid();
    strip
        .with(words.maybe(trouble.or(untouched)))
        .maybe(survey.filter(|_| is_dungeon).map(|survey| chart(world, survey)))
}

fn list_problems(world: &mut World) {
    const MOST: usize = 10;
    ui::open_dialog(world, |world| {
        let problems = &world.resource::<Editor>().critic.problems;
        let more = problems.get(MOST..).filter(|more| !more.is_empty());
        ui::frame(world, say!(world, "problems"), 720.0)
            .with_all(problems.iter().take(MOST).map(|problem| trouble(world, problem)))
            .with_all(more.map(|more| text(say!(world, "more-problems", count = more.len())).small()))
    });
}

fn trouble(world: &World, problem: &Problem) -> El {
    let place = if let Spot::Cell(cell) = problem.spot {
        format!("{}, {}: ", cell.row + 1, cell.col + 1)
    } else {
        String::new()
    };
    let mend = problem.cause.mend(words(world)).map(|mend| format!("; {mend}")).unwrap_or_default();
    let line = text(format!("{place}{}{mend}", problem.cause.message(words(world)))).small();
    labelled("warning", line.colour(if problem.is_error() { palette::RED } else { palette::ORANGE }))
}

/// Each bar is the least HP of its stretch of the route.
fn chart(world: &World, survey: &Survey) -> El {
    let (least, most) = survey.hp.iter().fold((u32::MAX, 1), |(least, most), &hp| (least.min(hp), most.max(hp)));
    let bar = |stretch: &[u32]| {
        let hp = stretch.iter().copied().min().unwrap_or(0);
        let bar = column().grow().fill(if hp == least { palette::RED } else { palette::DARK_RED });
        bar.style(|node| node.height = percent(100.0 * hp as f32 / most as f32))
    };
    let bars = row().height(36.0).fill(palette::PANEL).style(|node| node.align_items = AlignItems::End);
    let bars = bars.with_all(survey.hp.chunks(survey.hp.len().div_ceil(BARS).max(1)).map(bar));
    let legend = row()
        .gap(4.0)
        .with(icon("heart", 1.0))
        .with(text(say!(world, "hp-along", least = least)).size(11.0).one_line());
    column().width(144.0).gap(2.0).with(bars).with(legend)
}
