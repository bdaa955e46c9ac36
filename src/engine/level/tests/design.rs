//! Each fault of design, beside a map that differs only in not having it.

use super::{HOUSE, load};
use crate::engine::level::{MapFile, check};

/// Checks that `map` has only this fault, and none once `mend` has replaced one text with another.
#[track_caller]
fn assert_found(map: &str, fault: &str, mend: (&str, &str)) {
    let describe = |map: &str| -> Vec<String> {
        let faults = check(&load(map)).into_iter();
        let place = |at: Option<_>| at.map(|at| format!(" @ {at}")).unwrap_or_default();
        faults.map(|f| format!("{}: {}{}", f.severity, f.message, place(f.at))).collect()
    };
    assert_eq!(describe(map), [fault]);
    assert_eq!(describe(&map.replace(mend.0, mend.1)), [""; 0]);
}

#[test]
fn what_the_thief_cannot_reach_is_found() {
    for (map, severity, thing, at, mend) in [
        ("@.#&", "error", "prize", [3, 0], ("#", "=")),
        ("@.M$", "error", "loot", [3, 0], ("M", "n")),
        ("@&*$", "warning", "loot", [3, 0], ("*", "~")),
        ("@$T>", "error", "exit", [3, 0], ("T", "%")),
        ("@$#k", "warning", "key", [3, 0], ("#", "+")),
        ("@#\n#&", "error", "prize", [1, 1], ("@#", "@.")),
        ("@O#\n#.&", "error", "prize", [2, 1], ("@O#\n#.&", "@O..\n#.&#")),
        ("##.#\n@+O&\n##.#", "error", "prize", [3, 1], ("@+", "@'")),
    ] {
        assert_found(map, &format!("{severity}: the {thing} is out of reach @ {at:?}"), mend);
    }
    assert_eq!(check(&load("#..@\n&+O#\n##.#")), []);
    let errand = "[[node]]\ntype = 'start'\nthen = 'go'\n\
                  [[node]]\nname = 'go'\ntype = 'set_objective'\ntext = 'go'\nat = [3, 0]";
    let fault = "error: the objective [3, 0] is out of reach @ [3, 0]";
    assert_found(&format!("@$T.\n{errand}"), fault, ("$T", "$+"));
    assert_found("@..", "warning: there is nothing to steal @ [0, 0]", ("..", ".$"));
}

#[test]
fn a_key_behind_its_own_door_is_found() {
    let fault = "warning: this key is behind its own door @ [3, 0]";
    assert_found("@.%k&", fault, (".%k", "k%."));
    assert_found("@.%k%&", fault, ("@.", "@k"));
    assert_found("@k%.%k&", "warning: this key is behind its own door @ [5, 0]", ("%.%", "%k%"));
}

#[test]
fn a_route_that_a_guard_cannot_walk_is_found() {
    let route = "\n[[guard]]\nat = [2, 0]\nroute = ['1']\n";
    let found = |grid: &str, more: &str, fault: &str, mend| {
        assert_found(&format!("{grid}{route}{more}"), &format!("error: {fault} @ [5, 0]"), mend);
    };
    let fault = "the watchman's waypoint [5, 0] is out of reach";
    found("@$G~.1", "swims = false", fault, ("false", "true"));
    found("@$d+.1", "", "the hound's waypoint [5, 0] is out of reach", ("$d", "$G"));
    let zone = "[[zone]]\nkind = 'forbidden'\nfrom = [3, 0]\nto = [3, 1]";
    let fault = "the watchman's route to [5, 0] leads through a forbidden area";
    found("@$G..1\n......", zone, fault, ("to = [3, 1]", "to = [3, 0]"));
    let bounded = "boundary = 'z'\n[[zone]]\nname = 'z'\nfrom = [0, 0]\nto = [4, 0]";
    found("@$G..1", bounded, "[5, 0] is outside the watchman's boundary", ("[4, 0]", "'1'"));
    let lanes = "[[zone]]\nkind = 'navigation'\nfrom = [4, 0]\nto = '1'\nwaypoints = ['1']";
    let fault = "the watchman's route to [5, 0] strays from a navigation zone's waypoints";
    found("@$G..1", lanes, fault, ("waypoints", "entries = [[4, 0]]\nwaypoints"));
}

