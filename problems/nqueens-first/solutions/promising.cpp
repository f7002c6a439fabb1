// Stopping a recursion: the first full board returns true, and every caller
// passes it up without touching `cols` again. Columns are tried from the left,
// so that board is the lexicographically first.

#include <cstdlib>
#include <iostream>

int n;
// The column of each row's queen.
int cols[20];

// Whether the newest of the first `level` queens is safe from the others.
bool promising(int level) {
    int newest = level - 1;
    for (int row = 0; row < newest; row++) {
        if (cols[row] == cols[newest] || std::abs(cols[row] - cols[newest]) == newest - row) {
            return false;
        }
    }
    return true;
}

bool search(int level) {
    if (!promising(level)) {
        return false;
    }
    if (level == n) {
        return true;
    }
    for (int col = 0; col < n; col++) {
        cols[level] = col;
        if (search(level + 1)) {
            return true;
        }
    }
    return false;
}

int main() {
    std::cin >> n;
    if (search(0)) {
        for (int row = 0; row < n; row++) {
            std::cout << "(" << row + 1 << "," << cols[row] + 1 << ")";
        }
    } else {
        std::cout << -1;
    }
    std::cout << "\n";
    return 0;
}
