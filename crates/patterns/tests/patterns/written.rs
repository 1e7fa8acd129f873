use pastlife_core::{Life, Mask};
use pastlife_patterns::{Cells, write_cells};
use proptest::collection::vec;
use proptest::prelude::*;

use super::*;

/// Spans in any order, which may overlap, on a field that is wide enough for one row to take several lines.
fn boards() -> impl Strategy<Value = (Field, Cells)> {
    (3..200u32, 3..6u32, any::<bool>()).prop_flat_map(|(width, height, has_dead)| {
        let span = (0..width, 0..height, 1..4u32);
        let span = span.prop_map(move |(x, y, length)| Span { x, y, length: length.min(width - x) });
        let spans = (vec(span.clone(), 0..150), vec(span, 0..if has_dead { 20 } else { 1 }));
        spans.prop_map(move |(alive, dead)| (Field { width, height, ..FIELD }, Cells { alive, dead }))
    })
}

fn living_and_dead(cells: &Cells) -> (Vec<Position>, Vec<Position>) {
    let alive = positions(&cells.alive);
    let dead = positions(&cells.dead).into_iter().filter(|cell| !alive.contains(cell)).collect();
    (alive, dead)
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn both_readers_give_back_what_was_written((field, cells) in boards()) {
        let text = write_cells(&cells, field, Life::CONWAY);
        prop_assert!(text.lines().all(|line| line.len() <= 70));
        prop_assert!(text.lines().skip(2).all(|line| !line.ends_with(|c: char| c.is_ascii_digit())));
        for pattern in [Pattern::read_saved(&text, true).unwrap(), Pattern::read_pasted(&text, true).unwrap().pattern] {
            prop_assert_eq!(pattern.rule.unwrap().field, Some(field));
            prop_assert_eq!(living_and_dead(&pattern.place(field).unwrap()), living_and_dead(&cells));
        }
    }

    #[test]
    fn every_prefix_is_refused_or_whole((field, cells) in boards()) {
        let text = write_cells(&cells, field, Life::CONWAY);
        let whole = Pattern::read_pasted(&text, true).unwrap().pattern;
        for length in 0..text.len() {
            if let Ok(pasted) = Pattern::read_pasted(&text[..length], true) {
                prop_assert_eq!(&pasted.pattern, &whole, "{}", &text[..length]);
            }
        }
    }
}

#[test]
fn birth_on_0_is_written_with_a_comment_about_golly() {
    let life = Life { birth: Mask::of(&[0, 3]), ..Life::CONWAY };
    let text = write_cells(&Cells { alive: vec![Span::cell((1, 2))], dead: vec![] }, FIELD, life);
    assert!(text.starts_with("#CXRLE Pos=-3,-2\n#C Golly draws rules with birth on 0 inverted"), "{text}");
    assert_eq!(living(paste(&text).pattern), [(1, 2)]);
}
