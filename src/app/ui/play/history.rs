//! Every message of the heist so far.

use crate::app::store::save::Message;
use crate::app::ui::status::tone_style;
use crate::app::ui::widgets::{Pager, Spans, keys_row, wrap};
use crate::app::ui::{App, Canvas, Input, Screen, Transition};

/// Older messages are left to the replay.
const KEPT: usize = 1000;

pub struct HistoryScreen {
    messages: Vec<Message>,
    pager: Pager,
}

impl HistoryScreen {
    pub fn new(messages: &[Message]) -> HistoryScreen {
        let messages = messages[messages.len().saturating_sub(KEPT)..].to_vec();
        HistoryScreen { messages, pager: Pager::at_end() }
    }
}

impl Screen for HistoryScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let (theme, width, height) = (canvas.theme, canvas.width(), canvas.height());
        let mut frame = canvas.sub(0, 0, width, height - 1);
        let mut inside = frame.panel(frame.bounds(), "Messages");
        let mut lines = Vec::new();
        for message in &self.messages {
            let mut turn = message.turn.to_string();
            for text in wrap(&app.keymap.fill(&message.text), inside.width() - 9) {
                let margin = Spans::new(format!("{:>5}  ", std::mem::take(&mut turn)), theme.dim);
                lines.push(margin.and(text, tone_style(theme, message.tone)));
            }
        }
        if lines.is_empty() {
            lines.push(Spans::new("Nothing has happened yet.", theme.dim));
        }
        self.pager.draw(&mut inside, &lines);
        keys_row(canvas, height - 1, "`↑↓` scroll `Esc` back");
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let scrolled = self.pager.handle(input, &app.keymap);
        if scrolled || !matches!(input, Input::Key(_)) { Transition::Stay } else { Transition::Pop }
    }
}
