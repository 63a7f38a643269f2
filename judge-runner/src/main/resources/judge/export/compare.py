#!/usr/bin/env python3
"""Compares an output with the answer, as a checker in testlib's protocol.

Arguments: MODE CASE TOLERANCE INPUT OUTPUT ANSWER. A tolerance of 0 means none.
"""
import re
import sys
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest

INTEGER = re.compile(rb"[-+]?\d+")
NUMBER = re.compile(rb"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,4})?")


def rows(path: str, mode: str, fold: bool) -> "list[list[bytes]]":
    with open(path, "rb") as file:
        text = file.read().replace(b"\r\n", b"\n")
    text = text.lower() if fold else text
    if mode == "exact":
        return [[text]]
    if mode == "tokens":
        return [text.split()]
    lines = text.rstrip().split(b"\n")
    return [line.split() if mode == "words" else re.split(rb"(\s+)", line.rstrip()) for line in lines]


def close(got: bytes, expected: bytes, tolerance: Fraction) -> bool:
    if not (tolerance and NUMBER.fullmatch(got) and NUMBER.fullmatch(expected)):
        return False
    if INTEGER.fullmatch(got) and INTEGER.fullmatch(expected):
        # Rounding a small negative number prints -0.
        zeros = not (got + expected).strip(b"-+0")
        return zeros and abs(len(got) - len(expected)) <= 1 and b"-" in got + expected
    exact = Fraction(Decimal(expected.decode()))
    return abs(Fraction(Decimal(got.decode())) - exact) <= tolerance * max(1, abs(exact))


def main(mode: str, case: str, tolerance: str, _input: str, output: str, answer: str) -> int:
    fold, allowed = case == "ignore-case", Fraction(tolerance)
    pairs = zip_longest(rows(output, mode, fold), rows(answer, mode, fold), fillvalue=[])
    for number, (mine, theirs) in enumerate(pairs, 1):
        for got, expected in zip_longest(mine, theirs, fillvalue=b""):
            if got != expected and not close(got, expected, allowed):
                print(f"line {number}: expected {expected[:60]!r}, got {got[:60]!r}", file=sys.stderr)
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:7]))
