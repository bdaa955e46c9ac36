//! The bytes that real terminals send for keys and pastes, and what the game makes of them.

use crate::harness::{Home, Terminal, key};

const CORRIDOR: &str = "############\n#@........&#\n#>.........#\n############\n";

fn playing(home: &Home, shell: &str) -> Terminal {
    home.write("corridor.map", CORRIDOR);
    let mut terminal = home.start_after(shell, &["play", "corridor.map"]);
    terminal.wait_for("turn 0");
    terminal
}

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

/// The answer to an unbound key shows that all before it has been dealt with.
#[track_caller]
fn expect_turn(terminal: &mut Terminal, turn: u32) {
    terminal.send("Q").wait_for("Q does nothing here");
    let header = terminal.text().lines().next().unwrap().to_owned() + " ";
    assert!(header.contains(&format!("turn {turn} ")), "{}", terminal.text());
}

#[test]
fn each_terminals_own_keys_take_one_turn() {
    for (term, bytes) in [
        ("xterm", "\x1b[E"),
        ("xterm", "\x1bOE"),
        ("linux", "\x1b[G"),
        ("xterm", "\x1b[1;3C"),
        ("rxvt", "\x1b\x1b[C"),
        // Two running steps make a turn.
        ("rxvt", "\x1b[c\x1b[c"),
        ("rxvt", "\x1b[3$5"),
    ] {
        let home = Home::new();
        expect_turn(playing(&home, &format!("TERM={term}")).send(bytes), 1);
    }
}

#[test]
fn esc_and_an_arrow_in_one_read_are_those_two_keys() {
    let home = Home::new();
    let mut terminal = playing(&home, "");
    terminal.send(&[key::ESCAPE, key::DOWN].concat()).wait_for("Paused");
    terminal.wait_until("the second row to be chosen", |terminal| {
        terminal.text().lines().any(|row| row.contains('›') && !row.contains("Back to the heist"))
    });
    expect_turn(terminal.send("r"), 0);
}

#[test]
fn the_function_keys_above_twelve_can_be_bound() {
    let home = Home::new();
    home.write("settings.toml", "[keys]\nwait = [\"F13\", \"F15\", \"F24\"]\n");
    expect_turn(playing(&home, "").send("\x1b[1;2P\x1b[1;2R\x1b[24;2~\x1b[25~"), 4);
}

#[test]
fn a_key_with_no_use_is_named_and_a_remedy_given() {
    let home = Home::new();
    let mut terminal = playing(&home, "");
    terminal.send("с").wait_for("с (U+0441) does nothing. Switch to a Latin layout");
    terminal.send("\x1b[15~").wait_for("F5 does nothing here. ? lists the keys");
    terminal.send("\x1b[99~").wait_for("the terminal sent Esc [ 9 9 ~");
    terminal.send("xW").wait_for("W does nothing here");
    expect_turn(terminal.send("x"), 0);
}

#[test]
fn a_letter_of_any_layout_can_be_bound() {
    let home = Home::new();
    home.write("settings.toml", "[keys]\nwait = \"ю\"\n");
    expect_turn(playing(&home, "").send("ю"), 1);
}

#[test]
fn ctrl_c_quits_after_any_unfinished_sequence() {
    for start in ["\x1b[3$", "\x1b[", "\x1b[1;", "\x1bO", "\x1b[M ", "\x1b[<0;", "\x1b[200~45"] {
        let home = Home::new();
        let mut terminal = playing(&home, "TERM=rxvt");
        assert!(terminal.send(start).send(key::CTRL_C).wait_for_exit().success(), "{start:?}");
        assert!(terminal.is_restored(), "{start:?}");
    }
}

#[test]
fn a_paste_is_ignored_in_play_and_in_its_menu() {
    let home = Home::new();
    let mut terminal = playing(&home, "");
    assert!(terminal.screen().bracketed_paste());
    terminal.send(&pasted("45 6 5")).wait_for("Pasted text is ignored");
    terminal.send(key::ESCAPE).wait_for("Paused").send(&pasted("q\r\x03"));
    terminal.send(&pasted(&"5".repeat(20_000))).wait_for("Pasted text is ignored");
    expect_turn(terminal.send("r"), 0);
}

#[test]
fn a_paste_is_text_in_a_field_and_confirms_nothing() {
    let home = Home::new();
    home.write("deep/карта.map", CORRIDOR);
    let mut terminal = home.start(&[]);
    terminal.wait_for("Your maps").send("y/").wait_for("The path of a map");
    terminal.send(&pasted("deep/карта\n")).send(".map").wait_for("deep/карта.map");
    terminal.send(key::ENTER).wait_for("go in");
}

#[test]
fn the_title_menu_keeps_its_letters_when_they_are_bound_to_movement() {
    let home = Home::new();
    home.write("settings.toml", "[keys]\nnorth = \"h\"\nsouth = \"y\"\n");
    let mut terminal = home.start(&[]);
    terminal.wait_for("Your maps").send("h").wait_for("Nothing here yet");
    terminal.send(key::ESCAPE).wait_for("Map editor").send("y").wait_for("folder as a series");
}
