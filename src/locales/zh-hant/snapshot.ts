import type { snapshotStrings } from '../en/snapshot.js';

export default {
  snapshotUnreachable: '無法載入快照 {url}。',
  snapshotMissing: '無法載入快照 {url}：HTTP {status}。',
  snapshotTooLarge: '快照 {url} 超過 64 MiB 的上限。',
  snapshotNotJson: '無法將快照 {url} 解析為 JSON：{detail}',
  snapshotUnknown: '{url} 既不是快照，也不是儲存下來的 tools/list 回應。',
  snapshotMalformed: '快照 {url} 在 {pointer} 處格式有誤。',
  snapshotTooNew: '快照 {url} 的格式版本為 {version}，請更新 mcp-playground-element 才能讀取。',
  snapshotNoRecording: '沒有 {name} 使用此輸入的錄製結果。快照只能重現它的範例。',
} satisfies typeof snapshotStrings;
