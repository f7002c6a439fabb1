//! A solution that went over its time or its memory, or nearly did.

use super::{FailedCase, Solution};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::text::Text;
use crate::base::units::{self, Bytes};
use crate::base::verdict::Verdict;
use crate::judge::Judgement;
use crate::process::{Ending, Limit};
use crate::syntax::Code;
use crate::toolchain::Family;
use std::time::Duration;

const DEADLOCK: Kind = Kind::new("deadlock", "both sides wait", "서로 기다림");
const IDLE: Kind = Kind::new("idle", "idle", "멈춰 있음");
const TOO_SLOW: Kind = Kind::new("too-slow", "too slow", "너무 느림");
const LARGE_RUNTIME: Kind = Kind::new("large-runtime", "large runtime", "큰 런타임");
const TOO_MUCH_MEMORY: Kind = Kind::new("too-much-memory", "too much memory", "메모리 과다");
const NEAR_THE_LIMIT: Kind = Kind::new("near-the-limit", "near the limit", "제한에 가까움");
/// A setter who chooses a shorter limit than this mostly withholds the languages' extra time too.
const STRICT_LIMIT: Duration = Duration::from_secs(1);

/// In less, the JVM or Node itself is what does not fit.
const ROOM_FOR_A_RUNTIME: Bytes = Bytes::mb(48);

pub fn idle(FailedCase { solution, run, .. }: &FailedCase) -> Option<Diagnostic> {
    if run.verdict != Verdict::Tle || run.symptoms.run.ending != Ending::Exceeded(Limit::Wall) {
        return None;
    }
    if run.is_interactive {
        return Some(Diagnostic::new(DEADLOCK, deadlock(solution.code())));
    }
    Some(Diagnostic::new(
        IDLE,
        text!(
            "It used little CPU time. Look for a sleep, or a wait for something that never comes.",
            "CPU는 거의 쓰지 않았습니다. sleep을 하거나 오지 않는 것을 기다리고 있지 않은지 확인하세요."
        ),
    ))
}

pub fn too_slow(FailedCase { solution, run, .. }: &FailedCase) -> Option<Diagnostic> {
    if run.verdict != Verdict::Tle {
        return None;
    }
    let message = if may_flush_every_line(solution) && !run.is_interactive {
        text!(
            "Look for a loop that never ends, a branch that could be pruned, or a flush after every line.",
            "끝나지 않는 반복문, 가지치기할 수 있는 탐색, 줄마다 하는 flush(endl)가 없는지 확인하세요."
        )
    } else {
        text!(
            "Look for a loop that never ends, or a branch that could be pruned.",
            "끝나지 않는 반복문이나 가지치기할 수 있는 탐색이 없는지 확인하세요."
        )
    };
    Some(Diagnostic::new(TOO_SLOW, message))
}

pub fn too_much_memory(case: &FailedCase) -> Option<Diagnostic> {
    if case.run.verdict != Verdict::Mle {
        return None;
    }
    let has_large_runtime =
        matches!(case.solution.family, Family::Java | Family::Kotlin | Family::Node);
    if has_large_runtime && case.run.symptoms.limits.memory < ROOM_FOR_A_RUNTIME {
        return Some(Diagnostic::new(
            LARGE_RUNTIME,
            text!(
                "This language takes about 40 MB before the program starts. Allow more, as with -m 64.",
                "이 언어는 프로그램을 시작하기 전에 이미 40 MB쯤 씁니다. -m 64처럼 제한을 늘리세요."
            ),
        ));
    }
    Some(case.hint(TOO_MUCH_MEMORY, text!(
            "Look for a recursion that never ends, or a list or table that holds more than it needs.",
            "끝나지 않는 재귀나, 필요 이상으로 커지는 리스트나 배열이 없는지 확인하세요."
        )))
}

