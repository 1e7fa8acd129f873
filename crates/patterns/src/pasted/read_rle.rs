//! Reads RLE out of a longer text. It refuses a pattern that is cut short, or that Golly would run differently.

use super::Reader;
use super::header::Header;
use super::text::{Line, before, is_comment, lines};
use crate::error::{Error, Result, refuse};
use crate::rle::{self, Rows};
use crate::{RulesComment, rule_string};

pub const DAMAGED_HEADER: &str =
    "This RLE header is cut short or damaged. It should look like \"x = 3, y = 3, rule = B3/S23\".";

/// Programs fill each line of rows but the last, apart from room for one count.
const SHORTEST_WRAPPED_LINE: usize = rle::LINE_LENGTH - 10;

impl<'a> Reader<'a> {
    pub(super) fn read_rle(&mut self, place: &'a str, header: Option<Header<'a>>) -> Result<&'a str> {
        let preamble = before(self.text, place);
        self.read_preamble(preamble, header.is_some())?;
        if let Some(rule) = header.as_ref().and_then(|header| header.rule) {
            self.plot.rule = Some(rule_string::read(rule).map_err(|error| self.error_at(place, error))?);
        }

        let body = header.as_ref().map_or(place, |header| header.rows);
        let (mut rows, mut last_line) = (Rows::default(), Line::at(body));
        for line in lines(body).filter(|line| !line.text.is_empty()) {
            self.read_rle_line(&mut rows, line.text).map_err(|error| self.error_at(line.place, error))?;
            last_line = line;
            if rows.ended {
                break;
            }
        }

        if !rows.ended {
            self.check_unclosed(&rows, header.as_ref(), last_line, preamble.contains("#CXRLE"))?;
        }
        match &header {
            Some(header) => {
                self.compare_with_header(&rows, header);
                self.place_on_named_grid(header);
            }
            None => self.check_before_bare_rle(place)?,
        }
        Ok(last_line.text.find('!').map_or("", |end| last_line.place_of(end + 1)))
    }

    /// Reads the comments before a pattern, of which several may have been joined into one line.
    fn read_preamble(&mut self, preamble: &str, has_header: bool) -> Result<()> {
        for line in lines(preamble) {
            // Passing over a header as if it were prose would lose its rule.
            let names_rule = line.text.contains("rule =") || line.text.contains("rule=");
            if !has_header && !is_comment(line.text) && (rle::starts_as_header(line.text) || names_rule) {
                refuse!("{DAMAGED_HEADER}");
            }
            let mut comments = line.text.find('#').map_or("", |first| &line.text[first..]);
            while !comments.is_empty() {
                let (comment, rest) = comments.split_at(comments.find(" #").map_or(comments.len(), |end| end + 1));
                rle::read_comment(&mut self.plot, comment)?;
                RulesComment::read_line(&mut self.plot.rules_comment, comment)?;
                comments = rest;
            }
        }
        Ok(())
    }

    fn read_rle_line(&mut self, rows: &mut Rows, line: &str) -> Result<()> {
        if line.starts_with('#') {
            return rle::read_comment(&mut self.plot, line);
        }
        let symbols = line.split('!').next().unwrap_or_default();
        if self.plot.rule.is_some_and(|rule| rule.history) && symbols.contains('F') {
            refuse!("F is a boundary cell of LifeHistory, which kills its neighbors in Golly, and is not supported.");
        }
        let starts_count = |zero: usize| match symbols[..zero].chars().next_back() {
            Some(previous) => !previous.is_ascii_digit(),
            None => rows.count.is_none(),
        };
        if symbols.match_indices('0').any(|(zero, _)| starts_count(zero)) {
            refuse!("A count starts with 0. A living cell is the letter o.");
        }
        rows.read(&mut self.plot, line)
    }

    /// Decides whether rows with no closing `!` lack only that.
    fn check_unclosed(&mut self, rows: &Rows, header: Option<&Header>, last: Line, is_exported: bool) -> Result<()> {
        let cut_short =
            Error::Refused("This RLE is cut short: it stops before its last cell and its closing \"!\".".into());
        let rows_begun = rows.y + i64::from(rows.x > 0);
        if self.plot.is_empty() || rows.count.is_some() || header.is_some_and(|header| rows_begun < header.height) {
            return Err(cut_short);
        }
        let fills_last_row = header.is_some_and(|header| rows.y >= header.height || rows.x >= header.width);
        if fills_last_row {
            return Ok(());
        }
        // Dead cells at the end of a row are left out, so the last row may or may not be whole. Programs that export
        // a position always write the `!`, so there it takes a finished line to show that no more than that was lost.
        let has_finished_line = last.place.contains('\n') && last.text.len() < SHORTEST_WRAPPED_LINE;
        if is_exported && !has_finished_line {
            return Err(cut_short);
        }
        self.remarks.push("It has no closing \"!\", so its end may be missing.");
        Ok(())
    }

    /// A size may be false, but one that is too large is also what shows when lines have been lost. People who name a
    /// grid often give its size.
    fn compare_with_header(&mut self, rows: &Rows, header: &Header) {
        let grid = self.plot.rule.and_then(|rule| rule.field).map(|field| (field.width.into(), field.height.into()));
        let is_smaller = rows.widest.max(rows.x) < header.width || rows.y + 1 < header.height;
        if is_smaller && grid != Some((header.width, header.height)) {
            self.remarks.push("It is smaller than its header says, so some of it may be missing.");
        }
    }

    /// On a named grid, Golly centers the header's box. If that box is empty or does not fit, it uses the whole grid.
    fn place_on_named_grid(&mut self, header: &Header) {
        let Some(field) = self.plot.rule.and_then(|rule| rule.field) else { return };
        let grid = (i64::from(field.width), i64::from(field.height));
        let fits = (1..=grid.0).contains(&header.width) && (1..=grid.1).contains(&header.height);
        let (width, height) = if fits { (header.width, header.height) } else { grid };
        self.plot.position.get_or_insert((-(width / 2), -(height / 2)));
    }
}
