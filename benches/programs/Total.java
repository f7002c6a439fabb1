import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

/** Adds up the numbers after the first. */
public class Total {
  public static void main(String[] args) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
    int count = Integer.parseInt(reader.readLine());
    StringTokenizer numbers = new StringTokenizer(reader.readLine());
    long total = 0;
    for (int i = 0; i < count; i++) {
      total += Integer.parseInt(numbers.nextToken());
    }
    System.out.println(total);
  }
}
