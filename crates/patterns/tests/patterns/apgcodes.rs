use pastlife_patterns::{apgcode, rule_string};
use proptest::collection::btree_set;
use proptest::prelude::*;

use super::*;

fn cells_of(text: &str) -> Vec<(i32, i32)> {
    let pattern = paste(text).pattern;
    let (width, height) = pattern.size();
    let cells = pattern.place(Field { width, height, ..FIELD }).unwrap();
    positions(&cells.alive).into_iter().map(|(x, y)| (x as i32, y as i32)).collect()
}

#[test]
fn known_objects_get_catagolues_codes() {
    for (code, phases) in [
        ("xs4_33", &["2o$2o!"][..]),
        ("xs6_696", &["b2o$o2bo$b2o!"]),
        ("xs7_2596", &["b2o$o2bo$bobo$2bo!"]),
        ("xs7_178c", &["2o$obo$2bo$2b2o!"]),
        ("xs12_g8o653z11", &["2o$obo$b2o$3b2o$3bobo$4b2o!"]),
        ("xp2_7", &["3o!", "o$o$o!"]),
        ("xp2_318c", &["2o$2o$2b2o$2b2o!", "2o$o$3bo$2b2o!"]),
        ("xq4_153", &["bo$2bo$3o!", "obo$b2o$bo!", "2bo$obo$b2o!", "o$b2o$2o!"]),
    ] {
        let phases: Vec<_> = phases.iter().map(|text| cells_of(text)).collect();
        assert_eq!(apgcode::write(&phases, code.starts_with("xq")), code);
    }
}

#[test]
fn a_code_opens_alone_or_in_words_or_in_an_address() {
    for text in ["xq4_153\n", "It is `xq4_153`, I think.", "https://example.org/object/xq4_153/b36s23"] {
        assert_eq!(cells_of(text), cells_of("3o$2bo$bo!"), "{text}");
    }
    assert_eq!(rule_string::write(paste("xq4_153/b36s23").pattern.rule.unwrap().life.unwrap()), "B36/S23");
    assert_eq!(cells_of("xs5_101w1x1y11"), cells_of("obo2bo3bo5bo!"));
    assert_eq!(cells_of("The xs4_33 is near:\n3o$o!"), cells_of("3o$o!"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_code_is_the_same_in_any_orientation_and_after_reading(cells in btree_set((-60..60, -9..9), 1..20)) {
        let code = apgcode::write(&[cells.iter().copied().collect()], false);
        prop_assert_eq!(&apgcode::write(&[cells.iter().map(|&(x, y)| (7 - y, x)).collect()], false), &code);
        prop_assert_eq!(&apgcode::write(&[cells.iter().map(|&(x, y)| (-x, y)).collect()], false), &code);
        prop_assert_eq!(&apgcode::write(&[cells_of(&code)], false), &code);
    }
}
