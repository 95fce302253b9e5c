// How to open each contestant's page, and where its controls are.

/** A selector within one of the default layout's elements. */
export const inside = (tag, css) => `mcp-playground >>> mcp-${tag} >>> ${css}`;

export const elementPage = ({ origin }, body, script = 'mcp-playground.js') =>
  `${origin}/element?${new URLSearchParams({ body, script })}`;

export const floor = (server) => ({
  name: 'Floor',
  url: (endpoint) => `${server.origin}/floor?endpoint=${endpoint}`,
  row: 'li',
  search: '[type=search]',
  field: 'form input',
  run: { css: 'button' },
  result: 'pre',
});

export const element = (server) => ({
  name: 'Element',
  url: (endpoint) =>
    elementPage(server, `<mcp-playground endpoint="${endpoint}"></mcp-playground>`),
  row: inside('tool-list', '[part~=tool]'),
  search: inside('tool-list', '[part~=search]'),
  field: inside('tool-form', '[part~=input]'),
  run: { css: inside('tool-form', '[part~=run]') },
  result: inside('result-view', '[part~=result]'),
});

export const PEERS = [
  {
    name: 'Inspector',
    package: '@modelcontextprotocol/inspector',
    version: '2.19.0',
    args: (port, catalog) => ['clients/launcher/build/index.js', '--web', '--catalog', catalog],
    env: (port) => ({
      HOST: '127.0.0.1',
      CLIENT_PORT: port,
      MCP_AUTO_OPEN_ENABLED: 'false',
      MCP_INSPECTOR_API_TOKEN: 'bench',
      MCP_INSPECTOR_SECRET_STORE: 'memory',
    }),
    path: (endpoint) => `/?serverUrl=${endpoint}&transport=http&autoConnect=bench`,
    tab: { css: 'input[type=radio][value=Tools]:not(:checked)' },
    row: '[data-testid=tools-screen] button.list-item',
    search: '[data-testid=tools-screen] input[placeholder^=Search]',
    field: '[data-testid=tools-screen] input[aria-keyshortcuts=Enter]',
    run: { css: 'button', text: 'Execute Tool' },
    result: '[data-testid=tools-stacked-column] > :nth-child(2)',
  },
  {
    name: 'mcp-use',
    package: '@mcp-use/inspector',
    version: '20.5.0',
    args: (port) => ['dist/cli.js', '--port', port, '--no-open'],
    env: () => ({ MCP_USE_ANONYMIZED_TELEMETRY: 'false' }),
    path: (endpoint) => `/inspector?autoConnect=${endpoint}&tab=tools`,
    row: '[data-testid^=tool-item-]',
    openSearch: { css: 'button:has(.lucide-search)' },
    search: 'input[placeholder^="Search tools"]',
    field: '[data-testid^=tool-param-field_]',
    run: { css: '[data-testid=tool-execution-execute-button]' },
    result: '[data-testid=tool-execution-results-content]',
  },
];
