const width = 6, height = 4;
const data = new Uint8ClampedArray(width * height * 4).fill(255);
for (let y = 0; y < 3; y++) data.fill(0, (y * width + 3) * 4, (y * width + 3) * 4 + 3);

function spill(x0, y0) {
  const queue = [[x0, y0]];
  for (let head = 0; head < queue.length; head++) {
    const [x, y] = queue[head];
    if (x < 0 || y < 0 || x >= width || y >= height) continue;
    const at = (y * width + x) * 4;
    if (data[at] !== 255 || data[at + 1] !== 255) continue;
    data[at] = 200;
    data[at + 1] = 10;
    data[at + 2] = 10;
    queue.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
  }
}
spill(1, 1);
console.log(data.filter((v) => v === 200).length);
