use base64::prelude::*;

use super::*;

fn run() -> impl Strategy<Value = (Value, Vec<(u64, Edit)>)> {
    (configuration(), prop::collection::vec((0..40u64, edit()), 0..5))
}

fn played((configuration, edits): &(Value, Vec<(u64, Edit)>)) -> Simulation {
    let mut simulation = open(configuration.clone());
    for (steps, edit) in edits {
        edit.apply(&mut simulation);
        simulation.step(*steps).unwrap();
    }
    simulation
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_snapshot_continues_bit_for_bit(run in run()) {
        let mut original = played(&run);
        let mut reopened = Simulation::import(&original.snapshot()).unwrap();
        for steps in [0, 1, 70] {
            original.step(steps).unwrap();
            reopened.step(steps).unwrap();
            prop_assert_eq!(everything(&reopened), everything(&original));
            prop_assert_eq!(reopened.snapshot(), original.snapshot());
        }
    }

    #[test]
    fn a_configuration_and_its_link_give_the_board_of_a_reset(run in run()) {
        let mut original = played(&run);
        let texts = [original.configuration_text(), format!("https://example.org/a/{}", original.link_to_configuration().unwrap())];
        original.reset().unwrap();
        for text in texts {
            prop_assert_eq!(Simulation::import(&text).unwrap().snapshot(), original.snapshot());
        }
    }

    #[test]
    fn a_link_to_a_step_has_its_past(run in run(), fraction in 0.0..1.0) {
        let mut original = played(&run);
        let mut reopened = Simulation::import(&original.link_to_step().unwrap()).unwrap();
        prop_assert_eq!(reopened.snapshot(), original.snapshot());
        let earlier = (original.generation() as f64 * fraction) as u64;
        original.seek(earlier).unwrap();
        reopened.seek(earlier).unwrap();
        prop_assert_eq!(reopened.snapshot(), original.snapshot());
    }

    #[test]
    fn rle_reopens_the_same_living_cells_and_rules(run in run()) {
        let original = played(&run);
        let reopened = Simulation::import(&original.pattern()).unwrap();
        prop_assert_eq!(reopened.field(), original.field());
        prop_assert_eq!(reopened.world().rules(), original.world().rules());
        prop_assert_eq!(reopened.difference(&original), Ok(0));
    }

    #[test]
    fn a_link_that_is_cut_short_says_so(run in run(), fraction in 0.0..1.0) {
        let link = played(&run).link_to_step().unwrap();
        let kept = "#life=".len() + ((link.len() - "#life=".len()) as f64 * fraction) as usize;
        prop_assert!(refusal(&link[..kept]).contains("cut short"));
    }

    #[test]
    fn mutated_input_opens_or_is_refused(run in run(), changes in prop::collection::vec(any::<(usize, u8)>(), 20)) {
        let original = played(&run);
        for text in [original.snapshot(), original.pattern(), original.link_to_step().unwrap()] {
            for (place, byte) in &changes {
                let mut bytes = text.clone().into_bytes();
                bytes[place % text.len()] = byte % 128;
                match Simulation::import(&String::from_utf8_lossy(&bytes)) {
                    Ok(mut opened) => {
                        opened.step(2).unwrap();
                        prop_assert!(Simulation::import(&opened.snapshot()).is_ok());
                    }
                    Err(error) => prop_assert!(error.to_string().ends_with('.'), "{}", error),
                }
            }
        }
    }
}

