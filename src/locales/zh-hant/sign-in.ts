import type { signInStrings } from '../en/sign-in.js';

export default {
  signIn: '登入',
  signOut: '登出',
  signInWaiting: '請在另一個視窗完成登入。',
  signInLink: '沒有出現視窗？開啟登入頁面',
  apiKey: 'API 金鑰（{header}）',
  apiKeyHint: '只會傳送到 {host}，並保留到此分頁關閉為止。',
  useKey: '使用金鑰',
  forgetKey: '清除金鑰',
  keyRefused: '伺服器拒絕了此金鑰（HTTP {status}）。',
  oauthMoreScope: '這需要額外的權限，請再次登入以授權。',
  oauthNotOffered: '伺服器沒有說明要到哪裡登入，或是它的 CORS 規則使本頁無法讀取。',
  oauthNoMetadata: '本頁讀不到登入服務 {issuer} 的中繼資料，它可能不允許 CORS。',
  oauthWrongResource: '伺服器的登入中繼資料屬於 {resource}，而不是此端點。',
  oauthWrongIssuer: '登入服務 {issuer} 的中繼資料寫的是另一個簽發者。',
  oauthIssuerChanged: '伺服器現在使用登入服務 {issuer}，並非此用戶端註冊的那一個。',
  oauthInsecure: '登入需要 https 網址，而「{url}」不是。',
  oauthNoPkce: '登入服務 {issuer} 不提供 MCP 要求的 PKCE（S256）。',
  oauthNoClient:
    '登入服務 {issuer} 不允許本頁自行註冊。請在該處註冊此重新導向網址，並設定 oauth-client-id。',
  oauthRegistration: '登入服務拒絕註冊本頁：{detail}',
  oauthForeignRedirect: '登入完成後返回的頁面必須位於本頁的來源 {origin}。',
  oauthDenied: '登入遭到拒絕：{detail}',
  oauthBadAnswer: '無法接受登入服務的回應：{detail}',
  oauthUnreachable: '無法連上 {url}。它可能已停止，或 CORS 不允許本頁存取。',
  oauthPkceUnlisted:
    '登入服務 {issuer} 未宣告支援 MCP 要求的 PKCE（S256）。如果它支援，請在該服務註冊用戶端並設定 oauth-client-id。',
  oauthDeclined: '未授予存取權限。如要允許，請重新登入。',
  oauthUnavailable: '登入服務暫時無法使用（HTTP {status}）。請稍後再試。',
} satisfies typeof signInStrings;
