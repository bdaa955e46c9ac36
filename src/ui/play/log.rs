//! Chooses which messages to show under the map. Nothing new is ever dropped for lack of room.

use crate::store::save::Message;
use crate::ui::status::tone_style;
use crate::ui::widgets::Line;
use crate::ui::{Keymap, Theme};
use crate::world::Tone;

/// Turns that a script's hint stays up, unless another replaces it.
const HINT_TURNS: u32 = 20;
/// Turns that an old message lingers, dimmed, while there is room for it.
const LINGER_TURNS: u32 = 12;
/// The most messages that are ever looked back through.
const RECENT: usize = 40;

#[derive(Debug, Default)]
pub struct Log {
    /// The first message that the last key brought.
    fresh: usize,
}

/// What the lines are made from.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub theme: &'a Theme,
    pub keymap: &'a Keymap,
    pub messages: &'a [Message],
    pub turn: u32,
    pub width: i32,
}

impl Log {
    /// Opens on the messages of the last turn that had any.
    pub fn new(messages: &[Message]) -> Log {
        let last = messages.last().map_or(0, |message| message.turn);
        Log { fresh: messages.partition_point(|message| message.turn < last) }
    }

    pub fn fresh_from(&mut self, first: usize) {
        self.fresh = first;
    }

    /// The new messages, after as many old ones as fill `rows`.
    pub fn lines(&self, page: Page, rows: usize) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for (index, message) in page.messages.iter().enumerate().rev().take(RECENT) {
            let fresh = index >= self.fresh;
            let style = if fresh { tone_style(page.theme, message.tone) } else { page.theme.dim };
            if message.tone == Tone::Hint {
                continue;
            }
            let wrapped: Vec<Line> = Line::wrapped(&message.text, page.width, style).collect();
            let stale = page.turn.saturating_sub(message.turn) > LINGER_TURNS;
            if !fresh && (stale || lines.len() + wrapped.len() > rows) {
                break;
            }
            lines.splice(..0, wrapped);
        }
        lines
    }
}

/// The latest hints, which stay up long enough to be followed.
pub fn hints(page: Page) -> Vec<Line> {
    let recent = &page.messages[page.messages.len().saturating_sub(RECENT)..];
    let hints = recent.iter().filter(|message| message.tone == Tone::Hint);
    let latest = hints.clone().next_back().map_or(0, |hint| hint.turn);
    hints
        .filter(|hint| hint.turn == latest && page.turn.saturating_sub(latest) <= HINT_TURNS)
        .flat_map(|hint| {
            Line::wrapped(
                &page.keymap.fill(&hint.text),
                page.width,
                tone_style(page.theme, Tone::Hint),
            )
        })
        .collect()
}
