//! Where the cursor rests, and terminals that cannot show all that the game draws.

use crate::harness::{Home, Terminal, key};
use unicode_width::UnicodeWidthStr;

const CORRIDOR: &str = "##########\n#@..*...&#\n#>.......#\n##########\n";
const WHERE_IS_THE_CURSOR: &str = "\x1b[6n";
/// Answers to that, after four glyphs of one column and of two.
const NARROW: &str = "\x1b[2;5R";
const WIDE: &str = "\x1b[2;9R";

fn playing(home: &Home, shell: &str) -> Terminal {
    home.write("corridor.map", CORRIDOR);
    let mut terminal = home.start_after(shell, &["play", "corridor.map"]);
    terminal.wait_for("turn 0");
    wait_for_cursor(&mut terminal, "@");
    terminal
}

/// Waits until the cursor shows, on this glyph, and gives its row and column.
#[track_caller]
fn wait_for_cursor(terminal: &mut Terminal, glyph: &str) -> (u16, u16) {
    terminal.wait_until(&format!("the cursor on {glyph}"), |terminal| {
        let (row, column) = terminal.screen().cursor_position();
        let under = terminal.screen().cell(row, column).map(vt100::Cell::contents);
        !terminal.screen().hide_cursor() && under == Some(glyph)
    });
    terminal.screen().cursor_position()
}

fn has_sent(terminal: &Terminal, text: &str) -> bool {
    String::from_utf8_lossy(terminal.received()).contains(text)
}

#[test]
fn the_cursor_follows_the_thief_the_aim_and_the_chosen_item() {
    let home = Home::new();
    let mut terminal = playing(&home, "");
    let (row, column) = terminal.screen().cursor_position();
    terminal.send(key::RIGHT).wait_for("turn 1");
    assert_eq!(wait_for_cursor(&mut terminal, "@"), (row, column + 2));
    terminal.send(&["t", key::DOWN].concat()).wait_until("the cursor on the aim", |terminal| {
        let screen = terminal.screen();
        !screen.hide_cursor() && screen.cursor_position() == (row + 1, column + 2)
    });
    wait_for_cursor(terminal.send(key::ESCAPE), "@");
    wait_for_cursor(terminal.send(key::ESCAPE), "›");
    wait_for_cursor(terminal.send("r\x0c"), "@");
}

#[test]
fn where_ambiguous_glyphs_are_wide_the_game_says_so_and_draws_none() {
    for settings in ["", "glyphs = \"unicode\""] {
        let home = Home::new();
        home.write("settings.toml", settings);
        let mut terminal = playing(&home, "");
        assert!(has_sent(&terminal, WHERE_IS_THE_CURSOR));
        assert_ne!(terminal.text().width_cjk(), terminal.text().width());
        terminal.send(WIDE).wait_for("two columns wide");
        let before = terminal.received().len();
        terminal.send(".").wait_for("turn 1").send("?").wait_for("more help");
        let since = String::from_utf8_lossy(&terminal.received()[before..]).into_owned();
        for text in [since, terminal.text()] {
            assert_eq!(text.width_cjk(), text.width(), "{settings}\n{text}");
        }
    }
}

#[test]
fn an_east_asian_locale_gets_ascii_until_the_terminal_says_that_glyphs_are_narrow() {
    let home = Home::new();
    let mut terminal = playing(&home, "LANG=ja_JP.UTF-8");
    assert!(terminal.text().is_ascii());
    terminal.send(NARROW).wait_until("Unicode", |terminal| !terminal.text().is_ascii());
    wait_for_cursor(&mut terminal, "@");
    assert!(!terminal.text().contains("two columns wide"));
}

fn has_colour(terminal: &Terminal) -> bool {
    let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let mut cells = cells.filter_map(|(row, column)| terminal.screen().cell(row, column));
    cells.any(|cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2])
}

#[test]
fn a_terminal_with_no_colours_is_sent_none() {
    // A compiled terminfo entry with a name and nothing else.
    let entry = b"\x1a\x01\x06\0\0\0\0\0\0\0\0\0plain\0";
    for (shell, coloured) in [
        ("TERM=rxvt", true),
        ("TERM=rxvt-m", false),
        ("export TERM=plain TERMINFO=terminfo", false),
        ("export TERM=poor TERMINFO=terminfo", true),
    ] {
        let home = Home::new();
        home.write("terminfo/p/plain", entry);
        home.write("terminfo/p/poor", &entry[..7]);
        assert_eq!(has_colour(&playing(&home, shell)), coloured, "{shell}");
    }
}
