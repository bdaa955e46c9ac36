//! The play screen. This file and `orders` turn input into commands; `scene` draws, and is given
//! only a [`View`].

mod animations;
mod cursor;
mod held_key;
mod history;
mod log;
mod menus;
mod notebook;
mod orders;
mod previews;
mod prompts;
mod scene;
mod surroundings;
#[cfg(test)]
mod tests;
mod tips;
mod travel;
mod warning;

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
use crate::engine::view::{Eye, View};
use crate::engine::world::{Outcome, Tone, Weapon};
use held_key::HeldKey;
use history::HistoryScreen;
use menus::MenuChoice;
use notebook::NotebookScreen;
use orders::PlayOrder;
use scene::PlayScene;
use std::cell::OnceCell;
use std::time::Duration;
use surroundings::SurroundingsScreen;
use tips::Tips;
use travel::Journey;
use warning::Warning;

const AUTO_PACE: Duration = Duration::from_millis(35);

/// Makes the screen that goes on with a game.
pub type Launch = fn(Game, &mut App) -> Box<dyn Screen>;

pub struct PlayScreen {
    game: Game,
    /// The thief's view, which is made only when it is needed.
    view: OnceCell<View>,
    scene: PlayScene,
    held: HeldKey,
    tips: Tips,
    /// Where the last travel was bound, until he gets there.
    destination: Option<Pos>,
    drawn: bool,
    /// What follows when the player moves on from the ending.
    then: Option<Launch>,
}

impl Screen for PlayScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        if !self.drawn {
            self.tips = Tips::load(app);
            if app.overrides.minds {
                self.open_minds();
            }
        }
        self.drawn = true;
        let game = &self.game;
        let heist = self.scene.shared.shows_minds.then_some(game.heist());
        let view = match heist {
            Some(heist) => &heist.view_as(Eye::Truth),
            None => self.view.get_or_init(|| game.heist().view()),
        };
        self.scene.tip = self.tips.text(view);
        self.scene.draw(canvas, &app.keymap, view, game.messages(), game.trouble(), heist);
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        match (input, &mut self.scene.mode) {
            (Input::Tick, _) => {
                self.game.poll_packing();
                self.scene.animations.advance();
                self.carry_on(app);
            }
            (_, Mode::Menu(menu)) => match menu.handle(input, &app.keymap) {
                Answer::Chosen(choice) => return self.choose(choice, app),
                Answer::Cancelled => self.scene.mode = Mode::Free,
                Answer::Busy | Answer::Ignored => {}
            },
            (Input::Mouse(mouse), _) => self.mouse(mouse, app),
            (Input::Key(key), _) => return self.key(key, app),
        }
        Transition::Stay
    }

    fn timer(&self) -> Option<Duration> {
        if matches!(self.scene.mode, Mode::Busy(_)) {
            return Some(AUTO_PACE);
        }
        self.scene.animations.timer().or(self.game.packing_timer())
    }

    fn next(mut self: Box<Self>, app: &mut App) -> Option<Box<dyn Screen>> {
        self.game.finish_packing();
        Some(self.then?(self.game, app))
    }

    fn closing(&mut self, app: &App) -> Option<String> {
        if let Some(trouble) = self.game.trouble() {
            return Some(trouble.into());
        }
        // A page goes back to the title menu, which offers the game.
        let path = self.game.path().filter(|_| cfg!(not(target_family = "wasm")))?;
        // On its own, `resume` looks only in the folder of saves.
        let named = if path.starts_with(app.home.saves()) { "" } else { " with that file" };
        Some(format!("Saved in {}. `lampblack resume`{named} carries on.", path.display()))
    }
}

/// What the next key means.
#[derive(Default)]
enum Mode {
    #[default]
    Free,
    Warned(Warning),
    /// A verb is waiting for its direction.
    Pointing(Verb),
    Looking(Pos),
    Aiming(Tool, Pos),
    Menu(Dialog<MenuChoice>),
    /// Travelling or waiting, a turn on each tick.
    Busy(Journey),
}

