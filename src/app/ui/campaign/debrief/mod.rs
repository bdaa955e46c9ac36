//! The debrief: how the heist went, and what to do next.

mod report;

use super::page::page;
use super::{Briefing, advance, begin, launch, scoring};
use crate::app::platform::Task;
use crate::app::store::save::{Game, Replay};
use crate::app::store::scores::Scores;
use crate::app::ui::replay::ReplayScreen;
use crate::app::ui::{App, Canvas, Input, Key, MouseKind, Screen, Transition};
use crate::engine::campaign::{Contract, Haul, Occasion, daily};
use crate::engine::grid::Dir;
use crate::engine::sim::Heist;
use crate::engine::solve::ghost::Budget;
use report::Report;
use std::time::Duration;

/// Enough for a map of ordinary size, and over before the debrief has been read.
const PAR_BUDGET: Budget = Budget { nodes: 200_000 };

#[derive(Clone, Copy, PartialEq, Eq)]
enum DebriefChoice {
    /// Settles a campaign's heist, for better or worse.
    Settle,
    Retry,
    NewHeist(u8),
    Watch,
    WatchGhost,
    Leave,
}

pub struct Debrief {
    /// `None` once it has been handed to the next screen.
    game: Option<Game>,
    contract: Contract,
    /// A map comes without a proof, so its par is found now.
    solving: Task<Contract>,
    report: Report,
    /// A way on that waits for par, since the score depends on it.
    chosen: Option<DebriefChoice>,
}

fn from_the_start(game: &Game) -> Heist {
    // What the guards had learned by then decides where they search.
    let network = game.replay().seek(0).map(|start| start.heist.world().network);
    Heist::with_network(game.heist().setup().clone(), network.unwrap_or_default())
}

impl Debrief {
    pub fn new(game: Game, app: &mut App) -> Debrief {
        let (contract, report) = (game.contract().clone(), Report::new(&game));
        let solving = if contract.par.is_some() {
            Task::NONE
        } else {
            let (mut contract, setup) = (contract.clone(), game.heist().setup().clone());
            Task::start(move || {
                contract.solve(&Heist::new(setup), PAR_BUDGET);
                contract
            })
        };
        let mut debrief = Debrief { game: Some(game), contract, solving, report, chosen: None };
        if debrief.solving.timer().is_none() || !debrief.report.haul.escaped {
            debrief.score(app);
        }
        debrief
    }

    fn solved(&mut self, contract: Option<Contract>, app: &mut App) {
        if let Some(contract) = contract {
            (self.report.haul.par, self.contract) = (contract.par, contract);
            self.score(app);
        }
    }

    /// A campaign is scored as a whole, at its ending.
    fn score(&mut self, app: &mut App) {
        let Some(game) = self.game.as_ref().filter(|game| game.campaign().is_none()) else {
            return;
        };
        let haul = &self.report.haul;
        self.report.standing = scoring::record(game, vec![haul.clone()], haul.score().total(), app);
        if let Occasion::Daily { date } = self.contract.occasion {
            let scores = Scores::load(&app.home).unwrap_or_default();
            self.report.share = scores.daily(date).map(|first| daily::share_line(date, first));
        }
    }

    fn choices(&self) -> Vec<(Key, &'static str, DebriefChoice)> {
        let campaign = self.game.as_ref().and_then(Game::campaign);
        let Haul { escaped, .. } = self.report.haul;
        let again = (Key::Char('r'), "retry", DebriefChoice::Retry);
        let enter = |label, choice| (Key::Enter, label, choice);
        let mut choices = match (campaign, self.contract.occasion) {
            (Some(campaign), _) if !escaped && campaign.may_retry() => {
                vec![
                    enter("retry", DebriefChoice::Retry),
                    (Key::Char('x'), "give up", DebriefChoice::Settle),
                ]
            }
            (Some(_), _) => vec![enter("go on", DebriefChoice::Settle)],
            (_, Occasion::Generated { level }) if escaped => {
                vec![enter("next level", DebriefChoice::NewHeist(level.saturating_add(1))), again]
            }
            (_, Occasion::Generated { level }) => {
                vec![enter("new heist", DebriefChoice::NewHeist(level)), again]
            }
            (_, Occasion::Tutorial) if escaped => {
                vec![enter("a real heist", DebriefChoice::NewHeist(1))]
            }
            (_, Occasion::Map | Occasion::Tutorial) if !escaped => {
                vec![enter("retry", DebriefChoice::Retry)]
            }
            _ => vec![enter("done", DebriefChoice::Leave), again],
        };
        choices.push((Key::Char('v'), "view replay", DebriefChoice::Watch));
        if !self.contract.ghost.is_empty() {
            choices.push((Key::Char('g'), "ghost route", DebriefChoice::WatchGhost));
        }
        let leave = if campaign.is_some() { "save and leave" } else { "leave" };
        choices.push((Key::Esc, leave, DebriefChoice::Leave));
        choices
    }