/// A snapshot written from the documented layout alone.
fn handmade(generation: u64, columns: &[u8]) -> String {
    let data = miniz_oxide::deflate::compress_to_vec_zlib(columns, 6);
    let covered = [format!("015 3 3 toroidal 15 {generation} ").as_bytes(), &data].concat();
    let checksum = format!("{:08x}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&covered));
    let state =
        json!({ "version": 1, "generation": generation, "checksum": checksum, "data": BASE64_STANDARD.encode(data) });
    json!({ "format": "pastlife/1", "experiment": 15, "field": { "width": 3, "height": 3 }, "state": state })
        .to_string()
}

fn columns(record: [u8; 7]) -> Vec<u8> {
    record.iter().flat_map(|&byte| [byte; 9]).collect()
}

#[test]
fn the_documented_layout_opens() {
    let cell = inspect(&Simulation::import(&handmade(50, &columns([0b110, 1, 0, 0, 10, 2, 3 + 8]))).unwrap(), (1, 1));
    assert_eq!(
        (&cell["history"], &cell["rewindSteps"], &cell["legend"]),
        (&json!("0100000110"), &json!(2), &json!("exposed-dead"))
    );
}

#[test]
fn a_damaged_snapshot_is_refused_for_its_cause() {
    let good = handmade(50, &columns([1, 0, 0, 0, 1, 0, 0]));
    for (text, cause) in [
        (good.replace("\"generation\":50", "\"generation\":51"), "state.checksum does not match"),
        (good.replace("\"height\":3", "\"height\":3,\"topology\":\"bounded\""), "state.checksum does not match"),
        (good.replace("\"version\":1", "\"version\":3"), "from a later Pastlife"),
        (good.replace("\"data\":\"", "\"data\":\"!"), "not valid Base64"),
        (handmade(50, &vec![0; 10 << 20]), "expands past the end of the field"),
        (handmade(50, &[0; 62]), "fewer cells"),
        (handmade(50, &columns([2, 0, 0, 0, 1, 0, 0])), "gives (0, 0) a state that no run can reach"),
        (handmade(50, &columns([1, 0, 0, 0, 1, 0, 7])), "no run can reach"),
    ] {
        assert!(refusal(&text).contains(cause), "{cause}");
    }
}

#[test]
fn the_default_snapshots_are_small() {
    for experiment in [15, 27] {
        let mut simulation = open(json!({ "experiment": experiment }));
        simulation.step(1000).unwrap();
        assert!(simulation.snapshot().len() < 80_000);
    }
}

#[test]
fn a_run_that_is_too_long_for_a_link_has_none() {
    let mut simulation = open(json!({ "experiment": 15 }));
    let scattered: Vec<Position> = (0..20_000u32)
        .map(|n| (n.wrapping_mul(n).wrapping_mul(2_654_435_761) >> 8, n))
        .map(|(x, y)| (x % 160, y % 160))
        .collect();
    simulation.paint("alive", &scattered).unwrap();
    assert!(simulation.link_to_configuration().is_some() && simulation.link_to_step().is_none());
}

#[test]
fn the_future_of_a_run_with_very_many_edits_opens_again() {
    let mut simulation = open(json!({ "experiment": 27, "field": { "width": 4, "height": 4 } }));
    simulation.step(1).unwrap();
    for number in 0..90_000 {
        simulation.set_rules(&format!(r#"{{"clockwisePercent": {}}}"#, 50 + number % 2)).unwrap();
    }
    simulation.seek(0).unwrap();
    let mut reopened = Simulation::import(&simulation.snapshot_with_edits_ahead()).unwrap();
    reopened.step(1).unwrap();
    assert!(reopened.configuration_text().contains(r#""clockwisePercent": 51"#));
}

#[test]
fn a_snapshot_of_many_bands_is_one_plain_zlib_stream() {
    let mut simulation = open(json!({ "experiment": 15, "field": { "width": 401, "height": 300 } }));
    simulation.step(40).unwrap();
    let file: Value = serde_json::from_str(&simulation.snapshot()).unwrap();
    let stream = BASE64_STANDARD.decode(file["state"]["data"].as_str().unwrap()).unwrap();
    let columns = miniz_oxide::inflate::decompress_to_vec_zlib(&stream).unwrap();
    let alive = columns[..401 * 300].iter().filter(|&&newest| newest & 1 == 1).count();
    assert_eq!((columns.len(), alive as u32), (7 * 401 * 300, stat(&simulation, "alive")));
    assert!(Simulation::import(&simulation.snapshot()).unwrap().snapshot() == simulation.snapshot());
}

#[test]
fn a_replay_of_hours_is_refused_unless_the_limit_is_raised() {
    let run = |step: u64| json!({ "experiment": 15, "replay": { "step": step, "edits": [] } }).to_string();
    assert!(refusal(&run(1_000_000_000)).contains("raise replayLimit"));
    let open_within = |limit| Simulation::open(pastlife_formats::Document::parse(&run(10), None).unwrap(), limit);
    assert!(open_within(255_999).is_err() && open_within(256_000).is_ok());
}
