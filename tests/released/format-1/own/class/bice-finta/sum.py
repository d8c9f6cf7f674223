a, b = input().replace("-", "").split()
print(int(a) + int(b))
