//! A series on disk: a file that lists maps, or a folder of them.

use super::map_file::{self, LoadError, shown};
use crate::app::platform::files;
use crate::engine::level::{
    self, MAX_FILE_BYTES, MAX_SERIES_MAPS, MapFile, Series, SeriesList, SeriesTooLarge,
};
use std::path::{Path, PathBuf};

/// Notepad adds `.txt` to whatever it saves, and macOS leaves a hidden twin beside each file that it copies.
fn is_named(path: &Path, extension: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !name.starts_with('.') && name.trim_end_matches(".txt").ends_with(&format!(".{extension}"))
}

pub fn is_list(path: &Path) -> bool {
    is_named(path, "series")
}

pub fn is_series(path: &Path) -> bool {
    files::is_folder(path) || is_list(path)
}

pub fn load(path: &Path) -> Result<Series, LoadError> {
    let (mut series, maps) = contents(path)?;
    let too_large = |cause: SeriesTooLarge| refusal(path, cause.to_string());
    let mut room = MAX_FILE_BYTES;
    for map in maps {
        let bytes = map_file::read_plain_file(&map)?;
        room = room.checked_sub(bytes.len()).ok_or(SeriesTooLarge).map_err(too_large)?;
        let in_map = |errors| LoadError::InSeries { name: shown(&map), errors };
        let mut file = MapFile::read(&bytes, &shown(&map)).map_err(in_map)?;
        file.level = map_file::named(file.level, &map);
        series.add(file).map_err(too_large)?;
    }
    Ok(series)
}

/// A series with no maps in it yet, and where they are.
pub fn contents(path: &Path) -> Result<(Series, Vec<PathBuf>), LoadError> {
    let (mut series, maps) = if files::is_folder(path) { of_folder(path)? } else { of_list(path)? };
    if series.name.is_empty() {
        series.name = map_file::title(&files::canonicalize(path).unwrap_or(path.into()));
    }
    Ok((series, maps))
}

fn refusal(path: &Path, cause: String) -> LoadError {
    LoadError::NoSeries { name: shown(path), cause }
}

fn of_folder(folder: &Path) -> Result<(Series, Vec<PathBuf>), LoadError> {
    let mut paths = files::list(folder)
        .map_err(|cause| LoadError::Unreadable { name: shown(folder), cause })?;
    paths.retain(|path| !files::is_folder(path));
    paths.sort_by(|a, b| alphanumeric_sort::compare_str(folded(a), folded(b)));
    let named = |extension| -> Vec<PathBuf> {
        paths.iter().filter(|path| is_named(path, extension)).cloned().collect()
    };
    let cause = match (&named("series")[..], named("map")) {
        ([list], _) => return of_list(list),
        ([one, other, ..], _) => {
            format!("it holds both {} and {}; name the one to play", shown(one), shown(other))
        }
        (_, maps) if maps.is_empty() => {
            "it holds no file whose name ends in .map or .series".into()
        }
        (_, maps) if maps.len() > MAX_SERIES_MAPS => {
            format!("it holds {} maps, and the limit is {MAX_SERIES_MAPS}", maps.len())
        }
        (_, maps) => return Ok((Series::default(), maps)),
    };
    Err(refusal(folder, cause))
}

fn of_list(path: &Path) -> Result<(Series, Vec<PathBuf>), LoadError> {
    let list: SeriesList = level::read_series(&map_file::read_plain_file(path)?, &shown(path))?;
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let mut maps = Vec::new();
    for (index, name) in list.files.iter().enumerate() {
        let help = "each line names one map file, from the folder that this list is in; start a comment with `;`";
        maps.push(
            find(folder, Path::new(name))
                .ok_or_else(|| list.blame(index, format!("there is no map `{name}`"), help))?,
        );
    }
    Ok((list.series, maps))
}

fn folded(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A list that works on Windows or macOS must work here too, so letter case decides only between twins.
fn find(folder: &Path, name: &Path) -> Option<PathBuf> {
    let mut path = folder.to_owned();
    for part in name {
        let exact = path.join(part);
        if files::exists(&exact) {
            path = exact;
            continue;
        }
        let wanted = [folded(&exact), folded(&exact) + ".txt"];
        let mut alike = files::list(&path).ok()?;
        alike.retain(|other| wanted.contains(&folded(other)));
        [path] = <[PathBuf; 1]>::try_from(alike).ok()?;
    }
    Some(path)
}
