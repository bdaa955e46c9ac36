//! The viewer's keys, and its help, which is drawn from them.

use super::timeline::{mark_look, track_look};
use crate::app::store::save::StepMarkKind;
use crate::app::ui::widgets::Spans;
use crate::app::ui::{Action, Canvas, Key, Keymap, Theme};
use crate::engine::grid::Dir;
use crate::engine::world::Alert;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Play,
    Rewind,
    Step(isize),
    Turns(i32),
    Start,
    End,
    Speed(isize),
    PreviousMark,
    NextMark,
    MarkList,
    GoToTurn,
    Heist(isize),
    Eye,
    Guard(isize),
    Minds,
    Mesh,
    Overlay(i32),
    Look,
    Floor,
    TakeOver,
    Help,
    Leave,
}

/// How far the paging keys go, in turns.
const LEAP: i32 = 10;

/// The rows of the help. None of these keys is a movement key in any preset.
const BINDINGS: [(&[(Key, Control)], &str); 19] = {
    use {Control as C, Key::Char};
    [
        (&[(Char(' '), C::Play)], "play or pause"),
        (&[(Char('r'), C::Rewind)], "play backwards"),
        (&[(Key::Left, C::Step(-1)), (Key::Right, C::Step(1))], "a step back or on"),
        (&[(Key::Down, C::Speed(-1)), (Key::Up, C::Speed(1))], "slower or faster"),
        (&[(Key::PageUp, C::Turns(-LEAP)), (Key::PageDown, C::Turns(LEAP))], "ten turns"),
        (&[(Key::Home, C::Start), (Key::End, C::End)], "the start or the end"),
        (&[(Char('p'), C::PreviousMark), (Char('n'), C::NextMark)], "previous or next mark"),
        (&[(Key::Enter, C::MarkList)], "list the marks"),
        (&[(Char('g'), C::GoToTurn)], "go to a turn"),
        (&[(Char('v'), C::Eye)], "thief, truth or a guard"),
        (&[(Char('['), C::Guard(-1)), (Char(']'), C::Guard(1))], "previous or next guard"),
        (&[(Char('m'), C::Minds)], "the guards' minds"),
        (&[(Char('#'), C::Mesh)], "the navigation mesh"),
        (&[(Key::Tab, C::Overlay(1))], "next overlay"),
        (&[(Char('x'), C::Look)], "look around"),
        (&[(Char('f'), C::Floor)], "next floor"),
        (&[(Char('<'), C::Heist(-1)), (Char('>'), C::Heist(1))], "heists of a campaign"),
        (&[(Char('t'), C::TakeOver)], "take over from here"),
        (&[(Key::Esc, C::Leave), (Char('q'), C::Leave)], "leave"),
    ]
};

impl Control {
    /// Whether it shows what the thief did not know.
    pub fn reveals(self) -> bool {
        matches!(self, Control::Eye | Control::Guard(_) | Control::Minds | Control::Mesh)
    }

    /// The player's own keys for moving, looking, overlays and help work here too.
    pub fn of(key: Key, keymap: &Keymap) -> Option<Control> {
        let listed = BINDINGS.iter().flat_map(|row| row.0).find(|binding| binding.0 == key);
        if let Some(&(_, control)) = listed {
            return Some(control);
        }
        let keymap = keymap.without("+=-,.?{}".chars().map(Key::Char));
        Some(match (key, keymap.direction(key), keymap.action(key)) {
            (Key::Char('+' | '='), ..) | (_, Some(Dir::North), _) => Control::Speed(1),
            (Key::Char('-'), ..) | (_, Some(Dir::South), _) => Control::Speed(-1),
            (Key::Char(','), ..) | (_, Some(Dir::West), _) => Control::Step(-1),
            (Key::Char('.'), ..) | (_, Some(Dir::East), _) => Control::Step(1),
            (Key::Char('?'), ..) | (.., Some(Action::Help)) => Control::Help,
            (.., Some(Action::RunWest)) => Control::Turns(-LEAP),
            (.., Some(Action::RunEast)) => Control::Turns(LEAP),
            (.., Some(Action::Overlay)) => Control::Overlay(1),
            (.., Some(Action::OverlayBack)) => Control::Overlay(-1),
            (.., Some(Action::Minds)) => Control::Minds,
            (.., Some(Action::Look)) => Control::Look,
            _ => return None,
        })
    }
}

pub fn draw_help(canvas: &mut Canvas) {
    const COLUMN: i32 = 39;
    let (theme, rows) = (canvas.theme, BINDINGS.len().div_ceil(2) as i32);
    let mut page = canvas.panel(canvas.middle(80, rows + 11), "Watching a replay");
    page.point(0, 0);
    for (index, (keys, what)) in (0..).zip(BINDINGS) {
        let (x, y) = (index / rows * COLUMN, index % rows);
        let names: Vec<_> = keys.iter().map(|binding| binding.0.to_string()).collect();
        page.text(x, y, &names.join(" "), theme.key);
        page.text(x + if x == 0 { 16 } else { 7 }, y, what, theme.text);
    }
    let alerts = [Alert::Calm, Alert::Suspicious, Alert::Searching, Alert::Hunting];
    let track = alerts.map(|alert| explained(theme, track_look(theme, alert), alert.to_string()));
    let marks = StepMarkKind::VARIANTS.iter();
    let marks =
        marks.map(|&kind| explained(theme, mark_look(theme, kind), <&str>::from(kind).into()));
    page.text(0, rows + 1, "The timeline shows the most roused guard, and these marks:", theme.dim);
    Spans::joined(track, 2).draw(&mut page, 0, rows + 2);
    Spans::joined(marks, 1).draw(&mut page, 0, rows + 3);
    let mouse = "Click or drag the timeline, or turn the wheel. Hover over the map to look, and \
                 click a guard to read his mind: his path is drawn in arrows, each of his beliefs \
                 has a letter at its place, and ◆ is where his order sends him.";
    page.paragraph(0, rows + 5, page.width(), mouse, theme.dim);
}

fn explained(theme: &Theme, (glyph, style): (char, crate::app::ui::Style), name: String) -> Spans {
    Spans::new(glyph, style).and(format!(" {name}"), theme.text)
}
