// The copy of this file that runs is as deep in the repository as this one.
export { createDemoServer as createServer } from '../../../demo/server/mcp.js';
