import type { signInStrings } from '../en/sign-in.js';

export default {
  signIn: '登录',
  signOut: '退出登录',
  signInWaiting: '请在另一个窗口完成登录。',
  signInLink: '没有出现窗口？打开登录页面',
  apiKey: 'API 密钥（{header}）',
  apiKeyHint: '只会发送到 {host}，并保留到此标签页关闭为止。',
  useKey: '使用密钥',
  forgetKey: '清除密钥',
  keyRefused: '服务器拒绝了此密钥（HTTP {status}）。',
  oauthMoreScope: '这需要额外的权限，请再次登录以授权。',
  oauthNotOffered: '服务器没有说明要到哪里登录，或是它的 CORS 规则使本页无法读取。',
  oauthNoMetadata: '本页读不到登录服务 {issuer} 的元数据，它可能不允许 CORS。',
  oauthWrongResource: '服务器的登录元数据属于 {resource}，而不是此端点。',
  oauthWrongIssuer: '登录服务 {issuer} 的元数据写的是另一个签发者。',
  oauthIssuerChanged: '服务器现在使用登录服务 {issuer}，并非此客户端注册的那一个。',
  oauthInsecure: '登录需要 https 网址，而“{url}”不是。',
  oauthNoPkce: '登录服务 {issuer} 不提供 MCP 要求的 PKCE（S256）。',
  oauthNoClient:
    '登录服务 {issuer} 不允许本页自行注册。请在该处注册此重定向网址，并设置 oauth-client-id。',
  oauthRegistration: '登录服务拒绝注册本页：{detail}',
  oauthForeignRedirect: '登录完成后返回的页面必须位于本页的来源 {origin}。',
  oauthDenied: '登录遭到拒绝：{detail}',
  oauthBadAnswer: '无法接受登录服务的响应：{detail}',
  oauthUnreachable: '无法连接 {url}。它可能已停止，或 CORS 不允许本页访问。',
  oauthPkceUnlisted:
    '登录服务 {issuer} 未声明支持 MCP 要求的 PKCE（S256）。如果它支持，请在该服务注册客户端并设置 oauth-client-id。',
  oauthDeclined: '未授予访问权限。如需允许，请重新登录。',
  oauthUnavailable: '登录服务暂时不可用（HTTP {status}）。请稍后重试。',
} satisfies typeof signInStrings;
