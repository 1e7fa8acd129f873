use pastlife_patterns::rule_string;

use super::*;

const GLIDERS: [&str; 8] = [
    "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!",
    "#N Glider\n#C Found at x = 1, y = 2 in a soup!\nx=3,y=3\nbob$\n#C between rows\n2bo$3\no!",
    "bo$2bo$3o!",
    "!Name: Glider\n.O\n..O\nOOO",
    ".o.\n..*\nOOO",
    "#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***",
    "#Life 1.06\n1 2\n0 0\n-1 2\n1\t1\n0 2\n0 2",
    "#P 0 0\n.O\n..O\n#P 0 2\nOOO",
];

#[test]
fn every_format_opens_however_it_is_wrapped() {
    let wrappings: [fn(&str) -> String; 24] = [
        |text| text.into(),
        |text| format!("\u{feff}{}\r\n\u{1a}", text.replace('\n', "\r\n")),
        |text| text.replace('\n', "\r"),
        |text| format!("[code]\n{text}\n[/code]"),
        |text| format!("Look: [CODE]{text}[/CODE] Nice, no?"),
        |text| format!("[quote]\n{text}[/quote]"),
        |text| format!("[quote=\"Someone\" post_id=7]{text}[/quote]"),
        |text| format!("[spoiler][pre]{text}[/pre][/spoiler]"),
        |text| format!("[code=rle]{text}[/code]"),
        |text| format!("<div class=\"a\"><p>{}</p></div>", text.replace('\n', "<br />")),
        |text| format!("[[ ZOOM 12 ]]{text}"),
        |text| format!("Glider:\n{text}\n\nNO. Too good to be **new**."),
        |text| format!("<pre><code>{text}</code></pre>"),
        |text| format!("Code: Select all\n{text}"),
        |text| format!("I found this for $5 at x = 4, y = 7 today:\n\n{text}\n\nWhat is it called? Thanks!"),
        |text| format!("My ship\n{text}\nSent from my phone"),
        |text| format!("Someone wrote:\n> > {}\n\nI agree.", text.replace('\n', "\n> > ")),
        |text| format!("```life\n{text}\n```\n"),
        |text| format!("~~~\n{text}\n~~~\n"),
        |text| format!("`{text}`"),
        |text| format!("“{text}”"),
        |text| format!("[[ THEME 2 ZOOM 12 ]]\n{text}\n[[ STOP 40 ]]"),
        |text| format!("\n\n    {}  \n", text.replace('\n', " \n    ")),
        |text| text.replace(' ', "\u{a0}").replace(['o', 'O'], "\u{200b}o\u{ad}"),
    ];
    for text in GLIDERS.iter().flat_map(|glider| wrappings.map(|wrap| wrap(glider))) {
        let pasted = paste(&text);
        assert_eq!((living(pasted.pattern), pasted.remarks), (GLIDER.to_vec(), vec![]), "{text:?}");
    }
}

#[test]
fn a_header_may_be_written_in_many_ways() {
    for (text, rule) in [
        ("x = 3, y = 3 bo$2bo$3o!", None),
        ("x = 3, y = 3 bo$2bo$\n3o!", None),
        ("x = 1, y = 99\n4$5bo$6bo$4b3o! and then * anything", None),
        ("x = 3, y = 3, rule = B36/S23 bo$2bo$3o!", Some("B36/S23")),
        ("x = 3, y = 3, rule = B36/S23, bo $2bo$3o!", Some("B36/S23")),
        ("#N Glider #C small x = 3, y = 3, rule = B36/S23 bo$2bo$3o!", Some("B36/S23")),
        ("Try x = 3, y = 3, rule = B2/S bo$2bo$3o! in Golly.", Some("B2/S")),
        ("x = 3, y = 3, rule = B38/S23,\nbo$2bo$3o!", Some("B38/S23")),
        ("X = 3 Y = 3 RULE = b38 / s23\nbo$2bo$3o!", Some("B38/S23")),
        ("x = 3, y = 3, rule = S23 B38\nbo$2bo$3o!", Some("B38/S23")),
        ("x = 3, y = 3, rule = B3/S2 3\nbo$2bo$3o!", Some("B3/S23")),
        ("x = 3, y = 3,\nrule = B38/S23:T9, 9\nbo$2bo$3o!", Some("B38/S23")),
        ("x = 3, y = 3, h = -1, v = 2, rule = B37/S23, skip = 10\nbo$2bo$3o!", Some("B37/S23")),
        ("x = 3, y = 3, rule = HighLife\nbo$2bo$3o!", Some("B36/S23")),
        ("x = 3, y = 3, rule = Day & Night\nbo$2bo$3o!", Some("B3678/S34678")),
        ("x = 3, y = 3, rule = LifeHistory\nBCD$2BE$3A!", Some("B3/S23")),
        ("#r 23/36\nx = 3, y = 3\nbo$2bo$3o!", Some("B36/S23")),
    ] {
        let pattern = paste(text).pattern;
        assert_eq!(pattern.rule.map(|rule| rule_string::write(rule.life.unwrap())).as_deref(), rule, "{text:?}");
        assert_eq!(living(pattern), GLIDER, "{text:?}");
    }
}

