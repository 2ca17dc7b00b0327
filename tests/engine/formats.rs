use crate::support::*;
use proptest::prelude::*;
use serde_json::Value;
use std::fs;
use vida::{Edges, ErrorCode, Format, Universe};

fn check_case(name: &str, expected: &Value) {
    let outcome = Universe::parse(fs::read(format!("tests/cases/{name}")).unwrap());
    if let Some(word) = expected["refuse"].as_str() {
        let message = outcome.expect_err(name).to_string();
        return assert!(message.contains(word), "{name}: {message}");
    }
    let universe = outcome.unwrap_or_else(|error| panic!("{name}: {error}"));
    let mut cells: Vec<(i64, i64)> = serde_json::from_value(expected["cells"].clone()).unwrap();
    cells.sort_by_key(|&(x, y)| (y, x));
    assert_eq!(shape(&universe), cells, "{name}");
    let states: Vec<_> = coloured_shape(&universe).into_iter().map(|(_, state)| state).collect();
    assert_eq!(
        states,
        serde_json::from_value(expected["states"].clone()).unwrap_or(vec![1; cells.len()]),
        "{name}"
    );
    assert_eq!(universe.rule(), expected["rule"].as_str().unwrap(), "{name}");
    assert_eq!(universe.generation(), expected["generation"].as_u64().unwrap_or(0), "{name}");
    assert_eq!(!universe.warnings().is_empty(), expected["warn"] == true, "{name}");
    let edges = format!("{:?}", universe.edges()).to_lowercase();
    assert_eq!(edges, expected["board"]["edges"].as_str().unwrap_or("infinite"), "{name}");
    if edges != "infinite" {
        assert_eq!(expected["board"]["columns"], universe.columns(), "{name}");
        assert_eq!(expected["board"]["rows"], universe.rows(), "{name}");
    }
}

#[test]
fn every_case_is_read_or_refused_as_expected() {
    let cases: Value =
        serde_json::from_slice(&fs::read("tests/cases/expected.json").unwrap()).unwrap();
    let cases = cases.as_object().unwrap();
    assert_eq!(cases.len() + 1, fs::read_dir("tests/cases").unwrap().count());
    cases.iter().for_each(|(name, expected)| check_case(name, expected));
}

#[test]
fn a_glider_is_read_however_it_was_pasted() {
    for text in [
        "#N Glider #C small x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
        "Try this: x = 3, y = 3, rule = Conway's Life bo$2bo$3o! Nice.",
        "Look, `x = 3, y = 3 bo$2bo$3o!` flies",
        "x = 5 is wrong\nx = 3, y = 3\nbo$2bo$3o!",
        "<pre><code class=\"rle\">bo$2bo$3o!</code></pre>",
        "[CODE=rle].O.\n..O\nOOO[/CODE]",
        "#C see [code]o![/code]\nx = 3, y = 3\nbo$2bo$3o!",
        "Sam wrote:\n> .O.\n> ..O\n> OOO\n\nThanks, Sam.\n-- \nKim",
        "A glider\n\nbo$2bo$3o!",
        "!Name: x = 1, y = 1\n…O\n….O\n..OOO",
        "0,1,0\r\r\n0,0,1\r\r\n1,1,1\r\r\n",
        "sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0",
        "left,middle,right\n\"0\",\"1\",\"0\"\n0.0,0.0,1.0\nTRUE,TRUE,TRUE",
        ",X,\n,,X\nX,X,X",
        "[\n [\n  0,\n  1\n ],\n [0, 0, 1], [1, 1, 1]\n]",
        "⬜️⬛️⬜️\n⬜️⬜️⬛️\n⬛️⬛️⬛️",
    ] {
        let universe = Universe::parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(shape(&universe), GLIDER, "{text}");
    }
}

