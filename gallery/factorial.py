def factorial(n):
    if n == 1:
        return 1
    below = factorial(n - 1)
    return n * below


print(factorial(4))
