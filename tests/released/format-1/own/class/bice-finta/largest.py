def largest(numbers):
    return max([0] + numbers)
