#include <iostream>
int main() {
  int a, b;
  std::cin >> a >> b;
  std::cout << a + b << "\n";
  return a < 0 ? 3 : 0;
}
