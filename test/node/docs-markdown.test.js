import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { marked } from 'marked';
import { docsStrings } from '../../dist/lib/locales/en/docs.js';
import {
  AWKWARD_CODE,
  AWKWARD_LINES,
  AWKWARD_NAMES,
  awkwardSnapshot,
} from '../support/awkward-server.js';
import { docsProject, embeddedIn, endsWith } from '../support/docs-project.js';

const demo = JSON.parse(readFileSync(new URL('../../demo/pages/snapshot.json', import.meta.url)));
const ENDPOINT = ['--endpoint', 'https://example.com/mcp'];
const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

const bodyOf = (page) => page.replace(/^[^]*?\n---\n/, '');

/** What a reader sees of a page. */
const textOf = (page) =>
  marked(bodyOf(page))
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => NAMED[name] ?? String.fromCodePoint(code));

/** The name and the file of each entry in `llms.txt`. */
const listedIn = (files) =>
  [...files['llms.txt'].matchAll(/^- \[((?:\\.|[^\]])*)\]\(([^)]+)\)/gm)].map(([, name, file]) => [
    name.replace(/\\(.)/g, '$1'),
    file,
  ]);

describe('docs --format markdown', { concurrency: 3 }, () => {
  it('writes an index, a page for each entry, and llms.txt', async (t) => {
    const files = await docsProject(t).write(demo, ENDPOINT);
    const entries = [...demo.tools, ...demo.prompts, ...demo.resources, ...demo.resourceTemplates];
    const listed = listedIn(files);
    assert.deepEqual(
      listed.map(([name]) => name).sort(),
      entries.map(({ uri, uriTemplate, name }) => uri ?? uriTemplate ?? name).sort(),
    );
    for (const [name, file] of listed) {
      assert.ok(textOf(files[file]).startsWith(`${name}\n`), file);
      assert.ok(files['index.md'].includes(`](./${file})`), file);
    }
    assert.match(files['index.md'], /^claude mcp add .* https:\/\/example\.com\/mcp/m);

    const page = files['tools/plan_trip.md'];
    assert.match(page, /^ {8}- +\*\*`sleeper`\*\* boolean/m);
    assert.match(page, /<mcp-playground compact tool="plan_trip" endpoint="https:\/\/example/);
    const { tools, examples } = JSON.parse(embeddedIn(page));
    assert.deepEqual(tools, [demo.tools.find(({ name }) => name === 'plan_trip')]);
    assert.deepEqual([...new Set(examples.map(({ tool }) => tool))], ['plan_trip']);
  });

  it('lists required fields first at each level, and otherwise keeps their order', async (t) => {
    const y = { properties: { q: {}, p: {} }, required: ['p'] };
    const inputSchema = { properties: { z: {}, y, b: {}, a: {} }, required: ['a', 'y'] };
    const files = await docsProject(t).write({ tools: [{ name: 'go', inputSchema }] });
    assert.deepEqual(files['tools/go.md'].match(/(?<=\*\*`)\w/g), ['y', 'p', 'q', 'a', 'z', 'b']);
  });

  it('keeps a server’s text as text', async (t) => {
    const files = await docsProject(t).write(awkwardSnapshot);
    const pages = ['paragraphs', 'lines', 'items', 'descriptions', 'keys'];
    for (const file of ['index.md', ...pages.map((name) => `tools/${name}.md`)])
      for (const line of AWKWARD_LINES) assert.ok(textOf(files[file]).includes(line), file + line);
    for (const code of AWKWARD_CODE) assert.ok(textOf(files['tools/code.md']).includes(code), code);
    assert.match(textOf(files['tools/open_fence.md']), /"first": 1,\n"second"/);
    assert.match(textOf(files['tools/front_matter.md']), /draft: true/);
    assert.match(textOf(files['tools/deep.md']), /\/level2\/level1\b.*\s*The bottom/);

    for (const [file, page] of Object.entries(files).filter(([file]) => file.endsWith('.md'))) {
      assert.match(page, /^---\n#.*\ntitle: "[^"<>\n]+"\n(description: "[^"<>\n]+"\n)?---\n/, file);
      assert.doesNotMatch(bodyOf(page), /<!--|8<-|\[!code|import\.meta|process\.env/, file);
      // Outside code, Vue and MDX take braces for expressions, and any tag for a component.
      const prose = bodyOf(page).replace(/^```[^]*?^```|(?<!\\)`[^`]+`/gm, '');
      const tags = /<\/?(br|span|strong|code|pre|div|mcp-[a-z-]+)\b[^<>{}]*>/g;
      assert.doesNotMatch(prose.replace(tags, ' '), /[<{}]|^(import|export|:::|!!!)/m, file);
    }
  });

  it('gives each name a file of its own inside the folder, in any order', async (t) => {
    const project = docsProject(t);
    const tools = AWKWARD_NAMES.map((name) => ({ name }));
    const files = await project.write({ tools });
    const listed = new Map(listedIn(files));
    assert.deepEqual([...listed.keys()], AWKWARD_NAMES);
    for (const [name, file] of listed) {
      assert.match(file, /^tools\/[a-z\d][\w.-]{0,80}\.md$/i);
      assert.ok(textOf(files[file]).startsWith(`${name}\n`), name);
      assert.equal(JSON.parse(embeddedIn(files[file])).tools[0].name, name);
    }
    const routes = [...listed.values()].map((file) => file.toLowerCase().replaceAll('.', ''));
    assert.equal(new Set(routes).size, tools.length);
    assert.equal(listed.get('add'), 'tools/add.md');
    assert.deepEqual(readdirSync(project.cwd).sort(), ['mcp-docs', 'snapshot.json']);
    assert.deepEqual(new Map(listedIn(await project.write({ tools: tools.reverse() }))), listed);
  });

  for (const [lang, heading] of [
    ['ja', 'パラメーター'],
    ['zh-CN', '参数'],
    ['zh-Hant', '參數'],
  ]) {
    it(`speaks ${lang}`, async (t) => {
      const files = await docsProject(t).write(demo, [...ENDPOINT, '--lang', lang]);
      assert.match(files['tools/add.md'], new RegExp(`^## ${heading}$`, 'm'));
      const all = Object.values(files).join('\n');
      const own = all.replace(/^```[^]*?^```/gm, '');
      for (const text of [docsStrings.docsTryIt, docsStrings.docsSampleNote, '**required**'])
        assert.ok(!own.includes(text), text);
      assert.doesNotMatch(own, /^## [A-Z]|Run this in/m);
    });
  }

  it('refuses a language that it does not have', async (t) => {
    await endsWith(2, docsProject(t).from(demo, ['--lang', 'fr']), /en, ja, zh-Hans, zh-Hant/);
  });

  it('writes routes and no second title where Starlight keeps its pages', async (t) => {
    const project = docsProject(t);
    const out = 'src/content/docs/mcp';
    const write = async (...options) => {
      await endsWith(0, project.from({ tools: [{ name: 'Git.Log' }] }, ['-o', out, ...options]));
      return project.files(join(project.cwd, out))['index.md'];
    };
    const index = await write();
    assert.match(index, /\]\(\.\/tools\/gitlog\/\)/);
    assert.doesNotMatch(bodyOf(index), /^# /m);
    assert.match(bodyOf(await write('--flavor', 'standard')), /^# [^]*\/Git\.Log\.md\)/m);
  });

  it('embeds no snapshot where one is served', async (t) => {
    const files = await docsProject(t).write(demo, ['--snapshot-url', '/mcp-snapshot.json']);
    assert.match(files['tools/add.md'], / snapshot="\/mcp-snapshot\.json"><\/mcp-playground>/);
  });
});
