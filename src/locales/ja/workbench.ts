import type { workbenchStrings } from '../en/workbench.js';

export default {
  restart: '再起動',
  reconnect: '再接続',
  runAgain: '再実行',
  cannotRepeat:
    'その呼び出しの引数の一部は、再読み込み後に保持されていません。入力して「実行」を押してください。',
  watching: '{paths} を監視中',
  serverOutput: '出力',
  callOutput: 'サーバーの出力 (stderr)',
  outputShared: '別の呼び出しも実行中だったため、その出力が含まれている可能性があります。',
  saveExample: '例として保存',
  serveAway: 'serve が停止しました。もう一度起動すると、このページはそのまま使えます。',
} satisfies typeof workbenchStrings;
