//! Reads a series file: a map's name on each line, and optionally a `[series]` table below them.

use super::fields::{self, Fields};
use super::outline::{Outline, header_name, lines};
use super::{MapErrors, MapFile, decode};
use crate::engine::level::fault::{Fault, Faults, quoted};
use crate::engine::level::{MAX_SERIES_MAPS, Series, SeriesList};

pub fn read_series(bytes: &[u8], file_name: &str) -> Result<SeriesList, MapErrors> {
    let (text, unreadable) = decode::decode(bytes);
    let (mut list, mut faults) = (SeriesList::default(), Faults::default());
    match unreadable {
        Some(fault) => faults.add(|| fault),
        None => {
            let outline = Outline::new(&text);
            read_names(&text, &outline, &mut list, &mut faults);
            read_table(&text, &outline, &mut list.series, &mut faults);
        }
    }
    if list.files.is_empty() && faults.list.is_empty() {
        faults.add(|| {
            Fault::error(
                "the series lists no maps",
                "name a map file on each line, above any table",
            )
        });
    }
    let mut source = MapFile::default();
    (source.source.name, source.source.text) = (file_name.into(), text);
    Ok(SeriesList { source: source.unless(&faults.list)?, ..list })
}

fn read_names(text: &str, outline: &Outline, list: &mut SeriesList, faults: &mut Faults) {
    for line in lines(text, outline.drawing.clone()) {
        let name = line.text.trim_start();
        if name.is_empty() || name.starts_with([';', '#']) || line.is_fence() {
            continue;
        }
        if list.files.len() == MAX_SERIES_MAPS {
            let fault = Fault::error(
                "the series has too many maps",
                format!("the limit is {MAX_SERIES_MAPS}"),
            );
            return faults.add(|| fault.spanning(line.span()));
        }
        // "Copy as path" on Windows gives quotes and backslashes.
        list.files.push(name.trim_matches(['"', '“', '”']).replace('\\', "/"));
        list.lines.push(line.span());
    }
}

fn read_table(text: &str, outline: &Outline, series: &mut Series, faults: &mut Faults) {
    for (index, section) in outline.sections.iter().enumerate() {
        let name = header_name(&text[section.header.clone()]).unwrap_or_default();
        if index > 0 || !name.eq_ignore_ascii_case("series") {
            let help = "a series file has at most one table, [series]; a kit and a briefing go in each map";
            faults.add(|| {
                Fault::error(format!("the table {} has no place here", quoted(name)), help)
                    .spanning(section.header.clone())
            });
            continue;
        }
        let mut table = Fields::parse(text, section, faults);
        series.name = table.optional("name", fields::text).unwrap_or_default();
        series.briefing = table.optional("briefing", fields::text).unwrap_or_default();
        series.ending = table.optional("ending", fields::text).unwrap_or_default();
        table.refuse(
            "maps",
            "the maps are not listed in the table",
            "name a map file on each line, above [series]",
        );
        table.finish();
    }
}
