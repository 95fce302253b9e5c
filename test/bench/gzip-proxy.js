import { request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { serve } from '../support/http.js';

/** Stands before a peer that may not compress its files, as a CDN would. Gives its own origin. */
export async function gzipProxy(target) {
  const gzipped = new Map();
  const { origin } = await serve((request, response) => {
    const { method, url } = request;
    const headers = { ...request.headers, host: new URL(target).host };
    if (headers.origin) headers.origin = target;
    const relay = async (answer) => {
      const { 'content-type': type, 'content-encoding': encoding } = answer.headers;
      if (encoding || !/javascript|css|html|svg/.test(type))
        return answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      const body = await buffer(answer);
      if (!gzipped.has(url)) gzipped.set(url, gzipSync(body));
      response.writeHead(answer.statusCode, { 'Content-Type': type, 'Content-Encoding': 'gzip' });
      response.end(gzipped.get(url));
    };
    const upstream = forward(target + url, { method, headers }, relay);
    upstream.on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
    request.pipe(upstream);
  });
  return origin;
}
