#include "sum.h"

long long sum(const std::vector<int>& numbers) {
  unsigned total = 0;
  for (int number : numbers) total += number;
  return total;
}
