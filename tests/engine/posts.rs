//! Patterns among prose and wrappers.

use crate::support::*;
use proptest::prelude::*;
use proptest::sample::select;
use vida::{Detail, Edges, ErrorCode, Format, Universe};

const SENTENCES: [&str; 16] = [
    "Put an eater at x = 40, y = 25 to stop the stream.",
    "It ends up at x = -3, y = 12.",
    "The centre is near x = 7, y = 7",
    "x = 40, y = 25 is where the block stays.",
    "This works in <code>B3/S23</code> too, and in `B36/S23`.",
    "Try `x = 40, y = 25` for the catalyst.",
    "[code]\nimport golly as g\ng.run(4)\n[/code]",
    "```python\nfor x in range(10):\n    print(grid[x])\n```",
    "<pre>error: the search ended</pre>",
    "Thanks, Bob! That saved me $20.",
    "Encontré este patrón ayer, ¿alguien lo conoce?",
    "Sam wrote:\n> Has anyone seen this before?",
    "See https://example.org/viewtopic.php?f=2&t=279 for more.",
    "It takes 3 gliders and lasts 1103 generations!",
    "Press [Enter] when the population is <10 cells.",
    "EDIT: never mind, it is known.",
];

const WRAPPERS: [(&str, &str); 7] = [
    ("[code]", "[/code]"),
    ("[CODE=rle]\n", "[/CODE]"),
    ("```\n", "```"),
    ("~~~rle\n", "~~~"),
    ("<pre><code>", "</code></pre>"),
    ("<pre class=\"life\">\n<code>\n", "</code>\n</pre>"),
    ("Here: <code>", "</code> and that is all."),
];

fn prose() -> impl Strategy<Value = String> {
    let made_up = "[A-Z][a-z]{2,9}( [a-z]{1,9}| [0-9]{1,4}){0,8} [c-n]{5,9}[.!?:]?";
    let sentence = prop_oneof![select(&SENTENCES).prop_map(String::from), made_up];
    prop::collection::vec((sentence, select(&["\n", "\n\n"])), 0..5)
        .prop_map(|sentences| sentences.into_iter().map(|(text, end)| text + end).collect())
}

/// A pattern, and a way to post it.
fn posted() -> impl Strategy<Value = (Universe, String)> {
    let formats = select(&[Format::Rle, Format::Rle, Format::Macrocell, Format::Cells]);
    (4..90_u32, 4..20_u32, any::<u32>(), formats, 0..WRAPPERS.len() + 3).prop_map(
        |(columns, rows, seed, format, way)| {
            let universe = soup(columns, rows, Edges::Infinite, seed);
            let text = universe.format(format).unwrap();
            let text = match (WRAPPERS.get(way), format) {
                (Some((open, close)), _) => format!("{open}{text}{close}"),
                (None, Format::Rle) if way == WRAPPERS.len() => {
                    text.lines().map(|line| format!("> {line}\n")).collect()
                }
                (None, Format::Rle | Format::Macrocell) => text,
                (None, _) => format!("```\n{text}```"),
            };
            (universe, text)
        },
    )
}

fn count_in(universe: &Universe) -> Option<Detail> {
    let mut details = universe.warnings().iter().flat_map(|warning| warning.details());
    details.find(|(name, _)| *name == "count").map(|(_, count)| count.clone())
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn prop_patterns_are_found_among_prose(
        parts in prop::collection::vec((prose(), posted()), 1..4), ending in prose(),
    ) {
        let post: String = parts.iter().map(|(prose, (_, text))| format!("{prose}\n{text}\n\nAnother finding follows.\n")).collect();
        let post = post + &ending;
        let found = Universe::parse(&post).map_err(|error| TestCaseError::fail(format!("{error}\n{post}")))?;
        prop_assert_eq!(shape(&found), shape(&parts[0].1.0), "{}", post);
        let count = (parts.len() > 1).then_some(Detail::Number(parts.len() as i64));
        prop_assert_eq!(count_in(&found), count, "{}", post);
    }

    #[test]
    fn prop_a_picture_or_a_word_is_found_with_no_wrapper(
        above in prose(), below in prose(),
        glider in select(&[".O.\n..O\nOOO", "0 1 0\n0 0 1\n1 1 1", "bo$2bo$3o!", "Then paste bo$2bo$3o! right there."]),
    ) {
        let post = format!("{above}Here it is:\n\n{glider}\n\nAnything like it?\n{below}");
        let found = Universe::parse(&post).map_err(|error| TestCaseError::fail(format!("{error}\n{post}")))?;
        prop_assert_eq!(shape(&found), GLIDER, "{}", post);
    }

    #[test]
    fn prop_prose_alone_is_refused(first in prose(), second in prose()) {
        let post = first + &second;
        prop_assert!(Universe::parse(&post).is_err(), "{}", post);
    }
}

#[test]
fn a_list_of_apgcodes_is_counted_without_repeats_or_codes_that_hold_no_cells() {
    let list = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac 3\n<a href=\"/object/xq4_153\">xq4_153</a> 12\nxs4_33, xp2_7";
    let first = Universe::parse(list).unwrap();
    assert_eq!((first.population(), count_in(&first)), (5, Some(Detail::Number(3))));
    let long: String = (0..500).map(|at| format!("xs4_33y{at}\n")).collect();
    assert!(Universe::parse(long).unwrap().warnings()[0].to_string().contains("more than 100"));
}

