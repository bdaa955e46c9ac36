//! Looking, travelling and aiming: the modes that move a cursor.

use super::orders::PlayOrder;
use super::{Mode, PlayScreen};
use crate::app::ui::{Action, App, Key, Keymap};
use crate::content::{Bump, Tool};
use crate::engine::grid::{Pos, Rect};
use crate::engine::sim::{Command, Refusal};
use crate::engine::view::View;
use crate::engine::world::{Tone, Weapon};

/// How far a running key moves the cursor.
const LEAP: i32 = 5;
/// How far from the thief the cursor jumps to loot.
const LOOT_RANGE: i32 = 64;

/// Where travel is most likely wanted: the nearest objective, or the nearest exit after that.
pub fn destination(view: &View) -> Pos {
    let objective = &view.objective;
    let places = if objective.done { &objective.exits } else { &objective.targets };
    let nearest = places.iter().min_by_key(|&&at| nearness(view, at));
    nearest.copied().unwrap_or(view.thief.at)
}

fn nearness(view: &View, at: Pos) -> (i32, i32, Pos) {
    (view.floors().distance(view.thief.at, at), at.distance_squared(view.thief.at), at)
}

/// Guards, marks, loot, stairs and goals, nearest first.
fn sights(view: &View) -> Vec<Pos> {
    let shines = |&at: &Pos| {
        view.cell(at)
            .is_some_and(|c| c.tile.thing.row().bump == Bump::Take || c.tile.thing.is_stairs())
    };
    let near =
        Rect::around(view.thief.at, LOOT_RANGE).intersection(view.floors().area_at(view.thief.at));
    let mut places: Vec<Pos> = near.tiles().filter(shines).collect();
    places.extend(view.guards.iter().map(|guard| guard.at));
    places.extend(view.marks.iter().map(|mark| mark.at));
    places.extend(
        view.objective.targets.iter().chain(&view.objective.extras).chain(&view.objective.exits),
    );
    places.sort_by_key(|&at| nearness(view, at));
    places.dedup();
    places
}

/// Where a key takes the cursor. Tab goes round the `stops`.
fn moved(at: Pos, key: Key, keymap: &Keymap, view: &View, stops: impl FnOnce() -> Vec<Pos>) -> Pos {
    if let Some(dir) = keymap.direction(key) {
        return view.floors().area_at(at).nearest(at + dir);
    }
    if let Some(dir) = keymap.action(key).and_then(Action::dash) {
        return view.floors().area_at(at).nearest((0..LEAP).fold(at, |at, _| at + dir));
    }
    let mut stops = match key {
        Key::Tab | Key::BackTab => stops(),
        _ => return at,
    };
    if key == Key::BackTab {
        stops.reverse();
    }
    let following = stops.iter().skip_while(|&&stop| stop != at).nth(1);
    following.or(stops.first()).copied().unwrap_or(at)
}

impl PlayScreen {
    pub(super) fn look(&mut self, at: Pos, key: Key, app: &App) {
        let (view, keymap) = (self.view(), app.keymap.without([Key::Tab, Key::BackTab]));
        match (key, keymap.action(key)) {
            (Key::Esc, _) | (_, Some(Action::Look)) => {}
            (_, Some(action @ (Action::Upstairs | Action::Downstairs))) => {
                self.look_at_floor(at, action)
            }
            (Key::Enter, _) | (_, Some(Action::Travel)) => {
                if at != view.thief.at {
                    self.travel(at, app);
                }
            }
            _ => self.scene.mode = Mode::Looking(moved(at, key, &keymap, view, || sights(view))),
        }
    }

    /// Moves the look cursor a floor up or down, as far as there are floors.
    pub(super) fn look_at_floor(&mut self, from: Pos, action: Action) {
        let floors = self.view().floors();
        if !floors.are_several() {
            return self.scene.remark(Tone::Plain, "This place has only the one floor.");
        }
        let here = floors.index(from);
        let floor = if action == Action::Upstairs {
            here.saturating_sub(1)
        } else {
            (here + 1).min(floors.count() - 1)
        };
        self.scene.mode = Mode::Looking(floors.seen_on(floor, from));
    }

    pub(super) fn take_aim(&mut self, tool: Tool) {
        let view = self.view();
        if view.thief.kit.count(tool) == 0 {
            return self.scene.remark(Tone::Plain, Refusal::NoneLeft(tool).to_string());
        }
        let first = view.targets(tool).first().copied().unwrap_or(view.thief.at);
        self.scene.mode = Mode::Aiming(tool, first);
        self.scene.fresh = self.game.messages().len();
    }

    pub(super) fn aim(&mut self, tool: Tool, at: Pos, key: Key, app: &App) {
        let (view, keymap) = (self.view(), app.keymap.without([Key::Tab, Key::BackTab]));
        match (key, keymap.action(key)) {
            (Key::Esc, _) => {}
            (Key::Enter, _) | (_, Some(Action::Tools | Action::Stone)) => self.loose(tool, at, app),
            _ => {
                let at = moved(at, key, &keymap, view, || view.targets(tool));
                self.scene.mode = Mode::Aiming(tool, at);
            }
        }
    }

    /// Throws or shoots. Drawing the bow takes a turn of its own, after which he aims again.
    pub(super) fn loose(&mut self, tool: Tool, at: Pos, app: &App) {
        let view = self.view();
        if view.aim(tool, at).is_err() {
            self.scene.mode = Mode::Aiming(tool, at);
            return;
        }
        if tool.row().needs_bow && view.thief.weapon != Some(Weapon::Bow) {
            let draw =
                PlayOrder { then_aim: Some((tool, at)), ..Command::Draw(Weapon::Bow).into() };
            return self.attempt(draw, app);
        }
        self.attempt(Command::Use(tool, at).into(), app);
    }
}
