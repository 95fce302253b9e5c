import type { snapshotStrings } from '../en/snapshot.js';

export default {
  snapshotUnreachable: 'スナップショット {url} を読み込めませんでした。',
  snapshotMissing: 'スナップショット {url} を読み込めませんでした：HTTP {status}',
  snapshotTooLarge: 'スナップショット {url} が上限の 64 MiB を超えています。',
  snapshotNotJson: 'スナップショット {url} を JSON として読み取れません：{detail}',
  snapshotUnknown: '{url} はスナップショットでも、保存された tools/list の応答でもありません。',
  snapshotMalformed: 'スナップショット {url} の {pointer} の形式が不正です。',
  snapshotTooNew:
    'スナップショット {url} の形式はバージョン {version} です。mcp-playground-element を更新してください。',
  snapshotNoRecording:
    'この入力での {name} の記録はありません。スナップショットで再生できるのは例だけです。',
} satisfies typeof snapshotStrings;
