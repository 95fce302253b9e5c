export { McpError, type ErrorDetails } from './base/errors.js';
export { parseJson, stringifyJson } from './base/json.js';
export { ExactNumber, type JsonObject } from './base/values.js';
export { Client } from './protocol/client/client.js';
export type { ListName, Listing } from './protocol/client/lists.js';
export type { ClientOptions } from './protocol/client/session.js';
export type { Authorizer, Challenge, HeaderSource } from './protocol/transports/http.js';
export type * from './protocol/types.js';
export { VERSIONS } from './protocol/versions.js';
