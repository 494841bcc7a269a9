let calls = 0;
exports.count = () => ++calls;
if (module.parent) return;
console.log("run by itself");
