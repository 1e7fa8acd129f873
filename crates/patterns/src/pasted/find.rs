//! Finds a pattern among other words, and decides its format from positive evidence.

use super::header::Header;
use super::text::{Line, before, is_break, is_comment, lines};
use crate::apgcode::Code;
use crate::grid_text::{has_title, is_row};
use crate::rle::{self, LINE_LENGTH};

pub enum Format<'a> {
    Rle(Option<Header<'a>>),
    Plaintext,
    Life105,
    Life106,
    Apgcode(Code<'a>),
    /// A format that we know but do not read, with what to tell the person.
    Unsupported(&'static str),
}

pub struct Found<'a> {
    pub format: Format<'a>,
    /// Where the pattern starts.
    pub place: &'a str,
}

/// The first pattern of the kind with the best evidence. So a title or a header counts for more than bare rows, and
/// the apgcode in a caption does not hide the RLE beneath it.
pub fn find(text: &str) -> Option<Found<'_>> {
    lines(text)
        .find_map(|line| title(line).or_else(|| if is_comment(line.text) { None } else { header(line) }))
        .or_else(|| lines(text).find_map(header_joined_to_comment))
        .or_else(|| bare_rle(text))
        .or_else(|| bare_rows(text))
        .or_else(|| apgcode(text))
}

fn title(line: Line) -> Option<Found> {
    let format = match line.text {
        text if has_title(text, "#Life 1.06") => Format::Life106,
        text if has_title(text, "#Life 1.0") => Format::Life105,
        text if has_title(text, "[M2]") => Format::Unsupported(
            "This is a macrocell file, which is not supported. Open it in Golly, and save it as RLE.",
        ),
        text if has_title(text, "#MCell") => {
            Format::Unsupported("This is an MCell file, which is not supported. Open it in Golly, and save it as RLE.")
        }
        _ => return None,
    };
    Some(Found { format, place: line.place })
}

/// The places in a line where a word starts with `x`, as headers and apgcodes do.
fn words_with_x(line: Line<'_>) -> impl Iterator<Item = (usize, &str)> {
    let starts_word = move |&offset: &usize| !line.text[..offset].ends_with(|c: char| c.is_ascii_alphanumeric());
    let offsets = line.text.match_indices(['x', 'X']).map(|(offset, _)| offset).filter(starts_word);
    offsets.map(move |offset| (offset, line.place_of(offset)))
}

fn header(line: Line) -> Option<Found> {
    words_with_x(line).find_map(|(offset, place)| {
        let header = Header::parse(place)?;
        // In the middle of a sentence, "x = 5, y = 6" may only be a cell's coordinates.
        let is_header = offset == 0 || header.rule.is_some() || {
            let rows = header.rows.trim_start();
            let rest = after_rle_symbols(rows);
            is_convincing_rle(before(rows, rest), rest)
        };
        is_header.then_some(Found { format: Format::Rle(Some(header)), place })
    })
}

/// Text that has lost its line breaks has its header on the same line as its comments.
fn header_joined_to_comment(line: Line) -> Option<Found> {
    line.text.starts_with('#').then(|| header(line))?
}

/// Whether a line has only the symbols of RLE as far as any `!`, and not only numbers.
fn is_rle_line(line: &str) -> bool {
    let rows = line.split('!').next().unwrap_or_default();
    rows.chars().all(rle::is_symbol) && rows.contains(|c: char| c.is_ascii_alphabetic() || c == '$')
}

/// RLE with no header: whole lines of it, or a word that has the end of a row in it.
fn bare_rle(text: &str) -> Option<Found<'_>> {
    let mut place = text;
    while !place.is_empty() {
        let line = Line::at(place);
        place = line.after;
        let Some(start) = start_of_bare_rle(line) else { continue };
        let rest = after_rle_symbols(start);
        if is_convincing_rle(before(start, rest), rest) {
            return Some(Found { format: Format::Rle(None), place: start });
        }
        if rest.len() < place.len() {
            place = rest;
        }
    }
    None
}

