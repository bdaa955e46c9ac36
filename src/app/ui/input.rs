//! What a screen is told, and how the terminal's events become that.

use super::{Key, Keymap};
use crate::engine::grid::{Dir, Pos};
use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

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

/// The keys that an event stands for: none for a release, and two for Alt with a key, which is
/// how a quick Esc before that key arrives.
pub(super) fn keys_of(event: KeyEvent) -> impl Iterator<Item = Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let (shift, control, alt) =
        (held(KeyModifiers::SHIFT), held(KeyModifiers::CONTROL), held(KeyModifiers::ALT));
    let arrow = |plain, shifted| Some(if shift { shifted } else { plain });
    let key = match event.code {
        _ if event.kind == KeyEventKind::Release => None,
        // Windows reports AltGr as Ctrl with Alt.
        KeyCode::Char(c) if !control || (alt && !c.is_ascii_alphabetic()) => Some(Key::Char(c)),
        KeyCode::Char('j' | 'm') => Some(Key::Enter),
        KeyCode::Char('h') => Some(Key::Backspace),
        KeyCode::Char(c) => c.is_ascii_alphabetic().then(|| Key::Ctrl(c.to_ascii_lowercase())),
        KeyCode::Up => arrow(Key::Up, Key::ShiftUp),
        KeyCode::Down => arrow(Key::Down, Key::ShiftDown),
        KeyCode::Left => arrow(Key::Left, Key::ShiftLeft),
        KeyCode::Right => arrow(Key::Right, Key::ShiftRight),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::BackTab => Some(Key::BackTab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Insert => Some(Key::Insert),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        KeyCode::KeypadBegin => Some(Key::Centre),
        KeyCode::F(number) => Some(Key::F(number)),
        _ => None,
    };
    let alt_gr = control && matches!(key, Some(Key::Char(_)));
    let escape = (key.is_some() && alt && !alt_gr).then_some(Key::Esc);
    escape.into_iter().chain(key)
}

pub(super) fn mouse_of(event: MouseEvent) -> Option<Mouse> {
    let kind = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => MouseKind::Click,
        MouseEventKind::Drag(MouseButton::Left) => MouseKind::Drag,
        MouseEventKind::Up(MouseButton::Left) => MouseKind::Release,
        MouseEventKind::Down(MouseButton::Right) => MouseKind::RightClick,
        MouseEventKind::Moved => MouseKind::Hover,
        MouseEventKind::ScrollUp => MouseKind::ScrollUp,
        MouseEventKind::ScrollDown => MouseKind::ScrollDown,
        _ => return None,
    };
    Some(Mouse { kind, at: Pos::new(event.column.into(), event.row.into()) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quirks_of_terminals_are_ironed_out() {
        let keys = |c, held| keys_of(KeyEvent::new(KeyCode::Char(c), held)).collect::<Vec<_>>();
        let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
        assert_eq!(keys('h', alt), [Key::Esc, Key::Char('h')]);
        assert_eq!(keys('@', control | alt), [Key::Char('@')]);
        assert_eq!(keys('c', control | alt), [Key::Esc, Key::QUIT]);
        assert_eq!(keys('j', control), [Key::Enter]);
        let release = KeyEvent::new_with_kind(KeyCode::Up, alt, KeyEventKind::Release);
        assert_eq!(keys_of(release).count(), 0);
    }
}
