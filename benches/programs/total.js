// Adds up the numbers after the first.
const [, ...numbers] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
console.log(numbers.map(Number).reduce((total, number) => total + number));