    fn replay(&self, choice: DebriefChoice) -> Option<Replay> {
        let game = self.game.as_ref()?;
        match choice {
            DebriefChoice::Watch => Some(game.replay()),
            DebriefChoice::WatchGhost => {
                let mut ghost = Game::unsaved(from_the_start(game));
                self.contract.ghost.iter().try_for_each(|&step| ghost.step(step).map(drop)).ok();
                Some(ghost.replay())
            }
            _ => None,
        }
    }

    fn move_on(&mut self, choice: DebriefChoice, app: &mut App) -> Transition {
        if self.report.haul.escaped && self.solving.timer().is_some() {
            self.chosen = Some(choice);
            self.report.standing = "Working out par for the score…".into();
            return Transition::Stay;
        }
        let Some(mut game) = self.game.take() else { return Transition::Pop };
        if let Some(mut campaign) = game.campaign().cloned() {
            match choice {
                DebriefChoice::Settle => {
                    campaign.settle(self.report.haul.clone(), game.heist().world())
                }
                DebriefChoice::Retry => campaign.retry(game.heist().world()),
                _ => return Transition::Pop,
            }
            return advance(game, campaign, app);
        }
        game.close();
        match choice {
            DebriefChoice::NewHeist(level) if self.contract.occasion == Occasion::Tutorial => {
                Transition::replace(Briefing::generated(level, Default::default()))
            }
            DebriefChoice::NewHeist(level) => {
                Transition::replace(Briefing::generated(level, game.heist().setup().difficulty))
            }
            DebriefChoice::Retry => {
                begin((from_the_start(&game), self.contract.clone()), None, app)
                    .map_or(Transition::Pop, Transition::Replace)
            }
            _ => Transition::Pop,
        }
    }
}

impl Screen for Debrief {
    fn draw(&mut self, canvas: &mut Canvas, _: &App) {
        let Some(game) = &self.game else { return };
        let choices = self.choices();
        let names: Vec<String> = choices.iter().map(|choice| choice.0.to_string()).collect();
        let keys: Vec<_> = names.iter().zip(&choices).map(|(key, c)| (key.as_str(), c.1)).collect();
        let setup = game.heist().setup();
        let note =
            format!("{}   {}   seed {}", self.contract.label(), setup.difficulty, setup.seed);
        let mut body = page(canvas, self.report.best_size(), (&setup.level.name, &note), &keys);
        self.report.draw(&mut body, game, self.solving.timer().is_some());
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let contract = self.solving.poll();
        self.solved(contract, app);
        if let Some(choice) = self.chosen {
            return self.move_on(choice, app);
        }
        let chosen = self.choices().into_iter().find(|choice| input == Input::Key(choice.0));
        let Some((.., choice)) = chosen else {
            self.report.scroll(match input {
                Input::Key(key) => app.keymap.direction(key),
                Input::Mouse(mouse) if mouse.kind == MouseKind::ScrollUp => Some(Dir::North),
                Input::Mouse(mouse) if mouse.kind == MouseKind::ScrollDown => Some(Dir::South),
                _ => None,
            });
            return Transition::Stay;
        };
        match self.replay(choice).map(|replay| ReplayScreen::new(replay, launch)) {
            Some(viewer) => app
                .or_notify(viewer)
                .map_or(Transition::Stay, |viewer| Transition::push(viewer.playing())),
            None => self.move_on(choice, app),
        }
    }

    fn timer(&self) -> Option<Duration> {
        self.solving.timer()
    }
}
