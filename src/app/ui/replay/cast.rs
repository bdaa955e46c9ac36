//! Writes a replay as an asciinema v2 recording.

use super::playback::{Motion, Playback};
use super::scene::ReplayScene;
use crate::app::platform::files;
use crate::app::store::map_file::shown;
use crate::app::store::save::{Replay, SaveError};
use crate::app::ui::App;
use crate::app::ui::paint::ScreenBuffer;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

const SIZE: (u16, u16) = (80, 24);
/// How long the last picture of each heist stays up.
const LAST_LOOK: Duration = Duration::from_secs(2);
const HIDE_CURSOR: &str = "\x1b[?25l";
const SHOW_CURSOR: &str = "\x1b[?25h";
/// Room for a header with the longest title that a map could have.
const OPENING_BYTES: usize = crate::engine::level::MAX_FILE_BYTES;

#[derive(Debug, thiserror::Error)]
pub enum CastError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("{0}: the file exists and is not a recording of a heist; choose another name")]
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
    let recorded = files::write_output(path, |out| {
        let (width, height) = SIZE;
        let env = json!({"TERM": "xterm-256color"});
        let header =
            json!({"version": 2, "width": width, "height": height, "title": title, "env": env});
        writeln!(out, "{header}")?;
        record(playback, out, app)
    });
    match recorded.map_err(io::Error::downcast::<SaveError>) {
        Ok(()) => Ok(()),
        Err(Ok(unreadable)) => Err(unreadable.into()),
        Err(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(Err(error)) => Err(CastError::Io(name, error)),
    }
}

fn holds_something_else(path: &Path) -> bool {
    // A pipe or a device holds nothing.
    if !files::exists(path) || files::is_special(path) {
        return false;
    }
    !files::read(path, OPENING_BYTES)
        .is_ok_and(|start| start.is_empty() || is_our_recording(&start))
}

/// It can be made again from its save, which is not so of anybody else's recording.
fn is_our_recording(start: &[u8]) -> bool {
    let mut lines = start.split(|&byte| byte == b'\n');
    let mut next = || lines.next().and_then(|line| serde_json::from_slice::<Value>(line).ok());
    let (Some(header), Some(first)) = (next(), next()) else { return false };
    [&header["version"], &header["width"], &header["height"]] == [2, SIZE.0, SIZE.1]
        && first == json!([0.0, "o", HIDE_CURSOR])
}

fn record(mut playback: Playback, out: &mut dyn Write, app: &App) -> io::Result<()> {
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
