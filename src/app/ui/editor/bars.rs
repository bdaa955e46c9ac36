//! The rows above and below the map: title, tools, inks, status and keys.

use super::Editor;
use super::document::items;
use super::document::paint::Ink;
use super::orders::EditOrder::Map;
use super::orders::{EditOrder, MapOrder};
use super::popup::Popup;
use super::tools::DrawTool;
use crate::app::ui::widgets::keys_row;
use crate::app::ui::{Canvas, Input, Mouse, MouseKind, Style};
use crate::app::wording::counted;
use crate::content::Thing;
use crate::engine::grid::{Pos, Rect};
use strum::VariantArray;

/// Inks that a narrow screen leaves to the palette, and the columns from which it has room for them.
const RARE_INKS: &str = "DWIYZP";
const ROOM_FOR_ALL_INKS: i32 = 92;

/// Where a click stands for an order, as last drawn.
#[derive(Default)]
pub struct Buttons(Vec<(Rect, EditOrder)>);

impl Buttons {
    /// Draws text that can be clicked, and returns the column after it.
    fn add(&mut self, row: &mut Canvas, x: i32, text: &str, style: Style, order: EditOrder) -> i32 {
        let end = row.text(x, 0, text, style);
        self.0.push((row.sub(x, 0, end - x, 1).area(), order));
        end
    }
}

impl Editor {
    /// The order for a click on one of the bars.
    pub(super) fn button(&mut self, input: Input) -> Option<EditOrder> {
        let Input::Mouse(Mouse { kind: MouseKind::Click, at }) = input else { return None };
        match self.buttons.0.iter().find(|(area, _)| area.contains(at))?.1.clone() {
            // With the mouse a shape begins at the next click, and not at the cursor.
            Map(order @ MapOrder::Start(_)) => {
                self.obey_on_map(order);
                self.hand.corner = None;
                Some(EditOrder::Nothing)
            }
            order => Some(order),
        }
    }

    pub(super) fn draw_bars(&mut self, canvas: &mut Canvas) {
        let bottom = canvas.height() - 1;
        self.buttons.0.clear();
        self.draw_title(canvas);
        if !self.shows_script {
            self.draw_tools(&mut canvas.within(canvas.row(bottom - 3)));
            self.draw_inks(&mut canvas.within(canvas.row(bottom - 2)));
        }
        let (status, style) = self.status(canvas);
        canvas.text_cut(1, bottom - 1, canvas.width() - 2, &status, style);
        keys_row(canvas, bottom, self.hints());
    }

    fn draw_title(&mut self, canvas: &mut Canvas) {
        let (theme, tiles) = (canvas.theme, &self.level().tiles);
        let size = format!(" {}×{}", tiles.width(), tiles.height());
        let x = canvas.text_cut(1, 0, canvas.width() - 58, &self.file.name(), theme.title);
        let unsaved = if self.is_unsaved() { "*" } else { "" };
        canvas.spans(x, 0, &[(unsaved, theme.title), (&size, theme.dim)]);
        let errors = self.survey.faults.iter().filter(|fault| fault.is_error()).count();
        let (verdict, style) = match (errors, self.survey.faults.len()) {
            (_, 0) => ("✓ no faults".into(), theme.good),
            (0, warnings) => (format!("! {}", counted(warnings, "warning")), theme.warning),
            (errors, _) => (format!("! {}", counted(errors, "error")), theme.danger),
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
            self.buttons.add(canvas, x, text, style, order);
            x += room;
        }
    }

    fn draw_tools(&mut self, row: &mut Canvas) {
        let (theme, held) = (row.theme, self.hand.tool);
        let mut x = 0;
        // The pen is for the keyboard alone.
        for &tool in DrawTool::VARIANTS.iter().filter(|&&tool| tool != DrawTool::Pen) {
            let in_hand = tool == held || (tool, held) == (DrawTool::Brush, DrawTool::Pen);
            let style = if in_hand { theme.selected } else { theme.text };
            let name = format!(" {} ", <&str>::from(tool));
            x = self.buttons.add(row, x, &name, style, Map(MapOrder::Start(tool)));
        }
        let ink = format!("ink: {}", self.hand.ink.label());
        self.buttons.add(row, x + 1, &ink, theme.bright, Map(MapOrder::Palette));
    }

