//! Input from a Windows console, which reports events and not bytes.

use crate::app::ui::input::TerminalEvent;
use crate::app::ui::{Input, Key, Mouse, MouseKind};
use crate::engine::grid::Pos;
use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use std::sync::mpsc::{SendError, Sender};

#[cfg_attr(unix, expect(dead_code, reason = "on Unix it is built only to be checked"))]
pub fn read(sender: &Sender<TerminalEvent>) -> Result<(), SendError<TerminalEvent>> {
    loop {
        let send = |input| sender.send(TerminalEvent::Input(input));
        match crossterm::event::read() {
            Ok(Raw::Key(key)) => keys_of(key).map(Input::Key).try_for_each(send)?,
            Ok(Raw::Mouse(mouse)) => mouse_of(mouse).map(Input::Mouse).map_or(Ok(()), send)?,
            Ok(Raw::Resize(..)) => sender.send(TerminalEvent::Resize)?,
            Ok(_) => {}
            Err(_) => return sender.send(TerminalEvent::Quit),
        }
    }
}

/// The keys that an event stands for: none for a release, and two for Alt with a character, which
/// is how a quick Esc before it arrives.
fn keys_of(event: KeyEvent) -> impl Iterator<Item = Key> {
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
        KeyCode::F(number) if shift => Some(Key::F(number).shifted()),
        KeyCode::F(number) => Some(Key::F(number)),
        _ => None,
    };
    let alt_gr = control && matches!(key, Some(Key::Char(_)));
    let typed = key.is_some() && matches!(event.code, KeyCode::Char(_));
    let escape = (typed && alt && !alt_gr).then_some(Key::Esc);
    escape.into_iter().chain(key)
}

fn mouse_of(event: MouseEvent) -> Option<Mouse> {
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
        assert!(keys_of(KeyEvent::new(KeyCode::Right, alt)).eq([Key::Right]));
        assert!(keys_of(KeyEvent::new(KeyCode::F(1), KeyModifiers::SHIFT)).eq([Key::F(13)]));
        let release = KeyEvent::new_with_kind(KeyCode::Up, alt, KeyEventKind::Release);
        assert_eq!(keys_of(release).count(), 0);
    }
}
