//! The rows above and below the map: title, tools, inks, status and keys.

use super::Editor;
use super::document::items;
use super::document::paint::Ink;
use super::orders::{EditOrder, MapOrder};
use super::popup::Popup;
use super::tools::DrawTool;
use crate::app::ui::widgets::hints;
use crate::app::ui::{Canvas, Input, MouseKind, Style};
use crate::content::Thing;
use crate::engine::grid::{Pos, Rect};

/// The tools that the mouse can take up.
const TOOLS: [DrawTool; 9] = [
    DrawTool::Brush,
    DrawTool::Line,
    DrawTool::Box,
    DrawTool::Solid,
    DrawTool::Fill,
    DrawTool::Terrain,
    DrawTool::Zone,
    DrawTool::Select,
    DrawTool::Paste,
];

impl Editor {
    /// The order for a click on one of the bars.
    pub(super) fn button(&mut self, input: Input) -> Option<EditOrder> {
        let Input::Mouse(mouse) = input else { return None };
        let hit = self
            .buttons
            .iter()
            .find(|(area, _)| mouse.kind == MouseKind::Click && area.contains(mouse.at));
        match hit?.1.clone() {
            // With the mouse a shape begins at the next click, and not at the cursor.
            EditOrder::Map(order @ MapOrder::Start(_)) => {
                self.obey_on_map(order);
                self.hand.corner = None;
                Some(EditOrder::Nothing)
            }
            order => Some(order),
        }
    }

    /// Draws text that can be clicked, and returns the column after it.
    fn draw_button(
        &mut self,
        canvas: &mut Canvas,
        at: Pos,
        text: &str,
        style: Style,
        order: EditOrder,
    ) -> i32 {
        let end = canvas.text(at.x, at.y, text, style);
        self.buttons.push((Rect::sized(at + canvas.area().min, end - at.x, 1), order));
        end
    }

    pub(super) fn draw_bars(&mut self, canvas: &mut Canvas) {
        let bottom = canvas.height() - 1;
        self.buttons.clear();
        self.draw_title(canvas);
        if !self.shows_script {
            self.draw_tools(canvas, bottom - 3);
            self.draw_inks(canvas, bottom - 2);
        }
        let (status, style) = self.status(canvas);
        canvas.text_cut(1, bottom - 1, canvas.width() - 2, &status, style);
        hints(canvas, bottom, self.hints());
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        let (theme, tiles) = (canvas.theme, &self.level().tiles);
        let size = format!(" {}×{}", tiles.width(), tiles.height());
        let x = canvas.text_cut(1, 0, canvas.width() - 58, &self.file.name(), theme.title);
        canvas.spans(
            x,
            0,
            &[(if self.is_unsaved() { "*" } else { "" }, theme.title), (&size, theme.dim)],
        );
        let errors = self.survey.faults.iter().filter(|fault| fault.is_error()).count();
        let counted =
            |count, what| format!("! {count} {what}{}", if count == 1 { "" } else { "s" });
        let (verdict, style) = match (errors, self.survey.faults.len()) {
            (_, 0) => ("✓ no faults".into(), theme.good),
            (0, warnings) => (counted(warnings, "warning"), theme.warning),
            (errors, _) => (counted(errors, "error"), theme.danger),
        };
        let view = if self.shows_script { "Map" } else { "Script" };
        let buttons = [
            (&*verdict, style, EditOrder::ListFaults),
            (self.overlay.into(), theme.text, EditOrder::CycleOverlay(1)),
            (view, theme.text, EditOrder::SwitchView),
            ("Play", theme.text, EditOrder::Play),
            ("Menu", theme.text, EditOrder::Menu),
        ];
        let mut x = canvas.width() - 44;
        for ((text, style, order), room) in buttons.into_iter().zip([16, 8, 8, 6, 5]) {
            self.draw_button(canvas, Pos::new(x, 0), text, style, order);
            x += room;
        }
    }

    fn draw_tools(&mut self, canvas: &mut Canvas, y: i32) {
        let theme = canvas.theme;
        let mut x = 0;
        for tool in TOOLS {
            let in_hand = tool == self.hand.tool
                || (tool, self.hand.tool) == (DrawTool::Brush, DrawTool::Pen);
            let style = if in_hand { theme.selected } else { theme.text };
            let name = format!(" {} ", <&str>::from(tool));
            x = self.draw_button(
                canvas,
                Pos::new(x, y),
                &name,
                style,
                EditOrder::Map(MapOrder::Start(tool)),
            );
        }
        let ink = format!("ink: {}", self.hand.ink.label());
        self.draw_button(
            canvas,
            Pos::new(x + 1, y),
            &ink,
            theme.bright,
            EditOrder::Map(MapOrder::Palette),
        );
    }

    fn draw_inks(&mut self, canvas: &mut Canvas, y: i32) {
        let theme = canvas.theme;
        let mut x = 1;
        for (key, ink) in Ink::all().into_iter().filter_map(|(key, ink)| Some((key?, ink))) {
            let style = if ink == self.hand.ink { theme.selected } else { theme.key };
            x = self.draw_button(
                canvas,
                Pos::new(x, y),
                &format!("{key} "),
                style,
                EditOrder::Map(MapOrder::Dip(ink)),
            );
        }
        self.draw_button(
            canvas,
            Pos::new(x + 1, y),
            "more…",
            theme.text,
            EditOrder::Map(MapOrder::Palette),
        );
    }

