//! Cell records as columns: every cell's first byte, then every cell's second, and so on.
//!
//! Like bytes compress better side by side. The columns are handled a band of cells at a time, so that a large field
//! needs no second copy of itself.

/// The cells in a band.
const BAND: usize = 1 << 14;

/// Takes records in the order of their cells, and hands them on as pieces of columns.
pub struct ColumnWriter<'a> {
    /// One band of each column.
    bands: Vec<[u8; BAND]>,
    first_cell: usize,
    cells: usize,
    append: &'a mut dyn FnMut(usize, &[u8]),
}

impl<'a> ColumnWriter<'a> {
    /// `append` is given the number of a column, and the next bytes of it.
    pub fn new(cells: usize, columns: usize, append: &'a mut dyn FnMut(usize, &[u8])) -> Self {
        Self { bands: vec![[0; BAND]; columns], first_cell: 0, cells, append }
    }

    /// A cell that is passed over gets a record of zeroes. Bytes for which there is no column are left out.
    #[inline]
    pub(crate) fn put<const BYTES: usize>(&mut self, cell: usize, record: [u8; BYTES]) {
        while cell >= self.first_cell + BAND {
            self.next_band();
        }
        for (band, byte) in self.bands.iter_mut().zip(record) {
            band[cell % BAND] = byte;
        }
    }

    pub fn finish(mut self) {
        while self.first_cell < self.cells {
            self.next_band();
        }
    }

    fn next_band(&mut self) {
        let length = BAND.min(self.cells - self.first_cell);
        for (column, band) in self.bands.iter_mut().enumerate() {
            (self.append)(column, &band[..length]);
            band[..length].fill(0);
        }
        self.first_cell += BAND;
    }
}

/// Gives records in the order of their cells, from pieces of columns. Bytes for which there is no column are 0.
pub struct ColumnReader<'a> {
    /// One band of each column.
    bands: Vec<[u8; BAND]>,
    next_cell: usize,
    cells: usize,
    fill: &'a mut dyn FnMut(usize, &mut [u8]),
    /// For each cell of the band, the bits that are set in any byte of its record.
    any_bits: Vec<u8>,
}

impl<'a> ColumnReader<'a> {
    /// `fill` is given the number of a column, and room for the next bytes of it.
    pub fn new(cells: usize, columns: usize, fill: &'a mut dyn FnMut(usize, &mut [u8])) -> Self {
        Self { bands: vec![[0; BAND]; columns], next_cell: 0, cells, fill, any_bits: vec![0; BAND] }
    }

    #[inline]
    pub(crate) fn next_record<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let place = self.next_place();
        self.record_at(place)
    }

    /// The next record that is not all zeroes, with the number of its cell.
    pub(crate) fn next_nonzero_record<const BYTES: usize>(&mut self) -> Option<(usize, [u8; BYTES])> {
        while self.next_cell < self.cells {
            let (cell, place) = (self.next_cell, self.next_place());
            if self.any_bits[place] != 0 {
                return Some((cell, self.record_at(place)));
            }
        }
        None
    }

    /// Moves on by one cell, and returns its place in the bands.
    #[inline(always)]
    fn next_place(&mut self) -> usize {
        let place = self.next_cell % BAND;
        if place == 0 {
            self.next_band();
        }
        self.next_cell += 1;
        place
    }

    #[inline(always)]
    fn record_at<const BYTES: usize>(&self, place: usize) -> [u8; BYTES] {
        let mut record = [0; BYTES];
        for (byte, band) in record.iter_mut().zip(&self.bands) {
            *byte = band[place];
        }
        record
    }

    fn next_band(&mut self) {
        let length = BAND.min(self.cells - self.next_cell);
        self.any_bits.fill(0);
        for (column, band) in self.bands.iter_mut().enumerate() {
            (self.fill)(column, &mut band[..length]);
            // Sixteen cells at a time, since this crate is built for size and its loops are not widened for it.
            for (any, bytes) in self.any_bits.as_chunks_mut().0.iter_mut().zip(band.as_chunks().0) {
                *any = (u128::from_ne_bytes(*any) | u128::from_ne_bytes(*bytes)).to_ne_bytes();
            }
        }
    }
}
