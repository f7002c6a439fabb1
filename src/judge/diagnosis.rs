//! Says why a run failed, and what to try next.

use super::last_words::LastWords;
use crate::process::{Ending, Fault, Limit, Limits, MAX_PROCESSES, Run};
use crate::toolchain::{Family, Program};
use crate::{check::Finding, escape, text::Text, units, verdict::Verdict};

const STDERR_LINES_AT_EACH_END: usize = 5;
const STDERR_COLUMNS: usize = 200;

/// For a run that did not exit with code 0 inside its limits.
pub fn of_failed_run(run: &Run, limits: &Limits, stderr: &str) -> Finding {
    let (verdict, message) = match (&run.ending, LastWords::find(stderr)) {
        (Ending::Exceeded(limit), _) => exceeded(*limit, run, limits),
        (Ending::Cancelled, _) => {
            (Verdict::Je, text!("the run was cancelled", "실행이 취소되었습니다"))
        }
        (_, Some(words)) if words.is_out_of_memory() => {
            (Verdict::Mle, text!("ran out of memory: {words}", "메모리가 부족합니다: {words}"))
        }
        (_, Some(words)) if words.is_stack_overflow() => (
            Verdict::Re,
            text!(
                "{words}: the recursion is too deep, or never ends",
                "{words}: 재귀가 너무 깊거나 끝나지 않습니다"
            ),
        ),
        (Ending::Exited(code), Some(words)) => {
            (Verdict::Re, text!("{words}, exit code {code}", "{words}, 종료 코드 {code}"))
        }
        (Ending::Exited(code), None) => {
            (Verdict::Re, text!("exit code {code}", "종료 코드 {code}"))
        }
        (Ending::Crashed { name, .. }, Some(words)) => {
            (Verdict::Re, Text::verbatim(format!("{name}: {words}")))
        }
        (Ending::Crashed { name, fault }, None) => (Verdict::Re, crashed(name, *fault, run)),
    };
    Finding::new(verdict, message)
}

fn exceeded(limit: Limit, run: &Run, limits: &Limits) -> (Verdict, Text) {
    let Limits { memory, output, .. } = limits;
    match limit {
        Limit::Cpu => {
            let time = units::seconds(limits.cpu);
            (
                Verdict::Tle,
                text!("used more than {time} of CPU time", "CPU 시간이 {time}를 넘었습니다"),
            )
        }
        Limit::Wall => {
            let waited = units::measured(run.usage.wall);
            (
                Verdict::Tle,
                text!(
                    "idle or blocked: stopped after {waited}",
                    "멈춰 있거나 기다리고 있어 {waited} 뒤에 중단했습니다"
                ),
            )
        }
        Limit::Memory if run.usage.mostly_stack => (
            Verdict::Mle,
            text!(
                "the stack filled the {memory} limit: the recursion probably never ends",
                "스택이 {memory} 제한을 다 채웠습니다: 재귀가 끝나지 않는 것 같습니다"
            ),
        ),
        Limit::Memory => (
            Verdict::Mle,
            text!("used more than {memory} of memory", "메모리 사용량이 {memory}를 넘었습니다"),
        ),
        Limit::Output => {
            (Verdict::Ole, text!("printed more than {output}", "출력이 {output}를 넘었습니다"))
        }
        Limit::Processes => (
            Verdict::Re,
            text!(
                "started too many processes or threads (the most is {MAX_PROCESSES} processes)",
                "프로세스나 스레드를 너무 많이 만들었습니다 (프로세스는 최대 {MAX_PROCESSES}개)"
            ),
        ),
    }
}

fn crashed(name: &str, fault: Fault, run: &Run) -> Text {
    match fault {
        Fault::BadAddress if run.usage.mostly_stack => text!(
            "{name}: stack overflow, the recursion probably never ends",
            "{name}: 스택 오버플로, 재귀가 끝나지 않는 것 같습니다"
        ),
        Fault::BadAddress => text!("{name}: invalid memory access", "{name}: 잘못된 메모리 접근"),
        Fault::Arithmetic => text!("{name}: division by zero", "{name}: 0으로 나눔"),
        Fault::Abort => text!("{name}: the program aborted", "{name}: 프로그램이 강제 종료됨"),
        Fault::IllegalInstruction => text!("{name}: illegal instruction", "{name}: 잘못된 명령어"),
        Fault::BrokenPipe => {
            text!("{name}: wrote to a closed pipe", "{name}: 닫힌 파이프에 출력함")
        }
        Fault::Other => text!("ended by {name}", "{name}(으)로 종료됨"),
    }
}

pub fn hint(verdict: Verdict, run: &Run, program: &Program, stderr: &str) -> Option<Text> {
    let overflowed = LastWords::find(stderr).is_some_and(|words| words.is_stack_overflow());
    Some(match (verdict, &run.ending) {
        (Verdict::Re, _) if overflowed && program.family() == Family::Python => text!(
            "Check the base case. If the recursion is meant to be this deep, call sys.setrecursionlimit(10**6) first.",
            "종료 조건을 확인하세요. 원래 이만큼 깊은 재귀라면 먼저 sys.setrecursionlimit(10**6)을 호출하세요."
        ),
        (Verdict::Re | Verdict::Mle, _) if overflowed || run.usage.mostly_stack => text!(
            "Check that every call moves toward a base case that returns.",
            "호출할 때마다 종료 조건에 가까워지는지, 종료 조건에서 return하는지 확인하세요."
        ),
        (Verdict::Re, Ending::Crashed { fault: Fault::BadAddress, .. }) => text!(
            "Look for an index outside its array, or a null pointer.",
            "배열 범위를 벗어난 인덱스나 널 포인터가 없는지 확인하세요."
        ),
        (Verdict::Re, Ending::Crashed { fault: Fault::IllegalInstruction, .. }) => text!(
            "Look for a function that should return a value and ends without one.",
            "값을 반환해야 하는데 return 없이 끝나는 함수가 없는지 확인하세요."
        ),
        (Verdict::Re, Ending::Exited(_)) if stderr.is_empty() => text!(
            "A judge takes any exit code but 0 as an error, even after a right answer.",
            "답이 맞아도 종료 코드가 0이 아니면 런타임 에러입니다."
        ),
        (Verdict::Tle, Ending::Exceeded(Limit::Wall)) => text!(
            "It used little CPU time. Look for a sleep, or a wait for something that never comes.",
            "CPU는 거의 쓰지 않았습니다. sleep을 하거나 오지 않는 것을 기다리고 있지 않은지 확인하세요."
        ),
        (Verdict::Ole, _) => text!(
            "Look for a loop that never ends, or debug output on stdout (stderr is not judged).",
            "끝나지 않는 반복문이나 디버그 출력이 없는지 확인하세요 (stderr는 채점하지 않습니다)."
        ),
        (Verdict::Pe, _) => text!(
            "The values are right; only the spaces or line breaks differ.",
            "값은 모두 맞습니다. 공백이나 줄바꿈만 다릅니다."
        ),
        _ => return None,
    })
}

/// The first and last lines of a log.
pub fn shortened(stderr: &str) -> String {
    let mut lines: Vec<_> = stderr.lines().map(|line| escape::clip(line, STDERR_COLUMNS)).collect();
    if lines.len() > 2 * STDERR_LINES_AT_EACH_END + 1 {
        lines.splice(
            STDERR_LINES_AT_EACH_END..lines.len() - STDERR_LINES_AT_EACH_END,
            ["…".to_owned()],
        );
    }
    lines.join("\n")
}
