//! The state-space tree, folded as it grows so that it stays small enough to read and to hold.

use super::{Attack, Fate, Queen, Step, Totals};

/// A tree with more placements than this is folded.
const WHOLE_TREE_LIMIT: u64 = 70;

/// A placement, and all that was tried below it.
pub struct Branch {
    pub queen: Queen,
    pub attack: Option<Attack>,
    pub fate: Fate,
    /// Which solution this queen completes, from 1.
    pub solution: Option<u64>,
    /// Of the whole branch, this placement included.
    pub totals: Totals,
    /// Empty if the branch is folded.
    pub children: Vec<Branch>,
    leads_to_first_solution: bool,
}

/// Feed it every step of a search.
#[derive(Default)]
pub struct Outline {
    /// The branches of the first row.
    pub branches: Vec<Branch>,
    open: Vec<Branch>,
    totals: Totals,
}

impl Outline {
    pub fn add(&mut self, step: Step) {
        let was_folded = self.is_folded();
        self.totals += Totals::of(step);
        if self.is_folded() && !was_folded {
            let open_levels = self.open.iter_mut().flat_map(|branch| &mut branch.children);
            open_levels.chain(&mut self.branches).for_each(Branch::fold);
        }
        match step {
            Step::Place(queen, attack) => self.open.push(Branch {
                queen,
                attack,
                fate: Fate::Undone,
                solution: None,
                totals: Totals::of(step),
                children: Vec::new(),
                leads_to_first_solution: false,
            }),
            Step::Solution => self.mark_solution(),
            Step::Exhausted => {}
            Step::Close(fate) => self.close(fate),
        }
    }

    /// If so, only the way to the first solution, or to a stale queen, has its children.
    pub fn is_folded(&self) -> bool {
        self.totals.tried > WHOLE_TREE_LIMIT
    }

    fn mark_solution(&mut self) {
        if let Some(last) = self.open.last_mut() {
            last.solution = Some(self.totals.solutions);
            last.totals.solutions = 1;
        }
        if self.totals.solutions == 1 {
            self.open.iter_mut().for_each(|branch| branch.leads_to_first_solution = true);
        }
    }

    fn close(&mut self, fate: Fate) {
        let Some(mut branch) = self.open.pop() else { return };
        branch.fate = fate;
        if self.is_folded() {
            branch.fold();
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.totals += branch.totals;
                parent.children.push(branch);
            }
            None => self.branches.push(branch),
        }
    }
}

impl Branch {
    fn fold(&mut self) {
        if self.leads_to_first_solution || self.fate == Fate::Stale {
            self.children.iter_mut().for_each(Self::fold);
        } else {
            self.children = Vec::new();
        }
    }
}
