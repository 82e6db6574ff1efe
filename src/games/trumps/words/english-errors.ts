export const englishErrors = {
  'direction-not-allowed': (call: { category: string; direction: 'more' | 'less' }): string =>
    `In that category, only “${call.direction === 'more' ? 'less' : 'more'}” may be called.`,
};
