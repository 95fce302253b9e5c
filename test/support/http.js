import { once } from 'node:events';
import { createServer } from 'node:http';

/** Serves `handler` on a free loopback port. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** A loopback port that nothing listens on. */
export async function freePort() {
  const server = await serve();
  server.close();
  return Number(new URL(server.origin).port);
}
