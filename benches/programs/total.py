"""Adds up the numbers after the first."""

count: int = int(input())
print(sum(map(int, input().split()[:count])))