#[test]
fn damage_is_refused_at_its_line() {
    for (text, line, word) in [
        ("!Name: typo\n.O.\n.,O\nOQO", 4, "“Q”"),
        ("0,1,0\n0,2,1", 2, "“2”"),
        ("0,1,0\n0,10,1", 2, "“0”"),
        (".O.\nnot a row\nOOO", 2, "not a row"),
        ("Hi\n[code]\nx = 3, y = 3\nbo$2b?o![/code]", 4, "“?”"),
        ("x = 3; why = 3\n3o!", 1, "header"),
        ("x = 3, y = 3\nbo$2BO!", 2, "two states"),
        ("#N/A,1,0\n0,0,1\n1,1,1", 1, "does not belong"),
        ("n/a;1;0\n0;0;1\n1;1;1", 1, "does not belong"),
        ("#Life 1.06\n1 2\n3", 3, "two whole numbers"),
    ] {
        let error = Universe::parse(text).expect_err(text);
        assert_eq!(error.line(), Some(line), "{text}: {error}");
        assert!(error.to_string().contains(word), "{text}: {error}");
    }
}

#[test]
fn a_file_that_fails_its_checksum_is_refused() {
    let mut gzip = fs::read("tests/cases/rle-gzip.rle.gz").unwrap();
    let checksum = gzip.len() - 8;
    gzip[checksum] ^= 1;
    let mut png = fs::read("tests/fixtures/picture-v1.png").unwrap();
    let last_cell = png.windows(2).position(|pair| pair == b"o!").unwrap();
    png[last_cell] = b'b';
    for file in [gzip, png] {
        assert!(Universe::parse(file).unwrap_err().to_string().contains("damaged"));
    }
}

#[test]
fn names_comments_and_positions_are_kept() {
    let universe =
        Universe::parse(b"#N Caf\xe9 \x93uno\x94\n#C one\n#P -3 7\nx = 1, y = 1\no! two").unwrap();
    assert_eq!(
        (universe.name(), universe.comments()),
        (Some("Café “uno”"), &["one".into(), "two".into()][..])
    );
    assert_eq!(live(&universe), [(-3, 7)]);
    let walled = Universe::parse("x = 2, y = 1, rule = LifeHistory\nAF!").unwrap();
    assert_eq!((walled.population(), walled.warnings()[0].code()), (1, ErrorCode::UnsupportedRule));
}

#[test]
fn a_grid_in_exponent_notation_is_read() {
    let universe = Universe::parse("0.00e+00 1.00e+00\n1.00E+00 0.00E+00").unwrap();
    assert_eq!(live(&universe), [(1, 0), (0, 1)]);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn prop_every_format_round_trips(
        columns in 1..150_u32, rows in 1..40_u32, rule in any_rule(), seed: u32, steps in 0..20_u64,
        edges in prop::sample::select(&[Edges::Torus, Edges::Fixed, Edges::Infinite]),
        name in "[a-zñ<!#\\[`][ -~ñ]{0,20}[a-z]", comment in "([a-z#!][ -~]{0,30}[a-z!])?",
    ) {
        let mut universe = Universe::parse(format!("#N {name}\n#C {comment}\nx = 0, y = 0\n!")).unwrap();
        universe.resize(columns, rows).unwrap();
        universe.set_edges(edges).unwrap();
        universe.set_rule(&rule).unwrap();
        for (x, y) in live(&soup(columns, rows, edges, seed)) {
            universe.set(x, y, true).unwrap();
        }
        universe.step(steps).unwrap();
        for format in [Format::Rle, Format::Macrocell, Format::Cells] {
            let read = Universe::parse(universe.format(format).unwrap()).unwrap();
            prop_assert_eq!(shape(&read), shape(&universe));
            prop_assert_eq!((read.name(), read.comments()), (Some(&*name), &[comment.clone()][..]));
            if format != Format::Cells {
                prop_assert_eq!(read.format(Format::Rle), universe.format(Format::Rle));
            }
        }
    }
}

#[test]
fn too_many_marks_are_left_out_with_a_warning() {
    let file = format!("x = 1, y = 1, rule = LifeHistory\nA{}!", "B.".repeat(600_000));
    let universe = Universe::parse(file).unwrap();
    assert_eq!(universe.population(), 1);
    assert_eq!(
        Vec::from_iter(universe.warnings().iter().map(|it| it.code())),
        [ErrorCode::TooLarge]
    );
}

