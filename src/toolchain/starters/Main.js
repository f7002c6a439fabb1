const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
/** @returns {string} */
const next = () => tokens[position++];
/** @type {string[]} */
const lines = [];

const n = Number(next());
lines.push(String(n));

console.log(lines.join("\n"));
