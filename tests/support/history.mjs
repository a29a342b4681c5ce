// History, and the work that it keeps, as a reader reaches them.
import { expect, figureIn, paste, textIn } from './browser.mjs';

/** Crashes on any input, so that a verdict and its counterexample come quickly. */
export const crashing = (name) => `function solution(line) {\n  const ${name} = null;\n  return ${name}.slice(1);\n}`;

/** The page's own figure, with its editor and its History. */
export async function workIn(page) {
  const figure = await figureIn(page, 'lattice-lab:not(dialog *)');
  const editor = page.locator('.work .cm-content');
  const rows = page.locator('.history li button');
  const openHistory = () => figure.element.locator('.history-button').click();
  return {
    ...figure,
    page,
    editor,
    rows,
    openHistory,
    shown: () => editor.evaluate(textIn),
    /** Pastes over all that the editor holds. */
    async put(text) {
      await editor.press('ControlOrMeta+a');
      await paste(page, editor, text);
      await figure.ready();
    },
    /** The first line of each entry, newest first. */
    async listed() {
      await openHistory();
      await expect(page.locator('dialog.history')).toBeVisible();
      const lines = await rows.locator('code > :first-child').allTextContents();
      await page.keyboard.press('Escape');
      await expect(page.locator('dialog.history')).toHaveCount(0);
      return lines;
    },
    async restore(text) {
      await openHistory();
      await rows.filter({ hasText: text }).first().click();
    },
    async example() {
      await page.locator('.examples button').first().click();
    },
    /** Judges the program, and waits until its counterexample has replaced the input. */
    async findCounterexample() {
      await page.locator('.runbar .judge').click();
      await expect(page.locator('.verdict')).toContainText('Runtime error');
      await expect(page.locator('.runbar progress')).toHaveCount(0);
    },
    /** Adds a mark in Share, and returns the figure's marks. */
    async mark() {
      const before = (await figure.keys()).marks;
      await figure.button('Share').click();
      await figure.button('Mark the figure').click();
      const inner = await figureIn(page, 'dialog lattice-lab');
      await page.getByRole('group', { name: 'Colour', exact: true }).waitFor();
      await inner.canvasView.click({ position: { x: 120, y: 120 } });
      await expect.poll(async () => (await figure.keys()).marks).not.toBe(before);
      await page.locator('dialog').getByRole('button', { name: 'Close', exact: true }).click();
      return (await figure.keys()).marks;
    },
  };
}

/** Opens an address in another tab of the same browser. */
export async function newTab(page, address) {
  // A headless tab is never hidden or blurred, as a real one is when the reader turns to another.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  const tab = await page.context().newPage();
  await tab.goto(address);
  return workIn(tab);
}
