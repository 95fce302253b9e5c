/** How to add a server to a client. */
export const installStrings = {
  installTitle: 'Add to your client',
  installRemote: 'Remote',
  installLocal: 'Local',
  installAddTo: 'Add to {client}',
  installInTerminal: 'Run this in a terminal:',
  installInFile: 'Add this to {file}:',
  installOrInFile: 'Or add this to {file}:',
  installInDesktop:
    'In Claude Desktop, open Settings → Developer → Edit Config, add this to {file}, and restart:',
  installOrConnector:
    'Or open Customize → Connectors in Claude, and add a custom connector with this URL:',
  installReplace: 'Replace {placeholder} with your own.',
  installAsksForKey: 'VS Code asks for your key when the server first starts.',
  installNotExpanded:
    'No shell runs the server’s command. If {text} stands for a value of yours, write that value out.',
  installClaudeStdio: 'Claude’s connectors cannot start a command. Claude Desktop can.',
  installClaudePrivate:
    'Claude’s connectors reach only public HTTPS addresses. Claude Desktop reaches this one through mcp-remote, which needs Node.js.',
  installClaudeHeader:
    'Claude’s connectors can send {header} only for accounts that have request headers, a beta. Claude Desktop sends it through mcp-remote, which needs Node.js.',
  installCodexSse:
    'Codex lacks this server’s transport, HTTP+SSE. It connects through mcp-remote, which needs Node.js.',
  installNoServer:
    'There is no server to add. Give an endpoint, or a command that names a program.',
  installBadEndpoint: 'The endpoint “{endpoint}” is not a full HTTP or HTTPS address.',
  installBadHeader: 'api-key-header takes just the name of a header, such as X-API-Key.',
  installOpenQuote: 'The command opens a {quote} and never closes it.',
  installBackslash:
    'The command has a backslash that a shell would drop. Put that word in single quotes.',
  installNeedsShell:
    'The {character} in the command needs a shell, and clients use none. Put it in quotes if it is text, or run the command with sh -c.',
  installUnknownClient: 'There is no client “{name}”. Choose from: {known}.',
};