fn after_rle_symbols(place: &str) -> &str {
    place.trim_start_matches(|c| rle::is_symbol(c) || is_break(c))
}

fn start_of_bare_rle(line: Line<'_>) -> Option<&str> {
    if is_comment(line.text) {
        return None;
    }
    if is_rle_line(line.text) {
        return Some(line.place);
    }
    let row_end = line.text.match_indices('$').find(|&(end, _)| line.text[..end].ends_with(['o', 'b']))?.0;
    let word_start = line.text[..row_end].rfind([' ', ':', '(', '\'', '=']).map_or(0, |mark| mark + 1);
    // A word with a stray character in it is still where the pattern starts. Reading it will name that character.
    Some(line.place_of(word_start))
}

/// Whether `rows`, which are all symbols of RLE, are unlikely to be a price, a number or a word such as "boo!".
fn is_convincing_rle(rows: &str, rest: &str) -> bool {
    let rows = rows.trim();
    let rows_with_cells = rows.split('$').filter(|row| row.contains(['o', 'A', 'x', 'y', 'z'])).count();
    if rest.starts_with('!') {
        let has_count = rows.contains(|c: char| c.is_ascii_digit());
        rows_with_cells > 1
            || rows.contains('o') && (has_count || rows.contains('$') || rows.starts_with("ob") || rows == "o")
    } else {
        // The rows may have stopped early at a stray character.
        let next_word: String = rest.chars().take_while(|c| !c.is_whitespace()).take(LINE_LENGTH).collect();
        rows_with_cells > 1 || rows.contains("o$") || next_word.contains("o$")
    }
}

/// Whether a line is words, rather than a row of cells that may have a wrong character in it.
pub fn is_prose(line: &str) -> bool {
    let is_cells = |word: &str| word.len() > 1 && is_row(word) && word.contains(['O', '*']) && word != "**";
    let touches_cells = line.split(' ').next().is_some_and(is_cells) || line.rsplit(' ').next().is_some_and(is_cells);
    let cells = line.matches(['.', 'O', '*']).count();
    let has_words = line.contains(|c: char| (c.is_ascii_alphanumeric() || !c.is_ascii()) && !"OoXx".contains(c));
    has_words && !touches_cells && cells * 2 <= line.len()
}

/// Rows of cells with no title: plaintext, or Life 1.05 if its comments say where blocks go or what the rule is.
fn bare_rows(text: &str) -> Option<Found<'_>> {
    let mut place = text;
    while !place.is_empty() {
        let ends_block = |line: &Line| !is_comment(line.text) && is_prose(line.text);
        let (mut rows, mut has_life, mut has_comment, mut is_life_105) = (0, false, false, false);
        for line in lines(place).take_while(|line| !ends_block(line)) {
            if is_comment(line.text) {
                // A Markdown heading is no sign of a pattern.
                has_comment |= !line.text.trim_start_matches('#').starts_with(' ');
                is_life_105 |= matches!(line.text.split(' ').next(), Some("#P" | "#R"));
            } else if line.text.contains(['.', 'O', 'o', '*']) {
                rows += 1;
                has_life |= line.text.contains(['O', 'o', '*']);
            }
        }
        // One row with nothing to say that it is a pattern must be the whole text, and not such a thing as "***".
        let is_lone_row = place.len() == text.len() && is_row(text.trim()) && text.contains('O');
        if has_life && (rows > 1 || has_comment || is_lone_row) {
            return Some(Found { format: if is_life_105 { Format::Life105 } else { Format::Plaintext }, place });
        }
        place = lines(place).find(ends_block).map_or("", |prose| prose.after);
    }
    None
}

fn apgcode(text: &str) -> Option<Found<'_>> {
    let mut places = lines(text).filter(|line| !is_comment(line.text)).flat_map(words_with_x);
    places.find_map(|(_, place)| Some(Found { format: Format::Apgcode(Code::parse(place)?), place }))
}
