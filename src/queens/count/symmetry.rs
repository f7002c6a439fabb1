//! Choosing which placements to count, and how many mirror images each stands for.

/// Bit `c` stands for column `c`.
pub(super) type Columns = u32;

/// One way to share the columns between the halves.
pub(super) struct Split {
    pub(super) top_columns: Columns,
    pub(super) bottom_columns: Columns,
    pub(super) weight: u64,
}

/// The placements that have the same middle row. An even board has one family.
pub(super) struct Family {
    pub(super) size: usize,
    /// The squares that a half may use, row by row from the seam outward.
    pub(super) open_squares: Vec<Columns>,
    pub(super) splits: Vec<Split>,
}

pub(super) fn families(size: usize) -> impl Iterator<Item = Family> {
    // Next to the centre, the middle row's queen leaves no nearer square for
    // the middle column's.
    let offsets = (2..=size / 2).filter(move |_| size % 2 == 1);
    std::iter::once(centred(size)).chain(offsets.map(move |offset| off_centre(size, offset)))
}

/// The subsets of `columns` that have `count` members, in increasing order.
pub(super) fn subsets(columns: Columns, count: usize) -> impl Iterator<Item = Columns> {
    let next = move |&subset: &Columns| {
        (subset != columns).then(|| subset.wrapping_sub(columns) & columns)
    };
    std::iter::successors(Some(0), next).filter(move |subset| subset.count_ones() as usize == count)
}

pub(super) fn all_columns(size: usize) -> Columns {
    (1 << size) - 1
}

/// An even board, or an odd one with a queen on its centre.
///
/// Turning the board upside down swaps a split's sides and a mirror reverses
/// them. Neither changes its count, so the least of its images stands for all.
fn centred(size: usize) -> Family {
    let centre_queen = Columns::from(size % 2 == 1) << (size / 2);
    let columns = all_columns(size) ^ centre_queen;
    let mirror = |columns: Columns| columns.reverse_bits() >> (Columns::BITS as usize - size);
    let splits = subsets(columns, size / 2).filter_map(|top_columns| {
        let bottom_columns = columns ^ top_columns;
        let images = [bottom_columns, mirror(top_columns), mirror(bottom_columns)];
        let weight = if images.contains(&top_columns) { 2 } else { 4 };
        let is_least = images.iter().all(|&image| top_columns <= image);
        is_least.then_some(Split { top_columns, bottom_columns, weight })
    });
    Family { size, open_squares: squares_safe_from(centre_queen, size), splits: splits.collect() }
}

/// An odd board whose middle row has its queen `offset` squares left of centre.
///
/// The middle column's queen cannot be just as far from the centre, or the two
/// would share a diagonal. So of a placement's eight images, exactly one has
/// the farther of the two on the left and the nearer in the top half.
fn off_centre(size: usize, offset: usize) -> Family {
    let middle_column: Columns = 1 << (size / 2);
    let middle_row_queen = middle_column >> offset;
    let mut open_squares = squares_safe_from(middle_row_queen, size);
    for row in &mut open_squares[offset - 1..] {
        *row &= !middle_column;
    }
    let columns = all_columns(size) ^ middle_row_queen;
    let splits = subsets(columns ^ middle_column, size / 2).map(|bottom_columns| Split {
        top_columns: columns ^ bottom_columns,
        bottom_columns,
        weight: 8,
    });
    Family { size, open_squares, splits: splits.collect() }
}

fn squares_safe_from(middle_row_queen: Columns, size: usize) -> Vec<Columns> {
    let attacked = |reach| middle_row_queen << reach | middle_row_queen | middle_row_queen >> reach;
    (1..=size / 2).map(|reach| all_columns(size) & !attacked(reach)).collect()
}
