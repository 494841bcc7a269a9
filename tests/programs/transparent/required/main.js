// Files that are required: one returns early, one throws, and one is loaded twice.
const { count } = require("./early");
try {
  require("./throws");
} catch (error) {
  console.log(error.message);
}
delete require.cache[require.resolve("./early")];
console.log(count(), count(), require("./early").count(), require.main === module, module.children.length);
