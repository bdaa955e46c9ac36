//! Lays out and draws the play screen from a [`View`] and the messages.

use super::effects::Effects;
use super::log::{self, Log, Page};
use super::orders::{directions, way_toward};
use super::previews::{aim_summary, draw_aim, draw_way};
use super::{Mode, prompts};
use crate::grid::{Dir, Pos, Rect};
use crate::sim::{Risk, View};
use crate::store::save::Message;
use crate::ui::board::{Board, Look, Overlay};
use crate::ui::paint::width_of;
use crate::ui::widgets::{Line, hints};
use crate::ui::{Action, Canvas, Keymap, Theme, status};
use crate::world::{Event, Outcome, Tone};

/// The least width that has a side panel, and the panel's width.
const WIDE: i32 = 112;
const PANEL: i32 = 32;
/// The least height that has a row to spare for the legend.
const TALL: i32 = 27;
/// The most rows of the map that a banner may cover.
const BANNER_ROWS: usize = 6;

pub struct Scene {
    pub mode: Mode,
    pub board: Board,
    pub effects: Effects,
    pub log: Log,
    pub hover: Option<Pos>,
    /// The camera holds still for a cursor that follows the mouse, or it would chase itself.
    pub steered_by_mouse: bool,
    /// An answer to the last key, such as a refusal. It is no part of the history.
    remark: Option<(Tone, String)>,
    overlay_just_changed: bool,
    speakers: Vec<Pos>,
}

impl Scene {
    pub fn new(messages: &[Message]) -> Scene {
        Scene {
            mode: Mode::Free,
            board: Board::default(),
            effects: Effects::default(),
            log: Log::new(messages),
            hover: None,
            steered_by_mouse: false,
            remark: None,
            overlay_just_changed: false,
            speakers: Vec::new(),
        }
    }

    pub fn remark(&mut self, tone: Tone, text: impl Into<String>) {
        self.remark = Some((tone, text.into()));
    }

    pub fn cycle_overlay(&mut self, places: i32) {
        self.board.overlay = self.board.overlay.cycled(places);
        self.overlay_just_changed = true;
    }

    pub fn note_speakers(&mut self, events: &[Event]) {
        let speaker = |event: &Event| match *event {
            Event::Message { tone: Tone::Speech, at, .. } => at,
            _ => None,
        };
        self.speakers = events.iter().filter_map(speaker).collect();
    }

    /// Ends whatever lasts only until the next key.
    pub fn clear_passing(&mut self) {
        (self.remark, self.hover, self.effects) = (None, None, Effects::default());
        (self.overlay_just_changed, self.steered_by_mouse) = (false, false);
    }

