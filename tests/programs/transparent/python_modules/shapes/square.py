side = [3]


def area(n):
    return side[n] ** 2
