// The tree of the calls made so far, and the calls that wait. Both draw only what is near the step.

/** In a bigger tree, finished branches are folded. */
const UNFOLDED_CALLS = 60;
const LEVELS_DRAWN = 12;
const SIBLINGS_DRAWN = 10;
const FRAMES_DRAWN = 40;

/**
 * @param {number} indent
 * @param {HTMLElement} content
 */
function treeRow(indent, content) {
  return element("li", "", ...times(indent, () => element("span", "guide")), content);
}

/**
 * @param {Call} call
 * @param {number} index
 * @param {boolean} isFolded
 */
function callButton(call, index, isFolded) {
  const exit = call.returnedAt <= index ? call.exit : null;
  const look = timeline.steps.at(index)?.call === call ? "current" : exit ? "" : "open";
  const button = element("button", look, element("code", "", signature(call)));
  if (exit?.hasThrown) button.append(say([" (exception)", " (예외)"]));
  else if (exit && exit.returned !== null) button.append(element("code", "", ` → ${brief(exit.returned, 16)}`));
  if (exit?.callsBelow && (isFolded || !call.children.length)) button.append(` +${grouped(exit.callsBelow)}`);
  if (exit?.changeCount) button.append(element("span", "left", " ●"));
  button.addEventListener("click", () => player.stopAt(exit ? call.returnedAt : call.calledAt));
  return button;
}

/**
 * @param {number} index
 * @param {Call[]} path
 */
function showTree(index, path) {
  const isSmall = timeline.calls.length <= UNFOLDED_CALLS && recording.maxDepth <= LEVELS_DRAWN;
  const above = Math.max(path.length - LEVELS_DRAWN, 0);
  const opened = new Set(path.length ? path.slice(above) : timeline.roots.slice(-1));
  /** @type {HTMLElement[]} */
  const rows = [];
  /** @type {(indent: number, note: Phrase) => number} */
  const addNote = (indent, note) => rows.push(treeRow(indent, element("span", "note", say(note))));
  /** @type {(calls: Call[], indent: number) => void} */
  const addCalls = (calls, indent) => {
    const made = calls.filter((call) => call.calledAt <= index);
    const earlier = isSmall ? 0 : Math.max(made.length - SIBLINGS_DRAWN, 0);
    if (earlier) addNote(indent, [`… earlier calls: ${grouped(earlier)}`, `… 앞선 호출 ${grouped(earlier)}개`]);
    for (const call of made.slice(earlier)) {
      const isFolded = !isSmall && !opened.has(call);
      rows.push(treeRow(indent, callButton(call, index, isFolded)));
      if (!isFolded) addCalls(call.children, indent + 1);
    }
  };
  if (above) addNote(0, [`… levels above: ${grouped(above)}`, `… 위로 ${grouped(above)}단계 더`]);
  addCalls(above ? path[above - 1].children : timeline.roots, 0);
  byId("tree").replaceChildren(...rows);
  reveal(byId("tree"), index < timeline.end ? ".current" : "li:last-child");
}

/**
 * @param {Step | undefined} step
 * @param {Call[]} path
 */
function showStack(step, path) {
  const older = Math.max(path.length - FRAMES_DRAWN, 0);
  const frames = path.slice(older).map((call) => {
    return element("li", "", element("code", "", signature(call)), " ", say(activity(path.at(call.depth), step)));
  });
  if (older) frames.unshift(element("li", "", say([`… older calls: ${grouped(older)}`, `… 더 오래된 호출 ${grouped(older)}개`])));
  if (!path.length) frames.push(element("li", "", say(WORDS.noCalls)));
  byId("stack").replaceChildren(...frames);
  reveal(byId("stack"), "li:last-child");
}
