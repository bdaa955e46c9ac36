//! What takes both a tile and a table: jobs, clues, named keys and levers.

use super::paint::{self, Ink};
use super::{items, script};
use crate::content::{JobKind, JobMark, Thing};
use crate::engine::grid::Pos;
use crate::engine::level::script::{NodeKind, Value};
use crate::engine::level::{Actor, Clue, Item, Level, NamedKey, Objective, Stack, Table};

#[derive(Clone, Copy, Debug)]
pub enum Addition {
    Note,
    Conversation,
    Key,
    Lever,
    Job(JobKind),
}

/// Gives the new item, or says why it cannot go there.
pub fn add(level: &mut Level, addition: Addition, at: Pos) -> Result<Item, &'static str> {
    if !level.tiles.contains(at) {
        return Err("Put the cursor on the map first.");
    }
    let draw = |level: &mut Level, stack: Stack| paint::paint(level, Ink::Glyph(stack), &[at]);
    let is_person = level.has_person_at(at);
    let table = match addition {
        Addition::Note => {
            draw(level, Stack::of_thing(Thing::Note));
            let index = level.notes.iter().position(|note| note.at == at);
            return Ok(Table::Note.item(index.unwrap_or_default()));
        }
        Addition::Conversation if !is_person => return Err("Put the cursor on the speaker first."),
        Addition::Conversation => {
            level.conversations.push(Clue { at, ..Clue::default() });
            Table::Conversation
        }
        Addition::Key => {
            if !is_person {
                draw(level, Stack::of_thing(Thing::Key));
            }
            let name = items::free_name("brass", |name| level.key_named(name).is_some());
            level.keys.push(NamedKey { name, at: Some(at), opens: Vec::new() });
            Table::Key
        }
        Addition::Lever => {
            draw(level, Stack::of_thing(Thing::Lever));
            let index = script::add(level, NodeKind::Used);
            level.script[index].values.insert("at".into(), Value::Position(at));
            Table::Node
        }
        Addition::Job(kind) => {
            match kind.row().mark {
                JobMark::Thing(thing) => draw(level, Stack::of_thing(thing)),
                JobMark::Person(usual) if is_person && !usual.row().captive => {}
                JobMark::Person(usual) => {
                    draw(level, Stack { actor: Some(Actor::Guard(usual)), ..Stack::default() })
                }
            }
            level.objectives.push(Objective { kind, at: Some(at), ..Objective::default() });
            Table::Objective
        }
    };
    Ok(table.item(level.count(table).saturating_sub(1)))
}
