//! Choosing which placements to count, and how many mirror images each stands for.

/// Bit `c` stands for column `c`.
pub(super) type Columns = u32;

/// One way to share the columns between the halves.
pub(super) struct Split {
    pub(super) top_columns: Columns,
    pub(super) bottom_columns: Columns,
    pub(super) weight: u64,
}

/// The squares that a half may use, row by row from the seam outward.
pub(super) type Pattern = Vec<Columns>;

/// The placements whose halves each fit one of their side's patterns, and one
/// of the splits. An odd board's middle row belongs to the top half.
pub(super) struct Family {
    pub(super) size: usize,
    pub(super) top_patterns: Vec<Pattern>,
    pub(super) bottom_patterns: Vec<Pattern>,
    pub(super) splits: Vec<Split>,
}

/// Between them, these stand for every placement once.
pub(super) fn families(size: usize) -> Vec<Family> {
    if size % 2 == 1 { vec![centred(size), off_centre(size)] } else { vec![centred(size)] }
}

/// The sets of `count` out of the first `size` columns, in increasing order. `count` is not 0.
pub(super) fn subsets(size: usize, count: usize) -> impl Iterator<Item = Columns> {
    // The lowest run of columns carries one upward, and its others start again from the bottom.
    let next = |&set: &Columns| {
        let carried = set + (set & set.wrapping_neg());
        Some(carried | (set & !carried) >> (set.trailing_zeros() + 1))
    };
    std::iter::successors(Some(all_columns(count)), next).take_while(move |set| set >> size == 0)
}

/// The columns that a bottom half may have. An odd board's middle column is the top half's.
fn bottom_column_sets(size: usize) -> impl Iterator<Item = Columns> {
    subsets(size, size / 2).filter(move |set| set & middle_column(size) == 0)
}

/// Empty on an even board.
fn middle_column(size: usize) -> Columns {
    Columns::from(size % 2 == 1) << (size / 2)
}

fn all_columns(size: usize) -> Columns {
    (1 << size) - 1
}

fn mirror(columns: Columns, size: usize) -> Columns {
    columns.reverse_bits() >> (Columns::BITS as usize - size)
}

/// An even board, or an odd one with a queen on its centre.
///
/// Turning the board upside down swaps a split's sides and a mirror reverses
/// them. Neither changes its count, so the least of its images stands for all.
fn centred(size: usize) -> Family {
    let centre_queen = middle_column(size);
    let columns = all_columns(size) ^ centre_queen;
    let splits = bottom_column_sets(size).filter_map(|bottom_columns| {
        let others = columns ^ bottom_columns;
        let images = [others, mirror(bottom_columns, size), mirror(others, size)];
        let weight = if images.contains(&bottom_columns) { 2 } else { 4 };
        let is_least = images.iter().all(|&image| bottom_columns <= image);
        is_least.then_some(Split { top_columns: others | centre_queen, bottom_columns, weight })
    });
    let safe_squares = |reach: usize| columns & !(centre_queen << reach | centre_queen >> reach);
    let bottom: Pattern = (1..=size / 2).map(safe_squares).collect();
    let middle_row = (centre_queen != 0).then_some(centre_queen);
    let top = middle_row.into_iter().chain(bottom.clone()).collect();
    Family {
        size,
        top_patterns: vec![top],
        bottom_patterns: vec![bottom],
        splits: splits.collect(),
    }
}

/// An odd board with no queen on its centre.
///
/// The queens of the middle row and the middle column cannot be equally far
/// from the centre, or they would share a diagonal. So of a placement's eight
/// images, just two have the farther of them in the top half. Those two mirror
/// each other, and the lesser of their splits stands for both.
fn off_centre(size: usize) -> Family {
    let middle = size / 2;
    let middle_column = middle_column(size);
    let top_pattern = |offset: usize| {
        let mut rows = vec![all_columns(size); middle + 1];
        rows[..offset].fill(all_columns(size) ^ middle_column);
        rows[0] = middle_column << offset | middle_column >> offset;
        rows
    };
    let splits = bottom_column_sets(size).filter_map(|bottom_columns| {
        let top_columns = all_columns(size) ^ bottom_columns;
        let image = mirror(bottom_columns, size);
        let weight = if image == bottom_columns { 4 } else { 8 };
        (bottom_columns <= image).then_some(Split { top_columns, bottom_columns, weight })
    });
    Family {
        size,
        top_patterns: (1..middle).map(top_pattern).collect(),
        bottom_patterns: vec![vec![all_columns(size); middle]],
        splits: splits.collect(),
    }
}
