//! The bottom row: the keys that matter now.

use super::Mode;
use super::orders::directions;
use crate::app::ui::{Action, Key, Keymap};
use crate::content::Gait;
use crate::content::Knack;
use crate::engine::grid::Dir;
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::View;
use crate::engine::world::{Alert, Outcome, Weapon};

type Hint = (String, String);

fn hint(key: impl ToString, what: impl ToString) -> Hint {
    (key.to_string(), what.to_string())
}

pub fn hints(mode: &Mode, view: &View, keymap: &Keymap) -> Vec<Hint> {
    let cancel = hint(Key::Esc, "cancel");
    let cursor = hint(keymap.move_label(), "move cursor");
    match mode {
        Mode::Free if view.outcome != Outcome::Playing => vec![
            hint(Key::Enter, "continue"),
            hint(keymap.label(Action::Look), "look"),
            hint(keymap.label(Action::Messages), "messages"),
        ],
        Mode::Free => free(view, keymap),
        Mode::Warned(warning) => {
            let yes =
                if keymap.action(Key::Char('y')).is_none() { Key::Char('y') } else { Key::Enter };
            let mut hints = vec![hint(yes, "do it anyway")];
            if warning.offers_another_way() {
                hints.push(hint(keymap.label(Action::Wait), "wait until it is clear"));
                hints.push(hint(keymap.label(Action::Travel), "go round"));
            }
            hints.push(cancel);
            hints
        }
        Mode::Pointing(_) => vec![hint(keymap.move_label(), "which way?"), cancel],
        Mode::Looking(_) if view.floors().are_several() => vec![
            cursor,
            hint(keymap.label(Action::Upstairs) + &keymap.label(Action::Downstairs), "floor"),
            hint(Key::Tab, "next sight"),
            hint(Key::Enter, "travel there"),
            hint(Key::Esc, "back"),
        ],
        Mode::Looking(_) => vec![
            cursor,
            hint(Key::Tab, "next sight"),
            hint(Key::Enter, "travel there"),
            hint(Key::Esc, "back"),
        ],
        &Mode::Aiming(tool, _) => {
            let deed = match (tool.row().needs_bow, view.thief.weapon) {
                (false, _) => Act::Use(tool, view.thief.at).describe(),
                (true, Some(Weapon::Bow)) => "shoot",
                (true, _) => "draw the bow (a turn)",
            };
            vec![cursor, hint(Key::Tab, "next target"), hint(Key::Enter, deed), cancel]
        }
        Mode::Menu(_) => vec![hint("↑↓", "choose"), hint(Key::Enter, "confirm"), cancel],
        Mode::Busy(_) => vec![hint(Key::Esc, "stop")],
    }
}

/// The most pressing come first, since the row drops what does not fit.
fn free(view: &View, keymap: &Keymap) -> Vec<Hint> {
    let thief = &view.thief;
    let key = |action, what: &str| hint(keymap.label(action), what);
    let mut hints: Vec<Hint> = Vec::new();
    let steps = [Action::North, Action::East, Action::South, Action::West];
    for (dir, action) in Dir::CARDINAL.into_iter().zip(steps) {
        if let Some(act) =
            view.check(Command::Go(dir)).ok().filter(|act| !matches!(act, Act::Step(_)))
            && hints.iter().all(|hint| hint.1 != act.describe())
        {
            hints.push(key(action, act.describe()));
        }
    }
    hints.truncate(2);
    let plain = hints.is_empty();
    let can = |verb| directions(view, verb).next().is_some();
    let chased = view.guards.iter().any(|guard| guard.alert == Alert::Hunting);
    let (creeping, running) = (thief.gait == Gait::Creep, thief.gait == Gait::Run);
    let sneaking_up = view.guards.iter().any(|guard| {
        guard.alert.is_at_ease() && guard.at.steps(thief.at) <= 2 && guard.kind.row().notices
    });
    let lifting = matches!(view.check(Command::Wait), Ok(Act::Lift(_)));
    // Some can be done almost anywhere, and would crowd out the rest.
    let is_rare = |act: &Act| !matches!(act, Act::Knack(knack, _) if knack.row().is_lure || *knack == Knack::Eavesdropping);
    let knack = view.knack_deeds().into_iter().map(|(_, act)| act).find(is_rare);
    let offers = [
        (lifting, Action::Wait, "finish lifting the prize"),
        (chased && !running, Action::Run, "run"),
        (knack.is_some(), Action::Use, knack.map_or("", Act::describe)),
        (can(Verb::Pick) && thief.keys > 0, Action::Use, "pick the lock"),
        (can(Verb::Close), Action::Close, "close door"),
        (can(Verb::Peek), Action::Peek, "peek"),
        (can(Verb::Pull), Action::Pull, "pull crate"),
        (thief.dragging.is_some(), Action::Drag, "drop body"),
        (thief.dragging.is_none() && can(Verb::Drag), Action::Drag, "drag body"),
        (thief.weapon.is_some(), Action::Blackjack, "sheathe"),
        (
            sneaking_up
                && view.check(Command::Draw(Weapon::Blackjack)).is_ok()
                && thief.weapon.is_none(),
            Action::Blackjack,
            "blackjack",
        ),
        (thief.hidden, Action::Rest, "wait until news"),
        (view.objective.done && !chased, Action::Travel, "go to exit"),
    ];
    let usual = [
        (!chased || creeping, Action::Creep, if creeping { "walk" } else { "creep" }),
        (!chased || running, Action::Run, if running { "walk" } else { "run" }),
        (true, Action::Wait, "wait"),
        (!view.knacks().is_empty(), Action::Use, "knacks"),
        (true, Action::Tools, "tools"),
        (true, Action::Look, "look"),
        (view.clues().next().is_some(), Action::Notebook, "notebook"),
        (view.floors().are_several(), Action::Upstairs, "floors"),
        (true, Action::Overlay, "overlay"),
        (true, Action::Travel, "travel"),
        (true, Action::Use, "act"),
        (true, Action::Messages, "messages"),
        (true, Action::Help, "help"),
    ];
    let offered = |(wanted, action, what): (bool, Action, &str)| wanted.then(|| key(action, what));
    hints.extend(offers.into_iter().filter_map(offered));
    if plain && hints.is_empty() {
        hints.push(hint(keymap.move_label(), "move"));
    }
    for hint in usual.into_iter().filter_map(offered) {
        if hints.iter().all(|earlier| earlier.0 != hint.0) {
            hints.push(hint);
        }
    }
    hints
}
