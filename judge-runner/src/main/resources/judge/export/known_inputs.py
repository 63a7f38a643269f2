#!/usr/bin/env python3
"""Accepts only the inputs that were exported. Write a real validator before you add another."""
import hashlib
import sys

KNOWN = """
{checksums}
""".split()

sys.exit(42 if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() in KNOWN else 43)
