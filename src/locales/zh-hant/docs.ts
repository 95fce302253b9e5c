import type { docsStrings } from '../en/docs.js';

export default {
  docsUnnamed: 'MCP 伺服器',
  docsVersion: '版本 {version}',
  docsSummary: '{name} 的工具、提示詞和資源。',
  docsOverview: '概覽',
  docsNoParameters: '沒有參數。',
  docsAlternative: '備選 {number}',
  docsSample: '範例引數',
  docsSampleNote: '這些值是依據 schema 虛構的。',
  docsTryIt: '試試看',
  docsGenerated: '由 mcp-playground docs 產生，任何修改都會被覆寫。',
} satisfies typeof docsStrings;
