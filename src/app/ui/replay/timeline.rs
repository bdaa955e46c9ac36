//! The whole heist along one row: how roused the guards were, its marks, and the present step.

use super::playback::Playback;
use crate::app::store::save::StepMarkKind;
use crate::app::ui::minds::alert_style;
use crate::app::ui::{Canvas, Depth, Style, Theme};
use crate::engine::grid::{Pos, Rect};
use crate::engine::world::Alert;
use std::ops::Range;

/// The least columns between two turns on the ruler.
const RULER_GAP: i32 = 12;

pub fn mark_look(theme: &Theme, kind: StepMarkKind) -> (char, Style) {
    match kind {
        StepMarkKind::Squad => ('S', theme.sound),
        StepMarkKind::Loot => ('$', theme.gold.bold()),
        StepMarkKind::Felling => ('z', theme.bright),
        StepMarkKind::Detection => ('!', theme.danger),
        StepMarkKind::Alarm => (if theme.ascii { 'B' } else { 'Ω' }, theme.warning.bold()),
        StepMarkKind::Wound => ('♥', theme.danger),
        StepMarkKind::Escape => ('»', theme.good.bold()),
        StepMarkKind::Death => ('†', theme.danger),
        StepMarkKind::Surrender | StepMarkKind::Failure => ('x', theme.warning.bold()),
    }
}

/// The track stands higher as the guards are more roused.
pub fn track_look(theme: &Theme, alert: Alert) -> (char, Style) {
    let (unicode, ascii) = match alert {
        Alert::Down | Alert::Calm | Alert::Wary => ('▁', '_'),
        Alert::Suspicious => ('▂', '-'),
        Alert::Searching => ('▄', '='),
        Alert::Hunting => ('▆', '#'),
    };
    (if theme.ascii { ascii } else { unicode }, alert_style(theme, alert))
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TimelineBar {
    /// Where it was last drawn, and how many steps it showed.
    area: Rect,
    steps: usize,
}

impl TimelineBar {
    /// With three rows, the marks go above the track and a ruler of turns below it.
    pub fn draw(&mut self, canvas: &mut Canvas, playback: &Playback) {
        (self.area, self.steps) = (canvas.area(), playback.replay.last_step() + 1);
        let (theme, tall) = (canvas.theme, canvas.height() >= 3);
        let (track, now) = (i32::from(tall), self.column_of(playback.frame.step));
        for x in 0..canvas.width() {
            let steps = self.steps_at(x);
            // A step that is several columns wide has its mark in the first.
            let first = self.column_of(steps.start) == x;
            let (mark, alert) = playback.peak(steps);
            let mark = if first { mark.map(|kind| mark_look(theme, kind)) } else { None };
            let (glyph, style) = track_look(theme, alert);
            let unplayed = Style::new(style.fg.mix(theme.background, 50));
            canvas.put(x, track, glyph, if x <= now { style } else { unplayed });
            if let Some((glyph, style)) = mark {
                canvas.put(x, 0, glyph, style);
            }
            if x == now {
                let under = if tall { '┃' } else { mark.map_or('┃', |mark| mark.0) };
                let boxed = under != '┃' || theme.depth == Depth::None;
                let style = if boxed { theme.selected.on(theme.bright.fg) } else { theme.bright };
                canvas.put(x, track, under, style);
            }
        }
        if tall {
            self.draw_ruler(canvas, playback);
        }
    }

    fn draw_ruler(&self, canvas: &mut Canvas, playback: &Playback) {
        let last = u64::from(playback.replay.last_turn());
        let most = (canvas.width() / RULER_GAP).max(1) as u64;
        let round = (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let gap = round.into_iter().find(|gap| gap * most >= last).unwrap_or(u64::MAX);
        for turn in (0..=last / gap).map(|count| (count * gap) as u32) {
            let (x, label) = (self.column_of(playback.replay.step_at(turn)), turn.to_string());
            let x = x.min(canvas.width() - label.len() as i32);
            canvas.text(x, 2, &label, canvas.theme.dim);
        }
    }

    fn columns(&self) -> usize {
        self.area.width().max(2) as usize
    }

    /// The first step is in the first column and the last in the last.
    fn column_of(&self, step: usize) -> i32 {
        (step as u64 * (self.columns() as u64 - 1) / (self.steps.max(2) as u64 - 1)) as i32
    }

    /// The steps in a column, or the one before it if it has none of its own.
    fn steps_at(&self, column: i32) -> Range<usize> {
        let first_from = |column: i32| {
            let spread = column as u64 * (self.steps.max(2) as u64 - 1);
            (spread.div_ceil(self.columns() as u64 - 1) as usize).min(self.steps)
        };
        let end = first_from(column + 1).max(1);
        first_from(column).min(end - 1)..end
    }

    pub fn contains(&self, mouse: Pos) -> bool {
        self.steps > 0 && self.area.contains(mouse)
    }

    /// The step that the mouse points to: the gravest mark in its column, if there is one.
    pub fn step_under(&self, mouse: Pos, playback: &Playback) -> usize {
        let column = (mouse.x - self.area.min.x).clamp(0, self.columns() as i32 - 1);
        let mut steps = self.steps_at(column);
        let (first, gravest) = (steps.start, playback.peak(steps.clone()).0);
        steps.find(|&step| playback.peak(step..step + 1).0 == gravest).unwrap_or(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_is_found_in_its_own_column_and_the_ends_are_at_the_ends() {
        for (width, steps) in [(50, 1), (50, 2), (50, 7), (50, 50), (50, 51), (131, 1000), (2, 9)] {
            let timeline = TimelineBar { area: Rect::sized(Pos::default(), width, 1), steps };
            for step in 0..steps {
                assert!(timeline.steps_at(timeline.column_of(step)).contains(&step));
            }
            assert_eq!(timeline.steps_at(0).start, 0);
            assert_eq!(timeline.steps_at(width - 1), steps - 1..steps);
        }
    }
}
