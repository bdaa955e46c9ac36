//! Every kind of node, on drawn maps.

use crate::content::{GuardKind, Thing};
use crate::engine::grid::Pos;
use crate::engine::sim::testing::{each_word, heist, play};
use crate::engine::sim::{Command, Heist};
use crate::engine::world::{Alert, Event, Outcome, Tone};

const HALL: &str = "@$.$.&.>";
/// The thief is walled off from two guards, `bob` and `tom`, who hold posts.
const YARD: &str = "
@$#G.........
###..........
###G......#.#
###.......#.#
[[guard]]
at = [3, 0]
name = 'bob'
route = []
[[guard]]
at = [3, 2]
name = 'tom'
route = []";

/// Each line of `script` is a node: its name, its type, and then its keys between semicolons.
/// A name in capitals that a wire leads to is a hint that says that name.
fn scripted(map: &str, script: &str) -> Heist {
    let mut text = map.to_owned();
    for line in script.lines().map(str::trim) {
        let (name, rest) = line.split_once(' ').unwrap();
        let (kind, keys) = rest.split_once(' ').unwrap_or((rest, ""));
        text +=
            &format!("\n[[node]]\nname = '{name}'\ntype = '{kind}'\n{}", keys.replace(';', "\n"));
    }
    let quoted = script.split('\'').skip(1).step_by(2);
    let hints = quoted.filter(|word| word.chars().all(|letter| letter.is_ascii_uppercase()));
    for hint in hints.collect::<std::collections::BTreeSet<_>>() {
        text += &format!("\n[[node]]\nname = '{hint}'\ntype = 'hint'\ntext = '{hint}'");
    }
    heist(&text)
}

fn said(events: &[Event], wanted: Tone) -> Vec<String> {
    let line = |event: &Event| match event {
        Event::Message { tone, text, .. } if *tone == wanted => Some(text.clone()),
        _ => None,
    };
    events.iter().filter_map(line).collect()
}

/// The hints that these commands bring, each with its turn, as in `A@3 B@5`.
fn hints(heist: &mut Heist, words: &str) -> String {
    let mut hints = Vec::new();
    let mut note = |events: &[Event], turn| {
        hints.extend(said(events, Tone::Hint).iter().map(|hint| format!("{hint}@{turn}")));
    };
    if heist.world().turn == 0 {
        note(&heist.opening_events(), 0);
    }
    for word in each_word(words) {
        let events = play(heist, word);
        note(&events, heist.world().turn);
    }
    hints.join(" ")
}

fn run(map: &str, script: &str, words: &str) -> String {
    hints(&mut scripted(map, script), words)
}

/// Waits for the next hint, and gives it with the places that a guard has been in until then.
fn await_hint(heist: &mut Heist, guard: usize) -> (String, Vec<Pos>) {
    let mut trail = vec![heist.world().guards[guard].at];
    for _ in 0..120 {
        let hints = said(&play(heist, "wait"), Tone::Hint);
        trail.push(heist.world().guards[guard].at);
        trail.dedup();
        if !hints.is_empty() {
            return (hints.join(" "), trail);
        }
    }
    ("nothing".into(), trail)
}

#[test]
fn start_and_timers_fire_on_their_turns() {
    let script = "s start then = 'A'
        t timer turns = 2; then = 'B'
        u timer turns = 3; repeat = true; then = 'C'";
    assert_eq!(run(HALL, script, "wait*7"), "A@0 B@2 C@3 C@6");
    // Two running steps are one turn, and so fire a timer once.
    assert_eq!(run("@......$", script, "run e*6"), "A@0 B@2 C@3");
}

#[test]
fn a_zone_fires_on_each_entry_even_at_a_run() {
    let map = "@.....$\n[[zone]]\nname = 'z'\nfrom = [1, 0]\nto = [1, 0]";
    let script = "in thief_enters zone = 'z'; then = 'A'";
    assert_eq!(run(map, script, "e wait e w w"), "A@1 A@4");
    assert_eq!(run(map, script, "run e e"), "A@0");
}

