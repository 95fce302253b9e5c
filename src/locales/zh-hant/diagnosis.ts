import type { diagnosisStrings } from '../en/diagnosis.js';

export default {
  diagnosisUnreachable: '{url} 沒有回應，可能是伺服器未啟動或網址有誤。',
  diagnosisOffline: '此裝置目前離線。',
  diagnosisMixedContent: 'https 頁面無法呼叫 http 網址，伺服器需要改用 https。',
  diagnosisContentPolicy: '本頁的 Content-Security-Policy 不允許呼叫 {origin}。',
  diagnosisLocalDenied: '瀏覽器不允許此網站存取你的區域網路，可在網址列旁的網站設定中允許。',
  diagnosisLocalNetwork:
    '{url} 沒有回應，可能是伺服器未啟動，或瀏覽器尚未允許此網站存取你的區域網路。',
  diagnosisAllowOrigin:
    '伺服器有回應，但可能缺少針對 {origin} 的 Access-Control-Allow-Origin 標頭。路徑有誤時也會如此，請一併檢查位址。',
  diagnosisHiddenSignIn:
    '伺服器可能要求登入，但它的 401 回應缺少針對 {origin} 的 Access-Control-Allow-Origin 標頭。',
  diagnosisAllowHeaders: '伺服器的 Access-Control-Allow-Headers 沒有列出 {names}。',
  diagnosisPreflight:
    '伺服器可能拒絕了瀏覽器的預檢：這個 OPTIONS 請求必須在未登入時得到 2xx 回應。',
  diagnosisAllowCredentials:
    '伺服器可能不允許來自 {origin} 的 Cookie：CORS 標頭必須寫出該來源，不能用「*」。',
  diagnosisExposeSession:
    '本頁讀不到伺服器要求的工作階段 ID，可能是 Access-Control-Expose-Headers 沒有列出 Mcp-Session-Id。',
  diagnosisExposeChallenge:
    '本頁讀不到伺服器要求哪種認證，可能是 Access-Control-Expose-Headers 沒有列出 WWW-Authenticate。',
  diagnosisOrigin: '伺服器回應了 403 Forbidden，可能是 {origin} 不在它允許的來源之中。',
  diagnosisOtherPath: 'MCP 伺服器可能位於 {url}，請改用該網址作為端點。',
  diagnosisWebPage: '{url} 是網頁，不是 MCP 端點。',
  diagnosisNotFound: '{url} 沒有 MCP 端點（HTTP {status}）。',
  diagnosisMessageUrl:
    '伺服器的串流指定將訊息送往 {url}，但該位址不接收訊息，可能是伺服器不知道代理的路徑前綴。',
  diagnosisSilentStream: '{url} 的串流一直沒有內容，可能是被代理緩衝了。',
  diagnosisRateLimit: '請求過多（HTTP 429），請稍後再試。',
  diagnosisRetryAfter: '伺服器繁忙（HTTP {status}），請在 {seconds} 秒後再試。',
  diagnosisGateway: '閘道器得不到伺服器的回應（HTTP {status}），伺服器可能已停止或正在啟動。',
  diagnosisServerError: '伺服器發生錯誤（HTTP {status}），原因請查看它的日誌。',
} satisfies typeof diagnosisStrings;
