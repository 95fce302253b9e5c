// The demo server over stdio, with one more tool that changes the list. Its argument delays the start.
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { setTimeout as sleep } from 'node:timers/promises';
import { createDemoServer } from '../../demo/server/mcp.js';

await sleep(Number(process.argv[2] ?? 0));
serveStdio(() => {
  const server = createDemoServer();
  server.registerTool('grow', {}, () => {
    server.registerTool('grown', {}, () => ({ content: [] }));
    return { content: [] };
  });
  server.registerTool('hang', {}, ({ mcpReq }) => {
    console.error('hanging');
    return new Promise(() =>
      mcpReq.signal.addEventListener('abort', () => console.error('cancelled')),
    );
  });
  return server;
});
