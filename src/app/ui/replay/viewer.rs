//! The replay viewer: what its keys and the mouse do.

use super::controls::{self, Control};
use super::mark_list::MarkList;
use super::playback::{Motion, Playback};
use super::scene::{ReplayScene, Viewpoint};
use super::{Launch, ask_to_spoil};
use crate::app::store::save::{Game, Replay, SaveError, SavePlace};
use crate::app::ui::board::Overlay;
use crate::app::ui::widgets::{Answer, Dialog, TextField, keys_row};
use crate::app::ui::{App, Canvas, Input, Key, Mouse, MouseKind, Screen, Transition};
use crate::engine::world::Outcome;
use std::time::Duration;

const CAPTION_TIME: Duration = Duration::from_secs(4);

pub struct ReplayScreen {
    playback: Playback,
    pub(super) scene: ReplayScene,
    popup: Option<ViewerPopup>,
    /// The mouse went down on the timeline, and has not come up.
    scrubbing: bool,
    launch: Launch,
}

enum ViewerPopup {
    Help,
    MarkList(MarkList),
    Turn(TextField),
    /// True takes over.
    Dialog(Dialog<bool>),
    /// What to do once the score has been given up.
    Spoiler(Dialog<Option<Control>>),
}

impl ReplayScreen {
    /// Opens paused, at the start of the heist that the replay is open on.
    pub fn new(replay: Replay, launch: Launch) -> Result<ReplayScreen, SaveError> {
        let popup = replay.damage().map(|loss| ViewerPopup::Dialog(Dialog::new("Damaged", loss)));
        let playback = Playback::new(replay)?;
        Ok(ReplayScreen {
            playback,
            scene: ReplayScene::default(),
            popup,
            scrubbing: false,
            launch,
        })
    }

    /// Paused at a step.
    pub fn at(mut self, step: usize) -> Result<ReplayScreen, SaveError> {
        self.playback.go_to(step)?;
        Ok(self)
    }

    pub fn playing(mut self) -> ReplayScreen {
        self.playback.motion = Motion::Forward;
        self
    }

    fn control(&mut self, control: Control, app: &mut App) -> Result<(), SaveError> {
        let (playback, scene) = (&mut self.playback, &mut self.scene);
        let world = playback.frame.heist.world();
        match control {
            _ if control.reveals() && playback.is_secret() => self.ask_before(control),
            Control::Play => playback.toggle(Motion::Forward)?,
            Control::Rewind => playback.toggle(Motion::Backward)?,
            Control::Step(steps) => playback.go_by(steps)?,
            Control::Turns(turns) => playback.go_by_turns(turns)?,
            Control::Start => playback.go_to(0)?,
            Control::End => playback.go_to(usize::MAX)?,
            Control::Speed(notches) => playback.change_speed(notches),
            Control::PreviousMark => playback.previous_mark()?,
            Control::NextMark => playback.next_mark()?,
            Control::MarkList => match MarkList::new(playback) {
                Some(list) => self.popup = Some(ViewerPopup::MarkList(list)),
                None => app.notify("Nothing has happened in this heist to leave a mark."),
            },
            Control::GoToTurn => self.popup = Some(ViewerPopup::Turn(TextField::default())),
            Control::Heist(places) => {
                let heist = playback.replay.chosen().checked_add_signed(places);
                if let Some(heist) = heist.filter(|&heist| heist < playback.replay.heists()) {
                    playback.choose_heist(heist)?;
                    (scene.cursor, scene.floor) = (None, None);
                    scene.shared.minds.choose(None);
                    if playback.is_secret() {
                        scene.keep_to_thief();
                    }
                }
            }
            Control::Eye => {
                scene.viewpoint = match scene.viewpoint {
                    Viewpoint::Thief => Viewpoint::Truth,
                    Viewpoint::Truth if !world.guards.is_empty() => Viewpoint::Guard,
                    Viewpoint::Truth | Viewpoint::Guard => Viewpoint::Thief,
                };
                if scene.viewpoint == Viewpoint::Guard {
                    scene.shared.minds.cycle(world, 0);
                }
            }
            Control::Guard(places) => {
                let following = scene.shared.shows_minds || scene.viewpoint == Viewpoint::Guard;
                scene.shared.minds.cycle(world, if following { places } else { 0 });
                if !following {
                    scene.viewpoint = Viewpoint::Guard;
                }
            }
            Control::Minds if scene.shared.shows_minds => {
                scene.shared.shows_minds = false;
                if scene.shared.board.overlay == Overlay::Off {
                    scene.shared.board.overlay = Overlay::Danger;
                }
            }
            Control::Minds => self.show_minds(),
            Control::Mesh => {
                let wanted = !scene.shared.shows_minds || !scene.shared.minds.mesh;
                scene.shared.minds.mesh = wanted;
                self.show_minds();
            }
            Control::Overlay(places) => scene.shared.board.overlay.cycle(places),
            Control::Look => {
                let view = playback.frame.heist.view_as(scene.eye(world));
                scene.cursor = Some(
                    scene
                        .floor
                        .map_or(view.focus, |floor| view.floors().seen_on(floor, view.focus)),
                );
            }
            Control::Floor => scene.next_floor(&playback.frame.heist),
            Control::TakeOver if world.outcome != Outcome::Playing => {
                app.notify("The heist is over here. Step back to take over.");
            }
            // Playing on in a copy would scout the way for the original.
            Control::TakeOver if playback.is_secret() => self.ask_before(control),
            Control::TakeOver => {
                let title = format!("Take over from turn {}?", world.turn);
                let text = "You play on from here in a new save, which is not scored. This one \
                            stays as it is.";
                let dialog = Dialog::new(title, text).answer('y', "Take over", true);
                self.popup = Some(ViewerPopup::Dialog(dialog.answer('n', "Keep watching", false)));
            }
            Control::Help => self.popup = Some(ViewerPopup::Help),
            Control::Leave => {}
        }
        Ok(())
    }

