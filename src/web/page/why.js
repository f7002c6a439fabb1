// The findings on the source, the fix behind a button, and the stepper.

/** Lines that stay in sight around a finding. */
const CONTEXT_LINES = 6;

/** The source for which the user has asked to see the fix. */
let revealedFor = "";

function isRevealed() {
  return revealedFor === panels.source?.text;
}

/** @param {Finding} finding */
function findingNote({ title, line, message, lesson, evidence, givesTheFix }) {
  const heading = element("b", "", `${line ? say([`Line ${line}: `, `${line}번째 줄: `]) : ""}${say(title)}`);
  if (givesTheFix && !isRevealed()) {
    const nudge = paragraph(["Follow the input below by hand, and see what happens here.", "아래 입력을 손으로 따라가며 여기서 무슨 일이 생기는지 보세요."]);
    return block("div", "finding", heading, nudge);
  }
  return block("div", "finding", heading, paragraph(message), paragraph(lesson), paragraph(evidence, "caption"));
}

/** @param {Finding[]} findings */
function sourceWith(findings) {
  const lines = (panels.source?.text ?? "").trimEnd().split(/\r?\n/);
  const marked = findings.flatMap(({ line }) => (line ? [line] : []));
  const isNear = (/** @type {number} */ number) => marked.some((line) => Math.abs(line - number) <= CONTEXT_LINES);
  const rows = lines.flatMap((text, at) => {
    if (!isNear(at + 1)) return isNear(at) || (at === 0 && marked.length) ? [element("div", "quiet", "⋮")] : [];
    const own = findings.filter(({ line }) => line === at + 1);
    const gutter = element("span", "gutter", String(at + 1));
    return [element("div", own.length ? "line blamed" : "line", gutter, element("code", "", text)), ...own.map(findingNote)];
  });
  const placeless = findings.filter(({ line }) => !line).map(findingNote);
  return findings.length > 0 && element("section", "source", ...rows, ...placeless);
}

/** @param {string} patch */
function fixCard(patch) {
  const changes = patch.split("\n").slice(2);
  const rows = changes.map((line) => element("div", line.startsWith("+") ? "added" : line.startsWith("-") ? "removed" : "quiet", line));
  return card(
    ["The fix", "수정 방법"],
    element("pre", "text", ...rows),
    element("div", "row", button("apply", ["Apply it to my file", "내 파일에 적용"], () => act("apply"), "main")),
  );
}

/** @returns {Phrase | null} */
function withoutAFinding() {
  const { why, test } = panels;
  if (!why) return test?.result?.verdict === "AC" ? ["Every case passes, so there is nothing to explain.", "모든 케이스를 통과해서 설명할 것이 없습니다."] : null;
  if (why.isRunning || why.wasStopped || why.error || why.findings?.length) return null;
  if (!why.failing) return ["Nothing to explain.", "설명할 것이 없습니다."];
  return why.ranOutOfTime
    ? ["Time ran out before a cause was found. Step through it on the input below.", "원인을 찾기 전에 시간이 다 되었습니다. 아래 입력으로 한 줄씩 따라가 보세요."]
    : ["ojkit did not find the cause. Step through it on the input below.", "원인을 찾지 못했습니다. 아래 입력으로 한 줄씩 따라가 보세요."];
}

/**
 * @param {string} file
 * @returns {View}
 */
function whyView(file) {
  const reveal = () => {
    revealedFor = panels.source?.text ?? "";
    view.update?.();
  };
  const draw = () => {
    const { findings = [], failing, canKeep, patch, isRunning } = panels.why ?? {};
    const hasFix = findings.some((finding) => finding.givesTheFix);
    return [
      paragraph(withoutAFinding()),
      sourceWith(findings),
      patch && isRevealed() && fixCard(patch),
      block(
        "div",
        "row",
        failing && link(placeOf("steps", file), "button", say(["Step through it", "한 줄씩 따라가기"])),
        hasFix && !isRevealed() && button("reveal", ["Show the fix", "수정 방법 보기"], reveal),
        !isRunning && !findings.length && panels.test?.result && button("look", ["Look again", "다시 찾기"], () => act("why")),
      ),
      failing && caseInFull(failing, canKeep && keepButton("why")),
    ];
  };
  const shown = () => [{ ...panels.why, done: 0, total: 0, activity: null }, isRevealed(), panels.test?.result?.verdict];
  const view = viewOf(progressOf("why"), live(shown, draw));
  return view;
}

/** @returns {View} */
function stepsView() {
  const frame = () => {
    const page = panels.steps?.page;
    if (!page) return [!panels.steps?.isRunning && element("div", "row", button("record", ["Record the steps", "실행 과정 기록"], () => act("steps"), "main"))];
    const step = panels.why?.findings?.[0]?.step;
    const made = document.createElement("iframe");
    made.title = say(["The steps", "실행 과정"]);
    made.src = `${addressOf("/steps", { page })}#lang=${document.documentElement.lang}${typeof step === "number" ? `&step=${step}` : ""}`;
    made.addEventListener("load", () => {
      made.contentDocument?.documentElement.setAttribute("data-theme", document.documentElement.dataset.theme ?? "");
      // Unless the user has moved on while it loaded.
      if (document.activeElement === byId("view")) made.contentWindow?.focus();
    });
    return [made];
  };
  if (!panels.steps) attempt(() => act("steps"));
  return viewOf(progressOf("steps"), live(() => [panels.steps?.page, panels.steps?.isRunning], frame));
}
