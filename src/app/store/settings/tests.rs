use super::*;
use std::fs;

/// Version 1 of the format, which must load for ever.
const FROZEN: &str = r#"version = 1
colours = "256"  # my terminal lies
colour_blind = true
glyphs = "ascii"
narrow_tiles = true
reduced_motion = true
mouse = false
ask_first = false
mind_view = true
preset = "vi"

[keys]
# Closer to hand.
wait = ["s", "Space"]
help = "F2"
"#;

fn file_with(text: impl AsRef<[u8]>) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile(folder.path().join("settings.toml"));
    fs::write(&file.0, text).unwrap();
    (folder, file)
}

#[test]
fn the_frozen_sample_loads() {
    let (_folder, file) = file_with(FROZEN);
    let (settings, problems) = file.load();
    assert_eq!(problems, [""; 0]);
    for setting in SETTINGS {
        assert_ne!(
            (setting.get)(&settings),
            (setting.get)(&Settings::default()),
            "{}",
            setting.name
        );
    }
    let keymap = settings.keymap();
    assert_eq!(keymap.action(Key::Char(' ')), Some(Action::Wait));
    assert_eq!(keymap.action(Key::Char('.')), None);
    assert_eq!(keymap.fill("{move}, {wait}, {help}, {run_west}, {x}"), "hjkl, s, F2, H, {x}");
}

#[test]
fn saving_keeps_comments_and_reads_back_the_same() {
    let (_folder, file) = file_with(FROZEN);
    let (mut settings, _) = file.load();
    settings.colours = Colours::True;
    settings.bind(Action::Look, Key::Char('c'));
    settings.bind(Action::Run, Key::Char('"'));
    settings.reset_keys(Action::Help);
    file.save(&settings).unwrap();
    assert_eq!(file.load(), (settings, vec![]));
    let text = fs::read_to_string(&file.0).unwrap();
    assert!(text.contains("# my terminal lies") && text.contains("# Closer to hand."), "{text}");
}

#[test]
fn a_mistake_names_its_line_and_the_file_is_left_alone() {
    let cases: [(&[u8], &str); 10] = [
        (b"mouse = false\nglyphs = \n", "line 2: "),
        (b"\n\ncolors = 16", "line 3: there is no setting `colors`; did you mean `colours`?"),
        (b"glyphs = 'runes'", "line 1: `glyphs` must be one of: auto, unicode, ascii"),
        (b"version = 9", "line 1: version 9 is from a newer Lampblack"),
        (b"[keys]\nwiat = 'w'", "line 2: there is no action `wiat`; did you mean `wait`?"),
        (b"[keys]\nwait = 'Hyper'", "line 2: `Hyper` is not a key"),
        (b"[keys]\nwait = 'ctrl+c'", "line 2: Ctrl-C always saves and quits"),
        (b"[keys]\nwait = 'q'\nlook = 'q'", "line 3: `q` is bound to both `wait` and `look`"),
        (b"[keys]\nwait = 'x'", "line 2: `x` clashes with `look`, which now has no key"),
        (b"mouse = true\n\xff", "line 2: this is not UTF-8"),
    ];
    for (text, expected) in cases {
        let (_folder, file) = file_with(text);
        let (settings, problems) = file.load();
        assert!(problems.len() == 1 && problems[0].contains(expected), "{problems:?}");
        assert!(file.save(&settings).is_err());
        assert_eq!(fs::read(&file.0).unwrap(), text);
    }
}

#[test]
fn a_binding_wins_quietly_over_an_action_that_came_later() {
    let (_folder, file) = file_with("[keys]\nwait = 'P'\nlook = 'v'");
    let (settings, problems) = file.load();
    assert_eq!(problems, [""; 0]);
    let actions = ['P', 'v'].map(|key| settings.keymap().action(Key::Char(key)));
    assert_eq!(actions, [Some(Action::Wait), Some(Action::Look)]);
}

#[test]
fn the_good_lines_of_a_faulty_file_still_count() {
    let (_folder, file) = file_with("\u{feff}nonsense = 1\r\ncolours = 16\r\n");
    assert_eq!(file.load().0.colours, Colours::Basic);
}

#[test]
fn no_preset_has_a_clash_and_every_key_name_reads_back() {
    for &preset in Preset::VARIANTS {
        let keymap = Keymap::new(preset, &BTreeMap::new());
        for &action in Action::VARIANTS {
            assert_eq!(keymap.keys(action).collect::<Vec<_>>(), preset.keys(action));
            assert!(keymap.keys(action).next().is_some(), "{action}");
            assert!(keymap.keys(action).all(|key| key.to_string().parse() == Ok(key)));
        }
    }
}
