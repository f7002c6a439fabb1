// The recorded steps as a tree and a list of moments, so that any step is reached without replay.

/**
 * @typedef {"row" | "column" | "diagonal"} Line
 * @typedef {"undo" | "keep" | "stale"} Fate
 * @typedef {["place", number, [number, number, Line, boolean]?] | ["solution" | "exhausted" | Fate]} RawStep
 * @typedef {{n: number, variant: string, summary: Phrase, answer: string, steps: RawStep[]}} Recording
 * @typedef {{row: number, col: number}} Square Both count from 1.
 *
 * @typedef {object} Placement A node of the tree. The root, in row 0, is the empty board.
 * @property {number} row
 * @property {number} col
 * @property {Placement | null} parent
 * @property {Placement[]} children
 * @property {Square & {line: Line, isStale: boolean} | null} attacker
 * @property {number} placedAt
 * @property {number} closedAt
 * @property {Fate | null} fate
 *
 * @typedef {object} Moment The search just after one step.
 * @property {number} index
 * @property {"start" | "end" | RawStep[0]} kind
 * @property {Placement} node
 * @property {number} tried
 * @property {number} promising
 * @property {number} solutions
 * @property {Placement | null} recorded The last queen of the latest solution.
 */

class Timeline {
  /** @param {Recording} recording */
  constructor(recording) {
    this.n = recording.n;
    this.variant = recording.variant;
    /** These programs keep one column a row, and test a queen inside the call that follows it. */
    this.usesColumns = ["first", "count"].includes(this.variant);
    this.root = Timeline.placement(null, ["place", 0], 0);
    /** @type {Placement[]} */
    this.promising = [];
    /** @type {Moment[]} */
    this.moments = [
      { index: 0, kind: "start", node: this.root, tried: 0, promising: 0, solutions: 0, recorded: null },
    ];
    this.read(recording.steps);
    this.solutions = this.moments.filter((moment) => moment.kind === "solution");
    this.leftBehind = this.promising.filter((node) => node.fate === "keep" || node.fate === "stale");
    /** The first solution, if the program needs only one and yet goes on. */
    this.needlessFrom = (this.variant === "no-early-return" && this.solutions.at(0)) || null;
  }

  /**
   * @param {Placement | null} parent
   * @param {Extract<RawStep, {0: "place"}>} step
   * @param {number} placedAt
   * @returns {Placement}
   */
  static placement(parent, [, col, attack], placedAt) {
    const attacker = attack ? { row: attack[0], col: attack[1], line: attack[2], isStale: attack[3] } : null;
    const row = parent ? parent.row + 1 : 0;
    return { row, col, parent, children: [], attacker, placedAt, closedAt: Infinity, fate: null };
  }

  /** @param {RawStep[]} steps */
  read(steps) {
    let open = this.root;
    for (const step of steps) {
      const moment = { ...this.last, index: this.moments.length, kind: step[0], node: open };
      if (step[0] === "place") {
        moment.node = Timeline.placement(open, step, moment.index);
        open.children.push(moment.node);
        open = moment.node;
        if (!open.attacker) this.promising.push(open);
        moment.tried += 1;
        moment.promising = this.promising.length;
      } else if (step[0] === "solution") {
        moment.solutions += 1;
        moment.recorded = open;
      } else if (step[0] !== "exhausted") {
        open.closedAt = moment.index;
        open.fate = step[0];
        open = open.parent ?? this.root;
      }
      this.moments.push(moment);
    }
    this.moments.push({ ...this.last, index: this.moments.length, kind: "end", node: this.root });
  }

  get last() {
    return this.moments[this.moments.length - 1];
  }

  /**
   * From row 1 down to `node`.
   * @param {Placement} node
   * @returns {Placement[]}
   */
  pathTo(node) {
    return node.parent ? [...this.pathTo(node.parent), node] : [];
  }

  /** @param {Moment} moment */
  queensAt({ node, index }) {
    return [
      ...this.pathTo(node).filter((queen) => queen.closedAt > index),
      ...this.leftBehind.filter((queen) => queen.closedAt <= index),
    ];
  }

  /** @param {Moment} moment */
  staleAt({ index }) {
    return this.leftBehind.filter((queen) => queen.fate === "stale" && queen.closedAt <= index);
  }

  /**
   * What the program's `solution` variable shows.
   * @param {Moment} moment
   */
  recordedAt(moment) {
    if (!moment.recorded) return null;
    return this.variant === "aliased-board" ? this.queensAt(moment) : this.pathTo(moment.recorded);
  }

  /**
   * The argument of the running call: how many rows were filled when it was made.
   * @param {Moment} moment
   */
  depthAt({ kind, node, index }) {
    if (kind === "end") return -1;
    const isInCaller = node.closedAt === index || (node.attacker && !this.usesColumns);
    return isInCaller ? node.row - 1 : node.row;
  }

  /** @param {number} depth */
  call(depth) {
    return `${this.variant === "count" ? "count" : "search"}(${depth})`;
  }

  /**
   * The step at which a queen is done with; the last step for the empty board.
   * @param {Placement | null} node
   */
  endOf(node) {
    return Math.min(node?.closedAt ?? Infinity, this.last.index);
  }

  /**
   * Whether a finished branch held a solution.
   * @param {Placement} node
   */
  hasSolution(node) {
    return this.moments[node.closedAt].solutions > this.moments[node.placedAt].solutions;
  }

  /**
   * The placements in a finished branch, its own included.
   * @param {Placement} node
   */
  sizeOf(node) {
    return this.moments[node.closedAt].tried - this.moments[node.placedAt].tried + 1;
  }
}
