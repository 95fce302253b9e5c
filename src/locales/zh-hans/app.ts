import type { appStrings } from '../en/app.js';

export default {
  appTitle: '{name} 的应用',
  appLoading: '正在加载应用…',
  appFailed: '无法显示此工具的应用。',
  appClosed: '应用已关闭。运行工具即可再次打开。',
  appWantsCall: '应用想要运行 {name}，这可能会删除或覆盖数据。',
  appWantsLink: '应用想要打开链接。',
  appLog: '来自应用的消息',
  appUnreadable: '服务器没有发送它的界面。{detail}',
  appNotHtml: '{uri} 的类型不是 text/html;profile=mcp-app。',
  appNoSandbox: '无法加载沙箱页面。网站必须提供 {page}，并允许它在框架中运行。',
  appLeft: '它试图离开框架，因此已被停止。',
  appBusy: '应用进行中的请求已达 {count} 个的上限。',
} satisfies typeof appStrings;
