// Everything that the page says, in English and Korean.

/** @satisfies {Record<string, Phrase>} */
const WORDS = {
  summary: ["Each step is one call beginning or returning.", "한 단계마다 호출 하나가 시작하거나 반환합니다."],
  nextChange: ["Next change", "다음 변경"],
  source: ["Source", "소스 코드"],
  currentLine: ["This step", "현재 줄"],
  waitingLine: ["A call waits here", "호출이 기다리는 줄"],
  state: ["Shared state", "공유 상태"],
  changed: ["Differs from the step before", "앞 단계와 다른 값"],
  left: ["Left changed by this call", "이 호출이 바꿔 놓은 값"],
  given: ["argument", "인자"],
  noState: ["No shared variable is recorded for this call.", "이 호출에는 기록된 공유 변수가 없습니다."],
  lastState: ["As it was at the last recorded step.", "마지막으로 기록한 단계의 값입니다."],
  cut: ["Only its start was recorded.", "앞부분만 기록했습니다."],
  output: ["Output so far", "지금까지의 출력"],
  noOutput: ["Nothing yet.", "아직 없습니다."],
  nothingPrinted: ["Nothing was printed.", "출력이 없습니다."],
  outputAtEnd: ["The output is shown at the last step.", "출력은 마지막 단계에서 보여 줍니다."],
  outputCut: ["Later output was not kept.", "이후의 출력은 기록하지 않았습니다."],
  tree: ["Tree of calls", "호출 트리"],
  treeKey: [
    "→ returned · +3 folded calls · ● left a change",
    "→ 반환값 · +3 접힌 호출 수 · ● 값을 바꿔 놓음",
  ],
  stack: ["Waiting calls, oldest first", "기다리는 호출 (오래된 순)"],
  noCalls: ["No call is waiting.", "기다리는 호출이 없습니다."],
  made: ["Calls so far", "지금까지의 호출"],
  depth: ["Depth", "깊이"],
};

/**
 * What happens at a step.
 * @param {Step | undefined} step
 * @returns {Phrase}
 */
function sentence(step) {
  if (!step) return ending();
  return step.kind === "return" && step.call.exit ? returning(step.call, step.call.exit) : calling(step.call);
}

/**
 * @param {Call} call
 * @returns {Phrase}
 */
function calling(call) {
  const [callee, { line }] = [signature(call), call.entry];
  const [at, atKo] = line ? [` at line ${line}`, ` ${line}번째 줄에서`] : ["", ""];
  if (!call.parent) return [`The program calls ${callee}${at}.`, `프로그램이${atKo} ${callee} 호출을 시작합니다.`];
  const caller = signature(call.parent);
  return [
    `${caller} calls ${callee}${at}, and waits for it.`,
    `${caller} 호출이${atKo} ${callee} 호출을 시작하고, 끝나기를 기다립니다.`,
  ];
}

/**
 * @param {Call} call
 * @param {Exit} exit
 * @returns {Phrase}
 */
function returning(call, exit) {
  const [callee, { line }] = [signature(call), call.entry];
  if (exit.hasThrown) return [`${callee} is ended by an exception.`, `${callee} 호출이 예외로 끝납니다.`];
  const value = exit.returned === null ? "" : brief(exit.returned, 40);
  const caller = call.parent && signature(call.parent);
  const [at, atKo] = line ? [` at line ${line}`, ` ${line}번째 줄에서`] : ["", ""];
  const unseen = exit.callsBelow - call.recordedBelow;
  const [counted, countedKo] = unseen > 0
    ? [` Calls inside it that were only counted: ${grouped(unseen)}.`, ` 그 안의 호출 ${grouped(unseen)}번은 세기만 했습니다.`]
    : ["", ""];
  return [
    `${callee} returns${value && ` ${value}`}, and ${caller ?? "the program"} resumes${at}.${counted}`,
    `${callee} 호출이 ${value && `${value} 값을 `}반환하고, ${caller ? `${caller} 호출` : "프로그램"}이${atKo} 이어집니다.${countedKo}`,
  ];
}

/** @returns {Phrase} */
function ending() {
  if (recording.hasFailed) return ["The recording ends here. The program failed.", "기록은 여기까지입니다. 프로그램이 실패했습니다."];
  if (!timeline.pathAt(timeline.end).length) return ["The program has ended.", "프로그램이 끝났습니다."];
  return [
    "The program ended inside a call, so the waiting calls never returned.",
    "호출 도중에 프로그램이 끝나서, 기다리던 호출은 반환하지 않았습니다.",
  ];
}

/**
 * A fact and no accusation: counters and memos are meant to stay changed.
 * @param {Step | undefined} step
 * @returns {Phrase | null}
 */
function leftChanged(step) {
  const exit = step?.kind === "return" ? step.call.exit : null;
  if (!exit?.changeCount) return null;
  const [changes, more] = [exit.changes.join(" · "), exit.changeCount - exit.changes.length];
  return [
    `● Left changed since this call began: ${changes}${more ? ` · and ${grouped(more)} more` : ""}`,
    `● 이 호출이 시작할 때와 달라진 값: ${changes}${more ? ` 외 ${grouped(more)}개` : ""}`,
  ];
}

/**
 * What a call on the stack is doing.
 * @param {Call | undefined} callee The call that it waits for.
 * @param {Step | undefined} step
 * @returns {Phrase}
 */
function activity(callee, step) {
  if (!step) return ["never returned", "반환하지 않음"];
  if (callee) {
    const { line } = callee.entry;
    return line ? [`waits at line ${line}`, `${line}번째 줄에서 대기`] : ["waits", "대기"];
  }
  if (step.kind === "call") return ["begins", "시작"];
  return step.call.exit?.hasThrown ? ["ends by an exception", "예외로 끝남"] : ["returns", "반환"];
}
