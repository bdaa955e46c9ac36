//! The kinds of node in a map's script, and their typed ports.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum PortType {
    Boolean,
    Number,
    Position,
    Text,
    Entity,
    /// A list of positions. It can only be a constant.
    Path,
    /// As an input, a trigger that any value fires.
    Any,
}

impl PortType {
    /// Whether an output of this type may be wired to an input of that one.
    pub fn feeds(self, input: PortType) -> bool {
        input == PortType::Any || input == self
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Port {
    pub name: &'static str,
    pub holds: PortType,
    /// An input that needs a constant or a wire.
    pub required: bool,
}

/// Ports as `name: Type`, with `[!]` after those that are required.
macro_rules! ports {
    (@required !) => { true };
    (@required) => { false };
    ($($name:ident: $holds:ident $([$mark:tt])?),*) => {
        &[$(Port { name: stringify!($name), holds: PortType::$holds, required: ports!(@required $($mark)?) }),*]
    };
}

pub struct NodeRow {
    inputs: &'static [Port],
    outputs: &'static [Port],
    /// One line for the editor and the guide.
    pub summary: &'static str,
}

const THEN: &[Port] = ports!(then: Boolean);
const OUTCOME: &[Port] = ports!(succeeded: Boolean, failed: Boolean);

table! {
    pub enum NodeKind: NodeRow {
        Start {
            inputs: ports!(), outputs: THEN,
            summary: "Fires once, before the first turn.",
        }
        Timer {
            inputs: ports!(turns: Number[!], repeat: Boolean),
            outputs: ports!(turn: Number, then: Boolean),
            summary: "Fires after `turns` turns, and again each time if `repeat` is true.",
        }
        ThiefEnters {
            inputs: ports!(zone: Text[!]),
            outputs: ports!(place: Position, unnoticed: Boolean, then: Boolean),
            summary: "Fires each time the thief steps into the zone.",
        }
        LootTaken {
            inputs: ports!(at: Position),
            outputs: ports!(place: Position, count: Number, then: Boolean),
            summary: "Fires when loot or the prize is taken, at `at` or anywhere.",
        }
        Alarm {
            inputs: ports!(), outputs: ports!(guard: Entity, place: Position, then: Boolean),
            summary: "Fires when a guard starts hunting while no other is, or a bell rings.",
        }
        LightOut {
            inputs: ports!(at: Position), outputs: ports!(place: Position, then: Boolean),
            summary: "Fires when the thief puts out a light, at `at` or anywhere.",
        }
        Watch {
            inputs: ports!(number: Number[!]), outputs: THEN,
            summary: "Fires when the watch of this `number`, from 1 to 4, begins.",
        }
        Used {
            inputs: ports!(at: Position[!]),
            outputs: ports!(on: Boolean, then: Boolean),
            summary: "Fires when the thief uses the lever or fixture at `at`. `on` alternates.",
        }
        Felled {
            inputs: ports!(who: Entity),
            outputs: ports!(place: Position, then: Boolean),
            summary: "Fires when `who`, or anyone, is felled.",
        }
        Noticed {
            inputs: ports!(who: Entity),
            outputs: ports!(guard: Entity, place: Position, count: Number, then: Boolean),
            summary: "Fires each time `who`, or anyone, notices the thief.",
        }
        JobDone {
            inputs: ports!(number: Number[!]),
            outputs: THEN,
            summary: "Fires when the objective of this `number`, counted from 1, is met.",
        }
        ClueLearned {
            inputs: ports!(at: Position[!]),
            outputs: THEN,
            summary: "Fires when he learns the note or conversation at `at`.",
        }
        KeyTaken {
            inputs: ports!(key: Text[!]),
            outputs: THEN,
            summary: "Fires when he gets the named key.",
        }
        Any {
            inputs: ports!(fire: Any), outputs: THEN,
            summary: "Fires whenever any wire into it does.",
        }
        All {
            inputs: ports!(a: Any, b: Any, c: Any, d: Any), outputs: THEN,
            summary: "Fires when every wired input has fired, then starts again.",
        }
        Once {
            inputs: ports!(fire: Any), outputs: THEN,
            summary: "Lets only the first signal through.",
        }
        Delay {
            inputs: ports!(fire: Any, turns: Number[!]), outputs: THEN,
            summary: "Passes a signal on after `turns` turns.",
        }
        Counter {
            inputs: ports!(fire: Any, reset: Any, target: Number[!]),
            outputs: ports!(count: Number, then: Boolean),
            summary: "Counts signals, and fires `then` on reaching `target`.",
        }
        Branch {
            inputs: ports!(fire: Any, condition: Boolean[!]),
            outputs: ports!(yes: Boolean, no: Boolean),
            summary: "Fires `yes` or `no`, by `condition`.",
        }
        Compare {
            inputs: ports!(fire: Any, value: Number[!], with: Number[!]),
            outputs: ports!(less: Boolean, equal: Boolean, more: Boolean),
            summary: "Fires `less`, `equal` or `more`, as `value` stands to `with`.",
        }
        GoTo {
            inputs: ports!(fire: Any, who: Entity[!], to: Position[!]), outputs: OUTCOME,
            summary: "Sends a guard to a place.",
        }
        FollowPath {
            inputs: ports!(fire: Any, who: Entity[!], path: Path[!], loops: Number),
            outputs: OUTCOME,
            summary: "Walks a guard along a path `loops` times (1 by default; 0 is for ever).",
        }
        Follow {
            inputs: ports!(fire: Any, who: Entity[!], leader: Entity[!], turns: Number),
            outputs: OUTCOME,
            summary: "Has a guard follow another, or the thief while he sees him, for `turns` (20).",
        }
        Say {
            inputs: ports!(fire: Any, who: Entity[!], text: Text[!]), outputs: OUTCOME,
            summary: "Has a guard say a line, which the thief reads if he hears it.",
        }
        Hint {
            inputs: ports!(fire: Any, text: Text[!], zone: Text, done: Any), outputs: OUTCOME,
            summary: "Shows a line of advice, for 20 turns or while the thief is in `zone`, until `done`.",
        }
        Noise {
            inputs: ports!(fire: Any, at: Position[!], loudness: Number, suspicious: Boolean),
            outputs: OUTCOME,
            summary: "Makes a sound, of loudness 10 and suspicious unless told otherwise.",
        }
        SwitchLight {
            inputs: ports!(fire: Any, at: Position[!], on: Boolean), outputs: OUTCOME,
            summary: "Switches the torch or light at a place; without `on`, toggles it.",
        }
        Door {
            inputs: ports!(fire: Any, at: Position[!], open: Boolean, locked: Boolean),
            outputs: OUTCOME,
            summary: "Opens a door, locks it, or with neither set, shuts and unlocks it.",
        }
        Spawn {
            inputs: ports!(fire: Any, at: Position[!], kind: Text, called: Text),
            outputs: ports!(guard: Entity, succeeded: Boolean, failed: Boolean),
            summary: "Adds a guard of `kind`, whom other nodes know by the name in `called`.",
        }
        GiveKey {
            inputs: ports!(fire: Any, key: Text[!]),
            outputs: OUTCOME,
            summary: "Gives the thief a named key.",
        }
        GiveClue {
            inputs: ports!(fire: Any, at: Position[!]),
            outputs: OUTCOME,
            summary: "Puts the note or conversation at `at` in his notebook.",
        }
        Fail {
            inputs: ports!(fire: Any, text: Text[!]),
            outputs: OUTCOME,
            summary: "Ends the heist as lost, and says why.",
        }
        SetObjective {
            inputs: ports!(fire: Any, text: Text[!], at: Position), outputs: OUTCOME,
            summary: "Rewords the objective; with `at`, the thief must go there before leaving.",
        }
    }
}

impl NodeKind {
    /// A source fires by itself; every other node needs a wire into a trigger.
    pub fn is_source(self) -> bool {
        self.inputs().iter().all(|port| port.holds != PortType::Any)
    }

    /// A wire that names no input goes to the first. Saves hold them by place, so a new one goes last.
    pub fn inputs(self) -> &'static [Port] {
        self.row().inputs
    }

    /// Outputs fire in this order, values before the signal that would use them.
    pub fn outputs(self) -> &'static [Port] {
        self.row().outputs
    }
}

#[test]
fn every_input_keeps_the_place_that_saves_know_it_by() {
    let stored = "timer turns repeat, thief_enters zone, loot_taken at, light_out at, any fire, \
        all a b c d, once fire, delay fire turns, counter fire reset target, \
        branch fire condition, go_to fire who to, follow_path fire who path loops, \
        follow fire who leader turns, say fire who text, hint fire text, \
        noise fire at loudness suspicious, switch_light fire at on, door fire at open locked, \
        spawn fire at kind called, set_objective fire text at, watch number, used at, felled who, \
        noticed who, job_done number, clue_learned at, key_taken key, compare fire value with, \
        give_key fire key, give_clue fire at, fail fire text";
    for node in stored.split(", ") {
        let words: Vec<&str> = node.split(' ').collect();
        let kind: NodeKind = words[0].parse().unwrap();
        let inputs: Vec<&str> = kind.inputs().iter().map(|port| port.name).collect();
        assert!(inputs.starts_with(&words[1..]), "{kind} now has {inputs:?}");
    }
}
