//! The one way out that the real game offers no key for. The others are tested on the binary.

use crate::app::store::home::Home;
use crate::app::ui::{App, Canvas, Input, Screen, Transition};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::Read;
use std::time::Duration;

const CHILD_HOME: &str = "LAMPBLACK_PANIC_TEST_HOME";

struct Faulty;

impl Screen for Faulty {
    fn draw(&mut self, _: &mut Canvas, _: &App) {}

    fn handle(&mut self, _: Input, _: &mut App) -> Transition {
        panic!("a deliberate fault")
    }

    fn timer(&self) -> Option<Duration> {
        Some(Duration::ZERO)
    }

    fn closing(&mut self, _: &App) -> Option<String> {
        Some("work kept".into())
    }
}

/// Runs itself again inside a pseudo-terminal, where it plays the part of the game.
#[test]
fn a_panic_restores_the_terminal_and_keeps_work() {
    if let Some(home) = std::env::var_os(CHILD_HOME) {
        return super::run(App::headless(Home::at(home)), vec![Box::new(Faulty)]).unwrap();
    }
    let (home, pty) = (tempfile::tempdir().unwrap(), native_pty_system());
    let pair = pty.openpty(PtySize::default()).unwrap();
    let modes = pair.master.get_termios().unwrap().local_flags;
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(CHILD_HOME, home.path());
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut output = String::new();
    pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();

    assert!(!child.wait().unwrap().success());
    assert_eq!(pair.master.get_termios().unwrap().local_flags, modes);
    let mut rest = output.as_str();
    let (mouse_on, mouse_off, main_screen) = ("\x1b[?1000h", "\x1b[?1000l", "\x1b[?1049l");
    for expected in [mouse_on, mouse_off, main_screen, "a deliberate fault", "work kept"] {
        rest = rest.split_once(expected).unwrap_or_else(|| panic!("no {expected:?} in {rest:?}")).1;
    }
}
