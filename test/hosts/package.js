// Installs the package outside the checkout, as its users do. The git install takes the last commit.
import assert from 'node:assert/strict';
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../support/chromium.js';
import { demoServer } from '../support/cli.js';
import { runTool, showsResult } from '../support/client-page.js';
import { checkSizes, LIMITS } from '../support/size.js';
import { BUNDLED, TYPED, USER } from './consumer.js';
import { serveSite } from './serve-site.js';
import { checkout, pack, shell, writeFiles } from './shell.js';

const root = mkdtempSync(join(tmpdir(), 'mcp-playground-package-'));
after(() => rmSync(root, { recursive: true }));

const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'));
const TOOLS = [
  `typescript@${manifest.devDependencies.typescript}`,
  `vite@${manifest.devDependencies.vite}`,
  `@typescript/native@${manifest.devDependencies['@typescript/native']}`,
  'vue@3',
  'vue-tsc@3',
  '@types/react@19',
].map((name) => `"${name}"`);

async function installAndUse(name, packages) {
  const folder = join(root, name);
  writeFiles(folder, USER);
  await shell(`npm install --prefer-offline ${packages}`, folder);

  const installed = join(folder, 'node_modules', manifest.name);
  const files = readdirSync(installed, { recursive: true });
  const entries = Object.values(manifest.exports).flatMap((entry) =>
    entry.types ? Object.values(entry) : entry,
  );
  for (const file of [...entries, manifest.customElements])
    assert.ok(files.includes(join(file)), `${file} is missing`);
  assert.deepEqual(
    files.filter((file) => /^(src|test|demo)\b/.test(file)),
    [],
  );

  assert.equal(await shell('node entries.js', folder), 'function function function get_weather\n');
  const server = demoServer()
    .map((word) => `"${word}"`)
    .join(' ');
  const record = (flags) => shell(`npx --no mcp-playground record ${flags} -- ${server}`, folder);
  assert.match(await record('--examples examples.json'), /11 tools.* 1 example/);
  assert.match(await record('--examples examples.json --check'), /matches the server/);
  assert.equal(
    await shell('node_modules/.bin/mcp-playground --version', folder),
    `${manifest.version}\n`,
  );
  return folder;
}

const bytesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((path) => lstatSync(join(folder, path)))
    .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);

describe('the package from a tarball', () => {
  let folder, own, dependencies, browser;
  before(async () => {
    folder = await installAndUse('tarball', `"${await pack(root)}"`);
    own = bytesIn(join(folder, 'node_modules', manifest.name));
    dependencies = bytesIn(join(folder, 'node_modules')) - own;
    await shell(`npm install --prefer-offline ${TOOLS.join(' ')}`, folder);
    writeFiles(folder, { ...TYPED, ...BUNDLED });
    browser = await launchChromium();
  });
  after(() => browser?.close());

  async function openBuilt(t, site, { before } = {}) {
    await shell(`npx --no vite build ${site}`, folder);
    const server = await serveSite(join(folder, site, 'dist'));
    t.after(server.close);
    const page = await browser.newPage();
    before?.(page);
    await page.goto(server.origin);
    return page;
  }

  it('brings less than 5 MB of dependencies', (t) => {
    t.diagnostic(`bytes: ${own} of its own, ${dependencies} of dependencies`);
    assert.ok(dependencies < 5_000_000, `${dependencies} bytes of dependencies`);
    assert.ok(own < 6_000_000, `${own} bytes of its own`);
  });

  it('has the licences of the libraries that it bundles', () => {
    const path = join(folder, 'node_modules', manifest.name, 'dist/third-party-licenses.md');
    const licences = readFileSync(path, 'utf8');
    for (const name of ['lit', 'marked', 're2js', 'zod', '@modelcontextprotocol/ext-apps'])
      assert.ok(licences.includes(`## ${name} `), name);
  });

  it('exports no internal module', () => {
    const { resolve } = createRequire(join(folder, 'entries.js'));
    assert.ok(resolve(`${manifest.name}/dist/app-sandbox.html`));
    assert.throws(() => resolve(`${manifest.name}/dist/lib/store/store.js`), {
      code: 'ERR_PACKAGE_PATH_NOT_EXPORTED',
    });
  });

  it('has typings that need neither skipLibCheck nor the types of Node', async () => {
    await shell('npx --no tsc', folder);
    await shell('npx --no vue-tsc', folder);
  });

  it('stays within its size limits under Vite', async (t) => {
    await checkSizes(t, LIMITS.vite, (options) => openBuilt(t, 'tags', options));
  });

  it('exports classes that work once the page defines them', async (t) => {
    const page = await openBuilt(t, 'classes');
    const { modules } = JSON.parse(readFileSync(join(checkout, manifest.customElements), 'utf8'));
    const entries = Object.values(manifest.exports).map((entry) => entry.default);
    for (const { path } of modules) assert.ok(entries.includes(`./${path}`), `${path} is no entry`);
    const tags = modules
      .flatMap(({ declarations }) => declarations)
      .filter(({ tagName }) => tagName)
      .map(({ tagName, name }) => [tagName, name]);
    const defined = await page.evaluate((tags) => {
      const defined = tags.filter(([tag]) => customElements.get(tag));
      // A playground defines the tags of its own layout.
      for (const [tag, name] of tags)
        if (!customElements.get(tag)) customElements.define(tag, window.elements[name]);
      return defined;
    }, tags);
    assert.deepEqual(defined, []);
    await runTool(page, 'add', { '/a': '3', '/b': '5' });
    await showsResult(page, '8');
  });
});

it('the package works from a git URL', async () => {
  const commit = (await shell('git rev-parse HEAD', checkout)).trim();
  await installAndUse('git', `"git+${pathToFileURL(join(checkout, '.'))}#${commit}"`);
});
