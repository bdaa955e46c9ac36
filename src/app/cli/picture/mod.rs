//! `check --picture`: every floor of a map, with its light, its patrols and its ghost route.

mod pixels;

use crate::app::ui::Rgb;
use crate::content::{Ground, Thing, Tile};
use crate::engine::grid::{Floors, Pos, Rect};
use crate::engine::level::Level;
use crate::engine::sim::Heist;
use crate::engine::solve::ghost::{Solution, Study, Verdict};
use pixels::{LETTER, Pixels};

/// A tile's side in pixels. The largest at which the map keeps within `LONGEST_SIDE` is used.
const TILE_SIDES: [i32; 4] = [20, 10, 4, 2];
const LONGEST_SIDE: i32 = 2600;
const MARGIN: i32 = 16;
const WIDEST_ROW: i32 = 1700;
const ROOM_FOR_NAME: i32 = 240;
/// The height of a line of text, and the least width, which the key needs.
const LINE: i32 = 26;
const LEAST_WIDTH: i32 = 960;

const PAPER: Rgb = Rgb::hex(0x0b0c12);
const INK: Rgb = Rgb::hex(0xd8d8e0);
const WALL: Rgb = Rgb::hex(0x5c6178);
const DARK: Rgb = Rgb::hex(0x161824);
const BRIGHT: Rgb = Rgb::hex(0x8c6c28);
const ROUTE: Rgb = Rgb::hex(0x5fe0ff);
const PATROL: Rgb = Rgb::hex(0xff87d7);
const UNWATCHED: Rgb = Rgb::hex(0x4cc070);
const BARRED: Rgb = Rgb::hex(0xe04848);

/// Where each floor lies in the picture.
struct Sheet<'a> {
    pixels: Pixels,
    floors: &'a Floors,
    /// The top left pixel of each floor, and the first column of it that is drawn.
    corners: Vec<(Pos, i32)>,
    side: i32,
}

pub fn of(heist: &Heist, study: &Study) -> Pixels {
    let level = heist.site().level();
    let (mut sheet, key_top) = Sheet::new(level, heist.site().floors());
    sheet.pixels.text(Pos::new(MARGIN, MARGIN), &title(level, study), 2, INK);
    for (floor, &(corner, _)) in level.floors.iter().zip(&sheet.corners) {
        sheet.pixels.text(corner - Pos::new(0, LINE - 4), &floor.name, 2, INK);
    }
    for (at, tile) in level.tiles.iter() {
        sheet.ground(at, tile, heist.scene().light(at));
        if let Some(verdict) = study.verdicts.at(at) {
            let square = sheet.square(at);
            mark(&mut sheet.pixels, square, verdict);
        }
    }
    study.patrols.iter().for_each(|&(_, from, to)| sheet.stroke(from, to, -1, PATROL));
    study.route.windows(2).for_each(|step| sheet.stroke(step[0], step[1], 1, ROUTE));
    level.tiles.iter().for_each(|(at, tile)| sheet.thing(at, tile));
    for guard in &level.guards {
        sheet.figure(guard.at, guard.kind.row().letter, Rgb::indexed(guard.kind.row().colour));
    }
    sheet.figure(heist.world().thief.at, '@', Rgb::WHITE);
    if let Some(impasse) = &study.impasse {
        sheet.figure(impasse.at, 'X', BARRED);
    }
    draw_key(&mut sheet.pixels, key_top, study.turns);
    sheet.pixels
}

fn title(level: &Level, study: &Study) -> String {
    let verdict = match (&study.solution, &study.impasse) {
        (Solution::Route { turns, .. }, _) => format!("par {turns}"),
        (_, Some(impasse)) => format!("no route found; stuck at X, {}", impasse.at),
        _ => "no route found".into(),
    };
    if level.name.is_empty() { verdict } else { format!("{}: {verdict}", level.name) }
}

/// The first column of a floor that holds anything, and how many there are from it to the last.
fn drawn_columns(level: &Level, floor: Rect) -> (i32, i32) {
    let drawn = || floor.tiles().filter(|&at| level.tiles.at(at) != Tile::VOID).map(|at| at.x);
    let first = drawn().min().unwrap_or(0);
    (first, drawn().max().unwrap_or(0) - first + 1)
}

