public class Largest {
  static int largest(int[] numbers) {
    java.util.Arrays.sort(numbers);
    return numbers[numbers.length - 1];
  }
}
