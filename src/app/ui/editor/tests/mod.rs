//! The editor, driven by keys and clicks.

mod heists;

use super::Editor;
use crate::app::store::home::Home;
use crate::app::ui::driver::Driver;
use crate::app::ui::{Input, Key, Mouse, MouseKind, Screen, Transition};
use crate::engine::grid::Pos;
use crate::engine::level::MapFile;
use crate::engine::level::bundled::SERIES_MAPS;
use crate::engine::rng::Rng;
use crate::engine::{level, mapgen};
use std::fs;
use std::path::PathBuf;
use strum::VariantArray;

const FORMAT_1: &str = include_str!("../../../../engine/level/tests/format-1.map");
const ROOM: &str = "########\n#@.....#\n#......#\n#.....$#\n########\n";

/// The editor on a file in its scratch home.
struct EditorDriver {
    screen: Driver,
    path: PathBuf,
}

impl EditorDriver {
    fn new(map: &str) -> EditorDriver {
        let mut path = PathBuf::new();
        let screen = Driver::with(|app| {
            path = app.home.data("my map.map");
            fs::write(&path, map).unwrap();
            Box::new(Editor::open(Some(path.clone()), app).unwrap())
        });
        EditorDriver { screen, path }
    }

    fn saved(&mut self) -> String {
        self.screen.press("Ctrl-S").expect("Saved");
        fs::read_to_string(&self.path).unwrap()
    }

    /// A second run of the program, with the same home.
    fn reopen(&mut self) -> Driver {
        let home = self.screen.app().home.clone();
        open_in(&home, Some(&self.path))
    }

    fn click_text(&mut self, text: &str) {
        let at = self.screen.find(text);
        self.screen.mouse(MouseKind::Click, at).mouse(MouseKind::Release, at);
    }

    fn drag(&mut self, from: (i32, i32), to: (i32, i32)) {
        let [from, to] = [from, to].map(|(x, y)| Pos::new(2 * x, y + 1));
        self.screen
            .mouse(MouseKind::Click, from)
            .mouse(MouseKind::Drag, to)
            .mouse(MouseKind::Release, to);
    }
}

fn open_in(home: &Home, path: Option<&PathBuf>) -> Driver {
    Driver::with(|app| {
        app.home = home.clone();
        Box::new(Editor::open(path.cloned(), app).unwrap())
    })
}

/// Ends an editor with no chance to do anything more.
fn kill(editor: &mut Driver) {
    editor.settle().shell.screens.clear();
}

#[test]
fn the_keyboard_draws_copies_and_undoes() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Right Right l Down Down # Up + Left f , Right Right s Down Right Right c");
    ui.screen.press("Right Ctrl-V Space Esc T u");
    assert_eq!(ui.saved(), "########\n#@,#...#\n#,,+...#\n#,,#..$...\n#######..$\n");
    ui.screen.press("u u u u u").expect("nothing to undo");
    assert_eq!(ui.saved(), ROOM);
}

#[test]
fn the_mouse_draws_with_the_tools_and_inks_on_the_bars() {
    let mut ui = EditorDriver::new(ROOM);
    ui.drag((2, 1), (5, 1));
    ui.click_text("~ ");
    ui.click_text("solid");
    ui.drag((2, 2), (4, 3));
    assert_eq!(ui.saved(), "########\n#@####.#\n#.~~~..#\n#.~~~.$#\n########\n");
    ui.screen.press("u u");
    assert_eq!(ui.saved(), ROOM);
}

#[test]
fn a_guard_is_placed_routed_and_tuned_and_comments_stay() {
    let mut ui = EditorDriver::new(&format!("; mine\n{ROOM}"));
    ui.screen.press("Down 1 End A w 1 Up Right Right Space Enter Down Right Right Right");
    ui.screen.press("Enter").expect("tag 1, [3, 1]").press("Down Down Down Enter s o Enter");
    ui.screen.press("Down Down Enter 9 9 9 Enter").expect("from 0 to 120");
    ui.screen.press("Backspace Backspace Enter Left Esc");
    let guard =
        "[[guard]]\nat = [6, 2]\nfacing = \"southeast\"\nroute = [\"1\", [3, 1]]\nsight = 8\n";
    assert_eq!(ui.saved(), format!("; mine\n{}\n{guard}", ROOM.replace("#......#", "#1....A#")));
}

#[test]
fn faults_show_as_they_are_made_and_lead_to_their_tile() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.expect("no faults").press("Right l Down Down #").expect("1 error");
    ui.screen.press("! Enter").expect("[6, 3] error: the loot is out of reach");
    ui.screen.press("u").expect("no faults");
    ui.screen.press("Up Up Left Left Left Left * Down Left G Enter Down Down Down Right Esc");
    ui.screen.expect("1 warning").press("!").expect("starts in sight");
}

