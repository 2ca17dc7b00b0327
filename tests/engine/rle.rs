use crate::support::*;
use vida::{Edges, ErrorCode, Format, Universe};

#[test]
fn a_board_is_written_with_its_size_position_and_generation() {
    let mut universe = with_cells(10, 8, &GLIDER);
    universe.set_edges(Edges::Fixed).unwrap();
    universe.step(4).unwrap();
    let text = "#CXRLE Pos=-4,-3 Gen=4\nx = 3, y = 3, rule = B3/S23:P10,8\nbo$2bo$3o!\n";
    assert_eq!(universe.format(Format::Rle).unwrap(), text);
    let read = Universe::parse(text).unwrap();
    assert_eq!((live(&read), read.edges(), read.generation()), (live(&universe), Edges::Fixed, 4));
}

#[test]
fn a_pattern_is_centred_on_its_board_as_golly_centres_it() {
    let universe = Universe::parse("x = 3, y = 1, rule = B3/S23:T10,5\n3o!").unwrap();
    assert_eq!(live(&universe), [(4, 2), (5, 2), (6, 2)]);
}

#[test]
fn cells_off_the_files_own_board_are_reported() {
    let universe = Universe::parse("x = 7, y = 1, rule = B3/S23:P5,5\n7o!").unwrap();
    assert_eq!(shape(&universe).len(), 5);
    assert!(universe.warnings()[0].to_string().ends_with("left out: 2."));
}

#[test]
fn an_error_names_its_line() {
    let error = Universe::parse("#C two rows\nx = 3, y = 2\n3o$\no?o!").unwrap_err();
    assert_eq!((error.code(), error.line()), (ErrorCode::BadPattern, Some(4)));
    assert!(error.to_string().contains("“?”"));
}
