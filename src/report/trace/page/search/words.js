// Everything that the page says, in English and Korean.

/** @satisfies {Record<string, Phrase>} */
const WORDS = {
  nextSolution: ["Next solution", "다음 해"],
  board: ["Board", "보드"],
  tree: ["Tree, along the current path", "트리 (현재 경로 주변)"],
  treeKey: [
    "Blue: on the board. ✕: pruned. Grey: a dead end. Green: led to a solution. Orange: a stale queen, or pruned by one. Dotted: not tried. Small numbers count placements.",
    "파랑: 보드 위의 퀸. ✕: 가지치기. 회색: 막다른 길. 초록: 해를 찾은 가지. 주황: 치우지 않은 퀸과 그 퀸에 막힌 칸. 점선: 시도하지 않음. 작은 숫자는 배치 수.",
  ],
  stack: ["Calls, oldest first", "호출 스택 (오래된 순)"],
  noCalls: ["Every call has returned.", "모든 호출이 반환되었습니다."],
  copy: ["Recorded solution: a copy", "기록한 해: 복사본"],
  alias: ["Recorded solution: the live board", "기록한 해: 탐색 중인 보드 자체"],
  output: ["The program prints", "프로그램의 출력"],
  overview: ["The whole search", "탐색 전체"],
  overviewKey: [
    "Time runs to the right and rows run down. A bar is a promising queen's branch; a green tick is a solution.",
    "오른쪽으로 시간이 흐르고 아래로 행이 깊어집니다. 막대는 유망한 퀸의 가지, 초록 눈금은 해입니다.",
  ],
  needlessKey: ["Orange is needless work.", "주황색은 불필요한 탐색입니다."],
  staleKey: ["Orange is a stale queen that stays.", "주황색은 치우지 않아 남은 퀸입니다."],
  stale: ["stale", "안 치움"],
  empty: ["empty", "비어 있음"],
  tried: ["Placements tried", "시도한 배치"],
  promising: ["Promising", "유망"],
  solutions: ["Solutions", "찾은 해"],
  needless: ["Needless placements", "불필요한 배치"],
  fullBoards: ["Boards without pruning", "가지치기가 없을 때의 보드"],
};

/** @param {Square} square */
function squareName({ row, col }) {
  return `(${row},${col})`;
}

/**
 * What just happened.
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Phrase}
 */
function sentence(timeline, moment) {
  const { node } = moment;
  const queen = squareName(node);
  const [callee, caller] = [timeline.call(node.row), timeline.call(node.row - 1)];
  switch (moment.kind) {
    case "start":
      return [
        `The board is empty. ${callee} will try each column of row 1, from the left.`,
        `보드가 비어 있습니다. ${callee} 호출이 1행의 각 열을 왼쪽부터 시도합니다.`,
      ];
    case "place":
      return placing(timeline, node);
    case "solution":
      return solving(timeline, moment);
    case "exhausted":
      return [
        `Row ${node.row + 1} has no column left, so ${callee} returns.`,
        `${node.row + 1}행에 남은 열이 없어서 ${callee} 호출이 반환합니다.`,
      ];
    case "undo":
      return undoing(timeline, node);
    case "keep":
      return [
        `A solution was found, so ${caller} returns at once and leaves ${queen} in place.`,
        `해를 찾았으므로 ${caller} 호출은 ${queen}의 퀸을 그대로 두고 곧바로 반환합니다.`,
      ];
    case "stale":
      return [
        `${queen} led nowhere, but ${caller} resumes without taking it back. This is the bug.`,
        `${queen}의 퀸으로는 해가 없는데, ${caller} 호출이 이 퀸을 치우지 않고 계속합니다. 이것이 버그입니다.`,
      ];
    case "end":
      return [
        `The search is over, and the program prints its answer. Solutions found: ${moment.solutions}.`,
        `탐색이 끝나고 프로그램이 답을 출력합니다. 찾은 해는 ${moment.solutions}개입니다.`,
      ];
  }
}

/**
 * @param {Timeline} timeline
 * @param {Placement} node
 * @returns {Phrase}
 */
function placing(timeline, node) {
  const { attacker } = node;
  const queen = squareName(node);
  if (!attacker) {
    const callee = timeline.call(node.row);
    return [
      `Place ${queen}. Nothing attacks it, so it is promising, and the search goes on in ${callee}.`,
      `${queen}에 퀸을 놓습니다. 공격받지 않아 유망하므로 ${callee} 호출에서 탐색을 이어 갑니다.`,
    ];
  }
  const by = squareName(attacker);
  const line = { row: "행", column: "열", diagonal: "대각선" }[attacker.line];
  return [
    `Place ${queen}. It shares a ${attacker.line} with the ${attacker.isStale ? "stale " : ""}queen at ${by}, so it is pruned.`,
    `${queen}에 퀸을 놓습니다. ${by}의 ${attacker.isStale ? "치우지 않은 " : ""}퀸과 같은 ${line}에 있으므로 가지치기합니다.`,
  ];
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Phrase}
 */
