// The controls, and putting one moment on the page.

const PLAY_INTERVAL_MS = 600;

/** @param {string} id */
function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @type {Recording} */
const recording = JSON.parse(byId("data").textContent ?? "");
const timeline = new Timeline(recording);
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
let current = timeline.moments[0];
/** @type {number | undefined} */
let playing;

/**
 * Where each button leads from the current moment.
 * @type {Record<string, () => number>}
 */
const MOVES = {
  start: () => 0,
  back: () => Math.max(current.index - 1, 0),
  forward: () => Math.min(current.index + 1, timeline.last.index),
  end: () => timeline.last.index,
  "next-solution": () => (timeline.solutions.find(({ index }) => index > current.index) ?? current).index,
};

/** @type {Record<string, string | undefined>} */
const BUTTON_OF_KEY = {
  Home: "start",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "end",
  p: "play",
  s: "next-solution",
  // By position, for when a Korean input method takes the letters.
  KeyP: "play",
  KeyS: "next-solution",
};

/**
 * @param {string} id
 * @param {Picture} picture
 */
function paint(id, { viewBox, markup }) {
  byId(id).setAttribute("viewBox", viewBox);
  byId(id).innerHTML = markup;
}

/**
 * @param {string} id
 * @param {Square[]} queens
 */
function describeBoard(id, queens) {
  byId(id).setAttribute("aria-label", queens.map(squareName).join(" ") || say(WORDS.empty));
}

function showLabels() {
  const word = (/** @type {string | null} */ name) => say(WORDS[/** @type {keyof WORDS} */ (name)]);
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word"));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", word(element.getAttribute("data-label")));
  }
  document.title = byId("title").textContent = `${recording.n}-Queens, ${recording.variant}`;
  byId("summary").textContent = say([recording.summary.en, recording.summary.ko]);
  byId("language").textContent = say(WORDS.otherLanguage);
  byId("language").lang = say(["ko", "en"]);
  byId("record-title").textContent = say(recording.variant === "aliased-board" ? WORDS.alias : WORDS.copy);
  const keys = [WORDS.overviewKey];
  if (timeline.needlessFrom) keys.push(WORDS.needlessKey);
  if (timeline.staleAt(timeline.last).length) keys.push(WORDS.staleKey);
  byId("overview-key").textContent = keys.map(say).join(" ");
}

function showControls() {
  for (const [id, target] of Object.entries(MOVES)) {
    // Not `disabled`, which would drop the keyboard's focus.
    byId(id).setAttribute("aria-disabled", String(target() === current.index));
  }
  byId("play").textContent = say(playing === undefined ? WORDS.play : WORDS.pause);
  byId("position").textContent = `${say(WORDS.step)} ${grouped(current.index)} / ${grouped(timeline.last.index)}`;
  slider.value = String(current.index);
  byId("cursor").setAttribute("transform", `translate(${current.index})`);
}

function showStory() {
  const trouble = warning(timeline, current);
  // A screen reader could not keep up with play.
  byId("story").setAttribute("aria-live", playing === undefined ? "polite" : "off");
  byId("sentence").textContent = say(sentence(timeline, current));
  byId("warning").textContent = trouble && say(trouble);
  byId("warning").hidden = !trouble;
}

function showCalls() {
  const frames = Array.from({ length: timeline.depthAt(current) + 1 }, (_, depth) => {
    return `<li><code>${timeline.call(depth)}</code> ${say(activity(timeline, current, depth))}</li>`;
  });
  byId("stack").innerHTML = frames.join("") || `<li>${say(WORDS.noCalls)}</li>`;
  const recorded = timeline.recordedAt(current);
  byId("record").hidden = timeline.usesColumns || !recorded;
  paint("recorded", plainBoard(timeline.n, recorded ?? []));
  describeBoard("recorded", recorded ?? []);
  byId("output").hidden = current.kind !== "end";
}

function showTotals() {
  const { n, needlessFrom } = timeline;
  /** @type {[Phrase, string][]} */
  const totals = [
    [WORDS.tried, grouped(current.tried)],
    [WORDS.promising, grouped(current.promising)],
    [WORDS.solutions, grouped(current.solutions)],
  ];
  if (needlessFrom) totals.push([WORDS.needless, grouped(Math.max(current.tried - needlessFrom.tried, 0))]);
  totals.push([WORDS.fullBoards, `${n}<sup>${n}</sup> = ${grouped(n ** n)}`]);
  const entries = totals.map(([label, count]) => `<div><dt>${say(label)}</dt><dd>${count}</dd></div>`);
  byId("totals").innerHTML = entries.join("");
}

/** @param {number} index */
function show(index) {
  current = timeline.moments[index];
  showControls();
  showStory();
  paint("board", liveBoard(timeline, current));
  describeBoard("board", timeline.queensAt(current));
  paint("tree", tree(timeline, current));
  showCalls();
  showTotals();
}

/** @param {number} index */
function stopAt(index) {
  clearInterval(playing);
  playing = undefined;
  show(index);
}

function togglePlay() {
  if (playing !== undefined) return stopAt(current.index);
  playing = setInterval(() => {
    const next = MOVES.forward();
    (next === timeline.last.index ? stopAt : show)(next);
  }, PLAY_INTERVAL_MS);
  show(current === timeline.last ? 0 : current.index);
}

for (const [id, target] of Object.entries(MOVES)) {
  byId(id).addEventListener("click", () => stopAt(target()));
}
byId("play").addEventListener("click", togglePlay);
slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
byId("language").addEventListener("click", () => {
  document.documentElement.lang = say(["ko", "en"]);
  showLabels();
  show(current.index);
});
document.addEventListener("keydown", (event) => {
  const button = BUTTON_OF_KEY[event.key] ?? BUTTON_OF_KEY[event.code];
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  byId(button).click();
});

slider.max = String(timeline.last.index);
byId("answer").textContent = recording.answer;
paint("overview", overview(timeline));
showLabels();
show(0);
