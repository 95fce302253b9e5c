export const LINK_PREFIX = '#mcp-playground=';
