//! The title menu.

use super::browser::MapBrowser;
use super::missions::Missions;
use super::{banner, scores::ScoresScreen};
use crate::app::platform::clock;
use crate::app::store::save::{self, Game, ListedSave};
use crate::app::store::scores::{ScoreTable, Scores};
use crate::app::ui::board::{Board, Overlay};
use crate::app::ui::campaign::{Briefing, ask_difficulty, begin, launch, new_campaign};
use crate::app::ui::editor::Editor;
use crate::app::ui::help::HelpScreen;
use crate::app::ui::options::OptionsScreen;
use crate::app::ui::replay::SavesBrowser;
use crate::app::ui::widgets::{Answer, Dialog, List, hints};
use crate::app::ui::{Action, App, Canvas, Input, Key, Keymap, Screen, Transition};
use crate::content::Difficulty;
use crate::engine::campaign::{Commission, Date, Occasion, Subject, daily};
use crate::engine::level::bundled::TUTORIAL;
use crate::engine::view::View;
use crate::engine::world::Outcome;
use std::sync::Arc;

const MENU_WIDTH: i32 = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MenuItem {
    Continue,
    Quick,
    Tutorial,
    Campaign,
    Daily,
    Missions,
    Maps,
    Replays,
    Edit,
    HighScores,
    Options,
    Quit,
}

/// No key here moves the cursor up or down in any preset.
const MENU: [(MenuItem, char, &str, &str); 12] = {
    use MenuItem::*;
    [
        (Continue, 'c', "Continue", ""),
        (Quick, 'p', "Play a heist", "One generated heist, at any level from 1 to 8."),
        (Tutorial, 't', "Tutorial", "Shadow, noise and getting away, in five minutes."),
        (Campaign, 'n', "New campaign", "Eight heists, a fence, and guards who learn your habits."),
        (Daily, 'd', "Daily heist", "The same heist for everyone today. Your first try counts."),
        (Missions, 'm', "Missions", "Crafted heists, each built round one idea."),
        (Maps, 'y', "Your maps", "Play a map file, or furnish a bare layout."),
        (
            Replays,
            'r',
            "Replays and saves",
            "Watch any game, take over from any turn, or resume one.",
        ),
        (Edit, 'e', "Map editor", "Draw a heist of your own, and play it at once."),
        (
            HighScores,
            'h',
            "High scores",
            "Your best campaigns, dailies, heists and maps, and your feats.",
        ),
        (Options, 'o', "Options", "Colours, glyphs and keys."),
        (Quit, 'q', "Quit", "Every game is saved on every turn."),
    ]
};

/// Opens help whatever the player has bound.
const HELP: Key = Key::Char('?');

pub struct TitleScreen {
    list: List,
    /// The game to continue.
    latest: Option<ListedSave>,
    scores: Scores,
    today: Date,
    /// So that only a result that is new is printed on leaving.
    daily_was_done: bool,
    difficulty: Option<Dialog<Difficulty>>,
    scene: Option<View>,
}

impl TitleScreen {
    pub fn new(app: &App) -> TitleScreen {
        let (scores, today) = (Scores::load(&app.home).unwrap_or_default(), clock::today());
        TitleScreen {
            list: List::default(),
            latest: save::latest_unfinished(&app.home.saves()),
            daily_was_done: scores.daily(today).is_some(),
            scores,
            today,
            difficulty: None,
            scene: banner::scene(),
        }
    }

    fn menu(&self) -> &'static [(MenuItem, char, &'static str, &'static str)] {
        &MENU[usize::from(self.latest.is_none())..]
    }

    /// The player's keys, less those that the menu shows as its own.
    fn keymap(&self, app: &App) -> Keymap {
        app.keymap.without(self.menu().iter().map(|row| Key::Char(row.1)).chain([HELP]))
    }

    /// The player's first key for help, unless the menu has another use for it.
    fn help_key(&self, app: &App) -> Key {
        let keymap = self.keymap(app);
        let is_free = |&key: &Key| {
            matches!(key, Key::Char(_) | Key::Ctrl(_) | Key::F(_)) && keymap.action(key).is_some()
        };
        app.keymap.keys(Action::Help).next().filter(is_free).unwrap_or(HELP)
    }

    fn description(&self, item: MenuItem) -> Option<String> {
        match item {
            MenuItem::Continue => Some(match self.latest.as_ref()?.summary() {
                Ok(save) if save.outcome == Outcome::Playing => {
                    format!("{}: {}, turn {}.", save.occasion, save.title, save.turn)
                }
                Ok(save) => format!("{}: after {}.", save.occasion, save.title),
                Err(error) => error.to_string(),
            }),
            MenuItem::Daily => Some(daily::share_line(self.today, self.scores.daily(self.today)?)),
            _ => None,
        }
    }

    fn is_newcomer(&self) -> bool {
        let tables = [ScoreTable::Campaigns, ScoreTable::Heists, ScoreTable::Maps];
        self.latest.is_none() && tables.iter().all(|&table| self.scores.table(table).is_empty())
    }

    fn open(&mut self, item: MenuItem, app: &mut App) -> Option<Box<dyn Screen>> {
        let difficulty = self.scores.usual_difficulty();
        Some(match item {
            MenuItem::Continue => resume_or_notify(self.latest.as_ref()?, app)?,
            MenuItem::Quick => Box::new(Briefing::generated(1, difficulty)),
            MenuItem::Tutorial => {
                let subject = Subject::Tutorial(Arc::new(app.or_notify(TUTORIAL.level())?));
                let order = Commission::new(subject, 0, Difficulty::Apprentice);
                begin(app.or_notify(order.prepare())?, None, app)?
            }
            MenuItem::Campaign => {
                self.difficulty = Some(ask_difficulty());
                return None;
            }
            MenuItem::Daily => daily_heist(app)?,
            MenuItem::Missions => Box::new(Missions::new(app)),
            MenuItem::Maps => Box::new(MapBrowser::new(app, difficulty)),
            MenuItem::Replays => Box::new(SavesBrowser::new(app, launch)),
            MenuItem::Edit => {
                let editor = Editor::open(None, app);
                Box::new(app.or_notify(editor)?)
            }
            MenuItem::HighScores => Box::new(ScoresScreen::new(app)),
            MenuItem::Options => Box::new(OptionsScreen::default()),
            MenuItem::Quit => return None,
        })
    }
}