/// For an accepted solution that took over half of its time limit, or may pass the limit on its judge,
/// unless its verdict is declared.
pub fn near_the_limit(_: &Solution, judgement: &Judgement) -> Option<Diagnostic> {
    if judgement.verdict != Verdict::Ac || judgement.expected.is_some() || judgement.is_debug_build
    {
        return None;
    }
    let (slowest, allowance) = (judgement.worst_usage()?.cpu, judgement.allowance?);
    let limit_ms = allowance.time.as_millis() as u64;
    if let Some(estimate) = judgement.judge_time.filter(|estimate| estimate.high_ms > limit_ms) {
        let [low, high, slowest] = [estimate.low_ms, estimate.high_ms, slowest.as_millis() as u64]
            .map(|time| units::measured(Duration::from_millis(time)));
        let limit = units::seconds(allowance.time);
        let range = text!(
            "near the limit: the slowest case took {slowest} here, and may take {low} to {high} of {limit} on the judge.",
            "시간 제한에 가깝습니다: 가장 느린 케이스가 여기서는 {slowest} 걸렸고, 채점 서버에서는 {limit} 중 {low}~{high} 걸릴 수 있습니다."
        );
        let cause = estimate.costly_writes.map(units::grouped).map(|writes| {
            text!(
                "The cause is {writes} flushes, which cost far more there. Collect the output, and print it at once.",
                "원인은 {writes}번의 flush로, 채점 서버에서는 훨씬 느립니다. 출력을 모아서 한 번에 내보내세요."
            )
        });
        let prompts = estimate.costly_prompts.map(units::grouped).map(|lines| {
            text!(
                "The cause is {lines} calls of input(), which cost far more there. Read with sys.stdin.readline.",
                "원인은 {lines}번의 input() 호출로, 채점 서버에서는 훨씬 느립니다. sys.stdin.readline으로 읽으세요."
            )
        });
        let message = Text::join([range].into_iter().chain(prompts.or(cause)), " ");
        return Some(Diagnostic::new(NEAR_THE_LIMIT, message));
    }
    let leans_on_the_bonus = allowance.time > allowance.base_time
        && allowance.base_time < STRICT_LIMIT
        && judgement
            .judge_time
            .is_some_and(|it| Duration::from_millis(it.high_ms) > allowance.base_time);
    if leans_on_the_bonus {
        let (slowest, stated) = (units::measured(slowest), units::seconds(allowance.base_time));
        return Some(Diagnostic::new(
            NEAR_THE_LIMIT,
            text!(
                "near the limit: the slowest case took {slowest} here. A problem with a limit as short as {stated} often gives no language extra time. If its page says so (추가 시간 없음), this may get TLE.",
                "시간 제한에 가깝습니다: 가장 느린 케이스가 여기서 {slowest} 걸렸습니다. 제한이 {stated}처럼 짧은 문제는 언어별 추가 시간이 없는 경우가 많습니다. 문제에 '추가 시간 없음'이라고 적혀 있으면 시간 초과일 수 있습니다."
            ),
        ));
    }
    allowance.is_near_the_limit(slowest).then(|| {
        let (slowest, limit) = (units::measured(slowest), units::seconds(allowance.time));
        Diagnostic::new(NEAR_THE_LIMIT, text!(
            "near the limit: the slowest case took {slowest} of {limit}, so a slower judge may give TLE",
            "시간 제한에 가깝습니다: 가장 느린 케이스가 {limit} 중 {slowest}를 써서, 더 느린 채점 서버에서는 시간 초과일 수 있습니다"
        ))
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
fn may_flush_every_line(solution: &Solution) -> bool {
    let code = solution.code();
    match solution.family {
        Family::C => {
            code.has_any(&["endl", "flush"])
                && !solution.program.source_text().contains("define endl")
        }
        Family::Python => code.has_any(&["flush"]),
        _ => {
            !code.has_any(&["BufferedWriter", "StringBuilder", "BufWriter", "NewWriter", ".join("])
        }
    }
}