    /// `trouble` is why the game is not being saved.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        keymap: &Keymap,
        view: &View,
        messages: &[Message],
        trouble: Option<&str>,
    ) {
        let (theme, width, height) = (canvas.theme, canvas.width(), canvas.height());
        let text_rows = (2 + (height - 24) / 8).clamp(2, 5);
        let text_top = height - 1 - text_rows;
        let map_height = text_top - 2 - i32::from(height >= TALL);
        let map_width = if width >= WIDE { width - PANEL } else { width };
        status::header(canvas, 0, view);
        status::gauges(canvas, text_top - 1, view);
        if map_width < width {
            status::side_panel(&mut canvas.sub(map_width, 1, PANEL, text_top - 2), view);
        }

        let page = Page { theme, keymap, messages, turn: view.turn, width: map_width - 2 };
        let mut map = canvas.sub(0, 1, map_width, map_height);
        let focus = self.draw_map(&mut map, view);
        let mut text = self.text(view, page, text_rows as usize);
        let overflow = text.len().saturating_sub(text_rows as usize);
        let trouble =
            trouble.iter().flat_map(|trouble| Line::wrapped(trouble, page.width, theme.danger));
        let mut banner: Vec<Line> = trouble.collect();
        banner.extend(ending(theme, view).map_or_else(|| log::hints(page), |line| vec![line]));
        banner.extend(text.drain(..overflow));
        draw_banner(&mut map, &banner, self.board.camera.place(focus).y);
        for (y, line) in (text_top..).zip(text) {
            line.draw(canvas, 1, y);
        }

        self.draw_keys(canvas, keymap, view, (height >= TALL).then_some(text_top - 2));
        if let Mode::Menu(menu) = &mut self.mode {
            menu.draw(canvas);
        }
    }

    /// With no row of its own, the legend takes the keys' row while it is the greater need.
    fn draw_keys(
        &self,
        canvas: &mut Canvas,
        keymap: &Keymap,
        view: &View,
        legend_row: Option<i32>,
    ) {
        let (theme, y) = (canvas.theme, canvas.height() - 1);
        let unusual = !matches!(self.board.overlay, Overlay::Danger | Overlay::Off);
        let playing = matches!(self.mode, Mode::Free) && view.outcome == Outcome::Playing;
        match legend_row {
            Some(row) => drop(self.board.legend(canvas, row)),
            None if playing && (unusual || self.overlay_just_changed) => {
                self.board.legend(canvas, y);
                let key = keymap.label(Action::Overlay);
                let x = canvas.width() - width_of(&key) - 6;
                canvas.spans(x, y, &[(&key, theme.key), (" next", theme.dim)]);
                return;
            }
            None => {}
        }
        hints(canvas, y, &prompts::hints(&self.mode, view, keymap));
    }

    /// Returns the tile that must stay in sight.
    fn draw_map(&mut self, canvas: &mut Canvas, view: &View) -> Pos {
        let theme = canvas.theme;
        let cursor = match self.mode {
            Mode::Looking(at) | Mode::Aiming(_, at) => Some(at),
            _ => None,
        };
        let still = self.steered_by_mouse.then(|| self.board.camera.tiles().centre());
        let focus = cursor.map_or(view.focus, |cursor| still.unwrap_or(cursor));
        self.board.draw(canvas, view, focus);
        let board = &mut self.board;
        for &at in &self.speakers {
            let quote =
                |look: Look| if look.bare { look.marked('”', theme.bright.fg) } else { look };
            board.touch(canvas, at + Dir::NorthEast, quote);
        }
        self.effects.draw(canvas, board, view);
        let point = |board: &mut Board, canvas: &mut Canvas, at, style| {
            board.touch(canvas, at, |look| look.highlighted(style));
        };
        match &self.mode {
            Mode::Warned(order, forecast) => {
                let watcher = view.guards.iter().find(|guard| Some(guard.id) == forecast.guard);
                for at in watcher.map(|guard| guard.at).into_iter().chain([order.target(view)]) {
                    point(board, canvas, at, theme.notice);
                }
            }
            &Mode::Pointing(verb) => {
                directions(view, verb)
                    .for_each(|dir| point(board, canvas, view.thief.at + dir, theme.selected));
            }
            &Mode::Aiming(tool, at) => {
                if let Ok(aim) = view.aim(tool, at) {
                    draw_aim(canvas, board, view, &aim);
                }
            }
            Mode::Busy(errand) => draw_way(canvas, board, &errand.way),
            Mode::Looking(_) | Mode::Free | Mode::Menu(_) => {}
        }
        if let Some(at) = self.looked_at(view) {
            draw_way(canvas, &mut self.board, &way_toward(view, at).unwrap_or_default());
        }
        if let Some(at) = cursor.or(self.looked_at(view)) {
            point(&mut self.board, canvas, at, theme.selected);
        }
        focus
    }

    fn looked_at(&self, view: &View) -> Option<Pos> {
        match self.mode {
            Mode::Looking(at) => Some(at),
            Mode::Free => self.hover.filter(|&at| view.cell(at).is_some()),
            _ => None,
        }
    }

    /// What to say under the map. Lines beyond `rows` go on a banner.
    fn text(&self, view: &View, page: Page, rows: usize) -> Vec<Line> {
        let theme = page.theme;
        let say = |text: &str, style| Line::wrapped(text, page.width, style).collect::<Vec<_>>();
        if let Some(at) = self.looked_at(view) {
            return say(&view.describe(at).join(" "), theme.text);
        }
        let own = match &self.mode {
            Mode::Warned(_, forecast) => {
                let style =
                    if forecast.risk == Risk::Noticed { theme.danger } else { theme.warning };
                say(&format!("Careful! {}", forecast.why), style)
            }
            &Mode::Aiming(tool, at) => match view.aim(tool, at) {
                Ok(aim) => say(&aim_summary(view, tool, &aim), theme.bright),
                Err(refusal) => {
                    say(&format!("Aiming the {}. {refusal}", tool.label()), theme.warning)
                }
            },
            _ => match &self.remark {
                Some((tone, text)) => say(text, status::tone_style(theme, *tone)),
                None => Vec::new(),
            },
        };
        let mut lines = self.log.lines(page, rows.saturating_sub(own.len()));
        lines.extend(own);
        lines
    }
}

fn ending(theme: &Theme, view: &View) -> Option<Line> {
    let (verdict, style) = match view.outcome {
        Outcome::Playing => return None,
        Outcome::Escaped => ("You have escaped.", theme.good.bold()),
        Outcome::Dead => ("You are dead.", theme.danger),
    };
    Some(Line::new(verdict, style).and("  Press Enter.", theme.text))
}

/// Covers the bottom of the map, or the top when the row `avoid` is down there.
fn draw_banner(canvas: &mut Canvas, lines: &[Line], avoid: i32) {
    let theme = canvas.theme;
    let lines = &lines[..lines.len().min(BANNER_ROWS)];
    let (rows, height) = (lines.len() as i32, canvas.height());
    let top = if avoid + 3 >= height - rows && avoid > height / 2 { 0 } else { height - rows };
    canvas.fill(Rect::sized(Pos::new(0, top), canvas.width(), rows), theme.text.on(theme.panel));
    for (y, line) in (top..).zip(lines) {
        canvas.put(0, y, '▌', theme.key);
        line.draw(canvas, 1, y);
    }
}
