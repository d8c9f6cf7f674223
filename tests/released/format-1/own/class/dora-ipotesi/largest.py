def largest(numbers):
    if len(numbers) < 2:
        raise ValueError("too few numbers")
    return max(numbers[1:])
