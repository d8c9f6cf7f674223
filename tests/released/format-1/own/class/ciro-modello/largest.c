int largest(int *numbers, int count) {
  return count > 1 && numbers[1] > numbers[0] ? numbers[1] : numbers[0];
}
