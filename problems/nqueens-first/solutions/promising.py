# Stopping a recursion: the first full board returns True, and every caller
# passes it up without touching `cols` again. Columns are tried from the left,
# so that board is the lexicographically first.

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


def search(level: int) -> bool:
    if not promising(level):
        return False
    if level == n:
        return True
    for col in range(n):
        cols[level] = col
        if search(level + 1):
            return True
    return False


if search(0):
    for row in range(n):
        print(f"({row + 1},{cols[row] + 1})", end="")
    print()
else:
    print(-1)
