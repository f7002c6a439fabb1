import java.util.StringTokenizer

fun main() {
    val tokens = StringTokenizer(System.`in`.bufferedReader().readText())
    val out = StringBuilder()

    val n: Int = tokens.nextToken().toInt()
    out.append(n).append('\n')

    print(out)
}
