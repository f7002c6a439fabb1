//! The traps that people usually fall into, by how the run ended.

use super::code::Code;
use crate::base::text::Text;
use crate::base::units::Bytes;
use crate::base::verdict::Verdict;
use crate::judge::diagnosis::Symptoms;
use crate::process::{Ending, Fault, Limit};
use crate::toolchain::{Family, Program};

/// In less, the JVM or Node itself is what does not fit.
const ROOM_FOR_A_RUNTIME: Bytes = Bytes::mb(48);

pub fn hint(verdict: Verdict, symptoms: &Symptoms, code: &Code) -> Option<Text> {
    if verdict != Verdict::Pe
        && let Some(hint) = missing_return(symptoms.program)
    {
        return Some(hint);
    }
    by_ending(verdict, symptoms, code)
}

/// An optimising C++ compiler takes it that such a function never returns, so anything can follow.
fn missing_return(program: &Program) -> Option<Text> {
    program.language().filter(|language| language.extensions.iter().any(|end| end == "cpp"))?;
    let warnings = program.warnings();
    let warning = warnings.lines().find(|line| line.ends_with("[-Wreturn-type]"))?;
    let (place, _column) = warning.split_once(": ")?.0.rsplit_once(':')?;
    Some(text!(
        "The function that ends at {place} can do so without returning a value, which in C++ may crash or loop. Return one, or make it void.",
        "{place}에서 끝나는 함수가 값을 반환하지 않을 수 있습니다. C++에서는 이 때문에 죽거나 끝나지 않기도 하니, return을 넣거나 void로 바꾸세요."
    ))
}

