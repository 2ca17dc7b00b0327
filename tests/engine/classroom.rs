//! The boards of programming courses, saved in the ways that people and spreadsheets save them.

use crate::support::*;
use vida::Universe;

/// A glider, with its size in each way that courses state it.
fn boards(columns: usize, rows: usize, [dead, alive]: [&str; 2], between: &str) -> Vec<String> {
    let cell = |x: usize, y: usize| {
        if GLIDER.contains(&(x as i64 - 1, y as i64 - 1)) { alive } else { dead }
    };
    let row = |y| (0..columns).map(|x| cell(x, y)).collect::<Vec<_>>().join(between) + "\n";
    let grid: String = (0..rows).map(row).collect();
    // A spreadsheet gives every line as many fields as the longest.
    let (gap, pad) = match between {
        "" | " " => (" ", String::new()),
        _ => (between, between.repeat(columns - 2)),
    };
    let sizes = [
        String::new(),
        format!("{columns}{gap}{rows}{pad}\n"),
        format!("{rows}{gap}{columns}{pad}\n\n"),
        format!("# A colony\n{rows}{pad}\n{columns}{pad}\n"),
        format!("> {rows}{gap}{columns}\n"),
        format!("Exercise three\n\n\"{columns}\"{gap}\"{rows}\"\n"),
        format!("{columns}x{rows}\n"),
        format!("Exercise three{pad}\n{pad}\n{columns}{gap}{rows}{pad}\n"),
    ];
    sizes.map(|size| size + &grid).into()
}

#[test]
fn a_classroom_board_is_read_however_it_was_saved() {
    for (columns, rows) in [(6, 5), (10, 10), (11, 10), (100, 7)] {
        for marks in
            [["0", "1"], ["-", "X"], ["-", "*"], ["b", "o"], [".", "O"], ["\"-\"", "\"x\""]]
        {
            for between in ["", " ", ",", ";", "\t"] {
                for text in boards(columns, rows, marks, between) {
                    let windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
                    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
                    for file in [text.trim_end().into(), windows.into_bytes(), wide] {
                        let universe =
                            Universe::parse(file).unwrap_or_else(|error| panic!("{error}\n{text}"));
                        assert!(
                            shape(&universe) == GLIDER && universe.warnings().is_empty(),
                            "{text}"
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn a_size_that_does_not_match_is_warned_of() {
    for (columns, rows) in [(6, 5), (10, 10)] {
        let whole = &boards(columns, rows, ["0", "1"], " ")[1];
        let universe = Universe::parse(whole.trim_end().rsplit_once('\n').unwrap().0).unwrap();
        assert_eq!(shape(&universe), GLIDER);
        assert!(
            universe.warnings()[0].to_string().contains(&format!("is {columns} × {}", rows - 1))
        );
    }
}

#[test]
fn a_first_row_that_could_be_a_size_is_cells_unless_it_matches() {
    for (text, population) in
        [("11\n11", 4), ("1 1\n1 1", 4), ("10\n01", 2), ("1\n1", 2), ("110\n101\n010", 5)]
    {
        assert_eq!(Universe::parse(text).unwrap().population(), population, "{text}");
    }
}

#[test]
fn dashes_and_the_letter_b_are_not_always_cells() {
    for text in ["OO\nOO\nThanks\nBob", "-X-\nXXX\nRegards\n--\nKimberley"] {
        assert_eq!(Universe::parse(text).unwrap().population(), 4, "{text}");
    }
    for text in ["----\nXXXX\n----", "bbbb\noooo\nbbbb"] {
        assert_eq!(Universe::parse(text).unwrap().population(), 4, "{text}");
    }
    for text in ["bob", "0,-1,0\n1,1,1", ".O.\n-O-"] {
        assert!(Universe::parse(text).is_err(), "{text}");
    }
}