    fn ask_before(&mut self, control: Control) {
        self.popup = Some(ViewerPopup::Spoiler(ask_to_spoil(None, Some(control))));
    }

    fn spoil(&mut self, then: Control, app: &mut App) -> Result<Transition, SaveError> {
        let Some(changed) = app.or_notify(self.playback.spoil(&app.home)) else {
            return Ok(Transition::Stay);
        };
        if let Some(notice) = changed.notice() {
            app.notify(notice);
        }
        match then {
            Control::TakeOver => self.take_over(app),
            control => self.control(control, app).map(|()| Transition::Stay),
        }
    }

    /// The view stays with one guard, so that the camera does not leap about as the replay runs.
    fn show_minds(&mut self) {
        if self.playback.is_secret() {
            return self.ask_before(Control::Minds);
        }
        let scene = &mut self.scene;
        scene.shared.minds.cycle(self.playback.frame.heist.world(), 0);
        if scene.shared.shows_minds {
            return;
        }
        scene.shared.shows_minds = true;
        if scene.viewpoint == Viewpoint::Thief {
            scene.viewpoint = Viewpoint::Truth;
        }
        // Paths and beliefs are hard to make out among every guard's field of view.
        if scene.shared.board.overlay == Overlay::Danger {
            scene.shared.board.overlay = Overlay::Off;
        }
    }

    fn key(&mut self, key: Key, app: &mut App) -> Result<Transition, SaveError> {
        let control = Control::of(key, &app.keymap);
        let (scene, heist) = (&mut self.scene, &self.playback.frame.heist);
        scene.shared.hover = None;
        match (scene.cursor, app.keymap.direction(key), control) {
            (Some(at), Some(dir), _) => {
                scene.cursor = Some(heist.site().floors().area_at(at).nearest(at + dir));
            }
            (Some(_), _, Some(Control::Look | Control::Leave)) => scene.cursor = None,
            (Some(at), _, Some(Control::MarkList)) => {
                if let Some(guard) = heist.view_as(scene.eye(heist.world())).guard_at(at) {
                    scene.cursor = None;
                    scene.shared.minds.choose(Some(guard.id));
                    self.show_minds();
                }
            }
            (None, _, Some(Control::Leave)) => return Ok(Transition::Pop),
            (.., Some(control)) => self.control(control, app)?,
            (.., None) => {
                let camera = &scene.shared.board.camera;
                if !scene.shared.minds.handle(Input::Key(key), camera, heist.world()) {
                    app.report_unused(Input::Key(key));
                }
            }
        }
        Ok(Transition::Stay)
    }

