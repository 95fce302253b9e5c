import type { installStrings } from '../en/install.js';

export default {
  installTitle: 'クライアントに追加',
  installRemote: 'リモート',
  installLocal: 'ローカル',
  installAddTo: '{client} に追加',
  installInTerminal: 'ターミナルで次を実行します：',
  installInFile: '{file} に次を追加します：',
  installOrInFile: 'または {file} に次を追加します：',
  installInDesktop:
    'Claude Desktop で「設定 → 開発者 → 設定を編集」を開き、{file} に次を追加して再起動します：',
  installOrConnector:
    'または Claude で「カスタマイズ → コネクタ」を開き、次の URL でカスタムコネクタを追加します：',
  installReplace: '{placeholder} はご自身の値に置き換えてください。',
  installAsksForKey: 'サーバーの初回起動時に VS Code がキーの入力を求めます。',
  installNotExpanded:
    'サーバーのコマンドはシェルを介さずに実行されます。{text} がご自身の値を表す場合は、その値を直接書いてください。',
  installClaudeStdio: 'Claude のコネクタはコマンドを起動できません。Claude Desktop では可能です。',
  installClaudePrivate:
    'Claude のコネクタは公開された HTTPS アドレスにしか接続できません。Claude Desktop では mcp-remote（Node.js が必要）経由で接続できます。',
  installClaudeHeader:
    'Claude のコネクタが {header} を送信できるのは、リクエストヘッダー（ベータ）が使えるアカウントだけです。Claude Desktop では mcp-remote（Node.js が必要）経由で送信できます。',
  installCodexSse:
    'Codex はこのサーバーのトランスポート（HTTP+SSE）に対応していないため、mcp-remote（Node.js が必要）経由で接続します。',
  installNoServer:
    '追加するサーバーがありません。endpoint か、プログラム名を含む command を指定してください。',
  installBadEndpoint: 'endpoint「{endpoint}」は完全な HTTP または HTTPS のアドレスではありません。',
  installBadHeader: 'api-key-header には X-API-Key のようなヘッダー名だけを指定します。',
  installOpenQuote: 'command の {quote} が閉じられていません。',
  installBackslash:
    'command に、シェルでは消えてしまうバックスラッシュがあります。その語を一重引用符で囲んでください。',
  installNeedsShell:
    'command の {character} にはシェルが必要ですが、クライアントはシェルを使いません。文字として渡すなら引用符で囲み、そうでなければ sh -c で実行してください。',
  installUnknownClient: 'クライアント「{name}」はありません。次から選んでください：{known}',
} satisfies typeof installStrings;