#[test]
fn a_branch_follows_whether_the_thief_was_noticed() {
    let map = "@_..$\n###=#\n###G#\n[[zone]]\nname = 'z'\nfrom = [2, 0]\nto = [2, 0]\n\
               [[guard]]\nat = [3, 2]\nroute = []\nfacing = 's'";
    let script = "in thief_enters zone = 'z'; unnoticed = 'if.condition'; then = 'if'
        if branch yes = 'CLEAN'; no = 'HEARD'";
    assert_eq!(run(map, script, "e e"), "HEARD@2");
    assert_eq!(run(&map.replace("@_..", "@,,,"), script, "e e"), "CLEAN@2");
}

#[test]
fn loot_and_the_prize_fire_but_a_key_does_not() {
    let script = "a loot_taken then = 'ANY'\nb loot_taken at = [3, 0]; then = 'THAT'";
    assert_eq!(run("@$k$&.>", script, "e*4"), "ANY@1 ANY@3 THAT@3 ANY@6");
}

#[test]
fn a_note_is_not_loot() {
    let map = "@?$\n[[note]]\nat = [1, 0]\ntext = 'Hm.'";
    assert_eq!(run(map, "a loot_taken then = 'ANY'", "e e"), "ANY@2");
}

#[test]
fn only_a_light_that_the_thief_puts_out_fires() {
    let script = "a light_out then = 'ANY'
        b light_out at = [2, 0]; place = 'relight.at'; then = 'relight'
        relight switch_light on = true; succeeded = 'LIT'
        t timer turns = 4; then = 'off'
        off switch_light at = [2, 0]";
    let mut heist = scripted("*@*\n#$#", script);
    assert_eq!(hints(&mut heist, "w e"), "ANY@1 ANY@2 LIT@2");
    assert_eq!(heist.thing(Pos::new(2, 0)), Thing::Torch);
    assert_eq!(hints(&mut heist, "wait*3"), "");
    assert_eq!(heist.thing(Pos::new(2, 0)), Thing::DeadTorch);
}

#[test]
fn a_placed_light_is_toggled() {
    let script = "t timer turns = 1; repeat = true; then = 'flip'\nflip switch_light at = [0, 0]";
    let mut heist = scripted("@.$\n[[light]]\nat = [0, 0]", script);
    let light = [(); 3].map(|()| {
        play(&mut heist, "wait");
        heist.scene().light(Pos::new(0, 0))
    });
    assert_eq!(light, [4, 94, 4]);
}

#[test]
fn the_alarm_fires_once_a_hunt_and_carries_even_a_nameless_hunter() {
    let map = "*@....G$\n[[guard]]\nat = [6, 0]\nroute = []\nfacing = 'w'";
    let script = "a alarm guard = 'cry.who'; then = 'cry'
        cry say text = 'Got you!'; succeeded = 'SAID'; failed = 'MUTE'";
    let events = play(&mut scripted(map, script), "wait*4");
    assert_eq!(said(&events, Tone::Hint), ["SAID"]);
    assert!(said(&events, Tone::Speech).contains(&"Watchman: \"Got you!\"".into()));
    assert_eq!(run(&map.replace("'w'", "'e'"), script, "wait*4"), "");
}

#[test]
fn any_once_all_and_delay_combine_signals() {
    let clocks = |two: &str, three: &str, node: &str| {
        let timer =
            |turns, to| format!("t{turns} timer turns = {turns}; repeat = true; then = '{to}'");
        run(HALL, &format!("{}\n{}\nn {node} then = 'X'", timer(2, two), timer(3, three)), "wait*7")
    };
    assert_eq!(clocks("n", "n", "any"), "X@2 X@3 X@4 X@6 X@6");
    assert_eq!(clocks("n", "n", "once"), "X@2");
    assert_eq!(clocks("n.a", "n.c", "all"), "X@3 X@6");
    assert_eq!(clocks("n", "n", "delay turns = 3;"), "X@5 X@6 X@7");
    assert_eq!(clocks("n", "n", "counter target = 3;"), "X@4");
    assert_eq!(clocks("n", "n.reset", "counter target = 2;"), "X@6");
}