    fn mouse(&mut self, mouse: Mouse) -> Result<(), SaveError> {
        let (scene, playback) = (&mut self.scene, &mut self.playback);
        let (world, input) = (playback.frame.heist.world(), Input::Mouse(mouse));
        if scene.shared.shows_minds
            && scene.shared.minds.handle(input, &scene.shared.board.camera, world)
        {
            return Ok(());
        }
        scene.shared.hover = (mouse.kind == MouseKind::Hover).then_some(mouse.at);
        self.scrubbing = match mouse.kind {
            MouseKind::Click => scene.timeline.contains(mouse.at),
            kind => self.scrubbing && kind == MouseKind::Drag,
        };
        match mouse.kind {
            _ if self.scrubbing => playback.go_to(scene.timeline.step_under(mouse.at, playback))?,
            MouseKind::Click if scene.button.is_some_and(|button| button.contains(mouse.at)) => {
                playback.toggle(Motion::Forward)?;
            }
            MouseKind::Click => {
                let view = playback.frame.heist.view_as(scene.eye(world));
                let tile = scene.shared.board.camera.tile_at(mouse.at);
                if let Some(guard) = tile.and_then(|tile| view.guard_at(tile)) {
                    scene.shared.minds.choose(Some(guard.id));
                    self.show_minds();
                }
            }
            MouseKind::ScrollUp => playback.go_by(-1)?,
            MouseKind::ScrollDown => playback.go_by(1)?,
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, input: Input, app: &mut App) -> Result<Transition, SaveError> {
        let step = match &mut self.popup {
            Some(ViewerPopup::Help) if matches!(input, Input::Key(_)) => Answer::Cancelled,
            Some(ViewerPopup::MarkList(marks)) => marks.handle(input, &app.keymap),
            Some(ViewerPopup::Turn(field)) if !matches!(input, Input::Key(Key::Char(c)) if !c.is_ascii_digit()) =>
            {
                let step_at =
                    |turn: String| self.playback.replay.step_at(turn.parse().unwrap_or(u32::MAX));
                match field.handle(input) {
                    Answer::Chosen(digits) if digits.is_empty() => Answer::Cancelled,
                    answer => answer.map(step_at),
                }
            }
            Some(ViewerPopup::Dialog(dialog)) => {
                let agreed = dialog.handle(input, &app.keymap).close(&mut self.popup) == Some(true);
                return if agreed { self.take_over(app) } else { Ok(Transition::Stay) };
            }
            Some(ViewerPopup::Spoiler(dialog)) => {
                let then = dialog.handle(input, &app.keymap).close(&mut self.popup).flatten();
                return then.map_or(Ok(Transition::Stay), |control| self.spoil(control, app));
            }
            _ => Answer::Ignored,
        };
        if step == Answer::Ignored {
            app.report_unused(input);
        }
        if let Some(step) = step.close(&mut self.popup) {
            self.playback.go_to(step)?;
        }
        Ok(Transition::Stay)
    }

    /// The viewer stays underneath, to come back to and try another turn.
    fn take_over(&mut self, app: &mut App) -> Result<Transition, SaveError> {
        let (playback, place) = (&mut self.playback, SavePlace::Folder(app.home.saves()));
        playback.motion = Motion::Paused;
        let game = Game::take_over(&mut playback.replay, playback.frame.step, &place)?;
        Ok(Transition::Push((self.launch)(game, app)))
    }

    fn keys(&self, ascii: bool) -> String {
        if self.scene.cursor.is_some() {
            return "`arrows` move `Enter` read a guard's mind `Esc` stop looking".into();
        }
        // In ASCII the arrows would read as the keys for heists and views.
        let (stepping, pacing) = if ascii { (",.", "-+") } else { ("←→", "↑↓") };
        let play = if self.playback.motion == Motion::Paused { "play" } else { "pause" };
        let follows = self.scene.viewpoint == Viewpoint::Guard && !self.scene.shared.shows_minds;
        let guard = if follows { "`[]` guard" } else { "" };
        let heist = if self.playback.replay.heists() > 1 { "`<>` heist" } else { "" };
        let floor =
            if self.playback.frame.heist.site().floors().are_several() { "`f` floor" } else { "" };
        format!(
            "`Space` {play} `{stepping}` step {guard} {heist} {floor} `n` next mark `v` view `m` minds \
             `t` take over `{pacing}` speed `Tab` overlay `Enter` marks `g` go to `r` backwards \
             `x` look `Esc` leave `?` help"
        )
    }
}

impl Screen for ReplayScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let mut above_keys = canvas.sub(0, 0, canvas.width(), canvas.height() - 1);
        self.scene.draw(&mut above_keys, &mut self.playback, &app.keymap);
        keys_row(canvas, canvas.height() - 1, &self.keys(canvas.theme.ascii));
        match &mut self.popup {
            Some(ViewerPopup::Help) => controls::draw_help(canvas),
            Some(ViewerPopup::MarkList(list)) => list.draw(canvas, &mut self.playback, &app.keymap),
            Some(ViewerPopup::Turn(field)) => {
                let range = format!("From 0 to {}.", self.playback.replay.last_turn());
                field.draw_prompt(canvas, "Go to turn", &range);
            }
            Some(ViewerPopup::Dialog(dialog)) => dialog.draw(canvas),
            Some(ViewerPopup::Spoiler(dialog)) => dialog.draw(canvas),
            None => {}
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let outcome = match input {
            _ if self.popup.is_some() => self.answer(input, app),
            Input::Key(key) => self.key(key, app),
            Input::Mouse(mouse) => self.mouse(mouse).map(|()| Transition::Stay),
            Input::Tick => self.playback.tick().map(|()| Transition::Stay),
        };
        app.or_notify(outcome).unwrap_or(Transition::Stay)
    }

    fn is_typing(&self) -> bool {
        matches!(self.popup, Some(ViewerPopup::Turn(_)))
    }

    fn timer(&self) -> Option<Duration> {
        let running = self.playback.motion != Motion::Paused && self.popup.is_none();
        let captioned = self.playback.frame.step == 0 && !self.scene.caption.is_empty();
        running.then(|| if captioned { CAPTION_TIME } else { self.playback.dwell() })
    }
}
