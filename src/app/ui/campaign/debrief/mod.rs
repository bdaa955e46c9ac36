//! The debrief: how the heist went, and what to do next.

mod report;

use super::page::page;
use super::standing::standing;
use super::{Briefing, advance, ask_difficulty, begin, launch, new_campaign};
use crate::app::platform::Worker;
use crate::app::store::save::Game;
use crate::app::store::save::SaveError;
use crate::app::store::scores::Scores;
use crate::app::tasks::FindSafeMoment;
use crate::app::ui::replay::{ReplayScreen, ask_to_spoil};
use crate::app::ui::widgets::Dialog;
use crate::app::ui::{App, Canvas, Input, Key, Screen, Transition};
use crate::app::wording::capitalised;
use crate::content::Difficulty;
use crate::content::Feat;
use crate::engine::campaign::{Haul, Occasion, daily};
use crate::engine::sim::Heist;
use crate::engine::solve::last_safe::{NoSafeMoment, SafeMoment};
use report::Report;
use std::time::Duration;
use strum::VariantArray;

#[derive(Clone, Copy, PartialEq, Eq)]
enum WayOn {
    /// Settles a heist of a campaign or a series, for better or worse.
    Settle,
    Retry,
    /// Leaves a series for good.
    Drop,
    NewHeist(u8),
    AskDifficulty,
    NewCampaign(Difficulty),
    Watch,
    Show(Lesson),
    Leave,
}

/// A way in which it could have been done.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lesson {
    Ghost,
    Wager,
    LastSafeMoment,
}

enum DebriefPopup {
    Difficulty(Dialog<Difficulty>),
    /// What he would give up the score to watch.
    Spoiler(Dialog<Option<Lesson>>),
}

pub struct Debrief {
    game: Game,
    report: Report,
    popup: Option<DebriefPopup>,
    /// The way on, which waits for par, since the score depends on it.
    chosen: Option<WayOn>,
    search: Worker<Result<SafeMoment, NoSafeMoment>>,
    safe_moment: Option<SafeMoment>,
}

fn from_the_start(game: &Game) -> Heist {
    // What the guards had learned by then decides where they search.
    let network = game.replay().seek(0).map(|start| start.heist.world().network);
    Heist::with_network(game.heist().setup().clone(), network.unwrap_or_default())
}

impl Debrief {
    pub fn new(game: Game, app: &mut App) -> Debrief {
        let report = Report::new(&game);
        // The tutorial has him seen on purpose.
        let is_a_slip = report.haul.noticed > 0 && game.contract().occasion != Occasion::Tutorial;
        let went_wrong = is_a_slip || !report.haul.escaped;
        let search = if went_wrong {
            Worker::run(FindSafeMoment(game.bytes().to_vec()))
        } else {
            Worker::NONE
        };
        let mut debrief =
            Debrief { report, game, popup: None, chosen: None, search, safe_moment: None };
        if went_wrong {
            debrief.report.hindsight = "Looking for the last safe moment…".into();
        }
        debrief.show_score(app);
        debrief
    }

    /// A campaign or a series is scored as a whole, at its ending.
    fn show_score(&mut self, app: &App) {
        self.report.haul = self.game.haul();
        let scores = Scores::load(&app.home).unwrap_or_default();
        let tonight = (self.game.id(), self.game.contract().occasion);
        let is_new = |&feat: &Feat| {
            scores.feat(feat).is_some_and(|first| (first.game, first.occasion) == tonight)
        };
        self.report.feats = Feat::VARIANTS.iter().copied().filter(is_new).collect();
        if self.game.campaign().is_some()
            || self.game.contract().series.is_some()
            || self.awaits_par()
        {
            return;
        }
        self.report.standing = standing(&self.game, &scores);
        if let Occasion::Daily { date } = self.game.contract().occasion {
            self.report.share = scores.daily(date).map(|first| daily::share_line(date, first));
        }
    }

    fn awaits_par(&self) -> bool {
        self.report.haul.escaped && self.game.par_timer().is_some()
    }

