use super::{Budget, Solution, solve};
use crate::content::Gait;
use crate::engine::grid::Pos;
use crate::engine::rng::Rng;
use crate::engine::sim::testing::{heist, play, play_ghost, posted, random_command};
use crate::engine::sim::{Command, Heist, Verb};
use crate::engine::world::Outcome;

const AMPLE: Budget = Budget { nodes: 100_000 };

/// The solver's route, which is played through to show that it escapes unnoticed in par.
fn route_from(heist: &mut Heist) -> Vec<Command> {
    let (solution, began) = (solve(heist, AMPLE), heist.world().turn);
    let Solution::Route { commands, turns } = solution else { panic!("{solution:?}") };
    play_ghost(heist, &commands);
    assert_eq!(heist.world().turn, began + turns);
    commands
}

fn route(map: &str) -> Vec<Command> {
    route_from(&mut heist(map))
}

fn words(route: &[Command]) -> String {
    route.iter().map(Command::to_string).collect::<Vec<_>>().join(" ")
}

fn visits(map: &str, tile: Pos) -> bool {
    let mut heist = heist(map);
    route_from(&mut heist);
    heist.world().tally.route.contains(tile)
}

const BRIGHT: &str = "\n[map]\nambient = 100\n";

#[test]
fn an_empty_house_is_crossed_by_the_shortest_way() {
    assert_eq!(words(&route("########\n#@..&.>#\n########")), "e e e e e");
}

#[test]
fn with_no_prize_and_no_exit_he_takes_all_loot_and_comes_back() {
    assert_eq!(words(&route("########\n#$.@..$#\n########")), "w w e e e e e w w w");
}

#[test]
fn doors_locks_and_windows_are_passed_and_doors_are_shut_again() {
    let route = route("############\n#@.+.%.=.&>#\n############");
    let closed = route.iter().filter(|step| matches!(step, Command::Do(Verb::Close, _))).count();
    assert_eq!(closed, 2);
}

#[test]
fn a_crate_in_the_way_is_pushed() {
    route("########\n#@.O...#\n####&###\n####>###\n########");
}

#[test]
fn he_goes_round_a_sentry_in_the_light_and_straight_past_him_in_the_dark() {
    let hall = "
###############
#@,,,,,,,,,,&>#
#,##,,,,,,,##,#
#,##,,,,,,,##,#
#,##,,,G,,,##,#
#,###########,#
#,,,,,,,,,,,,,#
###############";
    let back_way = Pos::new(7, 6);
    assert!(visits(&posted(hall, "north", BRIGHT), back_way));
    assert!(!visits(&posted(hall, "north", ""), back_way));
}

#[test]
fn he_creeps_over_stone_behind_a_sentry_and_walks_over_carpet() {
    let creeps = |floor: &str| {
        let drawn = "###########\n#@.......&#\n#.........#\n#####G#####\n###########";
        let map = posted(&drawn.replace('.', floor), "south", "");
        route(&map).contains(&Command::Gait(Gait::Creep))
    };
    assert!(creeps("."));
    assert!(!creeps(","));
}

#[test]
fn he_lets_a_patrol_go_by_in_a_corridor_with_one_hiding_place() {
    let map = "
######################
#######H##############
#@,,,,,,,,,,,,,,,,G,&#
####################>#
######################
[[guard]]
at = [18, 2]
route = [[18, 2], [3, 2]]";
    assert!(visits(map, Pos::new(7, 1)));
}

#[test]
fn he_puts_out_a_torch_but_has_no_route_past_a_light_out_of_reach() {
    let crossing = "
############
#*@,,,,,,&>#
#####,######
#####,######
#####,######
#####G######
############";
    let mut played = heist(&posted(crossing, "north", ""));
    route_from(&mut played);
    assert_eq!(played.world().tally.lights_out, 1);

    let lamp = "[[light]]\nat = [1, 1]\nbrightness = 90\nradius = 6";
    let lamplit = posted(&crossing.replace('*', ","), "north", lamp);
    assert_eq!(solve(&heist(&lamplit), AMPLE), Solution::NoRoute);
}

#[test]
fn a_route_is_found_from_the_middle_of_a_heist() {
    let mut heist = heist("########\n#@.&..>#\n########");
    play(&mut heist, "e e e");
    assert_eq!(words(&route_from(&mut heist)), "e e");
}

