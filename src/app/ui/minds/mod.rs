//! The mind view: what each guard feels, wants, plans and believes. Replays and play share it.

mod card;
mod chart;

use crate::app::ui::board::{Board, Camera, TileLook, alert_badge};
use crate::app::ui::widgets::{Pager, Spans};
use crate::app::ui::{Canvas, Input, Key, MouseKind, Style, Theme};
use crate::engine::grid::{Pos, Rect};
use crate::engine::sim::Heist;
use crate::engine::view::Mind;
use crate::engine::world::{Alert, GuardId, World};
use std::cmp::Reverse;

/// The rows that the chosen guard's card needs before the others get one each.
const CARD_ROWS: i32 = 22;
/// The columns for one guard, when all share a row.
const TAB_WIDTH: i32 = 5;

#[derive(Clone, Debug, Default)]
pub struct MindView {
    /// With none, the view follows whoever is most roused.
    chosen: Option<GuardId>,
    pub mesh: bool,
    card: Pager,
    /// Where the panel and the guards in it were last drawn, for the mouse.
    area: Option<Rect>,
    roster: Vec<(Rect, GuardId)>,
}

impl MindView {
    /// The width of the panel.
    pub const WIDTH: i32 = 36;

    pub fn chosen(&self, world: &World) -> Option<GuardId> {
        let interest = |&id: &GuardId| {
            let guard = &world.guards[id];
            (Reverse(guard.alert()), guard.at.distance_squared(world.thief.at))
        };
        let there = self.chosen.filter(|&id| id < world.guards.len());
        there.or_else(|| (0..world.guards.len()).min_by_key(interest))
    }

    pub fn choose(&mut self, guard: Option<GuardId>) {
        (self.chosen, self.card) = (guard, Pager::default());
    }

    /// Chooses the guard some places further on, or back.
    pub fn cycle(&mut self, world: &World, places: isize) {
        let moved = |id| (id as isize + places).rem_euclid(world.guards.len() as isize) as GuardId;
        self.choose(self.chosen(world).map(moved));
    }

    /// Tells whether the input was one of the view's own.
    pub fn handle(&mut self, input: Input, camera: &Camera, world: &World) -> bool {
        match input {
            Input::Key(Key::Char('[')) => self.cycle(world, -1),
            Input::Key(Key::Char(']')) => self.cycle(world, 1),
            Input::Key(Key::Char('#')) => self.mesh = !self.mesh,
            Input::Key(Key::Char('{')) => self.card.turn(-1),
            Input::Key(Key::Char('}')) => self.card.turn(1),
            Input::Mouse(mouse) => {
                let in_panel = self.area.is_some_and(|area| area.contains(mouse.at));
                let listed = self.roster.iter().find(|entry| entry.0.contains(mouse.at));
                let on_map = || world.guard_at(camera.tile_at(mouse.at)?);
                match (mouse.kind, listed.map(|entry| entry.1).or_else(on_map)) {
                    (MouseKind::Click, Some(guard)) => self.choose(Some(guard)),
                    (MouseKind::ScrollUp, _) if in_panel => self.card.scroll(-1),
                    (MouseKind::ScrollDown, _) if in_panel => self.card.scroll(1),
                    _ => return false,
                }
            }
            _ => return false,
        }
        true
    }

    /// Adds the mesh, and each guard's number and path, to a board that has just been drawn. The
    /// chosen guard's beliefs and order are marked too.
    pub fn draw_on_map(&self, theme: &Theme, board: &mut Board, heist: &Heist) {
        if self.mesh {
            chart::mesh(theme, board, heist);
        }
        chart::thoughts(theme, board, heist, self.chosen(heist.world()));
    }

    /// Fills the canvas with all the guards in brief, and the chosen one in full.
    pub fn draw_panel(&mut self, canvas: &mut Canvas, heist: &Heist) {
        let (theme, bottom) = (canvas.theme, canvas.height() - 1);
        self.area = Some(canvas.area());
        self.roster.clear();
        let mut inside = canvas.panel(canvas.bounds(), "Minds");
        let minds = heist.minds();
        let Some(chosen) = self.chosen(heist.world()).and_then(|id| minds.get(id)) else {
            inside.text(0, 0, "There are no guards here.", theme.dim);
            return;
        };
        let top = self.draw_roster(&mut inside, &minds, chosen.id);
        let mut below = inside.sub(0, top, inside.width() + 1, inside.height() - top);
        let card = card::lines(theme, chosen, heist.world(), below.width() - 1, below.height());
        let more = card.len() as i32 > below.height();
        self.card.draw(&mut below, &card);

        let hint = |key, what| Spans::new(key, theme.key).and(what, theme.dim);
        let scroll = if more { hint(" {}", " more ") } else { Spans::default() };
        let keys = [hint(" []", " guard "), hint(" #", " mesh "), scroll];
        Spans::joined(keys, 0).draw(canvas, 1, bottom);
    }

    /// A row for each guard where there is room, and otherwise one for all. Returns the next row.
    fn draw_roster(&mut self, canvas: &mut Canvas, minds: &[Mind], chosen: GuardId) -> i32 {
        let (theme, width) = (canvas.theme, canvas.width());
        let spare = canvas.height() - CARD_ROWS;
        let in_rows = spare >= minds.len().min(4) as i32;
        let room = if in_rows { spare } else { (width + 1) / TAB_WIDTH }.max(1) as usize;
        let shown = &minds[chosen / room * room..];
        let mut rows = 1;
        for (place, mind) in (0..).zip(shown.iter().take(room)) {
            let own = alert_style(theme, mind.alertness.state);
            let style = if mind.id == chosen { theme.selected } else { own };
            let mut text = tag(theme, mind);
            let mut area = Rect::sized(Pos::new(place * TAB_WIDTH, 0), TAB_WIDTH - 1, 1);
            if in_rows {
                let (state, goal) = (mind.alertness.state.to_string(), words(mind.task.goal));
                (text, area, rows) =
                    (format!("{text:<6}{state:<11}{goal}"), canvas.row(place), place + 2);
            }
            let mut entry = canvas.within(area);
            entry.fill(entry.bounds(), style);
            entry.text(0, 0, &text, style);
            self.roster.push((entry.area(), mind.id));
        }
        rows
    }
}

/// A guard's letter and number, and his mark if he is roused: `G2?`.
fn tag(theme: &Theme, mind: &Mind) -> String {
    let letter = TileLook::guard(theme, mind.kind, None).glyphs[0];
    let mark = match mind.alertness.state {
        Alert::Down => "z",
        Alert::Calm | Alert::Wary => "",
        Alert::Suspicious | Alert::Searching => "?",
        Alert::Hunting => "!",
    };
    format!("{letter}{}{mark}", mind.id)
}

/// The colour that the board gives to a guard in this state.
pub fn alert_style(theme: &Theme, alert: Alert) -> Style {
    match alert_badge(theme, alert).and_then(|(_, badge)| badge.bg) {
        Some(colour) => Style::new(colour).bold(),
        None if alert == Alert::Wary => theme.warning,
        None if alert == Alert::Down => theme.dim,
        None => theme.text,
    }
}

/// A name from the rules, as it reads in a sentence.
pub fn words(name: impl ToString) -> String {
    name.to_string().replace('_', " ")
}

pub fn place(at: Pos) -> String {
    format!("{},{}", at.x, at.y)
}
