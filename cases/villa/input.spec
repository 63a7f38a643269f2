tests until 0 0 0 {
  r d s
  d times {a b}
  s times {k l}
  ""
}
1 <= r <= 10
0 <= d, s <= 200    # The statement gives no bound.
1 <= a, b, k, l <= r
