//! As much of a LifeViewer script, in a pattern's comments, as Vida has an equal for.

use crate::base::geometry::{EXACT_LIMIT, Point};

/// Each gives what follows it a later time, and so ends the opening view.
const WAYPOINTS: [&str; 3] = ["T", "PAUSE", "POI"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub labels: Vec<Label>,
    pub stop: Option<f64>,
    pub repeat: Option<f64>,
    /// Pixels a cell.
    pub zoom: Option<f64>,
    /// Of the view's middle from the pattern's.
    pub offset: (f64, f64),
    /// Generations a second.
    pub rate: Option<f64>,
    pub has_grid: bool,
    pub follows: bool,
    pub starts: bool,
}

/// A text at a cell, or an arrow from it to another. Both count from the pattern's corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub text: String,
    pub at: Point,
    pub to: Option<Point>,
    /// The first and last generations at which it shows.
    pub during: Option<(i64, i64)>,
}

/// Those between `[[` and `]]`. A quoted text is one word, with its opening quote.
fn words(comments: &[String]) -> Vec<String> {
    let (mut words, mut is_script) = (Vec::new(), false);
    let lines = comments.iter().skip_while(|line| !line.contains("[["));
    let mut marks = lines.flat_map(|line| line.chars().chain([' '])).peekable();
    while let Some(first) = marks.find(|mark| !mark.is_ascii_whitespace()) {
        let mut word = String::from(first);
        if first == '"' && is_script {
            while let Some(mark) = marks.next().filter(|&mark| mark != '"') {
                let escaped = (mark == '\\').then(|| marks.next()).flatten();
                word.push(escaped.map_or(mark, |it| if it == 'n' { ' ' } else { it }));
            }
        } else {
            word.extend(std::iter::from_fn(|| {
                marks.next_if(|it| !it.is_ascii_whitespace() && *it != '"')
            }));
        }
        match word.as_str() {
            "[[" | "]]" => is_script = word == "[[",
            _ if is_script => words.push(word),
            _ => {}
        }
    }
    words
}

pub fn adds_cells(comments: &[String]) -> bool {
    words(comments).iter().any(|word| matches!(word.as_str(), "PASTE" | "RANDOMIZE" | "RANDOMISE"))
}

/// Plain decimals are all that scripts hold, and the standard reader of floats is large.
fn number(word: &str) -> Option<f64> {
    let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
    let digits: i64 = format!("{whole}{decimals}").parse().ok()?;
    (digits.unsigned_abs() < EXACT_LIMIT as u64)
        .then(|| decimals.chars().fold(digits as f64, |it, _| it / 10.0))
}

impl Script {
    pub fn of(comments: &[String]) -> Option<Self> {
        let words = words(comments);
        let (mut script, mut is_opening) = (Self::default(), true);
        let (mut labels_during, mut arrows_during) = (None, None);
        for (at, word) in words.iter().enumerate() {
            let next = |ahead: usize| words.get(at + ahead).map_or("", String::as_str);
            let cell = |first| {
                Some((number(next(first))?.round() as i64, number(next(first + 1))?.round() as i64))
            };
            let (value, is_on) = (number(next(1)), next(1) != "OFF");
            match word.as_str() {
                waypoint if WAYPOINTS.contains(&waypoint) => is_opening &= next(1) == "0",
                "LABELT" => labels_during = cell(1),
                "ARROWT" => arrows_during = cell(1),
                "LABEL" => {
                    let text = (3..6).find_map(|ahead| next(ahead).strip_prefix('"'));
                    let label = cell(1).zip(text).map(|(at, text)| Label {
                        text: text.into(),
                        at,
                        to: None,
                        during: labels_during,
                    });
                    script.labels.extend(label);
                }
                "ARROW" => {
                    let arrow = cell(1).zip(cell(3)).map(|(at, to)| Label {
                        text: String::new(),
                        at,
                        to: Some(to),
                        during: arrows_during,
                    });
                    script.labels.extend(arrow);
                }
                "STOP" => script.stop = value,
                "LOOP" => script.repeat = value,
                "GRID" => script.has_grid |= is_on,
                "AUTOFIT" => script.follows |= is_on,
                "AUTOSTART" => script.starts |= is_on,
                // Below zero it is cells a pixel.
                "ZOOM" | "Z" if is_opening => {
                    let zoom = value.filter(|&it| it != 0.0);
                    script.zoom = zoom
                        .map(|it| (if it < 0.0 { -1.0 / it } else { it }).clamp(1.0 / 64.0, 64.0));
                }
                "X" if is_opening => script.offset.0 = value.unwrap_or(0.0),
                "Y" if is_opening => script.offset.1 = value.unwrap_or(0.0),
                "GPS" if is_opening => script.rate = value.filter(|&it| it > 0.0),
                _ => {}
            }
        }
        (!words.is_empty()).then_some(script)
    }
}
