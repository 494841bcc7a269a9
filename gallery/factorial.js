function factorial(n) {
  if (n === 1) return 1;
  const below = factorial(n - 1);
  return n * below;
}

console.log(factorial(4));
