import type { workbenchStrings } from '../en/workbench.js';

export default {
  restart: '重新啟動',
  reconnect: '重新連線',
  runAgain: '再次執行',
  cannotRepeat: '該呼叫的部分參數在重新載入後未保留。請輸入後按「執行」。',
  watching: '正在監看 {paths}',
  serverOutput: '輸出',
  callOutput: '伺服器輸出 (stderr)',
  outputShared: '當時還有另一個呼叫在進行，部分內容可能來自該呼叫。',
  saveExample: '儲存為範例',
  serveAway: 'serve 已停止。再次啟動後，此頁面即可繼續使用。',
} satisfies typeof workbenchStrings;
