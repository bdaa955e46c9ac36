//! The marks of a heist as a list, each with what happened.

use super::narration::Narrator;
use super::playback::Playback;
use super::timeline::mark_look;
use crate::app::store::save::{StepMark, StepMarkKind};
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{Canvas, Input, Keymap};

/// No real heist has as many, and a file could claim millions.
const MOST: usize = 10_000;

pub struct MarkList {
    marks: Vec<StepMark>,
    list: List,
}

impl MarkList {
    /// Opens on the first mark that is still to come. `None` if the heist has no marks.
    pub fn new(playback: &Playback) -> Option<MarkList> {
        let marks: Vec<StepMark> = playback.marks().take(MOST).collect();
        let list = List::at(marks.partition_point(|mark| mark.step < playback.frame.step));
        (!marks.is_empty()).then_some(MarkList { marks, list })
    }

    /// Chooses a step.
    pub fn handle(&mut self, input: Input, keymap: &Keymap) -> Answer<usize> {
        self.list.handle(input, self.marks.len(), keymap).map(|row| self.marks[row].step)
    }

    pub fn draw(&mut self, canvas: &mut Canvas, playback: &mut Playback, keymap: &Keymap) {
        let theme = canvas.theme;
        let height = (self.marks.len() as i32 + 2).min(canvas.height() - 6);
        let area = canvas.middle((canvas.width() - 2).min(110), height);
        let narrator = Narrator { theme, keymap, world: playback.frame.heist.world() };
        let (marks, replay) = (&self.marks, &mut playback.replay);
        self.list.draw(&mut canvas.panel(area, "Marks"), marks.len(), |row, index| {
            let StepMark { step, turn, kind } = marks[index];
            let (glyph, own) = mark_look(theme, kind);
            let x = row.text(0, 0, &format!("{turn:>5} "), theme.text);
            row.put(x, 0, glyph, own);
            let events =
                replay.recent_events(step..=step, 1, |e| StepMarkKind::of(e) == Some(kind));
            let told = events.ok().and_then(|events| narrator.tell(&events.first()?.1));
            let text = told.as_ref().map_or(kind.into(), |sentence| sentence.text.as_str());
            row.text_cut(x + 2, 0, row.width() - x - 2, text, theme.text);
        });
    }
}
