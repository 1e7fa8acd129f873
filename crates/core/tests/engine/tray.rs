//! A pen of a tray does what a whole field does.

use pastlife_core::rewind::{PenRows, Rewind, Rules, Tray};
use pastlife_core::{Automaton, Field, Life, Mask, Span, Tool, Topology, set_bits};
use proptest::prelude::*;

proptest! {
    #![proptest_config(super::seeded(64))]

    #[test]
    fn a_pen_is_open_ground_until_life_reaches_its_fence(masks: [u16; 3], duration in 1..=31u8, soups: [[u8; 8]; Tray::PENS]) {
        let [survival, reverse, release] = masks.map(Mask::from_bits);
        let rules = Rules { life: Life { survival, ..Life::CONWAY }, reverse: Mask::from_bits(reverse.bits() & !1), release, duration };
        let (mut tray, mut engines) = (Tray::new(rules).unwrap(), Vec::new());
        // The pens have been used before.
        (0..Tray::PENS).for_each(|pen| tray.fill(pen, &std::array::from_fn(|y| if y % 31 == 0 { 0 } else { 0x3666_6666 })));
        tray.step_pairs(3);
        for (pen, soup) in soups.iter().enumerate() {
            let rows: PenRows = std::array::from_fn(|y| soup.get(y.wrapping_sub(12)).map_or(0, |&row| u32::from(row) << 12));
            tray.fill(pen, &rows);
            let mut engine = Rewind::new(Field { width: 32, height: 32, topology: Topology::Bounded }, rules).unwrap();
            for (y, row) in (0..).zip(rows) {
                set_bits(row.into()).for_each(|x| engine.paint(Tool::Alive, &[Span::cell((x, y))]));
            }
            engines.push(engine);
        }

        let mut has_reached_fence = [false; Tray::PENS];
        for _ in 0..30 {
            tray.step_pairs(1);
            for (pen, engine) in engines.iter_mut().enumerate() {
                for _ in 0..2 {
                    engine.step(1);
                    has_reached_fence[pen] |= (0..32).any(|at| [(at, 0), (at, 31), (0, at), (31, at)].iter().any(|&cell| engine.is_alive(cell)));
                }
                prop_assert_eq!(tray.has_reached_fence(pen), has_reached_fence[pen]);
                if !has_reached_fence[pen] {
                    let row = |y| (0..32).map(|x| u32::from(engine.is_alive((x, y as u32))) << x).sum();
                    prop_assert_eq!(tray.living(pen), std::array::from_fn(row));
                }
            }
        }
    }
}
