export { parseJson, stringifyJson } from './json/text.js';
export { ExactNumber, type JsonObject } from './json/value.js';
export { Client } from './protocol/client.js';
export { McpError, type ErrorDetails } from './protocol/errors.js';
export type { Authorizer, Challenge, HeaderSource } from './protocol/http.js';
export type { Listing, ListName } from './protocol/lists.js';
export type { ClientOptions } from './protocol/session.js';
export type * from './protocol/types.js';
export { VERSIONS } from './protocol/versions.js';
