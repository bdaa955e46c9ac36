//! The binary in a pseudo-terminal, with an emulator to read its screen.

use super::{BINARY, Home};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::process::Command;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(10);

/// What a terminal sends for keys that are not text.
pub mod key {
    pub const UP: &str = "\x1b[A";
    pub const DOWN: &str = "\x1b[B";
    pub const RIGHT: &str = "\x1b[C";
    pub const LEFT: &str = "\x1b[D";
    pub const ENTER: &str = "\r";
    /// Wait for its effect before sending more, or it reads as Alt with the next key.
    pub const ESCAPE: &str = "\x1b";
    pub const CTRL_C: &str = "\x03";
}

impl Home {
    /// Starts the binary in an 80×24 true-colour terminal.
    pub fn start(&self, args: &[&str]) -> Terminal {
        self.start_after("", args)
    }

    /// The same, after some shell, such as `export NO_COLOR=1` or `trap '' HUP`.
    pub fn start_after(&self, shell: &str, args: &[&str]) -> Terminal {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &format!("{shell}\nexec \"$0\" \"$@\""), BINARY]);
        command.args(args);
        command.cwd(self.path());
        command.env_clear();
        command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
        command.env("LAMPBLACK_HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("LANG", "C.UTF-8");
        Terminal::spawn(command)
    }
}

struct Connection {
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

/// Kills the program when dropped.
pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    connection: Option<Connection>,
    emulator: vt100::Parser,
    received: Vec<u8>,
}

fn side(cells: u16) -> NonZeroU16 {
    NonZeroU16::new(cells).unwrap()
}

impl Terminal {
    fn spawn(command: CommandBuilder) -> Terminal {
        let size = PtySize::default();
        let pair = native_pty_system().openpty(size).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer)
                && sender.send(buffer[..count].to_vec()).is_ok()
            {}
        });
        let keys = pair.master.take_writer().unwrap();
        let connection = Some(Connection { master: pair.master, keys, output });
        let emulator = vt100::Parser::new(side(size.rows), side(size.cols), 0);
        Terminal { child, connection, emulator, received: Vec::new() }
    }

    fn connection(&mut self) -> &mut Connection {
        self.connection.as_mut().expect("the terminal was closed")
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.connection().keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Terminal {
        self.emulator.set_size(side(rows), side(cols));
        self.connection().master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The screen as of the last wait.
    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    /// Every byte the program had written by the last wait.
    pub fn received(&self) -> &[u8] {
        &self.received
    }

    /// Takes in some output. False once no more can come.
    fn receive(&mut self) -> bool {
        let Some(connection) = &self.connection else { return false };
        match connection.output.recv_timeout(POLL) {
            Ok(bytes) => {
                self.emulator.process(&bytes);
                self.received.extend(bytes);
                true
            }
            Err(error) => error == RecvTimeoutError::Timeout,
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&Terminal) -> bool) -> &mut Terminal {
        let start = Instant::now();
        while !holds(self) {
            let hope = self.receive() && start.elapsed() < PATIENCE;
            assert!(hope, "waited in vain for {what}; the screen shows:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Terminal {
        self.wait_until(&format!("{text:?}"), |terminal| terminal.text().contains(text))
    }

    /// Sends a signal by its name, such as `TERM` or `KILL`.
    pub fn signal(&mut self, name: &str) -> &mut Terminal {
        let id = self.child.process_id().unwrap().to_string();
        assert!(shell("kill -s \"$0\" \"$1\"", &[name, &id]));
        self
    }

    /// Closes the terminal under the program, as closing its window does.
    pub fn close(&mut self) -> &mut Terminal {
        let Connection { master, keys, output } = self.connection.take().unwrap();
        drop(output);
        // Without an end-of-file character, dropping `keys` types nothing. The byte wakes the
        // reading thread, which then lets go of the terminal.
        let device = master.tty_name().unwrap();
        assert!(shell("stty eof undef <\"$0\"; printf ' ' >\"$0\"", &[device.to_str().unwrap()]));
        drop((keys, master));
        self
    }

    /// Waits for the program to end, and takes in the last of its output.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let start = Instant::now();
        loop {
            if !self.receive() {
                match self.child.try_wait().unwrap() {
                    Some(status) => return status,
                    None => std::thread::sleep(POLL),
                }
            }
            assert!(start.elapsed() < PATIENCE, "it never ended; it shows:\n{}", self.text());
        }
    }

    /// Whether the terminal is fit for a shell: main screen, cursor, no mouse reports, line editing.
    pub fn is_restored(&mut self) -> bool {
        let modes = self.connection().master.get_termios().unwrap().local_flags;
        let has = |flag| modes.iter_names().any(|(name, _)| name == flag);
        let screen = self.screen();
        has("ICANON")
            && has("ECHO")
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}

fn shell(script: &str, args: &[&str]) -> bool {
    Command::new("sh").args(["-c", script]).args(args).status().unwrap().success()
}