#[test]
fn a_number_on_a_wire_replaces_the_constant() {
    let script = "l loot_taken count = 'd.turns'; then = 'd'\nd delay turns = 50; then = 'X'";
    assert_eq!(run(HALL, script, "e e e wait*4"), "X@2 X@5");
}

#[test]
fn go_to_succeeds_on_arrival_and_the_guard_returns_to_duty() {
    let script =
        "s start then = 'go'\ngo go_to who = 'bob'; to = [11, 3]; succeeded = 'OK'; failed = 'NO'";
    let mut heist = scripted(YARD, script);
    let (hint, trail) = await_hint(&mut heist, 0);
    assert_eq!((&*hint, trail.last()), ("OK", Some(&Pos::new(11, 3))));
    play(&mut heist, "wait*20");
    assert_eq!(heist.world().guards[0].at, Pos::new(3, 0));
}

#[test]
fn an_errand_fails_when_it_is_impossible_replaced_or_its_guard_is_felled() {
    let go = "s start then = 'go'\ngo go_to who = 'bob'; succeeded = 'OK'; failed = 'NO'; to = ";
    assert_eq!(await_hint(&mut scripted(YARD, &format!("{go}[1, 0]")), 0).0, "NO");

    let recall =
        "t timer turns = 2; then = 'back'\nback go_to who = 'bob'; to = [3, 0]; succeeded = 'HOME'";
    let mut heist = scripted(YARD, &format!("{go}[11, 3]\n{recall}"));
    assert_eq!(hints(&mut heist, "wait*2"), "NO@2");
    assert_eq!(await_hint(&mut heist, 0).0, "HOME");

    let map = "@G,,,$\n[[guard]]\nat = [1, 0]\nname = 'bob'\nroute = []\nfacing = 'e'";
    let script = "s start then = 'tail'
        tail follow who = 'bob'; leader = 'thief'; succeeded = 'OK'; failed = 'cry'
        cry say who = 'bob'; text = 'Ow'; failed = 'MUTE'";
    assert_eq!(run(map, script, "draw e"), "MUTE@2");
}

#[test]
fn a_path_is_walked_as_many_times_as_asked() {
    let laps = |loops: u32| {
        let script = format!(
            "s start then = 'walk'
            walk follow_path who = 'bob'; path = [[6, 0], [9, 0]]; loops = {loops}; succeeded = 'OK'"
        );
        let (hint, trail) = await_hint(&mut scripted(YARD, &script), 0);
        (hint, trail.iter().filter(|&&at| at == Pos::new(9, 0)).count())
    };
    assert_eq!(laps(1), ("OK".into(), 1));
    assert_eq!(laps(3), ("OK".into(), 3));
    assert!(matches!(laps(0), (hint, 8..) if hint == "nothing"));
}

#[test]
fn a_follower_keeps_up_with_his_leader_for_the_turns_given() {
    let script = "s start then = ['lead', 'tail']
        lead follow_path who = 'bob'; path = [[12, 0], [12, 1]]; loops = 0
        tail follow who = 'tom'; leader = 'bob'; turns = 16; succeeded = 'OK'";
    let mut heist = scripted(YARD, script);
    assert_eq!(hints(&mut heist, "wait*16"), "OK@16");
    let [bob, tom] = [0, 1].map(|id| heist.world().guards[id].at);
    assert!(bob.x == 12 && tom.steps(bob) <= 4, "{bob} {tom}");
}

