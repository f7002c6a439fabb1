// Stopping a recursion: the first full board returns true, and every caller
// passes it up without touching `cols` again. Columns are tried from the left,
// so that board is the lexicographically first.

import java.util.Scanner;

class Main {
  static int n;
  // The column of each row's queen.
  static int[] cols;

  // Whether the newest of the first `level` queens is safe from the others.
  static boolean promising(int level) {
    int newest = level - 1;
    for (int row = 0; row < newest; row++) {
      if (cols[row] == cols[newest] || Math.abs(cols[row] - cols[newest]) == newest - row) {
        return false;
      }
    }
    return true;
  }

  static boolean search(int level) {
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

  public static void main(String[] args) {
    n = new Scanner(System.in).nextInt();
    cols = new int[n];
    if (search(0)) {
      for (int row = 0; row < n; row++) {
        System.out.print("(" + (row + 1) + "," + (cols[row] + 1) + ")");
      }
    } else {
      System.out.print(-1);
    }
    System.out.println();
  }
}