    /// The last message, or the fault under the cursor, or what is there.
    fn status(&self, canvas: &mut Canvas) -> (String, Style) {
        let (theme, level, at) = (canvas.theme, self.level(), self.hand.cursor);
        if let Some(message) = &self.message {
            return (message.clone(), theme.bright);
        } else if let Some(picking) = &self.hand.picking {
            return (format!("{at} Choosing `{}`.", picking.key), theme.bright);
        } else if let Some(advice) = self.form_advice() {
            return (advice.into(), theme.text);
        } else if self.shows_script {
            return self.graph.status(level, &self.survey.faults, theme);
        } else if self.survey.is_blocked {
            return (
                "This overlay needs a map that can be played. Press ! to see why not.".into(),
                theme.warning,
            );
        } else if let Some(fault) = self.survey.faults.iter().find(|fault| fault.at == Some(at)) {
            return (format!("{at} {}: {}", fault.severity, fault.message), theme.warning);
        }
        let mut end = canvas.width() - 1;
        for (shade, meaning) in self.overlay.legend().iter().rev() {
            let y = canvas.height() - 2;
            end = canvas.text_before(end, y, meaning, theme.dim) - 3;
            shade.sample(theme).draw(canvas, Pos::new(end, y));
            end -= 2;
        }
        let tile = level.tiles.at(at);
        let mut parts: Vec<String> =
            items::all_at(level, at).into_iter().map(|i| items::label(level, i)).collect();
        parts.extend((level.start == Some(at)).then(|| "thief".into()));
        parts.extend((tile.thing != Thing::Nothing).then(|| tile.thing.label()));
        parts.extend((tile.thing != Thing::Wall).then(|| tile.ground.to_string()));
        parts.extend((!tile.is_solid()).then(|| format!("light {}", self.survey.scene.light(at))));
        let size = self.hand.corner.map(|corner| Rect::spanning(corner, at));
        parts.extend(size.map(|area| format!("{}×{}", area.width(), area.height())));
        let text = format!("{at} {}", parts.join(", "));
        (text.chars().take(end.max(0) as usize).collect(), theme.text)
    }

    fn is_on_guard(&self) -> bool {
        self.level().guards.iter().any(|guard| guard.at == self.hand.cursor)
    }

    fn hints(&self) -> &'static [(&'static str, &'static str)] {
        match (&self.hand.picking, self.popups.last(), self.hand.tool) {
            (Some(picking), ..) if picking.path.is_some() => &[
                ("Space", "add a point"),
                ("1-9", "add a tag"),
                ("Backspace", "drop one"),
                ("Enter", "done"),
                ("Esc", "cancel"),
            ],
            (Some(_), ..) => {
                &[("arrows", "move"), ("Enter", "here"), ("1-9", "at a tag"), ("Esc", "cancel")]
            }
            (_, Some(Popup::Form(_)), _) => {
                &[("Enter", "change"), ("Left Right", "step"), ("Delete", "unset"), ("Esc", "done")]
            }
            (_, Some(_), _) => &[("Enter", "choose"), ("Esc", "cancel")],
            _ if self.shows_script => &[
                ("a", "add"),
                ("w", "wire"),
                ("x", "cut wire"),
                ("Enter", "tune"),
                ("e", "export"),
                ("i", "import"),
                ("g", "map"),
                ("?", "keys"),
            ],
            (.., DrawTool::Brush) if self.is_on_guard() => &[
                ("w", "route"),
                ("Enter", "tune"),
                ("m", "move"),
                ("Delete", "remove"),
                ("u", "undo"),
                ("Ctrl-G", "play"),
                ("?", "keys"),
            ],
            (.., DrawTool::Brush) => &[
                ("# . @", "draw"),
                ("b", "box"),
                ("Enter", "tune"),
                ("u", "undo"),
                ("Ctrl-G", "play"),
                ("Esc", "menu"),
                ("Ctrl-S", "save"),
                ("l", "line"),
                ("Tab", "overlay"),
                ("f", "fill"),
                ("s", "select"),
                ("g", "script"),
                ("?", "keys"),
            ],
            (.., DrawTool::Pen) => {
                &[("arrows", "draw"), ("# . ,", "change ink"), ("Esc", "lift the pen")]
            }
            (.., DrawTool::Select) => &[
                ("c", "copy"),
                ("Ctrl-X", "cut"),
                ("Delete", "clear"),
                ("t", "terrain"),
                ("z", "zone"),
                ("Esc", "cancel"),
            ],
            (.., DrawTool::Terrain) => {
                &[("Space", "paint"), ("Enter", "tune the terrain"), ("Esc", "done")]
            }
            (.., DrawTool::Paste) => {
                &[("arrows", "move"), ("Space", "paste here"), ("Esc", "done")]
            }
            (.., DrawTool::Zone) => {
                &[("arrows", "stretch"), ("Space", "make the zone"), ("Esc", "cancel")]
            }
            _ => &[
                ("arrows", "move"),
                ("Space", "draw in this ink"),
                ("# . ,", "draw in that"),
                ("Esc", "cancel"),
            ],
        }
    }
}
