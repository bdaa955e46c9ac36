//! Adding and finding a map's jobs, clues, keys and night.

use super::Editor;
use super::document::additions::{self, Addition};
use super::document::items;
use super::form::Tuned;
use super::orders::{EditOrder, PlotOrder};
use super::popup::{Popup, Row};
use super::prompts::Question;
use crate::content::{JobKind, JobMark};
use crate::engine::level::script::PortType;
use crate::engine::level::{Night, Table};
use strum::VariantArray;

const ADDITIONS: [(Addition, &str, &str); 4] = [
    (Addition::Note, "note", "The thief picks it up, and reads it in the light."),
    (
        Addition::Conversation,
        "conversation",
        "The person here says it whenever he meets a colleague.",
    ),
    (
        Addition::Key,
        "key, with a name",
        "It lies here, or the person here carries it. It opens the doors that you choose, iron ones too.",
    ),
    (
        Addition::Lever,
        "lever",
        "It comes with a node in the script, to wire to a door or to anything else.",
    ),
];

impl Editor {
    /// Gives any order that follows from it.
    pub(super) fn obey_plot_order(&mut self, order: PlotOrder) -> Option<EditOrder> {
        match order {
            PlotOrder::ChooseAddition => self.popups.push(choice_of_additions()),
            PlotOrder::Add(addition) => return self.add_here(addition),
            PlotOrder::List => self.list_plot(),
            PlotOrder::TuneNight => {
                if self.level().night.is_none() {
                    self.document.edit(|level| level.night = Some(Night::default()));
                    self.say("The map now has a night. Choose \"remove it\" to take it away.");
                }
                self.popups.push(Popup::form(Tuned::Item(Table::Night.item(0))));
            }
        }
        None
    }

    fn add_here(&mut self, addition: Addition) -> Option<EditOrder> {
        let at = self.hand.cursor;
        let added = self.document.edit(|level| additions::add(level, addition, at));
        let item = added.map_err(|why| self.say(why)).ok()?;
        if item.table == Table::Node {
            self.say("Press w to wire the lever to a door, or to anything else.");
            return Some(EditOrder::Show(Some(at), Some(item)));
        }
        self.popups.push(Popup::form(Tuned::Item(item)));
        let has_text = matches!(item.table, Table::Note | Table::Conversation);
        has_text.then_some(EditOrder::Ask(Question::Setting(
            Tuned::Item(item),
            "text",
            PortType::Text,
        )))
    }

    /// Some of them stand on no tile, and can be found only here.
    fn list_plot(&mut self) {
        let level = self.document.level();
        let tables = [Table::Objective, Table::Note, Table::Conversation, Table::Key];
        let mut rows = Vec::new();
        for item in level.items().filter(|item| tables.contains(&item.table)) {
            let place = items::position(level, item).map(|at| format!(" at {at}"));
            let label = items::label(level, item) + &place.unwrap_or_default();
            rows.push(Row::new(label, EditOrder::Tune(Tuned::Item(item))));
        }
        rows.push(Row::new("add one at the cursor", EditOrder::Plot(PlotOrder::ChooseAddition)));
        self.popups.push(Popup::choice("Jobs, clues and keys", rows));
    }
}

fn choice_of_additions() -> Popup {
    let row = |addition, label: &str, note: &str| {
        Row::new(label, EditOrder::Plot(PlotOrder::Add(addition))).noting(note)
    };
    let mut rows: Vec<Row> =
        ADDITIONS.map(|(addition, label, note)| row(addition, label, note)).into();
    for &kind in JobKind::VARIANTS {
        let mark = match kind.row().mark {
            JobMark::Thing(thing) => thing.label(),
            JobMark::Person(person) => person.to_string(),
        };
        let note = format!(
            "An objective, with its {mark} here. Once a map names any, the thief has only those to do."
        );
        rows.push(row(Addition::Job(kind), &format!("{kind} job"), &note));
    }
    Popup::choice("Add here (type to find one)", rows)
}
