//! Going between floors, and the menu that changes them.

use super::Editor;
use super::document::floors::{self, Storey};
use super::orders::EditOrder::{self, Floor};
use super::orders::FloorOrder;
use super::popup::Popup;
use super::prompts::Question;
use crate::app::ui::widgets::Dialog;

const MORE_ROWS: i32 = 4;
pub const HOW_TO_ADD: &str = "To add a floor, press Esc and then l.";

const MENU: [(char, &str, EditOrder); 5] = [
    ('a', "Add a floor above the rest", Floor(FloorOrder::Add(Storey::Top))),
    ('b', "Add a floor below the rest", Floor(FloorOrder::Add(Storey::Bottom))),
    ('n', "Name this floor", EditOrder::Ask(Question::FloorName)),
    ('m', "More rows for this floor", Floor(FloorOrder::Lengthen)),
    ('x', "Remove this floor", Floor(FloorOrder::Remove)),
];

impl Editor {
    pub(super) fn floor_here(&self) -> usize {
        self.level().floor_map().index(self.hand.cursor)
    }

    pub(super) fn obey_floor_order(&mut self, order: FloorOrder) {
        let (before, here) = (self.level().floor_map(), self.floor_here());
        let went = match order {
            FloorOrder::Menu => {
                let dialog =
                    Dialog::new("Floors", "[ and ] go between them. / and \\ draw stairs.");
                let add = |dialog: Dialog<_>, (key, label, order)| dialog.answer(key, label, order);
                return self.popups.push(Popup::Dialog(MENU.into_iter().fold(dialog, add)));
            }
            FloorOrder::Go(by) => match here.checked_add_signed(by) {
                Some(floor) if floor < before.count() => Ok(floor),
                _ => return self.say(format!("There is no floor that way. {HOW_TO_ADD}")),
            },
            FloorOrder::Add(storey) => self.document.edit(|level| floors::add(level, storey)),
            FloorOrder::Lengthen => {
                self.document.edit(|level| floors::lengthen(level, here, MORE_ROWS)).map(|()| here)
            }
            FloorOrder::Remove => self
                .document
                .edit(|level| floors::remove(level, here))
                .map(|()| here.saturating_sub(1)),
        };
        match went {
            Ok(floor) => {
                let area = self.level().floor_map().area(floor);
                self.hand.cursor = area.nearest(area.min + before.local(self.hand.cursor));
            }
            Err(why) => self.say(format!("Not changed: {why}.")),
        }
    }
}
