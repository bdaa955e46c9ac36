//! The maps that are built into the binary.

use super::{Level, MapErrors};
use super::{MapFile, Series};

#[derive(Clone, Copy, Debug)]
pub struct Bundled {
    /// Its name in `maps/`.
    pub file: &'static str,
    pub text: &'static str,
}

macro_rules! bundle {
    ($file:literal) => {
        Bundled { file: $file, text: include_str!(concat!("../../../maps/", $file)) }
    };
}

pub const TUTORIAL: Bundled = bundle!("tutorial.map");

/// Easiest first.
pub const MISSIONS: &[Bundled] = &[
    bundle!("counting-house.map"),
    bundle!("mill.map"),
    bundle!("storm.map"),
    bundle!("kennels.map"),
    bundle!("lighthouse.map"),
    bundle!("banquet.map"),
    bundle!("barracks.map"),
];

const SERIES_LIST: Bundled = bundle!("salt/salt.series");

/// In the order of its list.
pub const SERIES_MAPS: &[Bundled] = &[
    bundle!("salt/customs-house.map"),
    bundle!("salt/tide-tower.map"),
    bundle!("salt/commissioners-house.map"),
];

pub fn series() -> Option<Series> {
    let mut list = super::read_series(SERIES_LIST.text.as_bytes(), SERIES_LIST.file).ok()?;
    for map in SERIES_MAPS {
        list.series.add(MapFile::read(map.text.as_bytes(), map.file).ok()?).ok()?;
    }
    Some(list.series)
}

impl Bundled {
    pub fn level(self) -> Result<Level, MapErrors> {
        super::read(self.text.as_bytes(), self.file)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_map_in_the_folder_but_the_bare_example_is_bundled_with_a_name_and_a_briefing() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/maps")).unwrap();
        let files = folder.map(|entry| entry.unwrap().file_name());
        for file in files.filter(|file| file != "bare.map" && file != "salt") {
            let bundled = MISSIONS.iter().chain([&TUTORIAL]).find(|map| file == map.file);
            let level = bundled.unwrap_or_else(|| panic!("{file:?}")).level().unwrap();
            assert!(!level.name.is_empty() && !level.briefing.is_empty(), "{file:?}");
        }
    }
}
