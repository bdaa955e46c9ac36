//! Cuts a terminal's bytes into keys, mouse reports and pastes, wherever the reads divide them.

mod sequences;
#[cfg(test)]
mod tests;

use crate::app::ui::input::TerminalEvent;
use crate::app::ui::{Input, Key};
use std::time::Duration;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// No text field holds more.
const MAX_PASTE: usize = 4096;
const MAX_SEQUENCE: usize = 256;

/// How long to wait for the rest: after Esc, which is also a key; within a sequence; and within
/// a paste, which would be played if its tail came later still.
const ESC_WAIT: Duration = Duration::from_millis(50);
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);
const PASTE_WAIT: Duration = Duration::from_secs(3);

/// Settles the few sequences that mean one thing on one terminal and another elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Xterm,
    /// Alt with an arrow is Esc and then the arrow.
    Rxvt,
    /// Shift-Tab is Esc and then Tab.
    Linux,
}

impl Dialect {
    pub fn of(term: &str) -> Dialect {
        match term.split(['-', '.']).next() {
            Some("rxvt" | "Eterm") => Dialect::Rxvt,
            Some("linux") => Dialect::Linux,
            _ => Dialect::Xterm,
        }
    }
}

pub struct Decoder {
    dialect: Dialect,
    /// The start of something whose end has not come.
    pending: Vec<u8>,
    paste: Option<OpenPaste>,
}

#[derive(Default)]
struct OpenPaste {
    text: Vec<u8>,
    /// If the paste never ends, this was the player trying to get out.
    has_ctrl_c: bool,
}

/// How many bytes were used, and what they meant if they concern the game.
type Decoded = (usize, Option<TerminalEvent>);

impl Decoder {
    pub fn new(dialect: Dialect) -> Decoder {
        Decoder { dialect, pending: Vec::new(), paste: None }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<TerminalEvent> {
        self.pending.extend(bytes);
        let pending = std::mem::take(&mut self.pending);
        let (mut rest, mut events) = (&pending[..], Vec::new());
        while let Some((used, event)) = self.next(rest) {
            rest = &rest[used..];
            events.extend(event);
        }
        self.pending = rest.to_vec();
        events
    }

    /// How long a silence should lead to [`Decoder::give_up`], if anything is unfinished.
    pub fn patience(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(paste), _) => Some(if paste.has_ctrl_c { SEQUENCE_WAIT } else { PASTE_WAIT }),
            (None, []) => None,
            (None, [ESC] | [ESC, ESC]) => Some(ESC_WAIT),
            (None, _) => Some(SEQUENCE_WAIT),
        }
    }

    /// Takes what is unfinished to be all that there is.
    pub fn give_up(&mut self) -> Vec<TerminalEvent> {
        if let Some(paste) = self.paste.take() {
            self.pending.clear();
            return vec![if paste.has_ctrl_c { pressed(Key::QUIT) } else { paste.finish() }];
        }
        let mut events = Vec::new();
        while !self.pending.is_empty() {
            let (used, event) = cut_short(&self.pending);
            self.pending.drain(..used);
            events.extend(event);
            events.extend(self.feed(&[]));
        }
        events
    }

    /// `None` if it takes more bytes to tell.
    fn next(&mut self, bytes: &[u8]) -> Option<Decoded> {
        if self.paste.is_some() {
            return self.next_in_paste(bytes);
        }
        match (bytes, self.dialect) {
            ([] | [ESC], _) | ([ESC, ESC], Dialect::Rxvt) => None,
            _ if bytes.starts_with(PASTE_START) => {
                self.paste = Some(OpenPaste::default());
                Some((PASTE_START.len(), None))
            }
            ([ESC, b'[', b'M', ..], _) => old_mouse_report(bytes),
            ([ESC, b'[' | b'O', ..], _) => sequence(bytes),
            ([ESC, ESC, b'[' | b'O', ..], Dialect::Rxvt) => Some((1, None)),
            ([ESC, b'\t', ..], Dialect::Linux) => Some((2, Some(pressed(Key::BackTab)))),
            _ => character(bytes),
        }
    }

    fn next_in_paste(&mut self, bytes: &[u8]) -> Option<Decoded> {
        if bytes.starts_with(PASTE_END) {
            return Some((PASTE_END.len(), self.paste.take().map(OpenPaste::finish)));
        }
        if PASTE_END.starts_with(bytes) {
            return None;
        }
        let (paste, &byte) = self.paste.as_mut().zip(bytes.first())?;
        paste.has_ctrl_c |= byte == CTRL_C;
        if paste.text.len() < MAX_PASTE {
            paste.text.push(byte);
        }
        Some((1, None))
    }
}

