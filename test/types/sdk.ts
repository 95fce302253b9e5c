// Compiles only while our types and the official SDK's can stand in for each other.
import type * as Sdk from '@modelcontextprotocol/client';
import type * as Own from '../../src/protocol/mcp-types.js';

type Shapes = {
  CallToolResult: [Own.CallToolResult, Sdk.CallToolResult];
  ContentBlock: [Own.ContentBlock, Sdk.ContentBlock];
  ElicitRequestParams: [Own.ElicitRequestParams, Sdk.ElicitRequestParams];
  ElicitResult: [Own.ElicitResult, Sdk.ElicitResult];
  GetPromptResult: [Own.GetPromptResult, Sdk.GetPromptResult];
  Implementation: [Own.Implementation, Sdk.Implementation];
  Prompt: [Own.Prompt, Sdk.Prompt];
  ReadResourceResult: [Own.ReadResourceResult, Sdk.ReadResourceResult];
  Resource: [Own.Resource, Sdk.Resource];
  ResourceTemplate: [Own.ResourceTemplate, Sdk.ResourceTemplateType];
  Tool: [Own.Tool, Sdk.Tool];
};

// With every member required, an optional one that only one side has is an error too.
type Side<Index extends 0 | 1> = {
  [Name in keyof Shapes]: [Shapes[Name][Index], Required<Shapes[Name][Index]>];
};

export const toSdk = (own: Side<0>): Side<1> => own;
export const fromSdk = (sdk: Side<1>): Side<0> => sdk;