#[test]
fn a_scripted_guard_still_hunts_the_thief() {
    let map = "*@........G$\n[[guard]]\nat = [10, 0]\nname = 'bob'\nroute = []";
    let script =
        "s start then = 'walk'\nwalk follow_path who = 'bob'; path = [[4, 0], [10, 0]]; loops = 0";
    let mut heist = scripted(map, script);
    let mut alerts = Vec::new();
    while heist.world().turn < 40 && heist.step(Command::Wait).is_ok() {
        alerts.push(heist.world().guards[0].alert());
    }
    assert!(alerts.contains(&Alert::Hunting), "{alerts:?}");
    assert_eq!(heist.world().outcome, Outcome::Dead);
}

#[test]
fn a_guard_leaves_his_errand_for_a_noise_and_then_finishes_it() {
    let script = "s start then = 'go'
        go go_to who = 'bob'; to = [11, 3]; succeeded = 'OK'; failed = 'NO'
        t timer turns = 3; then = 'bang'
        bang noise at = [5, 3]; loudness = 12";
    let alone = YARD.replace("name = 'tom'", "kind = 'rat'");
    let mut heist = scripted(&alone, script);
    let (hint, trail) = await_hint(&mut heist, 0);
    assert!(trail.iter().any(|at| at.steps(Pos::new(5, 3)) <= 2), "{trail:?}");
    assert_eq!((&*hint, trail.last()), ("OK", Some(&Pos::new(11, 3))));
}

#[test]
fn a_noise_draws_guards_unless_it_is_harmless() {
    let alert = |keys: &str| {
        let mut heist = scripted(YARD, &format!("s start then = 'n'\nn noise at = [8, 0]; {keys}"));
        play(&mut heist, "wait*2");
        heist.world().guards[0].alert()
    };
    assert_eq!(alert(""), Alert::Suspicious);
    assert_eq!(alert("suspicious = false"), Alert::Calm);
    assert_eq!(alert("loudness = 2"), Alert::Calm);
}

#[test]
fn speech_is_read_only_within_earshot() {
    let speech = |map: &str, who: &str| {
        let script = format!("s start then = 'n'\nn say who = '{who}'; text = 'Hm.'");
        let guard = format!("[[guard]]\nat = [{}, 0]\nname = 'bob'\nfacing = 'e'", map.len() - 1);
        said(&scripted(&format!("{map}\n{guard}"), &script).opening_events(), Tone::Speech)
    };
    assert_eq!(speech("@$..G", "bob"), ["Watchman: \"Hm.\""]);
    assert_eq!(speech("@$+.G", "bob"), ["A voice: \"Hm.\""]);
    assert_eq!(speech("@$#.#.G", "bob"), [""; 0]);
    assert_eq!(speech("@$..G", "thief"), ["You: \"Hm.\""]);
}

#[test]
fn a_door_is_opened_locked_and_shut_but_not_on_someone() {
    let script = "a timer turns = 1; then = 'open'\nopen door at = [1, 0]; open = true
        b timer turns = 2; then = 'lock'\nlock door at = [1, 0]; locked = true; failed = 'NO'
        c timer turns = 3; then = 'shut'\nshut door at = [1, 0]";
    let mut heist = scripted("@%.$", script);
    let states = [(); 3].map(|()| {
        play(&mut heist, "wait");
        (heist.thing(Pos::new(1, 0)), heist.sight().contains(Pos::new(3, 0)))
    });
    assert_eq!(
        states,
        [(Thing::OpenDoor, true), (Thing::LockedDoor, false), (Thing::ClosedDoor, false)]
    );
    assert_eq!(run("@%.$", script, "wait e"), "NO@2");
}

