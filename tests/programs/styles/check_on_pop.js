function flood(image, start, colour) {
  const old = image[start.y][start.x];
  const stack = [start];
  while (stack.length) {
    const { x, y } = stack.pop();
    if (y < 0 || y >= image.length || x < 0 || x >= image[0].length || image[y][x] !== old) continue;
    image[y][x] = colour;
    stack.push({ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 });
  }
  return image;
}
console.log(flood([[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [1, 0, 1, 0, 0]], { x: 1, y: 0 }, 5));
