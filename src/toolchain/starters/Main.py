import sys

sys.setrecursionlimit(10**5)


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    lines: list[str] = []

    n = int(next(tokens))
    lines.append(str(n))

    print("\n".join(lines))


main()