    fn draw_inks(&mut self, row: &mut Canvas) {
        let theme = row.theme;
        let mut x = 1;
        for (key, ink) in Ink::all().into_iter().filter_map(|(key, ink)| Some((key?, ink))) {
            if RARE_INKS.contains(key) && row.width() < ROOM_FOR_ALL_INKS {
                continue;
            }
            let style = if ink == self.hand.ink { theme.selected } else { theme.key };
            x = self.buttons.add(row, x, &format!("{key} "), style, Map(MapOrder::Dip(ink)));
        }
        self.buttons.add(row, x + 1, "more…", theme.text, Map(MapOrder::Palette));
    }

    /// The last message, or the fault under the cursor, or what is there.
    fn status(&self, canvas: &mut Canvas) -> (String, Style) {
        let (theme, level, at) = (canvas.theme, self.level(), self.hand.cursor);
        if let Some(message) = &self.message {
            return (message.clone(), theme.bright);
        } else if self.making.is_pending() {
            return ("Making the heist… Esc cancels.".into(), theme.bright);
        } else if let Some(picking) = &self.hand.picking {
            return (format!("{at} Choosing `{}`.", picking.key), theme.bright);
        } else if let Some(advice) = self.form_advice() {
            return (advice.into(), theme.text);
        } else if self.shows_script {
            return self.graph.status(level, &self.survey.faults, theme);
        } else if self.survey.unproven.is_some() {
            return ("Looking for a ghost route…".into(), theme.dim);
        } else if self.survey.is_blocked {
            let text = "This overlay needs a map that can be played. Press ! to see why not.";
            return (text.into(), theme.warning);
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
        if level.start == Some(at) {
            parts.push("thief".into());
        }
        if tile.thing != Thing::Nothing && !parts.contains(&tile.thing.label()) {
            parts.push(tile.thing.label());
        }
        if tile.thing != Thing::Wall {
            parts.push(tile.ground.to_string());
        }
        if !tile.is_solid() {
            parts.push(format!("light {}", self.survey.scene.light(at)));
        }
        if let Some(area) = self.hand.corner.map(|corner| Rect::spanning(corner, at)) {
            parts.push(format!("{}×{}", area.width(), area.height()));
        }
        let floor = level.floors.iter().rfind(|floor| floor.top <= at.y);
        let floor = floor.map(|floor| format!("{}: ", floor.name)).unwrap_or_default();
        let text = format!("{at} {floor}{}", parts.join(", "));
        (text.chars().take(end.max(0) as usize).collect(), theme.text)
    }

    fn is_on_guard(&self) -> bool {
        self.level().guards.iter().any(|guard| guard.at == self.hand.cursor)
    }

    fn hints(&self) -> &'static str {
        match (&self.hand.picking, self.popups.last(), self.hand.tool) {
            (Some(picking), ..) if picking.path.is_some() => {
                "`Space` add a point `1-9` add a tag `Backspace` drop one `Enter` done \
                 `Esc` cancel"
            }
            (Some(_), ..) => "`arrows` move `Enter` here `1-9` at a tag `Esc` cancel",
            (_, Some(Popup::Form(_)), _) => {
                "`Enter` change `Left Right` step `Delete` unset `Esc` done"
            }
            (_, Some(_), _) => "`Enter` choose `Esc` cancel",
            _ if self.shows_script => {
                "`a` add `w` wire `x` cut wire `Enter` tune `e` export `i` import `g` map \
                 `?` keys"
            }
            (.., DrawTool::Brush) if self.is_on_guard() => {
                "`w` route `Enter` tune `m` move `Delete` remove `u` undo `Ctrl-G` play `?` keys"
            }
            (.., DrawTool::Brush) => {
                "`# . @` draw  `b` box  `a` add  `Enter` tune  `Ctrl-G` play  `Esc` menu  `u` undo  \
                 `Ctrl-S` save `l` line `Tab` overlay `f` fill `s` select `g` script `?` keys"
            }
            (.., DrawTool::Pen) => "`arrows` draw `# . ,` change ink `Esc` lift the pen",
            (.., DrawTool::Select) => {
                "`c` copy `Ctrl-X` cut `Delete` clear `t` terrain `z` zone `Esc` cancel"
            }
            (.., DrawTool::Terrain) => "`Space` paint `Enter` tune the terrain `Esc` done",
            (.., DrawTool::Paste) => "`arrows` move `Space` paste here `Esc` done",
            (.., DrawTool::Zone) => "`arrows` stretch `Space` make the zone `Esc` cancel",
            _ => "`arrows` move `Space` draw in this ink `# . ,` draw in that `Esc` cancel",
        }
    }
}
