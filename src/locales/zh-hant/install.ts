import type { installStrings } from '../en/install.js';

export default {
  installTitle: '加入你的用戶端',
  installRemote: '遠端',
  installLocal: '本機',
  installAddTo: '加入 {client}',
  installInTerminal: '在終端機中執行：',
  installInFile: '將以下內容加入 {file}：',
  installOrInFile: '或將以下內容加入 {file}：',
  installInDesktop:
    '在 Claude Desktop 中開啟 Settings → Developer → Edit Config，將以下內容加入 {file}，然後重新啟動：',
  installOrConnector: '或在 Claude 中開啟 Customize → Connectors，以此 URL 新增自訂連接器：',
  installReplace: '請將 {placeholder} 換成你自己的值。',
  installAsksForKey: '伺服器首次啟動時，VS Code 會詢問你的金鑰。',
  installNotExpanded: '伺服器的命令不經過 shell 執行。如果 {text} 代表你自己的值，請直接寫出該值。',
  installClaudeStdio: 'Claude 的連接器無法啟動命令，但 Claude Desktop 可以。',
  installClaudePrivate:
    'Claude 的連接器只能連到公開的 HTTPS 位址。Claude Desktop 可透過 mcp-remote（需要 Node.js）連到此位址。',
  installClaudeHeader:
    '只有已開通請求標頭（測試版）的帳戶，Claude 的連接器才能傳送 {header}。Claude Desktop 可透過 mcp-remote（需要 Node.js）傳送。',
  installCodexSse:
    'Codex 不支援此伺服器的傳輸方式 HTTP+SSE，因此透過 mcp-remote（需要 Node.js）連線。',
  installNoServer: '沒有可加入的伺服器。請提供 endpoint，或包含程式名稱的 command。',
  installBadEndpoint: 'endpoint「{endpoint}」不是完整的 HTTP 或 HTTPS 位址。',
  installBadHeader: 'api-key-header 只接受標頭的名稱，例如 X-API-Key。',
  installOpenQuote: 'command 中的 {quote} 沒有閉合。',
  installBackslash: 'command 中有會被 shell 捨棄的反斜線。請用單引號括住該詞。',
  installNeedsShell:
    'command 中的 {character} 需要 shell，而用戶端不使用 shell。如果它是文字，請加上引號；否則請用 sh -c 執行。',
  installUnknownClient: '沒有名為「{name}」的用戶端。可選：{known}。',
} satisfies typeof installStrings;