fn by_ending(verdict: Verdict, symptoms: &Symptoms, code: &Code) -> Option<Text> {
    let Symptoms { run, limits, program, stderr, is_interactive, is_guarded } = symptoms;
    let crash = symptoms.crash_message();
    let said = |sign: &str| crash.as_ref().is_some_and(|crash| crash.what.contains(sign));
    let overflowed = crash.as_ref().is_some_and(|crash| crash.is_stack_overflow());
    let has_large_runtime =
        matches!(symptoms.family(), Family::Java | Family::Kotlin | Family::Node);
    Some(match (verdict, &run.ending) {
        (Verdict::Re | Verdict::Wa, _)
            if said("RecursionError") && code.has_any(&["setrecursionlimit("]) =>
        {
            text!(
                "Check the base case. If it is right, the recursion limit that the source sets is too low, or is set too late.",
                "종료 조건을 확인하세요. 종료 조건이 맞다면 소스에서 정한 재귀 한도가 너무 낮거나, 한도를 너무 늦게 정한 것입니다."
            )
        }
        (Verdict::Re | Verdict::Wa, _) if said("RecursionError") => text!(
            "Check the base case. If the recursion is meant to be this deep, call sys.setrecursionlimit(10**6) first.",
            "종료 조건을 확인하세요. 원래 이만큼 깊은 재귀라면 먼저 sys.setrecursionlimit(10**6)을 호출하세요."
        ),
        (Verdict::Re | Verdict::Mle, _) if cfg!(windows) && said("Maximum call stack") => text!(
            "Check the base case. If it is right, this may pass on a judge: Node has 64 MB of stack there, but only 8 MB on Windows.",
            "종료 조건을 확인하세요. 종료 조건이 맞다면 채점 서버에서는 통과할 수도 있습니다. Node의 스택이 채점 서버에서는 64 MB지만 Windows에서는 8 MB뿐입니다."
        ),
        (Verdict::Re, _) if stderr.contains("public static void main(String[] args)") => text!(
            "Start the program in `public static void main(String[] args)`. Shorter forms need JDK 25.",
            "프로그램을 `public static void main(String[] args)`에서 시작하세요. 더 짧은 형태는 JDK 25부터 쓸 수 있습니다."
        ),
        (Verdict::Re | Verdict::Mle, _) if overflowed || symptoms.filled_the_stack() => text!(
            "Check that every call moves toward a base case that returns.",
            "호출할 때마다 종료 조건에 가까워지는지, 종료 조건에서 return하는지 확인하세요."
        ),
        (Verdict::Re, _)
            if *is_guarded
                && ["Permission denied", "PermissionDenied", "EACCES"]
                    .iter()
                    .any(|sign| stderr.contains(sign)) =>
        {
            text!(
                "A solution may write only in its own folder, and cannot use the network. --no-guard lifts that.",
                "풀이는 자기 임시 폴더에만 쓸 수 있고 네트워크는 쓸 수 없습니다. --no-guard로 이 제한을 풀 수 있습니다."
            )
        }
        (Verdict::Re, _) if said("ModuleNotFoundError") || said("Cannot find module") => text!(
            "A judge takes one file, and has only the standard library.",
            "채점 서버에는 파일 하나만 제출할 수 있고 표준 라이브러리만 있습니다."
        ),
        (Verdict::Re, Ending::Crashed { fault: Fault::BadAddress, .. }) => text!(
            "Look for an index outside its array, a null pointer, or a huge array inside a function.",
            "배열 범위를 벗어난 인덱스, 널 포인터, 함수 안에 선언한 너무 큰 배열이 없는지 확인하세요."
        ),
        (Verdict::Re, Ending::Crashed { fault: Fault::IllegalInstruction, .. }) => text!(
            "Look for a function that should return a value and ends without one.",
            "값을 반환해야 하는데 return 없이 끝나는 함수가 없는지 확인하세요."
        ),
        (Verdict::Re, Ending::Exited(_)) if stderr.is_empty() => text!(
            "A judge takes any exit code but 0 as an error, even after a right answer.",
            "답이 맞아도 종료 코드가 0이 아니면 런타임 에러입니다."
        ),
        (Verdict::Tle, Ending::Exceeded(Limit::Wall)) if *is_interactive => deadlock(code),
        (Verdict::Tle, Ending::Exceeded(Limit::Wall)) => text!(
            "It used little CPU time. Look for a sleep, or a wait for something that never comes.",
            "CPU는 거의 쓰지 않았습니다. sleep을 하거나 오지 않는 것을 기다리고 있지 않은지 확인하세요."
        ),
        (Verdict::Tle, _)
            if program.language().is_some_and(|language| language.id == "python")
                && !code.has_any(&["numpy"]) =>
        {
            text!(
                "If the method is right, CPython may be too slow for it: try --lang pypy.",
                "풀이 방법이 맞다면 CPython이 느린 탓일 수 있습니다. --lang pypy로 채점해 보세요."
            )
        }
        (Verdict::Tle, _) if !may_flush_every_line(program, code) || *is_interactive => text!(
            "Look for a loop that never ends, or a branch that could be pruned.",
            "끝나지 않는 반복문이나 가지치기할 수 있는 탐색이 없는지 확인하세요."
        ),
        (Verdict::Tle, _) => text!(
            "Look for a loop that never ends, a branch that could be pruned, or a flush after every line.",
            "끝나지 않는 반복문, 가지치기할 수 있는 탐색, 줄마다 하는 flush(endl)가 없는지 확인하세요."
        ),
        (Verdict::Mle, _) if has_large_runtime && limits.memory < ROOM_FOR_A_RUNTIME => text!(
            "This language takes about 40 MB before the program starts. Allow more, as with -m 64.",
            "이 언어는 프로그램을 시작하기 전에 이미 40 MB쯤 씁니다. -m 64처럼 제한을 늘리세요."
        ),
        (Verdict::Mle, _) => text!(
            "Look for a recursion that never ends, or a list or table that holds more than it needs.",
            "끝나지 않는 재귀나, 필요 이상으로 커지는 리스트나 배열이 없는지 확인하세요."
        ),
        (Verdict::Ole, _) => text!(
            "Look for a loop that never ends, or debug output on stdout (stderr is not judged).",
            "끝나지 않는 반복문이나 디버그 출력이 없는지 확인하세요 (stderr는 채점하지 않습니다)."
        ),
        (Verdict::Pe, _) if !is_interactive => text!(
            "Check the spaces and line breaks against the output's format.",
            "공백과 줄바꿈이 출력 형식과 같은지 확인하세요."
        ),
        _ => return None,
    })
}

fn deadlock(code: &Code) -> Text {
    let flushes =
        code.has_any(&["flush", "Flush", "endl", "println!", "System.out.println", "console.log"]);
    let advice = if code.has_any(&["stdin.read()", "readlines(", "read_to_string", "readFileSync"])
    {
        text!(
            "Read a line at a time, never the whole input.",
            "입력은 한꺼번에 읽지 말고 한 줄씩 읽으세요."
        )
    } else if flushes {
        text!(
            "Check that every line is sent, with its line break, before the next read, and that it reads no more than the interactor sends.",
            "다음 입력을 읽기 전에 모든 줄을 줄바꿈까지 내보내는지, 인터랙터가 보내는 것보다 많이 읽지 않는지 확인하세요."
        )
    } else {
        text!(
            "End each line that you print with a line break, and flush it.",
            "한 줄을 출력할 때마다 줄바꿈을 넣고 flush하세요."
        )
    };
    text!(
        "Both sides are waiting. {advice}",
        "서로 상대를 기다리고 있습니다. {advice}",
        advice = advice
    )
}

/// False where the source already collects its output, or never flushes.
fn may_flush_every_line(program: &Program, code: &Code) -> bool {
    match code.family {
        Family::C => {
            code.has_any(&["endl", "flush"]) && !program.source_text().contains("define endl")
        }
        Family::Python => code.has_any(&["flush"]),
        _ => {
            !code.has_any(&["BufferedWriter", "StringBuilder", "BufWriter", "NewWriter", ".join("])
        }
    }
}
