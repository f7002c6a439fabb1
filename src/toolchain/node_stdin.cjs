// Loaded before a solution on Windows, which has no /dev/stdin: makes that path mean descriptor 0.
const fs = require("fs");
const { promisify } = require("util");

/** @typedef {(...rest: any[]) => unknown} Call */

/**
 * Makes `owner[name]` call `instead`, with its other arguments, when it is given stdin's path.
 * @param {any} owner
 * @param {string} name
 * @param {Call} instead
 */
function redirect(owner, name, instead) {
  const original = owner[name];
  /** @type {Call} */
  const redirected = (path, ...rest) =>
    typeof path === "string" && /^(\.|[A-Z]:)?[\\/]?dev[\\/]stdin$/.test(path)
      ? instead(...rest)
      : original(path, ...rest);
  owner[name] = redirected;
}

redirect(fs, "readFileSync", fs.readFileSync.bind(fs, 0));
redirect(fs, "readFile", fs.readFile.bind(fs, 0));
redirect(fs.promises, "readFile", (options) => promisify(fs.readFile)(0, options));
redirect(fs, "createReadStream", (options) => {
  const settings = typeof options === "string" ? { encoding: options } : options;
  return fs.createReadStream("", { ...settings, fd: 0 });
});
redirect(fs, "openSync", () => 0);
redirect(fs, "open", (...rest) => process.nextTick(rest.pop(), null, 0));
redirect(fs, "existsSync", () => true);
redirect(fs, "accessSync", () => undefined);
redirect(fs, "statSync", fs.fstatSync.bind(fs, 0));
require("module").syncBuiltinESMExports();

// Named like a part of Node, so that an error is placed in the solution and not here.
//# sourceURL=node:stdin