#[test]
fn each_overlay_follows_the_edits() {
    let mut ui = EditorDriver::new(&ROOM.replace('.', "_"));
    let board =
        |screen: &mut Driver| screen.settle().text().lines().skip(1).take(5).collect::<String>();
    for (name, edit, mark) in
        [("Light", "*", '9'), ("Sound", "M", '×'), ("Danger", "G", '╱'), ("Mesh", "#", 'c')]
    {
        assert!(!board(ui.screen.press("Tab").expect(name)).contains(mark), "{name}");
        let after = board(ui.screen.press("Right Right Down").press(edit));
        assert!(after.contains(mark), "{name}: {after}");
        ui.screen.press("u Left Left Up");
    }
}

#[test]
fn resizing_takes_the_outer_wall_along() {
    let mut ui = EditorDriver::new("####\n#@$#\n####\n");
    ui.screen.press("Esc r").type_text("5x4").press("Enter");
    assert_eq!(ui.saved(), "#####\n#@$.#\n#...#\n#####\n");
    ui.screen.press("Esc r").type_text("1 0 0 0").press("Enter");
    assert_eq!(ui.saved(), "######\n#.@$.#\n#....#\n######\n");
    ui.screen.press("Esc r").type_text("4 2").press("Enter");
    assert_eq!(ui.saved(), "####\n#.@$\n");
}

#[test]
fn every_key_of_a_form_is_explained_within_one_line() {
    let mut keys = Vec::new();
    for map in [FORMAT_1, SERIES_MAPS[1].text, SERIES_MAPS[2].text] {
        let level = level::read(map.as_bytes(), "x").unwrap();
        for item in level.items().filter(|item| item.table != level::Table::Node) {
            keys.extend(level.settings(item).iter().map(|setting| (Some(item.table), setting.key)));
        }
    }
    let dials = super::document::terrain::TerrainBrush::default().settings();
    for (table, key) in keys.into_iter().chain(dials.iter().map(|dial| (None, dial.key))) {
        assert!(super::advice::on(table, key).is_some_and(|line| line.len() <= 78), "{key}");
    }
    EditorDriver::new(ROOM).screen.press("Right N Enter Down").expect("Tiles that it carries");
}

#[test]
fn a_script_is_built_exported_and_imported() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("g a Enter w Enter h i Enter").expect("needs `text`");
    ui.screen.press("Enter").type_text("Hello").press("Enter Esc").expect("then → hint");
    ui.screen.press("e Enter").expect("Exported").press("i").type_text("my map").press("Enter");
    ui.screen.expect("then → hint2").press("End x").expect("nothing fires").press("Delete");
    let level = MapFile::read(ui.saved().as_bytes(), "x").unwrap().level;
    let nodes: Vec<_> = level.script.iter().map(|node| (&*node.name, node.wires.len())).collect();
    assert_eq!(nodes, [("start", 1), ("hint", 0), ("start2", 0)]);
}

#[test]
fn a_generated_heist_can_be_the_starting_point() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Esc g").type_text("9 5").press("Enter").expect("will not do");
    ui.screen.press("Ctrl-U").type_text("2 5").press("Enter").settle();
    assert_eq!(ui.saved(), level::write(&mapgen::generate(5, 2).unwrap().level));
}

#[test]
fn unsaved_work_survives_quitting_and_even_a_kill() {
    for ending in ["Ctrl-C", "q k", ""] {
        let mut ui = EditorDriver::new(ROOM);
        ui.screen.press("Right T").press(ending);
        if ending.is_empty() {
            kill(&mut ui.screen);
        }
        assert_eq!(fs::read_to_string(&ui.path).unwrap(), ROOM);
        ui.reopen().expect("Unsaved work").press("k Ctrl-S");
        assert!(fs::read_to_string(&ui.path).unwrap().contains('T'), "{ending}");
        ui.reopen().expect_no("Unsaved work");
    }
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Right T").settle().press("q d");
    ui.reopen().expect_no("Unsaved work");
}

#[test]
fn whatever_a_second_editor_does_the_work_of_the_first_is_kept() {
    for named in [true, false] {
        for keys in ["Ctrl-C", "q", "n u", "n q d", "Down n u Ctrl-G", "Ctrl-S Enter"] {
            let mut ui = EditorDriver::new(ROOM);
            let (home, path) = (ui.screen.app().home.clone(), named.then_some(&ui.path));
            let [mut busy, mut early] = [(); 2].map(|()| open_in(&home, path));
            busy.press("Right T").settle();
            let mut late = open_in(&home, path);
            late.expect_no("Unsaved work");
            for other in [&mut early, &mut late] {
                kill(other.press("Right").press(keys));
            }
            kill(&mut busy);
            open_in(&home, path).expect("Unsaved work").press("k Esc a o u t Enter");
            let folder = if named { home.data("") } else { home.maps() };
            assert!(fs::read_to_string(folder.join("out.map")).unwrap().contains('T'), "{keys}");
        }
    }
}

