import type { compareStrings } from '../en/compare.js';

export default {
  compare: '與另一次執行比較',
  comparison: '比較',
  closeComparison: '關閉比較',
  compareBefore: '之前',
  compareAfter: '之後',
  comparing: '正在比較…',
  compareArguments: '參數',
  compareData: '結構化內容',
  compareResult: '結果',
  noDifferences: '沒有差異',
  differenceCount: '差異：{count} 處',
  differencesShown: '第 {from}–{to} 處，共 {count} 處',
  differencesUnlisted: '僅列出前 {count} 處。',
  previousDifferences: '上一頁',
  nextDifferences: '下一頁',
  differenceLine: '第 {line} 行',
  argumentsNotCompared: '機密或未保留的參數不參與比較。',
  resultsNotCompared: '其中一個結果尚未傳回或未保留，因此不比較結果。',
} satisfies typeof compareStrings;
