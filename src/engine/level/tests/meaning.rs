//! What a well-formed file means.

use super::{BARE, FORMAT_1, HOUSE, load};
use crate::content::Tool;
use crate::content::{Ground, GuardKind, Thing, Tile};
use crate::engine::grid::{Dir, Pos};
use crate::engine::level::script::Value;
use crate::engine::level::{Table, read_layout, read_script, write_script};

fn tile(map: &str, x: i32, y: i32) -> Tile {
    load(map).tiles.at(Pos::new(x, y))
}

#[test]
fn a_bare_ragged_grid_is_a_whole_map() {
    let level = load(BARE);
    assert_eq!((level.tiles.width(), level.tiles.height()), (23, 9));
    assert_eq!((level.start, level.guards[0].at), (Some(Pos::new(1, 1)), Pos::new(11, 4)));
    assert_eq!((level.targets(), level.exits()), (vec![Pos::new(17, 3)], vec![Pos::new(21, 6)]));
    assert_eq!(level.tiles.at(Pos::new(21, 1)), Tile::VOID);
}

#[test]
fn tables_add_guards_or_refine_the_drawn_ones() {
    let house = load(HOUSE);
    assert_eq!(house.guards[0].route, Some(vec![Pos::new(13, 2), Pos::new(24, 2)]));
    assert_eq!(
        (house.guards[2].kind, house.guards[2].route.clone()),
        (GuardKind::Archer, Some(vec![]))
    );
    let level = load("@..A.\n[[guard]]\nat = [1, 0]\n[[guard]]\nat = [3, 0]\nfacing = 'west'");
    let guards: Vec<_> = level.guards.iter().map(|g| (g.kind, g.at.x, g.facing)).collect();
    assert_eq!(guards, [(GuardKind::Archer, 3, Some(Dir::West)), (GuardKind::Watchman, 1, None)]);
}

#[test]
fn a_thing_stands_on_the_commonest_floor_and_the_quieter_in_a_tie() {
    assert_eq!(tile("___\n_@,\n,,_", 1, 1).ground, Ground::Boards);
    assert_eq!(tile("__,\n_@,\n_,,", 1, 1).ground, Ground::Carpet);
    assert_eq!(tile(":@.", 1, 0).ground, Ground::Stone);
    assert_eq!(tile("T@.", 1, 0).ground, Ground::Grass);
    assert_eq!(tile("~~~\n~@_\n~~~", 1, 1).ground, Ground::Boards);
    assert_eq!(tile("~@~", 1, 0).ground, Ground::Water);
    assert_eq!(tile("#@#", 1, 0).ground, Ground::Stone);
    assert_eq!(tile("@_nnnn#", 5, 0), Tile::new(Ground::Boards, Thing::Table));
}

#[test]
fn a_space_is_floor_only_where_it_is_enclosed() {
    let map = " #####\n##@  #\n#### #  #\n   ###";
    assert_eq!(tile(map, 4, 2), Tile::bare(Ground::Stone));
    assert_eq!([tile(map, 0, 0), tile(map, 6, 2), tile(map, 8, 3)], [Tile::VOID; 3]);
}

#[test]
fn a_legend_adds_redefines_and_stacks_glyphs() {
    let level = load(
        "@.g☃1\n[legend]\n'.' = 'grass'\ng = ['Boards', 'open door', 'hound']\n'☃' = 'clock'\n1 = 'wall'",
    );
    let tiles = [1, 2, 3, 4].map(|x| level.tiles.at(Pos::new(x, 0)));
    let [door, clock] =
        [Thing::OpenDoor, Thing::Clock].map(|thing| Tile::new(Ground::Boards, thing));
    assert_eq!(tiles, [Tile::bare(Ground::Grass), door, clock, Tile::WALL]);
    assert_eq!((level.guards[0].kind, level.tags.len()), (GuardKind::Hound, 0));
}

#[test]
fn format_one_reads_as_it_always_has() {
    let level = load(FORMAT_1);
    let tiles: Vec<_> = level.tiles.iter().filter(|(_, tile)| *tile != Tile::WALL).collect();
    let tiles = tiles.iter().map(|(at, tile)| format!("{at} {} {}\n", tile.ground, tile.thing));
    let settings = level.items().map(|item| {
        // Tools and keys that came later are not part of what this file says.
        let is_later = |key: &str| {
            ["second_act", "asleep"].contains(&key)
                || key.parse::<Tool>().is_ok_and(|tool| tool > Tool::Rattle)
        };
        let settings = level.settings(item).into_iter().filter(|s| !is_later(s.key));
        let values = settings
            .filter_map(|s| Some(format!(" {}={}", s.key, serde_json::to_value(s.value?).ok()?)));
        format!("{}{}\n", item.table, values.collect::<String>())
    });
    let wires = level.script.iter().flat_map(|node| &node.wires).map(|wire| format!("{wire:?}\n"));
    insta::assert_snapshot!(tiles.chain(settings).chain(wires).collect::<String>());
}

#[test]
fn a_moving_ai_file_is_a_layout() {
    let file = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n@.T\r\nGWO\r\n";
    let level = read_layout(file.as_bytes(), "x").unwrap();
    let tiles: Vec<Tile> = level.tiles.iter().map(|(_, tile)| tile).collect();
    let (floor, water) = (Tile::bare(Ground::Stone), Tile::bare(Ground::Water));
    assert_eq!(tiles, [Tile::WALL, floor, Tile::TREE, floor, water, Tile::WALL]);
    assert!(super::refusal(file).contains("--furnish"));
    let cut = read_layout(file.replace("GWO", "").as_bytes(), "x").unwrap_err();
    assert!(cut.summary().contains("2 rows"), "{cut}");
}

#[test]
fn moving_ai_ground_and_swamp_can_be_walked_on_and_its_water_cannot_be_entered() {
    let level = read_layout(b"type octile\nheight 1\nwidth 7\nmap\n.GSWT@O\n", "x").unwrap();
    let open: Vec<bool> = level.tiles.iter().map(|(_, tile)| tile.admits_thief()).collect();
    assert_eq!(open, [true, true, true, false, false, false, false]);
}

#[test]
fn a_script_moves_between_maps_alone_or_inside_its_map() {
    let level = load(FORMAT_1);
    for file in [write_script(&level).as_str(), FORMAT_1] {
        assert_eq!(read_script(file.as_bytes(), "x", &level).unwrap(), level.script);
    }
    assert!(read_script(BARE.as_bytes(), "x", &level).is_err());
}

#[test]
fn tuning_changes_one_key_within_the_limits_of_a_file() {
    let mut level = load(FORMAT_1);
    let before = level.clone();
    for item in before.items() {
        for setting in before.settings(item) {
            level.tune(item, setting.key, setting.value).unwrap();
        }
    }
    assert_eq!(level, before);
    let light = Table::Light.item(0);
    assert!(
        level.tune(light, "brightness", Some(Value::Number(101))).unwrap_err().contains("0 to 100")
    );
    level.tune(light, "brightness", Some(Value::Number(100))).unwrap();
    assert_eq!(level.lights[0].brightness, 100);
}
