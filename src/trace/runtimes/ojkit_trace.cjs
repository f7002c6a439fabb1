// The hooks of a traced JavaScript program.
"use strict";

const fs = require("fs");

const LEVELS = 1024;
const LONGEST_STRING = 200;
const DEEPEST_VALUE = 4;
const [MOST_CALLS, MOST_CELLS, CELLS_IN_A_VARIABLE, ITEMS_IN_A_LIST] = String(process.env.OJKIT_TRACE_LIMITS)
  .split(" ")
  .map(Number);

const records = fs.openSync(String(process.env.OJKIT_TRACE), "a");
const callsOf = new Float64Array(256);
const callsAtLevel = new Float64Array(LEVELS);
const now = { depth: 0, deepest: 0, total: 0, nextLook: 0, cells: 0, room: 0 };

/** @typedef {() => unknown} Getter It throws while its variable is not yet declared. */

/** @param {unknown[]} record */
function write(record) {
  fs.writeSync(records, JSON.stringify(record) + "\n");
}

/** @param {0 | 1} isFinal */
function writeTotals(isFinal) {
  write(["totals", isFinal, now.deepest, [...callsOf], [...callsAtLevel.subarray(1, now.deepest + 1)]]);
}

/** @param {number} itemsShown */
function hasRoom(itemsShown) {
  now.cells++;
  return itemsShown < ITEMS_IN_A_LIST && now.room-- > 0;
}

/**
 * The program's own getters and toString are never called, as they could change something.
 * @param {unknown} value
 * @param {number} nesting
 * @returns {unknown}
 */
function show(value, nesting) {
  if (typeof value === "string") {
    return (value.length > LONGEST_STRING ? "…" : "") + JSON.stringify(value.slice(-LONGEST_STRING));
  }
  if (typeof value === "function") return "?";
  if (value === null || typeof value !== "object") return String(value);
  if (nesting === DEEPEST_VALUE) return "…";
  if (Array.isArray(value) || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
    const items = [];
    for (const item of /** @type {Iterable<unknown>} */ (value)) {
      if (!hasRoom(items.length)) return [...items, null];
      items.push(show(item, nesting + 1));
    }
    return items;
  }
  // Streams and the like.
  if ("_events" in value) return "?";
  /** @type {Record<string, unknown>} */
  const entries = {};
  let shown = 0;
  for (const [name, item] of entriesOf(value)) {
    if (!hasRoom(shown++)) return { ...entries, "": null };
    entries[name] = show(item, nesting + 1);
  }
  return entries;
}

/**
 * @param {object} value
 * @returns {Generator<[string, unknown]>}
 */
function* entriesOf(value) {
  if (value instanceof Map) {
    let number = 0;
    for (const [key, item] of value) {
      number++;
      yield [typeof key === "object" ? `[#${number}]` : `[${show(key, 0)}]`, item];
    }
    return;
  }
  for (const key of Object.keys(value)) {
    yield [/^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${key}]`, Object.getOwnPropertyDescriptor(value, key)?.value];
  }
}

/** @param {Getter[]} getters */
function variables(getters) {
  return getters.map((get) => {
    now.room = CELLS_IN_A_VARIABLE;
    try {
      return show(get(), 0);
    } catch {
      return null;
    }
  });
}

/** The line that called the function that called `Call.begin`. */
function callersLine() {
  const prepare = Error.prepareStackTrace;
  Error.prepareStackTrace = (_, frames) => frames;
  const frames = /** @type {NodeJS.CallSite[]} */ (/** @type {unknown} */ (new Error().stack));
  Error.prepareStackTrace = prepare;
  const [, , traced, ...callers] = frames;
  return callers.find((frame) => frame.getFileName() === traced.getFileName())?.getLineNumber() ?? 0;
}

/** A call that is recorded in detail. */
class Call {
  constructor() {
    this.depth = now.depth;
    this.line = 0;
    this.hasThrown = 0;
    /** @type {unknown} */
    this.result = undefined;
    /** @type {Getter[][]} */
    this.state = [];
  }

  /**
   * @param {number} number
   * @param {number} lastLine
   * @param {unknown[]} given
   * @param {Getter[]} shared
   */
  begin(number, lastLine, given, shared) {
    this.line = lastLine;
    this.state = [given.map((value) => () => value), shared];
    write(["call", this.depth, callersLine(), fs.fstatSync(1).size, number, ...this.state.map(variables)]);
  }

  end() {
    const result = variables(this.result === undefined ? [] : [() => this.result]);
    const start = ["return", this.depth, this.line, fs.fstatSync(1).size, now.total, this.hasThrown];
    write([...start, result, ...this.state.map(variables)]);
  }
}

/**
 * Returns null for a call that is only counted.
 * @param {number} number
 */
exports.enter = (number) => {
  const depth = ++now.depth;
  if (depth > now.deepest) now.deepest = depth;
  callsOf[number]++;
  callsAtLevel[depth < LEVELS ? depth : 0]++;
  if (++now.total < now.nextLook) return null;
  if (now.total <= MOST_CALLS && now.cells < MOST_CELLS) return new Call();
  // A program that is killed leaves at least these.
  writeTotals(0);
  now.nextLook = now.total * 1.125;
  return null;
};

/**
 * @param {Call | null} call
 * @param {number} line
 * @param {unknown} [value]
 */
exports.returns = (call, line, value) => {
  if (call) Object.assign(call, { line, result: value });
  return value;
};

/** @param {Call | null} call */
exports.leave = (call) => {
  now.depth--;
  if (call) call.end();
};

process.on("exit", () => writeTotals(1));
