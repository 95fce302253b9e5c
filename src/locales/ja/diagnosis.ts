import type { diagnosisStrings } from '../en/diagnosis.js';

export default {
  diagnosisUnreachable:
    '{url} から応答がありません。サーバーが停止しているか、アドレスが誤っている可能性があります。',
  diagnosisOffline: 'この端末はオフラインです。',
  diagnosisMixedContent:
    'https のページから http のアドレスは呼び出せません。サーバーを https にしてください。',
  diagnosisContentPolicy:
    'このページの Content-Security-Policy が {origin} への呼び出しを許可していません。',
  diagnosisLocalDenied:
    'ブラウザーがこのサイトからローカルネットワークへのアクセスを拒否しています。アドレスバー横のサイト設定で許可できます。',
  diagnosisLocalNetwork:
    '{url} から応答がありません。サーバーが起動していないか、ローカルネットワークへのアクセスが許可されていません。',
  diagnosisAllowOrigin:
    'サーバーは応答していますが、{origin} 向けの Access-Control-Allow-Origin ヘッダーがないようです。パスが誤っている場合も同じ症状になるため、アドレスも確認してください。',
  diagnosisHiddenSignIn:
    'サインインが必要なようですが、401 の応答に {origin} 向けの Access-Control-Allow-Origin ヘッダーがありません。',
  diagnosisAllowHeaders: 'サーバーの Access-Control-Allow-Headers に {names} が含まれていません。',
  diagnosisPreflight:
    'サーバーがプリフライトを拒否しているようです。OPTIONS リクエストには認証なしで 2xx を返す必要があります。',
  diagnosisAllowCredentials:
    'サーバーが {origin} からの Cookie を許可していないようです。CORS ヘッダーには「*」ではなくそのオリジンを指定します。',
  diagnosisExposeSession:
    '必要なセッション ID を読み取れません。Access-Control-Expose-Headers に Mcp-Session-Id がないようです。',
  diagnosisExposeChallenge:
    '必要な認証情報の種類を読み取れません。Access-Control-Expose-Headers に WWW-Authenticate がないようです。',
  diagnosisOrigin:
    'サーバーが 403 Forbidden を返しました。{origin} が許可されたオリジンに含まれていないようです。',
  diagnosisOtherPath:
    'MCP サーバーは {url} にあるようです。そのアドレスをエンドポイントにしてください。',
  diagnosisWebPage: '{url} はウェブページで、MCP エンドポイントではありません。',
  diagnosisNotFound: '{url} に MCP エンドポイントはありません（HTTP {status}）。',
  diagnosisMessageUrl:
    'サーバーのストリームはメッセージの送信先に {url} を指定していますが、そこでは受け付けられません。サーバーがプロキシのパスの接頭辞を認識していない可能性があります。',
  diagnosisSilentStream:
    '{url} のストリームに何も届きません。プロキシがバッファリングしている可能性があります。',
  diagnosisRateLimit: 'リクエストが多すぎます（HTTP 429）。しばらくしてから再試行してください。',
  diagnosisRetryAfter:
    'サーバーが混み合っています（HTTP {status}）。{seconds} 秒後に再試行してください。',
  diagnosisGateway:
    'ゲートウェイがサーバーから応答を得られませんでした（HTTP {status}）。停止中か起動中の可能性があります。',
  diagnosisServerError:
    'サーバーが HTTP {status} で失敗しました。原因はサーバーのログを確認してください。',
} satisfies typeof diagnosisStrings;
