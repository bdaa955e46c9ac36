//! Lays out and draws the play screen from a [`View`] and the messages.

use super::animations::Animations;
use super::log::{self, Log, LogPage, Paragraph};
use super::orders::{directions, way_toward};
use super::previews::{aim_summary, draw_aim, draw_way};
use super::{Mode, prompts};
use crate::app::store::save::Message;
use crate::app::ui::board::{Board, Overlay, TileLook};
use crate::app::ui::minds::MindView;
use crate::app::ui::paint::width_of;
use crate::app::ui::widgets::{Spans, hints};
use crate::app::ui::{Action, Canvas, Keymap, Theme, status};
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::Heist;
use crate::engine::view::{Risk, View};
use crate::engine::world::{Event, Outcome, Tone};

/// The least width that has a side panel, and the panel's width.
const WIDE: i32 = 112;
const PANEL: i32 = 32;
/// The least height that has a row to spare for the legend.
const TALL: i32 = 27;
/// The most rows of the map that a banner may cover.
const BANNER_ROWS: usize = 7;

pub struct PlayScene {
    pub mode: Mode,
    pub board: Board,
    pub animations: Animations,
    pub log: Log,
    pub hover: Option<Pos>,
    /// The camera holds still for a cursor that follows the mouse, or it would chase itself.
    pub steered_by_mouse: bool,
    /// An answer to the last key, such as a refusal. It is no part of the history.
    remark: Option<(Tone, String)>,
    overlay_just_changed: bool,
    speakers: Vec<Pos>,
}

