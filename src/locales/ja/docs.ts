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
  docsMenu: 'メニュー',
  docsSkip: '本文へ移動',
  docsDarkMode: 'ダークモード',
  docsShowAll: '{count} 件をすべて表示',
  docsPrevious: '前へ',
  docsNext: '次へ',
  docsRequest: 'リクエスト',
  docsResponse: 'レスポンス',
  docsSampleValues: 'スキーマから作ったサンプル値',
  docsSearchHint: '名前、説明、パラメーター',
  docsSearchLoading: '検索を読み込み中…',
  docsSearchFailed: '検索を読み込めませんでした。',
  docsNeedsServer:
    'ここで試すには、スクリプトを有効にして、このページを Web サーバーから開いてください。',
} satisfies typeof docsStrings;
