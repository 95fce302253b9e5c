import type { composerStrings } from '../en/composer.js';

export default {
  assistantMessage: 'ふつうの言葉で依頼できます',
  assistantSend: '送信',
  assistantStop: '停止',
  assistantNoModel: 'モデルが接続されていません。最も近いツールを探すことだけができます。',
  assistantConnect: '接続方法',
  assistantConnectHint:
    'llama.cpp、Ollama、自前のプロキシなど OpenAI 互換のサーバーを指定するか、api="anthropic" を使います。',
} satisfies typeof composerStrings;
