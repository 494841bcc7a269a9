// Children and workers run as they would alone, and a function's text can be sent to them.
const { execFileSync, fork } = require("child_process");
const { Worker, isMainThread } = require("worker_threads");

function total(rows) {
  let sum = 0;
  for (const row of rows) sum += row[0];
  return sum;
}

if (!isMainThread || process.argv[2]) {
  console.log(isMainThread ? "child" : "worker", total([[1], [2]]), process.execArgv);
} else {
  console.log(process.execArgv, Object.keys(require.cache).length, process.listenerCount("exit"), module.id);
  console.log(execFileSync(process.execPath, ["-p", `(${total})([[4], [5]])`], { encoding: "utf8" }));
  fork(__filename, ["child"]).on("exit", () => new Worker(__filename));
}
