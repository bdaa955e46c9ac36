//! What a player must tell apart at a glance, judged by what a terminal shows.

use super::{Lighting, Shade, TileLook};
use crate::app::store::settings::Settings;
use crate::app::ui::paint::ScreenBuffer;
use crate::app::ui::{Depth, Rgb, Theme};
use crate::content::{Ground, GuardKind, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use strum::VariantArray;
use vt100::Color;

const DARK: i32 = 10;
const LIGHTS: [i32; 6] = [0, 24, 25, 54, 55, 100];

/// A column of a tile on the terminal. The 16 colours are folded into 8, the harder case.
#[derive(Debug, PartialEq)]
struct Column {
    glyph: String,
    ink: Color,
    paper: Color,
    bold: bool,
    dim: bool,
    reversed: bool,
}

fn shown(theme: &Theme, look: TileLook) -> Vec<Column> {
    let mut frame = ScreenBuffer::default();
    frame.draw((2, 1), theme, |canvas| look.draw(canvas, Pos::new(0, 0)));
    let mut terminal = vt100::Parser::new(2.try_into().unwrap(), 3.try_into().unwrap(), 0);
    terminal.process(frame.ansi_since(&ScreenBuffer::default()).as_bytes());
    let folded = |colour| match colour {
        Color::Idx(index @ ..16) => Color::Idx(index % 8),
        _ => colour,
    };
    let column = |x: i32| {
        let cell = terminal.screen().cell(0, x as u16).unwrap();
        let glyph = cell.contents().trim().to_owned();
        let ink = if glyph.is_empty() { Color::Default } else { folded(cell.fgcolor()) };
        let (bold, dim, reversed) = (cell.bold(), cell.dim(), cell.inverse());
        Column { glyph, ink, paper: folded(cell.bgcolor()), bold, dim, reversed }
    };
    (0..theme.tile_width).map(column).collect()
}

/// Every combination of the display settings, in these depths.
fn themes(depths: &[Depth]) -> Vec<Theme> {
    let theme = |depth, bits: u8| {
        let (narrow_tiles, colour_blind) = (bits & 1 != 0, bits & 2 != 0);
        let settings = Settings { narrow_tiles, colour_blind, ..Settings::default() };
        Theme::new(depth, bits & 4 != 0, &settings)
    };
    depths.iter().flat_map(|&depth| (0..8).map(move |bits| theme(depth, bits))).collect()
}

fn all_themes() -> Vec<Theme> {
    themes(&[Depth::None, Depth::Basic, Depth::Indexed, Depth::True])
}

fn shaded_themes() -> Vec<Theme> {
    themes(&[Depth::Indexed, Depth::True])
}

fn stone(theme: &Theme, thing: Thing, light: i32, seen: bool) -> TileLook {
    TileLook::tile(theme, Tile::new(Ground::Stone, thing), Lighting { light, seen })
}

fn floors(theme: &Theme, light: i32, seen: bool) -> Vec<TileLook> {
    let grounds = Ground::VARIANTS.iter().filter(|&&ground| ground != Ground::Void);
    grounds.map(|&kind| TileLook::tile(theme, Tile::bare(kind), Lighting { light, seen })).collect()
}

/// Every thing and floor, in every light, in view and not.
fn scenery(theme: &Theme) -> Vec<TileLook> {
    let mut looks = Vec::new();
    for (light, seen) in LIGHTS.into_iter().flat_map(|light| [(light, true), (light, false)]) {
        looks.extend(floors(theme, light, seen));
        looks.extend(Thing::VARIANTS.iter().map(|&thing| stone(theme, thing, light, seen)));
    }
    looks
}

fn rgb(colour: Color) -> Rgb {
    match colour {
        Color::Rgb(r, g, b) => Rgb(r, g, b),
        Color::Idx(index @ 16..) => Rgb::indexed(index),
        _ => panic!("{colour:?} is the terminal's own"),
    }
}

fn paper(theme: &Theme, look: TileLook) -> Rgb {
    rgb(shown(theme, look)[0].paper)
}

/// The WCAG ratio, from 1 to 21. It is negative if the first colour is the darker.
fn contrast(first: Rgb, second: Rgb) -> f64 {
    let linear = |value: u8| match f64::from(value) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let [a, b] = [first, second]
        .map(|Rgb(r, g, b)| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05);
    if a >= b { a / b } else { -b / a }
}

#[track_caller]
fn assert_brighter(theme: &Theme, first: TileLook, second: TileLook, least: f64) {
    let ratio = contrast(paper(theme, first), paper(theme, second));
    assert!(ratio >= least, "{ratio:.2}: {first:?} against {second:?} in {theme:?}");
}

#[track_caller]
fn assert_distinct(theme: &Theme, looks: &[TileLook]) {
    let columns: Vec<_> = looks.iter().map(|&look| shown(theme, look)).collect();
    for (index, one) in columns.iter().enumerate() {
        assert!(!columns[..index].contains(one), "{one:?} means two things in {theme:?}");
    }
}

#[test]
fn floors_differ_by_kind_light_and_sight_and_from_walls() {
    for theme in &all_themes() {
        let mut looks = [true, false].map(|seen| stone(theme, Thing::Wall, DARK, seen)).to_vec();
        looks.extend(
            [(DARK, true), (80, true), (DARK, false)].map(|(l, s)| floors(theme, l, s)).concat(),
        );
        if theme.tile_width == 2 {
            looks.extend(
                [(35, true), (35, false), (80, false)].map(|(l, s)| floors(theme, l, s)).concat(),
            );
        }
        assert_distinct(theme, &looks);
    }
}

#[test]
fn light_sight_and_walls_have_contrast() {
    for theme in &shaded_themes() {
        let floor = |light, seen| stone(theme, Thing::Nothing, light, seen);
        let wall = |seen| stone(theme, Thing::Wall, DARK, seen);
        assert_brighter(theme, floor(25, true), floor(24, true), 1.45);
        assert_brighter(theme, floor(25, true), floor(100, false), 1.6);
        assert_brighter(theme, floor(0, true), floor(0, false), 1.15);
        assert_brighter(theme, wall(true), wall(false), 2.3);
        assert_brighter(theme, wall(true), floor(24, true), 3.0);
        assert_brighter(theme, wall(false), floor(100, false), 1.4);
    }
}

#[test]
fn people_outshine_everything_else() {
    for theme in &all_themes() {
        let guard = |&kind| TileLook::guard(theme, kind, Some(Dir::East));
        let mut people: Vec<_> = GuardKind::VARIANTS.iter().map(guard).collect();
        people.push(TileLook::thief(theme));
        assert_distinct(theme, &people);
        let mut rest = scenery(theme);
        rest.extend(floors(theme, 100, true).iter().map(|&look| Shade::Noticed.over(look, theme)));
        if theme.depth >= Depth::Indexed {
            let brightest = rest.into_iter().max_by_key(|&look| paper(theme, look).brightness());
            for person in people {
                assert_brighter(theme, person, brightest.unwrap(), 2.0);
                assert!(contrast(paper(theme, person), rgb(shown(theme, person)[0].ink)) >= 7.0);
            }
        } else {
            let filled = |&look: &TileLook| {
                let column = &shown(theme, look)[0];
                column.reversed || matches!(column.paper, Color::Idx(1..)) || column.glyph == "█"
            };
            assert!(people.iter().all(filled) && !rest.iter().any(filled), "{theme:?}");
        }
    }
}

#[test]
fn no_scenery_vanishes_with_eight_colours() {
    for theme in &themes(&[Depth::Basic]) {
        for look in scenery(theme) {
            let column = &shown(theme, look)[0];
            assert_ne!(column.ink, column.paper, "{look:?}");
        }
    }
}

#[test]
fn a_shut_door_takes_no_light_and_is_not_yellow() {
    for theme in &all_themes() {
        for seen in [true, false] {
            let [dark, lit] = [0, 100].map(|light| stone(theme, Thing::ClosedDoor, light, seen));
            assert_eq!(shown(theme, dark), shown(theme, lit));
            let column = &shown(theme, lit)[0];
            let yellow = |colour| match colour {
                Color::Default => false,
                Color::Idx(index @ ..16) => index == 3,
                _ => rgb(colour).1 > rgb(colour).2.saturating_add(10),
            };
            assert!(!yellow(column.ink) && !yellow(column.paper), "{column:?}");
        }
    }
}

#[test]
fn danger_has_two_degrees_and_leaves_the_floor_and_its_light_readable() {
    for theme in &all_themes() {
        let floor = stone(theme, Thing::Nothing, DARK, true);
        let hatched = [Shade::Maybe, Shade::Noticed].map(|shade| shade.over(floor, theme));
        let glyphs = [floor, hatched[0], hatched[1]].map(|look| look.with(look.glyphs, theme.text));
        assert_distinct(theme, &glyphs.map(|look| TileLook { paper: Rgb::BLACK, ..look }));
        if theme.tile_width == 2 && theme.depth > Depth::None {
            let under = [DARK, 80].map(|light| floors(theme, light, true)).concat();
            let over: Vec<_> = under.iter().map(|&look| Shade::Noticed.over(look, theme)).collect();
            assert_distinct(theme, &over);
        }
    }
}

#[test]
fn the_thief_shows_the_danger_that_he_covers() {
    for theme in &all_themes() {
        let thief = |danger| TileLook::thief(theme).endangered(theme, danger);
        if theme.tile_width == 2 {
            assert_distinct(theme, &[None, Some(Shade::Maybe), Some(Shade::Noticed)].map(thief));
        } else if theme.depth > Depth::None {
            assert_distinct(theme, &[None, Some(Shade::Noticed)].map(thief));
        }
    }
}
