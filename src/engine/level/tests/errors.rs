//! What is ambiguous is refused, with its cause, its place and a way out.

use super::refusal;

#[track_caller]
fn assert_names(file: &str, place: &str, cause: &str, advice: &str) {
    let report = refusal(file);
    for wanted in [&format!("test.map:{place}\n"), cause, advice] {
        assert!(report.contains(wanted), "no {wanted:?} in\n{report}");
    }
    assert_eq!(report.matches("error:").count(), 1, "{report}");
}

#[test]
fn a_faulty_grid_is_pointed_at() {
    for (file, place, cause, advice) in [
        ("####\n#@\t#\n####", "2:3", "a tab inside a row", "use spaces"),
        ("  ####\n  #@g#", "2:5", "unknown glyph `g`", "did you mean `G`"),
        ("####\n#@“#", "2:3", "unknown glyph `“`", "did you mean `\"`"),
        ("####\n#@\u{200b}#", "2:3", "U+200B", "invisible"),
        ("####\n#@\x1b#", "2:3", "U+001B", "colour code"),
        ("####\n#@$#\0", "2:5", "a NUL character", "delete it"),
        ("Title\n; note\n#@.@#", "3:4", "a second thief", "[1, 0]"),
        ("#..$#", "1:1", "no thief", "`@`"),
        ("@1.1", "1:4", "tag `1` is drawn twice", "another digit"),
        ("###\n\n#@#", "2:1", "a blank line inside", "remove it"),
        ("#@#\n\n# The guards", "3:1", "not part of the grid", "`;`"),
        ("#@#\nname = \"x\"", "2:1", "in no table", "[map]"),
        ("[map]\nname = \"x\"", "1:1", "no grid", "starts with a grid"),
    ] {
        assert_names(file, place, cause, advice);
    }
}

#[test]
fn a_faulty_table_is_pointed_at() {
    for (tables, place, cause, advice) in [
        ("[map]\nambeint = 4", "3:1", "unknown key `ambeint`", "did you mean `ambient`"),
        ("[map]\nambient = 400", "3:11", "from 0 to 100", "100"),
        ("[map]\nname = 'a'\nNAME = 'b'", "4:1", "given twice", "remove one"),
        ("[map]\nname = “a”", "3:8", "quoted", "straight quotes"),
        ("[map]\nname = \x1b[1m'a'", "3:9", "unexpected", "colour code"),
        ("[[guard]]\nat = '[2, 0]'", "3:6", "no tag `[2, 0]`", "has no quotes"),
        ("[map]\nformat = 2", "3:10", "format 2", "newer"),
        ("[map]\n[Map]", "3:1", "a second [map]", "join"),
        ("[map\nname = 'a'", "2:1", "brackets", "`]`"),
        ("[[gaurd]]\nat = [2, 0]", "2:1", "unknown table `gaurd`", "did you mean `guard`"),
        ("[[guard]]\nsight = 3", "2:1", "needs `at`", "add a line"),
        ("[[guard]]\nat = [9, 0]", "3:6", "outside the grid", "[4, 0]"),
        ("[[guard]]\nat = [0, 0]", "3:6", "stands in the wall", "[x, y]"),
        ("[[guard]]\nat = [1, 0]", "3:6", "shares a tile", "free floor"),
        ("[[guard]]\nat = '2'", "3:6", "no tag `2`", "`1`"),
        ("[[guard]]\nat = '1'\nkind = 'acher'", "4:8", "`acher`", "did you mean `archer`"),
        ("[[guard]]\nat = '1'\nroute = [1, 2]", "4:9", "a list of positions", "[\"1\", \"2\"]"),
        ("[[guard]]\nat = '1'\nboundary = 'yard'", "4:12", "no zone `yard`", "add one"),
        ("[[guard]]\nat = '1'\n[[guard]]\nat = [3, 0]", "4:1", "a second table", "join"),
        ("[[tag]]\nname = '1'\nat = [2, 0]", "2:1", "already a tag `1`", "another name"),
        ("[[zone]]\nfrom = '1'\nentries = ['1']", "4:11", "only a navigation zone", "kind ="),
        ("[legend]\nx = 'wal'", "3:5", "unknown tile `wal`", "did you mean `wall`"),
        ("[legend]\nx = ['grass', 'water']", "3:15", "cannot share", "one ground"),
        ("[legend]\nxy = 'wall'", "3:6", "cannot be a glyph", "one visible"),
    ] {
        assert_names(&format!("#@.1#\n{tables}"), place, cause, advice);
    }
}

