//! A round brush that is dragged over the field, one cell at a time.

use std::ops::RangeInclusive;

use pastlife_core::{Direction, Field, Span, Tool};

/// A cell that may be outside the field.
pub type Point = (i32, i32);

/// It is kept as its path, which is far shorter to write down than the cells that it covers.
///
/// ```
/// use pastlife_core::{Field, Tool, Topology};
/// use pastlife_run::Stroke;
///
/// let field = Field { width: 20, height: 20, topology: Topology::Bounded };
/// let stroke = Stroke::line(Tool::Alive, 1, (17, 5), (25, 5), field);
/// let cells: u32 = stroke.spans(field).iter().map(|span| span.length).sum();
/// assert_eq!(cells, 3);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub tool: Tool,
    /// The brush's diameter.
    pub brush: u8,
    pub start: Point,
    pub moves: Vec<Direction>,
}

impl Stroke {
    pub const BRUSHES: RangeInclusive<u8> = 1..=64;
    /// It bounds the work of one edit. The longest straight line fits.
    pub const MAX_MOVES: usize = 10_000;
    /// How far outside the field a path goes. No brush reaches the field from there.
    const MARGIN: i32 = 64;

    /// A straight line with no gaps.
    pub fn line(tool: Tool, brush: u8, from: Point, to: Point, field: Field) -> Self {
        // A pointer can be far outside the field, though not this far.
        let [from, to] = [from, to].map(|(x, y)| (x.clamp(-10_000, 10_000), y.clamp(-10_000, 10_000)));
        let length = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        let point_at = |step: i32| {
            let along = |from: i32, to: i32, side: u32| {
                let nearest = from + (2 * (to - from) * step + length).div_euclid(2 * length.max(1));
                nearest.clamp(-Self::MARGIN, side as i32 + Self::MARGIN)
            };
            (along(from.0, to.0, field.width), along(from.1, to.1, field.height))
        };
        let move_after = |step: i32| {
            let (here, next) = (point_at(step), point_at(step + 1));
            Direction::ALL.into_iter().find(|direction| direction.offset() == (next.0 - here.0, next.1 - here.1))
        };
        Self { tool, brush, start: point_at(0), moves: (0..length).filter_map(move_after).collect() }
    }

    /// Whether `next` carries it on, and fits in the same edit.
    pub(crate) fn leads_to(&self, next: &Self) -> bool {
        (self.tool, self.brush) == (next.tool, next.brush)
            && self.moves.len() + next.moves.len() <= Self::MAX_MOVES
            && self.points().last() == Some(next.start)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        let later = self.moves.iter().scan(self.start, |point, direction| {
            *point = (point.0 + direction.offset().0, point.1 + direction.offset().1);
            Some(*point)
        });
        [self.start].into_iter().chain(later)
    }

    /// The cells that it covers. The spans are in no order, and overlap where the path crosses itself.
    pub fn spans(&self, field: Field) -> Vec<Span> {
        let brush = i32::from(self.brush);
        // In half cells: how far a row is from the brush's middle, and the chord of the circle there.
        let indent = |row: i32| (brush - (brush * brush - (2 * row + 1 - brush).pow(2)).isqrt()) / 2;
        let indents: Vec<i32> = (0..brush).map(indent).collect();
        let mut spans: Vec<Span> = Vec::new();
        // For each row of the field, the index in `spans` of its newest span.
        let mut newest = vec![usize::MAX; field.height as usize];
        for (x, y) in self.points() {
            let (left, top) = (x - (brush - 1) / 2, y - (brush - 1) / 2);
            for (y, indent) in (top..).zip(&indents).filter(|(y, _)| (0..field.height as i32).contains(y)) {
                let [start, end] =
                    [left + indent, left + brush - indent].map(|x| x.clamp(0, field.width as i32) as u32);
                match spans.get_mut(newest[y as usize]) {
                    _ if start == end => {}
                    Some(span) if start <= span.x + span.length && span.x <= end => {
                        let joined = span.x.min(start)..end.max(span.x + span.length);
                        (span.x, span.length) = (joined.start, joined.end - joined.start);
                    }
                    _ => {
                        newest[y as usize] = spans.len();
                        spans.push(Span { y: y as u32, x: start, length: end - start });
                    }
                }
            }
        }
        spans
    }
}
