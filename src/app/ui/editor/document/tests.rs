//! The edits, on small drawn maps.

use super::paint::{self, Ink};
use super::terrain::TerrainBrush;
use super::{Document, frame, items, script, shapes};
use crate::content::{Ground, Thing};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::script::Value;
use crate::engine::level::{Level, MapFile, Table, write};

fn load(text: &str) -> Level {
    MapFile::read_draft(text.as_bytes(), "test.map").unwrap().level
}

fn area(from: (i32, i32), to: (i32, i32)) -> Rect {
    Rect::spanning(Pos::new(from.0, from.1), Pos::new(to.0, to.1))
}

fn draw(level: &mut Level, key: char, tiles: &[Pos]) {
    paint::paint(level, Ink::of_key(key).unwrap(), tiles);
}

#[test]
fn shapes_draw_what_a_person_would_have_typed() {
    let mut level = load(".");
    draw(&mut level, '.', &area((0, 0), (6, 3)).tiles().collect::<Vec<_>>());
    draw(&mut level, '#', &shapes::outline(area((0, 0), (6, 3))));
    draw(&mut level, '#', &shapes::line(Pos::new(3, 1), Pos::new(4, 2)));
    draw(&mut level, '+', &[Pos::new(0, 1)]);
    draw(&mut level, '$', &[Pos::new(2, 2)]);
    let room = shapes::flood(&level.tiles, Pos::new(1, 1));
    draw(&mut level, ',', &room);
    assert_eq!(write(&level), "#######\n+,,##.#\n#,$.#.#\n#######\n");
    assert_eq!(level.tiles.at(Pos::new(0, 1)).ground, Ground::Carpet);
}

#[test]
fn erasing_takes_one_layer_at_a_time() {
    let mut level = load("_g_\n[legend]\ng = ['seat', 'watchman']");
    let mut erase = || {
        paint::erase(&mut level, Pos::new(1, 0));
        let tile = level.tiles.at(Pos::new(1, 0));
        (level.guards.len(), tile.thing, tile.ground)
    };
    assert_eq!(erase(), (0, Thing::Seat, Ground::Boards));
    assert_eq!(erase(), (0, Thing::Nothing, Ground::Boards));
    assert_eq!(erase(), (0, Thing::Nothing, Ground::Void));
}

#[test]
fn a_stroke_is_one_step_and_an_edit_that_changes_nothing_is_none() {
    let mut document = Document::new(load("...."));
    let wall =
        |document: &mut Document, x| document.edit(|level| draw(level, '#', &[Pos::new(x, 0)]));
    document.begin_stroke();
    (0..2).for_each(|x| wall(&mut document, x));
    document.end_stroke();
    [3, 3].into_iter().for_each(|x| wall(&mut document, x));
    let mut states = vec![write(document.level())];
    while document.undo() {
        states.push(write(document.level()));
    }
    assert_eq!(states, ["##.#\n", "##..\n", "....\n"]);
    assert!(document.redo());
    wall(&mut document, 2);
    assert!(!document.redo());
}

const WIRED: &str = "@.G.1.\n[[guard]]\nname = 'bob'\nat = [2, 0]\nroute = ['1', [5, 0]]\nboundary = 'hall'\n\
    [[zone]]\nname = 'hall'\nfrom = [1, 0]\nto = [5, 0]\n\
    [[node]]\nname = 'in'\ntype = 'thief_enters'\nzone = 'hall'\nthen = 'go'\n\
    [[node]]\nname = 'go'\ntype = 'go_to'\nwho = 'bob'\nto = '1'";

#[test]
fn references_follow_a_new_name_and_routes_follow_their_tag() {
    let mut level = load(WIRED);
    for (item, name) in
        [(Table::Guard.item(0), "Rob"), (Table::Zone.item(0), "yard"), (Table::Node.item(1), "run")]
    {
        items::tune(&mut level, item, "name", Some(Value::Text(name.into()))).unwrap();
    }
    draw(&mut level, '1', &[Pos::new(3, 0)]);
    let expected = WIRED
        .replace("bob", "rob")
        .replace("hall", "yard")
        .replace("'go'", "'run'")
        .replace(".1.", "1..");
    assert_eq!(level, load(&expected));
    assert!(
        items::tune(&mut level, Table::Node.item(1), "name", Some(Value::Text("IN".into())))
            .is_err()
    );
    assert!(
        items::tune(&mut level, Table::Guard.item(0), "at", Some(Value::Position(Pos::new(0, 0))))
            .is_err()
    );
}

