print("the program's own json")
