//! What a screen is told.

use super::{Key, Keymap};
use crate::engine::grid::{Dir, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Mouse(Mouse),
    /// The time that [`Screen::timer`](super::Screen::timer) asked for has passed.
    Tick,
}

impl Input {
    /// The way that a key or the wheel points.
    pub fn direction(self, keymap: &Keymap) -> Option<Dir> {
        match self {
            Input::Key(key) => keymap.direction(key),
            Input::Mouse(Mouse { kind: MouseKind::ScrollUp, .. }) => Some(Dir::North),
            Input::Mouse(Mouse { kind: MouseKind::ScrollDown, .. }) => Some(Dir::South),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    pub kind: MouseKind,
    /// The column and row on the whole screen, like [`Canvas::area`](super::Canvas::area).
    pub at: Pos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum MouseKind {
    /// The left button went down.
    Click,
    Drag,
    Release,
    RightClick,
    Hover,
    ScrollUp,
    ScrollDown,
}

/// What a terminal reports, of which screens get only the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "a console or a page reports only some of these"))]
pub enum TerminalEvent {
    Input(Input),
    Paste(String),
    /// Bytes that are no key we know, spelt out for the player.
    Unknown(String),
    /// The answer to asking where the cursor is: its column, from 0.
    CursorColumn(u32),
    Resize,
    Quit,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}
