import type { diagnosisStrings } from '../en/diagnosis.js';

export default {
  diagnosisUnreachable: '{url} 没有响应，可能是服务器未启动或网址有误。',
  diagnosisOffline: '此设备目前离线。',
  diagnosisMixedContent: 'https 页面无法调用 http 网址，服务器需要改用 https。',
  diagnosisContentPolicy: '本页的 Content-Security-Policy 不允许调用 {origin}。',
  diagnosisLocalDenied: '浏览器不允许此网站访问你的本地网络，可在地址栏旁的网站设置中允许。',
  diagnosisLocalNetwork:
    '{url} 没有响应，可能是服务器未启动，或浏览器尚未允许此网站访问你的本地网络。',
  diagnosisAllowOrigin:
    '服务器有响应，但可能缺少针对 {origin} 的 Access-Control-Allow-Origin 标头。路径有误时也会如此，请一并检查地址。',
  diagnosisHiddenSignIn:
    '服务器可能要求登录，但它的 401 响应缺少针对 {origin} 的 Access-Control-Allow-Origin 标头。',
  diagnosisAllowHeaders: '服务器的 Access-Control-Allow-Headers 没有列出 {names}。',
  diagnosisPreflight:
    '服务器可能拒绝了浏览器的预检：这个 OPTIONS 请求必须在未登录时得到 2xx 响应。',
  diagnosisAllowCredentials:
    '服务器可能不允许来自 {origin} 的 Cookie：CORS 标头必须写出该来源，不能用“*”。',
  diagnosisExposeSession:
    '本页读不到服务器要求的会话 ID，可能是 Access-Control-Expose-Headers 没有列出 Mcp-Session-Id。',
  diagnosisExposeChallenge:
    '本页读不到服务器要求哪种认证，可能是 Access-Control-Expose-Headers 没有列出 WWW-Authenticate。',
  diagnosisOrigin: '服务器响应了 403 Forbidden，可能是 {origin} 不在它允许的来源之中。',
  diagnosisOtherPath: 'MCP 服务器可能位于 {url}，请改用该网址作为端点。',
  diagnosisWebPage: '{url} 是网页，不是 MCP 端点。',
  diagnosisNotFound: '{url} 没有 MCP 端点（HTTP {status}）。',
  diagnosisMessageUrl:
    '服务器的流指定将消息发往 {url}，但该地址不接收消息，可能是服务器不知道代理的路径前缀。',
  diagnosisSilentStream: '{url} 的流一直没有内容，可能是被代理缓冲了。',
  diagnosisRateLimit: '请求过多（HTTP 429），请稍后再试。',
  diagnosisRetryAfter: '服务器繁忙（HTTP {status}），请在 {seconds} 秒后再试。',
  diagnosisGateway: '网关得不到服务器的响应（HTTP {status}），服务器可能已停止或正在启动。',
  diagnosisServerError: '服务器发生错误（HTTP {status}），原因请查看它的日志。',
} satisfies typeof diagnosisStrings;
