//! Plays a save's commands again and compares what happens with what was recorded.

use super::format::document;
use super::format::encoded::EncodedValue;
use super::{Frame, Replay, SaveError};
use crate::app::wording::counted;
use crate::content::Rules;
use crate::engine::grid::Pos;
use crate::engine::sim::Heist;
use crate::engine::text::printable;
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    heists: usize,
    turns: usize,
    difference: Option<Difference>,
    /// The version of the rules that a heist was recorded under, if it is not ours.
    other_rules: Option<u32>,
    damage: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Difference {
    /// From 1.
    heist: usize,
    turn: u32,
    what: String,
}

/// Checks every heist in a save, up to the first turn that differs.
pub fn verify(replay: &mut Replay) -> Result<Verdict, SaveError> {
    let damage = replay.damage().map(String::from);
    let mut verdict = Verdict { heists: replay.heists(), damage, ..Verdict::default() };
    for heist in 0..replay.heists() {
        replay.choose(heist)?;
        let version = replay.header.setup.rules.version;
        if version != Rules::default().version {
            verdict.other_rules = Some(version);
        }
        if let Some((turn, what)) = first_difference(replay)? {
            verdict.difference = Some(Difference { heist: heist + 1, turn, what });
            break;
        }
        verdict.turns += replay.last_turn() as usize;
    }
    Ok(verdict)
}

fn first_difference(replay: &mut Replay) -> Result<Option<(u32, String)>, SaveError> {
    let start = replay.seek(0)?.heist;
    let mut again = Heist::with_network(start.setup().clone(), start.world().network);
    for frame in replay.frames() {
        let frame = frame?;
        if let Some(what) = difference(&frame, &mut again) {
            return Ok(Some((frame.heist.world().turn, what)));
        }
    }
    Ok(None)
}

/// States are compared as values and not as bytes, so a field added since makes no difference.
fn difference(recorded: &Frame, again: &mut Heist) -> Option<String> {
    let events = match recorded.command.map(|command| (command, again.step(command))) {
        None if recorded.step == 0 => again.opening_events(),
        None => return Some("its command is not one that this lampblack knows".into()),
        Some((_, Ok(events))) => events,
        Some((command, Err(why))) => return Some(format!("`{command}` is refused: {why}")),
    };
    if recorded.heist.world() != again.world() {
        return Some(describe("state", recorded.heist.world(), again.world()));
    }
    (recorded.events != events).then(|| describe("events", &recorded.events, &events))
}

fn describe<T: Serialize>(name: &str, recorded: &T, simulated: &T) -> String {
    match (document::encode(recorded), document::encode(simulated)) {
        (Ok(was), Ok(is)) => locate(name.into(), was.root(), is.root()),
        _ => name.into(),
    }
}

/// Names the innermost value that differs, such as `state.guards[2].at`.
fn locate(path: String, was: EncodedValue, is: EncodedValue) -> String {
    let json = |value: EncodedValue| document::decode::<serde_json::Value>(value.bytes()).ok();
    let pairs: Vec<_> = was.inside().zip(is.inside()).collect();
    let differing = pairs.iter().position(|(was, is)| was.bytes() != is.bytes());
    let is_place = json(was).is_some_and(|json| serde_json::from_value::<Pos>(json).is_ok());
    if let Some(index) = differing
        && was.head() == is.head()
        && !is_place
    {
        let (inner_was, inner_is) = pairs[index];
        if !was.is_map() {
            return locate(format!("{path}[{index}]"), inner_was, inner_is);
        }
        // Where the keys differ, the map as a whole is the difference.
        if index % 2 == 1
            && let Some(key) = json(pairs[index - 1].0)
        {
            let key = key.to_string();
            return locate(format!("{path}.{}", key.trim_matches('"')), inner_was, inner_is);
        }
    }
    let brief = |json: serde_json::Value| json.to_string().chars().take(80).collect::<String>();
    let Some((was, is)) = json(was).zip(json(is)) else { return path };
    format!("{path} was recorded as {} and is now {}", brief(was), brief(is))
}

impl Verdict {
    /// Whether the file is whole and every turn came out as recorded.
    pub fn holds(&self) -> bool {
        self.difference.is_none() && self.damage.is_none()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (heists, turns) = (self.heists, counted(self.turns, "turn"));
        if let Some(damage) = &self.damage {
            writeln!(f, "{damage}")?;
        }
        match &self.difference {
            Some(Difference { heist, turn, what }) => {
                let of_heist =
                    if heists > 1 { format!(" of heist {heist}") } else { String::new() };
                write!(f, "turn {turn}{of_heist} differs: {}", printable(what))?;
            }
            None if heists > 1 => write!(f, "verified: {turns} in {heists} heists")?,
            None => write!(f, "verified: {turns}")?,
        }
        let Some(theirs) = self.other_rules else { return Ok(()) };
        let ours = Rules::default().version;
        write!(f, "\nIt was recorded under rules version {theirs}, and this is version {ours}")?;
        match self.difference {
            Some(_) => write!(f, ", so it need not match. It can still be resumed and watched."),
            None => write!(f, "."),
        }
    }
}
