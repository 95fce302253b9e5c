import { passOnSignInAnswer } from '../auth/return.js';
import { McpAssistant } from './assistant/assistant.js';
import { McpPromptList } from './entry-list/prompt-list.js';
import { McpResourceList } from './entry-list/resource-list.js';
import { McpToolList } from './entry-list/tool-list.js';
import { McpPlayground } from './playground/playground.js';
import { McpResultView } from './result-view/result-view.js';
import { McpServerStatus } from './server-status/server-status.js';
import { McpServer } from './server/server.js';
import { McpToolForm } from './tool-form/tool-form.js';
import { McpWireLog } from './wire-log/wire-log.js';

// The playground comes first, so that it is there when its children ask for its context.
const ELEMENTS = {
  'mcp-playground': McpPlayground,
  'mcp-server': McpServer,
  'mcp-server-status': McpServerStatus,
  'mcp-tool-list': McpToolList,
  'mcp-resource-list': McpResourceList,
  'mcp-prompt-list': McpPromptList,
  'mcp-tool-form': McpToolForm,
  'mcp-result-view': McpResultView,
  'mcp-wire-log': McpWireLog,
  'mcp-assistant': McpAssistant,
};

// A page may load the script twice.
for (const [tag, element] of Object.entries(ELEMENTS)) {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

passOnSignInAnswer();

type Elements = { [Tag in keyof typeof ELEMENTS]: InstanceType<(typeof ELEMENTS)[Tag]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's own map
  interface HTMLElementTagNameMap extends Elements {}
}
