import type { appStrings } from '../en/app.js';

export default {
  appTitle: '{name} のアプリ',
  appLoading: 'アプリを読み込み中…',
  appFailed: 'このツールのアプリを表示できません。',
  appClosed: 'アプリは終了しました。もう一度開くにはツールを実行してください。',
  appWantsCall:
    'アプリが {name} を実行しようとしています。データが削除または上書きされる可能性があります。',
  appWantsLink: 'アプリがリンクを開こうとしています。',
  appLog: 'アプリからのメッセージ',
  appUnreadable: 'サーバーが画面を送信しませんでした。{detail}',
  appNotHtml: '{uri} の種類が text/html;profile=mcp-app ではありません。',
  appNoSandbox:
    'サンドボックスページを読み込めませんでした。サイトは {page} を配信し、フレーム内での実行を許可する必要があります。',
  appLeft: 'フレームの外へ移動しようとしたため停止しました。',
  appBusy: 'アプリの処理中のリクエストが上限の {count} 件に達しています。',
} satisfies typeof appStrings;
