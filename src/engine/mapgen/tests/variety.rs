//! Estates differ from each other, and each has more than one way through it.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::fairness::{CATALOGUE, Sample, UNSEEN, median};
use crate::content::{Difficulty, LEVELS, ROOM_TEMPLATES, RoomKind, Thing, Tile};
use crate::engine::grid::{Pos, Rect};
use crate::engine::level::Level;
use crate::engine::mapgen::{preview, templates};
use crate::engine::sim::{Heist, Setup};
use crate::engine::solve::ghost::{self, Budget, Solution};

/// The walls that both have over those that either has, in percent, under the best mirroring and a
/// shift of up to three tiles.
fn likeness(one: &Level, other: &Level) -> u32 {
    let (walls, corner): (Vec<Pos>, Pos) =
        (one.find(Thing::Wall).collect(), one.tiles.bounds().max);
    let total = walls.len() + other.find(Thing::Wall).count();
    let mut best = 0;
    for (across, down) in [(false, false), (true, false), (false, true), (true, true)] {
        let mirrored = |at: &Pos| {
            Pos::new(
                if across { corner.x - at.x } else { at.x },
                if down { corner.y - at.y } else { at.y },
            )
        };
        for shift in Rect::around(Pos::default(), 3).tiles() {
            let shared = walls
                .iter()
                .filter(|at| other.tiles.at(mirrored(at) + shift).thing == Thing::Wall)
                .count();
            best = best.max((100 * shared).div_ceil(total - shared));
        }
    }
    best as u32
}

/// Gives the median and the greatest likeness of an estate to its nearest twin.
fn assert_unlike(estates: &[Level]) -> (u32, u32) {
    let to_twin = |one: &Level| {
        estates
            .iter()
            .filter(|&other| other != one)
            .map(|other| likeness(one, other))
            .max()
            .unwrap()
    };
    let twins: Vec<u32> = estates.iter().map(to_twin).collect();
    let (middle, most) = (median(twins.iter().copied()), *twins.iter().max().unwrap());
    assert!(middle <= 33 && most <= 50, "median {middle}%, at most {most}%");
    (middle, most)
}

#[test]
fn no_two_layouts_share_much_of_their_walls() {
    let lay_out = |seed| (0..).find_map(|attempt| preview(seed, 4).lay_out(attempt)).unwrap();
    assert_unlike(&(0..24).map(lay_out).collect::<Vec<_>>());
}

/// The first door or window that the route goes through, and the last before the job is done.
fn way_in_and_way_to_goal(sample: &Sample) -> [Pos; 2] {
    let (mut heist, mut openings) = (sample.heist(), Vec::new());
    for &command in &sample.proven.route {
        heist.step(command).unwrap();
        if heist.site().is_deed_done(0, heist.world()) {
            break;
        }
        let at = heist.world().thief.at;
        openings.extend(heist.thing(at).is_opening().then_some(at));
    }
    [openings[0], openings[openings.len() - 1]]
}

/// For each of those two, whether there is still a route when it is walled up.
fn other_ways(sample: &Sample) -> [bool; 2] {
    way_in_and_way_to_goal(sample).map(|opening| {
        let mut level = sample.proven.level.clone();
        level.tiles.set(opening, Tile::WALL);
        let heist = Heist::new(Setup::new(level, sample.seed, Difficulty::Thief));
        matches!(ghost::solve(&heist, Budget { nodes: 400_000 }), Solution::Route { .. })
    })
}

#[test]
fn most_estates_can_be_done_with_the_ghosts_way_walled_up() {
    let samples = CATALOGUE.iter().filter(|sample| (3..=4).contains(&sample.number));
    let ways: Vec<bool> = samples.flat_map(other_ways).collect();
    assert!(4 * ways.iter().filter(|&&way| way).count() >= 3 * ways.len(), "{ways:?}");
}

#[test]
#[ignore = "takes minutes"]
fn estates_vary_and_have_other_ways_at_every_level() {
    println!("level  twin median  twin most  way in  way to goal  both, of 24");
    let mut both_in_all = 0;
    for number in 3..=LEVELS {
        let samples: Vec<Sample> =
            (UNSEEN..UNSEEN + 24).map(|seed| Sample::new(seed, number)).collect();
        let (middle, most) = assert_unlike(
            &samples.iter().map(|sample| sample.proven.level.clone()).collect::<Vec<_>>(),
        );
        let ways: Vec<[bool; 2]> = samples.iter().map(other_ways).collect();
        let [way_in, to_goal] = [0, 1].map(|which| ways.iter().filter(|ways| ways[which]).count());
        let both = ways.iter().filter(|&&ways| ways == [true; 2]).count();
        println!("{number:>5}  {middle:>10}%  {most:>8}%  {way_in:>6}  {to_goal:>11}  {both:>4}");
        both_in_all += both;
    }
    assert!(100 * both_in_all >= 80 * 24 * usize::from(LEVELS - 2));
}

#[test]
fn the_templates_load_and_every_kind_of_room_has_one() {
    let templates = templates::read(ROOM_TEMPLATES).unwrap();
    assert!(templates.len() >= 60);
    let furnished: BTreeSet<RoomKind> =
        templates.iter().flat_map(|template| template.kinds.clone()).collect();
    let bare: Vec<_> =
        RoomKind::VARIANTS.iter().copied().filter(|kind| !furnished.contains(kind)).collect();
    assert_eq!(bare, [RoomKind::Pond, RoomKind::Pier, RoomKind::Unknown]);
}

#[test]
fn a_faulty_template_is_named() {
    for (text, cause) in [
        ("== valt ==\n..\n..", "`valt`"),
        ("== vault ==\n..\n.", "as long"),
        ("== vault ==\n..\n.G", "`G`"),
    ] {
        assert!(templates::read(text).unwrap_err().contains(cause));
    }
}
