// Lists the tools and calls one through the client entry, and prints the time that one step took.
import { Client } from '../../dist/lib/client.js';

const { endpoint, headers, tool, step } = JSON.parse(process.argv[2]);
const client = new Client({ endpoint, headers });
await new Response('').text(); // Node loads its HTTP client at the first use.

const times = {};
async function time(name, work) {
  const start = performance.now();
  const value = await work();
  times[name] = performance.now() - start;
  return value;
}

const tools = await time('list', () => client.listTools());
if (tools.at(-1).name !== tool) throw new Error('The list is not whole.');
if (step === 'call')
  await time('call', () => client.callTool(tool, {}, { onProgress() {}, onLog() {} }));
client.close();
console.log(times[step]);
