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
    let (before, _) = file.load();
    let mut settings = before.clone();
    settings.colours = Colours::True;
    settings.bind(Action::Look, Key::Char('c'));
    settings.bind(Action::Run, Key::Char('"'));
    settings.reset_keys(Action::Help);
    file.save(&before, &settings).unwrap();
    assert_eq!(file.load(), (settings, vec![]));
    let text = fs::read_to_string(&file.0).unwrap();
    assert!(text.contains("# my terminal lies") && text.contains("# Closer to hand."), "{text}");
}

/// The text of a file after a change has been saved in it.
fn after(text: &str, change: impl FnOnce(&mut Settings)) -> String {
    let (_folder, file) = file_with(text);
    let (before, _) = file.load();
    let mut settings = before.clone();
    change(&mut settings);
    file.save(&before, &settings).unwrap();
    assert_eq!(file.load(), (settings, vec![]));
    fs::read_to_string(&file.0).unwrap()
}

#[test]
fn resetting_a_key_keeps_every_comment_in_place_however_the_table_is_written() {
    for (old, new) in [
        (
            "[keys]\n# above\nwait = 'q' # beside\n# next\nhelp = 'F2'\n",
            "[keys]\n# above\n# beside\n# next\nhelp = 'F2'\n",
        ),
        ("[keys] # mine\n  # last\n  \"wait\" = '#'\n", "[keys] # mine\n  # last\n"),
        ("[keys]\nwait = [ # one\n 'q', # two\n] # three", "[keys]\n# one\n# two\n# three"),
        ("# above\nkeys.wait = 'q' # beside\n", "# above\n# beside\n"),
        ("keys = {wait = 'q', help = 'F2'} # beside\n", "keys = { help = 'F2'} # beside\n"),
        ("keys = {\n# above\nwait = 'q', # beside\n}\n", "keys = {\n# above\n # beside\n}\n"),
    ] {
        for (mark, ending) in [("", "\n"), ("", "\r\n"), ("\u{feff}", "\r\n")] {
            let file = |text: &str| format!("{mark}version = 1\n{text}").replace('\n', ending);
            assert_eq!(after(&file(old), |settings| settings.reset_keys(Action::Wait)), file(new));
        }
    }
}

#[test]
fn changing_a_value_keeps_the_comments_inside_it_and_the_line_endings() {
    let old = "version = 1\r\nmouse = true # yes\r\n[keys]\r\nwait = [\r\n'q', # near\r\n]\r\n";
    let new = after(old, |settings| {
        settings.mouse = false;
        settings.bind(Action::Wait, Key::Char('w'));
    });
    let expected = "version = 1\nmouse = false # yes\n[keys]\n# near\nwait = [\"w\", \"q\"]\n";
    assert_eq!(new, expected.replace('\n', "\r\n"));
}

#[test]
fn a_change_made_elsewhere_since_the_file_was_read_is_kept() {
    let theirs = "version = 1\ncolours = 16\n[keys]\nwait = 'q'\n";
    let ((_folder, file), stale) = (file_with(theirs), Settings::default());
    let mut clashing = stale.clone();
    clashing.bind(Action::Look, Key::Char('q'));
    assert!(file.save(&stale, &clashing).unwrap_err().contains("bound to both"));
    file.save(&stale, &Settings { mouse: false, ..stale.clone() }).unwrap();
    assert_eq!(fs::read_to_string(&file.0).unwrap(), theirs.replace("16", "16\nmouse = false"));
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
        assert!(file.save(&Settings::default(), &settings).is_err());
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
