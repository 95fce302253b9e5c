import { passOnSignInAnswer } from '../auth/return.js';
import { McpAssistant } from './assistant/assistant.js';
import { define } from './element.js';
import { McpInstall } from './install/install.js';
import { LAYOUT_ELEMENTS } from './playground/layout.js';
import { McpPlayground } from './playground/playground.js';
import { McpServer } from './server/server.js';

// The playground comes first, so that it is there when its children ask for its context.
const ELEMENTS = {
  'mcp-playground': McpPlayground,
  'mcp-server': McpServer,
  ...LAYOUT_ELEMENTS,
  'mcp-assistant': McpAssistant,
  'mcp-install': McpInstall,
};

define(ELEMENTS);
passOnSignInAnswer();

type Elements = { [Tag in keyof typeof ELEMENTS]: InstanceType<(typeof ELEMENTS)[Tag]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface HTMLElementTagNameMap extends Elements {}
}
