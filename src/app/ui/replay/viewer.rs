//! The replay viewer: what its keys and the mouse do.

use super::Launch;
use super::controls::{self, Control};
use super::moments::Moments;
use super::reel::{Motion, Reel};
use super::scene::{Scene, Vantage};
use crate::app::store::save::{Game, Place, Replay, SaveError};
use crate::app::ui::board::Overlay;
use crate::app::ui::widgets::{Dialog, Reply, TextField, hints};
use crate::app::ui::{Canvas, Context, Input, Key, Mouse, MouseKind, Screen, Transition};
use crate::engine::world::Outcome;
use std::time::Duration;

const CAPTION_TIME: Duration = Duration::from_secs(4);

pub struct ReplayScreen {
    reel: Reel,
    pub(super) scene: Scene,
    popup: Option<Popup>,
    /// The mouse went down on the timeline, and has not come up.
    scrubbing: bool,
    launch: Launch,
}

enum Popup {
    Help,
    Moments(Moments),
    Turn(TextField),
    /// True takes over.
    Dialog(Dialog<bool>),
}

impl ReplayScreen {
    /// Opens paused, at the start of the heist that the replay is open on.
    pub fn new(replay: Replay, launch: Launch) -> Result<ReplayScreen, SaveError> {
        let popup = replay.damage().map(|loss| Popup::Dialog(Dialog::new("Damaged", loss)));
        let reel = Reel::new(replay)?;
        Ok(ReplayScreen { reel, scene: Scene::default(), popup, scrubbing: false, launch })
    }

    pub fn playing(mut self) -> ReplayScreen {
        self.reel.motion = Motion::Forward;
        self
    }

    fn control(&mut self, control: Control, context: &mut Context) -> Result<(), SaveError> {
        let (reel, scene) = (&mut self.reel, &mut self.scene);
        let world = reel.frame.heist.world();
        match control {
            Control::Play => reel.toggle(Motion::Forward)?,
            Control::Rewind => reel.toggle(Motion::Backward)?,
            Control::Step(steps) => reel.go_by(steps)?,
            Control::Turns(turns) => reel.go_by_turns(turns)?,
            Control::Start => reel.go_to(0)?,
            Control::End => reel.go_to(usize::MAX)?,
            Control::Speed(notches) => reel.change_speed(notches),
            Control::PreviousMark => reel.previous_mark()?,
            Control::NextMark => reel.next_mark()?,
            Control::Moments => match Moments::new(reel) {
                Some(moments) => self.popup = Some(Popup::Moments(moments)),
                None => context.notify("Nothing has happened in this heist to leave a mark."),
            },
            Control::GoToTurn => self.popup = Some(Popup::Turn(TextField::default())),
            Control::Heist(places) => {
                let heist = reel.replay.chosen().checked_add_signed(places);
                if let Some(heist) = heist.filter(|&heist| heist < reel.replay.heists()) {
                    reel.choose_heist(heist)?;
                    scene.cursor = None;
                    scene.minds.choose(None);
                }
            }
            Control::Eye => {
                scene.vantage = match scene.vantage {
                    Vantage::Thief => Vantage::Truth,
                    Vantage::Truth if !world.guards.is_empty() => Vantage::Guard,
                    Vantage::Truth | Vantage::Guard => Vantage::Thief,
                };
                if scene.vantage == Vantage::Guard {
                    scene.minds.cycle(world, 0);
                }
            }
            Control::Guard(places) => {
                let following = scene.shows_minds || scene.vantage == Vantage::Guard;
                scene.minds.cycle(world, if following { places } else { 0 });
                if !following {
                    scene.vantage = Vantage::Guard;
                }
            }
            Control::Minds if scene.shows_minds => {
                scene.shows_minds = false;
                if scene.board.overlay == Overlay::Off {
                    scene.board.overlay = Overlay::Danger;
                }
            }
            Control::Minds => self.show_minds(),
            Control::Mesh => {
                let wanted = !scene.shows_minds || !scene.minds.mesh;
                scene.minds.mesh = wanted;
                self.show_minds();
            }
            Control::Overlay(places) => scene.board.overlay = scene.board.overlay.cycled(places),
            Control::Look => {
                scene.cursor = Some(reel.frame.heist.view_as(scene.eye(world)).focus);
            }
            Control::TakeOver if world.outcome != Outcome::Playing => {
                context.notify("The heist is over here. Step back to take over.");
            }
            Control::TakeOver => {
                let title = format!("Take over from turn {}?", world.turn);
                let text = "You play on from here in a new save, which is not scored. This one \
                            stays as it is.";
                let dialog = Dialog::new(title, text).answer('y', "Take over", true);
                self.popup = Some(Popup::Dialog(dialog.answer('n', "Keep watching", false)));
            }
            Control::Help => self.popup = Some(Popup::Help),
            Control::Leave => {}
        }
        Ok(())
    }

