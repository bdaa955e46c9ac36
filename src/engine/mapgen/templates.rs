//! Reads the room templates, and fits one to a room. `content/rooms.txt` explains their text.

use std::sync::LazyLock;

use crate::content::{Ground, ROOM_TEMPLATES, RoomKind, Thing};
use crate::engine::grid::{Grid, Pos, Rect};
use crate::engine::level::STANDARD_GLYPHS;
use crate::engine::rng::Rng;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Piece {
    #[default]
    Floor,
    Ground(Ground),
    Thing(Thing),
    KeepingPlace,
    PlaceOfHonour,
}

#[derive(Clone, Debug)]
pub struct Template {
    pub kinds: Vec<RoomKind>,
    repeats: bool,
    pieces: Grid<Piece>,
}

/// A test makes sure that the text has no fault.
pub static TEMPLATES: LazyLock<Vec<Template>> =
    LazyLock::new(|| read(ROOM_TEMPLATES).unwrap_or_default());

pub fn read(text: &str) -> Result<Vec<Template>, String> {
    let lines: Vec<&str> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with(';'))
        .collect();
    lines
        .chunk_by(|_, next| !next.starts_with("=="))
        .map(|lines| read_one(lines[0], &lines[1..]))
        .collect()
}

fn read_one(heading: &str, rows: &[&str]) -> Result<Template, String> {
    let words: Vec<&str> = heading.trim_matches('=').split(',').map(str::trim).collect();
    let kind =
        |word: &&str| word.parse().map_err(|_| format!("{heading}: `{word}` is no kind of room"));
    let kinds =
        words.iter().filter(|&&word| word != "repeat").map(kind).collect::<Result<_, _>>()?;
    let width = rows.first().map_or(0, |row| row.len());
    if width < 2 || rows.len() < 2 || rows.iter().any(|row| row.len() != width) {
        return Err(format!("{heading}: it needs two rows or more, all as long"));
    }
    let mut pieces = Grid::filled(width as i32, rows.len() as i32, Piece::Floor);
    for (pos, glyph) in pieces.bounds().tiles().zip(rows.concat().chars()) {
        pieces.set(pos, piece(glyph).ok_or(format!("{heading}: unknown glyph `{glyph}`"))?);
    }
    Ok(Template { kinds, repeats: words.contains(&"repeat"), pieces })
}

fn piece(glyph: char) -> Option<Piece> {
    Some(match glyph {
        '.' => Piece::Floor,
        '$' => Piece::KeepingPlace,
        '&' => Piece::PlaceOfHonour,
        'h' => Piece::Thing(Thing::Seat),
        'u' => Piece::Thing(Thing::Bed),
        'm' => Piece::Thing(Thing::IdleMachine),
        'F' => Piece::Thing(Thing::Fountain),
        _ => {
            let (_, stack) = STANDARD_GLYPHS
                .iter()
                .find(|(known, stack)| *known == glyph && stack.actor.is_none())?;
            stack.ground.map_or(Piece::Thing(stack.thing), Piece::Ground)
        }
    })
}

impl Template {
    pub fn size(&self) -> usize {
        self.pieces.bounds().area()
    }

    /// Its long side goes along the room's.
    pub fn fits(&self, area: Rect) -> bool {
        let sides = |area: Rect| (area.width().max(area.height()), area.width().min(area.height()));
        let ((long, short), own) = (sides(area), self.pieces.bounds());
        own.width() <= long && own.height() <= short
    }

    /// What goes on each tile of a room that it fits.
    pub fn lay(&self, area: Rect, rng: &mut Rng) -> Vec<(Pos, Piece)> {
        let lies_flat = area.width() >= area.height();
        let (long, short) =
            if lies_flat { (area.width(), area.height()) } else { (area.height(), area.width()) };
        let mut stretch = |own: i32, span: i32| {
            let mut sources = self.stretch(own, span);
            if rng.percent(50) {
                sources.reverse();
            }
            sources
        };
        let (columns, rows) =
            (stretch(self.pieces.width(), long), stretch(self.pieces.height(), short));
        let piece = |pos: Pos| {
            let Pos { x, y } = pos - area.min;
            let (along, across) = if lies_flat { (x, y) } else { (y, x) };
            Some((pos, self.pieces.at(Pos::new(columns[along as usize]?, rows[across as usize]?))))
        };
        area.tiles().filter_map(piece).collect()
    }

    /// For each place across a room, the template's own row or column that goes there.
    fn stretch(&self, own: i32, span: i32) -> Vec<Option<i32>> {
        let inside = own - 2;
        let times = if self.repeats && inside > 0 { (span - 2) / inside } else { 1 };
        let first = 1 + (span - 2 - times * inside) / 2;
        let source = |place: i32| match place {
            0 => Some(0),
            _ if place == span - 1 => Some(own - 1),
            _ => (first..first + times * inside)
                .contains(&place)
                .then(|| 1 + (place - first) % inside),
        };
        (0..span).map(source).collect()
    }
}
