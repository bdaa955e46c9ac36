//! Lays out and draws the play screen from a [`View`] and the messages.

use super::animations::Animations;
use super::log::{self, LogPage, Paragraph};
use super::orders::directions;
use super::previews::{aim_summary, draw_aim, draw_range, draw_way};
use super::warning::Warning;
use super::{Mode, prompts};
use crate::app::store::save::Message;
use crate::app::ui::scene::HeistScene;
use crate::app::ui::widgets::{Spans, hints};
use crate::app::ui::{Action, Canvas, Keymap, Theme, status, width_of};
use crate::engine::grid::{Dir, Pos};
use crate::engine::sim::Heist;
use crate::engine::view::{Risk, View};
use crate::engine::world::{Event, Outcome, Tone};

/// The width of the side panel.
const PANEL: i32 = 32;
/// The least height that has a row to spare for the legend.
const TALL: i32 = 27;
/// The most rows of the map that a banner may cover.
const BANNER_ROWS: usize = 7;

#[derive(Default)]
pub struct PlayScene {
    pub mode: Mode,
    pub shared: HeistScene,
    pub animations: Animations,
    /// The first message that the last key brought.
    pub fresh: usize,
    /// The camera holds still for a cursor that follows the mouse, or it would chase itself.
    pub steered_by_mouse: bool,
    /// Advice for a new player, with names in braces for keys.
    pub tip: Option<&'static str>,
    /// The last blow will put him in gaol, and not kill him.
    pub is_spared: bool,
    /// An answer to the last key, such as a refusal. It is no part of the history.
    remark: Option<(Tone, String)>,
    overlay_just_changed: bool,
    speakers: Vec<Pos>,
}

impl PlayScene {
    /// Opens on the messages of the last turn that had any.
    pub fn new(messages: &[Message]) -> PlayScene {
        let last = messages.last().map_or(0, |message| message.turn);
        let fresh = messages.partition_point(|message| message.turn < last);
        PlayScene { fresh, ..PlayScene::default() }
    }

    pub fn remark(&mut self, tone: Tone, text: impl Into<String>) {
        self.remark = Some((tone, text.into()));
    }

    pub fn cycle_overlay(&mut self, places: i32) {
        self.shared.board.overlay.cycle(places);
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
        (self.remark, self.shared.hover, self.animations) = (None, None, Animations::default());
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
        heist: Option<&Heist>,
    ) {
        let (theme, width, height) = (canvas.theme, canvas.width(), canvas.height());
        let text_rows = (2 + (height - 24) / 8).clamp(2, 5);
        let gauge_row = height - 2 - text_rows;
        let mut above_text = canvas.sub(0, 0, width, gauge_row + 1);
        let focus = self.focus(view);
        let area =
            self.shared.draw_status(&mut above_text, view, heist, height >= TALL, PANEL, focus);
        let page = LogPage { theme, keymap, messages, turn: view.turn, width: width - 2 };
        let over_map = LogPage { width: area.width() - 2, ..page };

        // What stays up for many turns takes its rows from the map, and so hides nothing.
        let notes = notes(view, over_map, trouble);
        let map_height = area.height() - notes.len() as i32;
        draw_banner(&mut canvas.within(area), &notes, map_height);
        let mut map = canvas.sub(0, area.min.y, area.width(), map_height);
        self.draw_map(&mut map, view, heist, focus);

        // What lasts for a key and does not fit is laid over the map, so that the map holds still.
        let mut paragraphs = self.paragraphs(view, page, text_rows as usize);
        let mut text: Vec<Spans> = Vec::new();
        while let Some(last) =
            paragraphs.pop_if(|last| text.len() + page.lines(last).len() <= text_rows as usize)
        {
            text.splice(..0, page.lines(&last));
        }
        let mut banner: Vec<Spans> = paragraphs.iter().flat_map(|it| over_map.lines(it)).collect();
        banner.extend(ending(theme, view, self.is_spared));
        let banner = &banner[banner.len().saturating_sub(BANNER_ROWS)..];
        let (lowest, avoid) =
            (map_height - banner.len() as i32, self.shared.board.camera.place(focus).y);
        let in_the_way = avoid + 3 >= lowest && avoid > map_height / 2;
        draw_banner(&mut map, banner, if in_the_way { 0 } else { lowest });
        for (y, line) in (gauge_row + 1..).zip(text) {
            line.draw(canvas, 1, y);
        }

        self.draw_keys(canvas, keymap, view);
        if let Mode::Menu(menu) = &mut self.mode {
            menu.draw(canvas);
        }
    }

    /// With no row of its own, the legend takes the keys' row while it is the greater need.
    fn draw_keys(&self, canvas: &mut Canvas, keymap: &Keymap, view: &View) {
        let (theme, y, board) = (canvas.theme, canvas.height() - 1, &self.shared.board);
        let playing = matches!(self.mode, Mode::Free) && view.outcome == Outcome::Playing;
        let needs_legend = board.overlay.is_unusual() || self.overlay_just_changed;
        if canvas.height() < TALL && playing && needs_legend {
            board.legend(canvas, y);
            let key = keymap.label(Action::Overlay);
            let x = canvas.width() - width_of(&key) - 6;
            canvas.spans(x, y, &[(&key, theme.key), (" next", theme.dim)]);
        } else {
            hints(canvas, y, &prompts::hints(&self.mode, view, keymap));
        }
    }

