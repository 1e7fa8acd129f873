//! Text as people paste it. The many forms of a pattern are tested with the patterns crate.

use pastlife_experiments::{ExperimentId, Start};
use pastlife_formats::{Document, Layout};

const JSON: &str = r#"{
  "experiment": "027",
  "seed": 77,
  "field": { "width": 160, "height": 40, "topology": "toroidal" }
}"#;

#[track_caller]
fn open(text: &str) -> Document {
    Document::parse(text, None).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[track_caller]
fn assert_opens_as_json_does(text: &str) {
    let document = open(text);
    assert_eq!(document.configuration(), open(JSON).configuration(), "{text:?}");
    assert_eq!(document.note_and_remarks(), "Opened the configuration.", "{text:?}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let error = Document::parse(text, None).unwrap_err().to_string();
    assert!(error.contains(cause), "{text:?}: {error}");
}

fn start_text(document: &Document) -> String {
    let Start::Pattern(text) = document.configuration().start else { panic!("the start is no pattern") };
    text.to_string()
}

#[test]
fn a_configuration_is_found_among_other_words() {
    for text in [
        format!("\u{feff}{}\r\n\u{1a}", JSON.replace('\n', "\r\n")),
        format!("```json\n{JSON}\n```"),
        format!("[code]{JSON}[/code]"),
        format!("Try {{this}} one: `{JSON}`, and tell me."),
        format!("{JSON}\nSent from my phone"),
        format!("// my favorite\n{JSON}"),
        format!("You wrote:\n> {}", JSON.replace('\n', "\n> ")),
        JSON.replace(' ', "\u{a0}").replace("seed", "se\u{200b}ed"),
    ] {
        assert_opens_as_json_does(&text);
    }
}

#[test]
fn a_value_may_be_written_as_it_would_be_typed() {
    for (clean, typed) in [
        ("\"toroidal\"", "\"TOROIDAL\""),
        ("\"toroidal\"", "\" toroidal \""),
        ("160", "\"160\""),
        ("\"027\"", "\" 27 \""),
    ] {
        assert_opens_as_json_does(&JSON.replace(clean, typed));
    }
    let with_density = |density| open(&format!(r#"{{"experiment": 15, "start": {{"densityPercent": {density}}}}}"#));
    assert_eq!(with_density("\"12,5 %\"").configuration(), with_density("12.5").configuration());
    assert_refused(&JSON.replace("77", "\"e5\""), "seed must be a whole number");
}

#[test]
fn a_mistake_in_json_is_named_with_its_line() {
    for (text, cause) in [
        (JSON.replace("\"seed\"", "“seed”"), "line 3, column 3: it has curly quotes"),
        (JSON.replace("\"027\"", "\"027”"), "curly quotes"),
        (JSON.replace('"', "'"), "single quotes"),
        (JSON.replace("77,", "77, // lucky"), "line 3, column 15: it has a comment"),
        (JSON.replace("77", "/* lucky */ 77"), "it has a comment"),
        (JSON.replace('"', ""), "a key must be in double quotes"),
        (JSON.replace(" }", ", }"), "trailing comma"),
        (JSON.replace("toroidal", "toro\nidal"), "line break"),
        (JSON.replace("77,", "77},"), "line 3"),
        (JSON.replace("77", "NaN"), "line 3, column 11: this is no value"),
        (JSON.replace("\"toroidal\"", "toroidal"), "Write a word in double quotes"),
        (JSON[..30].into(), "ends too soon"),
        (format!("Look:\n\n{}", JSON.replace('"', "'")), "line 4, column 3: it has single quotes"),
        (format!("[{JSON}]"), "must be an object, not a list"),
    ] {
        assert_refused(&text, cause);
    }
}

#[test]
fn a_link_is_found_among_other_words() {
    // Links of each length modulo 4, since Base64 comes in fours.
    for seed in ["7", "77", "777", "7777"] {
        let expected = open(&JSON.replace("77", seed));
        let link = format!("https://example.org/027/{}", expected.link().unwrap());
        let (start, end) = link.split_at(70);
        for text in [
            format!("Look at {link} and tell me what you think"),
            format!("Look:\n{link}\n\nNice, no?"),
            format!("({link})."),
            format!("[my board]({link})"),
            format!("[{start}…]({link})"),
            format!("[{link}]({link})"),
            format!("<a href=\"{link}\">here</a>"),
            format!("> {start}\r\n> {end}\r\n> Bye"),
            link.replace('_', "\\_"),
            link.replace("#life=", "%23life%3D"),
        ] {
            let document = open(&text);
            assert_eq!(
                (document.configuration(), document.note_and_remarks()),
                (expected.configuration(), expected.note_and_remarks()),
                "{text}"
            );
        }
    }
}

#[test]
fn every_prefix_of_a_link_is_refused_or_whole() {
    let link = open(JSON).link().unwrap();
    for length in "#life=".len()..link.len() {
        match Document::parse(&format!("{} and so on", &link[..length]), None) {
            Ok(document) => assert_eq!(document.configuration(), open(JSON).configuration()),
            Err(error) => assert!(error.message.contains("cut short"), "{error}"),
        }
    }
}

#[test]
fn the_first_of_several_opens_with_a_remark() {
    let other = r#"{"experiment": 15}"#;
    let links = format!("{} or {}", open(JSON).link().unwrap(), open(other).link().unwrap());
    let link = open(JSON).link().unwrap();
    let mixed =
        [format!("{JSON}bo$2bo$3o!"), format!("{JSON} {link}"), format!("3o!\n{JSON}"), format!("{link}\nor 2o$2o!")];
    for text in [format!("{JSON}\n{other}\n"), links].into_iter().chain(mixed) {
        let document = open(&text);
        assert_eq!(document.configuration(), open(JSON).configuration());
        assert!(document.remarks[0].contains("only the first"), "{text}");
    }
    assert!(
        open("3o!\n2o$2o!")
            .note_and_remarks()
            .ends_with("pattern. The text holds more patterns, and only the first was opened.")
    );
}

#[test]
fn a_patterns_comment_may_quote_a_link_or_a_configuration() {
    let text = format!("#C {}\n#C {{\"experiment\": 27}}\n3o!", open(JSON).link().unwrap());
    assert_eq!(open(&text).note, "Opened a 3 × 1 pattern.");
    let text = format!("x = 3, y = 1\n3o!\nIt came from {}", open(JSON).link().unwrap());
    assert_eq!(open(&text).note, "Opened a 3 × 1 pattern.");
}

#[test]
fn a_configuration_gets_the_cells_that_were_understood() {
    let document = open("[code]x = 8, y = 6, rule = HighLife:P8,6 $b3o![/code]");
    assert_eq!(start_text(&document), "#CXRLE Pos=-3,-2\nx = 3, y = 1, rule = B36/S23:P8,6\n3o!\n");
    assert_eq!(open(&document.to_text(Layout::Readable).unwrap()).configuration(), document.configuration());

    let with_entities = Document::parse("x = 3, y = 1, rule = LifeHistory\nA2B!", ExperimentId::named("027").ok());
    assert!(start_text(&with_entities.unwrap()).ends_with("\nA2B!\n"));
}

#[test]
fn a_saved_configuration_keeps_a_pattern_that_an_import_would_refuse() {
    let pattern = "x = 3, y = 3\u{a0}\nbo$2bo$3";
    assert_refused(pattern, "cut short");
    let saved = format!(r#"{{"experiment": 15, "start": {{"text": "{}"}}}}"#, pattern.replace('\n', "\\n"));
    assert_eq!(start_text(&open(&saved)), pattern);
}

#[test]
fn what_holds_nothing_to_open_is_refused() {
    assert_refused(" \u{200b}\n", "the text is empty");
    assert_refused("$24.50 for {one} experiment", "This is not a configuration");
    assert_refused("[M2] (golly 3.3)\n**$**$", "macrocell");
    assert_refused("{\0\"\0", "UTF-16");
}
