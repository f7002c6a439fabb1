// Runs a solution many times in one start of Node: each time in a context of its own.
const { Console } = require("console");
const { EventEmitter } = require("events");
const fs = require("fs");
const path = require("path");
const { Writable } = require("stream");
const vm = require("vm");

const DIALOGUE = 2;
const SUCCEEDED = "\x06";
const FAILED = "\x15";
/** These start nothing that outlasts a run. */
const MODULES =
  "assert buffer events fs os path perf_hooks readline readline/promises string_decoder util";
const LOCALS = ["exports", "require", "module", "__filename", "__dirname"];
/** Thrown to leave the solution when it calls `process.exit`. */
const EXIT = Symbol("exit");

const file = process.argv[2];
const source = fs.readFileSync(file, "utf8");
const inputFile = fs.fstatSync(0).ino;

/** @param {(bytes: Buffer) => void} write */
function writable(write) {
  return new Writable({
    write(bytes, _encoding, done) {
      write(bytes);
      done();
    },
  });
}

/**
 * Stands for one of Node's own objects. What the solution sets on it does not reach the next run.
 * @param {any} original
 */
function standIn(original) {
  return Object.setPrototypeOf(typeof original === "function" ? original.bind() : {}, original);
}

/** What the solution sees as `process`. */
class Process extends EventEmitter {
  /** @type {unknown} */
  exitCode;
  /** @type {fs.ReadStream | undefined} */
  #stdin;
  stdout = Object.assign(writable((bytes) => fs.writeSync(1, bytes)), { fd: 1 });
  stderr = writable(() => {});

  /** @param {string[]} args */
  constructor(args) {
    super();
    const { arch, cwd, hrtime, memoryUsage, nextTick, platform, uptime, version } = process;
    Object.assign(this, { arch, cwd, hrtime, memoryUsage, nextTick, platform, uptime, version });
    this.argv = [process.argv[0], file, ...args];
    this.env = { ...process.env };
  }

  get stdin() {
    return (this.#stdin ??= fs.createReadStream("", { fd: 0, autoClose: false }));
  }
}

class Run {
  /** @type {Array<() => void>} Each clears one timer. */
  timers = [];
  /** @type {{succeeded: boolean, printed: number} | undefined} */
  ending;

  /** @param {string[]} args */
  constructor(args) {
    /** @param {unknown} [code] */
    const exit = (code) => {
      this.process.exitCode = code ?? this.process.exitCode;
      this.exit();
      throw EXIT;
    };
    this.process = Object.assign(new Process(args), { exit });
  }

  start() {
    const module = { exports: {} };
    const console = new Console(this.process.stdout, this.process.stderr);
    /** @type {Map<string, unknown>} */
    const modules = new Map(Object.entries({ console, process: this.process }));
    const load = (/** @type {string} */ given) => {
      const name = given.replace(/^node:/, "");
      if (!modules.has(name)) modules.set(name, this.loadModule(name));
      return modules.get(name);
    };
    // Before Node 20.18 there is no such constant, and a context's globals are slow to use.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
    Object.assign(context, this.timerFunctions(), {
      Buffer: standIn(Buffer),
      TextDecoder: standIn(TextDecoder),
      TextEncoder: standIn(TextEncoder),
      console,
      global: context,
      performance: { now: () => performance.now() },
      process: this.process,
      queueMicrotask: standIn(queueMicrotask),
      structuredClone: standIn(structuredClone),
    });
    const locals = [module.exports, Object.assign(load, { main: module }), module];
    const solution = vm.compileFunction(source, LOCALS, { parsingContext: context });
    solution.call(module.exports, ...locals, file, path.dirname(file));
  }

  /** @param {string} name */
  loadModule(name) {
    if (!MODULES.split(" ").includes(name)) {
      this.end(false);
      throw EXIT;
    }
    return standIn(require(name));
  }

  timerFunctions() {
    /**
     * @param {(...rest: any[]) => unknown} set
     * @param {(timer: any) => void} clear
     */
    const tracked = (set, clear) => (/** @type {unknown[]} */ ...rest) => {
      const timer = this.ending ? undefined : set(...rest);
      this.timers.push(() => clear(timer));
      return timer;
    };
    return {
      setImmediate: tracked(setImmediate, clearImmediate),
      setInterval: tracked(setInterval, clearInterval),
      setTimeout: tracked(setTimeout, clearTimeout),
      clearImmediate,
      clearInterval,
      clearTimeout,
    };
  }

  exit() {
    const listeners = this.process.listeners("exit");
    this.process.removeAllListeners("exit");
    for (const listener of listeners) listener(this.process.exitCode ?? 0);
    this.end((this.process.exitCode ?? 0) === 0);
  }

  /**
   * Where a real process would be gone. Handlers may still run, but what they print is cut off.
   * @param {boolean} succeeded
   */
  end(succeeded) {
    this.ending ??= { succeeded, printed: fs.fstatSync(1).size };
    for (const clear of this.timers.splice(0)) clear();
  }

  /** Called when nothing is left to do. Returns whether the solution succeeded. */
  finish() {
    try {
      if (!this.ending) this.exit();
    } catch {
      this.end(false);
    }
    fs.ftruncateSync(1, this.ending?.printed);
    return this.ending?.succeeded && this.process.listenerCount("beforeExit") === 0;
  }
}

/** @type {Run | undefined} */
let run;

function next() {
  const succeeded = run ? run.finish() : true;
  // The solution may have closed descriptor 0.
  if (fs.fstatSync(0).ino !== inputFile) process.exit(1);
  fs.writeSync(DIALOGUE, succeeded ? SUCCEEDED : FAILED);
  const request = Buffer.alloc(256);
  const line = request.toString("utf8", 0, fs.readSync(DIALOGUE, request));
  if (!line) process.exit(0);
  run = new Run(line.match(/\S+/g) ?? []);
  setImmediate(() => run?.start());
}

// Opening the real one would make the dialogue non-blocking.
Object.defineProperty(process, "stderr", { value: writable(() => {}) });
process.on("uncaughtException", () => run?.end(false));
process.on("beforeExit", () => {
  try {
    next();
  } catch {
    process.exit(1);
  }
});
