import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { createDemoHandler } from '../../demo/server/mcp.js';
import { parseJson } from '../../dist/lib/client.js';
import { SNIPPETS } from '../../dist/lib/reference/snippets/index.js';
import { serve } from '../support/http.js';
import { RUNNERS } from '../support/snippet-runners.js';

async function run(language, call) {
  const [command, ...args] = RUNNERS[language];
  const code = SNIPPETS[language]({ version: '2026-07-28', args: {}, headers: {}, ...call });
  return (await promisify(execFile)(command, [...args, code])).stdout;
}

describe('a snippet', { concurrency: 2 }, () => {
  for (const language of Object.keys(RUNNERS)) {
    it(`in ${language} gets as far as a tool’s question`, async (t) => {
      const { origin, close } = await serve(createDemoHandler());
      t.after(close);
      const printed = await run(language, { url: origin, name: 'order_tea' });
      assert.match(printed, /^(curl|fetch)$/.test(language) ? /How do you take/ : /No tea, then/);
    });

    it(`in ${language} sends every digit of an integer`, async (t) => {
      const demo = createDemoHandler();
      let sent = '';
      const { origin, close } = await serve((request, response) => {
        const { emit } = request;
        request.emit = (event, ...details) => {
          if (event === 'data') sent += details[0];
          return emit.call(request, event, ...details);
        };
        demo(request, response);
      });
      t.after(close);
      const args = '{"message":"number:1","ids":[9007199254740993,1234567890123456]}';
      await run(language, { url: origin, name: 'echo', args: parseJson(args) });
      assert.ok(sent.replace(/\s/g, '').includes(args), sent);
    });
  }
});
