import type { signInStrings } from '../en/sign-in.js';

export default {
  signIn: 'サインイン',
  signInAgain: 'もう一度サインイン',
  signOut: 'サインアウト',
  signInWaiting: '別のウィンドウでサインインを完了してください。',
  signInLink: 'ウィンドウが開かない場合はサインインページへ',
  apiKey: 'API キー（{header}）',
  apiKeyHint: '{host} にのみ送信され、このタブを閉じるまで保持されます。',
  useKey: 'キーを使う',
  forgetKey: 'キーを消去',
  keyRefused: 'サーバーがこのキーを拒否しました（HTTP {status}）。',
  keyRequired: 'このサーバーには有効なキーが必要です。',
  keyForbidden:
    'サーバーはこのキーでのリクエストを許可しませんでした（HTTP 403）。別のキーを入力できます。',
  serverSays: 'サーバーからの説明：{detail}',
  oauthTokenRefused: 'サインイン済みですが、サーバーがトークンを受け付けません（HTTP 401）。',
  oauthMoreScope: '追加の権限が必要です。もう一度サインインして許可してください。',
  oauthNotOffered: 'サーバーがサインイン先を示していないか、CORS の設定で読み取れません。',
  oauthNoMetadata:
    'サインインサービス {issuer} のメタデータを読み取れません。CORS が許可されていない可能性があります。',
  oauthWrongResource:
    'サインインのメタデータは {resource} 用で、このエンドポイント用ではありません。',
  oauthWrongIssuer: 'サインインサービス {issuer} のメタデータが別の発行者を示しています。',
  oauthIssuerChanged:
    'サーバーは現在 {issuer} を使用しており、このクライアントの登録先とは異なります。',
  oauthInsecure: 'サインインには https のアドレスが必要ですが、「{url}」は該当しません。',
  oauthNoPkce: 'サインインサービス {issuer} は、MCP に必須の PKCE（S256）に対応していません。',
  oauthNoClient:
    'サインインサービス {issuer} は自動登録に対応していません。このリダイレクト先を登録し、oauth-client-id を設定してください。',
  oauthRegistration: 'サインインサービスがこのページの登録を拒否しました：{detail}',
  oauthForeignRedirect:
    'コールバックページは、このページと同じオリジン {origin} に置く必要があります。',
  oauthDenied: 'サインインが拒否されました：{detail}',
  oauthBadAnswer: 'サインインサービスの応答を受け入れられません：{detail}',
  oauthUnreachable:
    '{url} に接続できませんでした。停止しているか、CORS で許可されていない可能性があります。',
  oauthPkceUnlisted:
    'サインインサービス {issuer} は、MCP が必須とする PKCE（S256）への対応を明示していません。対応している場合は、そこでクライアントを登録して oauth-client-id を設定してください。',
  oauthDeclined: 'アクセスは許可されませんでした。許可する場合は、もう一度サインインしてください。',
  oauthUnavailable:
    'サインインサービスは現在利用できません（HTTP {status}）。しばらくしてからもう一度お試しください。',
  keyCharacters:
    'キーに全角文字、飾り引用符、見えない文字は使えません。もう一度貼り付けてください。',
} satisfies typeof signInStrings;
