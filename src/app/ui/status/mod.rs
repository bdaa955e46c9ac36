//! The rows and the panel around the map, for play and for replays.

mod gauges;
mod side_panel;

pub use gauges::gauges;
pub use side_panel::side_panel;

use crate::app::ui::widgets::Spans;
use crate::app::ui::{Canvas, Style, Theme, width_of};
use crate::engine::view::View;
use crate::engine::world::{Rank, Tone};

pub fn tone_style(theme: &Theme, tone: Tone) -> Style {
    match tone {
        Tone::Plain => theme.text,
        Tone::Good => theme.good,
        Tone::Warning => theme.warning,
        Tone::Danger => theme.danger,
        Tone::Speech => theme.bright,
        Tone::Hint => theme.sound,
    }
}

/// One row: the place, the objective, loot, the turn and the rank so far.
pub fn header(canvas: &mut Canvas, view: &View) {
    let (theme, objective) = (canvas.theme, &view.objective);
    let rank_style = if view.rank == Rank::Ghost { theme.good } else { theme.warning };
    let tally = [
        Spans::new("$ ", theme.gold)
            .and(format!("{}/{}", objective.loot, objective.loot_total), theme.text),
        Spans::new(format!("turn {}", view.turn), theme.dim),
        Spans::new(view.rank.to_string().to_lowercase(), rank_style),
    ];
    let tally = Spans::joined(tally, 2);
    let room = canvas.width() - tally.width() - 4;
    tally.draw(canvas, room + 3, 0);

    let (symbol, style) = match (objective.done, objective.targets.is_empty()) {
        (true, _) => (" »", theme.good.bold()),
        (false, true) => ("", theme.text),
        (false, false) => (" ♦", theme.text),
    };
    let task = format!("{}{symbol}", objective.text);
    // The objective matters more than the name.
    let name_room = (room - width_of(&task) - 3).max(room / 4);
    let x = canvas.text_cut(1, 0, name_room, &view.name, theme.title);
    let x = if view.name.is_empty() { x } else { x + 3 };
    canvas.text_cut(x, 0, room + 1 - x, &task, style);
}
