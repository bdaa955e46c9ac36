//! Lays out and draws one step of a replay.

use super::narration::{Narrator, Sentence, is_told};
use super::playback::{Motion, Playback};
use super::timeline::{TimelineBar, mark_name};
use crate::app::ui::board::{Board, Overlay, TileLook};
use crate::app::ui::minds::MindView;
use crate::app::ui::widgets::Spans;
use crate::app::ui::{Canvas, Keymap, Style, Theme, status};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::view::{Eye, View};
use crate::engine::world::{Event, World};

/// The least width that has a side panel without the mind view.
const WIDE: i32 = 112;
/// The least height that has rows to spare for the legend and a timeline of three.
const TALL: i32 = 29;
/// How many steps an old line lingers, dimmed, for each row that there is for text.
const LINGER_STEPS: usize = 6;
/// The most events of one step that are weighed for a place on the screen.
const MOST_EVENTS: usize = 64;
/// The columns before the timeline, which show how it is running.
const TRANSPORT: i32 = 10;

/// [`Eye`] without the guard, who is the one chosen in the mind view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Viewpoint {
    #[default]
    Thief,
    Truth,
    Guard,
}

#[derive(Default)]
pub struct PlayScene {
    pub viewpoint: Viewpoint,
    pub board: Board,
    pub minds: MindView,
    pub shows_minds: bool,
    pub timeline: TimelineBar,
    /// Where the transport button was drawn.
    pub button: Option<Rect>,
    /// The tile under the look cursor, which the camera follows.
    pub cursor: Option<Pos>,
    /// Where the mouse rests on the screen.
    pub hover: Option<Pos>,
    /// What to watch for, shown at the start.
    pub caption: &'static str,
}

