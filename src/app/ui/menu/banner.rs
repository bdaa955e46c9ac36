//! The title's lettering, and the little scene beside the menu.

use crate::app::ui::{Canvas, Rgb, Style};
use crate::content::Difficulty;
use crate::engine::level;
use crate::engine::sim::{Heist, Setup};
use crate::engine::view::{Eye, View};

pub const HEIGHT: i32 = 4;

const LETTERS: [&str; HEIGHT as usize] = [
    "██      ▄█▀▀█▄  ██▄ ▄██  ██▀▀█▄  ██▀▀█▄  ██      ▄█▀▀█▄  ▄█▀▀█▄  ██ ▄█▀",
    "██      ██▄▄██  ██▀█▀██  ██▄▄█▀  ██▄▄█▀  ██      ██▄▄██  ██      ████  ",
    "██      ██  ██  ██   ██  ██      ██  ██  ██      ██  ██  ██  ▄▄  ██ ▀█▄",
    "▀▀▀▀▀▀  ▀▀  ▀▀  ▀▀   ▀▀  ▀▀      ▀▀▀▀▀   ▀▀▀▀▀▀  ▀▀  ▀▀   ▀▀▀▀   ▀▀  ▀▀",
];

const SCENE: &str = r##"
vvTvv"vvvv::vvvv"vvTvv
v"vvvvvv*v::vvvvvvvv"v
vv###=####+####=####vv
v"#H....#.....#,,,,#vv
vv=..$..'.....#,&,*=v"
vv#nn...#...*.#,,,,#vv
~v#@....#.....'..,,#vT
~~###+###..G..####%#vv
~~#O____......._M__#vv
~~#######=#####=####v"
~~~vv"vvvvvvTvvvvvvvv>

[[guard]]
at = [11, 7]
facing = "west"
route = []
"##;

/// The name, lit from the left and fading into the dark.
pub fn draw_lettering(canvas: &mut Canvas) {
    let theme = canvas.theme;
    if theme.ascii {
        return canvas.centred(HEIGHT / 2, "L  A  M  P  B  L  A  C  K", theme.title);
    }
    let width = LETTERS[0].chars().count() as i32;
    let left = (canvas.width() - width) / 2;
    for (y, row) in (0..).zip(LETTERS) {
        for (x, glyph) in (0..).zip(row.chars()) {
            let distance = 100 * (x + 2 * y) / width;
            let flame = Rgb::hex(0xffe9a8).mix(Rgb::hex(0xd9862b), distance * 5 / 2);
            let ink = flame.mix(Rgb::hex(0x4b526e), (distance - 38) * 4);
            canvas.put(left + x, y, glyph, Style::new(ink));
        }
    }
}

/// A real heist, so that its light and the guard's sight are the game's own.
pub fn scene() -> Option<View> {
    let level = level::read(SCENE.as_bytes(), "title").ok()?;
    Some(Heist::new(Setup::new(level, 0, Difficulty::Thief)).view_as(Eye::Truth))
}