#[test]
fn a_spawned_guard_takes_orders_by_wire_or_by_name() {
    for (spawn, go) in [("guard = 'go.who'", ""), ("called = 'Rex'", "who = 'REx'")] {
        let script = format!(
            "s start then = ['new', 'clash']
            new spawn at = [6, 0]; kind = 'hound'; succeeded = 'go'; {spawn}
            clash spawn at = [6, 0]; failed = 'FULL'
            go go_to to = [11, 3]; succeeded = 'OK'; {go}"
        );
        let mut heist = scripted(YARD, &script);
        assert_eq!(hints(&mut heist, ""), "FULL@0");
        let guards = &heist.world().guards;
        assert_eq!((guards.len(), guards[2].kind), (3, GuardKind::Hound));
        let (hint, trail) = await_hint(&mut heist, 2);
        assert_eq!((&*hint, trail.last()), ("OK", Some(&Pos::new(11, 3))));
    }
}

#[test]
fn an_objective_with_a_place_bars_the_exit_until_he_has_been_there() {
    let script = "l loot_taken then = 'o'\no set_objective text = 'go east'; at = [3, 0]";
    let mut heist = scripted("@$>.", script);
    play(&mut heist, "e e");
    assert_eq!(heist.world().outcome, Outcome::Playing);
    assert_eq!(heist.view().objective.text, "go east");
    play(&mut heist, "e w");
    assert_eq!(heist.world().outcome, Outcome::Escaped);
}

#[test]
fn an_objective_is_withdrawn_once_it_is_met_and_after_the_theft_rewords_the_way_out() {
    for (source, keys, words, before, after) in [
        ("start", "at = [1, 0]", "e", "look about", "take all the loot"),
        ("start", "", "e e", "look about", "get out"),
        ("loot_taken", "", "e e e", "take all the loot", "look about"),
    ] {
        let script = format!("s {source} then = 'o'\no set_objective text = 'look about'; {keys}");
        let mut heist = scripted("@.$.>", &script);
        assert_eq!(heist.view().objective.text, before);
        play(&mut heist, words);
        assert_eq!(heist.view().objective.text, after);
    }
}

#[test]
fn a_lever_or_any_fixture_fires_each_time_it_is_used_and_alternates() {
    let script = "u used at = [1, 0]; on = 'if.condition'; then = 'if'
        if branch yes = 'ON'; no = 'OFF'";
    for map in ["@Y\n$.", "@K\n$.\n[legend]\nK = 'clock'"] {
        assert_eq!(run(map, script, "e wait e e"), "ON@1 OFF@3 ON@4");
    }
}

#[test]
fn an_iron_door_that_a_script_opens_and_locks_is_iron_again() {
    let script = "u used at = [0, 0]; on = 'gate.open'; then = 'gate'
        gate door at = [2, 0]; locked = true";
    let mut heist = scripted("Y@I$", script);
    for thing in [Thing::WedgedDoor, Thing::IronDoor] {
        play(&mut heist, "w");
        assert_eq!(heist.thing(Pos::new(2, 0)), thing);
    }
}

#[test]
fn felling_and_noticing_fire_for_anyone_or_for_the_guard_named() {
    let guards = "[[guard]]\nat = [1, 0]\nname = 'bob'\nroute = []\nfacing = 'e'\n\
                  [[guard]]\nat = [6, 0]\nname = 'tom'\nroute = []";
    let script = |kind| {
        format!(
            "a {kind} then = 'ANY'\nb {kind} who = 'bob'; then = 'BOB'\nc {kind} who = 'tom'; then = 'TOM'"
        )
    };
    let map = format!("@G,,$#G\n{guards}");
    assert_eq!(run(&map, &script("felled"), "draw e wait"), "ANY@2 BOB@2");
    assert_eq!(run(&map, &script("noticed"), "draw e wait"), "");
    let facing_him = map.replace("'e'", "'w'") + "\n[map]\nambient = 100";
    assert_eq!(run(&facing_him, &script("noticed"), "wait").replace("@0", "@1"), "ANY@1 BOB@1");
}

