import type { callsStrings } from '../en/calls.js';

export default {
  hiddenTool: '工具“{name}”未开放给此调用方。',
  invalidArguments: '“{name}”的参数无效。{detail}',
  uncheckedArguments: '无法检查“{name}”的参数，因此没有运行。{detail}',
  missingPermission: '本页未授予“{name}”{permissions} 权限。',
  rateExceeded: '“{name}”每 {seconds} 秒最多运行 {calls} 次。请在 {wait} 秒后再试。',
  notApproved: '对“{name}”的调用未获同意。',
  pageCancelled: '页面取消了这次调用。',
  maskedArgument: '“{name}”中只是机密信息的掩码，因此没有发送。请输入真实的值。',
  unsupportedRequest: '服务器要求 {method}，但此客户端不提供。',
  tooManyRounds: '服务器已要求输入 {count} 次，仍未完成。',
  taskCancelled: '服务器取消了任务。{detail}',
  invalidFields: '有些字段需要更正，请查看表单中各字段的提示。',
} satisfies typeof callsStrings;