impl OpenPaste {
    fn finish(self) -> TerminalEvent {
        TerminalEvent::Paste(String::from_utf8_lossy(&self.text).into())
    }
}

fn pressed(key: Key) -> TerminalEvent {
    TerminalEvent::Input(Input::Key(key))
}

fn unknown(bytes: &[u8]) -> TerminalEvent {
    const MOST_SHOWN: usize = 10;
    let spell = |&byte: &u8| match byte {
        ESC => "Esc".into(),
        0..=0x1f => format!("Ctrl-{}", char::from(byte + b'@')),
        b'!'..=b'~' => char::from(byte).into(),
        _ => format!("{byte:#04x}"),
    };
    TerminalEvent::Unknown(bytes.iter().take(MOST_SHOWN).map(spell).collect::<Vec<_>>().join(" "))
}

/// The start of a sequence that will have no end. Esc and one more byte were simply typed.
fn cut_short(bytes: &[u8]) -> Decoded {
    match bytes {
        [ESC] | [ESC, _] => (1, Some(pressed(Key::Esc))),
        _ => (bytes.len(), Some(unknown(bytes))),
    }
}

fn character(bytes: &[u8]) -> Option<Decoded> {
    let start = &bytes[..bytes.len().min(4)];
    let chunk = start.utf8_chunks().next()?;
    if let Some(typed) = chunk.valid().chars().next() {
        let length = typed.len_utf8();
        let key = sequences::typed_key(typed);
        return Some((length, Some(key.map_or_else(|| unknown(&bytes[..length]), pressed))));
    }
    let length = str::from_utf8(start).err()?.error_len()?;
    Some((length, Some(unknown(&bytes[..length]))))
}

/// `Esc [` or `Esc O`, some parameters, and a last byte. A control character is never part of
/// one, so nothing can swallow Ctrl-C.
fn sequence(bytes: &[u8]) -> Option<Decoded> {
    for (index, &byte) in bytes.iter().enumerate().skip(2) {
        let is_last = match byte {
            _ if index >= MAX_SEQUENCE => return Some(cut_short(&bytes[..index])),
            // The Linux console's F1 to F5.
            b'[' if index == 2 => false,
            // rxvt's Shift, which by the standard could not end a sequence.
            b'$' => bytes[2..index].iter().all(u8::is_ascii_digit),
            b' '..=b'?' => false,
            b'@'..=b'~' => true,
            _ => return Some(cut_short(&bytes[..index])),
        };
        if is_last {
            return Some((index + 1, sequences::meaning(&bytes[..=index])));
        }
    }
    None
}

/// `Esc [ M` and three bytes, each 32 more than its number.
fn old_mouse_report(bytes: &[u8]) -> Option<Decoded> {
    if let Some(index) = bytes.iter().take(6).position(|&byte| byte == CTRL_C) {
        return Some(cut_short(&bytes[..index]));
    }
    let &[_, _, _, button, column, row] = bytes.first_chunk()?;
    let [button, column, row] = [button, column, row].map(|byte| byte.saturating_sub(32).into());
    Some((6, sequences::mouse(button, column, row)))
}
