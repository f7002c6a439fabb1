//! What to try next, for the traps that people usually fall into.

use super::diagnosis::Symptoms;
use crate::process::{Ending, Fault, Limit};
use crate::{text::Text, toolchain::Family, verdict::Verdict};

pub fn after(verdict: Verdict, symptoms: &Symptoms, ignored_stdin: bool) -> Option<Text> {
    let Symptoms { run, program, stderr, is_interactive, .. } = symptoms;
    let words = symptoms.last_words();
    let said = |sign: &str| words.as_ref().is_some_and(|words| words.what.contains(sign));
    let overflowed = words.as_ref().is_some_and(|words| words.is_stack_overflow());
    let missed_a_file =
        ["FileNotFound", "NoSuchFile", "ENOENT", "NotFound,", "no such file"].into_iter().any(said);
    let source = program.source_text();
    // These opened a file without an error, or are about to be blamed for one they never open.
    let fails_silently = matches!(symptoms.family(), Family::C | Family::Go)
        && !["ONLINE_JUDGE", "#ifdef", "/dev/stdin"].iter().any(|guard| source.contains(guard));
    if verdict != Verdict::Je
        && (missed_a_file || (ignored_stdin && fails_silently && !is_interactive))
        && let Some(file) = data_file_named_in(&source).or_else(|| data_file_named_in(stderr))
    {
        return Some(text!(
            "It opens {file}, but a judge has no such file and gives the input on stdin. Remove that line.",
            "{file} 파일을 열고 있습니다. 채점 서버에는 그 파일이 없고 입력은 표준 입력(stdin)으로 주어지니 그 줄을 지우세요."
        ));
    }
    Some(match (verdict, &run.ending) {
        (Verdict::Re, _) if said("RecursionError") => text!(
            "Check the base case. If the recursion is meant to be this deep, call sys.setrecursionlimit(10**6) first.",
            "종료 조건을 확인하세요. 원래 이만큼 깊은 재귀라면 먼저 sys.setrecursionlimit(10**6)을 호출하세요."
        ),
        (Verdict::Re | Verdict::Mle, _) if overflowed || symptoms.filled_the_stack() => text!(
            "Check that every call moves toward a base case that returns.",
            "호출할 때마다 종료 조건에 가까워지는지, 종료 조건에서 return하는지 확인하세요."
        ),
        (Verdict::Re, _)
            if ["Permission denied", "PermissionDenied", "EACCES"]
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
        (Verdict::Re, _) if said("EOFError") || said("NoSuchElementException") => text!(
            "It read past the end of the input. Compare what it reads with the input's format.",
            "입력이 끝났는데 더 읽으려 했습니다. 읽는 순서가 입력 형식과 같은지 확인하세요."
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
        (Verdict::Tle, Ending::Exceeded(Limit::Wall)) if *is_interactive => text!(
            "Both sides are waiting. End each line that you print with a line break, and flush it.",
            "서로 상대를 기다리고 있습니다. 한 줄을 출력할 때마다 줄바꿈을 넣고 flush하세요."
        ),
        (Verdict::Tle, Ending::Exceeded(Limit::Wall)) => text!(
            "It used little CPU time. Look for a sleep, or a wait for something that never comes.",
            "CPU는 거의 쓰지 않았습니다. sleep을 하거나 오지 않는 것을 기다리고 있지 않은지 확인하세요."
        ),
        (Verdict::Tle, _) if program.language().is_some_and(|language| language.id == "python") => {
            text!(
                "If the method is right, CPython may be too slow for it: try --lang pypy.",
                "풀이 방법이 맞다면 CPython이 느린 탓일 수 있습니다. --lang pypy로 채점해 보세요."
            )
        }
        (Verdict::Tle, _) => text!(
            "Look for a loop that never ends, a branch that could be pruned, or a flush after every line.",
            "끝나지 않는 반복문, 가지치기할 수 있는 탐색, 줄마다 하는 flush(endl)가 없는지 확인하세요."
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

/// The first quoted name such as `input.txt` outside a line comment, without its folder.
fn data_file_named_in(text: &str) -> Option<&str> {
    let code = text
        .lines()
        .filter_map(|line| line.split("//").next())
        .filter(|line| !line.trim_start().starts_with('#'));
    let mut quoted = code.flat_map(|line| line.split(['"', '\'', '`']).skip(1).step_by(2));
    quoted.find(|name| name.ends_with(".txt") || name.ends_with(".in"))?.rsplit(['/', '\\']).next()
}
