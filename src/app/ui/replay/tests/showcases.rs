//! Each showcase shows what it says.

use super::*;
use crate::app::store::save::Frame;
use crate::app::ui::replay::showcases::SHOWCASES;
use crate::content::{ActionKind, GoalKind};
use crate::engine::grid::Pos;
use crate::engine::senses::sound::SoundKind;
use crate::engine::sim::Command;
use crate::engine::world::{Behaviour, Deed, Event, FactKind, Outcome, Progress, Rank, Role};
use std::collections::BTreeSet;

pub(super) fn frames(mut replay: Replay) -> Vec<Frame> {
    replay.frames().map(Result::unwrap).collect()
}

fn events(frames: &[Frame]) -> impl Iterator<Item = &Event> {
    frames.iter().flat_map(|frame| &frame.events)
}

fn escapes_as(frames: &[Frame]) -> Option<Rank> {
    let world = frames.last()?.heist.world();
    (world.outcome == Outcome::Escaped).then(|| world.tally.rank())
}

/// The moves that the thief made within four tiles of a guard, if he got out as a ghost.
fn close_shaves(frames: &[Frame]) -> usize {
    let close = |frame: &&Frame| {
        let view = frame.heist.view();
        matches!(frame.command, Some(Command::Go(_)))
            && view.guards.iter().any(|guard| guard.at.distance(view.thief.at) <= 4)
    };
    if escapes_as(frames) == Some(Rank::Ghost) { frames.iter().filter(close).count() } else { 0 }
}

/// The places that a squad checked in one whole search, each of them once, with an exit held.
fn places_searched(frames: &[Frame]) -> usize {
    let search_has = |frame: &Frame, wanted| {
        frame.events.iter().any(|event| match *event {
            Event::Squad { behaviour: Behaviour::Search, progress, .. } => progress == wanted,
            _ => false,
        })
    };
    let end = frames.iter().position(|frame| search_has(frame, Progress::Finished)).unwrap_or(0);
    let start = frames[..end].iter().rposition(|frame| search_has(frame, Progress::Started));
    let search = &frames[start.unwrap_or(end)..end];
    let checked = events(search).filter_map(|event| match *event {
        Event::Did { deed: Deed::Check(at), .. } => Some(at),
        _ => None,
    });
    let checked: Vec<Pos> = checked.collect();
    let mut orders = search.iter().flat_map(|f| &f.heist.world().guards).filter_map(|g| g.order);
    let orderly = orders.any(|order| order.role == Role::HoldExit)
        && BTreeSet::from_iter(&checked).len() == checked.len();
    if orderly && escapes_as(frames).is_some() { checked.len() } else { 0 }
}

/// The thief's steps that a machine hid from a guard, if he got out as a ghost.
fn steps_masked(frames: &[Frame]) -> usize {
    let masked = |event: &&Event| {
        matches!(event, Event::Masked { sound: SoundKind::Step, by: SoundKind::Machine, .. })
    };
    if escapes_as(frames) == Some(Rank::Ghost) { events(frames).filter(masked).count() } else { 0 }
}

/// Whether a plan to fetch a flame was spoiled and another made, if he got out as a ghost.
fn plans_replaced(frames: &[Frame]) -> usize {
    let mut later = events(frames)
        .skip_while(|event| !matches!(event, Event::Foiled { action: ActionKind::FetchLight, .. }));
    usize::from(
        later.any(|event| matches!(event, Event::Planned { .. }))
            && escapes_as(frames) == Some(Rank::Ghost),
    )
}

/// Of the theft found, the bell rung, a man posted and that man at the exit, if he got out.
fn scenes_of_the_second_act(frames: &[Frame]) -> usize {
    let holds_exit = |frame: &Frame| {
        frame
            .heist
            .world()
            .guards
            .iter()
            .any(|guard| guard.task.goal == GoalKind::GuardExit && guard.at == guard.task.at)
    };
    let scenes = [
        events(frames)
            .any(|event| matches!(event, Event::Evidence { of: FactKind::MissingPrize, .. })),
        events(frames).any(|event| matches!(event, Event::Alarm { .. })),
        events(frames).any(|event| matches!(event, Event::Posted { .. })),
        frames.iter().any(holds_exit),
    ];
    if escapes_as(frames).is_some() { scenes.into_iter().filter(|&shown| shown).count() } else { 0 }
}

type Measure = fn(&[Frame]) -> usize;

/// In the order of [`SHOWCASES`]: the file, what it must show, and how often at least.
pub(super) const CLAIMS: [(&str, Measure, usize); 5] = [
    ("ghost-run.lampblack", close_shaves, 8),
    ("squad-search.lampblack", places_searched, 4),
    ("masking-trick.lampblack", steps_masked, 6),
    ("spoiled-plan.lampblack", plans_replaced, 1),
    ("second-act.lampblack", scenes_of_the_second_act, 4),
];

#[test]
fn each_showcase_shows_what_it_says() {
    for (showcase, (name, measure, least)) in SHOWCASES.iter().zip(CLAIMS) {
        assert!(measure(&frames(showcase.replay().unwrap())) >= least, "{name}");
    }
}

#[test]
fn the_masking_trick_is_told_in_words_and_the_thief_alone_does_not_know_of_it() {
    let mut viewer = Driver::new(SHOWCASES[2].screen(launch).unwrap());
    viewer.expect("starts the pump");
    while !viewer.text().contains("masked by a machine") {
        let before = viewer.text();
        assert_ne!(viewer.press("Right").text(), before);
    }
    viewer.press("v v").expect("thief").expect_no("masked by");
}