    fn choices(&self) -> Vec<(Key, &'static str, WayOn)> {
        let campaign = self.game.campaign();
        let Haul { escaped, .. } = self.report.haul;
        let again = (Key::Char('r'), "retry", WayOn::Retry);
        let enter = |label, choice| (Key::Enter, label, choice);
        let mut choices = match (campaign, self.game.contract().occasion) {
            _ if self.game.may_retry() => {
                vec![
                    enter("retry", WayOn::Retry),
                    (Key::Char('x'), "end the campaign", WayOn::Settle),
                ]
            }
            (Some(_), _) => vec![enter("go on", WayOn::Settle)],
            (_, Occasion::Series { .. }) if escaped => vec![enter("go on", WayOn::Settle)],
            (_, Occasion::Series { .. }) => {
                vec![enter("retry", WayOn::Settle), (Key::Char('x'), "end the series", WayOn::Drop)]
            }
            (_, Occasion::Generated { level }) if escaped => {
                vec![enter("next level", WayOn::NewHeist(level.saturating_add(1))), again]
            }
            (_, Occasion::Generated { level }) => {
                vec![enter("new heist", WayOn::NewHeist(level)), again]
            }
            (_, Occasion::Tutorial) if escaped => {
                let single = (Key::Char('p'), "one heist", WayOn::NewHeist(1));
                vec![enter("start the campaign", WayOn::AskDifficulty), single]
            }
            (_, Occasion::Map | Occasion::Tutorial) if !escaped => {
                vec![enter("retry", WayOn::Retry)]
            }
            _ => vec![enter("done", WayOn::Leave), again],
        };
        choices.push((Key::Char('v'), "replay", WayOn::Watch));
        if self.safe_moment.is_some() {
            choices.push((Key::Char('s'), "safe moment", WayOn::Show(Lesson::LastSafeMoment)));
        }
        if !self.game.contract().ghost.is_empty() {
            choices.push((Key::Char('g'), "ghost route", WayOn::Show(Lesson::Ghost)));
        }
        if self.game.contract().wager.is_some() {
            choices.push((Key::Char('w'), "wager", WayOn::Show(Lesson::Wager)));
        }
        choices.push((Key::Esc, "leave", WayOn::Leave));
        choices
    }

    /// The viewer, on a game that is played as the lesson would have it.
    fn show(&self, lesson: Lesson) -> Result<ReplayScreen, SaveError> {
        let (contract, mut replay) = (self.game.contract(), self.game.replay());
        let (own_steps, route) = match (lesson, &self.safe_moment, &contract.wager) {
            (Lesson::LastSafeMoment, Some(moment), _) => (moment.step, &moment.route),
            (Lesson::Wager, _, Some(wager)) => (0, &wager.proof),
            _ => (0, &contract.ghost),
        };
        let own = replay.frames().take(own_steps + 1).filter_map(|frame| frame.ok()?.command);
        let mut game = Game::unsaved(from_the_start(&self.game));
        for command in own.chain(route.iter().copied()) {
            if game.step(command).is_err() {
                break;
            }
        }
        let viewer = ReplayScreen::new(game.replay(), launch)?;
        if lesson == Lesson::LastSafeMoment { viewer.at(own_steps) } else { Ok(viewer.playing()) }
    }

    fn poll_search(&mut self) {
        let Some(found) = self.search.poll() else { return };
        self.report.hindsight = match &found {
            Ok(moment) => {
                format!("Until turn {} it could still be done unnoticed: press s.", moment.turn)
            }
            Err(why) => format!("{}.", capitalised(&why.to_string())),
        };
        self.safe_moment = found.ok();
    }

    fn give_up_score(&mut self) {
        self.game.unscore();
        self.report = Report {
            hindsight: std::mem::take(&mut self.report.hindsight),
            ..Report::new(&self.game)
        };
    }

    fn move_on(&mut self, choice: WayOn) -> Transition {
        self.chosen = Some(choice);
        if self.awaits_par() {
            self.report.standing = "Working out par for the score…".into();
            return Transition::Stay;
        }
        Transition::Next
    }