#[test]
fn a_guard_who_comes_in_by_script_is_checked_like_one_who_is_drawn() {
    for (spawn, go) in [("called = 'x'", "who = 'x'"), ("guard = 'go.who'", "")] {
        let map = format!(
            "@$#..#.\n[[node]]\ntype = 'start'\nthen = 's'\n\
             [[node]]\nname = 's'\ntype = 'spawn'\nat = [3, 0]\nsucceeded = 'go'\n{spawn}\n\
             [[node]]\nname = 'go'\ntype = 'go_to'\nto = [6, 0]\n{go}"
        );
        let fault = "error: the watchman's waypoint [6, 0] is out of reach @ [6, 0]";
        assert_found(&map, fault, ("..#.", "...."));
    }
}

#[test]
fn what_can_never_do_anything_is_found() {
    let node = "@$\n[[node]]\ntype =";
    for (map, fault, mend) in [
        (
            "@$Y",
            "this lever does nothing @ [2, 0]",
            ("Y", "Y\n[[node]]\ntype = 'used'\nat = [2, 0]"),
        ),
        (
            "@$%\n[[key]]\nname = 'a'\nopens = [2, 0]",
            "the a key is nowhere",
            ("%\n[[key]]", "%\nk\n[[key]]\nat = [0, 1]"),
        ),
        (&format!("{node} 'job_done'\nnumber = 2"), "there is no such objective", ("2", "1")),
        (
            &format!("{node} 'watch'\nnumber = 2"),
            "the map has no night, so this watch never comes",
            ("2", "2\n[night]"),
        ),
        (
            "@$G\n[[conversation]]\nat = [2, 0]\ntext = 'Hm.'",
            "the speaker has nobody to talk to @ [2, 0]",
            ("G", "GG"),
        ),
        (
            "@$A.....A\n[[conversation]]\nat = [2, 0]\ntext = 'Hm.'",
            "the speaker has nobody to talk to @ [2, 0]",
            (".A", "A."),
        ),
    ] {
        assert_found(map, &format!("warning: {fault}"), mend);
    }
}

#[test]
fn a_key_behind_the_iron_door_that_it_opens_leaves_the_prize_out_of_reach() {
    let map = "@.Ik&\n[[key]]\nname = 'brass'\nat = [3, 0]\nopens = [2, 0]";
    let faults = check(&load(map));
    assert!(faults.iter().any(|f| f.is_error() && f.help.contains("iron door at [2, 0]")));
    assert_eq!(check(&load(map.replace(".Ik", "kI.").replace("[3, 0]", "[1, 0]"))), []);
}

#[test]
fn a_node_that_nothing_fires_is_found() {
    let fault = "warning: nothing fires node `n`";
    let looped =
        "@$\n[[node]]\nname = 'n'\ntype = 'any'\nthen = 'n'\n[[node]]\ntype = 'start'\nthen = []";
    assert_found(looped, fault, ("[]", "'n'"));
    let reset = "@$\n[[node]]\nname = 'n'\ntype = 'counter'\ntarget = 1\n[[node]]\ntype = 'start'\nthen = 'n.reset'";
    assert_found(reset, fault, (".reset", ""));
    let all = "@$\n[[node]]\nname = 'n'\ntype = 'all'\nthen = 'n.b'\n[[node]]\ntype = 'start'\nthen = 'n.a'";
    assert_found(all, fault, ("'n.b'", "[]"));
}

#[test]
fn a_fault_is_shown_on_the_grid_and_in_its_table() {
    assert_eq!(check(&load(HOUSE)), []);
    let map = HOUSE.replace(r#"["4", "5", "3"]"#, r#"["4", [9, 14]]"#);
    let file = MapFile::read(map.as_bytes(), "house.map").unwrap();
    insta::assert_snapshot!(file.render(&check(&file.level)));
}
