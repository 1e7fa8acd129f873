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

/// Gives records in the order of their cells, from pieces of columns.
pub struct ColumnReader<'a> {
    /// One band of each column.
    bands: Vec<[u8; BAND]>,
    next_cell: usize,
    cells: usize,
    fill: &'a mut dyn FnMut(usize, &mut [u8]),
}

impl<'a> ColumnReader<'a> {
    /// `fill` is given the number of a column, and room for the next bytes of it.
    pub fn new(cells: usize, columns: usize, fill: &'a mut dyn FnMut(usize, &mut [u8])) -> Self {
        Self { bands: vec![[0; BAND]; columns], next_cell: 0, cells, fill }
    }

    /// Bytes for which there is no column are 0.
    #[inline]
    pub(crate) fn next_record<const BYTES: usize>(&mut self) -> [u8; BYTES] {
        let place = self.next_cell % BAND;
        if place == 0 {
            self.next_band();
        }
        self.next_cell += 1;
        let mut record = [0; BYTES];
        for (byte, band) in record.iter_mut().zip(&self.bands) {
            *byte = band[place];
        }
        record
    }

    fn next_band(&mut self) {
        let length = BAND.min(self.cells - self.next_cell);
        for (column, band) in self.bands.iter_mut().enumerate() {
            (self.fill)(column, &mut band[..length]);
        }
    }
}
