import type { snapshotStrings } from '../en/snapshot.js';

export default {
  snapshotUnreachable: '无法加载快照 {url}。',
  snapshotMissing: '无法加载快照 {url}：HTTP {status}。',
  snapshotTooLarge: '快照 {url} 超过 64 MiB 的上限。',
  snapshotNotJson: '无法将快照 {url} 解析为 JSON：{detail}',
  snapshotUnknown: '{url} 既不是快照，也不是保存的 tools/list 响应。',
  snapshotMalformed: '快照 {url} 在 {pointer} 处格式有误。',
  snapshotTooNew: '快照 {url} 的格式版本为 {version}，请更新 mcp-playground-element 才能读取。',
  snapshotNoRecording: '没有 {name} 使用此输入的录制结果。快照只能重现它的示例。',
} satisfies typeof snapshotStrings;
