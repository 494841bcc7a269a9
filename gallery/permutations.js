function orders(word) {
  if (word.length === 1) return [word];
  const found = [];
  for (let i = 0; i < word.length; i++) {
    const rest = word.slice(0, i) + word.slice(i + 1);
    for (const order of orders(rest)) {
      found.push(word[i] + order);
    }
  }
  return found;
}

console.log(orders("abc"));
