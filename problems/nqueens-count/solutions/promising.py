# Textbook backtracking: place a queen, recurse, and on entry give up on a
# board that is not promising. Each test walks the earlier rows, so in
# Python the largest N takes far longer than the time limit.

n = int(input())
# The column of each row's queen.
cols = [0] * n


def promising(level: int) -> bool:
    """Whether the newest of the first `level` queens is safe from the others."""
    newest = level - 1
    for row in range(newest):
        if cols[row] == cols[newest] or abs(cols[row] - cols[newest]) == newest - row:
            return False
    return True


def count(level: int) -> int:
    if not promising(level):
        return 0
    if level == n:
        return 1
    total = 0
    for col in range(n):
        cols[level] = col
        total += count(level + 1)
    return total


print(count(0))
