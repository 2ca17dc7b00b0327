//! Light stand-ins for string tools whose standard versions each add kilobytes to the wasm.

use std::fmt::{self, Write};

/// The start of `text` whose bytes pass the test, and the rest. The test must judge every byte
/// beyond ASCII alike.
#[inline(never)]
pub fn span(text: &str, test: impl Fn(u8) -> bool) -> (&str, &str) {
    let length = text.bytes().position(|byte| !test(byte)).unwrap_or(text.len());
    text.split_at_checked(length).unwrap_or((text, ""))
}

/// What comes before and after the first `mark`. Without one, all of it comes before.
#[inline(never)]
pub fn split(text: &str, mark: u8) -> (&str, &str) {
    let (before, rest) = span(text, |byte| byte != mark);
    (before, rest.get(1..).unwrap_or(""))
}

/// Displays an integer, with no support for padding.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub i64);

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0 {
            f.write_char('-')?;
        }
        let (leading, last) = ((self.0 / 10).abs(), (self.0 % 10).unsigned_abs());
        if leading > 0 {
            Self(leading).fmt(f)?;
        }
        f.write_char(char::from(b'0' + last as u8))
    }
}

/// Displays a string, with no support for padding.
#[derive(Clone, Copy, Debug)]
pub struct Plain<'a>(pub &'a str);

impl fmt::Display for Plain<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}
