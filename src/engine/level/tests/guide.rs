//! The map-making guide, held to the code.

use super::load;
use crate::engine::level::script::NodeKind;
use crate::engine::level::{STANDARD_GLYPHS, check};
use strum::VariantArray;

const GUIDE: &str = include_str!("../../../../docs/map-making.md");

#[test]
fn every_example_loads_and_has_no_fault() {
    let examples: Vec<&str> =
        GUIDE.split("```map\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert!(examples.len() >= 4);
    for example in examples {
        assert_eq!(check(&load(example)), [], "{example}");
    }
}

#[test]
fn the_example_of_a_series_is_read() {
    let example = GUIDE.split("```series\n").nth(1).unwrap().split("```").next().unwrap();
    let list = crate::engine::level::read_series(example.as_bytes(), "guide").unwrap();
    assert!(list.files.len() == 2 && !list.series.ending.is_empty());
}

#[test]
fn every_glyph_key_node_and_port_is_described() {
    for (glyph, _) in STANDARD_GLYPHS.iter() {
        assert!(GUIDE.contains(&format!("`{glyph}` ")), "{glyph}");
    }
    for level in [load(super::FORMAT_1), load(super::TOWER)] {
        let items = level.items().filter(|item| item.table != crate::engine::level::Table::Node);
        for setting in items.flat_map(|item| level.settings(item)) {
            assert!(GUIDE.contains(&format!("`{}`", setting.key)), "{}", setting.key);
        }
    }
    for kind in NodeKind::VARIANTS {
        // The nodes come last, after a key that shares a name with one.
        let row = GUIDE
            .lines()
            .rfind(|line| line.starts_with(&format!("| `{kind}` |")))
            .unwrap_or_default();
        let ports = kind.inputs().iter().chain(kind.outputs()).map(|port| port.name);
        assert!(ports.chain([kind.row().summary]).all(|words| row.contains(words)), "{kind}");
    }
}
