//! The play screen. This file and `orders` turn input into commands; `scene` draws, and is given
//! only a [`View`].

mod animations;
mod cursor;
mod history;
mod log;
mod menus;
mod orders;
mod previews;
mod prompts;
mod scene;
#[cfg(test)]
mod tests;

use crate::app::platform::clock;
use crate::app::store::save::Game;
use crate::app::ui::board::Overlay;
use crate::app::ui::help::HelpScreen;
use crate::app::ui::minds::MindView;
use crate::app::ui::options::OptionsScreen;
use crate::app::ui::widgets::{Answer, Dialog};
use crate::app::ui::{Action, App, Canvas, Input, Key, Mouse, MouseKind, Screen, Transition};
use crate::content::{Gait, Tool};
use crate::engine::grid::Pos;
use crate::engine::sim::{Command, Verb};
use crate::engine::view::{Eye, Forecast, View};
use crate::engine::world::{Outcome, Tone, Weapon};
use history::HistoryScreen;
use menus::MenuChoice;
use orders::{AutoMove, PlayOrder};
use scene::PlayScene;
use std::cell::OnceCell;
use std::time::Duration;

/// The same key within this time is held down or being tapped, and does not answer a warning:
/// nobody reads one that fast.
const KEY_REPEAT: Duration = Duration::from_millis(300);
const AUTO_PACE: Duration = Duration::from_millis(35);

type OnEnd = Box<dyn FnOnce(Game, &mut App) -> Transition>;

pub struct PlayScreen {
    /// Gone once the ending has handed the game on.
    play: Option<(Play, OnEnd)>,
}

impl PlayScreen {
    /// `on_end` is called when the player moves on from the ending.
    pub fn new(
        game: Game,
        on_end: impl FnOnce(Game, &mut App) -> Transition + 'static,
    ) -> PlayScreen {
        let mut scene = PlayScene::new(game.messages());
        // A map that opens with a hint or a speech has its own way to begin.
        if game.heist().world().turn == 0 && game.messages().is_empty() {
            scene.remark(Tone::Plain, game.heist().setup().level.briefing.clone());
        }
        let run = Run { game, view: OnceCell::new() };
        let play =
            Play { run, scene, last_key: None, destination: None, minds: None, drawn: false };
        PlayScreen { play: Some((play, Box::new(on_end))) }
    }
}

impl Screen for PlayScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        if let Some((play, _)) = &mut self.play {
            play.draw(canvas, app);
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let moves_on = |(play, _): &mut (Play, OnEnd)| {
            let key = matches!(input, Input::Key(Key::Enter | Key::Esc));
            key && play.run.is_over() && matches!(play.scene.mode, Mode::Free)
        };
        match (self.play.take_if(moves_on), &mut self.play) {
            (Some((play, on_end)), _) => on_end(play.run.game, app),
            (None, Some((play, _))) => play.handle(input, app),
            (None, None) => Transition::Pop,
        }
    }

    fn timer(&self) -> Option<Duration> {
        let scene = &self.play.as_ref()?.0.scene;
        matches!(scene.mode, Mode::Busy(_)).then_some(AUTO_PACE).or(scene.animations.timer())
    }

    fn uncovered(&mut self, _: &mut App) -> Transition {
        if self.play.is_some() { Transition::Stay } else { Transition::Pop }
    }

    fn closing(&mut self, app: &App) -> Option<String> {
        let game = &self.play.as_ref()?.0.run.game;
        let saved = || {
            let path = game.path()?;
            // On its own, `resume` looks only in the folder of saves.
            let named = if path.starts_with(app.home.saves()) { "" } else { " with that file" };
            Some(format!("Saved in {}. `lampblack resume`{named} carries on.", path.display()))
        };
        game.trouble().map(str::to_owned).or_else(saved)
    }
}

/// The game, and the thief's view of it, which is made only when it is needed.
struct Run {
    game: Game,
    view: OnceCell<View>,
}

impl Run {
    fn view(&self) -> &View {
        self.view.get_or_init(|| self.game.heist().view())
    }

    fn is_over(&self) -> bool {
        self.game.heist().world().outcome != Outcome::Playing
    }
}