#[test]
fn a_number_is_compared() {
    let script = "l loot_taken count = 'c.value'; then = 'c'
        c compare with = 2; less = 'LESS'; equal = 'SAME'; more = 'MORE'";
    assert_eq!(run("@$$$.>", script, "e e e"), "LESS@1 SAME@2 MORE@3");
}

#[test]
fn a_script_fails_the_heist_on_that_turn_even_as_he_leaves() {
    let zone = "[[zone]]\nname = 'z'\nfrom = [2, 0]\nto = [2, 0]";
    let script = "in thief_enters zone = 'z'; then = 'no'\nno fail text = 'Too late.'";
    for grid in ["@$.>", "@$>"] {
        let mut heist = scripted(&format!("{grid}\n{zone}"), script);
        assert_eq!(said(&play(&mut heist, "e e"), Tone::Danger), ["Too late."]);
        assert_eq!(heist.world().outcome, Outcome::Failed);
    }
}

#[test]
fn a_job_a_clue_and_a_key_fire_once_whether_they_are_earned_or_given() {
    let map = "@?k.&I>\n[map]\nambient = 60\n[[note]]\nat = [1, 0]\ntext = 'Hm.'\n\
               [[key]]\nname = 'brass'\nat = [2, 0]\nopens = [5, 0]";
    let sources = "a clue_learned at = [1, 0]; then = 'CLUE'
        b key_taken key = 'brass'; then = 'KEY'
        c job_done number = 1; then = 'DONE'";
    assert_eq!(run(map, sources, "e*4 wait*3"), "CLUE@2 KEY@2 DONE@6");
    let gifts = "t timer turns = 1; repeat = true; then = ['d', 'e']
        d give_clue at = [1, 0]; failed = 'KNOWN'
        e give_key key = 'brass'; failed = 'HELD'";
    let hints = run(map, &format!("{sources}\n{gifts}"), "wait wait");
    assert_eq!(hints, "CLUE@2 KEY@2 KNOWN@2 HELD@2");
}

#[test]
fn a_loop_without_a_pause_hangs_no_turn_and_starves_no_other_node() {
    let loops = [
        "n any then = 'n'",
        "n any then = ['n', 'm']\nm any then = ['n', 'm']",
        "n delay turns = 0; then = 'n'",
        "n counter target = 1; count = 'n'",
        "n noise at = [0, 0]; succeeded = 'n'; failed = 'n'",
        "n spawn at = [8, 0]; succeeded = 'n'; failed = 'n'",
        "n go_to who = 'bob'; to = [9, 0]; failed = 'n'\nt2 timer turns = 1; then = 'n'",
        "n say who = 'thief'; text = 'La'; succeeded = 'n'; failed = 'n'",
    ];
    for nodes in loops {
        let script = format!("s start then = 'n'\nt timer turns = 25; then = 'TICK'\n{nodes}");
        let mut heist = scripted(YARD, &script);
        assert_eq!(hints(&mut heist, "wait*25"), "TICK@25", "{nodes}");
        assert!(heist.world().script.signals.len() <= super::MAX_WAITING, "{nodes}");
    }
}

#[test]
fn a_script_carries_on_from_a_save_at_any_turn() {
    let script = "t timer turns = 2; repeat = true; then = ['d', 'c']
        d delay turns = 3; then = ['bang', 'go']
        bang noise at = [9, 1]; loudness = 3
        c counter target = 3; then = 'new'
        new spawn at = [11, 3]; guard = 'go.who'
        go go_to who = 'bob'; to = [7, 3]";
    let mut heist = scripted(YARD, script);
    for _ in 0..20 {
        let world =
            rmp_serde::from_slice(&rmp_serde::to_vec_named(heist.world()).unwrap()).unwrap();
        let mut resumed = Heist::restore(heist.setup().clone(), world).unwrap();
        assert_eq!(play(&mut resumed, "wait"), play(&mut heist, "wait"));
        assert_eq!(resumed.hash(), heist.hash());
    }
}
