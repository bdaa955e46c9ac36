//! Writes a level as a map file that reads back as the same level.

mod drawing;
mod tables;

use super::Level;
use super::legend::Legend;
use drawing::Drawing;

pub fn write(level: &Level) -> String {
    let drawing = Drawing::new(level, &Legend::default());
    let mut text = String::new();
    if drawing.needs_title() {
        text += "Untitled map\n";
    }
    drawing.rows.iter().for_each(|row| text += &format!("{row}\n"));
    for entry in tables::entries(level, &drawing) {
        text += &format!("\n{}\n", entry.table.header());
        entry.values.iter().for_each(|(key, value)| text += &format!("{key} = {value}\n"));
    }
    text
}
