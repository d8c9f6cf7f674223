def largest(numbers):
    return max(numbers[1:])
