import type { stepsStrings } from '../en/steps.js';

export default {
  stepTaken: '「{tool}」の結果から入力しました。',
  stepNotRun: '先に「{tool}」を実行すると、ここに入力されます。',
  stepFailed: '「{tool}」はエラーで終了しました。もう一度実行すると、ここに入力されます。',
  stepRecorded:
    '「{tool}」の結果は記録の再生です。その値は実際のサーバーには送られません。もう一度実行してください。',
  stepDiffers: '「{tool}」がこの項目の値を返しました。',
  stepNoMatch: '「{tool}」の結果の {id}#{pointer} に値がありません。',
  stepMasked: '「{tool}」はこの値を伏せて返しました。ご自身で入力してください。',
  stepSecret: '「{tool}」のこの値は秘密情報です。同じサーバーの秘密情報用の項目にのみ渡されます。',
  stepUnknown: 'このページに id が「{id}」のプレイグラウンドはありません。',
  stepNoField: 'args-from がこの引数を指定していますが、フォームに該当する項目がありません。',
  stepBadJson:
    '属性「args-from」には、{"/id": "create#/id"} のように二重引用符を使った JSON オブジェクトを指定してください。',
  stepBadSource:
    'args-from の「{argument}」:「{reference}」は、"/id": "create#/id" のように引数のポインターと ID#POINTER で指定してください。',
  stepShow: 'その手順へ移動',
  stepUse: 'この値を使う',
} satisfies typeof stepsStrings;