    /// The view stays with one guard, so that the camera does not leap about as the replay runs.
    fn show_minds(&mut self) {
        let scene = &mut self.scene;
        scene.minds.cycle(self.reel.frame.heist.world(), 0);
        if std::mem::replace(&mut scene.shows_minds, true) {
            return;
        }
        if scene.vantage == Vantage::Thief {
            scene.vantage = Vantage::Truth;
        }
        // Paths and beliefs are hard to make out among every guard's field of view.
        if scene.board.overlay == Overlay::Danger {
            scene.board.overlay = Overlay::Off;
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Result<Transition, SaveError> {
        let control = Control::of(key, &context.keymap);
        let (scene, heist) = (&mut self.scene, &self.reel.frame.heist);
        scene.hover = None;
        match (scene.cursor, context.keymap.direction(key), control) {
            (Some(at), Some(dir), _) => {
                scene.cursor = Some(heist.setup().level.tiles.bounds().nearest(at + dir));
            }
            (Some(_), _, Some(Control::Look | Control::Leave)) => scene.cursor = None,
            (Some(at), _, Some(Control::Moments)) => {
                if let Some(guard) = heist.world().guard_at(at) {
                    scene.cursor = None;
                    scene.minds.choose(Some(guard));
                    self.show_minds();
                }
            }
            (None, _, Some(Control::Leave)) => return Ok(Transition::Pop),
            (.., Some(control)) => self.control(control, context)?,
            (.., None) => {
                scene.minds.handle(Input::Key(key), &scene.board.camera, heist.world());
            }
        }
        Ok(Transition::Stay)
    }

    fn mouse(&mut self, mouse: Mouse) -> Result<(), SaveError> {
        let (scene, reel) = (&mut self.scene, &mut self.reel);
        let (world, input) = (reel.frame.heist.world(), Input::Mouse(mouse));
        if scene.shows_minds && scene.minds.handle(input, &scene.board.camera, world) {
            return Ok(());
        }
        scene.hover = (mouse.kind == MouseKind::Hover).then_some(mouse.at);
        self.scrubbing = match mouse.kind {
            MouseKind::Click => scene.timeline.contains(mouse.at),
            kind => self.scrubbing && kind == MouseKind::Drag,
        };
        match mouse.kind {
            _ if self.scrubbing => reel.go_to(scene.timeline.step_under(mouse.at, reel))?,
            MouseKind::Click if scene.button.is_some_and(|button| button.contains(mouse.at)) => {
                reel.toggle(Motion::Forward)?;
            }
            MouseKind::Click => {
                let view = reel.frame.heist.view_as(scene.eye(world));
                let tile = scene.board.camera.tile_at(mouse.at);
                if let Some(guard) = tile.and_then(|tile| view.guard_at(tile)) {
                    scene.minds.choose(Some(guard.id));
                    self.show_minds();
                }
            }
            MouseKind::ScrollUp => reel.go_by(-1)?,
            MouseKind::ScrollDown => reel.go_by(1)?,
            _ => {}
        }
        Ok(())
    }

    fn answer(
        &mut self,
        mut popup: Popup,
        input: Input,
        context: &mut Context,
    ) -> Result<Transition, SaveError> {
        let stays = match &mut popup {
            Popup::Help => !matches!(input, Input::Key(_)),
            Popup::Moments(moments) => match moments.handle(input, &context.keymap) {
                Reply::Chosen(step) => self.reel.go_to(step).map(|()| false)?,
                reply => reply != Reply::Cancelled,
            },
            Popup::Turn(_) if matches!(input, Input::Key(Key::Char(c)) if !c.is_ascii_digit()) => {
                true
            }
            Popup::Turn(field) => match field.handle(input) {
                Reply::Chosen(digits) if digits.is_empty() => false,
                Reply::Chosen(digits) => {
                    let step = self.reel.replay.step_at(digits.parse().unwrap_or(u32::MAX));
                    self.reel.go_to(step).map(|()| false)?
                }
                reply => reply != Reply::Cancelled,
            },
            Popup::Dialog(dialog) => match dialog.handle(input, &context.keymap) {
                Reply::Chosen(true) => return self.take_over(context),
                reply => matches!(reply, Reply::Busy | Reply::Ignored),
            },
        };
        self.popup = stays.then_some(popup);
        Ok(Transition::Stay)
    }

    /// The viewer stays underneath, to come back to and try another turn.
    fn take_over(&mut self, context: &mut Context) -> Result<Transition, SaveError> {
        let (reel, place) = (&mut self.reel, Place::Folder(context.home.saves()));
        reel.motion = Motion::Paused;
        let game = Game::take_over(&mut reel.replay, reel.frame.step, &place)?;
        Ok(Transition::Push((self.launch)(game, context)))
    }

    fn draw_keys(&self, canvas: &mut Canvas) {
        let y = canvas.height() - 1;
        if self.scene.cursor.is_some() {
            let keys =
                [("arrows", "move"), ("Enter", "read a guard's mind"), ("Esc", "stop looking")];
            return hints(canvas, y, &keys);
        }
        // In ASCII the arrows would read as the keys for heists and views.
        let (stepping, pacing) =
            if canvas.theme.ascii { (",.", "-+") } else { ("←→", "↑↓") };
        let mut keys = vec![
            ("Space", if self.reel.motion == Motion::Paused { "play" } else { "pause" }),
            (stepping, "step"),
            ("n", "next mark"),
            ("v", "view"),
            ("m", "minds"),
            ("t", "take over"),
            (pacing, "speed"),
            ("Tab", "overlay"),
            ("Enter", "marks"),
            ("g", "go to"),
            ("r", "backwards"),
            ("x", "look"),
            ("Esc", "leave"),
            ("?", "help"),
        ];
        if self.reel.replay.heists() > 1 {
            keys.insert(2, ("<>", "heist"));
        }
        if self.scene.vantage == Vantage::Guard && !self.scene.shows_minds {
            keys.insert(2, ("[]", "guard"));
        }
        hints(canvas, y, &keys);
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        let mut above_keys = canvas.sub(0, 0, canvas.width(), canvas.height() - 1);
        self.scene.draw(&mut above_keys, &mut self.reel, &context.keymap);
        self.draw_keys(canvas);
        match &mut self.popup {
            Some(Popup::Help) => controls::draw_help(canvas),
            Some(Popup::Moments(moments)) => moments.draw(canvas, &mut self.reel, &context.keymap),
            Some(Popup::Turn(field)) => {
                let range = format!("From 0 to {}.", self.reel.replay.last_turn());
                field.draw_prompt(canvas, "Go to turn", &range);
            }
            Some(Popup::Dialog(dialog)) => dialog.draw(canvas),
            None => {}
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Transition {
        let outcome = match (self.popup.take(), input) {
            (Some(popup), _) => self.answer(popup, input, context),
            (None, Input::Key(key)) => self.key(key, context),
            (None, Input::Mouse(mouse)) => self.mouse(mouse).map(|()| Transition::Stay),
            (None, Input::Tick) => self.reel.tick().map(|()| Transition::Stay),
        };
        super::or_stay(outcome, context)
    }

    fn timer(&self) -> Option<Duration> {
        let running = self.reel.motion != Motion::Paused && self.popup.is_none();
        let captioned = self.reel.frame.step == 0 && !self.scene.caption.is_empty();
        running.then(|| if captioned { CAPTION_TIME } else { self.reel.dwell() })
    }
}
