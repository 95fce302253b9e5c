import type { docsStrings } from '../en/docs.js';

export default {
  docsUnnamed: 'MCP 服务器',
  docsVersion: '版本 {version}',
  docsSummary: '{name} 的工具、提示词和资源。',
  docsOverview: '概览',
  docsNoParameters: '没有参数。',
  docsAlternative: '备选 {number}',
  docsSample: '示例参数',
  docsSampleNote: '这些值是根据 schema 虚构的。',
  docsTryIt: '试一试',
  docsGenerated: '由 mcp-playground docs 生成，任何修改都会被覆盖。',
} satisfies typeof docsStrings;
