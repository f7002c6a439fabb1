//! What the judge's own programs are for.

use crate::base::text::Text;
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Checker,
    Interactor,
    Generator,
    Validator,
    Reference,
}

impl Role {
    pub fn name(self) -> Text {
        match self {
            Self::Checker => text!("the checker", "채점 프로그램"),
            Self::Interactor => text!("the interactor", "인터랙터"),
            Self::Generator => text!("the generator", "입력 생성기"),
            Self::Validator => text!("the validator", "입력 검증기"),
            Self::Reference => text!("the reference solution", "기준 풀이"),
        }
    }

    /// Such as "the generator gen.py".
    pub fn with_file(self, path: &Path) -> Text {
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        Text::join([self.name(), Text::verbatim(file)], " ")
    }
}