#[test]
fn wiring_is_typed_and_checked() {
    let start = "type = 'start'\nthen";
    for (keys, place, cause, advice) in [
        (&*format!("{start} = 'wiat'"), "8:8", "no node `wiat`", "did you mean `wait`"),
        (&format!("{start} = 'wait.trns'"), "8:8", "no input `trns`", "did you mean `turns`"),
        (&format!("{start} = 'wait.turns'"), "8:8", "gives a boolean, but `turns`", "`wait.fire`"),
        ("name = 'wait'\ntype = 'start'", "7:8", "a second node", "another name"),
        ("type = 'hnt'\ntext = 'x'", "7:8", "unknown type of node", "did you mean `hint`"),
        ("type = 'hint'", "6:1", "needs `text`", "or wire one"),
        ("type = 'say'\nwho = 'bob'\ntext = 'x'", "8:7", "no guard is named `bob`", "`name`"),
        ("type = 'door'\nat = [2, 0]", "8:6", "no door at [2, 0]", "stone"),
        ("type = 'once'\nfire = true", "8:8", "is a trigger", "wire it"),
        ("type = 'thief_enters'\nzone = 'z'", "8:8", "no zone `z`", "add one"),
    ] {
        let file =
            format!("#@.1#\n[[node]]\nname = 'wait'\ntype = 'delay'\nturns = 2\n[[node]]\n{keys}");
        assert_names(&file, place, cause, advice);
    }
}

#[test]
fn one_mistake_among_keys_sleepers_and_their_nodes_gets_one_error() {
    let key = "[[key]]\nname = 'brass'";
    for (tables, place, cause, advice) in [
        (&*format!("{key}\nat = [2, 0]\nopens = [4, 0]"), "4:6", "nobody to carry", "draw `k`"),
        (&format!("{key}\nat = [3, 0]\nopens = [2, 0]"), "5:9", "not a door with a lock", "`I`"),
        (&format!("{key}\nopen = [4, 0]"), "4:1", "unknown key `open`", "did you mean `opens`"),
        ("[[node]]\ntype = 'key_taken'\nkey = 'iron'", "4:7", "no [[key]] is named", "add one"),
        ("[[node]]\ntype = 'used'\nat = [2, 0]", "4:6", "no lever", "stone"),
        ("[[node]]\ntype = 'felled'\nwho = 'thief'", "4:7", "not the thief", "anyone"),
        ("[[guard]]\nat = [5, 0]\nasleep = true\nroute = [[2, 0]]", "4:10", "both", "`timetable`"),
        (
            "[[gaurd]]\nat = [5, 0]\nname = 'a'\n[[node]]\ntype = 'felled'\nwho = 'a'",
            "2:1",
            "`gaurd`",
            "`guard`",
        ),
        ("[[node]]\ntype = 'hint'\ntext = 'x'\nthen = 'y'", "5:1", "has no `then`", "`succeeded`"),
        ("[legend]\nx = 'portcullis'", "3:5", "unknown tile", "`iron_door`"),
    ] {
        assert_names(&format!("#@.kIG#\n{tables}"), place, cause, advice);
    }
}

#[test]
fn a_miscounted_row_or_a_stair_out_of_line_gets_one_error_that_says_what_was_meant() {
    let floors = "== Up ==\n#\\..G.#\n== Down ==\n#/@?G&#";
    let note = "[[note]]\ntext = 'Hm.'\nat =";
    assert_names(&format!("{floors}\n{note} [3, 0]"), "7:6", "not a note", "the `?` at [3, 1]");
    let talk = format!("{floors}\n{note} [3, 1]\n[[conversation]]\ntext = 'Hm.'\nat = [5, 1]");
    assert_names(&talk, "10:6", "nobody who can talk", "such as [4, 1]");
    let askew = floors.replace("/@?", "@/.");
    assert_names(&askew, "2:2", "lead down to stone", "move the `/` at [2, 1] to [1, 1]");
}

#[test]
fn sending_a_guard_to_the_thief_gets_one_error_that_names_follow() {
    let file = "@$G\n[[guard]]\nat = [2, 0]\nname = 'a'\n[[node]]\ntype = 'go_to'\nwho = 'a'\nto = 'thief'";
    assert_names(file, "8:6", "the thief is not a place", "type = \"follow\"");
}

#[test]
fn the_advice_on_a_semicolon_in_a_row_mends_the_map() {
    let grid = "#@.;.&#\n;;;;;;;\n; a comment";
    assert_names(grid, "1:4", "unknown glyph `;`", "[legend]");
    let level = super::load(format!("{grid}\n[legend]\n\";\" = 'tree'"));
    assert_eq!(level.find(crate::content::Thing::Tree).count(), 8);
}

#[test]
fn all_errors_come_at_once_as_a_compiler_would_give_them() {
    let file = "#####\n#@x@#\n#####\n\n[map]\nname = Vault\nmoon = = 3\nambeint = 4\n\n[[guard]]\nat = [0, 1]\nfacing = \"wset\"\n";
    insta::assert_snapshot!(refusal(file));
}

#[test]
fn a_file_that_is_no_map_at_all_says_what_it_is() {
    let wide: Vec<u8> = "#@$#\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"; only a comment", "no grid"),
        (b"#@#\n[map]\nname = 'caf\xe9'", "test.map:3:12"),
        (&wide, "UTF-16"),
    ] {
        let report = refusal(bytes);
        assert!(report.contains(cause) && report.contains("test.map"), "{report}");
    }
}
