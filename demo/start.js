import { createServer } from 'node:http';
import { writeDemoDocs } from './server/docs.js';
import { createDemoSite, DOCS } from './server/site.js';

await writeDemoDocs(DOCS);

const port = Number(process.env.PORT ?? 5173);
const server = createServer(createDemoSite());
server.on('error', (error) => {
  console.error(
    error.code === 'EADDRINUSE'
      ? `Port ${port} is in use. Set PORT to another one.`
      : error.message,
  );
  process.exitCode = 1;
});
server.listen(port, '127.0.0.1', () =>
  console.log(`The demo is at http://127.0.0.1:${server.address().port}/`),
);
