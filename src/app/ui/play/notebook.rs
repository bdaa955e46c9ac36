//! The thief's notebook: his jobs, the briefing, and every clue that he has read or overheard.

use crate::app::ui::widgets::{Pager, Spans, keys_row};
use crate::app::ui::{App, Canvas, Input, Keymap, Screen, Style, Theme, Transition};
use crate::app::wording::capitalised;
use crate::content::Knack;
use crate::engine::campaign::Wager;
use crate::engine::level::Level;
use crate::engine::view::View;

pub struct NotebookScreen {
    jobs: Vec<(String, bool, bool)>,
    wager: Option<String>,
    briefing: String,
    clues: Vec<String>,
    unread: usize,
    is_untimed: bool,
    keys: Vec<String>,
    knacks: Vec<Knack>,
    pager: Pager,
}

impl NotebookScreen {
    pub fn new(view: &View, level: &Level, wager: Option<&Wager>) -> NotebookScreen {
        let clues = view.clues().map(|clue| clue.text.clone()).collect();
        NotebookScreen {
            jobs: view.jobs(),
            wager: wager.map(|wager| {
                format!("You have {} crowns on it: {}.", wager.stake, wager.terms(level))
            }),
            briefing: level.briefing.clone(),
            clues,
            unread: view.unread_notes(),
            is_untimed: view.night.is_some_and(|night| night.is_untimed()),
            keys: view.named_keys(),
            knacks: view.knacks().to_vec(),
            pager: Pager::default(),
        }
    }

    fn paragraphs(&self, theme: &Theme, keymap: &Keymap) -> Vec<(String, Style)> {
        let mut paragraphs = Vec::new();
        for (job, is_done, is_optional) in &self.jobs {
            let (tick, style) = if *is_done { ('x', theme.good) } else { (' ', theme.bright) };
            let note = if *is_optional { " (optional)" } else { "" };
            paragraphs.push((format!("[{tick}] {}{note}", capitalised(job)), style));
        }
        paragraphs.extend(self.wager.clone().map(|wager| (wager, theme.gold)));
        if !self.keys.is_empty() {
            paragraphs.push((format!("You have the {}.", self.keys.join(", the ")), theme.gold));
        }
        let gap = (String::new(), theme.text);
        paragraphs.extend([
            gap.clone(),
            (keymap.fill(&self.briefing), theme.dim),
            gap,
            ("Clues".into(), theme.title),
        ]);
        paragraphs.extend(self.clues.iter().map(|clue| (format!("\"{clue}\""), theme.text)));
        let footnote = match (self.unread, self.clues.len()) {
            (0, 0) => "None yet. Look for notes, and listen where guards meet.",
            (0, _) => "The places that they tell of are marked on the map.",
            _ => "You have a note that you have not read. Stand in the light.",
        };
        paragraphs.push((footnote.into(), theme.dim));
        if self.is_untimed && !self.clues.is_empty() {
            paragraphs.push(("Tonight is untimed, so no later watch will come.".into(), theme.dim));
        }
        if !self.knacks.is_empty() {
            paragraphs.extend([
                (String::new(), theme.text),
                (keymap.fill("Knacks, which {use} lists where they apply"), theme.title),
            ]);
        }
        paragraphs.extend(self.knacks.iter().map(|knack| {
            (format!("{}: {}", capitalised(&knack.label()), knack.row().pitch), theme.text)
        }));
        paragraphs
    }
}

impl Screen for NotebookScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let (theme, width, height) = (canvas.theme, canvas.width(), canvas.height());
        let mut frame = canvas.sub(0, 0, width, height - 1);
        let mut inside = frame.panel(frame.bounds(), "Notebook");
        let mut lines = Vec::new();
        for (text, style) in self.paragraphs(theme, &app.keymap) {
            if text.is_empty() {
                lines.push(Spans::default());
            } else {
                lines.extend(Spans::wrapped(&text, inside.width() - 1, style));
            }
        }
        self.pager.draw(&mut inside, &lines);
        keys_row(canvas, height - 1, "`↑↓` scroll `Esc` back");
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let scrolled = self.pager.handle(input, &app.keymap);
        if scrolled || !matches!(input, Input::Key(_)) { Transition::Stay } else { Transition::Pop }
    }
}
