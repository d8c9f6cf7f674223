# hint: starts from 0, which is wrong when every number is negative
def largest(numbers):
    return max([0] + numbers)
