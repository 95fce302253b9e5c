// The program that the suite tests. It does not know which scenario runs: it uses all that the
// server offers, as a curious reader would.
import { Client } from '../../dist/lib/client.js';
import { FormModel } from '../../dist/lib/schema/draft/form-model.js';
import { headlessAuthorizer } from '../support/headless-auth.js';

const endpoint = process.argv.at(-1);
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const SAMPLES = { string: 'text', number: 2, integer: 2, boolean: true };

const sampleFor = ({ properties = {}, required = [] } = {}) =>
  Object.fromEntries(required.map((name) => [name, SAMPLES[properties[name]?.type]]));

const client = new Client({
  endpoint,
  auth: headlessAuthorizer({
    endpoint,
    clientId: context.client_id,
    clientSecret: context.client_secret,
    // The suite expects this identifier, and never fetches it.
    clientMetadata: 'https://conformance-test.local/client-metadata.json',
  }),
  // Submits the element's own form untouched.
  onElicit: async ({ requestedSchema }) => ({
    action: 'accept',
    content: new FormModel(requestedSchema, {}, true).read().value,
  }),
});

try {
  const { capabilities } = await client.connect();
  const tools = await client.listTools();
  client.listen();
  const calls =
    context.toolCalls ??
    tools.map(({ name, inputSchema }) => ({ name, arguments: sampleFor(inputSchema) }));
  for (const call of calls) await client.callTool(call.name, call.arguments).catch(console.error);
  if (capabilities.resources) {
    for (const { uri } of (await client.list('resources')).items) await client.readResource(uri);
  }
  if (capabilities.prompts) {
    for (const { name } of (await client.list('prompts')).items) await client.getPrompt(name);
  }
} finally {
  client.close();
}