impl Sheet<'_> {
    /// The floors stand side by side for as long as they fit. Also gives the row under them.
    fn new<'a>(level: &Level, floors: &'a Floors) -> (Sheet<'a>, i32) {
        let bounds = floors.bounds();
        let fits = |&side: &i32| side * bounds.width().max(bounds.height()) <= LONGEST_SIDE;
        let side = TILE_SIDES.into_iter().find(fits).unwrap_or(1);
        let (mut corner, mut corners, mut far) =
            (Pos::new(MARGIN, MARGIN + 2 * LINE), Vec::new(), Pos::default());
        for area in (0..floors.count()).map(|floor| floors.area(floor)) {
            let (first, columns) = drawn_columns(level, area);
            let width = (columns * side).max(ROOM_FOR_NAME) + MARGIN;
            if corner.x > MARGIN && corner.x + width > WIDEST_ROW {
                corner = Pos::new(MARGIN, far.y + LINE);
            }
            corners.push((corner, first));
            corner.x += width;
            far =
                Pos::new(far.x.max(corner.x), far.y.max(corner.y + area.height() * side + MARGIN));
        }
        let pixels = Pixels::new(far.x.max(LEAST_WIDTH), far.y + 3 * LINE + MARGIN, PAPER);
        (Sheet { pixels, floors, corners, side }, far.y)
    }

    fn square(&self, at: Pos) -> Rect {
        let ((corner, first), local) = (self.corners[self.floors.index(at)], self.floors.local(at));
        Rect::sized(
            corner + Pos::new((local.x - first) * self.side, local.y * self.side),
            self.side,
            self.side,
        )
    }

    fn ground(&mut self, at: Pos, tile: Tile, light: i32) {
        let colour = match (tile.ground, tile.thing) {
            (Ground::Void, _) => return,
            (_, Thing::Wall) => WALL,
            (ground, _) => DARK
                .mix(
                    Rgb::indexed(ground.row().sprite.3),
                    if ground == Ground::Water { 45 } else { 16 },
                )
                .mix(BRIGHT, light),
        };
        self.pixels.fill(self.square(at), colour);
    }

    /// As its glyph in a map file, or else by its initial.
    fn thing(&mut self, at: Pos, tile: Tile) {
        let row = tile.thing.row();
        if !matches!(tile.thing, Thing::Nothing | Thing::Wall)
            && let Some(glyph) = row.glyph.or_else(|| tile.thing.label().chars().next())
        {
            self.letter(at, glyph, Rgb::indexed(row.sprite.3));
        }
    }

    fn figure(&mut self, at: Pos, glyph: char, colour: Rgb) {
        self.pixels.fill(self.square(at), colour);
        if self.side >= LETTER {
            self.letter(at, glyph, Rgb::BLACK);
        }
    }

    fn letter(&mut self, at: Pos, glyph: char, colour: Rgb) {
        let (square, zoom) = (self.square(at), self.side / LETTER);
        if zoom == 0 {
            return self.pixels.fill(square, colour);
        }
        self.pixels.text(square.grown(-zoom).min, &glyph.to_string(), zoom, colour);
    }

    /// Patrols and the route keep to different `lanes` of a tile, so that neither hides the other.
    fn stroke(&mut self, from: Pos, to: Pos, lane: i32, colour: Rgb) {
        if self.floors.same(from, to) {
            let shift = Pos::new(lane * self.side / 8, lane * self.side / 8);
            let width = (self.side / if lane > 0 { 6 } else { 10 }).max(1);
            self.pixels.line(
                self.square(from).centre() + shift,
                self.square(to).centre() + shift,
                width,
                colour,
            );
        }
    }
}

fn mark(pixels: &mut Pixels, square: Rect, verdict: Verdict) {
    let Rect { min, max } = square;
    match verdict {
        Verdict::Unwatched => pixels.fill(
            Rect::around(min + Pos::new(1, 1), square.width() / 20).shifted(Pos::new(1, 1)),
            UNWATCHED,
        ),
        Verdict::Barred => pixels.line(Pos::new(min.x, max.y), Pos::new(max.x, min.y), 1, BARRED),
    }
}

fn draw_key(pixels: &mut Pixels, top: i32, turns: usize) {
    let unwatched = format!("unseen in {turns} turns");
    let entries = [
        (BRIGHT, "light"),
        (PATROL, "patrols"),
        (ROUTE, "ghost route"),
        (UNWATCHED, &unwatched),
        (BARRED, "no route can cross"),
    ];
    for (place, (colour, label)) in (0..).zip(entries) {
        let corner = Pos::new(MARGIN + place / 3 * LEAST_WIDTH / 3, top + place % 3 * LINE);
        let swatch = Rect::sized(corner, 20, 20);
        pixels.fill(swatch, DARK);
        match colour {
            UNWATCHED => mark(pixels, swatch, Verdict::Unwatched),
            BARRED => mark(pixels, swatch, Verdict::Barred),
            BRIGHT => pixels.fill(swatch, colour),
            _ => pixels.fill(Rect::sized(corner + Pos::new(0, 9), 20, 3), colour),
        }
        pixels.text(corner + Pos::new(LINE + 4, 2), label, 2, INK);
    }
}
