#![no_main]

use pastlife_patterns::rule_string::{read, write_rewind};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = read(text) {
        let rules = rule.applied_to(Default::default());
        assert_eq!(read(&write_rewind(rules)).unwrap().applied_to(Default::default()), rules);
        pastlife_fuzz::exercise(&format!("x = 3, y = 1, rule = {}\n3o!", text.replace(['\r', '\n'], " ")), text.len());
    }
});