#[test]
fn the_comments_right_above_a_later_pattern_are_not_the_first_ones() {
    let first =
        Universe::parse("x = 3, y = 1\n3o!\n#C after\n\n#N Second\nx = 1, y = 1\no!").unwrap();
    assert_eq!((first.name(), first.comments()), (None, &["after".to_owned()][..]));
}

#[test]
fn a_damaged_first_pattern_is_an_error_at_its_line() {
    let post =
        "See <code>this</code>:\n> [code]\n> x = 3, y = 3\n> bo$2b?o![/code]\nx = 3, y = 1\n3o!";
    assert_eq!(Universe::parse(post).unwrap_err().line(), Some(4));
}

#[test]
fn only_a_script_that_adds_cells_is_warned_of() {
    for (script, warns) in [
        ("#C [[ RANDOMIZE ]]", true),
        ("#C [[ ZOOM 4\n#C PASTE 2o! 3 3 ]]", true),
        ("#C [[ LABEL 1 1 4 \"now PASTE it\" ]] then PASTE", false),
    ] {
        let universe = Universe::parse(format!("x = 3, y = 1\n3o!\n{script}")).unwrap();
        assert_eq!(!universe.warnings().is_empty(), warns, "{script}");
    }
}

#[test]
fn a_misspelt_name_gets_the_nearest_suggested() {
    let rule = |name| Universe::new(1, 1).unwrap().set_rule(name).unwrap_err();
    for (error, code, ending) in [
        (rule("Langtons-Loops"), ErrorCode::UnsupportedRule, "written like B3/S23."),
        (rule("hilife"), ErrorCode::UnsupportedRule, "Did you mean “HighLife”?"),
        (rule("day and nite"), ErrorCode::UnsupportedRule, "Did you mean “Day and Night”?"),
        (rule("quux"), ErrorCode::UnsupportedRule, "quux.rule. Others are written like B3/S23."),
        (
            Universe::named("glidr").unwrap_err(),
            ErrorCode::UnknownPattern,
            "Did you mean “glider”?",
        ),
    ] {
        assert!(error.code() == code && error.to_string().ends_with(ending), "{error}");
    }
}

#[test]
fn header_fields_come_in_any_order_and_only_cxrle_places_on_a_board() {
    for (header, corner) in [
        ("x=3,y=1,h=-1,v=2", (-1, 2)),
        ("x = 3, y = 1, pos = 4,5, rule = Day & Night, v = 7", (0, 7)),
        ("x = 3, y = 1, rule = B3/S23:T10,8,gen=4", (4, 4)),
        ("#P -5 -4\nx = 3, y = 1, h = 1, rule = B3/S23:T10,8-0", (4, 4)),
        ("#CXRLE Pos=-5,-4\nx = 3, y = 1, rule = B3/S23:T10,8", (0, 0)),
    ] {
        assert_eq!(
            live(&Universe::parse(format!("{header}\n3o!")).unwrap())[0],
            corner,
            "{header}"
        );
    }
    let macrocell = Universe::parse("[M2]\n#RB36/S23\n#Remark\n***$").unwrap();
    assert_eq!((macrocell.rule(), macrocell.comments().len()), ("B36/S23".into(), 1));
}

#[test]
fn a_glider_is_found_past_what_only_looks_like_something_else() {
    for text in [
        "Put the eater at x = 40, y = 25!\nx = 3, y = 3\nbo$2bo$3o!",
        "Put it at x = 4, y = 2\n.O.\n..O\nOOO",
        "Hi Bob,\nLook\n\n.O.\n..O\nOOO\nBob",
        "int[][] g = {\n{0,1,0},\n{0,0,1},\n{1,1,1}\n};",
        "```c++\nboard = [[0,1,0],\n[0,0,1],\n[1,1,1]]\n```",
        "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
        "``` O\n  O\nOOO```",
    ] {
        let found = Universe::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(shape(&found) == GLIDER && found.warnings().is_empty(), "{text}");
    }
    let link = "[url=https://example.org/object/xq4_153/b3s23]xq4_153[/url]";
    assert!(Universe::parse(link).unwrap().warnings().is_empty());
}

#[test]
fn a_rule_is_kept_when_its_header_is_wrapped_or_misspelt() {
    for header in ["x = 3, y = 1,\nrule = B36/S23", "x = 3, y = 1, regla = B36/S23"] {
        let found = Universe::parse(format!("{header}\n3o!")).unwrap();
        assert_eq!((found.rule(), found.population()), ("B36/S23".into(), 3));
    }
}

#[test]
fn nothing_is_left_out_or_added_in_silence() {
    for (text, population, word) in [
        ("#R\n1 0\n2 1\n#I block 10 10", 2, "#I"),
        ("3 3\noxo\noox\nxxx", 9, "Both"),
        ("10 10\n010\n001\n111", 5, "size"),
        ("!Name: a\n.O.\nOOO\n\n!Name: b\nOO\nOO", 4, "2 patterns"),
        ("#Life 1.06\n0 0\n#Life 1.06\n5 5", 1, "2 patterns"),
    ] {
        let found = Universe::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(found.population(), population, "{text}");
        assert!(found.warnings().iter().any(|it| it.to_string().contains(word)), "{text}");
    }
    for text in
        ["#Life 1.05\n#P 0 0\n**\n\nand then\n\n#P 5 5\n**", "# A blinker\n10 10\n3 4\n4 4\n5 4"]
    {
        assert!(Universe::parse(text).is_err(), "{text}");
    }
}
