import type { workbenchStrings } from '../en/workbench.js';

export default {
  restart: '重启',
  reconnect: '重新连接',
  runAgain: '再次运行',
  cannotRepeat: '该调用的部分参数在重新加载后未保留。请输入后点击“运行”。',
  watching: '正在监视 {paths}',
  serverOutput: '输出',
  callOutput: '服务器输出 (stderr)',
  outputShared: '当时还有另一个调用在进行，部分内容可能来自该调用。',
  saveExample: '保存为示例',
  serveAway: 'serve 已停止。再次启动后，此页面即可继续使用。',
} satisfies typeof workbenchStrings;