impl Mode {
    /// Whether the key does something now, even if it is bound to nothing.
    fn has_use_for(&self, key: Key) -> bool {
        match (self, key) {
            (Mode::Free, Key::Enter) => false,
            (_, Key::Esc | Key::Enter) | (Mode::Busy(_), _) => true,
            (Mode::Warned(..), Key::Char('y')) => true,
            (Mode::Looking(_) | Mode::Aiming(..), Key::Tab | Key::BackTab) => true,
            (Mode::Looking(_) | Mode::Aiming(..) | Mode::Pointing(_), _) => key.arrow().is_some(),
            _ => false,
        }
    }
}

impl PlayScreen {
    pub fn new(game: Game, then: Option<Launch>) -> PlayScreen {
        let mut scene = PlayScene::new(game.messages());
        scene.is_spared = game.campaign().is_some_and(|campaign| campaign.has_second_chance());
        let level = &game.heist().setup().level;
        // A script that opens with a hint or a speech has its own way to begin.
        let has_opening = !level.script.is_empty() && !game.messages().is_empty();
        if game.heist().world().turn == 0 && !has_opening {
            scene.remark(Tone::Plain, level.briefing.clone());
        }
        let view = OnceCell::new();
        let (held, tips) = Default::default();
        PlayScreen { game, view, scene, held, tips, destination: None, drawn: false, then }
    }

    fn view(&self) -> &View {
        self.view.get_or_init(|| self.game.heist().view())
    }

    fn is_over(&self) -> bool {
        self.game.heist().world().outcome != Outcome::Playing
    }

    fn open_minds(&mut self) {
        self.game.unscore();
        (self.scene.shared.minds, self.scene.shared.shows_minds) = (MindView::default(), true);
        // Every guard's hatching at once would drown their paths.
        self.scene.shared.board.overlay = Overlay::Off;
    }

    fn toggle_minds(&mut self, app: &App) {
        if self.scene.shared.shows_minds {
            self.scene.shared.shows_minds = false;
            self.scene.shared.board.overlay = Overlay::Danger;
        } else if !app.overrides.minds && !app.settings().mind_view {
            let text = "The mind view is off. The options ({options}) can allow it.";
            self.scene.remark(Tone::Plain, text);
        } else if self.game.scored() {
            self.scene.mode = Mode::Menu(menus::minds());
        } else {
            self.open_minds();
        }
    }

    /// The mind view gets the keys that play has no use for, and clicks on guards.
    fn minds_take(&mut self, input: Input) -> bool {
        let (free, scene) = (matches!(self.scene.mode, Mode::Free), &mut self.scene.shared);
        let world = self.game.heist().world();
        free && scene.shows_minds && scene.minds.handle(input, &scene.board.camera, world)
    }

    fn key(&mut self, key: Key, app: &mut App) -> Transition {
        let action = app.keymap.action(key);
        if action.is_none() && self.minds_take(Input::Key(key)) {
            return Transition::Stay;
        }
        let moves_on = self.is_over() && key == Key::Enter;
        if action.is_none() && !moves_on && !self.scene.mode.has_use_for(key) {
            app.report_unbound(key);
        }
        if self.held.is_stopped(key, clock::uptime())
            && matches!(self.scene.mode, Mode::Free | Mode::Aiming(..))
        {
            self.scene.remark(
                Tone::Plain,
                "Something has happened. Let go of the key, then press it again.",
            );
            return Transition::Stay;
        }
        self.scene.clear_passing();
        match std::mem::replace(&mut self.scene.mode, Mode::Free) {
            Mode::Warned(warning) => return self.answer(warning, key, app),
            // It is the end of the habit of asking for travel, or a repeat of it.
            Mode::Busy(journey) if key == Key::Enter => self.scene.mode = Mode::Busy(journey),
            Mode::Pointing(verb) => {
                if let Some(dir) = app.keymap.direction(key) {
                    self.attempt(Command::Do(verb, dir).into(), app);
                }
            }
            Mode::Looking(at) => self.look(at, key, app),
            Mode::Aiming(tool, at) => self.aim(tool, at, key, app),
            Mode::Free if self.is_over() && matches!(key, Key::Enter | Key::Esc) => {
                return Transition::Next;
            }
            Mode::Free if key == Key::Esc => self.scene.mode = Mode::Menu(menus::pause(&self.game)),
            Mode::Free | Mode::Busy(_) | Mode::Menu(_) => {
                return action.map_or(Transition::Stay, |action| self.act(action, app));
            }
        }
        Transition::Stay
    }

