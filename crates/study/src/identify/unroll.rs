//! Where to cut a torus, so as to lay it flat.
//!
//! Cells that will meet on the board have to meet on open ground too. So if there is a choice of gaps, the board runs,
//! and the cut goes through the gap that lasts longest.

use pastlife_core::{Automaton, Field};
use pastlife_experiments::Result;

use super::ground::{bodies_of, world_of};
use super::specimen::Specimen;

/// Cells with so many empty lines between them share no neighbor.
const NARROWEST_GAP: usize = 2;
/// Where nothing else decides, cells that are closer than this across the edge are taken to be one object.
const WIDEST_GAP_IN_AN_OBJECT: usize = 16;
/// The board runs for so many Steps for each cell of its side, in which a glider goes all the way round.
const STEPS_PER_CELL: u32 = 4;
const STEPS_PER_LOOK: u32 = 4;
/// The most bodies, added up over all looks.
const MAX_BODIES: usize = 1_000_000;

/// The column and the row at which the flat field begins, for those of the two axes that the specimen `spans`.
pub(super) fn unrolled_corner(specimen: &Specimen, field: Field, spans: [bool; 2]) -> Result<[Option<u32>; 2]> {
    let mut axes = [field.width, field.height].map(|side| Axis { is_reached: vec![false; side as usize], cut: None });
    for (x, y) in specimen.points() {
        [axes[0].is_reached[x as usize], axes[1].is_reached[y as usize]] = [true; 2];
    }
    for (axis, spans) in axes.iter_mut().zip(spans) {
        if !spans || axis.widest_gap().is_none_or(|gap| axis.holds_the_edge(gap)) {
            axis.cut = Some(0);
        }
    }

    if axes.iter().any(|axis| axis.cut.is_none() && axis.gaps().len() > 1) {
        let (mut world, mut bodies) = (world_of(specimen, field)?, 0);
        for _ in 0..STEPS_PER_CELL * field.width.max(field.height) / STEPS_PER_LOOK {
            let best_cuts = axes.each_ref().map(Axis::best_cut);
            world.step(STEPS_PER_LOOK.into());
            for (x, y) in bodies_of(&world) {
                [axes[0].is_reached[x as usize], axes[1].is_reached[y as usize]] = [true; 2];
                bodies += 1;
            }
            for (axis, best_cut) in axes.iter_mut().zip(best_cuts).filter(|(axis, _)| axis.cut.is_none()) {
                axis.cut = match axis.gaps().len() {
                    0 => Some(best_cut),
                    1 => Some(axis.best_cut()),
                    _ => None,
                };
            }
            if bodies > MAX_BODIES || axes.iter().all(|axis| axis.cut.is_some()) {
                break;
            }
        }
    }
    Ok([0, 1].map(|axis| spans[axis].then(|| axes[axis].cut.unwrap_or_else(|| axes[axis].best_cut()))))
}

struct Axis {
    /// For each column or row, whether anything has been on it.
    is_reached: Vec<bool>,
    cut: Option<u32>,
}

/// Some lines on end that nothing has reached. They may run over the edge.
#[derive(Clone, Copy)]
struct Gap {
    first: usize,
    length: usize,
}

impl Axis {
    fn gaps(&self) -> Vec<Gap> {
        let reached: Vec<usize> = (0..self.is_reached.len()).filter(|&line| self.is_reached[line]).collect();
        let next = reached.iter().skip(1).copied().chain(reached.first().map(|first| first + self.is_reached.len()));
        let gaps = reached.iter().zip(next).map(|(line, next)| Gap { first: line + 1, length: next - line - 1 });
        gaps.filter(|gap| gap.length >= NARROWEST_GAP).collect()
    }

    fn widest_gap(&self) -> Option<Gap> {
        self.gaps().into_iter().max_by_key(|gap| gap.length)
    }

    fn holds_the_edge(&self, gap: Gap) -> bool {
        gap.first + gap.length >= self.is_reached.len()
    }

    /// The field's own edge if there is room there, and otherwise the middle of the widest gap.
    fn best_cut(&self) -> u32 {
        let is_roomy = |&gap: &Gap| self.holds_the_edge(gap) && gap.length >= WIDEST_GAP_IN_AN_OBJECT;
        let gap = self.gaps().into_iter().find(is_roomy).or(self.widest_gap());
        gap.filter(|&gap| !self.holds_the_edge(gap)).map_or(0, |gap| (gap.first + gap.length / 2) as u32)
    }
}