/// What the next key means.
enum Mode {
    Free,
    /// A step that would be noticed is waiting for a yes.
    Warned(PlayOrder, Forecast),
    /// A verb is waiting for its direction.
    Pointing(Verb),
    Looking(Pos),
    Aiming(Tool, Pos),
    Menu(Dialog<MenuChoice>),
    /// Travelling or waiting, a turn on each tick.
    Busy(AutoMove),
}

struct Play {
    run: Run,
    scene: PlayScene,
    last_key: Option<(Key, Duration)>,
    /// Where the last travel was bound, until he gets there.
    destination: Option<Pos>,
    minds: Option<MindView>,
    drawn: bool,
}

impl Play {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        if !std::mem::replace(&mut self.drawn, true) && app.overrides.minds {
            self.open_minds();
        }
        let game = &self.run.game;
        let truth = self.minds.is_some().then(|| game.heist().view_as(Eye::Truth));
        let view = truth.as_ref().unwrap_or_else(|| self.run.view());
        let minds = self.minds.as_mut().map(|minds| (minds, game.heist()));
        self.scene.draw(canvas, &app.keymap, view, game.messages(), game.trouble(), minds);
    }

    fn open_minds(&mut self) {
        self.run.game.unscore();
        self.minds = Some(MindView::default());
        // Every guard's hatching at once would drown their paths.
        self.scene.board.overlay = Overlay::Off;
    }

    fn toggle_minds(&mut self, app: &App) {
        match (self.minds.take(), app.overrides.minds || app.settings().mind_view) {
            (Some(_), _) => self.scene.board.overlay = Overlay::Danger,
            (None, true) if self.run.game.scored() => self.scene.mode = Mode::Menu(menus::minds()),
            (None, true) => self.open_minds(),
            (None, false) => self.scene.remark(
                Tone::Plain,
                app.keymap.fill("The mind view is off. The options ({options}) can allow it."),
            ),
        }
    }

    /// The mind view gets the keys that play has no use for, and clicks on guards.
    fn minds_take(&mut self, input: Input, app: &App) -> bool {
        let bound = matches!(input, Input::Key(key) if app.keymap.action(key).is_some());
        let free = !bound && matches!(self.scene.mode, Mode::Free);
        let (camera, world) = (&self.scene.board.camera, self.run.game.heist().world());
        free && self.minds.as_mut().is_some_and(|minds| minds.handle(input, camera, world))
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if let Mode::Menu(menu) = &mut self.scene.mode
            && input != Input::Tick
        {
            match menu.handle(input, &app.keymap) {
                Answer::Chosen(choice) => return self.choose(choice, app),
                Answer::Cancelled => self.scene.mode = Mode::Free,
                Answer::Busy | Answer::Ignored => {}
            }
            return Transition::Stay;
        }
        match input {
            _ if self.minds_take(input, app) => {}
            Input::Tick => {
                self.scene.animations.advance();
                self.carry_on(app);
            }
            Input::Mouse(mouse) => self.mouse(mouse, app),
            Input::Key(key) => return self.key(key, app),
        }
        Transition::Stay
    }

    fn key(&mut self, key: Key, app: &mut App) -> Transition {
        let now = clock::uptime();
        let before = self.last_key.replace((key, now));
        let held = before.is_some_and(|(last, at)| last == key && now - at < KEY_REPEAT);
        let action = app.keymap.action(key);
        self.scene.clear_passing();
        match std::mem::replace(&mut self.scene.mode, Mode::Free) {
            Mode::Warned(order, forecast) => {
                let again = action.and_then(|action| self.order_for(action)) == Some(order);
                if again && held {
                    self.scene.mode = Mode::Warned(order, forecast);
                } else if again || key == Key::Enter || (key == Key::Char('y') && action.is_none())
                {
                    self.carry_out(order, app);
                } else if let Some(action) = action {
                    return self.act(action, app);
                }
            }
            Mode::Pointing(verb) => {
                if let Some(dir) = app.keymap.direction(key) {
                    self.attempt(Command::Do(verb, dir).into(), app);
                }
            }
            Mode::Looking(at) => self.look(at, key, app),
            Mode::Aiming(tool, at) => self.aim(tool, at, key, app),
            Mode::Free if key == Key::Esc => {
                self.scene.mode = Mode::Menu(menus::pause(&self.run.game))
            }
            Mode::Free | Mode::Busy(_) | Mode::Menu(_) => {
                return action.map_or(Transition::Stay, |action| self.act(action, app));
            }
        }
        Transition::Stay
    }

    /// The command that an action stands for, if it needs no further choice.
    fn order_for(&self, action: Action) -> Option<PlayOrder> {
        let thief = &self.run.game.heist().world().thief;
        let toggle = |gait| Command::Gait(if thief.gait == gait { Gait::Walk } else { gait });
        if let Some(dir) = action.dash() {
            return Some(PlayOrder { command: Command::Go(dir), dash: true });
        }
        Some(PlayOrder::from(match action {
            Action::Wait => Command::Wait,
            Action::Creep => toggle(Gait::Creep),
            Action::Run => toggle(Gait::Run),
            Action::Blackjack if thief.weapon.is_some() => Command::Sheathe,
            Action::Blackjack => Command::Draw(Weapon::Blackjack),
            Action::Drag if thief.dragging.is_some() => Command::Drop,
            _ => Command::Go(action.step()?),
        }))
    }

    fn act(&mut self, action: Action, app: &mut App) -> Transition {
        if let Some(order) = self.order_for(action).filter(|_| !self.run.is_over()) {
            self.attempt(order, app);
            return Transition::Stay;
        }
        match action {
            Action::Help => return Transition::push(HelpScreen::new()),
            Action::Options => return Transition::push(OptionsScreen::new()),
            Action::Messages => {
                return Transition::push(HistoryScreen::new(self.run.game.messages()));
            }
            Action::Overlay => self.scene.cycle_overlay(1),
            Action::OverlayBack => self.scene.cycle_overlay(-1),
            Action::Look => self.scene.mode = Mode::Looking(self.run.view().thief.at),
            Action::Minds => self.toggle_minds(app),
            _ if self.run.is_over() => {}
            Action::Travel => {
                let at = self.destination.unwrap_or_else(|| cursor::destination(self.run.view()));
                self.scene.mode = Mode::Looking(at);
            }
            Action::Rest => self.start(AutoMove::rest(), app),
            Action::Tools => self.scene.mode = Mode::Menu(menus::tools(self.run.view())),
            Action::Stone => self.take_aim(Tool::Stone),
            Action::Use => match menus::deeds(self.run.view()) {
                Some(menu) => self.scene.mode = Mode::Menu(menu),
                None => self.scene.remark(Tone::Plain, "There is nothing to do here."),
            },
            Action::Close => self.verb(Verb::Close, app),
            Action::Peek => self.verb(Verb::Peek, app),
            Action::Knock => self.verb(Verb::Knock, app),
            Action::Drag => self.verb(Verb::Drag, app),
            _ => {}
        }
        Transition::Stay
    }

    fn choose(&mut self, choice: MenuChoice, app: &mut App) -> Transition {
        self.scene.mode = Mode::Free;
        match choice {
            MenuChoice::Resume => {}
            MenuChoice::Act(action) => return self.act(action, app),
            MenuChoice::Command(command) => self.attempt(command.into(), app),
            MenuChoice::Aim(tool) => self.take_aim(tool),
            MenuChoice::Minds => self.open_minds(),
            MenuChoice::Leave => return Transition::Pop,
        }
        Transition::Stay
    }

    fn mouse(&mut self, mouse: Mouse, app: &App) {
        let tile = self.scene.board.camera.tile_at(mouse.at);
        match (mouse.kind, tile, &mut self.scene.mode) {
            (MouseKind::Hover, Some(tile), Mode::Looking(at) | Mode::Aiming(_, at)) => {
                *at = self.run.view().bounds.nearest(tile);
                self.scene.steered_by_mouse = true;
            }
            (MouseKind::Hover, _, _) => self.scene.hover = tile,
            (MouseKind::RightClick, _, mode) => *mode = Mode::Free,
            (MouseKind::Click, Some(tile), _) => {
                self.scene.clear_passing();
                match std::mem::replace(&mut self.scene.mode, Mode::Free) {
                    Mode::Aiming(tool, _) => self.loose(tool, tile, app),
                    Mode::Warned(order, _) if order.target(self.run.view()) == tile => {
                        self.carry_out(order, app);
                    }
                    _ => self.travel(tile, app),
                }
            }
            _ => {}
        }
    }
}
