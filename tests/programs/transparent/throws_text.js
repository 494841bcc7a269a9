// A value that is not an error is shown at its `throw`.
const cells = [1];
if (cells[0]) throw "off the board";
