import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, openSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { freePort } from '../support/http.js';

const CACHE = fileURLToPath(new URL('../../.cache/model/', import.meta.url));
const CONVERTER = fileURLToPath(new URL('convert.py', import.meta.url));
const PYTHON_PACKAGES = ['gguf~=0.19', 'huggingface_hub', 'safetensors', 'ml_dtypes'];

const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit' });
const isInstalled = (command) => !spawnSync(command, ['--version']).error;

function serverProgram() {
  if (isInstalled('llama-server')) return 'llama-server';
  const prefix = join(CACHE, 'llama');
  const program = join(prefix, 'bin', 'llama-server');
  if (existsSync(program)) return program;
  const installer = ['micromamba', 'mamba', 'conda'].find(isInstalled);
  if (!installer) throw new Error('Put llama-server, micromamba, mamba or conda on the PATH.');
  run(installer, 'create', '-qy', '-p', prefix, '-c', 'conda-forge', 'llama.cpp');
  return program;
}

/** `model` is a GGUF file, or the Hugging Face name of a SmolLM2 model. */
function weightsOf(model) {
  if (model.endsWith('.gguf')) return model;
  const file = join(CACHE, `${basename(model)}.gguf`);
  if (existsSync(file)) return file;
  const [python, download] = [join(CACHE, 'python'), join(CACHE, 'download')];
  run('python3', '-m', 'venv', python);
  run(join(python, 'bin', 'pip'), 'install', '-q', ...PYTHON_PACKAGES);
  run(join(python, 'bin', 'python'), CONVERTER, model, download, file);
  rmSync(download, { recursive: true });
  return file;
}

/** Serves the model with llama.cpp on a loopback port, and first fetches what is missing. */
export async function startLlama(model) {
  mkdirSync(CACHE, { recursive: true });
  const port = await freePort();
  const logFile = join(CACHE, 'server.log');
  const log = openSync(logFile, 'w');
  const options = `--host 127.0.0.1 --port ${port} --ctx-size 8192 --parallel 1 --n-predict 200 --temp 0`;
  const server = spawn(serverProgram(), ['--model', weightsOf(model), ...options.split(' ')], {
    stdio: ['ignore', log, log],
  });
  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null || server.signalCode) {
      throw new Error(`llama-server ended. See ${logFile}`);
    }
    await sleep(500);
  }
  return { url, close: () => server.kill() };
}
