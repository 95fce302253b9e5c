import type { stepsStrings } from '../en/steps.js';

export default {
  stepTaken: '来自“{tool}”。',
  stepNotRun: '先运行“{tool}”，即可填入此项。',
  stepFailed: '“{tool}”以错误结束。再次运行即可填入此项。',
  stepRecorded: '“{tool}”的结果来自录制，其中的值不会发给真实的服务器。请再次运行。',
  stepDiffers: '“{tool}”为此项提供了一个值。',
  stepNoMatch: '“{tool}”的结果在 {id}#{pointer} 处没有值。',
  stepMasked: '“{tool}”返回的这个值已被遮盖，请自行输入。',
  stepSecret: '“{tool}”的这个值是机密，只会传给同一服务器的机密字段。',
  stepUnknown: '此页面没有 id 为“{id}”的 playground。',
  stepNoField: 'args-from 指定了此参数，但表单中没有对应的字段。',
  stepBadJson: '属性“args-from”必须是使用双引号的 JSON 对象，例如 {"/id": "create#/id"}。',
  stepBadSource:
    'args-from 中的“{argument}”：“{reference}”必须是参数的指针和 ID#POINTER，例如 "/id": "create#/id"。',
  stepShow: '前往该步骤',
  stepUse: '使用该值',
} satisfies typeof stepsStrings;
