//! What each whole sequence means, on xterm and its heirs, rxvt and the Linux console.

use super::{TerminalEvent, pressed, unknown};
use crate::app::ui::{Input, Key, Mouse, MouseKind};
use crate::engine::grid::Pos;

/// Bits of a key's modifier parameter, once 1 is taken from it.
const SHIFT: u32 = 1;
const CTRL: u32 = 4;
/// The bits of a mouse button's number that stand for Shift, Alt and Ctrl.
const MOUSE_MODIFIERS: u32 = 0b11100;
/// The numbers of F1 to F20 in `Esc [ number ~`.
const FUNCTION_KEYS: [u32; 20] =
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
/// kitty's own numbers for F13 and for the middle of the numpad.
const KITTY_F13: u32 = 57376;
const KITTY_CENTRE: u32 = 57427;

pub fn typed_key(typed: char) -> Option<Key> {
    Some(match typed {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7f' => Key::Backspace,
        '\x1b' => Key::Esc,
        '\x01'..='\x1a' => Key::Ctrl(char::from(typed as u8 - 1 + b'a')),
        _ if typed.is_control() => return None,
        _ => Key::Char(typed),
    })
}

/// `None` for a report that is understood and of no use, such as the middle button.
pub fn meaning(sequence: &[u8]) -> Option<TerminalEvent> {
    let &[_, introducer, ref parameters @ .., last] = sequence else { return None };
    let (marker, parameters) = match parameters {
        [marker @ (b'<' | b'['), rest @ ..] => (Some(*marker), rest),
        _ => (None, parameters),
    };
    let Some(numbers) = numbers(parameters) else { return Some(unknown(sequence)) };
    let key = match (introducer, marker, &numbers[..], last) {
        (b'[', Some(b'<'), &[button, x, y, ..], b'M') => return mouse(button, x, y),
        // Only the left button's release matters, and it has the number 3 in the older reports.
        (b'[', Some(b'<'), &[button, x, y, ..], b'm') => {
            return mouse(3, x, y).filter(|_| button & !MOUSE_MODIFIERS == 0);
        }
        (b'[', None, &[button, x, y], b'M') => return mouse(button.saturating_sub(32), x, y),
        // On the first row, this would be F3 with a modifier.
        (b'[', None, &[row, column], b'R') if row > 1 => {
            return Some(TerminalEvent::CursorColumn(column.saturating_sub(1)));
        }
        // Focus came or went, or a paste that we had given up on has ended.
        (b'[', None, [], b'I' | b'O') | (b'[', None, [201], b'~') => return None,
        (b'[', Some(b'['), [], b'A'..=b'E') => Some(Key::F(last - b'A' + 1)),
        (b'[', None, numbers, _) => bracket_key(numbers, last),
        (b'O', None, numbers, _) => {
            keypad_key(last).or(lettered_key(last)).map(|key| modified(key, numbers.last()))
        }
        _ => None,
    };
    Some(key.map_or_else(|| unknown(sequence), pressed))
}

/// Parameters such as `1;2`. What follows a colon in one is detail that we do not need.
fn numbers(parameters: &[u8]) -> Option<Vec<u32>> {
    let number = |text: &str| match text.split(':').next()? {
        "" => Some(1),
        digits => digits.parse().ok(),
    };
    str::from_utf8(parameters).ok()?.split_terminator(';').map(number).collect()
}

/// Columns and rows count from 1.
pub fn mouse(button: u32, column: u32, row: u32) -> Option<TerminalEvent> {
    let kind = match button & !MOUSE_MODIFIERS {
        0 => MouseKind::Click,
        2 => MouseKind::RightClick,
        3 => MouseKind::Release,
        32 => MouseKind::Drag,
        35 => MouseKind::Hover,
        64 => MouseKind::ScrollUp,
        65 => MouseKind::ScrollDown,
        _ => return None,
    };
    let place = |number: u32| u16::try_from(number.checked_sub(1)?).ok().map(i32::from);
    let at = Pos::new(place(column)?, place(row)?);
    Some(TerminalEvent::Input(Input::Mouse(Mouse { kind, at })))
}

fn is_held(modifier: u32, parameter: Option<&u32>) -> bool {
    parameter.is_some_and(|parameter| parameter.saturating_sub(1) & modifier != 0)
}

/// Alt and Ctrl make no other key of an arrow or a function key.
fn modified(key: Key, parameter: Option<&u32>) -> Key {
    if is_held(SHIFT, parameter) { key.shifted() } else { key }
}

/// A key that starts with `Esc [`.
fn bracket_key(numbers: &[u32], last: u8) -> Option<Key> {
    match (numbers, last) {
        (&[27, ref modifiers, code], b'~') => coded_key(code, Some(modifiers)),
        (&[code, ..], b'u') => coded_key(code, numbers.get(1)),
        (&[number, ..], b'~') => numbered_key(number).map(|key| modified(key, numbers.get(1))),
        // rxvt ends with `$` for Shift, `^` for Ctrl and `@` for both, and so reaches F24.
        ([23], b'$') => Some(Key::F(21)),
        ([24], b'$') => Some(Key::F(22)),
        ([11], b'^') => Some(Key::F(23)),
        ([12], b'^') => Some(Key::F(24)),
        (&[number], b'$' | b'^' | b'@') => numbered_key(number),
        ([], b'a'..=b'd') => lettered_key(last.to_ascii_uppercase()).map(Key::shifted),
        ([], b'G') => Some(Key::Centre),
        (_, b'Z') => Some(Key::BackTab),
        _ => lettered_key(last).map(|key| modified(key, numbers.last())),
    }
}

fn lettered_key(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'E' => Key::Centre,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered_key(number: u32) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        KITTY_CENTRE => Key::Centre,
        _ => Key::F(FUNCTION_KEYS.iter().position(|&known| known == number)? as u8 + 1),
    })
}

/// The keys that only `Esc O` starts.
fn keypad_key(letter: u8) -> Option<Key> {
    match letter {
        // rxvt's Ctrl with an arrow.
        b'a'..=b'd' => lettered_key(letter.to_ascii_uppercase()),
        b'M' => Some(Key::Enter),
        b'u' => Some(Key::Centre),
        // `* + , - . /` and the digits.
        b'j'..=b'y' => Some(Key::Char(char::from(letter - 0x40))),
        _ => None,
    }
}

/// A key by its code point. We never ask for these, but another program may have left them on.
fn coded_key(code: u32, modifiers: Option<&u32>) -> Option<Key> {
    if let Some(above @ 0..12) = code.checked_sub(KITTY_F13) {
        return Some(Key::F(13 + above as u8));
    }
    match char::from_u32(code)? {
        // The rest of kitty's own numbers.
        '\u{e000}'..='\u{f8ff}' => numbered_key(code),
        letter if letter.is_ascii_alphabetic() && is_held(CTRL, modifiers) => {
            typed_key(char::from(letter as u8 & 0x1f))
        }
        typed if is_held(SHIFT, modifiers) => {
            typed_key(typed.to_ascii_uppercase()).map(Key::shifted)
        }
        typed => typed_key(typed),
    }
}