/// A bright corridor that a sentry looks across.
fn watched_corridor() -> String {
    posted("###########\n#@,,,,,,&>#\n#####,#####\n#####G#####\n###########", "north", BRIGHT)
}

#[test]
fn there_is_no_route_through_a_wall_or_under_the_eyes_of_a_sentry() {
    for map in ["#######\n#@.#&>#\n#######", "#######\n#@&.#>#\n#######", &watched_corridor()] {
        assert_eq!(solve(&heist(map), AMPLE), Solution::NoRoute, "{map}");
    }
    route(&watched_corridor().replace("north", "south"));
}

#[test]
fn there_is_no_route_when_there_is_nothing_to_take_and_no_exit() {
    assert_eq!(solve(&heist("#####\n#@..#\n#####"), AMPLE), Solution::NoRoute);
    assert_eq!(words(&route("#####\n#@.>#\n#####")), "e e");
}

#[test]
fn running_out_of_nodes_is_giving_up() {
    let mut heist = heist("####################\n#@................&#\n####################");
    assert_eq!(solve(&heist, Budget { nodes: 10 }), Solution::GaveUp);
    route_from(&mut heist);
}

#[test]
fn no_route_is_not_claimed_where_a_guard_could_be_lured_or_moves() {
    let with_door = watched_corridor().replace("#@,,,,", "#@,,+,");
    let pacing = "###########\n#@,,,,G,&>#\n###########".to_string() + BRIGHT;
    for map in [with_door, pacing] {
        assert_ne!(solve(&heist(&map), Budget::QUICK), Solution::NoRoute, "{map}");
    }
}

#[test]
fn random_play_never_ghosts_a_map_that_has_no_route() {
    let mut verdicts = [0, 0];
    for seed in 0..150 {
        let mut rng = Rng::stream(seed, "impasse");
        let glyphs: Vec<char> = ",,,,,,,,,,,,,,,,####n*+".chars().collect();
        let mut rows = [[','; 6]; 3];
        rows.as_flattened_mut().iter_mut().for_each(|glyph| *glyph = rng.pick(&glyphs).unwrap());
        (rows[0][0], rows[0][4], rows[0][5], rows[2][3]) = ('@', '&', '>', 'G');
        let facing = rng.pick(&["north", "east", "south"]).unwrap();
        let drawn = rows.map(|row| format!("#{}#\n", String::from_iter(row))).concat();
        let map = posted(&format!("########\n{drawn}########"), facing, "");
        let start = heist(&map);
        let is_impasse = solve(&start, Budget { nodes: 2000 }) == Solution::NoRoute;
        let is_ghosted = (0..12).any(|_| ghosts_by_luck(start.clone(), &mut rng));
        assert!(!(is_impasse && is_ghosted), "{map}");
        verdicts[0] += usize::from(is_impasse);
        verdicts[1] += usize::from(is_ghosted);
    }
    assert!(verdicts.iter().all(|&count| count >= 10), "too few of one kind: {verdicts:?}");
}

/// Stumbles about, taking back each step that is noticed. It never knocks, which would be heard.
fn ghosts_by_luck(mut heist: Heist, rng: &mut Rng) -> bool {
    for _ in 0..60 {
        let (command, mut after) = (random_command(&heist, rng), heist.clone());
        let is_fair =
            !matches!(command, Command::Use(..) | Command::Draw(_) | Command::Do(Verb::Knock, _));
        if is_fair && after.step(command).is_ok() && after.world().tally.noticed == 0 {
            heist = after;
        }
    }
    heist.world().outcome == Outcome::Escaped
}

#[test]
fn he_keeps_off_loot_that_he_has_no_need_of() {
    assert!(!visits("#########\n#@.$..&>#\n#.......#\n#########", Pos::new(3, 1)));
}

/// The proof of "no route" rests on this.
#[test]
fn sentries_left_alone_never_move_or_turn() {
    let mut heist = heist(&posted("##########\n#@#GGACS.#\n###......#\n##########", "south", ""));
    let sentries = heist.sentries().unwrap();
    for _ in 0..300 {
        play(&mut heist, "wait");
        let now = heist.world().guards.iter().map(|guard| (guard.at, guard.facing));
        assert!(now.eq(sentries.iter().map(|eyes| (eyes.at, eyes.facing))));
    }
}
