// The pictures, as SVG markup. They hold only numbers and the page's own words.

const CELL = 40;
/** Room for the row and column numbers. */
const MARGIN = 16;
const TREE = { width: 340, height: 360, gutter: 40, top: 8, radius: 10 };

/** @typedef {{viewBox: string, markup: string}} Picture */

/** @param {number} n */
function oneTo(n) {
  return Array.from({ length: n }, (_, index) => index + 1);
}

/**
 * @param {string} tag
 * @param {string} look
 * @param {Square} square
 * @param {number} inset
 */
function onSquare(tag, look, { row, col }, inset = 0) {
  const [x, y, size] = [(col - 1) * CELL + inset, (row - 1) * CELL + inset, CELL - 2 * inset];
  const shape = tag === "use" ? ' href="#queen"' : "";
  return `<${tag}${shape} class="${look}" x="${x}" y="${y}" width="${size}" height="${size}"/>`;
}

/** @param {number} line */
function middleOf(line) {
  return (line - 0.5) * CELL;
}

/** @param {number} n */
function squares(n) {
  const shade = (/** @type {number} */ sum) => (sum % 2 ? "dark-square" : "light-square");
  return oneTo(n).flatMap((row) => oneTo(n).map((col) => onSquare("rect", shade(row + col), { row, col })));
}

/**
 * @param {number} n
 * @param {Square[]} queens
 * @returns {Picture}
 */
function plainBoard(n, queens) {
  const parts = [...squares(n), ...queens.map((queen) => onSquare("use", "queen", queen))];
  return { viewBox: `0 0 ${n * CELL} ${n * CELL}`, markup: parts.join("") };
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Picture}
 */
function liveBoard(timeline, moment) {
  const { n } = timeline;
  const { kind, node } = moment;
  const parts = squares(n);
  // The picture is scaled to its panel, and the numbers should not grow with it.
  const scale = Math.max(n, 3) / 8;
  const margin = MARGIN * scale;
  for (const line of oneTo(n)) {
    const size = `style="font-size:${11 * scale}px"`;
    parts.push(`<text ${size} x="${middleOf(line)}" y="${-margin / 2}">${line}</text>`);
    parts.push(`<text ${size} x="${-margin / 2}" y="${middleOf(line)}">${line}</text>`);
  }
  const stale = timeline.staleAt(moment);
  parts.push(...stale.map((queen) => onSquare("rect", "stale-square", queen, 1)));
  if (kind === "place" && node.attacker) {
    const [from, to] = [node.attacker, node].map(({ row, col }) => `${middleOf(col)} ${middleOf(row)}`);
    parts.push(`<path class="attack" d="M${from}L${to}"/>`);
  }
  for (const queen of timeline.queensAt(moment)) {
    if (stale.includes(queen)) {
      parts.push(onSquare("use", "queen stale", { row: queen.row - 0.1, col: queen.col }, 4));
      const [x, y] = [middleOf(queen.col), queen.row * CELL - 7];
      parts.push(`<text class="stale-label" x="${x}" y="${y}">${say(WORDS.stale)}</text>`);
    } else if (kind === "place" && queen === node) {
      parts.push(onSquare("use", `queen ${node.attacker ? "pruned" : "promising"}`, queen));
    } else {
      const isSolved = kind === "solution" || (queen.fate === "keep" && moment.solutions > 0);
      parts.push(onSquare("use", isSolved ? "queen solved" : "queen", queen));
    }
  }
  if (kind === "undo") parts.push(onSquare("use", "queen-gone", node));
  if (["place", "undo", "keep"].includes(kind)) parts.push(onSquare("rect", "focus", node, 1));
  const size = n * CELL + margin;
  return { viewBox: `${-margin} ${-margin} ${size} ${size}`, markup: parts.join("") };
}

/**
 * Each level shows the children of one queen on the board; finished branches are folded.
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @returns {Picture}
 */
