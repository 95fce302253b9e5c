// Runs the given test files one after another in this process, where they share one browser.
import { resolve } from 'node:path';
import { after, describe } from 'node:test';
import { pathToFileURL } from 'node:url';
import { holdBrowser } from '../support/browser.js';

const { release } = await holdBrowser();
for (const file of process.argv.slice(2)) {
  await new Promise((done) => {
    describe(file, () => import(pathToFileURL(resolve(file))).finally(() => after(done)));
  });
}
await release();
