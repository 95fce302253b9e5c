import { jsonStep, linkJson, replaceNotes, withoutType } from '../steps.js';
import type { InstallTarget, Instructions } from '../types.js';

const INSTALL = 'cursor://anysphere.cursor-deeplink/mcp/install';

export function cursor({ name, server, placeholders }: InstallTarget): Instructions {
  const config = withoutType(server);
  return {
    link: {
      href: `${INSTALL}?name=${encodeURIComponent(name)}&config=${encodeURIComponent(btoa(linkJson(config)))}`,
      text: { key: 'installAddTo', params: { client: 'Cursor' } },
    },
    steps: [jsonStep('installOrInFile', '~/.cursor/mcp.json', { mcpServers: { [name]: config } })],
    notes: replaceNotes(placeholders),
  };
}