#[test]
fn rle_needs_no_header() {
    for text in ["bx$bby$zzz!", ".A$2.A$3A!", "b o $ 2b o $ 3o !", "bo\n$2bo$3o!", "Is (bo$2bo$3o!) a ship?"] {
        assert_eq!(living(paste(text).pattern), GLIDER, "{text:?}");
    }
    assert_eq!(["o!", "obo!", "3o!", "OOO"].map(|text| paste(text).pattern.size().0), [1, 3, 3, 3]);
}

#[test]
fn rle_that_lacks_only_its_closing_mark_opens() {
    let whole = paste("x = 3, y = 3\nbo$2bo$3o");
    assert_eq!((living(whole.pattern), whole.remarks), (GLIDER.to_vec(), vec![]));
    for text in ["x = 3, y = 3\n3o$o$o", "3o$o$o", "#CXRLE Pos=-1,-1\nx = 3, y = 3\n3o$o$o\n"] {
        let pasted = paste(text);
        assert_eq!(living(pasted.pattern), [(3, 3), (4, 3), (5, 3), (3, 4), (3, 5)], "{text:?}");
        assert!(pasted.remarks[0].contains("its end may be missing"));
    }
}

#[test]
fn rle_that_is_smaller_than_its_header_opens_with_a_remark() {
    for text in ["x = 36, y = 9, rule = B3/S23\nobo$10bo5bo7bo$11bo3bo$12b2o!", "x = 4, y = 3\nbo$2bo$3o!"] {
        assert_eq!(paste(text).remarks, ["It is smaller than its header says, so some of it may be missing."]);
    }
    for text in ["x = 4, y = 4\nbo2b$2bo$3o$!", "x = 8, y = 8, rule = B3/S23:T8,8\n3o!", "x = 0, y = 0\n3o!"] {
        assert_eq!(paste(text).remarks, [""; 0], "{text}");
    }
}

#[test]
fn an_empty_board_opens() {
    for text in ["x = 0, y = 0, rule = B3/S23\n!", "#CXRLE Pos=-4,-4\nx = 0, y = 0, rule = B3/S23:T9,9\n!\n"] {
        assert_eq!(living(paste(text).pattern), []);
    }
}

#[test]
fn blank_lines_and_blocks_keep_their_cells_apart() {
    assert_eq!(living(paste("O\n\nO").pattern), [(4, 3), (4, 5)]);
    assert_eq!(living(paste("#P -3 1\nOO\n#P 2 1\nOO").pattern), [(1, 4), (2, 4), (6, 4), (7, 4)]);
}

#[test]
fn on_a_named_grid_the_headers_box_is_centered() {
    for (header, corner) in [
        ("x = 8, y = 8, rule = B3/S23:P8,8", (0, 0)),
        ("x = 5, y = 4, rule = B3/S23:T8,7", (2, 1)),
        ("x = 0, y = 0, rule = B3/S23:P8,8", (0, 0)),
        ("#CXRLE Pos=1,2 Gen=9\nx = 8, y = 8, rule = B3/S23:P8,8", (5, 6)),
        ("#CXRLE Pos=1,2 #C joined x = 8, y = 8, rule = B3/S23:P8,8", (5, 6)),
    ] {
        assert_eq!(living(paste(&format!("{header}\no!")).pattern), [corner], "{header}");
    }
}

#[test]
fn the_first_of_several_patterns_opens_with_a_remark() {
    for text in [
        "x = 3, y = 3\nbo$2bo$3o!\n\nx = 3, y = 1, rule = B2/S\n3o!",
        "Either bo$2bo$3o! or 2o$2o!",
        "!Name: one\n.O\n..O\nOOO\n!Name: two\nOOO",
        ".O\n..O\nOOO\n\nand also\n\nOO\nOO",
        "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n#Life 1.06\n9 9",
    ] {
        let pasted = paste(text);
        assert_eq!(living(pasted.pattern), GLIDER, "{text:?}");
        assert_eq!(pasted.remarks, ["The text holds more patterns, and only the first was opened."], "{text:?}");
    }
}

#[test]
fn birth_on_0_comes_with_a_remark_about_golly() {
    assert!(paste("x = 1, y = 1, rule = B03/S23\no!").remarks[0].starts_with("Golly draws rules with birth on 0"));
}