#[test]
fn reframing_moves_every_position_and_drops_those_outside() {
    let level = load(WIRED);
    let padded = frame::reframed(&level, area((-2, -1), (7, 3)));
    assert_eq!(padded.script[1].values["to"], Value::Position(Pos::new(6, 1)));
    assert_eq!(frame::reframed(&padded, frame::drawn_area(&padded)), level);
    let cut = frame::reframed(&level, area((1, 0), (4, 0)));
    assert_eq!((cut.start, cut.guards[0].route.clone()), (None, Some(vec![Pos::new(3, 0)])));
    assert_eq!(cut.zones[0].area, area((0, 0), (3, 0)));
}

#[test]
fn a_pasted_guard_brings_his_route_and_takes_no_name() {
    let mut level = load(WIRED);
    let clip = frame::copy(&level, area((0, 0), (4, 0)));
    frame::paste(&mut level, &clip, Pos::new(1, 1));
    let copy = &level.guards[1];
    assert_eq!(
        (copy.at, &copy.name, copy.route.clone()),
        (Pos::new(3, 1), &None, Some(vec![Pos::new(5, 1)]))
    );
    assert!(write(&level).starts_with("@.G.1.\n ..G.2\n"), "{}", write(&level));
}

#[test]
fn an_imported_script_keeps_its_own_wires_under_new_names() {
    let mut level = load(WIRED);
    let nodes = level.script.clone();
    script::import(&mut level, nodes);
    let wiring: Vec<_> =
        level.script.iter().map(|n| (&*n.name, n.wires.first().map(|w| &*w.node))).collect();
    assert_eq!(wiring, [("in", Some("go")), ("go", None), ("in2", Some("go2")), ("go2", None)]);
}

fn terrain(dials: &[(&str, i32)], strokes: &[Rect]) -> Level {
    let (mut level, mut brush) = (load("#@"), TerrainBrush::default());
    dials.iter().for_each(|&(key, to)| brush.tune(key, Some(Value::Number(to))).unwrap());
    strokes.iter().for_each(|stroke| brush.paint(&mut level, &stroke.tiles().collect::<Vec<_>>()));
    level
}

#[test]
fn each_dial_of_the_terrain_brush_does_what_it_says() {
    let whole = [area((0, 0), (59, 39))];
    let count = |dial, wanted: fn(&Level, Pos) -> bool| {
        let level = terrain(&[dial], &whole);
        whole[0].tiles().filter(|&pos| wanted(&level, pos)).count()
    };
    let wet = |level: &Level, pos| level.tiles.at(pos).ground == Ground::Water;
    let water = [0, 30, 60, 100].map(|to| count(("water level", to), wet));
    assert!(water.is_sorted_by(|a, b| a < b) && water[0] == 0 && water[3] == 2398, "{water:?}");
    let grown = |level: &Level, pos| matches!(level.tiles.at(pos).thing, Thing::Bush | Thing::Tree);
    let plants = [0, 20, 60].map(|to| count(("vegetation", to), grown));
    assert!(plants.is_sorted_by(|a, b| a < b) && plants[0] == 0, "{plants:?}");
    let shore = |level: &Level, pos: Pos| {
        let wet = |pos| level.tiles.at(pos).ground == Ground::Water;
        wet(pos) && !pos.sides().into_iter().all(wet)
    };
    assert!(count(("smoothing", 6), shore) < count(("smoothing", 0), shore));
    assert_ne!(terrain(&[("noise seed", 2)], &whole), terrain(&[], &whole));
}

#[test]
fn terrain_strokes_join_without_a_seam_and_spare_what_is_built() {
    let level = terrain(&[("smoothing", 3)], &[area((0, 0), (29, 19))]);
    assert_eq!(
        terrain(&[("smoothing", 3)], &[area((12, 0), (29, 19)), area((0, 0), (11, 19))]),
        level
    );
    assert_eq!(frame::cut_tiles(&level.tiles, area((0, 0), (1, 0))), load("#@").tiles);
}
