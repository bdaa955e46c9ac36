//! Settings and key bindings. Each change applies and is saved at once.

use crate::app::store::settings::{SETTINGS, SettingSpec, Settings};
use crate::app::ui::widgets::{Answer, Dialog, List, keys_row};
use crate::app::ui::{Action, App, Canvas, Input, Key, Screen, Transition, help};
use crate::engine::grid::Dir;
use strum::VariantArray;

const VALUE_COLUMN: i32 = 32;

#[derive(Default)]
pub struct OptionsScreen {
    list: List,
    prompt: Option<KeyPrompt>,
}

enum KeyPrompt {
    /// Waiting for the key to bind.
    Capture(Action, Dialog<bool>),
    /// The key is taken. The answer says whether to take it anyway.
    Clash(Action, Key, Dialog<bool>),
}

#[derive(Clone, Copy)]
enum OptionRow {
    Setting(&'static SettingSpec),
    Binding(Action),
}

fn rows() -> Vec<OptionRow> {
    let bindings = Action::VARIANTS.iter().copied().map(OptionRow::Binding);
    SETTINGS.iter().map(OptionRow::Setting).chain(bindings).collect()
}

impl Screen for OptionsScreen {
    fn draw(&mut self, canvas: &mut Canvas, app: &App) {
        let (theme, rows) = (canvas.theme, rows());
        let mut page = canvas.within(canvas.middle(80, rows.len() as i32 + 7));
        let (width, height) = (page.width(), page.height());
        let mut frame = page.sub(0, 0, width, height - 4);
        let mut inside = frame.panel(frame.bounds(), "Options and keys");
        self.list.draw(&mut inside, rows.len(), |line, index| {
            let (label, value) = match rows[index] {
                OptionRow::Setting(setting) => {
                    (setting.label, shown((setting.get)(app.settings())).replace('_', " "))
                }
                OptionRow::Binding(action) => {
                    (action.summary(), help::all_keys(&app.keymap, action))
                }
            };
            let accent = if value == help::NO_KEY { theme.danger } else { theme.key };
            line.text(0, 0, label, theme.text);
            line.text(VALUE_COLUMN, 0, &value, accent);
        });
        help::draw_sample(&mut page, height - 4);
        let (about, keys) = match rows[self.list.selected] {
            OptionRow::Setting(setting) => (setting.help.into(), "`←→` change"),
            OptionRow::Binding(action) => {
                let about = format!("Called `{action}` in the settings file.");
                (about, "`Enter` add a key `Backspace` usual keys")
            }
        };
        page.text(1, height - 3, &about, theme.text);
        let path = app.home.settings().display().to_string();
        page.text_cut(1, height - 2, width - 2, &path, theme.faint);
        keys_row(&mut page, height - 1, &format!("`↑↓` choose {keys} `Esc` back"));
        if let Some(KeyPrompt::Capture(_, dialog) | KeyPrompt::Clash(.., dialog)) = &mut self.prompt
        {
            dialog.draw(canvas);
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Transition {
        if self.prompt.is_some() {
            self.answer(input, app);
            return Transition::Stay;
        }
        let rows = rows();
        let reply = self.list.handle(input, rows.len(), &app.keymap);
        match (reply, rows[self.list.selected]) {
            (Answer::Cancelled, _) => return Transition::Pop,
            (Answer::Busy, _) => {}
            (reply, OptionRow::Setting(setting)) => match (reply, input.direction(&app.keymap)) {
                (Answer::Chosen(_), _) | (_, Some(Dir::East)) => cycle(setting, 1, app),
                (_, Some(Dir::West)) => cycle(setting, -1, app),
                _ => app.report_unused(input),
            },
            (Answer::Chosen(_), OptionRow::Binding(action)) => {
                self.prompt = Some(capture(action, ""))
            }
            (_, OptionRow::Binding(action)) => {
                if matches!(input, Input::Key(Key::Backspace | Key::Delete)) {
                    change(app, |settings| settings.reset_keys(action));
                } else {
                    app.report_unused(input);
                }
            }
        }
        Transition::Stay
    }
}

fn shown(word: &str) -> &str {
    match word {
        "true" => "on",
        "false" => "off",
        other => other,
    }
}

fn cycle(setting: &SettingSpec, places: i32, app: &mut App) {
    let words = (setting.words)();
    let now = words.iter().position(|&word| word == (setting.get)(app.settings())).unwrap_or(0);
    let word = words[(now as i32 + places).rem_euclid(words.len() as i32) as usize];
    change(app, |settings| _ = (setting.set)(settings, word));
}

/// Changes the settings, and reports an action that this leaves without a key.
fn change(app: &mut App, edit: impl FnOnce(&mut Settings)) {
    let before = app.keymap.clone();
    app.change_settings(edit);
    let lost = |&&action: &&Action| {
        before.keys(action).next().is_some() && app.keymap.keys(action).next().is_none()
    };
    if let Some(action) = Action::VARIANTS.iter().find(lost) {
        app.notify(format!("\"{}\" now has no key.", action.summary()));
    }
}

fn capture(action: Action, complaint: &str) -> KeyPrompt {
    let text = format!("{complaint}Press the key for \"{}\", or Esc.", action.summary());
    KeyPrompt::Capture(action, Dialog::new("New key", text))
}

impl OptionsScreen {
    fn answer(&mut self, input: Input, app: &mut App) {
        match (&mut self.prompt, input) {
            (_, Input::Key(Key::Esc)) => self.prompt = None,
            (&mut Some(KeyPrompt::Capture(action, _)), Input::Key(key)) => {
                self.prompt = offer(action, key, app)
            }
            (&mut Some(KeyPrompt::Clash(action, key, ref mut dialog)), _) => {
                let agreed = dialog.handle(input, &app.keymap).close(&mut self.prompt);
                if agreed == Some(true) {
                    change(app, |settings| settings.bind(action, key));
                }
            }
            _ => {}
        }
    }
}

/// Binds the key, or gives the prompt that says why not.
fn offer(action: Action, key: Key, app: &mut App) -> Option<KeyPrompt> {
    if let Some(reason) = key.reserved_for() {
        return Some(capture(action, &format!("{key} {reason}.\n")));
    }
    if let Some(holder) = app.keymap.action(key).filter(|&holder| holder != action) {
        let text = format!("{key} is the key for \"{}\".", holder.summary());
        let dialog = Dialog::new("That key is taken", text).answer('n', "Leave it", false);
        let take = format!("Use it for \"{}\"", action.summary());
        return Some(KeyPrompt::Clash(action, key, dialog.answer('y', take, true)));
    }
    change(app, |settings| settings.bind(action, key));
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::ui::driver::Driver;

    #[test]
    fn a_setting_applies_at_once_and_is_saved() {
        let mut driver = Driver::new(OptionsScreen::default());
        assert!(!driver.text().is_ascii());
        assert!(driver.press("Down Down Left").text().is_ascii());
        let saved = App::headless(driver.app().home.clone());
        assert!(saved.theme.ascii);
    }

    #[test]
    fn a_clash_is_reported_before_a_key_is_taken() {
        let mut driver = Driver::new(OptionsScreen::default());
        driver.press("End Enter Enter").expect("Enter always confirms");
        driver.press("x").expect("x is the key for \"look around\"").press("n");
        assert_eq!(driver.app().keymap.action(Key::Char('x')), Some(Action::Look));
        driver.press("Enter x y").expect("\"look around\" now has no key");
        assert_eq!(driver.app().keymap.action(Key::Char('x')), Some(Action::Help));
    }

    #[test]
    fn a_broken_file_is_left_alone_and_the_player_is_told() {
        let mut driver = Driver::new(OptionsScreen::default());
        let path = driver.app().home.settings();
        std::fs::write(&path, "\nglyphs = = 1").unwrap();
        driver.press("Right").expect("not saved: settings.toml line 2");
        assert_eq!(std::fs::read_to_string(path).unwrap(), "\nglyphs = = 1");
    }
}
