import type { stepsStrings } from '../en/steps.js';

export default {
  stepTaken: '來自「{tool}」。',
  stepNotRun: '先執行「{tool}」，即可填入此欄。',
  stepFailed: '「{tool}」以錯誤結束。再執行一次即可填入此欄。',
  stepRecorded: '「{tool}」的結果來自錄製，其中的值不會傳給真實的伺服器。請再執行一次。',
  stepDiffers: '「{tool}」為此欄提供了一個值。',
  stepNoMatch: '「{tool}」的結果在 {id}#{pointer} 沒有值。',
  stepMasked: '「{tool}」傳回的這個值已被遮蔽，請自行輸入。',
  stepSecret: '「{tool}」的這個值是機密，只會傳給同一伺服器的機密欄位。',
  stepUnknown: '此頁面沒有 id 為「{id}」的 playground。',
  stepNoField: 'args-from 指定了此引數，但表單中沒有對應的欄位。',
  stepBadJson: '屬性「args-from」必須是使用雙引號的 JSON 物件，例如 {"/id": "create#/id"}。',
  stepBadSource:
    'args-from 中的「{argument}」：「{reference}」必須是引數的指標和 ID#POINTER，例如 "/id": "create#/id"。',
  stepShow: '前往該步驟',
  stepUse: '使用該值',
} satisfies typeof stepsStrings;
