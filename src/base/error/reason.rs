//! Every reason for an error, with its facts. `www/text/errors.ts` has the Spanish for each.

use super::{Detail, ErrorCode, Excerpt};

/// Each row is a variant with its fields, then its code, its public name and its sentence.
macro_rules! reasons {
    ($($variant:ident $({ $($field:ident: $kind:ty),* })?:
        $code:ident, $name:literal, $sentence:literal;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        pub enum Reason {
            $(#[error($sentence)] $variant $({ $($field: $kind),* })?,)*
        }

        impl Reason {
            pub(super) fn code(&self) -> ErrorCode {
                match self {
                    $(Self::$variant { .. } => ErrorCode::$code,)*
                }
            }

            pub(super) fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $name,)*
                }
            }

            pub(super) fn details(&self) -> Vec<(&'static str, Detail)> {
                match self {
                    $(Self::$variant $({ $($field),* })? => {
                        vec![$($((stringify!($field), $field.into())),*)?]
                    })*
                }
            }
        }
    };
}

reasons! {
    NotWhole { name: Excerpt }: InvalidArgument, "not-whole", "“{name}” must be a whole number.";
    OutOfRange { name: Excerpt, min: i64, max: i64 }: InvalidArgument, "out-of-range",
        "“{name}” must be a number from {min} to {max}.";
    NotAChoice { name: Excerpt, choices: Excerpt }: InvalidArgument, "not-a-choice",
        "“{name}” must be one of: {choices}.";
    OffBoard { x: i64, y: i64, columns: i64, rows: i64 }: OutOfBounds, "off-board",
        "The cell at {x}, {y} is outside the board of {columns} × {rows}.";
    CellsDropped { count: i64 }: OutOfBounds, "cells-dropped",
        "Live cells outside the board were left out: {count}.";

    BoardTooLarge { limit: i64 }: TooLarge, "board-too-large",
        "That board is too large: a side has at most {limit} cells.";
    WindowTooLarge { limit: i64 }: TooLarge, "window-too-large",
        "That area is too large: the limit is {limit} cells.";
    TooManyCells { limit: i64 }: TooLarge, "too-many-cells",
        "The pattern is too large to spell cell by cell: the limit is {limit} live cells.";
    TooWide { limit: i64 }: TooLarge, "too-wide",
        "The pattern is too large to spell cell by cell: the limit is {limit} cells a side.";
    TooScattered { limit: i64 }: TooLarge, "too-scattered",
        "The pattern is too large to spell cell by cell: the limit is {limit} stretches of up to 64 cells in a row.";
    TooManyBlocks { limit: i64 }: TooLarge, "too-many-blocks",
        "There is no pattern in the first {limit} blocks of code of this text, and no more are searched.";
    TextTooLarge { limit: i64 }: TooLarge, "text-too-large",
        "The pattern’s text is too large: the limit is {limit} MB.";
    SelectionTooLarge: TooLarge, "selection-too-large", "The selection is too large to edit.";
    DoesNotFit { columns: i64, rows: i64 }: OutOfBounds, "does-not-fit",
        "The pattern needs {columns} × {rows} cells, and does not fit on the board.";
    NotSquare { columns: i64, rows: i64 }: InvalidArgument, "not-square", "That symmetry needs a square board, and this one is {columns} × {rows}.";
    ExperimentBoard { limit: i64 }: TooLarge, "experiment-board", "An experiment takes a board of at most {limit} cells a side.";
    TooManyRuns { runs: i64, limit: i64 }: TooLarge, "too-many-runs", "That would be {runs} runs, and the limit is {limit}.";
    ChallengeTooLarge { limit: i64 }: TooLarge, "challenge-too-large", "A challenge has at most {limit} live cells.";
    OutputTooLarge { limit: i64 }: TooLarge, "output-too-large", "The program’s output is too large: the limit is {limit} MB.";
    FrameTooLarge { limit: i64 }: TooLarge, "frame-too-large", "The frames are too large: a side has at most {limit} cells.";
    NoFrames: BadPattern, "no-frames", "There are no frames in this text: print each generation whole, as rows of two marks.";
    SingleFrame: BadPattern, "single-frame", "There is only one frame: print at least two generations, with a heading between them.";
    UnequalFrames { frame: i64, size: Excerpt, first: Excerpt }: BadPattern, "unequal-frames", "The frames are not all of one size: frame {frame} is {size}, and frame 0 is {first}.";
    UnequalRows { frame: i64, row: i64 }: BadPattern, "unequal-rows", "The rows are not all of one length: look at row {row} of frame {frame}, counted from 0.";
    TooFar: TooLarge, "too-far", "A coordinate is too large: it must stay below 2⁵³.";
    TooLate: TooLarge, "too-late", "The generation is too large: it must stay below 2⁵³.";
    NoMemory: OutOfMemory, "no-memory", "There is not enough memory for that.";
    PlaneFull: OutOfMemory, "plane-full",
        "The pattern is too large for the plane’s memory, which is limited to 512 MB.";

    Empty: BadPattern, "empty", "The text is empty.";
    NoPattern: BadPattern, "no-pattern", "There is no pattern in this text.";
    BadHeader: BadPattern, "bad-header", "The header should read like “x = 3, y = 3”.";
    BadCharacter { character: Excerpt }: BadPattern, "bad-character",
        "“{character}” does not belong in this pattern.";
    CutOff: BadPattern, "cut-off", "The pattern is cut off: its last item is incomplete.";
    NotARow { text: Excerpt }: BadPattern, "not-a-row", "“{text}” is not a row of cells.";
    BadPoint: BadPattern, "bad-point", "A position should be two whole numbers, like “3 -1”.";
    BadGzip: BadPattern, "bad-gzip", "The gzip file is cut off or damaged.";
    BadPng: BadPattern, "bad-png", "The PNG file is cut off or damaged.";
    PlainPng: BadPattern, "plain-png",
        "This picture carries no pattern: only a PNG exported by Vida, and not edited, does.";
    WebPage: BadPattern, "web-page", "This is an HTML page, not a pattern.";
    NoCellsCode { code: Excerpt }: UnsupportedFormat, "no-cells-code",
        "The apgcode “{code}” holds no cells.";
    OddFormat { format: Excerpt }: UnsupportedFormat, "odd-format",
        "{format} files are not supported. Use RLE, plaintext, macrocell or CSV.";
    Walls: UnsupportedRule, "walls",
        "The file has walls (state 6), which were left out: it may evolve differently.";
    TooManyMarks: TooLarge, "too-many-marks",
        "The file’s envelope and marks are too large, and were left out. Its live cells are all here.";
    MissingRows { rows: i64, promised: i64 }: BadPattern, "missing-rows",
        "The pattern may be cut off: it has no “!” at its end, and only {rows} of its {promised} rows.";
    WrongSize { size: Excerpt, columns: i64, rows: i64 }: BadPattern, "wrong-size",
        "The size above the grid is “{size}”, but the grid is {columns} × {rows}: part of it may be missing.";
    PairsAsXy: BadPattern, "pairs-as-xy",
        "Each pair was read as a column and then a row. If the row comes first, the pattern is mirrored along its diagonal.";
    WrongCount { count: i64, pairs: i64 }: BadPattern, "wrong-count",
        "The count above the pairs is {count}, but there are {pairs}: part of the list may be missing.";
    ScriptAddsCells: UnsupportedFormat, "script-adds-cells",
        "The file has a LifeViewer script that adds cells. It was not run, so they are missing.";
    Includes: UnsupportedFormat, "includes",
        "The file includes other patterns with “#I”. They were left out.";
    TwoLiveMarks: BadPattern, "two-live-marks",
        "Both “O” and “X” were read as live cells. Write the dead ones as dots.";
    SeveralPatterns { count: i64 }: BadPattern, "several-patterns",
        "The text holds {count} patterns, and only the first was opened.";
    ManyPatterns { limit: i64 }: BadPattern, "many-patterns",
        "The text holds more than {limit} patterns, and only the first was opened.";
    UnknownPattern { name: Excerpt }: UnknownPattern, "unknown-pattern",
        "The library has no pattern called “{name}”.";
    BadNode: BadPattern, "bad-node", "This is not a macrocell node.";
    MissingNode { node: i64 }: BadPattern, "missing-node",
        "There is no earlier node {node} of the right size: a line may be missing.";
    ManyStates: UnsupportedFormat, "many-states",
        "The pattern has cells in more than two states, but its rule has only two.";
    NoSuchState { state: i64, last: i64 }: BadPattern, "no-such-state",
        "The pattern has cells in state {state}, but the rule’s states go only up to {last}.";
    OtherStates { rule: Excerpt }: BadPattern, "other-states",
        "The pattern has states of the rule “{rule}” that this board’s lacks. Change the rule, or open it as a new board.";
    TooManyInUse { limit: i64 }: TooLarge, "too-many-in-use",
        "The pattern is too large for this rule or surface: the limit is an area of {limit} cells in use.";
    RuleAlone { rule: Excerpt }: BadPattern, "rule-alone",
        "This is the file of the rule “{rule}”, and holds no pattern.";
    BadRule { rule: Excerpt }: BadRule, "bad-rule",
        "“{rule}” is not a rule. Write it like B3/S23, with counts from 0 to 8, or like B2/S/C3, with up to 256 states.";
    RuleWithBoard { rule: Excerpt }: BadRule, "rule-with-board",
        "“{rule}” names a board too. Set the size and the edge apart from the rule.";
    OddRule { rule: Excerpt, family: Excerpt }: UnsupportedRule, "odd-rule",
        "The rule “{rule}” is of a family that is not supported: {family}.";
    UnknownRule { rule: Excerpt }: UnsupportedRule, "unknown-rule",
        "The rule “{rule}” is unknown. If it is a table, it needs its file, {rule}.rule. Others are written like B3/S23.";
    B0 { rule: Excerpt }: UnsupportedRule, "b0",
        "The rule “{rule}” is not supported: in its family, empty space must not come alive (B0).";
    BadWideRule { rule: Excerpt, limit: i64 }: BadRule, "bad-wide-rule",
        "“{rule}” is not a rule. Write it like R5,C0,M1,S34..58,B34..45,NM, with a range of up to {limit} and counts that fit it.";
    NotUnderRule { rule: Excerpt }: UnsupportedRule, "not-under-rule",
        "That does not apply under the rule “{rule}”.";
    BadTableName: BadRule, "bad-table-name",
        "“@RULE” must be followed by a name: one word of up to 1,000 letters, digits and dashes.";
    NoTable: BadRule, "no-table", "The rule file has neither a @TABLE nor a @TREE.";
    BadTableHeading: BadRule, "bad-table-heading",
        "A table must begin with n_states (from 2 to 256), neighborhood and symmetries, in that order.";
    BadSymmetry { text: Excerpt }: BadRule, "bad-symmetry",
        "“{text}” is not a symmetry of this table’s neighbourhood.";
    ShortTransition { count: i64 }: BadRule, "short-transition",
        "Each transition of this table needs {count} entries.";
    BadEntry { text: Excerpt }: BadRule, "bad-entry",
        "“{text}” is neither a state of this table nor a variable with values.";
    UnboundOutput { text: Excerpt }: BadRule, "unbound-output",
        "The result “{text}” must be a state, or a variable that its line already names.";
    BadTreeLine: BadRule, "bad-tree-line", "The rule’s tree is damaged or cut off here.";
    TableTooLarge: TooLarge, "table-too-large",
        "The table is too large: its variables and symmetries spell out too many transitions.";
    TableTextTooLarge { limit: i64 }: TooLarge, "table-text-too-large",
        "The rule file is too large: the limit is {limit} MB.";
    BadBoard { board: Excerpt }: BadRule, "bad-board",
        "“{board}” is not a board. Write it like “:T30,20”.";
    OddBoard { board: Excerpt }: UnsupportedBoard, "odd-board",
        "The board “{board}” is not supported under Larger than Life, which takes only a plain torus, fixed edges or the plane.";
    UnevenSphere: InvalidArgument, "uneven-sphere", "A sphere has as many rows as columns.";
}
