// Adds up the numbers after the first.
#include <stdio.h>

int main(void) {
    long count, number, total = 0;
    if (scanf("%ld", &count) != 1) return 1;
    while (count-- > 0 && scanf("%ld", &number) == 1) total += number;
    printf("%ld\n", total);
    return 0;
}
