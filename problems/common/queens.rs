//! Checks a placement of queens that is printed as one column for each row.

use super::reader::{both, head};

pub fn parse_columns(n: usize, output: &str) -> Result<Vec<usize>, String> {
    let mut cols = Vec::new();
    for (row, token) in (1..).zip(output.split_ascii_whitespace()) {
        if row > n {
            return Err(both!(
                "extra output after the column of row {n}",
                "{n}행의 열 번호 뒤에 출력이 더 있습니다"
            ));
        }
        let Some(col) = token.parse().ok().filter(|col| (1..=n).contains(col)) else {
            let head = head(token);
            return Err(both!(
                "expected a column in 1..{n} for row {row}, found {head:?}",
                "{row}행의 열 번호는 1..{n} 범위여야 하는데 출력은 {head:?}"
            ));
        };
        cols.push(col);
    }
    let count = cols.len();
    if count < n {
        return Err(both!(
            "the output ends after {count} of {n} columns",
            "열 번호 {n}개 중 {count}개만 출력했습니다"
        ));
    }
    Ok(cols)
}

pub fn check_attacks(cols: &[usize]) -> Result<(), String> {
    let n = cols.len();
    let mut holders = vec![[None; 3]; 2 * n + 1];
    for (row, &col) in (1..).zip(cols) {
        for (direction, line) in [col, row + col, row + n - col].into_iter().enumerate() {
            if let Some(other) = holders[line][direction].replace((row, col)) {
                let [a, b] = [other, (row, col)].map(|(row, col)| format!("({row},{col})"));
                let (en, ko) =
                    if direction == 0 { ("column", "열") } else { ("diagonal", "대각선") };
                return Err(both!(
                    "the queens at {a} and {b} share a {en}",
                    "{a}, {b}의 두 퀸이 같은 {ko}에 있습니다"
                ));
            }
        }
    }
    Ok(())
}
