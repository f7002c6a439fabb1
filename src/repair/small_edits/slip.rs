//! The sorts of slip that a small edit mends, and what to say of each.

use crate::base::diagnostic::Kind;
use crate::base::escape;
use crate::base::fix::Fix;
use crate::base::text::Text;

pub const SMALL_EDIT: Kind = Kind::new("small-edit", "a small slip", "작은 실수");
pub const NOT_RESET: Kind = Kind::new("not-reset", "not reset", "초기화 누락");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    Boundary,
    Operator,
    Condition,
    OffByOne,
    Value,
    StartingValue,
    TooSmall,
    NarrowType,
    Variable,
    Word,
    Order,
    MissingStep,
    Spelling,
    ExtraStatement,
    MissingStatement,
    Placement,
    NotReset,
    SpecialCase,
    Unread,
    EndOfInput,
    MissingReturn,
}

impl Slip {
    pub fn kind(self) -> Kind {
        if self == Self::NotReset { NOT_RESET } else { SMALL_EDIT }
    }

    pub(super) fn changes_flow(self) -> bool {
        use Slip::{EndOfInput, ExtraStatement, MissingReturn, MissingStatement, Placement};
        matches!(self, ExtraStatement | MissingStatement | Placement | EndOfInput | MissingReturn)
    }

    pub(super) fn message(self, source: &str, fix: &Fix) -> Text {
        let parts: Vec<_> = fix.replacements().collect();
        let quoted =
            |text: &str| escape::clip(&Vec::from_iter(text.split_whitespace()).join(" "), 60);
        let remedy = match &parts[..] {
            [(old, new)] if !old.is_empty() && !new.trim().is_empty() && !self.changes_flow() => {
                let (old, new) = (quoted(&source[old.clone()]), quoted(new));
                Some(text!("Change `{old}` to `{new}`.", "고칠 곳: `{old}` → `{new}`"))
            }
            _ => None,
        };
        Text::join([self.cause()].into_iter().chain(remedy), " ")
    }

    fn cause(self) -> Text {
        match self {
            Self::Boundary => text!(
                "This comparison goes the wrong way when its two sides are equal.",
                "양쪽 값이 같을 때 이 비교의 결과가 틀립니다."
            ),
            Self::Operator => text!("This is the wrong operation.", "연산이 잘못되었습니다."),
            Self::Condition => text!("This condition is wrong.", "조건이 잘못되었습니다."),
            Self::OffByOne => text!("This is off by one.", "값이 1만큼 어긋납니다."),
            Self::Value => text!("This is the wrong value.", "값이 잘못되었습니다."),
            Self::StartingValue => text!(
                "The variable starts from a value that is wrong for some inputs.",
                "변수의 초깃값이 어떤 입력에서는 맞지 않습니다."
            ),
            Self::TooSmall => {
                text!("This is too small for some inputs.", "어떤 입력에서는 이 크기로 모자랍니다.")
            }
            Self::NarrowType => text!(
                "This type cannot hold every value that comes up. Use a wider one.",
                "이 자료형에는 담을 수 없는 값이 나옵니다. 더 큰 자료형을 쓰세요."
            ),
            Self::Variable => text!("This uses the wrong variable.", "다른 변수를 잘못 썼습니다."),
            Self::Word => {
                text!("A similar word is needed here.", "비슷한 다른 것을 써야 하는 자리입니다.")
            }
            Self::Order => text!("These are in the wrong order.", "순서가 뒤바뀌었습니다."),
            Self::MissingStep => text!(
                "This value needs different handling before it is used.",
                "이 값은 쓰기 전에 다르게 처리해야 합니다."
            ),
            Self::Spelling => text!(
                "This text is not exactly what the problem asks for.",
                "이 문자열이 문제에서 요구하는 것과 정확히 같지 않습니다."
            ),
            Self::ExtraStatement => text!(
                "This statement should not be here. Remove it.",
                "이 문장은 없어야 합니다. 지우세요."
            ),
            Self::MissingStatement => {
                text!("A statement is missing here.", "여기에 문장 하나가 빠졌습니다.")
            }
            Self::Placement => text!(
                "This statement runs at the wrong time. Move it.",
                "이 문장이 실행되는 시점이 잘못되었습니다. 위치를 옮기세요."
            ),
            Self::NotReset => text!(
                "A variable keeps its value from the turn before. Reset it at the start of each turn.",
                "변수에 앞선 반복의 값이 남아 있습니다. 반복을 시작할 때마다 초기화하세요."
            ),
            Self::EndOfInput => text!(
                "This loop reads on after the input has ended. Leave it there.",
                "입력이 끝난 뒤에도 이 반복문이 계속 읽습니다. 입력이 끝나면 빠져나오세요."
            ),
            Self::MissingReturn => text!(
                "The function must return a value here.",
                "함수가 여기서 값을 반환해야 합니다."
            ),
            Self::Unread => text!(
                "A line of the input must be read here.",
                "여기서 입력을 한 줄 읽어야 합니다."
            ),
            Self::SpecialCase => text!(
                "The method is wrong for this one value, which needs an answer of its own.",
                "이 값 하나에서만 풀이가 맞지 않습니다. 따로 처리하세요."
            ),
        }
    }
}
