//! The bot that fights its way with bow and smoke, and so shows what squads do about a bow.

use super::Player;
use super::careful::Careful;
use crate::content::Tool;
use crate::engine::grid::Pos;
use crate::engine::sim::Command;
use crate::engine::view::{GuardView, View};
use crate::engine::world::{Alert, Weapon};

/// How near a guard must be to be worth an arrow: one who is roused, and one who is not.
const BOWSHOT: i32 = 8;
const IN_THE_WAY: i32 = 4;

pub struct Bold(pub Careful);

impl Player for Bold {
    fn choose(&mut self, view: &View) -> Option<Command> {
        let has_bow_out = view.thief.weapon == Some(Weapon::Bow);
        let is_hunted = view.guards.iter().any(|guard| guard.alert == Alert::Hunting);
        let mark = mark(view);
        self.0.keeps_bow_out = is_hunted || mark.is_some();
        let cautious = self.0.choose(view);
        Some(match mark {
            Some(at) if has_bow_out => Command::Use(Tool::BluntArrow, at),
            Some(_) => Command::Draw(Weapon::Bow),
            None => cautious?,
        })
    }
}

/// The nearest guard who is worth an arrow, unless it is time to run.
fn mark(view: &View) -> Option<Pos> {
    let here = view.thief.at;
    let is_free = |guard: &&GuardView| {
        guard.kind.row().notices
            && guard.alert != Alert::Down
            && !guard.is_asleep()
            && !guard.stunned
            && guard.held_for == 0
    };
    let guards = || view.guards.iter().filter(is_free);
    if guards().any(|guard| guard.alert == Alert::Hunting && guard.next.steps(here) <= 2) {
        return None;
    }
    let reach =
        |guard: &GuardView| if guard.alert >= Alert::Searching { BOWSHOT } else { IN_THE_WAY };
    let marks =
        guards().filter(|guard| guard.at.distance(here) <= reach(guard)).map(|guard| guard.at);
    marks.filter(|&at| view.aim(Tool::BluntArrow, at).is_ok()).min_by_key(|at| at.steps(here))
}
