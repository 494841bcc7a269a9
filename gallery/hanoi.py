def move(n, start, goal, spare):
    if n == 1:
        print(start, "to", goal)
        return
    move(n - 1, start, spare, goal)
    print(start, "to", goal)
    move(n - 1, spare, goal, start)


move(3, 1, 3, 2)
