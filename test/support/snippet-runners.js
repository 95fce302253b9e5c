const node = [process.execPath, '--input-type=module', '-e'];
// Python is not part of `npm test`. CI names an interpreter that has the official SDK.
const { MCP_PYTHON } = process.env;

/** The command that runs each language, given the code as its last word. */
export const RUNNERS = {
  curl: ['sh', '-c'],
  fetch: node,
  TypeScript: node,
  ...(MCP_PYTHON && { Python: [MCP_PYTHON, '-c'] }),
};
