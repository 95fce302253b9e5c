import { Conversation } from '../../dist/lib/assistant/conversation.js';
import { anthropicModel, openAiModel } from '../../dist/lib/assistant/index.js';
import { Store } from '../../dist/lib/store/store.js';
import { serveModel } from './model-server.js';

export const call = (name, args) => ({ calls: [{ name, args }] });
export const done = { text: 'All done.' };
export const paint = {
  name: 'paint',
  triggers: ['colour'],
  permissions: ['ui'],
  inputSchema: { type: 'object', properties: { color: { type: 'string' } }, required: ['color'] },
};

/**
 * A conversation over a real store that grants `ui`, with a model that follows `script`, or none.
 * The page's `tools` note each call in `ran`, and answer `reply` or their arguments.
 */
export async function converse(t, script, options = {}) {
  const { api = 'openai', tools = [], servers = [{}], only, greeting, split } = options;
  const model = await serveModel(api, script, { split });
  const store = new Store({ call: () => true, result() {}, error() {}, message() {} });
  t.after(() => {
    conversation.stop();
    store.configure({ servers: [] });
    model.close();
  });
  const specs = servers.map(({ name, ...config }) => ({ owner: {}, name, config }));
  store.configure({ servers: specs, permissions: 'ui', tools: only });
  const ran = [];
  for (const { reply, ...tool } of tools) {
    const execute = (args) => ran.push([tool.name, args]) && (reply ?? args);
    store.pageTools.register({ execute, ...tool });
  }
  const create = { openai: openAiModel, anthropic: anthropicModel }[api];
  const adapter = script && create({ url: model.url, model: 'small' });
  const conversation = new Conversation(store, { settings: async () => ({ adapter, greeting }) });

  const turn = () => conversation.state.turns.at(-1);
  const bodies = () => model.requests.map(({ body }) => body);
  return {
    conversation,
    store,
    model,
    ran,
    turn,
    bodies,
    /** Resolves to the answer, or to the code of its error. */
    ask: (...args) => conversation.ask(...args).catch(({ code }) => code),
    /** Resolves to the call that waits for the reader, once there is one. */
    async proposal(name) {
      const step = () => turn()?.steps.at(-1);
      await conversation.until(() => step()?.decide && step().name === name);
      return step();
    },
    /** The last message of the latest request, as JSON. */
    lastSent: () => JSON.stringify(bodies().at(-1).messages.at(-1)),
    /** The names of the tools in each request. */
    offered: () => bodies().map(({ tools }) => tools.map((tool) => tool.function.name)),
  };
}
