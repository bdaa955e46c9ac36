use super::link;
use super::session::Session;
use crate::app::platform::files;
use crate::app::store::home::Home;
use crate::app::store::save::{Game, Replay, SavePlace, list};
use crate::app::ui::Input;
use crate::content::{Difficulty, JobKind};
use crate::engine::campaign::{Commission, Date, Subject};
use crate::engine::level;
use crate::engine::mapgen::Picks;
use std::fs;
use tempfile::TempDir;

const HALL: &str = "######\n#@.$>#\n######\n";
const SAVE: &[u8] = include_bytes!("../../../../saves/ghost-run.lampblack");

/// A session and the terminal that it writes to.
struct Page {
    session: Session,
    terminal: vt100::Parser,
    home: Home,
    _folder: TempDir,
}

impl Page {
    fn new() -> Page {
        let folder = TempDir::new().unwrap();
        let terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let home = Home::at(folder.path());
        let mut session = Session::new(home.clone());
        session.resize((80, 24));
        Page { session, terminal, home, _folder: folder }
    }

    #[track_caller]
    fn expect(&mut self, wanted: &str) -> &mut Page {
        while self.session.shell.timer().is_some() {
            self.session.handle(Input::Tick);
        }
        self.terminal.process(self.session.draw().as_bytes());
        let text = self.terminal.screen().contents();
        assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    fn send(&mut self, text: &str) -> &mut Page {
        self.session.receive(text.as_bytes());
        self
    }

    fn open(&mut self, files: &[(&str, &[u8])]) -> Result<(), String> {
        self.session.open(files.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
    }
}

#[test]
fn quitting_leads_back_to_the_title_menu_with_the_game_on_offer() {
    let mut page = Page::new();
    assert_eq!(page.session.follow("seed=7&level=2"), Ok(true));
    page.expect("seed 7").send("\r").expect("turn 0").send("\x1b").expect("Give up");
    page.send("\x03").expect("Continue").send("\r").expect("turn 0");
}

#[test]
fn a_map_is_kept_once_under_a_free_name_and_goes_to_its_briefing() {
    let (mut page, other) = (Page::new(), HALL.replace('.', "$"));
    for (text, title) in [(HALL, "hall "), (HALL, "hall "), (&other, "hall-2 ")] {
        page.open(&[("../hall.map", text.as_bytes())]).unwrap();
        page.expect(title).expect("go in");
    }
    assert_eq!(files::list(&page.home.maps()).unwrap().len(), 2);
    assert_eq!(fs::read_to_string(page.home.maps().join("hall.map")).unwrap(), HALL);
}

#[test]
fn a_list_with_its_maps_is_a_series_and_a_save_is_listed_whatever_its_name() {
    let mut page = Page::new();
    page.open(&[("a.map", HALL.as_bytes()), ("two.series", b"a.map\na.map")]).unwrap();
    page.expect("Series 1/2");
    page.open(&[("download (1)", SAVE)]).unwrap();
    page.expect("download (1).lampblack");
    assert_eq!(fs::read(&list(&page.home.saves())[0].path).unwrap(), SAVE);
}

#[test]
fn a_bad_file_or_link_is_named_and_leaves_the_game_as_it_was() {
    let mut page = Page::new();
    page.open(&[("hall.map", HALL.as_bytes())]).unwrap();
    page.expect("go in").send("\r").expect("turn 0");
    for (name, bytes, cause) in [
        ("twins.map", &b"#@$@#"[..], "twins.map:1:4"),
        ("x.lampblack", b"@$", "not a lampblack save"),
        ("a.series", b"a.map", "together with them"),
        ("\x1b[2J.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "binary"),
    ] {
        let report = page.open(&[("good.lampblack", SAVE), (name, bytes)]).unwrap_err();
        assert!(report.contains(cause) && !report.contains('\x1b'), "{report}");
    }
    for (query, cause) in [
        ("seed=%1b[2J", "a whole number"),
        ("level=9", "from 1 to 8"),
        ("seed=1&job=rob", "one of steal"),
        ("map=U1ZWVg", "cut short"),
    ] {
        let report = page.session.follow(query).unwrap_err();
        assert!(report.contains(cause) && !report.contains('\x1b'), "{report}");
    }
    assert_eq!(page.session.follow("utm_source=x"), Ok(false));
    page.expect("turn 0");
    assert_eq!(
        [page.home.maps(), page.home.saves()].map(|it| files::list(&it).unwrap().len()),
        [1, 1]
    );
}

fn link_to(commission: &Commission) -> Result<String, String> {
    let (folder, (heist, contract)) = (TempDir::new().unwrap(), commission.prepare().unwrap());
    let path = folder.path().join("game");
    drop(Game::create(heist, contract, None, &SavePlace::File(path.clone())));
    link::to_heist(&mut Replay::open(&path).unwrap())
}

#[test]
fn a_link_leads_to_the_heist_that_it_was_made_from() {
    let plain = Commission::new(Subject::Generated(3), 7, Difficulty::Master);
    assert_eq!(link_to(&plain).unwrap(), "seed=7&difficulty=master&level=3");
    let picked = |job| Commission { picks: Picks { place: None, job: Some(job) }, ..plain.clone() };
    let map = Subject::Map(level::read(HALL.as_bytes(), "x").unwrap().into());
    for sent in [picked(JobKind::Lift), picked(JobKind::Free), Commission { subject: map, ..plain }]
    {
        let got = link::read(&link_to(&sent).unwrap()).unwrap().unwrap();
        assert_eq!(got.prepare().unwrap().0.hash(), sent.prepare().unwrap().0.hash());
    }
    assert!(link_to(&Commission::daily(Date::default())).unwrap_err().contains("secrets"));
}

/// People keep links, so this one is frozen.
#[test]
fn a_link_of_the_first_form_still_opens() {
    let commission =
        link::read("seed=5&difficulty=Master&map=U1YGAS5lBz0VOyAF4QEA").unwrap().unwrap();
    assert_eq!((commission.seed, commission.difficulty), (5, Difficulty::Master));
    let Subject::Map(level) = commission.subject else { panic!() };
    assert_eq!(level.tiles, level::read(HALL.as_bytes(), "x").unwrap().tiles);
}
