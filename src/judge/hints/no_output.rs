//! Explains a file that only defines a function, as sites that call `solution()` for you want it.

use super::code::Code;
use crate::base::text::Text;
use crate::judge::diagnosis::Symptoms;
use crate::toolchain::Family;

const ENTRY_NAMES: [&str; 4] = ["solution", "Solution", "solve", "main"];

pub fn hint(symptoms: &Symptoms, code: &Code) -> Option<Text> {
    let is_script = matches!(code.family, Family::Python | Family::Node);
    let lacks_main = code.family == Family::Java && code.mentions("main") == 0;
    let is_defined = |name: &&str| {
        let headings = ["def", "class", "function"].map(|word| format!("{word} {name}"));
        headings.iter().any(|heading| code.text.contains(heading))
            || code.has_any(&[&format!("{name} = ("), &format!("{name} = function")])
            || (lacks_main && code.text.contains(&format!(" {name}(")))
    };
    if !(lacks_main || (is_script && symptoms.was_silent())) {
        return None;
    }
    let mut defined = ENTRY_NAMES.into_iter().filter(is_defined);
    if let Some(name) = defined.clone().find(|name| code.mentions(name) == 1) {
        return Some(text!(
            "It defines {name}() but never calls it. This judge runs the file as a program, which must read stdin, call {name}() and print the answer.",
            "{name}()을(를) 정의만 하고 호출하지 않습니다. 이 채점기는 파일을 그대로 실행하므로, 표준 입력을 읽고 {name}()을(를) 호출해서 답을 출력해야 합니다."
        ));
    }
    let name = defined.next().filter(|_| !code.has_any(&["print", "write", "console."]))?;
    Some(text!(
        "It never prints. A judge reads only stdout, so print what {name}() returns.",
        "아무것도 출력하지 않습니다. 채점 서버는 표준 출력(stdout)만 읽으니 {name}()이(가) 반환하는 값을 출력하세요."
    ))
}
