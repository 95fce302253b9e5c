import type { logStrings } from '../en/log.js';

export default {
  logRequest: '請求',
  logUnparsed: '非 JSON-RPC',
  logAnswer: '回應',
  logNotification: '通知',
  logCancelled: '在收到回應前已取消。',
  logHeaders: '標頭',
  logDropped: '已捨棄較早的訊息：{count}',
  logEarlier: '顯示較早的訊息（{count}）',
  logMasked: '•••••• 代表機密資訊，在此處和複製的內容中均已隱藏。',
} satisfies typeof logStrings;
