use proptest::prelude::*;

use super::*;

#[test]
fn text_that_is_no_pattern_is_refused() {
    for text in [
        "$24.50",
        "A$100",
        "1999!",
        "...",
        "....\n....",
        "0b110",
        "10x!",
        "bob",
        "boo!",
        "***",
        "## Notes\n***",
        "o",
        "!important",
        "!",
        "Hello, world!",
        "Go to x = 5, y = 6!",
        "3 4\n5 6",
        "* one\n* two",
        "costs 5$ or 6$!",
        "xq_",
        "So.\nOo, no.",
    ] {
        assert_refused(text, "This is not a configuration");
    }
}

#[test]
fn a_pattern_that_is_cut_short_is_refused() {
    for text in [
        "x = 7",
        "#N Glider\n#C A small ship",
        "x = 4, y = 4, rule = B3/S23\n",
        "x = 0, y = 0, rule = B3/S23:T16",
        "x = 3, y = 3\nbo$2bo$",
        "x = 3, y = 3\nbo$2bo",
        "x = 3, y = 3\nbo$2bo$2",
        "bo$2bo$3",
        "#CXRLE Pos=0,0\nx = 3, y = 3\n3o$o$o",
        "#Life 1.06\n",
        "xs6_69",
        "xp2_7y",
    ] {
        assert_refused(text, "cut short");
    }
}

#[test]
fn other_formats_and_rules_are_refused_by_name() {
    assert_refused("[M2] (golly 3.3)\n#R B3/S23\n**$**$\n4 1 0 0 0", "macrocell file");
    assert_refused("[code][M2]\n**$**$[/code]", "save it as RLE");
    assert_refused(&String::from_utf8_lossy(b"\x1f\x8b\x08\0\0"), "compressed");
    assert_refused("PK\x03\x04\x14\0", "compressed");
    assert_refused("3\0o\0!\0", "UTF-16");
    assert_refused("#MCell 4.00\n#GAME Life\n#L 2A$2A", "MCell");
    for (rule, name) in [
        ("B3/S23:K12*,12", "Klein bottle"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("LifeSuper", "LifeSuper"),
        ("B3/S23:T30,0", "endless tube"),
        ("B2c/S", "Line 2 of the pattern: \"B2c/S\" is a non-totalistic"),
        ("LifeHistory", "Line 3 of the pattern: F is a boundary cell"),
    ] {
        assert_refused(&format!("#C A block\nx = 3, y = 2, rule = {rule}\n2AF$2A!"), name);
    }
}

#[test]
fn a_mistake_is_named_rather_than_passed_over() {
    for (text, cause) in [
        ("!Name: Boat\nOO\nO.O\n O", "Line 4 of the pattern: This row has spaces"),
        ("OO\nO O\n.O", "Line 2 of the pattern: This row has spaces"),
        ("!Name\n.O?", "Line 2 of the pattern: \"?\" is not a cell"),
        (".X.\n..O\nOOO", "\"X\" is not a cell"),
        ("Here: .O.\n..O\nOOO", "\"H\" is not a cell"),
        (".O.\n..O\nOOO thanks", "spaces"),
        (".O.\n..O\nsnip\nOOO", "\"s\" is not a cell"),
        ("#Life 1.06\n1 2 3", "is not a pair of coordinates"),
        ("#Life 1.06\n1 2\nand\n3 4", "is not a pair of coordinates"),
        ("x = 3, y = 1\nAB!", "\"B\" is not a cell of this rule"),
        ("x = 3, y = 3\nb0$2bo$3o!", "A count starts with 0"),
        ("b?o$2bo$\n3o$o!", "\"?\" is not a cell"),
        ("x = three, y = 3, rule = B36/S23\nbo$2bo$3o!", "header is cut short or damaged"),
        ("y = 3, rule = B36/S23\nbo$2bo$3o!", "header is cut short or damaged"),
        ("Look:\r\n```\r\nx = 3, y = 3\r\nbo$2bo$3q!", "Line 4 of the pattern"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn cells_among_words_are_never_passed_over() {
    for (text, line) in [
        ("Glider:.O.\n..O\nOOO", 1),
        ("Look\nThis one: O\nO.O\nOO", 2),
        ("Thunderbird:OOO\n\n.O.\n.O.\n.O.", 1),
        (".O.\n..O\nOOO(as you asked)", 3),
        (".O.\n..O\nOOOSent from my phone", 3),
        ("[color=red].O.[/color]\n..O\nOOO", 1),
        (".O.\nand then\n..O\nOOO", 1),
        (".O.\n..O\n\nand then\nOOO", 5),
        (".O.\n..O\n000", 3),
        ("#Life 1.06\n1 0\n2 1\nand (0, 2)", 4),
        ("A glider is bo\n$2bo$3o!", 1),
        ("A glider is bo $2bo$3o!", 1),
    ] {
        assert_refused(text, &format!("Line {line} of the pattern"));
    }
}

#[test]
fn a_code_that_holds_no_cells_says_so() {
    for code in ["yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "See /object/zz_LINEAR/b3s23", "ov_p46"] {
        assert_refused(code, "holds no cells");
    }
    assert_refused("B3/S23/R68/F367/D12\n", "goes in the Rules tab");
    assert!(paste("xq22_37y073_m10494541").remarks[0].contains("has memory too"));
}

#[test]
fn a_pattern_past_a_limit_is_refused() {
    assert_refused("x = 1, y = 1\n1000000000000o!", "A run of more than a million");
    for text in ["4097o!", "o5000$o!", "#Life 1.06\n0 0\n2000000000 0"] {
        assert_refused(text, "larger than the largest field");
    }
    assert!(Pattern::read_pasted(&"o".repeat((64 << 20) + 1), false).unwrap_err().to_string().contains("64 MB"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn words_joined_to_a_pattern_give_all_its_cells_or_a_refusal(
        cells in r"\.O\.\n\.\.O\nOOO|\.\*\n\.\.\*\n\*\*\*|\.o\n\.\.o\nooo|bo ?\n?\$2bo\$\n?3o!",
        before in r"((Glider|Here it is|\[b\]|\[quote\]|<pre>|1\)|é)[:( \n]{1,2}){0,2}",
        after in r"([,;) \n]{1,2}(thanks|is it new\?|\[/b\]|\[/quote\]|</pre>|é)){0,2}",
    ) {
        if let Ok(pasted) = Pattern::read_pasted(&format!("{before}{cells}{after}"), false) {
            prop_assert_eq!(living(pasted.pattern), GLIDER);
        }
    }

    #[test]
    fn whatever_opens_fits_its_own_size(
        text in "(x = 3|, y = 2|, rule = |B3/S23|:P5,5|#P |#Life 1.06|#CXRLE Pos=|xq4_|[-0-9bo$!.O*>`“é \n\r]){0,24}"
    ) {
        if let Ok(Pasted { pattern, .. }) = Pattern::read_pasted(&text, true) {
            let (width, height) = pattern.size();
            let cells = pattern.place(Field { width, height, ..FIELD }).unwrap();
            prop_assert!(positions(&cells.alive).iter().all(|&(x, y)| x < width && y < height));
        }
    }
}
