import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

// Never run. It uses what solutions use, so that compiling it loads those parts of javac.
class Sample {
  static final int LIMIT = 1 << 10;
  static int[][] steps = {{0, 1}, {1, 0}};

  enum Side {
    LEFT,
    RIGHT
  }

  static class Point implements Comparable<Point> {
    long cost;

    @Override
    public int compareTo(Point other) {
      return Long.compare(cost, other.cost);
    }
  }

  static int depth(int left, Side side) {
    switch (side) {
      case LEFT:
        return left == 0 ? 0 : 1 + depth(left - 1, Side.RIGHT);
      default:
        return (int) Math.max(left, 0.5);
    }
  }

  public static void main(String[] args) throws IOException {
    List<Point> points = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
      String line;
      while ((line = in.readLine()) != null && !line.isEmpty()) {
        counts.merge(line, 1, Integer::sum);
        steps[0] = Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
      }
    } catch (NumberFormatException error) {
      throw new IOException(error);
    }
    points.sort((a, b) -> b.compareTo(a));
    points.sort(
        new Comparator<Point>() {
          @Override
          public int compare(Point a, Point b) {
            return a.compareTo(b);
          }
        });
    StringBuilder out = new StringBuilder();
    for (int at = 0; at < LIMIT; at++) {
      for (Point point : points) {
        point.cost += depth(at, Side.LEFT);
        out.append(point.cost + " " + at).append('\n');
      }
    }
    System.out.printf("%s%d%n", out, counts.size());
  }
}
