// Counts the subsets of 1..n that add up to 2n, with no pruning: many calls that do almost nothing.
#include <iostream>

static int n, numbers[64];
static long long found;

static void choose(int at, int sum) {
    if (at == n) {
        if (sum == 2 * n) found++;
        return;
    }
    choose(at + 1, sum + numbers[at]);
    choose(at + 1, sum);
}

int main() {
    std::cin >> n;
    for (int at = 0; at < n; at++) numbers[at] = at + 1;
    choose(0, 0);
    std::cout << found << "\n";
    return 0;
}
