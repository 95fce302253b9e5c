import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playground, showsResult } from '../support/client-page.js';
import { clientFor } from '../support/client.js';
import { startEverything } from '../support/everything.js';
import { input, part, startPages } from '../support/page.js';

const { open, origin } = await startPages();

const question = (page) => page.locator(part('question'));

/** For each entry: what to enter, any question to answer, and a text that its result must show. */
const TOOLS = {
  echo: [{ '/message': 'héllo' }, 'Echo: héllo'],
  'get-annotated-message': [{ '/messageType': '"success"' }, 'completed successfully'],
  'get-env': [{}, 'PORT'],
  'get-resource-links': [{ '/count': '2' }, 'demo://resource/dynamic/text/2'],
  'get-resource-reference': [{}, 'This is a plaintext resource'],
  'get-structured-content': [{ '/location': '"Chicago"' }, 'humidity'],
  'get-sum': [{ '/a': '3', '/b': '5' }, 'is 8'],
  'get-tiny-image': [{}, 'MCP logo'],
  // Its default would fetch from the internet.
  'gzip-file-as-resource': [{ '/name': 'a.gz', '/data': 'data:text/plain,hello' }, 'a.gz'],
  'toggle-simulated-logging': [{}, 'Started simulated'],
  'toggle-subscriber-updates': [{}, 'Started simulated resource updated'],
  'trigger-long-running-operation': [{ '/duration': '1', '/steps': '2' }, 'operation completed'],
  'trigger-elicitation-request': [
    {},
    'Ada Lovelace',
    async (page) => {
      await question(page).locator(input('/name')).fill('Ada Lovelace');
      await question(page).locator('button.primary').click();
    },
  ],
  'trigger-url-elicitation': [
    { '/url': `${origin}/mcp-playground/oauth-callback.html` },
    'User completed',
    async (page) => {
      await question(page).locator(part('link')).click();
      await question(page).locator(part('confirm')).click();
    },
  ],
  'simulate-research-query': [
    { '/topic': 'python', '/ambiguous': 'true' },
    'Research Report: python',
    async (page) => {
      await enter(question(page), '/interpretation', '"snake"');
      await question(page).locator('button.primary').click();
    },
  ],
};
const PROMPTS = {
  'simple-prompt': [{}, 'simple prompt without arguments'],
  'args-prompt': [{ '/city': 'Lisbon' }, 'weather in Lisbon'],
  'completable-prompt': [{ '/department': 'Engineering', '/name': 'Alice' }, 'promote Alice'],
  'resource-prompt': [{ '/resourceType': 'Text', '/resourceId': '1' }, 'plaintext resource'],
};

async function enter(scope, pointer, value) {
  const control = scope.locator(input(pointer));
  const type = await control.first().evaluate((node) => node.type);
  if (type === 'select-one') await control.selectOption(value);
  else if (type === 'radio') await control.and(scope.locator(`[value='${value}']`)).check();
  else await control.fill(value);
}

async function run(page, kind, name, [fields, expected, answer]) {
  await page.locator(part('sidebar')).locator(part('tab'), { hasText: kind }).click();
  await page.locator(part('search')).filter({ visible: true }).fill(name);
  await page.click(`${part(kind)}[data-name="${name}"]`);
  await page.locator(part('header'), { hasText: name }).waitFor();
  for (const [pointer, value] of Object.entries(fields)) await enter(page, pointer, value);
  await page.click(part('run'));
  await answer?.(page);
  await showsResult(page, expected);
  assert.equal(await page.locator(`${part('error')}, ${part('result-error')}`).count(), 0, name);
}

for (const mode of ['streamableHttp', 'sse']) {
  test(`every tool, prompt and resource of server-everything, over ${mode}`, async (t) => {
    const endpoint = await startEverything(t, mode);
    // It offers some tools only to a client that takes questions.
    const client = clientFor(t, endpoint, { onElicit: assert.fail });
    const listed = async (list, key) => (await client.list(list)).items.map((item) => item[key]);
    assert.deepEqual((await listed('tools', 'name')).sort(), Object.keys(TOOLS).sort());
    assert.deepEqual((await listed('prompts', 'name')).sort(), Object.keys(PROMPTS).sort());
    const resources = {};
    for (const uri of await listed('resources', 'uri')) {
      const { text } = (await client.readResource(uri)).contents[0];
      resources[uri] = [{}, /\w[\w ]{12,}/.exec(text)[0]];
    }
    for (const template of await listed('resourceTemplates', 'uriTemplate')) {
      resources[template] = [{ '/resourceId': '7' }, template.replace('{resourceId}', 7)];
    }

    const page = await open(playground(endpoint));
    for (const [kind, entries] of Object.entries({
      tool: TOOLS,
      prompt: PROMPTS,
      resource: resources,
    })) {
      for (const [name, steps] of Object.entries(entries)) await run(page, kind, name, steps);
      t.diagnostic(`${Object.keys(entries).length} ${kind}s`);
    }
  });
}
