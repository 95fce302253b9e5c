import type { logStrings } from '../en/log.js';

export default {
  logRequest: '请求',
  logUnparsed: '非 JSON-RPC',
  logAnswer: '响应',
  logNotification: '通知',
  logCancelled: '在收到响应前已取消。',
  logHeaders: '标头',
  logDropped: '已丢弃较早的消息：{count}',
  logEarlier: '显示较早的消息（{count}）',
  logMasked: '•••••• 代表机密信息，在此处和复制的内容中均已隐藏。',
} satisfies typeof logStrings;
