//! Takes from a program's output all that is neither a cell nor a heading: a terminal's codes, the
//! brackets of lists, the numbers of rows, and borders.

use rustc_hash::FxHashMap;
use std::borrow::Cow;

/// Lines that stand for the end of a frame, and for a border.
pub const BREAK: &str = "\u{1}";
pub const BORDER: &str = "\u{2}";
/// Stands for a space in quotes.
pub const BLANK: char = '␣';
const ESCAPE: char = '\u{1b}';

/// With `by_colour`, a character is another mark in each colour. A space on a background always is.
pub fn tidy(text: &str, by_colour: bool) -> String {
    let text = unnested(&without_codes(text, by_colour));
    let is_numbered = has_row_numbers(&text);
    let lines: Vec<_> = text
        .lines()
        .map(|line| spelled(if is_numbered { unnumbered(line) } else { line }))
        .collect();
    let side = side_of(&lines);
    lines.iter().flat_map(|line| [unframed(line, side), "\n"]).collect()
}

pub fn is_line_drawing(mark: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&mark)
}

fn end_line(text: &mut String) {
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
}

fn end_frame(text: &mut String) {
    end_line(text);
    text.extend([BREAK, "\n"]);
}

/// The codes that are in force, each as a sum of its numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Style {
    ink: u32,
    background: u32,
    is_reversed: bool,
}

impl Style {
    fn apply(&mut self, parameters: &str) {
        let mut numbers = parameters.split([';', ':']).map(|it| it.parse::<u32>().unwrap_or(0));
        while let Some(number) = numbers.next() {
            let mut colour = number;
            if matches!(number, 38 | 48) {
                let count = if numbers.next() == Some(2) { 3 } else { 1 };
                colour =
                    numbers.by_ref().take(count).fold(number, |sum, it| sum.rotate_left(8) ^ it);
            }
            match number {
                0 => *self = Self::default(),
                7 | 27 => self.is_reversed = number == 7,
                39 => self.ink = 0,
                49 => self.background = 0,
                30..=38 | 90..=97 => self.ink = colour,
                40..=48 | 100..=107 => self.background = colour,
                _ => {}
            }
        }
    }
}

fn without_codes(text: &str, by_colour: bool) -> String {
    let (mut plain, mut style, mut marks) = (String::new(), Style::default(), FxHashMap::default());
    for (at, mut piece) in text.split(ESCAPE).enumerate() {
        if at > 0 {
            let end = match piece.bytes().next() {
                Some(b'[') => {
                    piece[1..].find(|mark| ('@'..='~').contains(&mark)).map(|end| end + 2)
                }
                Some(b']') => piece.find('\u{7}').map(|end| end + 1),
                Some(b'(' | b')') => Some(2),
                _ => Some(1),
            };
            let code;
            (code, piece) = end.and_then(|end| piece.split_at_checked(end)).unwrap_or((piece, ""));
            let parameters = code.get(1..code.len().saturating_sub(1)).unwrap_or("");
            let is_lower_row =
                parameters.split(';').next().and_then(|row| row.parse::<u32>().ok()) > Some(1);
            match code.bytes().last() {
                Some(b'm') => style.apply(parameters),
                Some(b'H' | b'f') if is_lower_row => end_line(&mut plain),
                Some(b'H' | b'f' | b'J' | b'A' | b'F' | b'c') => end_frame(&mut plain),
                _ => {}
            }
        }
        plain.extend(piece.chars().map(|mark| {
            let shows = if mark == ' ' {
                style.background != 0 || style.is_reversed
            } else {
                by_colour && mark != '\n' && style != Style::default()
            };
            if !shows {
                return mark;
            }
            let private = char::from_u32(0xf0000 + marks.len().min(0xfff0) as u32);
            *marks.entry((mark, style)).or_insert(private.unwrap_or(mark))
        }));
    }
    plain
}

