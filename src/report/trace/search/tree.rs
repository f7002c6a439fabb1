//! The state-space tree, drawn for a terminal.

use crate::base::text::Locale;
use crate::base::units::grouped;
use crate::trace::model::{Attack, Branch, Fate, Line, Outline};
use colored::{ColoredString, Colorize};

pub fn draw(outline: &Outline, locale: Locale) -> String {
    let mut tree = Tree { out: String::new(), locale, joins_pruned: outline.is_folded() };
    tree.siblings(&outline.branches, 0);
    tree.out
}

struct Tree {
    out: String,
    locale: Locale,
    /// Whether pruned neighbours share a line.
    joins_pruned: bool,
}

impl Tree {
    fn siblings(&mut self, branches: &[Branch], depth: usize) {
        let joins_pruned = self.joins_pruned;
        // A stale queen's victims stay apart from the rightly pruned.
        let share_a_line = |a: &Branch, b: &Branch| {
            joins_pruned && a.attack.zip(b.attack).is_some_and(|(a, b)| a.is_stale == b.is_stale)
        };
        for run in branches.chunk_by(share_a_line) {
            match run[0].attack {
                Some(attack) => self.pruned(run, attack, depth),
                None => self.promising(&run[0], depth),
            }
        }
    }

    fn pruned(&mut self, run: &[Branch], attack: Attack, depth: usize) {
        let (first, last, count) = (run[0].queen, run[run.len() - 1].queen, run.len());
        let by = attack.by;
        let attacker = if attack.is_stale {
            text!("the stale queen {by}", "치우지 않은 {by}의 퀸")
        } else {
            text!("{by}", "{by}의 퀸")
        };
        let line = match attack.along {
            Line::Row => text!("row", "행"),
            Line::Column => text!("column", "열"),
            Line::Diagonal => text!("diagonal", "대각선"),
        };
        let has_one_attacker =
            run.iter().all(|branch| branch.attack.is_some_and(|attack| attack.by == by));
        let why = match count {
            1 => text!(
                "pruned by {attacker}, same {line}; undo",
                "가지치기: {attacker}과 같은 {line}; 되돌림",
                attacker = attacker,
                line = line
            ),
            _ if has_one_attacker => text!(
                "{count} pruned by {attacker}; undo each",
                "{count}개 가지치기: {attacker}의 공격; 각각 되돌림",
                attacker = attacker
            ),
            _ => text!("{count} pruned; undo each", "{count}개 가지치기; 각각 되돌림"),
        };
        let why = why.get(self.locale);
        let why = if attack.is_stale { why.yellow() } else { why.dimmed() };
        let squares = if count == 1 { first.to_string() } else { format!("{first}…{last}:") };
        self.line(depth, "✗".red(), &format!("{squares} {why}"));
    }

    fn promising(&mut self, branch: &Branch, depth: usize) {
        let Branch { queen, totals, .. } = *branch;
        let locale = self.locale;
        let [tried, promising, solutions] =
            [totals.tried, totals.promising, totals.solutions].map(grouped);
        let plural = if totals.solutions == 1 { "" } else { "s" };
        let sums = text!(
            "{tried} tried, {promising} promising, {solutions} solution{plural}",
            "시도 {tried}, 유망 {promising}, 해 {solutions}"
        );
        let sums = sums.get(locale);
        let word = locale.pick("promising", "유망");
        if let Some(number) = branch.solution {
            let solution = text!("solution {number}", "{number}번째 해");
            let solution = solution.get(locale).green().bold();
            self.line(depth, "★".green().bold(), &format!("{queen} {word}: {solution}"));
        } else if branch.children.is_empty() {
            return self.line(depth, "▸".cyan(), &format!("{queen} {sums}"));
        } else if self.joins_pruned {
            self.line(depth, "✓".green(), &format!("{queen} {sums}"));
        } else {
            self.line(depth, "✓".green(), &format!("{queen} {word}"));
        }
        self.siblings(&branch.children, depth + 1);
        let closing = match branch.fate {
            Fate::Undone => text!("undo {queen}", "{queen} 되돌림").get(locale).normal(),
            Fate::Kept => {
                text!("keep {queen} and return", "{queen} 그대로 두고 반환").get(locale).green()
            }
            Fate::Stale => {
                let warning = text!(
                    "no undo! {queen} stays as a stale queen",
                    "되돌리지 않음! {queen}의 퀸이 보드에 남음"
                );
                warning.get(locale).yellow().bold()
            }
        };
        self.line(depth, "└".dimmed(), &closing.to_string());
    }

    fn line(&mut self, depth: usize, mark: ColoredString, text: &str) {
        self.out += &format!("{}{mark} {text}\n", "│ ".repeat(depth).dimmed());
    }
}
