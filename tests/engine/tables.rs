//! Rule files: how they come with a pattern, and how they are refused.

use crate::golly::{bgolly_by, scratch, scratch_folder};
use crate::support::*;
use vida::{ErrorCode, Format, Universe};

const HEADING: &str =
    "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n";
/// Every cell takes the state of the one to its west.
const LINES: &str = "var a={0,1,2}\nvar b={a}\nvar c={a}\na,b,c,b # and so they drift\n";
const PATTERN: &str = "x = 2, y = 1, rule = Drift\nAB!\n";

#[test]
fn a_table_follows_its_pattern_however_it_was_pasted() {
    let plain = format!("{PATTERN}\n{HEADING}{LINES}");
    for text in [
        plain.replace('\n', "\r\n"),
        format!("\u{feff}{plain}@COLORS\n1 255 0 0 red\n@ICONS\ncircles"),
        format!("Try this:\n[code]{plain}[/code]\nNice, no?"),
        format!("[code]{HEADING}{LINES}[/code]\nwith\n[code]{PATTERN}[/code]"),
        format!("```\n{plain}```\nThanks"),
    ] {
        let mut universe = Universe::parse(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        let x = universe.bounds().unwrap().x;
        universe.step(5).unwrap();
        assert_eq!((universe.rule().as_str(), universe.states()), ("Drift", 3));
        assert_eq!(universe.bounds().unwrap().x, x + 5);
        for format in [Format::Rle, Format::Macrocell] {
            let read = Universe::parse(universe.format(format).unwrap()).unwrap();
            assert_eq!(coloured_shape(&read), [((0, 0), 1), ((1, 0), 2)]);
        }
    }
}

#[test]
fn a_table_that_is_set_reads_back_as_it_was() {
    let mut universe = Universe::new(4, 4).unwrap();
    let odd = format!("\u{feff}{HEADING}var\u{a0}z={{1}} # [/code]\r{LINES}");
    universe.set_rule(&odd).unwrap();
    let text = universe.format(Format::Macrocell).unwrap();
    assert_eq!(Universe::parse(&text).unwrap().format(Format::Macrocell), Ok(text));
}

#[test]
fn a_pattern_names_the_file_that_it_needs() {
    let error = Universe::parse(PATTERN).unwrap_err();
    assert_eq!(error.code(), ErrorCode::UnsupportedRule);
    assert!(error.to_string().contains("Drift.rule"), "{error}");
}

#[test]
fn a_damaged_table_is_refused_at_its_line() {
    for (lines, line, word) in [
        ("0,1,0", 6, "4"),
        ("0,1,0,3", 6, "“3”"),
        ("var a={1,2}\n0,1,z,1", 7, "“z”"),
        ("var a={1,2}\n0,1,0,a", 7, "“a”"),
    ] {
        let error =
            Universe::new(1, 1).unwrap().set_rule(&format!("{HEADING}{lines}")).unwrap_err();
        assert_eq!((error.code(), error.line()), (ErrorCode::BadRule, Some(line)), "{error}");
        assert!(error.to_string().contains(word), "{error}");
    }
    let filling = Universe::new(1, 1).unwrap().set_rule(&format!("{HEADING}0,0,0,1"));
    assert_eq!(filling.unwrap_err().code(), ErrorCode::UnsupportedRule);
}

#[test]
fn a_rule_file_alone_gives_an_empty_plane_and_says_so() {
    let universe = Universe::parse(format!("{HEADING}{LINES}")).unwrap();
    assert_eq!((universe.rule().as_str(), universe.population()), ("Drift", 0));
    assert!(universe.warnings()[0].to_string().contains("holds no pattern"));
}

#[test]
fn only_the_file_that_a_pattern_names_is_read() {
    let margolus = "@RULE Other\n@TABLE\nn_states:2\nneighborhood:Margolus\n";
    for (text, rule) in [
        ("x = 1, y = 1, rule = Life\no!\n@RULE Life\n@COLORS\n1 255 0 0".into(), "B3/S23"),
        ("#C > @RULE x\nx = 1, y = 1\no!".into(), "B3/S23"),
        (format!("x = 1, y = 1\no!\n{margolus}"), "B3/S23"),
        (
            format!(
                "[code]{PATTERN}[/code]\n[code]{margolus}[/code]\n[code]{HEADING}{LINES}[/code]"
            ),
            "Drift",
        ),
        (format!("<pre><code>{PATTERN}{margolus}{HEADING}{LINES}</code></pre>"), "Drift"),
        (
            format!("#C ~~~\n{PATTERN}{}{LINES}", HEADING.replace("@TABLE", "~~~~~\n@TABLE")),
            "Drift",
        ),
    ] {
        assert_eq!(Universe::parse(&text).map(|it| it.rule()).as_deref(), Ok(rule), "{text}");
    }
    let damaged = Universe::parse(format!("Hi\n[code]{PATTERN}{HEADING}0,1[/code]"));
    assert_eq!(damaged.unwrap_err().line(), Some(9));
}

#[test]
fn golly_opens_a_macrocell_that_carries_its_table() {
    // Golly cuts a line of 10,000 characters in two, and would take the rest for a node.
    let table = format!("{HEADING}\n{LINES}@NOTES\n{}\n", "é".repeat(12_000));
    let universe = Universe::parse(format!("{PATTERN}{table}")).unwrap();
    let written = universe.format(Format::Macrocell).unwrap();
    assert_eq!(
        Universe::parse(&written).unwrap().format(Format::Rle),
        universe.format(Format::Rle)
    );
    scratch("Drift.rule", &format!("{HEADING}{LINES}"));
    let later = bgolly_by("RuleLoader", &scratch("drift.mc", &written), scratch_folder(), 5);
    // That is also how a table followed a macrocell before.
    let later = Universe::parse(later + &table).unwrap();
    assert_eq!(later.live_cells().unwrap(), [(5, 0), (6, 0)]);
}
