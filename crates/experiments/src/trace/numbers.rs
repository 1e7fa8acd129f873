//! A whole number for each cell, held as the engines hold theirs: one word for each binary place of 64 cells.
//!
//! The words are kept in blocks, and a block has only as many planes as its largest number needs. So ground on which
//! nothing has happened takes no memory, and no number can overflow.

use pastlife_core::Grid;

use crate::Result;

/// The words in a block.
const BLOCK: usize = 64;

/// One binary place of the numbers in a block.
type Plane = [u64; BLOCK];

#[derive(Debug, Default)]
pub(crate) struct Numbers {
    /// Each block's planes, lowest first.
    blocks: Vec<Vec<Plane>>,
}

impl Numbers {
    pub fn zeroes(grid: &Grid) -> Result<Self> {
        Self::with_empty_blocks(grid.words().div_ceil(BLOCK))
    }

    fn with_empty_blocks(count: usize) -> Result<Self> {
        let mut blocks = Vec::new();
        blocks.try_reserve_exact(count)?;
        blocks.resize(count, Vec::new());
        Ok(Self { blocks })
    }

    pub fn memory_bytes(&self) -> usize {
        self.blocks.iter().map(|planes| size_of_val(planes) + planes.capacity() * size_of::<Plane>()).sum()
    }

    pub fn try_clone(&self) -> Result<Self> {
        let Self { mut blocks } = Self::with_empty_blocks(self.blocks.len())?;
        for (copy, planes) in blocks.iter_mut().zip(&self.blocks) {
            copy.try_reserve_exact(planes.len())?;
            copy.extend_from_slice(planes);
        }
        Ok(Self { blocks })
    }

    pub fn get(&self, word: usize, bit: u32) -> u64 {
        self.blocks[word / BLOCK].iter().rev().fold(0, |number, plane| number << 1 | plane[word % BLOCK] >> bit & 1)
    }

    /// Eight binary places of a word's numbers, from `lowest` up. A number above `ceiling` counts as that.
    pub fn places(&self, word: usize, lowest: u32, ceiling: u64) -> [u64; 8] {
        let planes = &self.blocks[word / BLOCK];
        let bits_of = |place: usize| planes.get(place).map_or(0, |plane| plane[word % BLOCK]);
        let of_ceiling = |place: usize| if ceiling >> place & 1 == 1 { u64::MAX } else { 0 };
        let mut above = 0;
        if ceiling >> planes.len() == 0 {
            for place in 0..planes.len() {
                let differs = bits_of(place) ^ of_ceiling(place);
                above = differs & bits_of(place) | !differs & above;
            }
        }
        let mut places = [0; 8];
        for (place, bits) in (lowest as usize..).zip(&mut places) {
            *bits = above & of_ceiling(place) | !above & bits_of(place);
        }
        places
    }

    /// The cells of a word that have this number.
    pub fn equal_to(&self, word: usize, mut number: u64) -> u64 {
        let mut cells = u64::MAX;
        for plane in &self.blocks[word / BLOCK] {
            cells &= if number & 1 == 1 { plane[word % BLOCK] } else { !plane[word % BLOCK] };
            number >>= 1;
        }
        if number == 0 { cells } else { 0 }
    }

    pub fn survey(&self, grid: &Grid) -> Survey {
        let mut survey = Survey { least: u64::MAX, ..Survey::default() };
        for (first, planes) in (0..).step_by(BLOCK).zip(&self.blocks) {
            for word in first..grid.words().min(first + BLOCK) {
                if planes.is_empty() && survey.least == 0 {
                    break;
                }
                if grid.inside(word) != 0 {
                    survey = survey.with(Survey::of_word(planes, word, grid.inside(word)));
                }
            }
        }
        survey
    }

    /// Gives `cells` the number 0.
    pub fn clear(&mut self, word: usize, cells: u64) {
        self.blocks[word / BLOCK].iter_mut().for_each(|plane| plane[word % BLOCK] &= !cells);
    }

    pub fn set(&mut self, word: usize, cells: u64, number: u64) -> Result<()> {
        if cells == 0 {
            return Ok(());
        }
        let planes = &mut self.blocks[word / BLOCK];
        while number >> planes.len() != 0 {
            add_plane(planes)?;
        }
        for (place, plane) in planes.iter_mut().enumerate() {
            plane[word % BLOCK] = plane[word % BLOCK] & !cells | if number >> place & 1 == 1 { cells } else { 0 };
        }
        Ok(())
    }

    pub fn add_one(&mut self, word: usize, cells: u64) -> Result<()> {
        let (planes, mut carry, mut place) = (&mut self.blocks[word / BLOCK], cells, 0);
        while carry != 0 {
            if place == planes.len() {
                add_plane(planes)?;
            }
            let bits = &mut planes[place][word % BLOCK];
            (*bits, carry, place) = (*bits ^ carry, *bits & carry, place + 1);
        }
        Ok(())
    }

    /// Takes one from every number that is above 0.
    pub fn count_down(&mut self) {
        for planes in self.blocks.iter_mut().filter(|planes| !planes.is_empty()) {
            let mut borrow = [0; BLOCK];
            for plane in planes.iter() {
                borrow.iter_mut().zip(plane).for_each(|(borrow, bits)| *borrow |= bits);
            }
            if borrow == [0; BLOCK] {
                *planes = Vec::new();
            }
            for plane in planes {
                for (borrow, bits) in borrow.iter_mut().zip(plane) {
                    (*bits, *borrow) = (*bits ^ *borrow, !*bits & *borrow);
                }
            }
        }
    }
}

fn add_plane(planes: &mut Vec<Plane>) -> Result<()> {
    planes.try_reserve_exact(1)?;
    planes.push([0; BLOCK]);
    Ok(())
}

/// What some numbers come to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Survey {
    pub least: u64,
    pub greatest: u64,
    pub sum: f64,
    /// How many of them are above 0.
    pub above_zero: u64,
}

impl Survey {
    /// From the highest place down, it narrows `cells` to those that could still be the least, and the greatest.
    fn of_word(planes: &[Plane], word: usize, cells: u64) -> Self {
        let (mut least, mut greatest, mut sum) = (0, 0, 0);
        let (mut lowest, mut highest, mut above_zero) = (cells, cells, 0);
        for plane in planes.iter().rev() {
            let ones = plane[word % BLOCK];
            let (lower, higher) = (lowest & !ones, highest & ones);
            (least, lowest) = (least << 1 | u64::from(lower == 0), if lower == 0 { lowest } else { lower });
            (greatest, highest) = (greatest << 1 | u64::from(higher != 0), if higher == 0 { highest } else { higher });
            (sum, above_zero) = (2 * sum + u64::from(ones.count_ones()), above_zero | ones);
        }
        Self { least, greatest, sum: sum as f64, above_zero: above_zero.count_ones().into() }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            greatest: self.greatest.max(other.greatest),
            sum: self.sum + other.sum,
            above_zero: self.above_zero + other.above_zero,
        }
    }
}