#[test]
fn the_drafts_of_two_editors_are_both_offered_and_the_second_asks_before_it_undoes_the_first() {
    let mut ui = EditorDriver::new(ROOM);
    let mut other = ui.reopen();
    ui.screen.press("Right T Ctrl-C");
    other.press("Right n Ctrl-C");
    ui.reopen().expect("Another editor left some").press("k Ctrl-S").expect("Saved");
    let first = fs::read_to_string(&ui.path).unwrap();
    ui.reopen().expect_no("Another").press("k Ctrl-S").expect("Overwrite?").press("y");
    let mut both = [first, fs::read_to_string(&ui.path).unwrap()];
    both.sort();
    assert_eq!(both, ["@T", "@n"].map(|drawn| ROOM.replace("@.", drawn)));
    ui.reopen().expect_no("Unsaved work");
}

#[test]
fn work_is_offered_when_its_own_editor_opens_the_map_again() {
    let mut ui = EditorDriver::new(ROOM);
    ui.screen.press("Right T Esc o Down Enter").type_text("my map.map").press("Enter");
    ui.screen.expect("Unsaved work");
}

#[test]
fn a_draft_left_by_the_first_release_is_offered() {
    let mut ui = EditorDriver::new(ROOM);
    let home = ui.screen.app().home.clone();
    fs::create_dir(home.data("drafts")).unwrap();
    fs::write(home.data("drafts/untitled.map"), ROOM).unwrap();
    open_in(&home, None).expect("Unsaved work").press("d");
    open_in(&home, None).expect_no("Unsaved work");
}

#[test]
fn saving_keeps_a_windows_file_a_windows_file() {
    let file = |map: &str| format!("\u{feff}; mine\n{map}").replace('\n', "\r\n");
    let mut ui = EditorDriver::new(&file(ROOM));
    ui.screen.press("Right n");
    assert_eq!(ui.saved(), file(&ROOM.replace("@.", "@n")));
}

#[test]
fn work_is_rescued_when_no_draft_can_be_kept() {
    let mut ui = EditorDriver::new(ROOM);
    fs::write(ui.screen.app().home.data("drafts"), "in the way").unwrap();
    ui.screen.press("Right T Ctrl-C");
    let (_, rescued) = ui.screen.farewells()[0].split_once(" are in ").unwrap();
    assert!(fs::read_to_string(rescued).unwrap().contains('T'));
}

#[test]
fn saving_asks_before_it_destroys_what_it_has_not_read() {
    let mut ui = EditorDriver::new(ROOM);
    fs::write(&ui.path, "@ theirs").unwrap();
    ui.screen.press("Right T Ctrl-S").expect("Overwrite?").press("Enter");
    assert_eq!(fs::read_to_string(&ui.path).unwrap(), "@ theirs");
    ui.screen.press("Ctrl-S y").expect("Saved");
    ui.screen.press("Esc a").type_text("my map.map/inside").press("Enter").expect("Not saved");
}

#[test]
fn whatever_is_pressed_the_level_can_be_saved_and_opened_again() {
    let keys = "Up Down Left Right Right Down End PageDown Enter Enter Enter Space Space Esc Tab Delete Backspace \
        Ctrl-X Ctrl-V l b x f p t z s c w m u U g a i ! ? [ ] / \\ k I Y # . , @ G A 1 2 0 L N $ + % ~ - 7";
    let keys: Vec<Key> = keys.split_whitespace().map(|name| name.parse().unwrap()).collect();
    for seed in 0..12 {
        let mut rng = Rng::stream(seed, "keys");
        let mut ui = EditorDriver::new(if seed % 2 == 0 { FORMAT_1 } else { SERIES_MAPS[1].text });
        let mut editor = Editor::open(Some(ui.path.clone()), ui.screen.app()).unwrap();
        let mut frame = crate::app::ui::paint::ScreenBuffer::default();
        let app = ui.screen.app();
        for step in 0..700 {
            let at = Pos::new(rng.between(0, 50), rng.between(0, 23));
            let mouse = Mouse { kind: rng.pick(MouseKind::VARIANTS).unwrap(), at };
            let input = if rng.percent(12) {
                Input::Mouse(mouse)
            } else {
                Input::Key(rng.pick(&keys).unwrap())
            };
            // Files and the generator have tests of their own.
            editor.popups.retain(|popup| !matches!(popup, super::Popup::Dialog(_)));
            let _: Transition = editor.handle(input, app);
            if step % 5 == 0 {
                let size = if step % 50 == 0 {
                    (1 + rng.below(100) as u16, 1 + rng.below(30) as u16)
                } else {
                    (80, 24)
                };
                frame.draw(size, &app.theme, |canvas| editor.draw(canvas, app));
                let text = level::write(editor.level());
                let reread = MapFile::read_draft(text.as_bytes(), "x")
                    .unwrap_or_else(|e| panic!("seed {seed}: {e}"));
                assert_eq!(&reread.level, editor.level(), "seed {seed}, step {step}");
            }
        }
    }
}
