//! How the traced programs differ. Each is a file in `problems/nqueens-*/solutions`.

use super::Queen;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Model {
    /// Stop at the first solution
    #[default]
    First,
    /// Walk the whole tree and count the solutions
    Count,
    /// Toggle queens on one board, and return once a solution is recorded
    EarlyReturn,
    /// A bug: a queen stays on the board after the call below it fails
    UndoOnConflictOnly,
    /// A bug: the recorded solution is the live board, which ends up empty
    AliasedBoard,
    /// A bug: the search goes on after it has a solution
    NoEarlyReturn,
}

impl Model {
    /// As it is typed.
    pub fn name(self) -> String {
        let value = clap::ValueEnum::to_possible_value(&self);
        value.map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    pub(super) fn returns_early(self) -> bool {
        matches!(self, Self::First | Self::EarlyReturn | Self::UndoOnConflictOnly)
    }

    pub(super) fn undoes_after_a_call(self) -> bool {
        self != Self::UndoOnConflictOnly
    }

    /// What the program prints, less the last newline. `copied` is the board at the latest
    /// solution, and `live` the board once the search has ended.
    pub(super) fn answer(
        self,
        n: u8,
        solutions: u64,
        copied: Option<&[Queen]>,
        live: &[Queen],
    ) -> String {
        match (self, copied) {
            (Self::Count, _) => solutions.to_string(),
            (_, None) => "-1".to_owned(),
            (Self::First, Some(queens)) => queens.iter().map(Queen::to_string).collect(),
            (Self::AliasedBoard, Some(_)) => grid(n, live),
            (_, Some(queens)) => grid(n, queens),
        }
    }
}

fn grid(n: u8, queens: &[Queen]) -> String {
    let cell = |row, col| if queens.contains(&Queen { row, col }) { "1" } else { "0" };
    let line = |row| (1..=n).map(|col| cell(row, col)).collect::<Vec<_>>().join(" ");
    (1..=n).map(line).collect::<Vec<_>>().join("\n")
}