function solving(timeline, { solutions }) {
  /** @type {Record<string, Phrase>} */
  const endings = {
    first: ["The call returns true.", "호출이 true를 반환합니다."],
    count: ["The call returns 1, to be added to the total.", "호출이 1을 반환해 합계에 더합니다."],
    "aliased-board": ["The board itself is recorded, with no copy.", "복사하지 않고 보드 자체를 기록합니다."],
  };
  if (solutions > 1) {
    endings["no-early-return"] = [
      `Its copy replaces solution ${solutions - 1}, which is lost.`,
      `이 해의 복사본이 ${solutions - 1}번째 해를 덮어써서, 앞의 해는 사라집니다.`,
    ];
  }
  const [en, ko] = endings[timeline.variant] ?? ["A copy of the board is recorded.", "보드의 복사본을 기록합니다."];
  return [
    `Every row has a queen: this is solution ${solutions}. ${en}`,
    `모든 행에 퀸이 놓였습니다. ${solutions}번째 해입니다. ${ko}`,
  ];
}

/**
 * @param {Timeline} timeline
 * @param {Placement} node
 * @returns {Phrase}
 */
function undoing(timeline, node) {
  const [queen, caller] = [squareName(node), timeline.call(node.row - 1)];
  if (timeline.usesColumns) {
    const [done, doneKo] = timeline.hasSolution(node)
      ? [`has counted every solution with ${queen}`, `${queen}의 퀸으로 만든 해를 모두 셌습니다`]
      : [`gives up ${queen}`, `${queen}의 퀸을 버립니다`];
    const [why, whyKo] =
      node.col === timeline.n
        ? ["that was the last column, and the calls above never read this row", "마지막 열이었고, 위쪽 호출은 이 행을 읽지 않으므로"]
        : ["the row's next queen overwrites it", "이 행의 다음 퀸이 덮어쓰므로"];
    return [
      `${caller} resumes and ${done}. Nothing needs erasing: ${why}.`,
      `${caller} 호출로 돌아와 ${doneKo}. ${whyKo} 지울 필요는 없습니다.`,
    ];
  }
  if (node.attacker) {
    return [`Undo: take the conflicting queen off ${queen}.`, `되돌리기: 충돌한 퀸을 ${queen}에서 치웁니다.`];
  }
  return [
    `Undo: ${caller} resumes and takes its queen off ${queen}.`,
    `되돌리기: ${caller} 호출로 돌아와 ${queen}의 퀸을 치웁니다.`,
  ];
}

/**
 * What the variant's bug is doing at this moment, if anything.
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Phrase | null}
 */
function warning(timeline, moment) {
  const stale = timeline.staleAt(moment).map(squareName).join(" ");
  if (stale) {
    return [
      `Stale: ${stale}. A queen that was never taken back blocks the rest of its row, so no other column can succeed.`,
      `치우지 않은 퀸: ${stale}. 보드에 남은 퀸이 자기 행의 나머지 칸을 막아서, 다른 열은 모두 실패합니다.`,
    ];
  }
  const first = timeline.needlessFrom;
  if (first && moment.index > first.index) {
    const [step, needless] = [grouped(first.index), grouped(moment.tried - first.tried)];
    return [
      `Needless work: the answer was ready at step ${step}, but no call checks for it. Placements since then: ${needless}.`,
      `불필요한 탐색: ${step}단계에서 이미 답을 찾았지만 아무 호출도 확인하지 않습니다. 그 뒤의 배치: ${needless}번.`,
    ];
  }
  if (timeline.variant !== "aliased-board" || !moment.recorded) return null;
  if (moment.kind === "end") {
    return [
      "Every queen was taken back. The recorded solution is that same board, so it is empty too.",
      "모든 퀸을 치웠습니다. 기록한 해도 같은 보드이므로 함께 비어 버렸습니다.",
    ];
  }
  return [
    "The recorded solution is the live board: each placement and each undo changes it too.",
    "기록한 해는 탐색 중인 보드 자체입니다. 퀸을 놓거나 치울 때마다 함께 바뀝니다.",
  ];
}

/**
 * What the call at `depth` is doing.
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @param {number} depth
 * @returns {Phrase}
 */
function activity(timeline, moment, depth) {
  const row = depth + 1;
  const col = timeline.pathTo(moment.node).at(depth)?.col;
  if (depth < timeline.depthAt(moment)) {
    return [`row ${row}: waits at column ${col}`, `${row}행: ${col}열에서 대기`];
  }
  if (moment.kind === "keep") return [`row ${row}: returns at once`, `${row}행: 곧바로 반환`];
  if (moment.kind === "exhausted") return [`row ${row}: no column left`, `${row}행: 남은 열 없음`];
  if (col && moment.kind === "place") return [`row ${row}: tries column ${col}`, `${row}행: ${col}열 시도`];
  if (col) return [`row ${row}: done with column ${col}`, `${row}행: ${col}열 마침`];
  if (moment.node.attacker) return ["not promising: returns", "유망하지 않아 반환"];
  if (depth === timeline.n) return ["the board is full", "보드가 가득 참"];
  return [`row ${row}: begins`, `${row}행: 시작`];
}
