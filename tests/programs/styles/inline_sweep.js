function label(bits, w, h) {
  const labels = new Int32Array(w * h);
  let next = 0;
  for (let s = 0; s < w * h; s++) {
    if (!bits[s] || labels[s]) continue;
    labels[s] = ++next;
    const stack = [s];
    while (stack.length) {
      const i = stack.pop(), x = i % w;
      for (const j of [x > 0 ? i - 1 : -1, x < w - 1 ? i + 1 : -1, i - w, i + w]) {
        if (j >= 0 && j < w * h && bits[j] && !labels[j]) { labels[j] = next; stack.push(j); }
      }
    }
  }
  return next;
}
console.log(label([0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1, 0, 1, 1], 5, 4));