function tree(timeline, moment) {
  const { n, root } = timeline;
  const { width, height, gutter, top, radius } = TREE;
  const x = (/** @type {number} */ col) => gutter + (width - gutter) * (col ? (col - 0.5) / n : 0.5);
  const y = (/** @type {number} */ row) => top + ((height - top - radius - 12) * row) / n;
  const queens = timeline.queensAt(moment);
  const isOpen = (/** @type {Placement} */ node) => node.row < n && !node.attacker;
  /** @type {string[]} */
  const edges = [];
  const nodes = [`<g class="node on-path"><circle cx="${x(0)}" cy="${top}" r="5"/></g>`];
  for (const parent of [root, ...queens].filter(isOpen)) {
    const row = parent.row + 1;
    nodes.push(`<text x="${gutter / 2 - 2}" y="${y(row)}">${say([`row ${row}`, `${row}행`])}</text>`);
    for (const col of oneTo(n)) {
      const child = parent.children.at(col - 1);
      const { look, mark, below } = nodeLook(timeline, moment, child);
      if (look !== "untried") {
        const elbow = `M${x(parent.col)} ${y(parent.row)}V${y(row) - radius - 6}H${x(col)}V${y(row)}`;
        // Edges overlap, and the current path must lie on top.
        edges[look === "on-path" ? "push" : "unshift"](`<path class="edge ${look}" d="${elbow}"/>`);
      }
      const ring = child === moment.node ? `<circle class="ring" r="${radius + 3}"/>` : "";
      nodes.push(
        `<g class="node ${look}" transform="translate(${x(col)} ${y(row)})">${ring}<circle r="${radius}"/>` +
          `<text class="mark">${mark ?? col}</text><text class="below" y="${radius + 7}">${below ?? ""}</text></g>`,
      );
    }
  }
  return { viewBox: `0 0 ${width} ${height}`, markup: edges.join("") + nodes.join("") };
}

/**
 * @param {Timeline} timeline
 * @param {Moment} moment
 * @param {Placement | undefined} node
 * @returns {{look: string, mark?: string, below?: string}}
 */
function nodeLook(timeline, { index }, node) {
  if (!node || node.placedAt > index) return { look: "untried" };
  if (node.attacker) return { look: node.attacker.isStale ? "blocked" : "pruned", mark: "✕" };
  if (node.closedAt > index || node.fate === "keep") return { look: "on-path" };
  if (node.fate === "stale") return { look: "stale", below: say(WORDS.stale) };
  return { look: timeline.hasSolution(node) ? "solved" : "dead-end", below: grouped(timeline.sizeOf(node)) };
}

/**
 * The whole tree against time. It is drawn once; only its cursor moves.
 * @param {Timeline} timeline
 * @returns {Picture}
 */
function overview({ n, promising, solutions, needlessFrom, last }) {
  const end = last.index;
  const turn = needlessFrom?.index ?? end;
  /** @type {(row: number, from: number, to: number) => string} */
  const bar = (row, from, to) => (from < to ? `M${from} ${row - 1}H${to}v.85H${from}z` : "");
  /** @type {(look: string, shape: (node: Placement) => string) => string} */
  const bars = (look, shape) => `<path class="bars ${look}" d="${promising.map(shape).join("")}"/>`;
  const parts = [
    bars("", (node) => bar(node.row, node.placedAt, Math.min(node.closedAt, turn))),
    bars("needless", (node) => bar(node.row, Math.max(node.placedAt, turn), node.closedAt)),
    bars("stale", (node) => (node.fate === "stale" ? bar(node.row, node.closedAt, end) : "")),
    `<path class="solution-marks" d="${solutions.map(({ index }) => `M${index} ${n}v1`).join("")}"/>`,
    `<g id="cursor"><rect class="future" width="${end}" height="${n + 1}"/>`,
    `<path class="cursor" d="M0 0V${n + 1}"/></g>`,
  ];
  return { viewBox: `0 0 ${end} ${n + 1}`, markup: parts.join("") };
}
