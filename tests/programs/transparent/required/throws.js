for (const row of [[]]) row[0].push(1);