fn resume_or_notify(save: &ListedSave, app: &mut App) -> Option<Box<dyn Screen>> {
    let game = app.or_notify(Game::resume(&save.path))?;
    Some(launch(game, app))
}

/// A try that is under way is taken up again, so that it cannot be dropped for a better one.
fn daily_heist(app: &mut App) -> Option<Box<dyn Screen>> {
    let date = clock::today();
    let label = Occasion::Daily { date }.label();
    let is_recent = |save: &ListedSave| save.age().as_secs() < 86_400;
    let is_open =
        |save: &ListedSave| save.summary().is_ok_and(|s| !s.finished && s.occasion == label);
    match save::list(&app.home.saves()).into_iter().take_while(is_recent).find(is_open) {
        Some(save) => resume_or_notify(&save, app),
        None => Some(Box::new(Briefing::new(Commission::daily(date)))),
    }
}

impl Screen for TitleScreen {
    fn draw(&mut self, whole: &mut Canvas, app: &App) {
        let (theme, area, menu) = (whole.theme, whole.middle(80, 24), self.menu());
        let canvas = &mut whole.within(area);
        banner::draw_lettering(&mut canvas.sub(0, 1, 80, banner::HEIGHT));
        canvas.centred(5, "Get in. Take the prize. Keep to the dark.", theme.dim);
        let newcomer = self.is_newcomer();
        self.list.draw(&mut canvas.sub(3, 7, MENU_WIDTH, 12), menu.len(), |row, index| {
            let (_, key, label, _) = menu[index];
            row.put(0, 0, key, theme.key);
            row.text(3, 0, label, theme.text);
        });
        if let Some(view) = &self.scene {
            Board::draw(&mut canvas.sub(32, 7, 44, 11), view, Overlay::Danger);
        }
        let (item, _, _, usual) = menu[self.list.selected];
        canvas.centred(20, self.description(item).as_deref().unwrap_or(usual), theme.text);
        if newcomer && item != MenuItem::Tutorial {
            canvas.centred(21, "New here? Press t for the tutorial.", theme.good);
        }
        let help = self.help_key(app).to_string();
        hints(canvas, 23, &[("↑↓", "choose"), ("Enter", "open"), (&help, "how to play")]);
        canvas.text_before(79, 23, env!("CARGO_PKG_VERSION"), theme.faint);
        if let Some(dialog) = &mut self.difficulty {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if let Some(dialog) = &mut self.difficulty {
            let chosen = dialog.handle(input, &app.keymap).close(&mut self.difficulty);
            let briefing = chosen.map(new_campaign);
            return briefing.map_or(Transition::Stay, Transition::Push);
        }
        let (menu, keymap) = (self.menu(), self.keymap(app));
        let index = match (self.list.handle(input, menu.len(), &keymap), input) {
            (Answer::Chosen(index), _) => Some(index),
            (Answer::Busy, _) => return Transition::Stay,
            (_, Input::Key(key)) if key == HELP || keymap.action(key) == Some(Action::Help) => {
                return Transition::push(HelpScreen::default());
            }
            _ => menu.iter().position(|row| input == Input::Key(Key::Char(row.1))),
        };
        let Some(index) = index else {
            app.report_unused(input);
            return Transition::Stay;
        };
        self.list.selected = index;
        match menu[index].0 {
            MenuItem::Quit => Transition::Quit,
            item => self.open(item, app).map_or(Transition::Stay, Transition::Push),
        }
    }

    fn uncovered(&mut self, app: &mut App) -> Transition {
        let item = self.menu()[self.list.selected].0;
        let before = self.latest.take().map(|save| (save.path, save.modified));
        *self = TitleScreen { daily_was_done: self.daily_was_done, ..TitleScreen::new(app) };
        // After a game was left unfinished, Enter should lead back into it.
        let now = self.latest.as_ref().map(|save| (save.path.clone(), save.modified));
        if now.is_none() || now == before {
            self.list.selected = self.menu().iter().position(|row| row.0 == item).unwrap_or(0);
        }
        Transition::Stay
    }

    /// The line to share is printed where it can be copied.
    fn closing(&mut self, app: &App) -> Option<String> {
        if self.daily_was_done {
            return None;
        }
        let scores = Scores::load(&app.home).ok()?;
        Some(daily::share_line(self.today, scores.daily(self.today)?))
    }
}
