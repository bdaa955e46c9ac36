//! Chooses which messages to show under the map. Old ones give way to new.

use crate::app::store::save::Message;
use crate::app::ui::status::tone_style;
use crate::app::ui::widgets::Spans;
use crate::app::ui::{Keymap, Style, Theme};
use crate::app::wording::counted;
use crate::engine::world::Tone;

/// Turns that an old message lingers, dimmed, while there is room for it.
const LINGER_TURNS: u32 = 5;
/// The most messages that are ever looked back through.
const RECENT: usize = 40;

/// What the lines are made from.
#[derive(Clone, Copy)]
pub struct LogPage<'a> {
    pub theme: &'a Theme,
    pub keymap: &'a Keymap,
    pub messages: &'a [Message],
    pub turn: u32,
    pub width: i32,
}

pub type Paragraph = (String, Style);

impl LogPage<'_> {
    pub fn lines(self, (text, style): &Paragraph) -> Vec<Spans> {
        Spans::wrapped(text, self.width, *style).collect()
    }
}

/// The messages from `first_fresh` on, after as many old ones as fill `rows`.
pub fn paragraphs(page: LogPage, first_fresh: usize, rows: usize) -> Vec<Paragraph> {
    let (mut paragraphs, mut used) = (Vec::new(), 0);
    let latest = page.messages.iter().enumerate().rev().take(RECENT);
    let mut latest = latest.filter(|(_, message)| message.tone != Tone::Hint).peekable();
    while let Some((index, message)) = latest.next() {
        let fresh = index >= first_fresh;
        let style = if fresh { tone_style(page.theme, message.tone) } else { page.theme.dim };
        let repeats = std::iter::from_fn(|| latest.next_if(|it| it.1.text == message.text));
        let times = match repeats.count() {
            0 => String::new(),
            more => format!(" ×{}", more + 1),
        };
        // In words, since not every terminal can dim.
        let age = match page.turn.saturating_sub(message.turn) {
            turns @ 1.. if !fresh => format!("({} ago) ", counted(turns as usize, "turn")),
            _ => String::new(),
        };
        let paragraph = (age + &page.keymap.fill(&message.text) + &times, style);
        used += page.lines(&paragraph).len();
        let stale = page.turn.saturating_sub(message.turn) > LINGER_TURNS;
        if !fresh && (stale || used > rows) {
            break;
        }
        paragraphs.insert(0, paragraph);
    }
    paragraphs
}
