// Textbook backtracking: place a queen, recurse, and on entry give up on a
// board that is not promising. Each test walks the earlier rows, so the
// largest N is close to the time limit.

#include <cstdlib>
#include <iostream>

int n;
// The column of each row's queen.
int cols[14];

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

int count(int level) {
    if (!promising(level)) {
        return 0;
    }
    if (level == n) {
        return 1;
    }
    int total = 0;
    for (int col = 0; col < n; col++) {
        cols[level] = col;
        total += count(level + 1);
    }
    return total;
}

int main() {
    std::cin >> n;
    std::cout << count(0) << "\n";
    return 0;
}