    /// What the popup's answer calls for, once it has one.
    fn answer(&mut self, input: Input, app: &mut App) -> Option<WayOn> {
        match self.popup.as_mut()? {
            DebriefPopup::Difficulty(dialog) => {
                dialog.handle(input, &app.keymap).close(&mut self.popup).map(WayOn::NewCampaign)
            }
            DebriefPopup::Spoiler(dialog) => {
                let lesson = dialog.handle(input, &app.keymap).close(&mut self.popup).flatten()?;
                let changed = app.or_notify(self.game.replay().spoil(&app.home))?;
                changed.notice().into_iter().for_each(|notice| app.notify(notice));
                self.give_up_score();
                Some(WayOn::Show(lesson))
            }
        }
    }

    fn ask(&mut self, popup: DebriefPopup) -> Transition {
        self.popup = Some(popup);
        Transition::Stay
    }
}

impl Screen for Debrief {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let game = &self.game;
        let keys: String =
            self.choices().iter().map(|(key, what, _)| format!("`{key}` {what}")).collect();
        let setup = game.heist().setup();
        let mut note = format!("{}   {}", game.contract().label(), setup.difficulty);
        if !self.report.is_secret {
            note += &format!("   seed {}", setup.seed);
        }
        let mut body = page(canvas, self.report.best_size(), (&setup.level.name, &note), &keys);
        self.report.draw(&mut body, game, game.par_timer().is_some());
        match &mut self.popup {
            Some(DebriefPopup::Difficulty(dialog)) => dialog.draw(canvas),
            Some(DebriefPopup::Spoiler(dialog)) => dialog.draw(canvas),
            None => {}
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        self.poll_search();
        if self.game.poll_par() {
            self.show_score(app);
        }
        let pressed = if self.popup.is_some() {
            let Some(answer) = self.answer(input, app) else { return Transition::Stay };
            Some(answer)
        } else {
            self.choices().into_iter().find(|choice| input == Input::Key(choice.0)).map(|c| c.2)
        };
        let viewer = match self.chosen.or(pressed) {
            Some(WayOn::AskDifficulty) => {
                return self.ask(DebriefPopup::Difficulty(ask_difficulty()));
            }
            Some(WayOn::Watch) => {
                ReplayScreen::new(self.game.replay(), launch).map(ReplayScreen::playing)
            }
            Some(WayOn::Show(lesson)) if self.report.is_secret => {
                return self.ask(DebriefPopup::Spoiler(ask_to_spoil(None, Some(lesson))));
            }
            Some(WayOn::Show(lesson)) => self.show(lesson),
            Some(choice) => return self.move_on(choice),
            None => {
                match input.direction(&app.keymap) {
                    None => app.report_unused(input),
                    way => self.report.scroll(way),
                }
                return Transition::Stay;
            }
        };
        app.or_notify(viewer).map_or(Transition::Stay, Transition::push)
    }

    /// The score may have been given up in the viewer.
    fn uncovered(&mut self, app: &mut App) -> Transition {
        if self.report.is_secret {
            let mut replay = self.game.replay();
            replay.check_score(&app.home);
            if !replay.is_secret() {
                self.give_up_score();
            }
        }
        Transition::Stay
    }

    fn next(self: Box<Self>, app: &mut App) -> Option<Box<dyn Screen>> {
        let Debrief { mut game, report, chosen, .. } = *self;
        if let Some(mut campaign) = game.campaign().cloned() {
            match chosen? {
                WayOn::Settle => campaign.conclude(report.haul, game.heist()),
                WayOn::Retry => campaign.retry(game.heist().world()),
                _ => return None,
            }
            return Some(advance(game, campaign, app));
        }
        if let Some(run) = &game.contract().series
            && chosen != Some(WayOn::Drop)
        {
            let run = run.after(report.haul, game.heist().world());
            return (chosen? == WayOn::Settle).then(|| super::series::go_on(game, run, app));
        }
        game.close();
        let contract = game.contract().clone();
        let difficulty = match contract.occasion {
            Occasion::Tutorial => Default::default(),
            _ => game.heist().setup().difficulty,
        };
        match chosen? {
            WayOn::NewHeist(level) => Some(Box::new(Briefing::generated(level, difficulty))),
            WayOn::NewCampaign(difficulty) => Some(new_campaign(difficulty)),
            WayOn::Retry => begin((from_the_start(&game), contract), None, app),
            _ => None,
        }
    }

    fn timer(&self) -> Option<Duration> {
        self.game.par_timer().or(self.search.timer())
    }
}
