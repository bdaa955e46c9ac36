//! Help, drawn from the live keymap and with the game's own tiles.

mod advice;
mod symbols;

pub use symbols::draw_sample;

use crate::app::ui::widgets::keys_row;
use crate::app::ui::{Action, App, Canvas, Input, Key, Keymap, MouseKind, Screen, Transition};
use crate::app::wording::capitalised;
use crate::content::JobKind;
use crate::engine::grid::{Dir, Rect};
use strum::VariantArray;

pub const NO_KEY: &str = "(no key)";

type HelpPage = fn(&mut Canvas, &Keymap);

const PAGES: [(&str, HelpPage); 5] = [
    ("Keys", keys),
    ("Thieving", advice::draw),
    ("Places", symbols::places),
    ("Jobs and floors", jobs),
    ("People and marks", symbols::people),
];

#[derive(Default)]
pub struct HelpScreen {
    page: usize,
    /// Where each page's tab was drawn.
    tabs: Vec<Rect>,
}

impl Screen for HelpScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let theme = canvas.theme;
        let mut page = canvas.within(canvas.middle(80, 24));
        let (width, height) = (page.width(), page.height());
        let mut x = page.text(1, 0, "Help  ", theme.title);
        self.tabs.clear();
        for (index, (name, _)) in PAGES.iter().enumerate() {
            let style = if index == self.page { theme.selected } else { theme.dim };
            let end = page.text(x, 0, &format!(" {name} "), style);
            if index == self.page {
                page.point(x + 1, 0);
            }
            self.tabs.push(page.sub(x, 0, end - x, 1).area());
            x = end + 1;
        }
        let mut frame = page.sub(0, 1, width, height - 2);
        PAGES[self.page].1(&mut frame.panel(frame.bounds(), ""), &app.keymap);
        keys_row(&mut page, height - 1, "`←→` more help `Esc` back");
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        let turn = match input {
            Input::Key(Key::Esc | Key::Enter | Key::Char('q')) => return Transition::Pop,
            Input::Key(Key::Tab | Key::PageDown | Key::Char(' ')) => 1,
            Input::Key(Key::BackTab | Key::PageUp) => PAGES.len() - 1,
            Input::Key(key) => match app.keymap.direction(key) {
                Some(Dir::East | Dir::South) => 1,
                Some(_) => PAGES.len() - 1,
                None if app.keymap.action(key) == Some(Action::Help) => return Transition::Pop,
                None => {
                    app.report_unused(input);
                    0
                }
            },
            Input::Mouse(mouse) if mouse.kind == MouseKind::Click => {
                let tab = self.tabs.iter().position(|tab| tab.contains(mouse.at));
                tab.map_or(0, |tab| PAGES.len() + tab - self.page)
            }
            _ => 0,
        };
        self.page = (self.page + turn) % PAGES.len();
        Transition::Stay
    }
}

/// Every key of an action, for a table.
pub fn all_keys(keymap: &Keymap, action: Action) -> String {
    let names: Vec<String> = keymap.keys(action).map(|key| key.to_string()).collect();
    if names.is_empty() { NO_KEY.into() } else { names.join(" ") }
}

fn keys(canvas: &mut Canvas, keymap: &Keymap) {
    const KEY_WIDTH: i32 = 12;
    let theme = canvas.theme;
    let bound = Action::VARIANTS.iter().map(|&action| {
        // As many whole names as fit.
        let names = crate::app::ui::widgets::wrap(&all_keys(keymap, action), KEY_WIDTH - 1);
        (names.into_iter().next().unwrap_or_default(), action.summary())
    });
    let fixed = [
        (Key::Esc, "menu, or cancel"),
        (Key::QUIT, "save and quit"),
        (Key::SUSPEND, "suspend"),
        (Key::REDRAW, "redraw"),
    ];
    let rows: Vec<_> = bound.chain(fixed.map(|(key, what)| (key.to_string(), what))).collect();
    let per_column = rows.len().div_ceil(2) as i32;
    for (index, (key, what)) in (0..).zip(&rows) {
        let (x, y) = (index / per_column * 39, index % per_column);
        canvas.text(x, y, key, theme.key);
        canvas.text(x + KEY_WIDTH, y, what, theme.text);
    }
    let note = "Walk into a thing to use it. Hover to look, and click to travel.";
    canvas.text(0, per_column, note, theme.dim);
}

/// The symbols, and under them what sets each job apart.
fn jobs(canvas: &mut Canvas, keymap: &Keymap) {
    const FIRST_ROW: i32 = 12;
    symbols::goals(canvas, keymap);
    let theme = canvas.theme;
    for (y, job) in
        (FIRST_ROW..).zip(JobKind::VARIANTS.iter().filter(|job| !job.row().catch.is_empty()))
    {
        canvas.text(0, y, &capitalised(&job.label()), theme.title);
        canvas.text(10, y, job.row().catch, theme.text);
    }
}
