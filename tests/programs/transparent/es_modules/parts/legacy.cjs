exports.width = [4][0];
