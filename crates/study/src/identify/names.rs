//! The names of the library's objects, by their whole codes. A test holds this list to the library.

/// An object has a second code if memory is at work in it under the default rules.
static NAMES: &[(&str, &[&str])] = &[
    ("Slant spaceship", &["xq20_7d_m188a3714"]),
    ("Period-6 spaceship", &["xq6_1fca53_m08fe268f"]),
    ("Period-3 spaceship", &["xq3_3r9k_m1cc8bd0e"]),
    ("Period-22 spaceship", &["xq22_37y073_m10494541"]),
    ("Block puffer", &["puffer22_1022eb7e"]),
    ("Turning oscillator", &["xp12_v_m84edaaf0"]),
    ("Rare oscillator", &["xp16_252_m14077078"]),
    ("Flickering shell", &["xp2_69nna6_m09911bf8"]),
    ("Quick spaceship", &["xq3_6f6_m671f0eb0"]),
    ("Slow spaceship", &["xq212_2fq_m27845b20"]),
    ("Long oscillator", &["xp76_137_m7ef07665"]),
    ("Ember", &["xp8_4r4_mdb3c755a"]),
    ("Meadow spaceship", &["xq4_1vv1_m793896e0"]),
    ("Stuttering oscillator", &["xp228_e1pe_m0a8cee64"]),
    ("Four-way gun", &["gun58_8ba70a93"]),
    ("Block", &["xs4_33"]),
    ("Beehive", &["xs6_696", "xs6_696_m991e1b85"]),
    ("Loaf", &["xs7_2596", "xs7_2596_m1a3dc3ca"]),
    ("Boat", &["xs5_253", "xs5_253_m3ea17c98"]),
    ("Ship", &["xs6_356", "xs6_356_mb6fe4d75"]),
    ("Tub", &["xs4_252"]),
    ("Pond", &["xs8_6996"]),
    ("Blinker", &["xp2_7"]),
    ("Toad", &["xp2_7e"]),
    ("Beacon", &["xp2_318c"]),
    ("Glider", &["xq4_153"]),
    ("Lightweight spaceship", &["xq4_6frc"]),
    ("Middleweight spaceship", &["xq4_27dee6"]),
    ("Heavyweight spaceship", &["xq4_27deee6"]),
    ("Pentadecathlon", &["xp15_4r4z4r4"]),
    ("Pulsar", &["xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"]),
    ("Gosper glider gun", &["gun30_60ae5efe"]),
    ("Traveler", &["xq1_1_m32da8fa3"]),
    ("Diagonal traveler", &["xq1_1_m16c666a3"]),
    ("Two abreast", &["xq1_3_m4d0416d8"]),
    ("Wide road-builder", &["puffer1_1efc6461"]),
    ("Road-builder", &["puffer1_729bd210"]),
];

/// The library's name for the object with this code. Living cells that are alike are not enough.
pub fn name_of(code: &str) -> Option<&'static str> {
    NAMES.iter().find(|(_, codes)| codes.contains(&code)).map(|&(name, _)| name)
}
