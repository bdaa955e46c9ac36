//! Lays out and draws one step of a replay.

use ratatui::layout::Constraint::{Fill, Length};

use super::narration::{Narrator, Sentence, is_told};
use super::playback::{Motion, Playback};
use super::timeline::TimelineBar;
use crate::app::store::save::Frame;
use crate::app::ui::minds::MindView;
use crate::app::ui::scene::HeistScene;
use crate::app::ui::widgets::Spans;
use crate::app::ui::{Canvas, Keymap};
use crate::engine::grid::{Dir, Pos, Rect};
use crate::engine::sim::Heist;
use crate::engine::view::{Eye, View};
use crate::engine::world::{Event, World};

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
pub struct ReplayScene {
    pub viewpoint: Viewpoint,
    pub shared: HeistScene,
    pub timeline: TimelineBar,
    /// Where the transport button was drawn.
    pub button: Option<Rect>,
    /// The tile under the look cursor, which the camera follows.
    pub cursor: Option<Pos>,
    /// The floor to keep to, whoever is followed.
    pub floor: Option<usize>,
    /// What to watch for, shown at the start.
    pub caption: &'static str,
}

impl ReplayScene {
    pub fn keep_to_thief(&mut self) {
        (self.viewpoint, self.shared.shows_minds) = (Viewpoint::Thief, false);
    }

    pub fn eye(&self, world: &World) -> Eye {
        match self.viewpoint {
            Viewpoint::Thief => Eye::Thief,
            Viewpoint::Truth => Eye::Truth,
            Viewpoint::Guard => self.shared.minds.chosen(world).map_or(Eye::Truth, Eye::Guard),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, playback: &mut Playback, keymap: &Keymap) {
        let (heist, height) = (&playback.frame.heist, canvas.height());
        let view = heist.view_as(self.eye(heist.world()));
        let text_rows = Length((height / 10).clamp(2, 5) as u16);
        let [above, text, transport] =
            canvas.rows([Fill(1), text_rows, Length(if height >= TALL { 3 } else { 1 })]);

        let legend = height >= TALL || self.shared.board.overlay.is_unusual();
        let (heist, mut above) = (self.shared.shows_minds.then_some(heist), canvas.within(above));
        let focus = self.focus(playback.frame.heist.world(), &view);
        let map = self.shared.draw_status(&mut above, &view, heist, legend, MindView::WIDTH, focus);
        self.draw_map(&mut above.within(map), &playback.frame, &view, focus);
        let mut text = canvas.sub(1, text.min.y, text.width() - 2, text.height());
        for (y, line) in (0..).zip(self.text(&text, playback, &view, keymap)) {
            line.draw(&mut text, 0, y);
        }
        self.draw_transport(&mut canvas.within(transport), playback);
    }

    /// The tile that the camera follows.
    pub fn focus(&self, world: &World, view: &View) -> Pos {
        let studied = self.shared.minds.chosen(world).filter(|_| self.shared.shows_minds);
        let followed = studied.map_or(view.focus, |id| world.guards[id].at);
        self.cursor
            .or(self.floor.map(|floor| view.floors().seen_on(floor, followed)))
            .unwrap_or(followed)
    }

    /// Goes down a floor, round to the highest, and in the end back to following.
    pub fn next_floor(&mut self, heist: &Heist) {
        let (view, shown) = (heist.view_as(self.eye(heist.world())), self.floor.take());
        let own = view.floors().index(self.focus(heist.world(), &view));
        let next =
            (shown.filter(|_| self.cursor.is_none()).unwrap_or(own) + 1) % view.floors().count();
        match &mut self.cursor {
            Some(at) => *at = view.floors().seen_on(next, *at),
            None => self.floor = (next != own).then_some(next),
        }
    }

    fn draw_map(&mut self, canvas: &mut Canvas, frame: &Frame, view: &View, focus: Pos) {
        let (theme, world) = (canvas.theme, frame.heist.world());
        let heist = self.shared.shows_minds.then_some(&frame.heist);

        self.shared.show_map(canvas, view, heist, focus);
        for event in frame.events.iter().filter(|event| is_told(event, view.eye)) {
            let (guard, glyphs, paper) = match *event {
                Event::Heard { guard, .. } => (guard, ['♪', ' '], theme.sound.fg),
                Event::Masked { guard, .. } => (guard, ['♪', '×'], theme.good.fg),
                _ => continue,
            };
            if let Some(guard) = world.guards.get(guard) {
                let (ear, style) = (guard.at + Dir::NorthEast, theme.selected.on(paper));
                self.shared.board.change_bare(ear, |look| look.with(glyphs, style));
            }
        }
        if let Some(at) = self.looked_at(view) {
            self.shared.board.highlight(at, theme.selected);
        }
        self.shared.board.paint(canvas);
        let pointed = self.shared.board.camera.place(focus);
        canvas.point(pointed.x, pointed.y);
    }

    fn looked_at(&self, view: &View) -> Option<Pos> {
        self.cursor.or(self.shared.hovered(view))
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
        if let Some(mouse) = self.shared.hover.filter(|&mouse| self.timeline.contains(mouse)) {
            let step = self.timeline.step_under(mouse, playback);
            let (mark, alert) = playback.peak(step..step + 1);
            let mark = mark.map(|kind| format!(", {}", <&str>::from(kind))).unwrap_or_default();
            let turn = playback.replay.turn_at(step);
            let alert = if playback.is_secret() { String::new() } else { format!(": {alert}") };
            return say(&format!("Turn {turn}{alert}{mark}."), theme.text);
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
        let (viewpoint, style) = match self.eye(playback.frame.heist.world()) {
            Eye::Thief => ("thief".into(), theme.key),
            Eye::Truth => ("truth".into(), theme.sound.bold()),
            Eye::Guard(id) => (format!("guard {id}"), theme.warning.bold()),
        };
        let parts = [(turn, theme.text), (heist, theme.dim), (format!("{viewpoint:<8}"), style)];
        let readout = Spans::joined(parts.map(|(text, style)| Spans::new(text, style)), 2);
        let start = canvas.width() - readout.width() - 1;
        readout.draw(canvas, start, y);
        if let Some(command) = playback.frame.command {
            let after = Spans::new("after ", theme.dim).and(command.to_string(), theme.text);
            after.draw(canvas, start, y + 1);
        }
        let rows = canvas.height();
        self.timeline.draw(&mut canvas.sub(TRANSPORT, 0, start - TRANSPORT - 1, rows), playback);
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