impl PlayScene {
    pub fn new(messages: &[Message]) -> PlayScene {
        PlayScene {
            mode: Mode::Free,
            board: Board::default(),
            animations: Animations::default(),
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
        (self.remark, self.hover, self.animations) = (None, None, Animations::default());
        (self.overlay_just_changed, self.steered_by_mouse) = (false, false);
    }

    /// `trouble` is why the game is not being saved. Only the mind view is given the heist itself.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        keymap: &Keymap,
        view: &View,
        messages: &[Message],
        trouble: Option<&str>,
        minds: Option<(&mut MindView, &Heist)>,
    ) {
        let (theme, width, height) = (canvas.theme, canvas.width(), canvas.height());
        let text_rows = (2 + (height - 24) / 8).clamp(2, 5);
        let gauge_row = height - 2 - text_rows;
        let legend_row = (height >= TALL).then_some(gauge_row - 1);
        let panel_width = match minds {
            Some(_) => MindView::WIDTH,
            None if width >= WIDE => PANEL,
            None => 0,
        };
        let map_width = width - panel_width;
        let page = LogPage { theme, keymap, messages, turn: view.turn, width: width - 2 };
        let over_map = LogPage { width: map_width - 2, ..page };
        status::header(canvas, 0, view);
        status::gauges(canvas, gauge_row, view);

        // What stays up for many turns takes its rows from the map, and so hides nothing.
        let notes = notes(view, over_map, trouble);
        let map_height = legend_row.unwrap_or(gauge_row) - 1 - notes.len() as i32;
        draw_banner(&mut canvas.sub(0, 1 + map_height, map_width, notes.len() as i32), &notes, 0);
        let mut map = canvas.sub(0, 1, map_width, map_height);
        let focus =
            self.draw_map(&mut map, view, minds.as_ref().map(|(minds, heist)| (&**minds, *heist)));

        // What lasts for a key and does not fit is laid over the map, so that the map holds still.
        let mut paragraphs = self.paragraphs(view, page, text_rows as usize);
        let mut text: Vec<Spans> = Vec::new();
        while let Some(last) =
            paragraphs.pop_if(|last| text.len() + page.lines(last).len() <= text_rows as usize)
        {
            text.splice(..0, page.lines(&last));
        }
        let mut banner: Vec<Spans> = paragraphs.iter().flat_map(|it| over_map.lines(it)).collect();
        banner.extend(ending(theme, view));
        let banner = &banner[banner.len().saturating_sub(BANNER_ROWS)..];
        let (lowest, avoid) = (map_height - banner.len() as i32, self.board.camera.place(focus).y);
        let in_the_way = avoid + 3 >= lowest && avoid > map_height / 2;
        draw_banner(&mut map, banner, if in_the_way { 0 } else { lowest });
        for (y, line) in (gauge_row + 1..).zip(text) {
            line.draw(canvas, 1, y);
        }

        self.draw_keys(canvas, keymap, view, legend_row);
        let mut panel = canvas.sub(map_width, 1, panel_width, legend_row.unwrap_or(gauge_row) - 1);
        match minds {
            Some((minds, heist)) => minds.draw_panel(&mut panel, heist),
            None if panel_width > 0 => status::side_panel(&mut panel, view),
            None => {}
        }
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
    fn draw_map(
        &mut self,
        canvas: &mut Canvas,
        view: &View,
        minds: Option<(&MindView, &Heist)>,
    ) -> Pos {
        let theme = canvas.theme;
        let cursor = match self.mode {
            Mode::Looking(at) | Mode::Aiming(_, at) => Some(at),
            _ => None,
        };
        let still = self.steered_by_mouse.then(|| self.board.camera.tiles().centre());
        let focus = cursor.map_or(view.focus, |cursor| still.unwrap_or(cursor));
        self.board.draw(canvas, view, focus);
        let board = &mut self.board;
        if let Some((minds, heist)) = minds {
            minds.draw_on_map(canvas, board, heist);
        }
        for &at in &self.speakers {
            let quote =
                |look: TileLook| if look.bare { look.marked('”', theme.bright.fg) } else { look };
            board.touch(canvas, at + Dir::NorthEast, quote);
        }
        self.animations.draw(canvas, board, view);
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
            Mode::Busy(auto) => draw_way(canvas, board, &auto.way),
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

    /// What to say, the most pressing last. Old messages come only as far as `rows` has room.
    fn paragraphs(&self, view: &View, page: LogPage, rows: usize) -> Vec<Paragraph> {
        let theme = page.theme;
        if let Some(at) = self.looked_at(view) {
            return vec![(view.describe(at).join(" "), theme.text)];
        }
        let own = match &self.mode {
            Mode::Warned(_, forecast) => {
                let style =
                    if forecast.risk == Risk::Noticed { theme.danger } else { theme.warning };
                Some((format!("Careful! {}", forecast.why), style))
            }
            &Mode::Aiming(tool, at) => Some(match view.aim(tool, at) {
                Ok(aim) => (aim_summary(view, tool, &aim), theme.bright),
                Err(refusal) => (format!("Aiming the {}. {refusal}", tool.label()), theme.warning),
            }),
            _ => self.remark.clone().map(|(tone, text)| (text, status::tone_style(theme, tone))),
        };
        let taken = own.as_ref().map_or(0, |own| page.lines(own).len());
        let mut paragraphs = self.log.paragraphs(page, rows.saturating_sub(taken));
        paragraphs.extend(own);
        paragraphs
    }
}

/// Any trouble with the save, and the script's latest hints.
fn notes(view: &View, page: LogPage, trouble: Option<&str>) -> Vec<Spans> {
    let trouble = trouble.map(|trouble| (trouble.to_owned(), page.theme.danger));
    let hints = log::hints(page).filter(|_| view.outcome == Outcome::Playing);
    trouble.into_iter().chain(hints).flat_map(|note| page.lines(&note)).take(BANNER_ROWS).collect()
}

fn ending(theme: &Theme, view: &View) -> Option<Spans> {
    let (verdict, style) = match view.outcome {
        Outcome::Playing => return None,
        Outcome::Escaped => ("You have escaped.", theme.good.bold()),
        Outcome::Dead => ("You are dead.", theme.danger),
    };
    Some(Spans::new(verdict, style).and("  Press Enter.", theme.text))
}

fn draw_banner(canvas: &mut Canvas, lines: &[Spans], top: i32) {
    let theme = canvas.theme;
    for (y, line) in (top..).zip(lines) {
        canvas.fill(canvas.row(y), theme.text.on(theme.panel));
        canvas.put(0, y, '▌', theme.key);
        line.draw(canvas, 1, y);
    }
}
