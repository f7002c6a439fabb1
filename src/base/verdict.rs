//! The verdicts and their names.

use crate::base::text::Text;
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Pe,
    Wa,
    Tle,
    Mle,
    Ole,
    Re,
    Ce,
    Je,
    Skip,
}

impl Verdict {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Skip)
    }

    pub fn name(self) -> Text {
        match self {
            Self::Ac => text!("Accepted", "맞았습니다!!"),
            Self::Pe => text!("Presentation error", "출력 형식이 잘못되었습니다"),
            Self::Wa => text!("Wrong answer", "틀렸습니다"),
            Self::Tle => text!("Time limit exceeded", "시간 초과"),
            Self::Mle => text!("Memory limit exceeded", "메모리 초과"),
            Self::Ole => text!("Output limit exceeded", "출력 초과"),
            Self::Re => text!("Runtime error", "런타임 에러"),
            Self::Ce => text!("Compile error", "컴파일 에러"),
            Self::Je => text!("Judge error", "채점 오류"),
            Self::Skip => text!("Not judged", "채점하지 않음"),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{self:?}").to_uppercase())
    }
}
