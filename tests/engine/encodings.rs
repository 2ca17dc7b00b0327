//! Every way of saving text that a release has opened.

use crate::support::*;
use flate2::{Compression, GzBuilder};
use std::io::Write;
use vida::Universe;

const NAME: &str = "Año 😀 生命";

fn glider() -> String {
    format!("#N {NAME}\r\nx = 3, y = 3\r\nbo$2bo$3o!\r\n")
}

fn assert_opens(bytes: &[u8], name: &str) {
    let universe = Universe::parse(bytes).unwrap_or_else(|error| panic!("{bytes:?}: {error}"));
    assert_eq!((universe.name(), shape(&universe)), (Some(name), GLIDER.to_vec()), "{bytes:?}");
}

fn named(name: &[u8]) -> Vec<u8> {
    [b"#N ", name, b"\nbo$2bo$3o!"].concat()
}

#[test]
fn unicode_opens_in_every_width_and_order_with_or_without_its_mark() {
    for text in [glider(), format!("\u{feff}{}", glider())] {
        let (narrow, wide) = (text.encode_utf16(), text.chars().map(u32::from));
        for bytes in [
            text.as_bytes().to_vec(),
            narrow.clone().flat_map(u16::to_le_bytes).collect(),
            narrow.flat_map(u16::to_be_bytes).collect(),
            wide.clone().flat_map(u32::to_le_bytes).collect(),
            wide.flat_map(u32::to_be_bytes).collect(),
        ] {
            assert_opens(&bytes, NAME);
            // A tool that adds a final line feed leaves part of a unit.
            assert_opens(&[&bytes[..], b"\n"].concat(), NAME);
        }
    }
}

#[test]
fn half_an_emoji_is_left_out() {
    let units = "#N a".encode_utf16().chain([0xd83d]).chain("z\nbo$2bo$3o!".encode_utf16());
    assert_opens(&units.flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "az");
}

#[test]
fn what_is_not_utf8_is_windows_1252() {
    let upper_half: Vec<u8> = (0x80..=0xff).flat_map(|byte| [byte, b'|']).collect();
    // Its five gaps and the no-break space become spaces, and the soft hyphen goes.
    let letters = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ ".chars().chain('¡'..='ÿ');
    let name: String = letters.flat_map(|letter| [letter, '|']).collect();
    assert_opens(&named(&upper_half), &name.replace('\u{ad}', ""));
}

#[test]
fn utf8_and_windows_1252_may_share_a_line() {
    assert_opens(&named(b"a\xc3\xb1o a\xf1o \xe2\x82 \xf0\x9f\x98"), "año año â‚ ðŸ˜");
}

fn gzipped(header: GzBuilder, text: &str) -> Vec<u8> {
    let mut encoder = header.write(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn gzip_may_have_several_members_any_header_and_padding() {
    let text = glider();
    let (start, end) = text.split_once("2bo").unwrap();
    let labelled = GzBuilder::new().filename("a.rle").comment("b").extra(*b"AB\0\0");
    let members = [gzipped(labelled, start), gzipped(GzBuilder::new(), &format!("2bo{end}"))];
    for padding in [&b""[..], b"\0\0\0\0", b"\r\n"] {
        assert_opens(&[&members.concat()[..], padding].concat(), NAME);
    }
}
