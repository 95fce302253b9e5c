// Serves the dataset that its argument names over stdio.
import { createInterface } from 'node:readline';
import { answer } from './answers.js';

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.id === undefined) continue;
  const { notices, body } = answer(process.argv[2], message);
  for (const piece of [...notices.map((notice) => `${notice}\n`), ...body, '\n'])
    process.stdout.write(piece);
}
