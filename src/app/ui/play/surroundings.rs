//! The list of what is around the thief. It is bare text, since a screen reader would speak a frame.

use crate::app::ui::widgets::{Pager, Spans, keys_row};
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use crate::engine::view::View;

pub struct SurroundingsScreen {
    entries: Vec<String>,
    pager: Pager,
}

impl SurroundingsScreen {
    pub fn new(view: &View) -> SurroundingsScreen {
        SurroundingsScreen { entries: view.surroundings(), pager: Pager::default() }
    }
}

impl Screen for SurroundingsScreen {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let (style, width, height) = (canvas.theme.text, canvas.width(), canvas.height());
        let lines: Vec<Spans> =
            self.entries.iter().flat_map(|entry| Spans::wrapped(entry, width - 2, style)).collect();
        self.pager.draw(&mut canvas.sub(0, 0, width, height - 1), &lines);
        keys_row(canvas, height - 1, "`↑↓` scroll `Esc` back");
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let scrolled = self.pager.handle(input, &app.keymap);
        if scrolled || !matches!(input, Input::Key(_)) { Transition::Stay } else { Transition::Pop }
    }
}
