use super::colour::quantise;
use super::*;
use crate::app::store::settings::Settings;
use proptest::prelude::*;
use ratatui::style::Color;

const DEPTHS: [Depth; 4] = [Depth::None, Depth::Basic, Depth::Indexed, Depth::True];

fn painted(depth: Depth, ascii: bool, paint: impl FnOnce(&mut Canvas)) -> ScreenBuffer {
    let mut frame = ScreenBuffer::default();
    frame.draw((12, 3), &Theme::new(depth, ascii, &Settings::default()), paint);
    frame
}

#[test]
fn text_is_clipped_made_harmless_and_reduced_to_ascii() {
    let paint = |canvas: &mut Canvas| {
        let style = canvas.theme.text;
        canvas.sub(2, 0, 4, 1).text(-1, 0, "abcdefg", style);
        canvas.text(0, 1, "\x1b[2J → é", style);
        canvas.text_cut(0, 2, 5, "too long", style);
        canvas.text(0, 3, "below", style);
    };
    assert_eq!(painted(Depth::True, false, paint).text(), "  bcde\n\u{fffd}[2J → é\ntoo …");
    assert_eq!(painted(Depth::True, true, paint).text(), "  bcde\n?[2J > ?\ntoo .");
}

#[test]
fn each_of_the_256_colours_maps_to_itself() {
    for index in 16..=255 {
        let colour = Rgb::indexed(index);
        assert_eq!(quantise(colour, colour, Depth::Indexed).1, Color::Indexed(index));
    }
}

#[test]
fn each_depth_sends_only_its_own_kind_of_colour() {
    let sent = DEPTHS.map(|depth| {
        let paint = |canvas: &mut Canvas| canvas.put(0, 0, 'x', canvas.theme.selected);
        painted(depth, false, paint).ansi_since(&ScreenBuffer::default())
    });
    let expected = ["[7mx", "[30;103mx", "[38;5;16;48;5;179mx", "[38;2;0;0;0;48;2;215;175;95mx"];
    for (sent, expected) in sent.iter().zip(expected) {
        assert!(sent.contains(expected), "{sent:?}");
    }
}

fn colours() -> impl Strategy<Value = Rgb> {
    any::<u32>().prop_map(Rgb::hex)
}

proptest! {
    #[test]
    fn ink_never_vanishes_into_its_paper(paper in colours(), other in colours(), mix in 1..100) {
        let ink = paper.mix(other, mix);
        for depth in [Depth::Basic, Depth::Indexed] {
            let (fg, bg) = quantise(ink, paper, depth);
            prop_assert!(ink == paper || fg != bg);
        }
    }

    #[test]
    fn sending_changes_gives_the_same_screen_as_sending_everything(
        depth in proptest::sample::select(&DEPTHS[..]),
        strokes in prop::collection::vec((-2..12, 0..3, "[ab →日]{1,6}", colours(), colours(), any::<bool>()), 1..12),
    ) {
        let terminal = || vt100::Parser::new(3.try_into().unwrap(), 13.try_into().unwrap(), 0);
        let (mut stepwise, mut whole) = (terminal(), terminal());
        let mut shown = ScreenBuffer::default();
        for count in 1..=strokes.len() {
            let next = painted(depth, false, |canvas| {
                for &(x, y, ref text, fg, bg, bold) in &strokes[..count] {
                    canvas.text(x, y, text, Style { fg, bg: Some(bg), bold });
                }
            });
            stepwise.process(next.ansi_since(&shown).as_bytes());
            shown = next;
        }
        prop_assert_eq!(shown.ansi_since(&shown), "");
        whole.process(shown.ansi_since(&ScreenBuffer::default()).as_bytes());
        for (row, column) in (0..3).flat_map(|row| (0..12).map(move |column| (row, column))) {
            let [a, b] = [&stepwise, &whole].map(|terminal| {
                let cell = terminal.screen().cell(row, column).unwrap();
                let glyph = cell.contents().trim().to_owned();
                let ink = (!glyph.is_empty()).then(|| (cell.fgcolor(), cell.bold()));
                (glyph, ink, (!cell.is_wide_continuation()).then(|| (cell.bgcolor(), cell.inverse())))
            });
            prop_assert_eq!(a, b);
        }
    }
}
