// Backtracking on one shared board: toggle a queen on, recurse if the board is
// clear, and toggle it off again. Once a solution is recorded, every call
// returns at once.

const n = Number(require("fs").readFileSync(0, "utf8"));
/** @type {number[][]} 1 is a queen, and 0 is an empty square. */
const board = Array.from({ length: n }, () => Array(n).fill(0));
/** @type {number[][]} It has no rows until a solution is found. */
let solution = [];

/**
 * @param {number} row
 * @param {number} col
 */
function toggle(row, col) {
  board[row][col] = 1 - board[row][col];
}

/** Whether any row, column or diagonal holds two queens. */
function hasConflict() {
  const queens = [];
  for (let row = 0; row < n; row++) {
    for (let col = 0; col < n; col++) {
      if (board[row][col] === 0) continue;
      for (const other of queens) {
        const onDiagonal = row - other.row === Math.abs(col - other.col);
        if (row === other.row || col === other.col || onDiagonal) return true;
      }
      queens.push({ row, col });
    }
  }
  return false;
}

/** @param {number} row */
function search(row) {
  if (row === n) {
    solution = board.map((cells) => [...cells]);
    return;
  }
  for (let col = 0; col < n; col++) {
    toggle(row, col);
    if (!hasConflict()) {
      search(row + 1);
      if (solution.length > 0) return;
    }
    toggle(row, col);
  }
}

search(0);
if (solution.length > 0) {
  console.log(solution.map((cells) => cells.join(" ")).join("\n"));
} else {
  console.log("-1");
}
