import type { compareStrings } from '../en/compare.js';

export default {
  compare: '別の実行と比較',
  comparison: '比較',
  closeComparison: '比較を閉じる',
  compareBefore: '変更前',
  compareAfter: '変更後',
  comparing: '比較中…',
  compareArguments: '引数',
  compareData: '構造化コンテンツ',
  compareResult: '結果',
  noDifferences: '差分なし',
  differenceCount: '差分：{count} 件',
  differencesShown: '{count} 件中 {from}–{to}',
  differencesUnlisted: '最初の {count} 件のみ表示します。',
  previousDifferences: '前へ',
  nextDifferences: '次へ',
  differenceLine: '{line} 行目',
  argumentsNotCompared: '秘密の引数と保持されていない引数は比較されません。',
  resultsNotCompared: '一方の結果が未着か保持されていないため、結果は比較されません。',
} satisfies typeof compareStrings;
