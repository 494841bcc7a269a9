function move(n, start, goal, spare) {
  if (n > 1) move(n - 1, start, spare, goal);
  console.log(start, "to", goal);
  if (n > 1) move(n - 1, spare, goal, start);
}

move(3, 1, 3, 2);
