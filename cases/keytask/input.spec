tests until 0 0 {
  r c
  r times {row}
  ""
}
1 <= r, c <= 100
|row| = c
row in [.#*XBYRGbyrg]
count(row, "*") = 1
