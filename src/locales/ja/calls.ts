import type { callsStrings } from '../en/calls.js';

export default {
  hiddenTool: 'ツール「{name}」はこの呼び出し元には公開されていません。',
  invalidArguments: '「{name}」の引数が正しくありません。{detail}',
  uncheckedArguments: '「{name}」の引数を検査できないため、実行しませんでした。{detail}',
  missingPermission: 'このページは「{name}」に権限 {permissions} を与えていません。',
  rateExceeded:
    '「{name}」は {seconds} 秒間に {calls} 回まで実行できます。{wait} 秒後に再試行してください。',
  notApproved: '「{name}」の呼び出しは承認されませんでした。',
  pageCancelled: 'ページが呼び出しをキャンセルしました。',
  maskedArgument:
    '「{name}」には機密情報の伏せ字しか入っていないため、送信しませんでした。実際の値を入力してください。',
  unsupportedRequest: 'サーバーが {method} を要求しましたが、このクライアントは対応していません。',
  tooManyRounds: 'サーバーは {count} 回入力を求めても完了しませんでした。',
  taskCancelled: 'サーバーがタスクをキャンセルしました。{detail}',
  invalidFields: '修正が必要な項目があります。フォームの各項目のメッセージを確認してください。',
} satisfies typeof callsStrings;
