//! What the queens in the rows above attack, as seen from one row.

/// Bit `c` of each mask stands for column `c` of the current row.
#[derive(Clone, Copy)]
pub(super) struct Attacks {
    open_columns: u64,
    diagonals: u64,
    antidiagonals: u64,
}

impl Attacks {
    /// The top row of an empty board.
    pub(super) fn none(size: usize) -> Self {
        Self::within((1 << size) - 1)
    }

    /// The top row of an empty board on which only `columns` may be used.
    pub(super) fn within(columns: u64) -> Self {
        Self { open_columns: columns, diagonals: 0, antidiagonals: 0 }
    }

    pub(super) fn board_is_full(self) -> bool {
        self.open_columns == 0
    }

    /// The safe squares of this row from left to right, one bit each.
    pub(super) fn safe_squares(self) -> impl Iterator<Item = u64> {
        self.safe_squares_among(u64::MAX)
    }

    pub(super) fn safe_squares_among(self, squares: u64) -> impl Iterator<Item = u64> {
        let mut remaining = squares & self.open_columns & !(self.diagonals | self.antidiagonals);
        std::iter::from_fn(move || {
            let leftmost = remaining & remaining.wrapping_neg();
            remaining ^= leftmost;
            (leftmost != 0).then_some(leftmost)
        })
    }

    /// The next row, once a queen stands on `square` in this one.
    pub(super) fn below(self, square: u64) -> Self {
        Self {
            open_columns: self.open_columns ^ square,
            diagonals: (self.diagonals | square) << 1,
            antidiagonals: (self.antidiagonals | square) >> 1,
        }
    }
}
