//! Travelling and resting: moves of many turns, which stop for anything the player should decide.

use super::warning::{Warning, is_in_a_hunters_sight};
use super::{Mode, PlayScreen};
use crate::app::ui::App;
use crate::engine::grid::Dir;
use crate::engine::grid::Pos;
use crate::engine::sim::Verb;
use crate::engine::sim::{Act, Command};
use crate::engine::view::{Detour, Risk, View};
use crate::engine::view::{Mark, MarkKind};
use crate::engine::world::Tone;

/// The longest wait that one key starts.
const REST_TURNS: u32 = 25;
/// Commands that travel may spend without moving, as on a locked door.
const STALLS: u32 = 6;

#[derive(Default)]
pub struct Journey {
    /// The tiles still to walk, the next one last. A rest has none.
    pub way: Vec<Pos>,
    to: Pos,
    detour: Detour,
    /// Turns that he may still wait: for news on a rest, and otherwise for the way to be clear.
    waits: u32,
    stalls: u32,
}

impl Journey {
    pub fn rest() -> Journey {
        Journey { waits: REST_TURNS, ..Journey::default() }
    }

    fn plan(view: &View, to: Pos, detour: Detour) -> Option<Journey> {
        let mut way = view.travel(to, &detour)?;
        way.reverse();
        Some(Journey { way, to, detour, ..Journey::default() })
    }

    /// Why a step needs the player's word, if it spends or ends something that he did not ask to.
    fn needs_leave(&self, view: &View, command: Command) -> Option<String> {
        let act = view.check(command).ok()?;
        let leaves = |at| view.objective.done && view.objective.exits.contains(&at);
        match act {
            Act::Step(at) | Act::Lift(at) if at == self.to => None,
            Act::Step(at) if leaves(at) => {
                Some("The way leads over the exit, which ends the heist.".into())
            }
            Act::Work(at, _) if at == self.to => None,
            Act::Close(_) => None,
            Act::Step(_)
            | Act::Stairs(_)
            | Act::Climb(_)
            | Act::Hide(_)
            | Act::Open(_)
            | Act::Pick(_)
            | Act::Swap(_) => None,
            _ => Some(format!("To go on you would {}.", act.describe())),
        }
    }
}

/// On a job that must leave no sign, travel shuts each door behind him.
fn door_to_shut(view: &View, onward: Dir) -> Option<Command> {
    let is_sign =
        |dir: &Dir| view.marks.contains(&Mark { at: view.thief.at + *dir, kind: MarkKind::Sign });
    let behind = Dir::CARDINAL.into_iter().filter(|&dir| dir != onward).filter(is_sign);
    behind.map(|dir| Command::Do(Verb::Close, dir)).find(|&close| view.check(close).is_ok())
}

impl PlayScreen {
    /// A neighbouring tile is stepped on or used, as by a key, and the thief's own is a wait.
    pub(super) fn travel(&mut self, to: Pos, app: &App) {
        let view = self.view();
        let from = view.thief.at;
        if from.steps(to) <= 1 && view.floors().same(from, to) {
            return self.attempt(from.dir_to(to).map_or(Command::Wait, Command::Go).into(), app);
        }
        if let Some(journey) = Journey::plan(view, to, Detour::new()) {
            self.destination = Some(to);
            self.start(journey, app);
        } else if view.is_behind_crates(to) {
            self.scene
                .remark(Tone::Plain, "A crate is in the way, and travel does not move crates.");
        } else {
            self.scene.remark(Tone::Plain, "You know of no way there.");
        }
    }

    pub(super) fn wait_for_way(&mut self, warning: Warning, app: &App) {
        if let Some(journey) = warning.journey {
            self.start(Journey { waits: REST_TURNS, ..journey }, app);
        }
    }

    pub(super) fn go_round(&mut self, warning: Warning, app: &App) {
        let Some(journey) = &warning.journey else { return };
        let mut detour = journey.detour.clone();
        detour.push(warning.order.target(self.view()));
        // The last step cannot be gone round.
        match Journey::plan(self.view(), journey.to, detour) {
            Some(round) if round.way != journey.way => self.start(round, app),
            _ => {
                self.scene.remark(Tone::Plain, "You know of no unwatched way round.");
                self.scene.mode = Mode::Warned(warning);
            }
        }
    }

