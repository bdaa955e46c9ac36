//! Known guards, nearby symbols and the thief's kit, for terminals with room to spare.

use crate::app::ui::board::{Lighting, TileLook, alert_badge};
use crate::app::ui::{Canvas, Style};
use crate::content::{Ground, Thing, Tile, Tool};
use crate::engine::grid::{Pos, Rect};
use crate::engine::view::{GuardView, MarkKind, View};
use strum::VariantArray;

/// The least height worth giving to a list, and the most that the key to symbols takes.
const LEAST_ROWS: i32 = 10;
const MOST_KEY_ROWS: i32 = 14;
/// How far round the thief symbols are explained.
const NEAR: i32 = 10;

/// A title, a height and the contents.
type Part = (&'static str, i32, fn(&mut Canvas, &View));

pub fn side_panel(canvas: &mut Canvas, view: &View) {
    let kit_height = carried(view).count().max(1) as i32 + 2;
    let rest = canvas.height() - kit_height;
    let key_height = if rest >= 2 * LEAST_ROWS { (rest / 2).min(MOST_KEY_ROWS) } else { 0 };
    let parts: [Part; 3] = [
        ("Guards", rest - key_height, known_guards),
        ("Around you", key_height, surroundings),
        ("Tools", kit_height, kit),
    ];
    parts.into_iter().fold(0, |y, (title, height, draw)| {
        let mut part = canvas.sub(0, y, canvas.width(), height);
        draw(&mut part.panel(part.bounds(), title), view);
        y + height
    });
}

/// A key to the symbols near the thief. Things come before floors, in an order that holds still.
fn surroundings(canvas: &mut Canvas, view: &View) {
    let theme = canvas.theme;
    let near = Rect::around(view.focus, NEAR).tiles().filter_map(|at| view.cell(at));
    let tiles: Vec<Tile> = near.filter(|cell| cell.in_view).map(|cell| cell.tile).collect();
    let things = Thing::VARIANTS
        .iter()
        .filter(|&&thing| thing != Thing::Wall && tiles.iter().any(|tile| tile.thing == thing))
        .map(|&thing| (Tile::new(Ground::Stone, thing), thing.row().legend));
    let grounds = Ground::VARIANTS.iter().map(|&ground| (Tile::bare(ground), ground.row().legend));
    let grounds = grounds.filter(|(tile, _)| tiles.contains(tile));
    let rows = things.chain(grounds).filter(|(_, legend)| !legend.is_empty());
    for (y, (tile, meaning)) in (0..).zip(rows) {
        let look = TileLook::tile(theme, tile, Lighting { light: 0, seen: true });
        TileLook { paper: theme.panel, ..look }.draw(canvas, Pos::new(0, y));
        canvas.text(3, y, meaning, theme.dim);
    }
}

fn known_guards(canvas: &mut Canvas, view: &View) {
    let theme = canvas.theme;
    let blank = TileLook { paper: theme.panel, ..TileLook::unknown(theme) };
    let nearness = |at: Pos| view.floors().distance(view.thief.at, at);
    let mut guards: Vec<&GuardView> = view.guards.iter().collect();
    guards.sort_by_key(|guard| (std::cmp::Reverse(guard.alert), nearness(guard.at)));
    let mut y = 0;
    for guard in guards {
        let colour = alert_badge(theme, guard.alert).and_then(|(_, style)| style.bg);
        let style = colour.map_or(theme.text, Style::new);
        let name = if guard.is_asleep() {
            guard.kind.to_string()
        } else {
            format!("{}, {}", guard.kind, guard.alert)
        };
        entry(canvas, y, blank.guard_in_sight(theme, guard), (&name, style), view, guard.at);
        let notes = [(guard.key, "key"), (guard.lantern, "lantern"), (guard.hurt, "hurt")];
        let notes = notes.into_iter().filter(|note| note.0).map(|note| note.1);
        let doing = [guard.doing].into_iter().chain(notes).collect::<Vec<_>>().join(", ");
        let x =
            canvas.text(3, y + 1, if guard.sees_thief { "sees you! " } else { "" }, theme.danger);
        canvas.text_cut(x, y + 1, canvas.width() - x, &doing, theme.dim);
        y += 2;
    }
    let mut marks: Vec<_> = view.marks.iter().collect();
    marks.sort_by_key(|mark| nearness(mark.at));
    for mark in marks {
        let (name, when) = match mark.kind {
            MarkKind::Heard(sound) => (sound.row().heard_as.to_owned(), "heard just now".into()),
            MarkKind::LastSeen { kind, age: 0, .. } => {
                (kind.to_string(), "just out of sight".into())
            }
            MarkKind::LastSeen { kind, age, .. } => {
                (kind.to_string(), format!("seen {} turns ago", age + 1))
            }
            _ => continue,
        };
        entry(canvas, y, blank.mark(theme, mark.kind), (&name, theme.dim), view, mark.at);
        canvas.text(3, y + 1, &when, theme.faint);
        y += 2;
    }
    if y == 0 {
        canvas.text(0, 0, "None seen or heard.", theme.dim);
    }
}

/// A row that ends with how far off the place is, and which way.
fn entry(canvas: &mut Canvas, y: i32, look: TileLook, name: (&str, Style), view: &View, at: Pos) {
    let (theme, from) = (canvas.theme, view.thief.at);
    const COMPASS: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
    let way = match from.dir_to(at) {
        _ if !view.floors().same(from, at) => {
            if at < from {
                "up"
            } else {
                "dn"
            }
        }
        dir => dir.map_or("", |dir| COMPASS[dir as usize]),
    };
    look.draw(canvas, Pos::new(0, y));
    let bearing =
        format!("{} {way:<2}", view.floors().local(from).distance(view.floors().local(at)));
    let end = canvas.text_before(canvas.width(), y, &bearing, theme.dim);
    canvas.text_cut(3, y, end - 4, name.0, name.1);
}

fn carried(view: &View) -> impl Iterator<Item = Tool> {
    Tool::VARIANTS.iter().copied().filter(|&tool| view.thief.kit.count(tool) > 0)
}

fn kit(canvas: &mut Canvas, view: &View) {
    for (y, tool) in (0..).zip(carried(view)) {
        canvas.text(
            0,
            y,
            &format!("{:>2} {}", view.thief.kit.count(tool), tool.label()),
            canvas.theme.text,
        );
    }
}