    /// The tile that must stay in sight.
    fn focus(&self, view: &View) -> Pos {
        match self.mode {
            Mode::Looking(at) | Mode::Aiming(_, at) if self.steered_by_mouse => {
                view.floors().area_at(at).nearest(self.shared.board.camera.tiles().centre())
            }
            Mode::Looking(at) | Mode::Aiming(_, at) => at,
            _ => view.focus,
        }
    }

    fn draw_map(&mut self, canvas: &mut Canvas, view: &View, heist: Option<&Heist>, focus: Pos) {
        let theme = canvas.theme;
        self.shared.show_map(canvas, view, heist, focus);
        let (looked_at, board) = (self.looked_at(view), &mut self.shared.board);
        for &at in &self.speakers {
            board.change_bare(at + Dir::NorthEast, |look| look.marked('”', theme.bright.fg));
        }
        self.animations.draw(theme, board, view);
        match &self.mode {
            Mode::Warned(Warning { order, forecast, .. }) => {
                if let Some(guard) =
                    view.guards.iter().find(|guard| Some(guard.id) == forecast.guard)
                {
                    board.highlight(guard.at, theme.notice);
                }
                board.highlight(order.target(view), theme.notice);
            }
            &Mode::Pointing(verb) => {
                for dir in directions(view, verb) {
                    board.highlight(view.thief.at + dir, theme.selected);
                }
            }
            &Mode::Aiming(tool, at) => {
                draw_range(theme, board, view, tool);
                if let Ok(aim) = view.aim(tool, at) {
                    draw_aim(theme, board, view, &aim);
                }
                board.highlight(at, theme.selected);
            }
            Mode::Busy(journey) => draw_way(theme, board, &journey.way),
            Mode::Looking(_) | Mode::Free | Mode::Menu(_) => {}
        }
        if let Some(at) = looked_at {
            draw_way(theme, board, &view.travel(at, &[]).unwrap_or_default());
            board.highlight(at, theme.selected);
        }
        board.paint(canvas);
        let pointed = board.camera.place(match self.mode {
            Mode::Looking(at) | Mode::Aiming(_, at) => at,
            _ => view.focus,
        });
        canvas.point(pointed.x, pointed.y);
    }

    fn looked_at(&self, view: &View) -> Option<Pos> {
        match self.mode {
            Mode::Looking(at) => Some(at),
            Mode::Free => self.shared.hovered(view),
            _ => None,
        }
    }

    /// What to say, the most pressing last. Old messages come only as far as `rows` has room.
    fn paragraphs(&self, view: &View, page: LogPage, rows: usize) -> Vec<Paragraph> {
        let theme = page.theme;
        if let Some(at) = self.looked_at(view) {
            return vec![(view.describe(at).join(" "), theme.text)];
        }
        let mut own: Vec<Paragraph> = Vec::new();
        if let Some(threat) = view.threat()
            && view.outcome == Outcome::Playing
        {
            own.push((threat, theme.danger));
        }
        if let Some((tone, text)) = &self.remark {
            own.push((page.keymap.fill(text), status::tone_style(theme, *tone)));
        }
        match &self.mode {
            Mode::Warned(Warning { forecast, .. }) => {
                let style =
                    if forecast.risk == Risk::Noticed { theme.danger } else { theme.warning };
                own.push((format!("Careful! {}", forecast.why), style));
            }
            &Mode::Aiming(tool, at) => own.push(match view.aim(tool, at) {
                Ok(aim) => (aim_summary(view, tool, &aim), theme.bright),
                Err(refusal) => (
                    format!(
                        "Aiming the {}, which reaches {} tiles. {refusal}",
                        tool.label(),
                        view.range(tool)
                    ),
                    theme.warning,
                ),
            }),
            _ => {}
        }
        if let Some(tip) = self.tip
            && own.is_empty()
            && view.outcome == Outcome::Playing
        {
            own.push((page.keymap.fill(tip), status::tone_style(theme, Tone::Hint)));
        }
        let taken = own.iter().map(|own| page.lines(own).len()).sum();
        let mut paragraphs = log::paragraphs(page, self.fresh, rows.saturating_sub(taken));
        paragraphs.extend(own);
        paragraphs
    }
}

/// Any trouble with the save, and the script's latest hints.
fn notes(view: &View, page: LogPage, trouble: Option<&str>) -> Vec<Spans> {
    let mut notes = Vec::from_iter(trouble.map(|trouble| (trouble.to_owned(), page.theme.danger)));
    if view.outcome == Outcome::Playing {
        let style = status::tone_style(page.theme, Tone::Hint);
        notes.extend(view.hints.iter().map(|hint| (page.keymap.fill(hint), style)));
    }
    notes.iter().flat_map(|note| page.lines(note)).take(BANNER_ROWS).collect()
}

fn ending(theme: &Theme, view: &View, is_spared: bool) -> Option<Spans> {
    let (verdict, style) = match view.outcome {
        Outcome::Playing => return None,
        Outcome::Escaped => ("You have escaped.", theme.good.bold()),
        Outcome::Dead if is_spared => ("You are taken, alive.", theme.danger),
        Outcome::Dead => ("You are dead.", theme.danger),
        Outcome::Abandoned => ("You have given up.", theme.warning),
        Outcome::Failed => ("The job has failed.", theme.danger),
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
