//! The script as trees of wires, one for each source, and the orders that change it.

use super::Editor;
use super::document::{items, script};
use super::form::{Form, Tuned, spell};
use super::orders::EditOrder::Script;
use super::orders::{EditOrder, ScriptOrder};
use super::popup::{Popup, Row};
use crate::app::ui::widgets::{Answer, List};
use crate::app::ui::{Canvas, Input, Keymap, Style, Theme};
use crate::engine::level::script::{NodeKind, Port, PortType, ScriptNode, Wire};
use crate::engine::level::{Fault, Level, Table};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// A longer chain is not indented further.
const MAX_DEPTH: usize = 10;

/// A node, or a wire and the node that it leads to.
#[derive(Default)]
struct TreeRow<'a> {
    branches: String,
    /// With the node that it comes from.
    wire: Option<(usize, &'a Wire)>,
    /// `None` at the end of a wire to nowhere.
    node: Option<usize>,
    /// Whether the node's own wires are shown elsewhere.
    is_repeat: bool,
}

fn lines(script: &[ScriptNode]) -> Vec<TreeRow<'_>> {
    let by_name: BTreeMap<&str, usize> =
        script.iter().enumerate().map(|(i, node)| (&*node.name, i)).collect();
    let wired: BTreeSet<&str> =
        script.iter().flat_map(|node| &node.wires).map(|wire| &*wire.node).collect();
    // A loop that nothing leads into has no root, so every node gets a second chance to be one.
    let roots = (0..script.len()).filter(|&index| !wired.contains(&*script[index].name));
    let mut shown = vec![false; script.len()];
    let mut lines = Vec::new();
    for root in roots.chain(0..script.len()) {
        if shown[root] {
            continue;
        }
        let mut open = vec![TreeRow { node: Some(root), ..TreeRow::default() }];
        while let Some(mut line) = open.pop() {
            line.is_repeat = line.node.is_some_and(|node| shown[node]);
            if let Some(from) = line.node
                && !line.is_repeat
            {
                shown[from] = true;
                let trunk = line.branches.replace('├', "│").replace('└', " ");
                let trunk: String = trunk.chars().take(2 * MAX_DEPTH).collect();
                for (from_last, wire) in script[from].wires.iter().rev().enumerate() {
                    let branches = format!("{trunk}{} ", if from_last == 0 { '└' } else { '├' });
                    let node = by_name.get(&*wire.node).copied();
                    open.push(TreeRow {
                        branches,
                        wire: Some((from, wire)),
                        node,
                        is_repeat: false,
                    });
                }
            }
            lines.push(line);
        }
    }
    lines
}

fn fault_of(faults: &[Fault], node: usize) -> Option<&Fault> {
    let item = Table::Node.item(node);
    faults.iter().find(|fault| fault.field.as_ref().is_some_and(|field| field.item == item))
}

#[derive(Debug, Default)]
pub struct Graph {
    list: List,
}

impl Graph {
    fn line<'a>(&self, level: &'a Level) -> Option<TreeRow<'a>> {
        lines(&level.script).into_iter().take(self.list.selected + 1).next_back()
    }

    pub fn select(&mut self, level: &Level, node: usize) {
        let found = lines(&level.script).iter().position(|line| line.node == Some(node));
        self.list.selected = found.unwrap_or(0);
    }

    pub fn handle(&mut self, input: Input, level: &Level, keymap: &Keymap) -> Option<EditOrder> {
        let reply = self.list.handle(input, lines(&level.script).len(), keymap);
        matches!(reply, Answer::Chosen(_)).then_some(Script(ScriptOrder::TuneNode))
    }

    /// The chosen node's fault, or what it does.
    pub fn status(&self, level: &Level, faults: &[Fault], theme: &Theme) -> (String, Style) {
        let Some(node) = self.line(level).and_then(|line| line.node) else {
            return (String::new(), theme.dim);
        };
        match fault_of(faults, node) {
            Some(fault) => (format!("{}: {}", fault.severity, fault.message), theme.warning),
            None => (level.script[node].kind.row().summary.into(), theme.text),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, level: &Level, faults: &[Fault]) {
        let (theme, lines) = (canvas.theme, lines(&level.script));
        if lines.is_empty() {
            let text = "This map has no script. Press a to add a source, such as start or thief_enters, \
                        then w to wire it to what should happen.";
            canvas.paragraph(2, 1, canvas.width() - 4, text, theme.text);
            canvas.point(2, 1);
        }
        self.list.draw(canvas, lines.len(), |row, index| {
            let line = &lines[index];
            let node = line.node.map(|node| &level.script[node]);
            let mut x = row.text(0, 0, &line.branches, theme.faint);
            if let Some((_, wire)) = line.wire {
                x = row.spans(x, 0, &[(&wire.output, theme.sound), (" → ", theme.dim)]);
            }
            let name = node.map(|node| &node.name).or(line.wire.map(|(_, wire)| &wire.node));
            x = row.text(x, 0, name.map_or("", |name| name), theme.bright);
            if let Some((_, wire)) = line.wire.filter(|(_, wire)| wire.input != "fire") {
                x = row.text(x, 0, &format!(".{}", wire.input), theme.sound);
            }
            if line.node.is_none_or(|node| fault_of(faults, node).is_some()) {
                x = row.text(x, 0, " !", theme.danger);
            }
            let Some(node) = node else { return };
            if line.is_repeat {
                row.text(x + 2, 0, "(as above)", theme.gold);
                return;
            }
            let kind: &str = node.kind.into();
            if !node.name.starts_with(kind) {
                x = row.text(x + 2, 0, kind, theme.gold);
            }
            let values = node.values.iter();
            let values: String =
                values.map(|(port, value)| format!("  {port}: {}", spell(level, value))).collect();
            row.text_cut(x, 0, row.width() - x, &values, theme.dim);
        });
    }
}