    pub(super) fn start(&mut self, journey: Journey, app: &App) {
        let read = self.game.messages().len();
        self.scene.mode = Mode::Busy(journey);
        self.carry_on(app);
        while app.settings().reduced_motion && matches!(self.scene.mode, Mode::Busy(_)) {
            self.carry_on(app);
        }
        self.scene.fresh = read;
    }

    pub(super) fn resume_with(&mut self, command: Command, journey: Journey, app: &App) {
        self.advance(command, journey, app);
        if let Mode::Busy(journey) = std::mem::take(&mut self.scene.mode) {
            self.start(journey, app);
        }
    }

    /// Takes one turn of the travel or the rest, if there is one and it is safe.
    pub(super) fn carry_on(&mut self, app: &App) {
        let mut journey = match std::mem::take(&mut self.scene.mode) {
            Mode::Busy(journey) => journey,
            other => return self.scene.mode = other,
        };
        let view = self.view();
        // Sitting out a guard who is only heard is what waiting is for.
        let waiting = view.forecast(Command::Wait);
        let may_wait = journey.waits > 0 && waiting.risk < Risk::Noticed;
        let Some(dir) =
            journey.way.last().and_then(|&next| view.floors().dir_of_step(view.thief.at, next))
        else {
            if may_wait {
                journey.waits -= 1;
                self.advance(Command::Wait, journey, app);
            } else if journey.waits > 0 {
                self.scene.remark(Tone::Warning, waiting.why);
            }
            return;
        };
        let step = door_to_shut(view, dir).unwrap_or(Command::Go(dir));
        let mut forecast = view.forecast(step);
        let is_risky = forecast.risk > Risk::Safe;
        if is_risky && may_wait {
            journey.waits -= 1;
            return self.advance(Command::Wait, journey, app);
        }
        let ahead = view.thief.at + dir;
        if let Some(guard) = view.guard_at(ahead)
            && ahead != journey.to
            && view.check(step).is_err()
        {
            let why = format!("The {} is in the way.", guard.kind);
            return self.scene.remark(Tone::Warning, why);
        }
        if is_risky && is_in_a_hunters_sight(view) {
            forecast.why = "You are in plain sight, and travel does not flee.".into();
        }
        if is_risky && journey.waits > 0 {
            forecast = forecast.after("You cannot wait here unnoticed.");
        }
        if let Some(why) = self.wager_at_stake(step).or_else(|| journey.needs_leave(view, step)) {
            forecast = forecast.after(&why);
        } else if !is_risky {
            return self.advance(step, journey, app);
        }
        self.held.stop();
        self.scene.mode = Mode::Warned(Warning::new(step.into(), forecast, Some(journey)));
    }

    /// Plays one command of a journey, and keeps the journey going unless there is a reason to stop.
    fn advance(&mut self, command: Command, mut journey: Journey, app: &App) {
        let before = self.view().clone();
        if !self.step(command, app) || self.is_over() {
            return;
        }
        let (view, resting) = (self.view(), journey.way.is_empty());
        let has_worked =
            matches!(before.check(command), Ok(Act::Work(..) | Act::Lead(_) | Act::Steal(_)));
        if has_worked {
            return;
        }
        if journey.way.pop_if(|next| *next == view.thief.at).is_some() {
            journey.stalls = 0;
        } else if command != Command::Wait {
            journey.stalls += 1;
        }
        let gone = if resting { view.gone_since(&before) } else { None };
        if !resting && journey.way.is_empty() {
            if ![journey.to, view.floors().landing(journey.to)].contains(&view.thief.at) {
                self.scene.remark(Tone::Plain, "That is as far as you knew the way.");
            }
        } else if let Some(news) = view.danger_since(&before).or(gone) {
            self.scene.remark(Tone::Warning, news);
        } else if journey.stalls >= STALLS {
            self.scene.remark(Tone::Plain, "You are getting no further.");
        } else {
            self.scene.mode = Mode::Busy(journey);
        }
    }
}
