//! What the page's script calls. None of it is a stable interface.

use super::link;
use super::session::Session;
use crate::app::platform::files;
use crate::app::platform::web::disk::{self, BLOCK, DiskChange};
use crate::app::platform::web::host::{self, Host};
use crate::app::platform::web::worker;
use crate::app::store::home::Home;
use crate::app::store::map_file;
use crate::app::store::save::{self, EXTENSION, Replay};
use crate::app::tasks;
use crate::app::ui::Input;
use crate::engine::text::printable;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::Duration;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Screens {
    session: Session,
    arriving: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Screens {
    /// The files must have been restored first.
    #[wasm_bindgen(constructor)]
    pub fn new(host: Host) -> Screens {
        host::install(host);
        Screens { session: Session::new(Home::at("/")), arriving: Vec::new() }
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.session.resize((columns, rows));
    }

    pub fn receive(&mut self, text: &str) {
        self.session.receive(text.as_bytes());
    }

    pub fn tick(&mut self) {
        self.session.handle(Input::Tick);
    }

    /// In how many milliseconds a tick is wanted.
    pub fn timer(&self) -> Option<u32> {
        self.session.shell.timer().map(|delay| delay.as_millis() as u32)
    }

    /// Gives what to write to the terminal, and tells the host what it must store first.
    pub fn draw(&mut self) -> String {
        let picture = self.session.draw();
        for change in disk::with(|disk| disk.take_changes()) {
            host::tell(|host| report(change, host));
        }
        picture
    }

    /// What a terminal would have printed on quitting.
    #[wasm_bindgen(js_name = takeFarewells)]
    pub fn take_farewells(&mut self) -> Vec<String> {
        self.session.shell.farewells.drain(..).map(|line| printable(&line)).collect()
    }

    pub fn follow(&mut self, query: &str) -> Result<bool, String> {
        self.session.follow(query)
    }

    /// Adds a file to those that `open` will open together.
    pub fn offer(&mut self, name: String, bytes: Vec<u8>) {
        self.arriving.push((name, bytes));
    }

    pub fn open(&mut self) -> Result<(), String> {
        self.session.open(std::mem::take(&mut self.arriving))
    }
}

fn report(change: DiskChange, host: &Host) {
    match change {
        DiskChange::Removed(path) => host.file_removed(&path.to_string_lossy()),
        DiskChange::Written { path, size, modified, blocks } => {
            let path = path.to_string_lossy();
            host.file_changed(&path, size, modified.as_millis() as f64);
            for (index, bytes) in blocks {
                host.block_changed(&path, index, bytes);
            }
        }
    }
}

#[wasm_bindgen(js_name = blockSize)]
pub fn block_size() -> usize {
    BLOCK
}

/// No file that the game reads is longer.
#[wasm_bindgen(js_name = longestFile)]
pub fn longest_file() -> usize {
    save::MAX_FILE_BYTES
}

#[wasm_bindgen(js_name = restoreFile)]
pub fn restore_file(path: &str, bytes: Vec<u8>, modified: f64) {
    disk::with(|disk| disk.restore(Path::new(path), bytes, Duration::from_millis(modified as u64)));
}

/// The player's saves, maps and recordings, newest first.
#[wasm_bindgen(js_name = listFiles)]
pub fn list_files() -> Vec<String> {
    let mut paths: Vec<PathBuf> = disk::with(|disk| disk.files.keys().cloned().collect());
    paths.retain(|path| !path.starts_with("/drafts") && path != Path::new("/tips.txt"));
    paths.sort_by_cached_key(|path| Reverse(files::modified(path)));
    paths.iter().map(|path| path.to_string_lossy().into()).collect()
}

#[wasm_bindgen(js_name = readFile)]
pub fn read_file(path: &str) -> Result<Vec<u8>, String> {
    files::read(Path::new(path), save::MAX_FILE_BYTES).map_err(|cause| cause.to_string())
}

/// The end of a link to a save's heist, or to a map.
#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(path: &str) -> Result<String, String> {
    let path = Path::new(path);
    if path.extension().is_some_and(|end| end == EXTENSION) {
        return link::to_heist(&mut Replay::open(path).map_err(|error| error.to_string())?);
    }
    link::to_map(&map_file::load(path).map_err(|error| error.to_string())?)
}

/// As `lampblack replay --verify`, and then the last hash that `--json` gives.
#[wasm_bindgen]
pub fn verify(bytes: Vec<u8>) -> Result<String, String> {
    let verified = Replay::from_bytes(Path::new("the save"), bytes).and_then(|mut replay| {
        let verdict = save::verify(&mut replay)?;
        Ok(format!("{verdict}\n{:016x}", replay.seek(replay.last_step())?.heist.hash()))
    });
    verified.map_err(|error| error.to_string())
}

#[wasm_bindgen(js_name = answerTask)]
pub fn answer_task(name: &str, task: &[u8]) -> Vec<u8> {
    tasks::answer(name, task).unwrap_or_default()
}

#[wasm_bindgen(js_name = deliverAnswer)]
pub fn deliver_answer(id: u32, answer: Vec<u8>) {
    worker::deliver(id, answer);
}
