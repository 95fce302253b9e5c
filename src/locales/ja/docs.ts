import type { docsStrings } from '../en/docs.js';

export default {
  docsUnnamed: 'MCP サーバー',
  docsVersion: 'バージョン {version}',
  docsSummary: '{name} のツール、プロンプト、リソース。',
  docsOverview: '概要',
  docsNoParameters: 'パラメーターはありません。',
  docsAlternative: '選択肢 {number}',
  docsSample: '引数のサンプル',
  docsSampleNote: 'これらの値はスキーマから作成した架空のものです。',
  docsTryIt: '試す',
  docsGenerated: 'mcp-playground docs が生成したファイルです。変更は上書きされます。',
} satisfies typeof docsStrings;
