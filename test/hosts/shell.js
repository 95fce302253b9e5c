import { exec } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));

const env = {
  // Under `npm run`, these describe the checkout and would mislead npm in another folder.
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_local)/.test(name),
    ),
  ),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  ASTRO_TELEMETRY_DISABLED: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  NO_UPDATE_NOTIFIER: '1',
  // The corpus makes a site of over 1,000 pages.
  NODE_OPTIONS: '--max-old-space-size=8192',
};

/** Resolves to a command's output, and rejects with all of it. */
export async function shell(command, cwd) {
  try {
    return (await promisify(exec)(command, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Builds and packs the checkout into `folder`, and resolves to the tarball's path. */
export async function pack(folder) {
  const output = await shell(`npm pack --silent --pack-destination "${folder}"`, checkout);
  return join(folder, output.trim().split('\n').at(-1));
}