fn kinds(accepts: impl Fn(NodeKind) -> bool, from: Option<(usize, &'static str)>) -> Popup {
    let row = |kind: NodeKind| {
        Row::new(kind.to_string(), Script(ScriptOrder::Add(kind, from))).noting(kind.row().summary)
    };
    let kinds = NodeKind::VARIANTS.iter().copied().filter(|&kind| accepts(kind));
    Popup::choice("Add a node (type to find one)", kinds.map(row))
}

/// The input of this kind of node that suits an output best: one of its own type, or else a trigger.
fn input_for(kind: NodeKind, output: &Port) -> Option<&'static Port> {
    if kind.is_source() {
        return None;
    }
    let is_signal = output.holds == PortType::Boolean;
    let inputs = kind.inputs().iter().filter(|input| output.holds.feeds(input.holds));
    inputs.min_by_key(|input| (input.holds == output.holds) == is_signal)
}

impl Editor {
    fn output(&self, node: usize, name: &str) -> Option<&'static Port> {
        self.level().script.get(node)?.kind.outputs().iter().find(|port| port.name == name)
    }

    /// Orders that need a chosen node or wire do nothing without one.
    pub(super) fn obey_in_script(&mut self, order: ScriptOrder) -> Option<()> {
        let level = self.document.level();
        let line = self.graph.line(level);
        let chosen = line.as_ref().and_then(|line| line.node);
        match order {
            ScriptOrder::ChooseKind => self.popups.push(kinds(|_| true, None)),
            ScriptOrder::ChooseKindToWire(node, output) => {
                let port = self.output(node, output)?;
                self.popups
                    .push(kinds(|kind| input_for(kind, port).is_some(), Some((node, output))));
            }
            ScriptOrder::Add(kind, from) => self.add_node(kind, from),
            ScriptOrder::ChooseOutput => {
                let node = chosen?;
                let mut outputs = level.script[node].kind.outputs().to_vec();
                if let [only] = outputs[..] {
                    return self.obey_in_script(ScriptOrder::ChooseInput(node, only.name));
                }
                outputs.sort_by_key(|port| !matches!(port.name, "then" | "succeeded"));
                let order = |output| Script(ScriptOrder::ChooseInput(node, output));
                let row =
                    |Port { name, holds, .. }| Row::new(format!("{name} ({holds})"), order(name));
                let rows = outputs.into_iter().map(row);
                self.popups.push(Popup::choice("Wire from which output?", rows));
            }
            ScriptOrder::ChooseInput(node, output) => {
                let port = self.output(node, output)?;
                let new = Script(ScriptOrder::ChooseKindToWire(node, output));
                let mut rows = vec![Row::new("(a new node)", new)];
                for wire in script::possible_wires(level, &level.script[node], port) {
                    let label = format!("{}.{}", wire.node, wire.input);
                    rows.push(Row::new(label, Script(ScriptOrder::Connect(node, wire))));
                }
                self.popups.push(Popup::choice(format!("Wire `{output}` to"), rows));
            }
            ScriptOrder::Connect(node, wire) => {
                self.document.edit(|level| script::connect(level, node, wire));
                self.graph.select(self.document.level(), node);
            }
            ScriptOrder::Disconnect => {
                let (from, wire) = line?.wire.map(|(from, wire)| (from, wire.clone()))?;
                self.document.edit(|level| script::disconnect(level, from, &wire));
            }
            ScriptOrder::TuneNode => {
                self.popups.push(Popup::form(Tuned::Item(Table::Node.item(chosen?))))
            }
            ScriptOrder::RemoveNode => {
                let item = Table::Node.item(chosen?);
                self.document.edit(|level| items::remove(level, item));
            }
        }
        Some(())
    }

    fn add_node(&mut self, kind: NodeKind, from: Option<(usize, &'static str)>) {
        let ends = from.and_then(|(node, output)| {
            Some((node, output, input_for(kind, self.output(node, output)?)?))
        });
        let added = self.document.edit(|level| {
            let added = script::add(level, kind);
            if let Some((from, output, input)) = ends {
                let node = level.script[added].name.clone();
                let wire = Wire { output: output.into(), node, input: input.name.into() };
                script::connect(level, from, wire);
            }
            added
        });
        self.graph.select(self.document.level(), added);
        if kind.inputs().iter().any(|port| port.required) {
            let subject = Tuned::Item(Table::Node.item(added));
            self.popups.push(Popup::Form(Form { subject, list: List::at(1) }));
        }
    }
}
