//! Values as people type them.

use pastlife_core::Mask;
use pastlife_experiments::typed;

#[test]
fn a_whole_number_may_have_its_thousands_parted() {
    for text in ["1024", " 1024 ", "01024", "1024.", "1,024", "1 024", "1\u{202f}024", "1'024", "1024.0", "1.024e3"] {
        assert_eq!(typed::whole(text, 0..=5000), Ok(1024), "{text}");
    }
    assert_eq!(typed::whole("4,294,967,295", 0..=u64::MAX), Ok(4_294_967_295));
}

#[test]
fn what_is_not_plainly_a_whole_number_is_refused_with_the_range() {
    for text in [
        "", ".", "e5", "1e", "1e999", "x", "inf", "NaN", "-1", "1.5", "1,5", "0,500", ",500", "10,24", "1.000", "1 2",
        "5001",
    ] {
        let error = typed::whole(text, 0..=5000).unwrap_err();
        assert!(error.message.starts_with("must be a whole number from 0 to 5000, not "), "{text}: {error}");
    }
}

#[test]
fn a_percentage_may_have_its_sign_or_a_decimal_comma() {
    for (text, value) in
        [("30", 30.0), ("30%", 30.0), (" 30 % ", 30.0), ("12,5", 12.5), ("12.5%", 12.5), (".5", 0.5), ("00", 0.0)]
    {
        assert_eq!(typed::percent(text), Ok(value), "{text}");
    }
    for text in ["", "%", "30%%", "1,2,3", "101", "e5"] {
        assert!(typed::percent(text).is_err(), "{text}");
    }
}

#[test]
fn case_and_outer_spaces_do_not_matter_in_a_word() {
    assert_eq!(typed::choice(" BOUNDED ", &["toroidal", "bounded"], |name| name), Ok("bounded"));
    assert_eq!(typed::switch("True"), Ok(true));
    assert_eq!(typed::code(" 010 "), typed::code("010"));
    assert_eq!(typed::mask("None"), Ok(Mask::of(&[])));
    assert_eq!(typed::mask("5, 6 7"), Ok(Mask::of(&[5, 6, 7])));
    assert!(typed::mask("5none").is_err());
}
