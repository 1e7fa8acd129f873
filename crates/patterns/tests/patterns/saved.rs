//! Configurations from the first release hold texts like these, so their cells can never change.

use super::*;

fn saved(text: &str) -> Vec<Position> {
    living(Pattern::read_saved(text, false).unwrap())
}

#[test]
fn one_glider_in_every_format() {
    for text in [
        "\u{feff}#N Glider\r\n#C caf\u{fffd}\r\n  x=3,y=3,rule=23/3\r\nbob$\r\n#C between rows\r\n2bo$3\r\no",
        "#N Glider\rx = 3, y = 3\rbo$2bo$3o!\r",
        "bx$bby$zzz!",
        "x = 3, y = 3, rule = LifeHistory\nBCD$FBE$3A!",
        "!Name: Glider\n.O\n..O\nOOO\n",
        "#Life 1.05\n#N\n#P -1 -1\n.*\n\n..*\n#P -1 1\n***",
        "#Life 1.06\r\n1 2\r\n0 0\r\n-1 2\r\n1\t1\r\n0 2\r\n0 2\r\n",
    ] {
        assert_eq!(saved(text), GLIDER, "{text:?}");
    }
}

#[test]
fn what_an_import_would_refuse_or_read_differently_keeps_its_cells() {
    for text in ["$24.50", "x = 7", "...", "x = 3, y = 3 bo$2bo$3o!"] {
        assert_eq!(saved(text), [], "{text:?}");
    }
    assert_eq!(saved("x = 3, y = 3\nbo$2bo$3"), [(3, 3), (4, 4)]);
    assert_eq!(saved("!Name\n O\nOO"), [(3, 3), (3, 4), (4, 4)]);
    assert_eq!(saved("#P 0 0\nO\n#P 5 0\nO"), [(4, 3), (4, 4)]);
    assert_eq!(saved("x = 9, y = 9, rule = B3/S23:P9,9\no!"), [(4, 4)]);
}

#[test]
fn a_position_places_the_pattern_if_it_fits_there() {
    assert_eq!(saved("#CXRLE Pos=-4,-4 Gen=7\nx = 2, y = 2\n$bo!"), [(1, 1)]);
    assert_eq!(saved("#CXRLE Pos=4,4\n2o!"), [(3, 4), (4, 4)]);
}
