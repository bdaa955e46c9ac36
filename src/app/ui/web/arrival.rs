//! Maps and saves that are picked, or dropped on the page.

use crate::app::platform::files;
use crate::app::store::map_file::title;
use crate::app::store::save::{EXTENSION, Replay};
use crate::app::store::scores::Scores;
use crate::app::store::series_file::is_list;
use crate::app::ui::campaign::launch;
use crate::app::ui::menu::MapBrowser;
use crate::app::ui::replay::SavesBrowser;
use crate::app::ui::shell::Shell;
use crate::app::ui::{Input, Key};
use crate::engine::level;
use crate::engine::text::printable;
use std::io;
use std::path::{Path, PathBuf};

const LONGEST_NAME: usize = 80;

struct Incoming {
    name: PathBuf,
    bytes: Vec<u8>,
}

/// Files that have all been found good.
#[derive(Default)]
pub struct Arrival {
    saves: Vec<Incoming>,
    maps: Vec<Incoming>,
    /// Of a series.
    list: Option<Incoming>,
}

impl Arrival {
    /// Gives the whole report on the first that is not.
    pub fn examine(files: Vec<(String, Vec<u8>)>) -> Result<Arrival, String> {
        let mut arrival = Arrival::default();
        for (name, bytes) in files {
            let name = safe_name(&name);
            let is_named_a_save =
                name.extension().is_some_and(|end| end.eq_ignore_ascii_case(EXTENSION));
            match Replay::from_bytes(&name, bytes.clone()) {
                Ok(_) => {
                    arrival.saves.push(Incoming { name: name.with_extension(EXTENSION), bytes })
                }
                Err(error) if is_named_a_save => return Err(error.to_string()),
                Err(_) if is_list(&name) => arrival.list = Some(Incoming { name, bytes }),
                Err(_) => arrival.maps.push(map(name, bytes)?),
            }
        }
        match &arrival.list {
            Some(list) if arrival.maps.is_empty() => {
                Err(format!("{} only lists maps. Open it together with them.", list.name.display()))
            }
            _ => Ok(arrival),
        }
    }

    /// Keeps them all, and goes to the map's briefing, or else to the list that they are in.
    pub fn show(self, shell: &mut Shell) -> io::Result<()> {
        let home = shell.app.home.clone();
        for save in &self.saves {
            keep(save, &home.saves())?;
        }
        let Some(first) = self.list.as_ref().or(self.maps.first()) else {
            shell.screens.push(Box::new(SavesBrowser::new(&shell.app, launch)));
            return Ok(());
        };
        // Several have a folder of their own, since they may be a series.
        let is_alone = self.list.is_none() && self.maps.len() == 1;
        let folder = if is_alone {
            home.maps()
        } else {
            free(&home.maps().join(title(&first.name)), |_| false)
        };
        let mut kept = Vec::new();
        for file in self.list.iter().chain(&self.maps) {
            kept.push(keep(file, &folder)?);
        }
        let difficulty = Scores::load(&home).unwrap_or_default().usual_difficulty();
        let browser = MapBrowser::showing(&kept[0], &mut shell.app, difficulty);
        shell.screens.push(Box::new(browser));
        if is_alone || self.list.is_some() {
            shell.handle(Input::Key(Key::Enter));
        }
        Ok(())
    }
}

fn safe_name(name: &str) -> PathBuf {
    let name = printable(name.rsplit(['/', '\\']).next().unwrap_or_default());
    let surplus = name.chars().count().saturating_sub(LONGEST_NAME);
    let name: String = name.chars().skip(surplus).skip_while(|&c| c == '.').collect();
    if name.is_empty() { "unnamed".into() } else { name.into() }
}

/// A layout with no thief will do, since it can be furnished.
fn map(mut name: PathBuf, bytes: Vec<u8>) -> Result<Incoming, String> {
    let shown = name.to_string_lossy().into_owned();
    if let Err(errors) = level::read(&bytes, &shown)
        && !level::read_layout(&bytes, &shown).is_ok_and(|layout| layout.start.is_none())
    {
        return Err(errors.to_string());
    }
    if ![".map", ".txt"].iter().any(|end| shown.to_lowercase().ends_with(end)) {
        name = format!("{shown}.map").into();
    }
    Ok(Incoming { name, bytes })
}

/// Never in place of another file, and never twice.
fn keep(file: &Incoming, folder: &Path) -> io::Result<PathBuf> {
    let is_same =
        |path: &Path| files::read(path, file.bytes.len()).is_ok_and(|old| old == file.bytes);
    let path = free(&folder.join(&file.name), is_same);
    files::write_atomic(&path, &file.bytes).map(|()| path)
}

/// The first of `name.EXT`, `name-2.EXT` and so on that is free or will do.
fn free(wanted: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
    let extension = wanted.extension().map(|end| format!(".{}", end.display())).unwrap_or_default();
    let (mut path, mut number) = (wanted.to_owned(), 1);
    while files::exists(&path) && !will_do(&path) {
        number += 1;
        path.set_file_name(format!("{}-{number}{extension}", title(wanted)));
    }
    path
}
