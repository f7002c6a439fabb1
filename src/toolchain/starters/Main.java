import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
  static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
  static StringTokenizer tokens = new StringTokenizer("");
  static StringBuilder out = new StringBuilder();

  static String next() throws IOException {
    while (!tokens.hasMoreTokens()) {
      tokens = new StringTokenizer(in.readLine());
    }
    return tokens.nextToken();
  }

  public static void main(String[] args) throws IOException {
    int n = Integer.parseInt(next());
    out.append(n).append('\n');

    System.out.print(out);
  }
}