#[test]
fn a_grid_is_a_board() {
    for (text, size, corner) in [
        ("0000000000\n0011100000\n0000000000\n", (10, 3), (2, 1)),
        ("1,1\n1,0", (2, 2), (0, 0)),
        ("....\n.OO.\n.OO.", (4, 3), (1, 1)),
        ("3 2\nXXX\nX-X", (3, 2), (0, 0)),
        ("OOO\nO.O", (10, 10), (0, 0)),
    ] {
        let universe = Universe::parse(text).unwrap();
        assert_eq!((universe.columns(), universe.rows()), size, "{text}");
        assert_eq!(
            (universe.live_cells().unwrap()[0], universe.edges()),
            (corner, Edges::Infinite),
            "{text}"
        );
    }
    for (columns, rows) in (2..14).flat_map(|columns| (2..14).map(move |rows| (columns, rows))) {
        let mut board = Universe::new(columns, rows).unwrap();
        board.randomize(40.0, Some(columns * rows)).unwrap();
        let again = Universe::parse(board.format(Format::Grid).unwrap()).unwrap();
        assert_eq!(
            (again.columns(), again.rows(), again.live_cells()),
            (columns, rows, board.live_cells())
        );
    }
}

#[test]
fn a_table_passes_with_the_slips_that_golly_allows() {
    let run = |table: &str| {
        let mut universe =
            Universe::parse(format!("x = 1, y = 1, rule = Slip\nA!\n@RULE Slip\n@TABLE\n{table}"))
                .unwrap_or_else(|error| panic!("{table}: {error}"));
        universe.step(1).unwrap();
        universe.format(Format::Rle).unwrap().split('@').next().unwrap().to_owned()
    };
    let clean = "n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\nvar a={1}\n0,1,0,0,0,2\n";
    assert!(run(clean).contains(".B$BAB$.B!"));
    for (right, slip) in [
        ("0,1,0,0,0,2", "010002 birth"),
        ("0,0,2", "0,0,2;"),
        ("0,0,2", "0,0,2 note: a birth"),
        ("n_states", "N_States"),
        ("var", "Var"),
        ("symmetries", "n_states:3\nsymmetries"),
        ("}", "]"),
        ("rotate4\nvar a={1}\n0,1,0,0,0,2", "none\n0,1,0,0,0,2\nsymmetries:rotate4"),
    ] {
        assert_eq!(run(&clean.replace(right, slip)), run(clean), "{slip}");
    }
}

#[test]
fn rules_and_boards_are_spelled_in_many_ways() {
    for (spelled, rule, topology) in [
        ("Rule 110", "W110", ""),
        ("rule90", "W90", ""),
        ("Super", "B3/S23", ""),
        ("B3/S23:T", "B3/S23", ""),
        ("B3/S23:P", "B3/S23", ""),
        ("B3/S23:T,10", "B3/S23", "T0,10"),
    ] {
        let universe = Universe::parse(format!("x = 1, y = 1, rule = {spelled}\no!")).unwrap();
        assert_eq!((&*universe.rule(), &*universe.topology()), (rule, topology));
    }
    for name in ["Conway++", "Conway--", "Life+", "WireWorld-", "Life*History"] {
        let error = Universe::parse(format!("x = 1, y = 1, rule = {name}\no!")).expect_err(name);
        assert!(error.to_string().contains(name), "{error}");
    }
}

#[test]
fn a_pattern_below_a_rule_file_keeps_its_comments_and_one_above_its_table_is_no_pattern() {
    let table = "@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n";
    let text = format!(
        "@RULE Idle\nx = 1, y = 1\no!\n{table}#N Pair\n#CXRLE Pos=4,5\nx = 2, y = 1, rule = Idle\n2o!"
    );
    let universe = Universe::parse(text).unwrap();
    assert_eq!(
        (universe.name(), universe.live_cells().unwrap()),
        (Some("Pair"), vec![(4, 5), (5, 5)])
    );
    let error =
        Universe::parse("n_states:2\nneighborhood:Moore\nsymmetries:none\n0,1").unwrap_err();
    assert_eq!(error.line(), Some(4));
    let tree =
        "A title\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3";
    assert_eq!(Universe::parse(tree).unwrap().rule(), "Unnamed");
}

#[test]
fn limits_and_miscounts_name_themselves() {
    for (text, word) in [
        ("[code]hello[/code]\n".repeat(1001) + "[code]3o![/code]", "1000"),
        ("3\n4 4\n5 4".into(), "there are 2"),
    ] {
        let message = Universe::parse(text).unwrap_err().to_string();
        assert!(message.contains(word), "{message}");
    }
}
