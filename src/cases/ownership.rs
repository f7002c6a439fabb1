//! Whose cases are whose, in a folder that holds solutions to several problems: `A.py` with
//! `A_1.in`, beside `B.py` with `B_1.in`.
//!
//! Those names are only evidence. A case that `ojkit add` saved, `tests/A/added-1.in`, is certain:
//! it is for the solution or the problem that its folder names, whatever else is there.

use super::{Case, Suite};

/// Cases have these names whatever the sources beside them are called.
const COMMON_NAMES: [&str; 6] = ["test", "sample", "example", "input", "case", "stress"];

pub const ADDED_STEM: &str = "added";

impl Case {
    pub(super) fn was_added(&self) -> bool {
        self.added_for().is_some()
    }

    /// The name of the solution or problem that `ojkit add` saved it for.
    fn added_for(&self) -> Option<&str> {
        let mut parts = self.name.rsplit('/');
        let number = parts.next()?.strip_prefix(ADDED_STEM)?.strip_prefix('-')?;
        number.parse::<u32>().ok().and(parts.next())
    }
}

impl Suite {
    /// Takes out the cases that `ojkit add` saved for this solution or problem.
    pub fn take_those_added_for(&mut self, owner: &str) -> Vec<Case> {
        // Some disks take `a/` and `A/` for one folder.
        let is_owners =
            |case: &mut Case| case.added_for().is_some_and(|name| name.eq_ignore_ascii_case(owner));
        self.cases.extract_if(.., is_owners).collect()
    }

    /// Takes file names without their extensions. Returns how many cases it left out on the
    /// evidence of their names, which the user should hear of.
    pub fn leave_out_those_of(&mut self, neighbours: &[String], solution: &str) -> usize {
        let added = self.take_those_added_for(solution);
        self.cases.retain(|case| case.added_for().is_none());
        let left_out = self.leave_out_those_named_after(neighbours, solution);
        self.add(added);
        left_out
    }

    /// Where some cases are nobody's and none is the solution's own, all stay.
    fn leave_out_those_named_after(&mut self, neighbours: &[String], solution: &str) -> usize {
        let can_own_cases = |name: &&String| {
            let is_case_number = name.len() <= 2 && name.parse::<u8>().is_ok();
            !is_case_number && !COMMON_NAMES.iter().any(|common| name.eq_ignore_ascii_case(common))
        };
        // `1000_fast.py` shares the cases of `1000.py`.
        let (mut own, others): (Vec<_>, Vec<_>) = (neighbours.iter().filter(can_own_cases))
            .map(String::as_str)
            .partition(|name| is_named_after(solution, name));
        own.push(solution);
        let belongs_to = |case: &Case, owners: &[&str]| {
            case.name.split('/').any(|part| owners.iter().any(|name| is_named_after(part, name)))
        };
        let is_anothers = |case: &Case| belongs_to(case, &others) && !belongs_to(case, &own);
        let before = self.cases.len();
        if self.cases.iter().any(|case| belongs_to(case, &own))
            || self.cases.iter().all(is_anothers)
        {
            self.cases.retain(|case| !is_anothers(case));
        }
        before - self.cases.len()
    }
}

/// `A_1` and `A1` are named after `A`; `AB` is not, nor `10001` after `1000`.
fn is_named_after(name: &str, owner: &str) -> bool {
    let Some((start, rest)) = name.split_at_checked(owner.len()) else { return false };
    let runs_on = |kind: fn(char) -> bool| owner.ends_with(kind) && rest.starts_with(kind);
    start.eq_ignore_ascii_case(owner) && !runs_on(char::is_alphabetic) && !runs_on(char::is_numeric)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(solution: &str, neighbours: &str, cases: &str) -> String {
        let cases = cases.split(' ').map(|name| Case::new(name, name.into(), None)).collect();
        let mut suite = Suite { cases, ..Suite::default() };
        let neighbours: Vec<_> = neighbours.split(' ').map(String::from).collect();
        suite.leave_out_those_of(&neighbours, solution);
        suite.cases.iter().map(|case| &*case.name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn only_cases_named_after_another_solution_are_left_out() {
        assert_eq!(kept("A", "A B", "A_1 B_1 b/2 Big 1"), "1 A_1 Big");
        assert_eq!(kept("1000_fast", "1000 10001", "1000 10001"), "1000");
        assert_eq!(kept("1002", "1000 1001", "1000 1001"), "");
        assert_eq!(kept("a", "gen", "1 gen_1"), "1 gen_1");
        assert_eq!(kept("1", "1 2 test", "1 2 test3"), "1 2 test3");
    }

    #[test]
    fn an_added_case_goes_to_exactly_the_solution_that_its_folder_names() {
        let cases = "1 tests/a/added-1 tests/test/added-1";
        assert_eq!(kept("a", "a a2 b test", cases), "1 tests/a/added-1");
        assert_eq!(kept("test", "a a2 b test", cases), "1 tests/test/added-1");
        assert_eq!(kept("a2", "a a2 b test", cases), "1");
        assert_eq!(kept("b", "b", cases), "1");
    }
}
