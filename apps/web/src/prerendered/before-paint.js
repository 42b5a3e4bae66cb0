// Runs before the first paint, with what this browser remembers and the server cannot know.
/* global document, localStorage, matchMedia */
{
  const choiceOf = (key) => {
    try {
      return localStorage.getItem(`sanaga.${key}`);
    } catch {
      return null;
    }
  };
  const { dataset, lang } = document.documentElement;
  const theme = choiceOf('theme') ?? 'system';
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  dataset.theme = theme === 'system' ? systemTheme : theme;
  if ((choiceOf('language') ?? lang) !== lang || choiceOf('signed-in') === 'yes') {
    dataset.withheld = '';
  }
}
