const memo = new Map([[0, 0], [1, 1]]);

function fib(n) {
  if (!memo.has(n)) {
    memo.set(n, fib(n - 1) + fib(n - 2));
  }
  return memo.get(n);
}

console.log(fib(5));
