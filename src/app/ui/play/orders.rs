//! Carries out what the player asks: single commands, with a warning first, and moves of many turns.

use super::{Mode, PlayScreen};
use crate::app::ui::App;
use crate::content::{Abilities, Gait};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::{Forecast, Risk, View};
use crate::engine::world::{Alert, Event, Tone};

/// The longest wait that one key starts.
const REST_TURNS: u32 = 25;
/// Commands that travel may spend without moving, as on a door.
const STALLS: u32 = 3;
/// How far from an unknown tile a known one is looked for, and how many are tried.
const EDGE_RANGE: i32 = 20;
const EDGE_TRIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOrder {
    pub command: Command,
    /// Run for this one step, whatever the gait.
    pub dash: bool,
}

impl From<Command> for PlayOrder {
    fn from(command: Command) -> PlayOrder {
        PlayOrder { command, dash: false }
    }
}

impl PlayOrder {
    /// The tile that it acts on.
    pub fn target(self, view: &View) -> Pos {
        match self.command {
            Command::Go(dir) | Command::Do(_, dir) => view.thief.at + dir,
            Command::Use(_, at) => at,
            _ => view.thief.at,
        }
    }
}

/// Travelling or resting.
pub struct AutoMove {
    /// The tiles still to walk, the next one last. A rest has none.
    pub way: Vec<Pos>,
    /// How many more commands may leave the thief where he is.
    patience: u32,
}

impl AutoMove {
    pub fn rest() -> AutoMove {
        AutoMove { way: Vec::new(), patience: REST_TURNS }
    }

    fn next(&self, from: Pos) -> Command {
        self.way.last().and_then(|&next| from.dir_to(next)).map_or(Command::Wait, Command::Go)
    }
}

/// The directions in which a verb can be used.
pub fn directions(view: &View, verb: Verb) -> impl Iterator<Item = Dir> + '_ {
    Dir::CARDINAL.into_iter().filter(move |&dir| view.check(Command::Do(verb, dir)).is_ok())
}

/// The way to a tile, or for one that is not known, to the edge of the known that is nearest it.
pub fn way_toward(view: &View, to: Pos) -> Option<Vec<Pos>> {
    let way_to = |at| view.travel(at).filter(|way| !way.is_empty());
    let unknown = |at: Pos| view.bounds.contains(at) && view.cell(at).is_none();
    if !unknown(to) {
        return way_to(to);
    }
    let passable = Abilities::WADE | Abilities::OPEN | Abilities::CLIMB;
    let open = |&at: &Pos| view.cell(at).is_some_and(|cell| cell.tile.admits(passable));
    let mut edge: Vec<Pos> = Rect::around(to, EDGE_RANGE).tiles().filter(open).collect();
    edge.retain(|at| at.sides().into_iter().any(unknown));
    edge.sort_by_key(|at| at.distance_squared(to));
    edge.into_iter().take(EDGE_TRIES).find_map(way_to)
}

/// The forecast, if it is bad enough to ask about. In a chase the player knows already.
fn warning(view: &View, command: Command) -> Option<Forecast> {
    let chased = view.guards.iter().any(|guard| guard.alert == Alert::Hunting && guard.sees_thief);
    let chosen = matches!(command, Command::Go(_) | Command::Do(..) | Command::Draw(_));
    if chased || !chosen || view.check(command).is_err() {
        return None;
    }
    let forecast = view.forecast(command);
    let guard = view.guards.iter().find(|guard| Some(guard.id) == forecast.guard);
    let worth_asking = match guard {
        Some(guard) => forecast.risk > Risk::Safe && guard.alert != Alert::Hunting,
        None => forecast.risk == Risk::Noticed,
    };
    worth_asking.then_some(forecast)
}

impl PlayScreen {
    /// Tells whether the command was carried out.
    pub(super) fn step(&mut self, command: Command, app: &App) -> bool {
        self.view.take();
        let read = self.game.messages().len();
        let act = self.game.heist().check(command);
        match self.game.step(command) {
            Ok(events) => {
                if let Ok(slow @ (Act::Lift(_) | Act::Pick(_))) = act
                    && events.contains(&Event::Interrupted)
                {
                    let text = format!("You break off before you can {}.", slow.describe());
                    self.scene.remark(Tone::Warning, text);
                }
                if !app.settings().reduced_motion {
                    self.scene.animations.start(&events);
                }
                self.scene.note_speakers(&events);
                let thief = self.game.heist().world().thief.at;
                self.destination.take_if(|to| to.steps(thief) <= 1);
                self.scene.fresh = read;
                true
            }
            Err(refusal) => {
                self.scene.remark(Tone::Plain, refusal.to_string());
                false
            }
        }
    }

