use super::*;
use crate::app::ui::{Mouse, MouseKind};
use crate::engine::grid::Pos;
use proptest::prelude::*;

/// All that the reads mean, if silence follows them.
fn decoded<'a>(term: &str, reads: impl IntoIterator<Item = &'a [u8]>) -> Vec<TerminalEvent> {
    let mut decoder = Decoder::new(Dialect::of(term));
    let mut events: Vec<_> = reads.into_iter().flat_map(|read| decoder.feed(read)).collect();
    events.extend(decoder.give_up());
    assert_eq!(decoder.patience(), None);
    events
}

fn keys(names: &str) -> Vec<TerminalEvent> {
    names.split(' ').map(|name| pressed(name.parse().unwrap())).collect()
}

/// In one read, and a byte at a time.
#[track_caller]
fn assert_means(term: &str, bytes: impl AsRef<[u8]>, expected: &[TerminalEvent]) {
    let bytes = bytes.as_ref();
    assert_eq!(decoded(term, [bytes]), expected, "{term}: {}", bytes.escape_ascii());
    assert_eq!(decoded(term, bytes.chunks(1)), expected, "{term}: {}", bytes.escape_ascii());
}

#[test]
fn keys_are_told_apart_on_each_kind_of_terminal() {
    for (term, bytes, names) in [
        ("xterm", "aж日\r\n\t\x7f\x08\x13", "a ж 日 Enter Enter Tab Backspace Backspace Ctrl-S"),
        ("xterm", "\x1b[E\x1bOE\x1b[G\x1bOu\x1b[57427~", "Centre Centre Centre Centre Centre"),
        ("xterm", "\x1b[1;3C\x1b[1;5A\x1b[1;4D\x1b[1;9B", "Right Up Shift-Left Down"),
        ("xterm", "\x1b\x1b[C\x1b\x1bOB\x1b\x1b", "Esc Right Esc Down Esc Esc"),
        ("xterm", "\x1bh\x1b\t\x1b[", "Esc h Esc Tab Esc ["),
        ("xterm", "\x1bOP\x1b[1;2P\x1b[1;2R\x1bO2Q\x1b[24;2~\x1b[57377u", "F1 F13 F15 F14 F24 F14"),
        ("xterm", "\x1bOx\x1bOn\x1bOM", "8 . Enter"),
        ("xterm", "\x1b[99;5u\x1b[27;5;99~\x1b[98;2u\x1b[9;2u", "Ctrl-C Ctrl-C B Shift-Tab"),
        ("xterm", "\x1b[Ia\x1b[O", "a"),
        ("rxvt", "\x1b[a\x1b[b\x1b[c\x1b[d", "Shift-Up Shift-Down Shift-Right Shift-Left"),
        ("rxvt", "\x1b[3$5\x1b[7^.\x1b[8@\x1bOa", "Delete 5 Home . End Up"),
        ("rxvt-unicode", "\x1b\x1b[C\x1b\x1b", "Right Esc Esc"),
        ("linux", "\x1b[[A\x1b[[E\x1b\t", "F1 F5 Shift-Tab"),
    ] {
        assert_means(term, bytes, &keys(names));
    }
}

/// Against the system's own terminfo, for those of these terminals that it describes.
#[test]
fn keys_mean_what_terminfo_says() {
    let named = [
        ("kcuu1", "Up"),
        ("kcud1", "Down"),
        ("kcub1", "Left"),
        ("kcuf1", "Right"),
        ("kUP", "Shift-Up"),
        ("kDN", "Shift-Down"),
        ("kLFT", "Shift-Left"),
        ("kRIT", "Shift-Right"),
        ("khome", "Home"),
        ("kend", "End"),
        ("kpp", "PageUp"),
        ("knp", "PageDown"),
        ("kich1", "Insert"),
        ("kdch1", "Delete"),
        ("kDC", "Delete"),
        ("kcbt", "Shift-Tab"),
        ("kb2", "Centre"),
        ("kbeg", "Centre"),
        ("kent", "Enter"),
    ];
    let function_keys = (1..=24).map(|number| (format!("kf{number}"), format!("F{number}")));
    let all: Vec<_> = function_keys.chain(named.map(|(a, b)| (a.into(), b.into()))).collect();
    for term in ["xterm", "rxvt", "rxvt-unicode", "linux", "screen", "tmux"] {
        let Ok(path) = terminfo_lean::locate::locate(term) else { continue };
        let file = std::fs::read(path).unwrap();
        let entry = terminfo_lean::parse::parse(&file).unwrap();
        for (capability, name) in &all {
            if let Some(bytes) = entry.strings.get(capability.as_str()) {
                assert_means(term, bytes, &keys(name));
            }
        }
    }
}

#[test]
fn the_mouse_is_understood_in_its_three_encodings() {
    let at = Pos::new(9, 4);
    let mouse = |kind| TerminalEvent::Input(Input::Mouse(Mouse { kind, at }));
    let click = [MouseKind::Click, MouseKind::Release].map(mouse);
    for bytes in ["\x1b[<0;10;5M\x1b[<0;10;5m", "\x1b[32;10;5M\x1b[35;10;5M", "\x1b[M *%\x1b[M#*%"]
    {
        assert_means("xterm", bytes, &click);
    }
    assert_means("xterm", "\x1b[<18;10;5M\x1b[<18;10;5m", &[mouse(MouseKind::RightClick)]);
    assert_means("xterm", "\x1b[<1;10;5M\x1b[<0;0;0M\x1b[<0;99999999;1M", &[]);
}

#[test]
fn what_is_no_key_is_spelt_out_and_not_played() {
    let cases: [(&[u8], &str); 5] = [
        (b"\x1b[99~", "Esc [ 9 9 ~"),
        (b"\x1b[?1;2$y", "Esc [ ? 1 ; 2 $ y"),
        (b"\x1b[45", "Esc [ 4 5"),
        (b"\x1c", "Ctrl-\\"),
        (b"\xe9", "0xe9"),
    ];
    for (bytes, spelt) in cases {
        assert_means("xterm", bytes, &[TerminalEvent::Unknown(spelt.into())]);
    }
}

#[test]
fn a_paste_is_one_event_whatever_it_holds() {
    let text = "45 ж\r\x1b[A\x03\x1b[20";
    let expected = [TerminalEvent::Paste(text.into()), pressed(Key::Char('x'))];
    assert_means("xterm", format!("\x1b[200~{text}\x1b[201~x"), &expected);
    let long = format!("\x1b[200~{}\x1b[201~", "5".repeat(100_000));
    assert_means("xterm", long, &[TerminalEvent::Paste("5".repeat(MAX_PASTE))]);
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    let starts =
        ["\x1b", "\x1b[", "\x1bO", "\x1b[M", "\x1b[<", "\x1b[200~", "\x1b[201~", "3", ";", "$"];
    let piece = prop_oneof![
        3 => proptest::sample::select(starts.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
        1 => any::<u8>().prop_map(|byte| vec![byte]),
    ];
    prop::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #[test]
    fn ctrl_c_works_after_anything_however_the_reads_fall(
        term in "xterm|rxvt|linux",
        mut bytes in noise(),
        size in 1..8_usize,
    ) {
        bytes.push(CTRL_C);
        let events = decoded(&term, [&bytes[..]]);
        prop_assert_eq!(events.last(), Some(&pressed(Key::QUIT)));
        prop_assert_eq!(decoded(&term, bytes.chunks(size)), events);
    }
}
