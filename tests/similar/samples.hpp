#pragma once

#include <string>

// Solutions to compare. Only those that are called copies have anything to do with each other.
namespace grader::test::alike {

inline const std::string longestRun = R"(#include <stdio.h>
int longest(int *values, int count) {
  int best = 0, run = 0;
  for (int i = 0; i < count; i++) {
    run = i > 0 && values[i] >= values[i - 1] ? run + 1 : 1;
    if (run > best) best = run;
  }
  return best;
}
int readAll(int *values) {
  int count = 0;
  while (count < 500 && scanf("%d", values + count) == 1) count++;
  return count;
}
int main(void) {
  int values[500];
  printf("%d\n", longest(values, readAll(values)) % 97);
  return 0;
}
)";

/// With other names, comments, layout and braces, and its functions in another order.
inline const std::string longestRunCopy = R"(/* All my own work: è mio. */
#include <stdlib.h>
#include <stdio.h>
static int leggi(int *v)
{
    int n = 0;
    while (n < 500 && scanf("%i", v + n) == 1) {
        n++; // </script><b>one more</b>
    }
    return n;
}
int main(void) { int v[500]; printf("%i\n", serie(v, leggi(v)) % 97); return 0; }
int serie(int *new, int n)
{
    int top = 0,
        len = 0;
    for (int k = 0; k < n; k++)
    {
        len = k > 0 && new[k] >= new[k-1] ? len+1 : 1;
        if (len > top) { top = len; }
    }
    return top;
}
)";

inline const std::string runningCount = R"(#include <stdio.h>
int main() {
  long last, next;
  unsigned length = 1, record = 1;
  if (scanf("%ld", &last) != 1) { puts("0"); return 0; }
  for (; scanf("%ld", &next) > 0; last = next) {
    if (next < last) length = 0;
    length += 1;
    record = record < length ? length : record;
  }
  printf("%u\n", record);
}
)";

inline const std::string byRecursion = R"(#include <stdio.h>
typedef struct { int now; int most; } Tally;
Tally go(int before, Tally t) {
  int x;
  switch (scanf(" %d", &x)) { case 1: break; default: return t; }
  t.now = (x - before >= 0) * t.now + 1;
  t.most += t.now > t.most;
  return go(x, t);
}
int main(int argc, char **argv) { printf("%d", go(-2147483647, (Tally){0, 0}).most); }
)";

}  // namespace grader::test::alike
