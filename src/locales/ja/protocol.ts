import type { protocolStrings } from '../en/protocol.js';

export default {
  badEndpoint: '「{url}」は http または https のアドレスではありません。',
  badHeader: 'ヘッダー「{name}」に HTTP で使えない文字が含まれています。',
  unreachable: '{url} に接続できませんでした。',
  redirected: 'サーバーは {url} にリダイレクトします。そのアドレスをエンドポイントにしてください。',
  redirectHidden:
    'リダイレクト先をブラウザーが公開しません。最終的なアドレスをエンドポイントにしてください。',
  unauthorized: 'このサーバーにはサインインが必要です。',
  sessionExpired: 'サーバーがセッションを終了しました。',
  httpError: 'サーバーが HTTP {status} を返しました。{detail}',
  notMcp: '{url} の応答は MCP ではありません：{detail}',
  rpcError: '{detail}（エラー {code}）',
  noSharedVersion:
    '共通のプロトコルバージョンがありません。サーバーは {theirs}、このクライアントは {ours} に対応しています。',
  noAnswer: '応答がないまま接続が終了しました。',
  unreadableAnswer: 'サーバーから JSON-RPC として正しくない内容が届きました: {detail}',
  wrongId: 'サーバーの応答にリクエストの ID ({id}) がありません: {detail}',
  bridgeFailed: 'サーバーで障害が発生しました: {detail}',
  notWatched: 'サーバーは {uri} の変更を通知しません。',
  timeout: 'サーバーから {seconds} 秒間応答がありませんでした。',
  closed: '接続は閉じられました。',
  tooLarge: 'サーバーのメッセージが上限の 64 MiB を超えています。',
  tooDeep: 'サーバーのメッセージの入れ子が上限の 256 階層を超えています。',
  tooManyItems: '{method} の項目数が上限の 20,000 件を超えています。',
  tooManyPages: '{method} のページ数が上限の 1,000 を超えています。',
  mayHaveRun: '呼び出しは実行された可能性があります。',
} satisfies typeof protocolStrings;
