import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProgram } from '../support/everything.js';
import { freePort } from '../support/http.js';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** For each language of a recipe: its file, and what readies the folder and gives the command. */
const LANGUAGES = {
  js: {
    file: 'main.js',
    prepare: () => [process.execPath, 'main.js'],
  },
  python: {
    file: 'main.py',
    prepare(run, folder) {
      const python = join(folder, 'venv/bin/python');
      if (!existsSync(python)) run('python3', '-m', 'venv', 'venv');
      run(
        python,
        '-m',
        'pip',
        'install',
        '-q',
        '--disable-pip-version-check',
        '-r',
        'requirements.txt',
      );
      return [python, 'main.py'];
    },
  },
  go: {
    file: 'main.go',
    prepare(run, folder) {
      run('go', 'build', '-buildvcs=false', '-o', 'server', '.');
      return [join(folder, 'server')];
    },
  },
};

/** Runs a manual page's recipe, with only its port changed, beside this folder's tools. */
export async function startFromManual(t, page, language, edit = (code) => code) {
  const manual = readFileSync(join(root, 'docs', page), 'utf8');
  const { file, prepare } = LANGUAGES[language];
  const [, recipe] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(manual);
  const cwd = join(root, '.cache/interop', language);
  const port = await freePort();
  mkdirSync(cwd, { recursive: true });
  cpSync(join(root, 'test/interop', language), cwd, { recursive: true });
  writeFileSync(join(cwd, file), edit(recipe).replace('8000', port));
  const run = (command, ...args) => execFileSync(command, args, { cwd, stdio: 'inherit' });
  return { cwd, origin: await startProgram(t, prepare(run, cwd), { port, cwd }) };
}

/** Runs the CORS recipe for a page's origin, and gives its endpoint. */
export async function startRecipe(t, language, pageOrigin, edit = (code) => code) {
  const forPage = (code) => edit(code).replace('https://docs.example.com', pageOrigin);
  return `${(await startFromManual(t, 'connecting.md', language, forPage)).origin}/mcp`;
}
