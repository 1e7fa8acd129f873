//! The file that Download all writes.

use pastlife_formats::boards::{
    BoardLabel, FRAME, FileIndex, FiledObject, Indexer, read_board, read_object, write_board, write_object,
};

use super::browser::*;
use super::desk::*;
use super::*;

const NOW: f64 = 2e12;

fn index(file: &str, piece_bytes: usize) -> Result<FileIndex> {
    let mut indexer = Indexer::default();
    _ = file.as_bytes().chunks(piece_bytes).all(|piece| indexer.push(piece));
    indexer.finish()
}

/// The text of each board, and of each object.
pub fn entries(file: &str) -> (Vec<&str>, Vec<&str>) {
    let FileIndex { boards, objects, .. } = index(file, 7).unwrap();
    let texts =
        |ranges: Vec<(u64, u64)>| ranges.iter().map(|&(start, end)| &file[start as usize..end as usize]).collect();
    (texts(boards), texts(objects))
}

fn file_of(boards: &[String], objects: &[String]) -> String {
    [FRAME[0], &boards.join(","), FRAME[1], &objects.join(","), FRAME[2]].concat()
}

fn board_entry(name: &str) -> Value {
    json!({ "label": { "name": name, "revision": "r", "time": 5, "picture": "" }, "board": empty(40) })
}

#[test]
fn what_is_written_is_read_again() {
    let mut browser = Browser::default();
    let mut tab = browser.new_tab();
    browser.send(&mut tab, dab(7).into_iter().chain([step(4.0)]).chain(dab(9)));
    let name = String::from("<b>\"]}é\\");
    let label = BoardLabel { name, named_at: Some(6.0), revision: "r".into(), time: 5.0, picture: String::new() };
    let clip = include_str!("../../../../tests/saved/027-clip.txt").into();
    let object = FiledObject { name: "Mine".into(), named_at: None, time: 6.0, clip };
    let file = file_of(
        &[Buffer::text_of(|out| write_board(&label, &browser.listed()[0].1, out)).unwrap()],
        &[Buffer::text_of(|out| write_object(&object, out)).unwrap()],
    );

    let (boards, objects) = entries(&file);
    let board = read_board(boards[0], NOW).unwrap();
    assert_eq!((&board.label, board.step), (&label, 4));
    assert!(Simulation::import(board.opening).unwrap().snapshot() == tab.desk.session.snapshot());
    assert_eq!(read_object(objects[0], NOW).unwrap(), (object, "027"));
    assert!(refusal(&file).contains("My boards"));
}

#[test]
fn a_label_that_the_list_could_not_show_is_put_right() {
    for picture in ["https://example.org/a.png".into(), format!("data:image/png;base64,{}", "A".repeat(200_000))] {
        let mut entry = board_entry(&"é".repeat(50_000));
        (entry["label"]["time"], entry["label"]["picture"]) = (1e16.into(), picture.into());
        let BoardLabel { name, time, picture, .. } = read_board(&entry.to_string(), NOW).unwrap().label;
        assert_eq!((name, time, picture), ("é".repeat(10_000), NOW, String::new()));
    }
}

#[test]
fn a_bad_entry_is_named_and_harms_no_other() {
    let good = board_entry("Good").to_string();
    let narrow = board_entry("Narrow").to_string().replace("\"width\":40", "\"width\":1");
    let object = json!({ "name": "Torn", "time": 1, "clip": "PastlifeClip1:AAAA" }).to_string();
    let file = file_of(&[narrow, "null".into(), "{\"label\": oops}".into(), good], &[object]);

    let (boards, objects) = entries(&file);
    let read: Vec<_> = boards.iter().map(|entry| read_board(entry, NOW)).collect();
    assert_eq!(read.iter().map(Result::is_ok).collect::<Vec<_>>(), [false, false, false, true]);
    assert!(read[0].as_ref().unwrap_err().to_string().starts_with("“Narrow”: board.field.width must be"));
    assert!(read_object(objects[0], NOW).unwrap_err().to_string().starts_with("“Torn”: This clip is cut short"));
}

#[test]
fn a_file_that_is_cut_short_gives_the_entries_before_the_cut_and_says_so() {
    let file = file_of(&["One", "Two"].map(|name| board_entry(name).to_string()), &["{}".into()]);
    let whole = index(&file, 7).unwrap();
    assert!(whole.is_whole);
    for length in FRAME[0].len()..file.len() {
        let cut = index(&file[..length], 7).unwrap();
        let before_cut = whole.boards.iter().copied().filter(|&(_, end)| end <= length as u64);
        assert_eq!((cut.is_whole, cut.boards), (false, before_cut.collect()), "cut at {length}");
    }
}

#[test]
fn other_files_are_refused() {
    let refusal = |file: &str| index(file, 7).unwrap_err().to_string();
    for file in ["", "bo$2bo$3o!", "[[[]]]", &empty(40).to_string()] {
        assert!(refusal(file).contains("not a file that Download all wrote"), "{file}");
    }
    assert!(refusal(&file_of(&[], &[]).replace("/1", "/2")).contains("later Pastlife"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn entries_are_found_whatever_their_names_and_however_the_file_is_laid_out(
        names in prop::collection::vec(r#"[\[\]{}"\\,: é\n]{0,8}"#, 0..5),
        is_indented: bool,
        piece_bytes in 1usize..200,
    ) {
        let boards: Vec<Value> = names.iter().map(|name| board_entry(name)).collect();
        let json = json!({ "objects": [], "boards": boards, "format": "pastlife-boards/1" });
        let file = if is_indented { format!("\u{feff}{json:#}\n").replace('\n', "\r\n") } else { json.to_string() };
        let index = index(&file, piece_bytes).unwrap();
        let name_in = |&(start, end): &(u64, u64)| read_board(&file[start as usize..end as usize], NOW).unwrap().label.name;
        prop_assert!(index.is_whole);
        prop_assert_eq!(index.boards.iter().map(name_in).collect::<Vec<_>>(), names);
    }
}
