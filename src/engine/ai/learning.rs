//! A small network, in integers, that ranks hiding places by what guards have found out.

use super::picture::Picture;
use super::{Context, Surroundings};
use crate::content::Thing;
use crate::engine::grid::Pos;
use crate::engine::world::{FactKind, Guard, Network};

const ONE: i32 = Network::ONE;

/// Passes over each lesson, and the divisor that is the learning rate.
const PASSES: usize = 6;
const SLOWNESS: i32 = 6;

/// Wardrobe, table, bush, darkness, distance from the search's centre, nearness to an exit, and a bias.
type Features = [i32; 7];

fn features(at: Pos, origin: Pos, picture: &Picture, around: &Surroundings) -> Features {
    let is = |thing| if picture.thing(at) == thing { ONE } else { 0 };
    let exit =
        around.floor_plan.exits.iter().map(|&exit| around.steps(at, exit)).min().unwrap_or(40);
    // The graded ones run from -1/4 to 1/4. They count for less than the kind, because near places
    // are checked first and so are found empty more often whatever the thief's habits.
    let graded = |value: i32, most: i32| value.min(most) * ONE / most / 2 - ONE / 4;
    let (dark, far, near_exit) =
        (-graded(picture.light(at), 100), graded(around.steps(origin, at), 16), -graded(exit, 40));
    [is(Thing::Wardrobe), is(Thing::Table), is(Thing::Bush), dark, far, near_exit, ONE]
}

fn dot(weights: &[i16], values: &[i32]) -> i32 {
    let product = |(&w, &v): (&i16, &i32)| i64::from(w) * i64::from(v) / i64::from(ONE);
    weights.iter().zip(values).map(product).sum::<i64>() as i32
}

/// The hidden units and the output, which is near [`ONE`] for a likely place and 0 for an unlikely one.
fn run(network: &Network, features: &Features) -> ([i32; 4], i32) {
    let hidden = network.hidden.map(|weights| dot(&weights, features).clamp(0, 4 * ONE));
    (hidden, dot(&network.output, &hidden).clamp(-ONE, 2 * ONE))
}

/// One step of gradient descent.
fn nudge(network: &mut Network, features: &Features, target: i32) {
    let (hidden, output) = run(network, features);
    let error = target - output;
    let adjust = |weight: &mut i16, error: i32, input: i32| {
        *weight =
            (i32::from(*weight) + error * input / ONE / SLOWNESS).clamp(-8 * ONE, 8 * ONE) as i16;
    };
    for (unit, &activity) in hidden.iter().enumerate().filter(|(_, activity)| **activity > 0) {
        let blame = error * i32::from(network.output[unit]) / ONE;
        for (weight, &input) in network.hidden[unit].iter_mut().zip(features) {
            adjust(weight, blame, input);
        }
        adjust(&mut network.output[unit], error, activity);
    }
}

/// How many steps out of his way a guard would go to check this place first.
pub(super) fn promise(at: Pos, origin: Pos, context: &Context) -> i32 {
    let features = features(at, origin, &context.picture, context);
    run(context.network, &features).1 * context.tactics.certainty_worth / ONE
}

/// The network after a guard finds that the thief used a place, and not those he had checked before it.
pub fn trained(mut network: Network, finder: &Guard, used: Pos, around: &Surroundings) -> Network {
    let picture = &Picture::new(around.layout, &finder.beliefs);
    let origin = finder.memory.latest(FactKind::SearchOrigin).map_or(finder.at, |fact| fact.at);
    let checked = finder.memory.facts().iter().filter(|fact| fact.kind == FactKind::Checked);
    let is_place = |at: &Pos| *at != used && picture.thing(*at).is_hiding_place();
    let empty: Vec<Pos> = checked.map(|fact| fact.at).filter(is_place).collect();

    for pass in 0..PASSES {
        if let Some(&at) = empty.get(pass % empty.len().max(1)) {
            nudge(&mut network, &features(at, origin, picture, around), 0);
        }
        nudge(&mut network, &features(used, origin, picture, around), ONE);
    }
    network.lessons = network.lessons.saturating_add(1);
    network
}

/// The kind of hiding place that guards have come to suspect above the others, if any.
pub fn favourite(network: &Network) -> Option<Thing> {
    let mut ranks =
        [(Thing::Wardrobe, 0), (Thing::Table, 1), (Thing::Bush, 2)].map(|(thing, input)| {
            let mut features = [0, 0, 0, 0, 0, 0, ONE];
            features[input] = ONE;
            (run(network, &features).1, thing)
        });
    ranks.sort_unstable();
    (ranks[2].0 - ranks[1].0 > ONE / 6).then_some(ranks[2].1)
}
