// What MCP's messages hold. These agree with the official SDK's types, which users need not install.
// They are aliases, since an interface cannot be passed as a `JsonObject`.
import type { JsonObject } from '../base/values.js';

type JsonValue = string | number | boolean | null | JsonValue[] | { [key: string]: JsonValue };

type WithMeta = {
  _meta?: JsonObject;
};

type Named = {
  name: string;
  title?: string;
  description?: string;
  icons?: { src: string; mimeType?: string; sizes?: string[]; theme?: 'light' | 'dark' }[];
};

type Annotated = WithMeta & {
  annotations?: { audience?: Role[]; priority?: number; lastModified?: string };
};

/** A result may hold members that the specification does not name. */
type Result = JsonObject & WithMeta;

type Role = 'user' | 'assistant';

export type Implementation = Named & {
  version: string;
  websiteUrl?: string;
};

export type Tool = Named &
  WithMeta & {
    inputSchema: JsonObject & {
      type: 'object';
      properties?: Record<string, JsonValue>;
      required?: string[];
    };
    outputSchema?: JsonObject & { $schema?: string };
    annotations?: {
      title?: string;
      readOnlyHint?: boolean;
      destructiveHint?: boolean;
      idempotentHint?: boolean;
      openWorldHint?: boolean;
    };
    execution?: { taskSupport?: 'optional' | 'required' | 'forbidden' };
  };

export type Prompt = Named &
  WithMeta & {
    arguments?: { name: string; description?: string; required?: boolean }[];
  };

export type Resource = Named &
  Annotated & {
    uri: string;
    mimeType?: string;
    size?: number;
  };

export type ResourceTemplate = Named &
  Annotated & {
    uriTemplate: string;
    mimeType?: string;
  };

export type ResourceContents = WithMeta & { uri: string; mimeType?: string } & (
    { text: string } | { blob: string }
  );

export type ContentBlock = Annotated &
  (
    | { type: 'text'; text: string }
    | { type: 'image'; data: string; mimeType: string }
    | { type: 'audio'; data: string; mimeType: string }
    | ({ type: 'resource_link' } & Resource)
    | { type: 'resource'; resource: ResourceContents }
  );

export type CallToolResult = Result & {
  content: ContentBlock[];
  structuredContent?: unknown;
  isError?: boolean;
};

export type GetPromptResult = Result & {
  description?: string;
  messages: { role: Role; content: ContentBlock }[];
};

export type ReadResourceResult = Result & {
  contents: ResourceContents[];
};

type TitledOption = { const: string; title: string };
type Several = { type: 'array'; minItems?: number; maxItems?: number; default?: string[] };

/** The flat fields that a server may ask for. */
type ElicitField = { title?: string; description?: string } & (
  | { type: 'boolean'; default?: boolean }
  | { type: 'number' | 'integer'; minimum?: number; maximum?: number; default?: number }
  | {
      type: 'string';
      minLength?: number;
      maxLength?: number;
      format?: 'email' | 'uri' | 'date' | 'date-time';
      default?: string;
    }
  | { type: 'string'; enum: string[]; enumNames?: string[]; default?: string }
  | { type: 'string'; oneOf: TitledOption[]; default?: string }
  | (Several & { items: { type: 'string'; enum: string[] } })
  | (Several & { items: { anyOf: TitledOption[] } })
);

export type ElicitRequestParams = WithMeta & { message: string; task?: { ttl?: number } } & (
    | {
        mode?: 'form';
        requestedSchema: JsonObject & {
          type: 'object';
          properties: Record<string, ElicitField>;
          required?: string[];
        };
      }
    | { mode: 'url'; url: string; elicitationId: string }
  );

export type ElicitResult = Result & {
  action: 'accept' | 'decline' | 'cancel';
  content?: Record<string, string | number | boolean | string[]>;
};
