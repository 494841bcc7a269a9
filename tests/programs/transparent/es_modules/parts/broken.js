const rows = [];
rows[0][0] = 1;
