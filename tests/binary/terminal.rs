//! The game in real terminals: taking them over, giving them back, and what they can show.

use crate::harness::Home;

/// A lit corridor with nobody in it, so that any number of turns can pass.
const CORRIDOR: &str = "##########\n#@..*...&#\n#>.......#\n##########\n";
const PLAY: [&str; 2] = ["play", "corridor.map"];

fn home() -> Home {
    let home = Home::new();
    home.write("corridor.map", CORRIDOR);
    home
}

#[test]
fn with_no_terminal_it_says_so_and_leaves_no_save() {
    let home = home();
    for args in [&PLAY[..], &[], &["edit"]] {
        let output = home.run(args);
        assert_eq!(output.stdout, "");
        assert!(output.failure(1).contains("needs a terminal"));
    }
    assert!(!home.path().join("saves").exists());
}

#[cfg(unix)]
mod in_a_terminal {
    use super::{PLAY, home};
    use crate::harness::{BINARY, Home, Terminal, key};

    fn playing(home: &Home, shell: &str) -> Terminal {
        let mut terminal = home.start_after(shell, &PLAY);
        terminal.wait_for("turn 0").wait_for("help");
        terminal
    }

    fn has_sent(terminal: &Terminal, text: &str) -> bool {
        String::from_utf8_lossy(terminal.received()).contains(text)
    }

    #[test]
    fn every_way_out_restores_the_terminal() {
        for way in ["Ctrl-C", "menu", "TERM", "INT", "QUIT", "HUP"] {
            let home = home();
            let mut terminal = playing(&home, "");
            assert!(!terminal.is_restored());
            match way {
                "Ctrl-C" => terminal.send(key::CTRL_C),
                "menu" => terminal.send(key::ESCAPE).wait_for("Paused").send("q"),
                signal => terminal.signal(signal),
            };
            assert!(terminal.wait_for_exit().success(), "{way}");
            assert!(terminal.is_restored(), "{way}");
        }
    }

    #[test]
    fn a_closed_terminal_ends_the_game_even_when_no_signal_comes() {
        let home = home();
        // The shell leads the session and ignores the hang-up, so the game is never sent one.
        let shell = "trap '' HUP; \"$0\" \"$@\"; echo $? >ended.new; mv ended.new ended; exit";
        let mut terminal = playing(&home, shell);
        assert!(terminal.close().wait_for_exit().success());
        assert_eq!(std::fs::read_to_string(home.path().join("ended")).unwrap(), "0\n");
    }

    #[test]
    fn a_burst_of_keys_loses_none() {
        let home = home();
        let keys = [key::RIGHT, ".", key::LEFT].concat().repeat(1000);
        playing(&home, "").send(&keys).wait_for("turn 3000");
    }

    #[test]
    fn suspending_gives_the_shell_its_terminal_and_resuming_draws_again() {
        let home = home();
        let mut terminal = home.start_after("export PS1='ready> '; exec sh -i", &[]);
        terminal.wait_for("ready>").send(&format!("'{BINARY}' play corridor.map\n"));
        terminal.wait_for("turn 0").send(".").wait_for("turn 1").send("\x1a").wait_for("Stopped");
        let screen = terminal.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        terminal.send("fg\n").wait_for("turn 1").send(".").wait_for("turn 2");
        terminal.send(key::CTRL_C).wait_for("lampblack resume");
    }

    #[test]
    fn with_no_shell_to_return_to_it_does_not_suspend() {
        playing(&home(), "").send("\x1a").wait_for("no shell").send(".").wait_for("turn 1");
    }

    #[test]
    fn a_small_terminal_gets_a_notice_and_takes_no_turns() {
        let home = home();
        let mut terminal = playing(&home, "");
        terminal.resize(60, 20).wait_for("too small: 60x20");
        let before = terminal.received().len();
        // The redraw shows that the key before it has been dealt with.
        terminal
            .send(".\x0c")
            .wait_until("a redraw", |terminal| terminal.received().len() > before);
        terminal.resize(160, 48).wait_for("Guards").wait_for("turn 0");
    }

    #[test]
    fn colours_follow_the_environment() {
        let cases = [
            ("", [true, false]),
            ("unset COLORTERM", [false, true]),
            ("unset COLORTERM; TERM=xterm", [false, false]),
        ];
        for (shell, expected) in cases {
            let home = home();
            let terminal = playing(&home, shell);
            assert_eq!(
                ["38;2;", "38;5;"].map(|code| has_sent(&terminal, code)),
                expected,
                "{shell}"
            );
        }
    }

    #[test]
    fn a_heist_can_be_won_in_ascii_with_no_colour() {
        let home = home();
        let mut terminal = playing(&home, "export NO_COLOR=1 LANG=C");
        let plain =
            |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2];
        let mut cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        assert!(cells.all(|(row, column)| terminal.screen().cell(row, column).is_some_and(plain)));
        let (there, back) = (key::RIGHT.repeat(7), key::LEFT.repeat(7));
        terminal.send(&[key::DOWN, &there, key::UP, key::DOWN, &back].concat()).wait_for("escaped");
        assert!(terminal.received().is_ascii());
    }

    #[test]
    fn a_broken_settings_file_names_its_line_and_the_game_starts() {
        let home = home();
        home.write("settings.toml", "preset = \"vi\"\ncolours = \"mauve\"\n");
        let mut terminal = home.start(&PLAY);
        terminal.wait_for("settings.toml line 2").send("l").wait_for("turn 1");
    }
}
