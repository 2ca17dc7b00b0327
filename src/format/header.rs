//! All that a file holds besides its cells.

use super::board;
use super::history::HistoryStates;
use super::lines::after;
use crate::base::error::{Error, Reason, Result};
use crate::base::geometry::{Point, Size};
use crate::base::memory;
use crate::rule::table::RuleFile;
use crate::rule::{Marking, Rule};
use crate::topology::Topology;
use std::sync::Arc;

/// Comments are cut to this many lines of this many bytes, so that they cannot fill the memory.
const MAX_COMMENTS: usize = 10_000;
const MAX_LINE: usize = 4000;

/// What a file says about its pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub comments: Vec<String>,
    pub history: Option<HistoryStates>,
    /// About how much memory the comments and the history take.
    pub bytes: usize,
    /// Whether the text may well not have been meant as a pattern.
    pub is_doubtful: bool,
    /// That of a grid, which is a board though it has no edges yet.
    pub size: Option<Size>,
    /// From the corner of the live cells to that of an RLE's runs, where a script counts from.
    pub corner: Point,
}

impl About {
    /// Reads what follows the `#` of a line.
    pub fn read_tagged(&mut self, line: &str) -> Result<()> {
        match (after(line, "N "), after(line, "O ")) {
            (Some(name), _) if self.name.is_none() => self.name = kept(name),
            (_, Some(author)) if self.author.is_none() => self.author = kept(author),
            _ => self.add_comment(match line.as_bytes() {
                [b'C' | b'c' | b'D', ..] => line.get(1..).unwrap_or(line),
                _ => line,
            })?,
        }
        Ok(())
    }

    pub fn add_comment(&mut self, comment: &str) -> Result<()> {
        if self.comments.len() < MAX_COMMENTS {
            self.bytes += size_of::<String>() + comment.len().min(MAX_LINE);
            memory::check_room(MAX_LINE)?;
            memory::push(&mut self.comments, kept(comment).unwrap_or_default())?;
        }
        Ok(())
    }

    /// Writes a line for the name, the author and each comment, after their tags.
    pub fn write(&self, tags: [&str; 3], text: &mut String) {
        let groups = [self.name.as_slice(), self.author.as_slice(), &self.comments];
        for (mark, lines) in tags.into_iter().zip(groups) {
            for line in lines {
                *text += if line.is_empty() { mark.trim_ascii_end() } else { mark };
                *text += line;
                text.push('\n');
            }
        }
    }
}

/// A line as it is kept, unless it is blank.
pub fn kept(line: &str) -> Option<String> {
    let line = line.trim_ascii();
    let line = (MAX_LINE - 3..MAX_LINE + 1).rev().find_map(|end| line.get(..end)).unwrap_or(line);
    (!line.is_empty()).then(|| line.trim_ascii_end().to_owned())
}

pub const TAGS: [&str; 3] = ["#N ", "#O ", "#C "];

#[derive(Clone, Debug, Default)]
pub struct Header {
    /// Never the plane.
    pub board: Option<Topology>,
    pub rule: Rule,
    pub marking: Marking,
    /// The rule files that came with the pattern, one of which it may name.
    pub offered: Arc<[RuleFile]>,
    /// What was left out.
    pub warnings: Vec<Reason>,
    pub generation: u64,
    pub about: About,
}

impl Header {
    /// A pattern that names no rule is under the first file that came with it.
    pub fn beside(files: &Arc<[RuleFile]>) -> Self {
        let named = files.first().and_then(|file| Rule::parse_beside(file.name(), files).ok());
        let (rule, marking) = named.unwrap_or_default();
        Self { rule, marking, offered: files.clone(), ..Self::default() }
    }

    /// Reads a rule, and the board that may follow its colon.
    pub fn read_rule(&mut self, text: &str, line: usize) -> Result<()> {
        let (rule, suffix) = text.split_once(':').unwrap_or((text, ""));
        let at_line = |error: Error| error.at_line(line);
        let (rule, marking) = Rule::parse_beside(rule, &self.offered).map_err(at_line)?;
        self.board = match suffix.trim_ascii() {
            "" => None,
            suffix => board::read(suffix, &rule).map_err(at_line)?,
        };
        (self.rule, self.marking) = (rule, marking);
        Ok(())
    }

    /// Reads what follows the `#` of a line in the older formats, where `#r` and `#R` give a rule.
    pub fn read_old_comment(&mut self, comment: &str, line: usize) -> Result<()> {
        match after(comment, "r ") {
            Some(rule) if Rule::is_meant(rule) => self.read_rule(rule, line),
            _ => self.about.read_tagged(comment),
        }
    }

    pub fn rule_and_board(&self) -> String {
        self.rule.to_string() + &self.board_suffix()
    }

    pub fn board_suffix(&self) -> String {
        self.board.map(|board| format!(":{}", board::write(board))).unwrap_or_default()
    }

    /// Refuses a state that the rule lacks.
    pub fn check_state(&self, state: i64) -> Result<u8> {
        match i64::from(self.rule.states()) {
            states if state < states => Ok(state as u8),
            2 => Err(Reason::ManyStates.into()),
            states => Err(Reason::NoSuchState { state, last: states - 1 }.into()),
        }
    }

    /// Ends a file with its rule's, if that has one.
    pub fn append_table(&self, text: &mut String, limit: usize) -> Result<()> {
        let file = self.rule.file().unwrap_or_default();
        super::check_within(text.len() + file.len(), limit)?;
        memory::reserve_text(text, file.len()).map(|()| *text += file)
    }

    /// The cell that Golly calls 0, 0.
    pub fn origin(&self) -> (i64, i64) {
        // On an endless axis the two ends cancel.
        self.board
            .map(Topology::extent)
            .map_or((0, 0), |it| ((it.x + it.right()) / 2, (it.y + it.bottom()) / 2))
    }
}
