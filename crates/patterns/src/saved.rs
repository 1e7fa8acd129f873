//! Reads the pattern inside a configuration. People keep configurations and links, so whatever this accepts, it must
//! go on giving the same cells in the same place.

use crate::error::{Result, refuse};
use crate::pattern::check_length;
use crate::plot::Plot;
use crate::{Pattern, grid_text, rle, rule_string};

impl Pattern {
    /// Reads a configuration's `start.text`. `keeps_dead` says whether a cell that was once alive becomes a dead entity.
    pub fn read_saved(text: &str, keeps_dead: bool) -> Result<Self> {
        check_length(text)?;
        let (text, mut plot) = (text.trim_start_matches('\u{feff}'), Plot::new(keeps_dead));
        let lines =
            || text.split('\n').flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r')).map(str::trim);
        let first = lines().find(|line| !line.is_empty()).unwrap_or_default();
        let mut content = lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '!']));

        let read_line: &mut dyn FnMut(&mut Plot, &str) -> Result<()> = if grid_text::has_title(first, "#Life 1.06") {
            &mut grid_text::life_106
        } else if grid_text::has_title(first, "#Life")
            || content.clone().next().is_some_and(|row| row.contains('*')) && first.starts_with('#')
        {
            &mut grid_text::life_105()
        } else if content.clone().next().is_some() && (first.starts_with('!') || content.all(grid_text::is_row)) {
            &mut grid_text::plaintext()
        } else if lines().find(|line| !line.is_empty() && !line.starts_with('#')).is_some_and(could_start_rle) {
            &mut rle_reader()
        } else {
            refuse!("This is not a pattern in RLE, plaintext, Life 1.05 or Life 1.06.");
        };
        for (number, line) in (1..).zip(lines()) {
            read_line(&mut plot, line).map_err(|error| error.on_line(number))?;
        }
        Ok(plot.finish())
    }
}

/// Whether the first line that is no comment is a header or rows.
fn could_start_rle(line: &str) -> bool {
    let rows = line.split('!').next().unwrap_or_default();
    rle::starts_as_header(line)
        || !rows.is_empty()
            && rows.chars().all(rle::is_symbol)
            && (line.contains(['$', '!']) || rows.contains(['o', 'b']) && rows.contains(|c: char| c.is_ascii_digit()))
}

fn rle_reader() -> impl FnMut(&mut Plot, &str) -> Result<()> {
    let (mut rows, mut started) = (rle::Rows::default(), false);
    move |plot, line| {
        if rows.ended || line.is_empty() {
            return Ok(());
        }
        if line.starts_with('#') {
            return rle::read_comment(plot, line);
        }
        let is_first = !std::mem::replace(&mut started, true);
        if !(is_first && rle::starts_as_header(line)) {
            return rows.read(plot, line);
        }
        // The size in a header may be false, so only its rule matters. That is all that follows the third `=`.
        if let Some(rule) = line.splitn(4, '=').nth(3) {
            plot.rule = Some(rule_string::read(rule)?);
        }
        Ok(())
    }
}
