import { playwrightLauncher } from '@web/test-runner-playwright';
import { createDemoHandler } from './demo/server/mcp.js';
import { CHROMIUM_FLAGS, headlessShellPath } from './test/support/chromium.js';

const demo = createDemoHandler();

function serveDemo(context, next) {
  if (context.path !== '/mcp') return next();
  context.respond = false;
  return demo(context.req, context.res);
}

export default {
  files: 'test/elements/*.test.js',
  hostname: '127.0.0.1',
  nodeResolve: true,
  // Focus and animation frames work only in the page that is in front.
  concurrency: 1,
  middleware: [serveDemo],
  testFramework: { config: { timeout: 30_000 } },
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('dev mode'),
  browsers: [
    playwrightLauncher({
      launchOptions: { executablePath: headlessShellPath(), args: CHROMIUM_FLAGS },
    }),
  ],
};
