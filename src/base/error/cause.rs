//! Every cause of an error. `www/text/errors.ts` translates each by its reason.

use super::{Cause, ErrorCode};

macro_rules! causes {
    ($($name:ident: $code:ident, $reason:literal, $sentence:literal;)*) => {
        $(pub static $name: Cause =
            Cause { code: ErrorCode::$code, reason: $reason, sentence: $sentence };)*
    };
}

causes! {
    NOT_WHOLE: InvalidArgument, "not-whole", "“{name}” must be a whole number.";
    OUT_OF_RANGE: InvalidArgument, "out-of-range", "“{name}” must be a number from {min} to {max}.";
    NOT_A_CHOICE: InvalidArgument, "not-a-choice", "“{name}” must be one of: {choices}.";
    OFF_BOARD: OutOfBounds, "off-board",
        "The cell at {x}, {y} is outside the board of {columns} × {rows}.";
    CELLS_DROPPED: OutOfBounds, "cells-dropped",
        "Live cells outside the board were left out: {count}.";

    BOARD_TOO_LARGE: TooLarge, "board-too-large",
        "That board is too large: a side has at most {limit} cells.";
    WINDOW_TOO_LARGE: TooLarge, "window-too-large",
        "That area is too large: the limit is {limit} cells.";
    TOO_MANY_CELLS: TooLarge, "too-many-cells",
        "The pattern is too large to spell cell by cell: the limit is {limit} live cells.";
    TOO_WIDE: TooLarge, "too-wide",
        "The pattern is too large to spell cell by cell: the limit is {limit} cells a side.";
    TEXT_TOO_LARGE: TooLarge, "text-too-large",
        "The pattern’s text is too large: the limit is {limit} MB.";
    SELECTION_TOO_LARGE: TooLarge, "selection-too-large", "The selection is too large to edit.";
    DOES_NOT_FIT: OutOfBounds, "does-not-fit",
        "The pattern needs {columns} × {rows} cells, and does not fit on the board.";
    TOO_FAR: TooLarge, "too-far", "A coordinate is too large: it must stay below 2⁵³.";
    TOO_LATE: TooLarge, "too-late", "The generation is too large: it must stay below 2⁵³.";
    NO_MEMORY: OutOfMemory, "no-memory", "There is not enough memory for that.";
    PLANE_FULL: OutOfMemory, "plane-full",
        "The pattern is too large for the plane’s memory, which is limited to 512 MB.";

    EMPTY: BadPattern, "empty", "The text is empty.";
    NO_PATTERN: BadPattern, "no-pattern", "There is no pattern in this text.";
    BAD_HEADER: BadPattern, "bad-header", "The header should read like “x = 3, y = 3”.";
    BAD_CHARACTER: BadPattern, "bad-character", "“{character}” does not belong in this pattern.";
    CUT_OFF: BadPattern, "cut-off", "The pattern is cut off: its last item is incomplete.";
    NOT_A_ROW: BadPattern, "not-a-row", "“{text}” is not a row of cells.";
    BAD_POINT: BadPattern, "bad-point", "A position should be two whole numbers, like “3 -1”.";
    BAD_GZIP: BadPattern, "bad-gzip", "The gzip file is cut off or damaged.";
    BAD_PNG: BadPattern, "bad-png", "The PNG file is cut off or damaged.";
    PLAIN_PNG: BadPattern, "plain-png",
        "This picture carries no pattern: only a PNG exported by Vida, and not edited, does.";
    WEB_PAGE: BadPattern, "web-page", "This is an HTML page, not a pattern.";
    NO_CELLS_CODE: UnsupportedFormat, "no-cells-code", "The apgcode “{code}” holds no cells.";
    ODD_FORMAT: UnsupportedFormat, "odd-format",
        "{format} files are not supported. Use RLE, plaintext, macrocell or CSV.";
    WALLS: UnsupportedRule, "walls",
        "The file has walls (state 6), which were left out: it may evolve differently.";
    UNKNOWN_PATTERN: UnknownPattern, "unknown-pattern", "The library has no pattern called “{name}”.";
    BAD_NODE: BadPattern, "bad-node", "This is not a macrocell node.";
    MISSING_NODE: BadPattern, "missing-node",
        "There is no earlier node {node} of the right size: a line may be missing.";
    MANY_STATES: UnsupportedFormat, "many-states",
        "The pattern has cells with more than two states, which are not supported.";

    BAD_RULE: BadRule, "bad-rule",
        "“{rule}” is not a rule. Write it like B3/S23, with counts from 0 to 8.";
    RULE_WITH_BOARD: BadRule, "rule-with-board",
        "“{rule}” names a board too. Set the size and the edge apart from the rule.";
    ODD_RULE: UnsupportedRule, "odd-rule",
        "The rule “{rule}” is of a family that is not supported: {family}.";
    B0: UnsupportedRule, "b0",
        "The rule “{rule}” is not supported: under B0, empty space comes alive.";
    BAD_BOARD: BadRule, "bad-board", "“{board}” is not a board. Write it like “:T30,20”.";
    ODD_BOARD: UnsupportedBoard, "odd-board",
        "The board “{board}” is of a kind that is not supported: {family}.";
}