impl PlayScene {
    pub fn eye(&self, world: &World) -> Eye {
        match self.viewpoint {
            Viewpoint::Thief => Eye::Thief,
            Viewpoint::Truth => Eye::Truth,
            Viewpoint::Guard => self.minds.chosen(world).map_or(Eye::Truth, Eye::Guard),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, playback: &mut Playback, keymap: &Keymap) {
        let (width, height) = (canvas.width(), canvas.height());
        let view = playback.frame.heist.view_as(self.eye(playback.frame.heist.world()));
        let tall = height >= TALL;
        let (timeline_rows, text_rows) = (if tall { 3 } else { 1 }, (height / 10).clamp(2, 5));
        let text_top = height - timeline_rows - text_rows;
        let panel = if self.shows_minds || width >= WIDE { MindView::WIDTH } else { 0 };

        status::header(canvas, 0, &view);
        status::gauges(canvas, text_top - 1, &view);
        let legend = tall || !matches!(self.board.overlay, Overlay::Danger | Overlay::Off);
        let map_height = text_top - 2 - i32::from(legend);
        let mut side = canvas.sub(width - panel, 1, panel, map_height);
        if self.shows_minds {
            self.minds.draw_panel(&mut side, &playback.frame.heist);
        } else if panel > 0 {
            status::side_panel(&mut side, &view);
        }
        self.draw_map(&mut canvas.sub(0, 1, width - panel, map_height), playback, &view);
        if legend {
            self.board.legend(canvas, text_top - 2);
        }
        let mut text = canvas.sub(1, text_top, width - 2, text_rows);
        for (y, line) in (0..).zip(self.text(&text, playback, &view, keymap)) {
            line.draw(&mut text, 0, y);
        }
        self.draw_transport(
            &mut canvas.sub(0, height - timeline_rows, width, timeline_rows),
            playback,
        );
    }

    fn draw_map(&mut self, canvas: &mut Canvas, playback: &Playback, view: &View) {
        let (theme, heist) = (canvas.theme, &playback.frame.heist);
        let studied = self.minds.chosen(heist.world()).filter(|_| self.shows_minds);
        let studied = studied.map(|id| heist.world().guards[id].at);
        self.board.draw(canvas, view, self.cursor.or(studied).unwrap_or(view.focus));
        if self.shows_minds {
            self.minds.draw_on_map(canvas, &mut self.board, heist);
        }
        for event in playback.frame.events.iter().filter(|event| is_told(event, view.eye)) {
            let (guard, glyphs, style) = match *event {
                Event::Heard { guard, .. } => {
                    (guard, ['♪', ' '], theme.selected.on(theme.sound.fg))
                }
                Event::Masked { guard, .. } => {
                    (guard, ['♪', '×'], theme.selected.on(theme.good.fg))
                }
                _ => continue,
            };
            if let Some(guard) = heist.world().guards.get(guard) {
                let by_his_ear =
                    |look: TileLook| if look.bare { look.with(glyphs, style) } else { look };
                self.board.touch(canvas, guard.at + Dir::NorthEast, by_his_ear);
            }
        }
        if let Some(at) = self.looked_at(view) {
            self.board.touch(canvas, at, |look| look.highlighted(theme.selected));
        }
    }

    fn looked_at(&self, view: &View) -> Option<Pos> {
        let hovered = self.hover.and_then(|mouse| self.board.camera.tile_at(mouse));
        self.cursor.or(hovered.filter(|&at| view.cell(at).is_some()))
    }

    /// What is being pointed at, or else what has just happened.
    fn text(
        &self,
        canvas: &Canvas,
        playback: &mut Playback,
        view: &View,
        keymap: &Keymap,
    ) -> Vec<Spans> {
        let (theme, width, rows) = (canvas.theme, canvas.width(), canvas.height() as usize);
        let say = |text: &str, style| Spans::wrapped(text, width, style).collect::<Vec<_>>();
        if let Some(at) = self.looked_at(view) {
            return say(&format!("{},{}: {}", at.x, at.y, view.describe(at).join(" ")), theme.text);
        }
        if let Some(mouse) = self.hover.filter(|&mouse| self.timeline.contains(mouse)) {
            let step = self.timeline.step_under(mouse, playback);
            let (mark, alert) = playback.replay.peak(step..step + 1);
            let mark = mark.map(|kind| format!(", {}", mark_name(kind))).unwrap_or_default();
            return say(
                &format!("Turn {}: {alert}{mark}.", playback.replay.turn_at(step)),
                theme.text,
            );
        }
        let step = playback.frame.step;
        if step == 0 && !self.caption.is_empty() {
            return say(self.caption, theme.bright);
        }
        let narrator = Narrator { theme, keymap, world: playback.frame.heist.world() };
        let told = |event: &Event| is_told(event, view.eye);
        let events = playback.frame.events.iter().filter(|event| told(event)).take(MOST_EVENTS);
        let mut lines = fitted(events.filter_map(|e| narrator.tell(e)).collect(), width, rows);
        if step > 0 && lines.len() < rows {
            let earlier = step.saturating_sub(LINGER_STEPS * rows)..=step - 1;
            let earlier = playback.replay.recent_events(earlier, rows, told).unwrap_or_default();
            for sentence in earlier.iter().rev().filter_map(|(_, event)| narrator.tell(event)) {
                let old = say(&sentence.text, theme.dim);
                if old.len() + lines.len() > rows {
                    break;
                }
                lines.splice(..0, old);
            }
        }
        lines
    }

    fn draw_transport(&mut self, canvas: &mut Canvas, playback: &Playback) {
        let (theme, y) = (canvas.theme, canvas.height() / 2);
        let (symbol, style) = match playback.motion {
            Motion::Paused => ("▐▐", theme.text),
            Motion::Forward => ("► ", theme.good.bold()),
            Motion::Backward => ("◄ ", theme.warning.bold()),
        };
        let speed = format!(" {}/s", playback.speed());
        canvas.spans(1, y, &[(symbol, style), (&speed, theme.dim)]);
        self.button = Some(canvas.sub(0, y, TRANSPORT - 1, 1).area());

        let (last, heists) = (playback.replay.last_turn(), playback.replay.heists());
        let digits = last.to_string().len();
        let turn = format!("{:>digits$}/{last}", playback.frame.heist.world().turn);
        let heist = match heists {
            1 => String::new(),
            _ => format!("heist {}/{heists}", playback.replay.chosen() + 1),
        };
        let (viewpoint, style) = self.viewpoint_label(theme, playback.frame.heist.world());
        let parts = [(turn, theme.text), (heist, theme.dim), (format!("{viewpoint:<8}"), style)];
        let readout = Spans::joined(parts.map(|(text, style)| Spans::new(text, style)), 2);
        let start = canvas.width() - readout.width() - 1;
        readout.draw(canvas, start, y);
        if let Some(command) = playback.frame.command.filter(|_| y > 0) {
            canvas.spans(
                start,
                y + 1,
                &[("after ", theme.dim), (&command.to_string(), theme.text)],
            );
        }
        let rows = canvas.height();
        self.timeline.draw(&mut canvas.sub(TRANSPORT, 0, start - TRANSPORT - 1, rows), playback);
    }

    fn viewpoint_label(&self, theme: &Theme, world: &World) -> (String, Style) {
        match self.eye(world) {
            Eye::Thief => ("thief".into(), theme.key),
            Eye::Truth => ("truth".into(), theme.sound.bold()),
            Eye::Guard(id) => (format!("guard {id}"), theme.warning.bold()),
        }
    }
}

/// Wraps the sentences, leaving out the least weighty until they fit.
fn fitted(sentences: Vec<Sentence>, width: i32, rows: usize) -> Vec<Spans> {
    let wrap =
        |told: Sentence| (told.weight, Spans::wrapped(&told.text, width, told.style).collect());
    let mut wrapped: Vec<(_, Vec<Spans>)> = sentences.into_iter().map(wrap).collect();
    while wrapped.len() > 1 && wrapped.iter().map(|told| told.1.len()).sum::<usize>() > rows {
        let least = (0..wrapped.len()).rev().min_by_key(|&index| wrapped[index].0);
        wrapped.remove(least.unwrap_or(0));
    }
    wrapped.into_iter().flat_map(|told| told.1).collect()
}
