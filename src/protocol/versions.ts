/** Revisions with per-request metadata, newest first. */
export const MODERN_VERSIONS = ['2026-07-28'] as const;
/** Revisions with the `initialize` handshake, newest first. */
export const LEGACY_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const;
export const VERSIONS: readonly string[] = [...MODERN_VERSIONS, ...LEGACY_VERSIONS];

export const isModern = (version: string): boolean => version >= '2026-07-28';

/** The prefix of the specification's own `_meta` keys and extensions. */
export const MCP = 'io.modelcontextprotocol/';

/** What the element declares. Servers tailor their lists to it, so the command line does too. */
export const EXTENSIONS = { [`${MCP}ui`]: { mimeTypes: ['text/html;profile=mcp-app'] } };

/** The key in a tool's `_meta` under which a snapshot, or a server, lists example arguments. */
export const EXAMPLES_KEY = 'mcp-playground-element/examples';

/** The key in an error's `data` by which `serve` marks a failure to reach its server. */
export const BRIDGE_FAILURE_KEY = 'mcp-playground-element/failure';

export const CLIENT_INFO = { name: 'mcp-playground-element', version: '0.1.0' };
