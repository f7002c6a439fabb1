import java.util.Scanner;

// Counts the subsets of 1..n that add up to 2n, with no pruning: many calls that do almost nothing.
public class Subsets {
  static int size;
  static int[] numbers = new int[64];
  static long found;

  static void choose(int at, int sum) {
    if (at == size) {
      if (sum == 2 * size) {
        found++;
      }
      return;
    }
    choose(at + 1, sum + numbers[at]);
    choose(at + 1, sum);
  }

  public static void main(String[] args) {
    size = new Scanner(System.in).nextInt();
    java.util.Arrays.setAll(numbers, at -> at + 1);
    choose(0, 0);
    System.out.println(found);
  }
}
