import type { installStrings } from '../en/install.js';

export default {
  installTitle: '添加到你的客户端',
  installRemote: '远程',
  installLocal: '本地',
  installAddTo: '添加到 {client}',
  installInTerminal: '在终端中运行：',
  installInFile: '将以下内容添加到 {file}：',
  installOrInFile: '或将以下内容添加到 {file}：',
  installInDesktop:
    '在 Claude Desktop 中打开 Settings → Developer → Edit Config，将以下内容添加到 {file}，然后重启：',
  installOrConnector: '或在 Claude 中打开 Customize → Connectors，用此 URL 添加自定义连接器：',
  installReplace: '请将 {placeholder} 替换为你自己的值。',
  installAsksForKey: '服务器首次启动时，VS Code 会询问你的密钥。',
  installNotExpanded: '服务器的命令不经过 shell 运行。如果 {text} 代表你自己的值，请直接写出该值。',
  installClaudeStdio: 'Claude 的连接器无法启动命令，但 Claude Desktop 可以。',
  installClaudePrivate:
    'Claude 的连接器只能访问公开的 HTTPS 地址。Claude Desktop 可通过 mcp-remote（需要 Node.js）访问此地址。',
  installClaudeHeader:
    '只有开通了请求头（测试版）的账户，Claude 的连接器才能发送 {header}。Claude Desktop 可通过 mcp-remote（需要 Node.js）发送。',
  installCodexSse:
    'Codex 不支持此服务器的传输方式 HTTP+SSE，因此通过 mcp-remote（需要 Node.js）连接。',
  installNoServer: '没有可添加的服务器。请提供 endpoint，或包含程序名的 command。',
  installBadEndpoint: 'endpoint“{endpoint}”不是完整的 HTTP 或 HTTPS 地址。',
  installBadHeader: 'api-key-header 只接受请求头的名称，例如 X-API-Key。',
  installOpenQuote: 'command 中的 {quote} 没有闭合。',
  installBackslash: 'command 中有会被 shell 丢弃的反斜杠。请用单引号括起该词。',
  installNeedsShell:
    'command 中的 {character} 需要 shell，而客户端不使用 shell。如果它是文本，请加上引号；否则请用 sh -c 运行。',
  installUnknownClient: '没有名为“{name}”的客户端。可选：{known}。',
} satisfies typeof installStrings;
