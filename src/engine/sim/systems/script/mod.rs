//! Runs a map's flow graph: sources fire, signals follow the wires, and logic nodes pass them on.

mod actions;
mod sources;
#[cfg(test)]
mod tests;

use crate::engine::grid::{Pos, Rect};
use crate::engine::level::Level;
use crate::engine::level::script::{NodeKind, PortType, Value};
use std::cmp::Ordering;
use std::collections::BTreeSet;

use crate::engine::sim::turn::Turn;
use crate::engine::world::{Event, NodeState};
use std::collections::BTreeMap;

/// Signals handled in one turn. The rest wait for the next, so a loop without a pause cannot hang the game.
const SIGNALS_PER_TURN: usize = 256;
/// Signals beyond this many are dropped.
const MAX_WAITING: usize = 4096;
/// Likewise for one delay node.
const MAX_DELAYED: usize = 64;
/// Turns that a hint with no zone stays up.
const HINT_TURNS: u32 = 20;

/// The wires with their names looked up.
#[derive(Debug, Default)]
pub struct Wiring {
    /// For each node: its output's name, the node wired to, and that node's input.
    wires: Vec<Vec<(&'static str, usize, usize)>>,
    /// For each node, one bit for each input that has a wire.
    wired: Vec<u32>,
    /// The area of each node that names a zone.
    areas: BTreeMap<usize, Rect>,
    /// The places that `used` nodes name.
    pub fixtures: BTreeSet<Pos>,
}

impl Wiring {
    pub fn new(level: &Level) -> Wiring {
        let script = &level.script;
        let zones: BTreeMap<&str, Rect> =
            level.zones.iter().rev().map(|zone| (&*zone.name, zone.area)).collect();
        let areas = script.iter().enumerate().filter_map(|(index, node)| {
            let Value::Text(name) = node.values.get("zone")? else { return None };
            Some((index, *zones.get(&**name)?))
        });
        let index: BTreeMap<&str, usize> =
            script.iter().zip(0..).map(|(node, i)| (&*node.name, i)).collect();
        let mut wiring = Wiring {
            wires: Vec::new(),
            wired: vec![0; script.len()],
            areas: areas.collect(),
            fixtures: level.nodes(NodeKind::Used).filter_map(|node| node.place("at")).collect(),
        };
        for node in script {
            let resolved = node.wires.iter().filter_map(|wire| {
                let output = node.kind.outputs().iter().find(|port| port.name == wire.output)?;
                let target = *index.get(&*wire.node)?;
                let input =
                    script[target].kind.inputs().iter().position(|port| port.name == wire.input)?;
                wiring.wired[target] |= 1 << input;
                Some((output.name, target, input))
            });
            wiring.wires.push(resolved.collect());
        }
        wiring
    }
}

// A script may do anything, so it is the one system that borrows the whole turn.
impl Turn<'_> {
    /// Sources look at the events from `first_event` on.
    pub fn run_script(&mut self, first_event: usize) {
        if self.site.level().script.is_empty() {
            return;
        }

        let happened = self.log.events[first_event..].to_vec();
        let backlog = std::mem::take(&mut self.world.script.signals);
        self.retire_objective(&happened);
        for (index, node) in self.site.level().script.iter().enumerate() {
            self.poll(index, node.kind, &happened);
        }
        self.collect_errands();
        // New signals and old have a budget each, so that an endless loop does not stall the rest.
        self.pass_signals();
        let unfinished = std::mem::replace(&mut self.world.script.signals, backlog);
        self.pass_signals();
        self.world.script.signals.extend(unfinished);
        self.world.script.signals.truncate(MAX_WAITING);
        self.retire_objective(&[]);
        self.retire_hints();
    }

    fn retire_hints(&mut self) {
        let (now, here, areas) = (self.world.turn, self.world.thief.at, &self.site.wiring.areas);
        self.world.script.hints.retain(|hint| match areas.get(&hint.node) {
            Some(area) => area.contains(here),
            None => now.saturating_sub(hint.since) <= HINT_TURNS,
        });
    }

    fn pass_signals(&mut self) {
        for _ in 0..SIGNALS_PER_TURN {
            let Some((node, input)) = self.world.script.signals.pop_front() else { break };
            self.receive(node, input);
        }
    }

