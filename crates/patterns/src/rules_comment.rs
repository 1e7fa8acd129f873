//! The comments in which our RLE carries all the rules of an experiment, since a header that Golly reads cannot.
//!
//! ```text
//! #C Pastlife 015 rules: B3/S23/R4568/F1/D12
//! ```

use crate::error::{Result, refuse};
use crate::rle::LINE_LENGTH;

const START: &str = "#C Pastlife ";
const AFTER_EXPERIMENT: &str = " rules:";

/// What the words mean is up to the experiment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesComment {
    pub experiment: String,
    /// Single spaces part them.
    pub words: String,
}

impl RulesComment {
    /// Its lines, which are short enough that mail does not wrap them.
    pub(crate) fn lines(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for word in self.words.split(' ') {
            match lines.last_mut().filter(|line| line.len() + word.len() < LINE_LENGTH) {
                Some(line) => line.extend([" ", word]),
                None => lines.push(format!("{START}{}{AFTER_EXPERIMENT} {word}", self.experiment)),
            }
        }
        lines.join("\n") + "\n"
    }

    /// Adds a line to what has been read, if it is one of these comments.
    pub(crate) fn read_line(read: &mut Option<Self>, line: &str) -> Result<()> {
        let parts = line.strip_prefix(START).and_then(|rest| rest.split_once(AFTER_EXPERIMENT));
        let Some((experiment, words)) = parts.filter(|(id, _)| id.bytes().all(|byte| byte.is_ascii_digit())) else {
            return Ok(());
        };
        let comment = read.get_or_insert_with(|| Self { experiment: experiment.into(), words: String::new() });
        if comment.experiment != experiment {
            refuse!("The comments of this pattern give the rules of two experiments.");
        }
        for word in words.split_whitespace() {
            comment.words.extend([if comment.words.is_empty() { "" } else { " " }, word]);
        }
        Ok(())
    }
}
