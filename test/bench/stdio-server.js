// Serves a dataset over stdio. The argument is its name, or a file that holds the name.
import { existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { answer } from './answers.js';

const [, , argument] = process.argv;
const dataset = existsSync(argument) ? readFileSync(argument, 'utf8') : argument;

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.id === undefined) continue;
  const { notices, body } = answer(dataset, message);
  for (const piece of [...notices.map((notice) => `${notice}\n`), ...body, '\n'])
    process.stdout.write(piece);
}