/// Each innermost list of a nested one becomes a line, however it was wrapped.
fn unnested(text: &str) -> String {
    let (mut lines, mut depth, mut is_innermost) = (String::new(), 0_usize, false);
    for (at, mark) in text.char_indices() {
        let opens_another = || text[at + 1..].trim_start().starts_with(['[', '{']);
        match mark {
            '[' | '{' if depth > 0 || opens_another() => {
                (depth, is_innermost) = (depth + 1, !opens_another());
                if !is_innermost {
                    end_frame(&mut lines);
                }
            }
            ']' | '}' if depth > 0 => {
                if is_innermost {
                    lines.push('\n')
                } else {
                    end_frame(&mut lines)
                }
                (depth, is_innermost) = (depth - 1, false);
            }
            '\n' if is_innermost => lines.push(' '),
            _ if depth == 0 || is_innermost => lines.push(mark),
            _ => {}
        }
    }
    lines
}

fn split_number(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    line.split_at(line.find(|mark: char| !mark.is_ascii_digit()).unwrap_or(line.len()))
}

fn has_row_numbers(text: &str) -> bool {
    let numbers: Vec<_> =
        text.lines().take(100).map(|line| split_number(line).0.parse::<u32>().ok()).collect();
    numbers.windows(3).any(|three| three == [0, 1, 2].map(Some) || three == [1, 2, 3].map(Some))
}

fn unnumbered(line: &str) -> &str {
    match split_number(line) {
        ("", _) | (_, "") => line,
        (_, rest) => rest.strip_prefix([':', ')']).unwrap_or(rest),
    }
}

/// A cell that takes several characters gets one.
fn spelled(line: &str) -> Cow<'_, str> {
    let digit = |word: &str| match word {
        "0." | "0.0" | "false" | "False" | "FALSE" => Some('0'),
        "1." | "1.0" | "true" | "True" | "TRUE" => Some('1'),
        _ => None,
    };
    let words = line
        .split(|mark: char| {
            mark.is_whitespace() || ",;|[]()".contains(mark) || is_line_drawing(mark)
        })
        .filter(|it| !it.is_empty());
    match words.map(digit).collect::<Option<String>>() {
        Some(digits) if digits.len() > 1 => digits.into(),
        _ if !line.contains(['\'', '"', '[']) => line.into(),
        _ => line
            .replace("' '", &BLANK.to_string())
            .replace("\" \"", &BLANK.to_string())
            .replace("[]", "██")
            .into(),
    }
}

fn between(line: &str, side: char) -> Option<&str> {
    line.trim().strip_prefix(side)?.strip_suffix(side)
}

fn is_all(text: &str, side: char) -> bool {
    text.chars().all(|mark| mark == side || mark == ' ') && text.contains(side)
}

/// The mark on both sides of each row, if there is one. One that cells may have too is left for later.
fn side_of(lines: &[Cow<str>]) -> Option<char> {
    let lines = &lines[..lines.len().min(5000)];
    let insides = |side| lines.iter().filter_map(move |line| between(line, side));
    let written = lines.iter().filter(|line| !line.is_empty() && **line != BREAK).count();
    "|│║┃".chars().find(|&bar| insides(bar).count() > 1).or_else(|| {
        "#*+=%@:█".chars().find(|&side| {
            let rows = || insides(side).filter(|inside| !is_all(inside, side));
            let width = rows().next().map(|inside| inside.chars().count()).filter(|&it| it > 2);
            5 * rows().count() >= 2 * written.max(1)
                && rows()
                    .all(|inside| !inside.contains(side) && Some(inside.chars().count()) == width)
        })
    })
}

fn unframed(line: &str, side: Option<char>) -> &str {
    let is_drawn =
        |mark| is_line_drawing(mark) || mark == ' ' || side.is_some() && "+-=_~*#‾¯".contains(mark);
    match side.and_then(|side| Some((side, between(line, side)?))) {
        Some((side, inside)) if is_all(inside, side) && side != '|' && !is_line_drawing(side) => {
            BORDER
        }
        Some((_, inside)) => inside,
        None if !line.trim().is_empty() && line.chars().all(is_drawn) => BORDER,
        None => line,
    }
}
