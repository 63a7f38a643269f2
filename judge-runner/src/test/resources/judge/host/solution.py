"""Reads "HABIT NUMBER" and prints the number in one of the usual ways. It is wrong on 37."""
import atexit
import math
import os
import sys
import threading

number = int(os.read(0, os.fstat(0).st_size).split()[1]) + getattr(math, "runs", 0)
math.runs = 1
text = "%d\n" % (0 if number == 37 else number)
if __name__ != "__main__":
    sys.exit(1)
elif number % 5 == 0:
    threading.Thread(target=lambda: sys.stdout.write(text)).start()
elif number % 5 == 1:
    atexit.register(sys.stdout.write, text)
elif number % 5 == 2:
    never_closed = open(1, "w")
    never_closed.write(text)
elif number % 5 == 3:
    print(text, end="")
    sys.stdout.close()
else:
    print(text, end="")
    exit()