    /// The script's wording stands until its place is reached or, with none, until the job is done.
    fn retire_objective(&mut self, happened: &[Event]) {
        let here = self.world.thief.at;
        let arrived = self.world.script.destination.take_if(|place| *place == here).is_some();
        let is_met = |event: &Event| matches!(event, Event::Objective { optional: false, .. });
        if arrived || (happened.iter().any(is_met) && self.site.is_objective_met(self.world)) {
            self.world.script.objective = None;
        }
    }

    fn state(&mut self, node: usize) -> &mut NodeState {
        self.world.script.nodes.entry(node).or_default()
    }

    /// What a wire last brought to an input, or else its constant.
    fn input(&self, node: usize, port: &str) -> Option<&Value> {
        let spec = self.site.level().script.get(node)?;
        let index = spec.kind.inputs().iter().position(|input| input.name == port)?;
        let wired = self.world.script.nodes.get(&node).and_then(|state| state.values.get(&index));
        wired.or_else(|| spec.values.get(port))
    }

    fn number(&self, node: usize, port: &str) -> Option<u32> {
        let Value::Number(number) = self.input(node, port)? else { return None };
        Some((*number).clamp(0, 1 << 24) as u32)
    }

    fn flag(&self, node: usize, port: &str) -> Option<bool> {
        self.input(node, port).map(|value| *value == Value::Boolean(true))
    }

    fn place(&self, node: usize, port: &str) -> Option<Pos> {
        let Value::Position(pos) = self.input(node, port)? else { return None };
        Some(*pos)
    }

    fn words(&self, node: usize, port: &str) -> Option<String> {
        let (Value::Text(text) | Value::Entity(text)) = self.input(node, port)? else {
            return None;
        };
        Some(text.clone())
    }

    fn emit(&mut self, node: usize, output: &str, value: Value) {
        let site = self.site;
        for &(_, target, input) in site.wiring.wires[node].iter().filter(|wire| wire.0 == output) {
            if self.site.level().script[target].kind.inputs()[input].holds != PortType::Any {
                self.state(target).values.insert(input, value.clone());
            } else if self.world.script.signals.len() < MAX_WAITING {
                self.world.script.signals.push_back((target, input));
            }
        }
    }

    fn fire(&mut self, node: usize, output: &str) {
        self.emit(node, output, Value::Boolean(true));
    }

    /// Keeps a source's latest reading, and tells whether it has changed to something other than 0.
    fn rises(&mut self, node: usize, reading: u32) -> bool {
        std::mem::replace(&mut self.state(node).count, reading) != reading && reading > 0
    }

    fn receive(&mut self, node: usize, input: usize) {
        let Some(kind) = self.site.level().script.get(node).map(|node| node.kind) else { return };
        let passes = match kind {
            NodeKind::Any => true,
            NodeKind::Once => self.rises(node, 1),
            NodeKind::All => {
                let (wired, state) = (self.site.wiring.wired[node], self.state(node));
                state.count |= 1 << input.min(31);
                let complete = state.count == wired;
                if complete {
                    state.count = 0;
                }
                complete
            }
            NodeKind::Delay => {
                let turns = self.number(node, "turns").unwrap_or(1);
                let (due, state) = (self.world.turn + turns, self.state(node));
                if turns > 0 && state.due.len() < MAX_DELAYED {
                    state.due.push(due);
                }
                turns == 0
            }
            NodeKind::Counter => {
                let count = if input == 0 { self.state(node).count.saturating_add(1) } else { 0 };
                self.state(node).count = count;
                self.emit(node, "count", Value::Number(count as i32));
                input == 0 && Some(count) == self.number(node, "target")
            }
            NodeKind::Hint if input > 0 => {
                return self.world.script.hints.retain(|hint| hint.node != node);
            }
            NodeKind::Branch => {
                let holds = self.flag(node, "condition") == Some(true);
                return self.fire(node, if holds { "yes" } else { "no" });
            }
            NodeKind::Compare => {
                let output = match self
                    .number(node, "value")
                    .unwrap_or(0)
                    .cmp(&self.number(node, "with").unwrap_or(0))
                {
                    Ordering::Less => "less",
                    Ordering::Equal => "equal",
                    Ordering::Greater => "more",
                };
                return self.fire(node, output);
            }
            _ => return self.start_action(node, kind),
        };
        if passes {
            self.fire(node, "then");
        }
    }
}
