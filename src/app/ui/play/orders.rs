//! Carries out a single command, with a warning first if it needs one.

use super::warning::Warning;
use super::{Mode, PlayScreen};
use crate::app::ui::App;
use crate::content::{Gait, Thing, Tool, ToolEffect};
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::{Act, Command, Verb};
use crate::engine::view::View;
use crate::engine::world::{Event, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayOrder {
    pub command: Command,
    /// Run for this one step, whatever the gait.
    pub dash: bool,
    /// The aim to take again once the bow is drawn.
    pub then_aim: Option<(Tool, Pos)>,
}

impl From<Command> for PlayOrder {
    fn from(command: Command) -> PlayOrder {
        PlayOrder { command, dash: false, then_aim: None }
    }
}

impl PlayOrder {
    /// The tile that it acts on.
    pub fn target(self, view: &View) -> Pos {
        match self.command {
            Command::Go(dir) | Command::Do(_, dir) | Command::Knack(_, Some(dir)) => {
                view.thief.at + dir
            }
            Command::Use(_, at) => at,
            _ => view.thief.at,
        }
    }
}

/// The directions in which a verb can be used.
pub fn directions(view: &View, verb: Verb) -> impl Iterator<Item = Dir> + '_ {
    Dir::CARDINAL.into_iter().filter(move |&dir| view.check(Command::Do(verb, dir)).is_ok())
}

impl PlayScreen {
    /// Tells whether the command was carried out.
    pub(super) fn step(&mut self, command: Command, app: &App) -> bool {
        let before = self.view.take().unwrap_or_else(|| self.game.heist().view());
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
                if let Ok(act) = act {
                    self.tips.note(act, &before, app);
                    self.remind_at_exit(act);
                }
                if self.view().danger_since(&before).is_some() {
                    self.held.stop();
                }
                true
            }
            Err(refusal) => {
                self.scene.remark(Tone::Plain, refusal.to_string());
                false
            }
        }
    }

    fn remind_at_exit(&mut self, act: Act) {
        let (view, Act::Step(at)) = (self.view(), act) else { return };
        let is_exit = view.cell(at).is_some_and(|cell| cell.tile.thing == Thing::Exit);
        if is_exit && !view.objective.done && !self.is_over() {
            let text = format!("This is the way out, but first: {}.", view.objective.text);
            self.scene.remark(Tone::Plain, text);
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
        self.in_gait(order, app, |play| play.step_and_follow_up(order, app));
    }

    /// Carries out an order, unless it is one to ask about first.
    pub(super) fn attempt(&mut self, order: PlayOrder, app: &App) {
        self.in_gait(order, app, |play| {
            if app.settings().ask_first
                && let Some(forecast) = play.objection(order.command)
            {
                play.scene.mode = Mode::Warned(Warning::new(order, forecast, None));
            } else {
                play.step_and_follow_up(order, app);
            }
        });
    }

    fn step_and_follow_up(&mut self, order: PlayOrder, app: &App) {
        let target = order.then_aim.and_then(|(_, at)| Some(self.view().guard_at(at)?.id));
        if !self.step(order.command, app) || self.is_over() {
            return;
        }
        if let Some((tool, at)) = order.then_aim {
            let moved = self.view().guards.iter().find(|guard| Some(guard.id) == target);
            self.scene.mode = Mode::Aiming(tool, moved.map_or(at, |guard| guard.at));
        }
        // A drawn bow shows, and only an arrow that hurts is a threat worth keeping it out for.
        if let Command::Use(tool, _) = order.command
            && tool.row().needs_bow
            && tool.row().effect != ToolEffect::Stun
        {
            self.step_quietly(Command::Sheathe);
        }
    }

    /// Uses a verb at once if it fits only one way, and otherwise asks which.
    pub(super) fn verb(&mut self, verb: Verb, app: &App) {
        let ways: Vec<Dir> = directions(self.view(), verb).collect();
        match ways[..] {
            [] => self.scene.remark(
                Tone::Plain,
                match verb {
                    Verb::Close => "There is no open door beside you that will close.",
                    Verb::Peek => "There is no keyhole beside you, and no stairs.",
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
}
