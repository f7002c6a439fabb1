// Runs a program with one of many edits. Its arguments are that edit and its milliseconds.

/**
 * @typedef {[start: number, end: number, text: string]} Replacement In bytes.
 * @param {string} source
 * @param {string} edits On each line, the replacements of one.
 * @param {number[]} loops Where the body of each loop begins.
 */
function runEdit(source, edits, loops) {
  /** @type {Replacement[]} */
  const edit = JSON.parse(edits.split("\n")[Number(process.argv[2])]);
  const kept = loops.filter((at) => edit.every(([start, end]) => at <= start || at >= end));
  const guards = kept.map((at) => /** @type {Replacement} */ ([at, at, "ojkitGoesOn();"]));
  let text = Buffer.from(source);
  for (const [start, end, added] of [...edit, ...guards].sort((a, b) => b[0] - a[0])) {
    text = Buffer.concat([text.subarray(0, start), Buffer.from(added), text.subarray(end)]);
  }
  const deadline = Date.now() + Number(process.argv[3]);
  let turns = 0;
  // Ends an endless loop, which would otherwise cost a new start of Node.
  const goesOn = () => ++turns % 256 || Date.now() < deadline || process.exit(1);
  const program = new Function("require", "module", "ojkitGoesOn", text.toString().replace(/^#!.*/, ""));
  program(require, module, goesOn);
}
