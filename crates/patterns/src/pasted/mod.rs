//! Reads what a person pastes or opens: first find the pattern in the text, then read it strictly.

mod find;
mod header;
mod read_grid;
mod read_rle;
mod stray;
mod text;

use self::find::{Format, Found, find};
pub use self::text::{is_pattern_comment, plain_text};
use crate::apgcode::{self, Code};
use crate::error::{Error, Result, refuse};
use crate::pattern::check_length;
use crate::plot::Plot;
use crate::{Pattern, RuleString, grid_text, rle, rule_string};

/// A pattern that was found in someone's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pasted {
    pub pattern: Pattern,
    /// Sentences that the person should see when it opens.
    pub remarks: Vec<&'static str>,
}

impl Pattern {
    /// Reads the first pattern in text that may come from a file, a forum, a chat or a word processor.
    /// `keeps_dead` says whether a cell that was once alive becomes a dead entity.
    pub fn read_pasted(text: &str, keeps_dead: bool) -> Result<Pasted> {
        check_is_text(text)?;
        check_length(text)?;
        let text = &text::clean(text)?;
        let Some(Found { format, place }) = find(text) else { refuse!("{}", why_nothing_was_found(text)) };

        let mut reader = Reader { text, plot: Plot::new(keeps_dead), remarks: Vec::new() };
        let rest = match format {
            Format::Rle(header) => reader.read_rle(place, header)?,
            Format::Plaintext => reader.read_grid(place, read_grid::Lines::Rows, &mut grid_text::plaintext())?,
            Format::Life105 => reader.read_grid(place, read_grid::Lines::Rows, &mut grid_text::life_105())?,
            Format::Life106 => reader.read_grid(place, read_grid::Lines::Coordinates, &mut grid_text::life_106)?,
            Format::Apgcode(code) => reader.read_apgcode(&code)?,
            Format::Unsupported(message) => refuse!("{message}"),
        };

        let Reader { mut plot, mut remarks, .. } = reader;
        let has_more = find(rest).is_some();
        if plot.rules_comment.is_none() {
            // A rule string further on may be that of the next pattern.
            let after = if has_more { "" } else { rest };
            take_rule_string_beside(&mut plot, [text::before(text, place), after], &mut remarks);
        }
        if has_more {
            remarks.push("The text holds more patterns, and only the first was opened.");
        }
        remarks.extend(plot.rule.and_then(|rule| rule.life).and_then(rule_string::golly_warning));
        Ok(Pasted { pattern: plot.finish(), remarks })
    }
}

/// A post may give the rules of Rewind Life beside a pattern, as in `B3/S23/R68/F367/D12 7o$b5o!`. They count unless
/// the post gives others too, or the pattern itself says otherwise.
fn take_rule_string_beside(plot: &mut Plot, sides: [&str; 2], remarks: &mut Vec<&'static str>) {
    let own = plot.rule.unwrap_or_default();
    let words = sides.into_iter().flat_map(|side| side.split(|c: char| !c.is_ascii_alphanumeric() && c != '/'));
    let candidates = words.filter(|word| word.starts_with(['B', 'b']) && word.matches('/').count() > 1);
    let mut found = candidates.filter_map(|word| rule_string::read(word).ok()).filter(RuleString::names_rewinding);
    let Some(first) = found.next().filter(|_| !own.names_rewinding()) else { return };
    if found.all(|other| other == first) && (own.life.is_none() || own.life == first.life) {
        plot.rule = Some(RuleString { field: own.field, history: own.history, ..first });
    } else {
        remarks.push("The rule strings in the text disagree, so none beside the pattern was used.");
    }
}

/// Whether text starts with a pattern's title or header. Any link further on is then only one of its notes.
pub fn starts_as_pattern_file(text: &str) -> bool {
    let text = text.trim_start();
    ["#N ", "#CXRLE", "#Life 1.0", "!Name"].iter().any(|title| text.starts_with(title)) || rle::starts_as_header(text)
}

/// Refuses a file that is not text, by what its bytes have become after decoding.
pub fn check_is_text(text: &str) -> Result<()> {
    if text.starts_with("\u{1f}\u{fffd}") || text.starts_with("PK\u{3}\u{4}") {
        refuse!("This file is compressed. Unpack it, and open what is inside.");
    }
    if text.contains('\0') {
        refuse!("This is not text, or it is UTF-16 that was read as UTF-8. If it is text, save it again as UTF-8.");
    }
    Ok(())
}

fn why_nothing_was_found(text: &str) -> &'static str {
    let mut content = text::lines(text).map(|line| line.text).filter(|line| !line.is_empty());
    if text.trim_start().starts_with('#') && content.all(text::is_comment) {
        "This has comments but no cells. It may be cut short."
    } else if text::lines(text).any(|line| rle::starts_as_header(line.text)) {
        read_rle::DAMAGED_HEADER
    } else if text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').any(apgcode::names_growth) {
        "This is a code for something that grows or is too large to name, and it holds no cells. Paste its RLE instead."
    } else if text.contains('/') && rule_string::read(text.trim()).is_ok() {
        "This is a rule string, and it holds no cells. In the page, it goes in the Rules tab."
    } else {
        "This is not a configuration, a link, an apgcode, or a pattern in RLE, plaintext, Life 1.05 or Life 1.06."
    }
}

/// Each of its `read_` methods reads one pattern into `plot`, and returns the place after it.
struct Reader<'a> {
    text: &'a str,
    plot: Plot,
    remarks: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    /// Adds to an error the number of the line that holds `place`.
    fn error_at(&self, place: &str, error: Error) -> Error {
        error.on_line(text::line_number(self.text, place))
    }

    /// In the address of a Catagolue page, the rule follows the code: `xq4_153/b3s23`.
    fn read_apgcode(&mut self, code: &Code<'a>) -> Result<&'a str> {
        code.read(&mut self.plot)?;
        if code.rest.starts_with("_m") {
            self.remarks.push("A code holds only living cells, and this object has memory too. Its clip has both.");
        }
        let Some(path) = code.rest.strip_prefix('/') else { return Ok(code.rest) };
        let rest = path.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        if rest.len() < path.len() {
            self.plot.rule = Some(rule_string::read(text::before(path, rest))?);
        }
        Ok(rest)
    }
}
