import type { callsStrings } from '../en/calls.js';

export default {
  hiddenTool: '工具「{name}」未開放給此呼叫者。',
  invalidArguments: '「{name}」的參數無效。{detail}',
  uncheckedArguments: '無法檢查「{name}」的參數，因此沒有執行。{detail}',
  missingPermission: '本頁未授予「{name}」{permissions} 權限。',
  rateExceeded: '「{name}」每 {seconds} 秒最多執行 {calls} 次。請在 {wait} 秒後再試。',
  notApproved: '對「{name}」的呼叫未獲同意。',
  pageCancelled: '頁面取消了這次呼叫。',
  maskedArgument: '「{name}」中只是機密資訊的遮罩，因此沒有傳送。請輸入真正的值。',
  unsupportedRequest: '伺服器要求 {method}，但此用戶端不提供。',
  tooManyRounds: '伺服器已要求輸入 {count} 次，仍未完成。',
  taskCancelled: '伺服器取消了任務。{detail}',
  invalidFields: '有些欄位需要更正，請查看表單中各欄位的提示。',
} satisfies typeof callsStrings;
