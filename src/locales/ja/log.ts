import type { logStrings } from '../en/log.js';

export default {
  logRequest: 'リクエスト',
  logUnparsed: 'JSON-RPC 以外',
  logAnswer: '応答',
  logNotification: '通知',
  logCancelled: '応答が届く前にキャンセルされました。',
  logHeaders: 'ヘッダー',
  logDropped: '削除された古いメッセージ：{count} 件',
  logEarlier: '以前のメッセージを表示（{count}）',
  logMasked: '•••••• は機密情報です。この表示とコピーした内容では伏せられます。',
} satisfies typeof logStrings;
