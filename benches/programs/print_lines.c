/* Prints 100 MB of short lines. Its input is a style: "same", "wrong" (one byte near the end
   differs) or "spaced" (every line ends in a space). It copies one ready block, so that the
   yardstick is as quick as a program with this much output can be. */
#include <stdio.h>
#include <string.h>

enum { BLOCKS = 1500, LINES = 5000 };

int main(void) {
    static char block[LINES * 16];
    char style[8];
    if (scanf("%7s", style) != 1) return 1;
    const char *end = strcmp(style, "spaced") == 0 ? " \n" : "\n";
    size_t length = 0;
    for (int line = 0; line < LINES; line++) {
        length += sprintf(block + length, "1 2 3 %d %d %d %d%s", line / 1000, line / 100 % 10,
                          line / 10 % 10, line % 10, end);
    }
    for (int left = BLOCKS; left > 0; left--) {
        if (left == 1 && strcmp(style, "wrong") == 0) block[length - 100] = 'x';
        fwrite(block, 1, length, stdout);
    }
    return 0;
}