    /// For tidying up after a command: it takes no time, and a refusal does not matter.
    pub(super) fn step_quietly(&mut self, command: Command) {
        self.view.take();
        let _ = self.game.step(command);
    }

    /// Does something in the order's gait, and then changes back.
    fn in_gait(&mut self, order: PlayOrder, app: &App, deed: impl FnOnce(&mut PlayScreen)) {
        let usual = self.game.heist().world().thief.gait;
        let changed = order.dash
            && usual != Gait::Run
            && self.game.heist().check(order.command).is_ok()
            && self.step(Command::Gait(Gait::Run), app);
        deed(self);
        if changed {
            self.step_quietly(Command::Gait(usual));
        }
    }

    pub(super) fn carry_out(&mut self, order: PlayOrder, app: &App) {
        self.in_gait(order, app, |play| _ = play.step(order.command, app));
    }

    /// Carries out an order, unless it is one to ask about first.
    pub(super) fn attempt(&mut self, order: PlayOrder, app: &App) {
        self.in_gait(order, app, |play| {
            if app.settings().ask_first
                && let Some(forecast) = warning(play.view(), order.command)
            {
                play.scene.mode = Mode::Warned(order, forecast);
            } else {
                play.step(order.command, app);
            }
        });
    }

    /// Uses a verb at once if it fits only one way, and otherwise asks which.
    pub(super) fn verb(&mut self, verb: Verb, app: &App) {
        let ways: Vec<Dir> = directions(self.view(), verb).collect();
        match ways[..] {
            [] => self.scene.remark(
                Tone::Plain,
                match verb {
                    Verb::Close => "There is no open door beside you that will close.",
                    Verb::Peek => "There is no keyhole beside you.",
                    Verb::Knock => "There is no wall or door beside you to knock on.",
                    Verb::Pick => "There is no lock beside you.",
                    Verb::Pull => "There is no crate beside you that you have room to pull.",
                    Verb::Drag => "There is no body beside you.",
                },
            ),
            [only] => self.attempt(Command::Do(verb, only).into(), app),
            _ => self.scene.mode = Mode::Pointing(verb),
        }
    }

    /// A neighbouring tile is stepped on or used, as by a key, and the thief's own is a wait.
    pub(super) fn travel(&mut self, to: Pos, app: &App) {
        let view = self.view();
        let from = view.thief.at;
        if from.steps(to) <= 1 {
            return self.attempt(from.dir_to(to).map_or(Command::Wait, Command::Go).into(), app);
        }
        match way_toward(view, to) {
            Some(mut way) => {
                way.reverse();
                self.destination = Some(to);
                self.start(AutoMove { way, patience: STALLS }, app);
            }
            None => self.scene.remark(Tone::Plain, "You know of no way there."),
        }
    }

    pub(super) fn start(&mut self, auto: AutoMove, app: &App) {
        let read = self.game.messages().len();
        self.scene.mode = Mode::Busy(auto);
        self.carry_on(app);
        while app.settings().reduced_motion && matches!(self.scene.mode, Mode::Busy(_)) {
            self.carry_on(app);
        }
        self.scene.fresh = read;
    }

    /// Takes one turn of the travel or the rest, if there is one and it is safe.
    pub(super) fn carry_on(&mut self, app: &App) {
        let mut auto = match std::mem::replace(&mut self.scene.mode, Mode::Free) {
            Mode::Busy(auto) => auto,
            other => {
                self.scene.mode = other;
                return;
            }
        };
        let before = self.view.take().unwrap_or_else(|| self.game.heist().view());
        let command = auto.next(before.thief.at);
        let forecast = before.forecast(command);
        match (auto.way.is_empty(), forecast.risk) {
            // Sitting out a guard who is only heard is what a rest is for.
            (_, Risk::Safe) | (true, Risk::Maybe) => {}
            (true, _) => return self.scene.remark(Tone::Warning, forecast.why),
            (false, _) => {
                self.scene.mode = Mode::Warned(command.into(), forecast);
                return;
            }
        }
        if !self.step(command, app) || self.is_over() {
            return;
        }
        let view = self.view();
        if auto.way.pop_if(|next| *next == view.thief.at).is_some() {
            auto.patience = if auto.way.is_empty() { 0 } else { STALLS };
        } else {
            auto.patience -= 1;
        }
        match view.news_since(&before) {
            _ if auto.patience == 0 => {}
            Some(news) => self.scene.remark(Tone::Warning, news),
            None => self.scene.mode = Mode::Busy(auto),
        }
    }
}
