import { Client } from '../../dist/lib/client.js';
import { startFaultServer } from './fault-server.js';

/** A client that lives as long as the test `t`. */
export function clientFor(t, endpoint, options) {
  const client = new Client({ endpoint, ...options });
  t.after(() => client.close());
  return client;
}

/** A fault server and a client for it, not yet connected. */
export async function pair(t, serverOptions, clientOptions) {
  const server = await startFaultServer(t, serverOptions);
  return { server, client: clientFor(t, server.url, clientOptions) };
}

/** A promise together with the function that resolves it. */
export function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return Object.assign(promise, { resolve });
}

export const textOf = (result) => result.content[0].text;

/** The error with which `promise` rejects. */
export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );
