import type { appStrings } from '../en/app.js';

export default {
  appTitle: '{name} 的應用',
  appLoading: '正在載入應用…',
  appFailed: '無法顯示此工具的應用。',
  appClosed: '應用已關閉。執行工具即可再次開啟。',
  appWantsCall: '應用想要執行 {name}，這可能會刪除或覆寫資料。',
  appWantsLink: '應用想要開啟連結。',
  appLog: '來自應用的訊息',
  appUnreadable: '伺服器沒有傳送它的畫面。{detail}',
  appNotHtml: '{uri} 的類型不是 text/html;profile=mcp-app。',
  appNoSandbox: '無法載入沙箱頁面。網站必須提供 {page}，並允許它在框架中執行。',
  appLeft: '它試圖離開框架，因此已被停止。',
  appBusy: '應用進行中的請求已達 {count} 個的上限。',
} satisfies typeof appStrings;
