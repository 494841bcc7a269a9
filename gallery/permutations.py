def orders(word):
    if len(word) == 1:
        return [word]
    found = []
    for i, first in enumerate(word):
        rest = word[:i] + word[i + 1:]
        for order in orders(rest):
            found.append(first + order)
    return found


print(orders("abc"))