    /// The command that an action stands for, if it needs no further choice.
    fn order_for(&self, action: Action) -> Option<PlayOrder> {
        let thief = &self.game.heist().world().thief;
        let toggle = |gait| Command::Gait(if thief.gait == gait { Gait::Walk } else { gait });
        if let Some(dir) = action.dash() {
            return Some(PlayOrder { dash: true, ..Command::Go(dir).into() });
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
        if let Some(order) = self.order_for(action)
            && !self.is_over()
        {
            self.attempt(order, app);
            return Transition::Stay;
        }
        match action {
            Action::Help => return Transition::push(HelpScreen::default()),
            Action::Options => return Transition::push(OptionsScreen::default()),
            Action::Messages => {
                return Transition::push(HistoryScreen::new(self.game.messages()));
            }
            Action::Surroundings => return Transition::push(SurroundingsScreen::new(self.view())),
            Action::Notebook => {
                return Transition::push(NotebookScreen::new(
                    self.view(),
                    &self.game.heist().setup().level,
                    self.game.contract().taken_wager(),
                ));
            }
            Action::Upstairs | Action::Downstairs => {
                self.look_at_floor(self.view().thief.at, action)
            }
            Action::Overlay => self.scene.cycle_overlay(1),
            Action::OverlayBack => self.scene.cycle_overlay(-1),
            Action::Look => self.scene.mode = Mode::Looking(self.view().focus),
            Action::Minds => self.toggle_minds(app),
            _ if self.is_over() => {}
            Action::Travel => {
                let at = self.destination.unwrap_or_else(|| cursor::destination(self.view()));
                self.scene.mode = Mode::Looking(at);
            }
            Action::Rest => self.start(Journey::rest(), app),
            Action::Tools => self.scene.mode = Mode::Menu(menus::tools(self.view())),
            Action::Stone => self.take_aim(Tool::Stone),
            Action::Use => match menus::deeds(self.view()) {
                Some(menu) => self.scene.mode = Mode::Menu(menu),
                None => self.scene.remark(Tone::Plain, "There is nothing to do here."),
            },
            Action::Close => self.verb(Verb::Close, app),
            Action::Peek => self.verb(Verb::Peek, app),
            Action::Knock => self.verb(Verb::Knock, app),
            Action::Drag => self.verb(Verb::Drag, app),
            Action::Pull => self.verb(Verb::Pull, app),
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
            MenuChoice::GiveUp => self.scene.mode = Mode::Menu(menus::give_up(&self.game)),
            MenuChoice::Leave => return Transition::Pop,
        }
        Transition::Stay
    }

    fn mouse(&mut self, mouse: Mouse, app: &App) {
        if self.minds_take(Input::Mouse(mouse)) {
            return;
        }
        let tile = self.scene.shared.board.camera.tile_at(mouse.at);
        match (mouse.kind, tile, &mut self.scene.mode) {
            (MouseKind::Hover, Some(tile), Mode::Looking(at) | Mode::Aiming(_, at)) => {
                *at = self.game.heist().setup().level.tiles.bounds().nearest(tile);
                self.scene.steered_by_mouse = true;
            }
            (MouseKind::Hover, _, _) => self.scene.shared.hover = Some(mouse.at),
            (MouseKind::RightClick, _, mode) => *mode = Mode::Free,
            (MouseKind::Click, Some(tile), _) => {
                self.scene.clear_passing();
                match std::mem::replace(&mut self.scene.mode, Mode::Free) {
                    Mode::Aiming(tool, _) => self.loose(tool, tile, app),
                    Mode::Warned(warning) => self.click_answer(warning, tile, app),
                    _ => self.travel(tile, app),
                }
            }
            _ => {}
        }
    }
}
