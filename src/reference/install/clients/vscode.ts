import { maskStrings } from '../../../base/secrets.js';
import { jsonStep, linkJson } from '../steps.js';
import type { InstallTarget, Instructions } from '../types.js';

/** VS Code asks for each secret itself, and keeps it out of the file. */
export function vscode({ name, id, server, placeholders }: InstallTarget): Instructions {
  // It remembers an answer by the input's id, which two servers must not share.
  const inputId = (placeholder: string) =>
    id + placeholder.replace('YOUR', '').replaceAll('_', '-').toLowerCase();
  const withInputs = (text: string) =>
    text.replace(/YOUR_\w+/g, (word) =>
      placeholders.includes(word) ? `\${input:${inputId(word)}}` : word,
    );
  const config = maskStrings(server, (leaf) => withInputs(String(leaf))) as object;
  const inputs = placeholders.map((placeholder) => ({
    type: 'promptString',
    id: inputId(placeholder),
    description: `${name}: ${placeholder.replace('YOUR_', '')}`,
    password: true,
  }));
  const asked = inputs.length ? { inputs } : {};
  return {
    link: {
      href: `vscode:mcp/install?${encodeURIComponent(linkJson({ name, ...config, ...asked }))}`,
      text: { key: 'installAddTo', params: { client: 'VS Code' } },
    },
    steps: [
      jsonStep('installOrInFile', '.vscode/mcp.json', { servers: { [name]: config }, ...asked }),
    ],
    notes: inputs.length ? [{ key: 'installAsksForKey' }] : [],
  };
}
