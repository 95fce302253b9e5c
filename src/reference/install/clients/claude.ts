import { parseUrl } from '../../../base/url.js';
import { isLocal } from '../../../protocol/diagnosis/local-network.js';
import { bridged, jsonStep, replaceNotes, withoutType } from '../steps.js';
import type { InstallTarget, InstallText, Instructions } from '../types.js';

const ADD_CONNECTOR = 'https://claude.ai/customize/connectors?modal=add-custom-connector';

/** Why the server cannot be a connector, which Claude calls from its own cloud. */
function limitOf({ server }: InstallTarget): InstallText | undefined {
  if (server.type === 'stdio') return { key: 'installClaudeStdio' };
  if (server.url.startsWith('http:') || isLocal(parseUrl(server.url)?.hostname ?? ''))
    return { key: 'installClaudePrivate' };
  const [header] = Object.keys(server.headers ?? {});
  return header ? { key: 'installClaudeHeader', params: { header } } : undefined;
}

export function claude(target: InstallTarget): Instructions {
  const { name, server, placeholders } = target;
  const limit = limitOf(target);
  const notes = replaceNotes(placeholders);
  if (limit || server.type === 'stdio') {
    const local = withoutType(server.type === 'stdio' ? server : bridged(server));
    const config = { mcpServers: { [name]: local } };
    const steps = [jsonStep('installInDesktop', 'claude_desktop_config.json', config)];
    return { limit, steps, notes };
  }
  return {
    link: {
      href: `${ADD_CONNECTOR}&connectorName=${encodeURIComponent(name)}&connectorUrl=${encodeURIComponent(server.url)}`,
      text: { key: 'installAddTo', params: { client: 'Claude' } },
    },
    steps: [{ text: { key: 'installOrConnector' }, code: server.url, language: 'shell' }],
    notes,
  };
}
