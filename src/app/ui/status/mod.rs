//! The rows and the panel around the map, for play and for replays.

mod gauges;
mod side_panel;

pub use gauges::gauges;
pub use side_panel::side_panel;

use crate::app::ui::widgets::Spans;
use crate::app::ui::{Canvas, Style, Theme, width_of};
use crate::engine::grid::Pos;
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

/// One row: the place or the floor that `focus` is on, the objective, the watch, loot, the turn and the rank so far.
pub fn header(canvas: &mut Canvas, view: &View, focus: Pos) {
    let (theme, objective) = (canvas.theme, &view.objective);
    let (symbol, style) = match (objective.done, objective.targets.is_empty()) {
        (true, _) => (" »", theme.good.bold()),
        (false, true) => ("", theme.text),
        (false, false) => (" ♦", theme.text),
    };
    let task = format!("{}{symbol}", objective.text);
    let room_beside = |tally: &Spans| canvas.width() - tally.width() - 4;
    let floor = view.floor_name(focus);
    let needed = width_of(&task) + floor.map_or(0, |floor| width_of(floor) + 3);
    let mut tally = progress(theme, view, true, true);
    // The objective and the floor matter more than the turn, which the night counts too, and the rank.
    if view.night.is_some() && room_beside(&tally) < needed {
        tally = progress(theme, view, false, true);
        if room_beside(&tally) < needed && floor.is_some() {
            tally = progress(theme, view, false, false);
        }
    }
    let room = room_beside(&tally);
    tally.draw(canvas, room + 3, 0);

    let spare = room - width_of(&task) - 3;
    let in_full = floor.map_or(view.name.clone(), |floor| format!("{}: {floor}", view.name));
    let is_elsewhere = !view.floors().same(focus, view.thief.at);
    let name = match floor {
        _ if width_of(&in_full) <= spare => &in_full,
        Some(floor) if width_of(floor) <= spare || is_elsewhere => floor,
        _ if view.night.is_some() => "",
        _ => &in_full,
    };
    let x = canvas.text_cut(
        1,
        0,
        spare.max(room / 4),
        name,
        if is_elsewhere { theme.selected } else { theme.title },
    );
    let x = if name.is_empty() { x } else { x + 3 };
    canvas.text_cut(x, 0, room + 1 - x, &task, style);
}

fn progress(theme: &Theme, view: &View, with_turn: bool, with_rank: bool) -> Spans {
    let rank_style = if view.rank == Rank::Ghost { theme.good } else { theme.warning };
    let loot = format!("{}/{}", view.objective.loot, view.objective.loot_total);
    let mut parts = vec![night(theme, view), Spans::new("$ ", theme.gold).and(loot, theme.text)];
    if with_turn {
        parts.push(Spans::new(format!("turn {}", view.turn), theme.dim));
    }
    if with_rank {
        parts.push(Spans::new(view.rank.to_string().to_lowercase(), rank_style));
    }
    Spans::joined(parts, 2)
}

/// The hour is worth a warning colour this many turns before it strikes.
const SOON: u32 = 10;

/// Such as "watch 1: lamps out in 74".
fn night(theme: &Theme, view: &View) -> Spans {
    let Some(night) = view.night else { return Spans::default() };
    match night.next {
        Some((change, turns)) => {
            let style = if turns <= SOON { theme.warning.bold() } else { theme.text };
            Spans::new(format!("watch {}: ", night.watch.number()), theme.dim)
                .and(format!("{change} in {turns}"), style)
        }
        None if night.is_untimed() => Spans::new("untimed", theme.dim),
        None => Spans::new("dawn", theme.warning),
    }
}
