//! Writes a replay as an asciinema v2 recording.

use super::playback::{Motion, Playback};
use super::scene::ReplayScene;
use crate::app::platform::files;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Replay, SaveError};
use crate::app::ui::App;
use crate::app::ui::paint::ScreenBuffer;
use serde_json::json;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

const SIZE: (u16, u16) = (80, 24);
/// How long the last picture of each heist stays up.
const LAST_LOOK: Duration = Duration::from_secs(2);
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";

#[derive(Debug, thiserror::Error)]
pub enum CastError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("{0}: the file exists and is not a recording; choose another name")]
    Occupied(String),
    #[error("{0}: {1}")]
    Io(String, io::Error),
}

/// Records every heist in the save as the thief saw it. It replaces only an earlier recording.
pub fn write_cast(mut replay: Replay, path: &Path, app: &App) -> Result<(), CastError> {
    let name = shown(path);
    if holds_something_else(path) {
        return Err(CastError::Occupied(name));
    }
    replay.choose(0)?;
    let title = replay.summary().title;
    let playback = Playback::new(replay)?;
    let recorded = files::writer(path).and_then(|mut out| {
        let (width, height) = SIZE;
        let env = json!({"TERM": "xterm-256color"});
        let header =
            json!({"version": 2, "width": width, "height": height, "title": title, "env": env});
        writeln!(out, "{header}")?;
        record(playback, &mut out, app)?;
        out.flush()
    });
    match recorded.map_err(io::Error::downcast::<SaveError>) {
        Ok(()) => Ok(()),
        Err(Ok(unreadable)) => Err(unreadable.into()),
        Err(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(Err(error)) => Err(CastError::Io(name, error)),
    }
}

fn holds_something_else(path: &Path) -> bool {
    let replaceable = |start: Vec<u8>| start.is_empty() || start.starts_with(b"{\"version\":");
    // A pipe or a device holds nothing.
    files::exists(path) && !files::is_special(path) && !files::read(path, 16).is_ok_and(replaceable)
}

fn record(mut playback: Playback, out: &mut impl Write, app: &App) -> io::Result<()> {
    let mut emit = |time: Duration, text: &str| {
        writeln!(out, "{}", json!([time.as_millis() as f64 / 1000.0, "o", text]))
    };
    let (mut shown, mut next, mut time) =
        (ScreenBuffer::default(), ScreenBuffer::default(), Duration::ZERO);
    emit(time, HIDE_CURSOR)?;
    for heist in 0..playback.replay.heists() {
        playback.choose_heist(heist).map_err(io::Error::other)?;
        playback.motion = Motion::Forward;
        let mut scene = ReplayScene::default();
        loop {
            next.draw(SIZE, &app.theme, |canvas| scene.draw(canvas, &mut playback, &app.keymap));
            emit(time, &next.ansi_since(&shown))?;
            std::mem::swap(&mut shown, &mut next);
            if playback.is_at_end() {
                break;
            }
            time += playback.dwell();
            playback.tick().map_err(io::Error::other)?;
        }
        time += LAST_LOOK;
    }
    emit(time, SHOW_CURSOR)
}
