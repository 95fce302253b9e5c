import type { compareStrings } from '../en/compare.js';

export default {
  compare: '与另一次运行比较',
  comparison: '比较',
  closeComparison: '关闭比较',
  compareBefore: '之前',
  compareAfter: '之后',
  comparing: '正在比较…',
  compareArguments: '参数',
  compareData: '结构化内容',
  compareResult: '结果',
  noDifferences: '没有差异',
  differenceCount: '差异：{count} 处',
  differencesShown: '第 {from}–{to} 处，共 {count} 处',
  differencesUnlisted: '仅列出前 {count} 处。',
  previousDifferences: '上一页',
  nextDifferences: '下一页',
  differenceLine: '第 {line} 行',
  argumentsNotCompared: '机密或未保留的参数不参与比较。',
  resultsNotCompared: '其中一个结果尚未返回或未保留，因此不比较结果。',
} satisfies typeof compareStrings;
