/** Holds every request for `pattern`, and lets them through once `release` is called. */
export async function stall(page, pattern) {
  const held = { count: 0 };
  const released = new Promise((resolve) => (held.release = resolve));
  await page.context().route(pattern, async (route) => {
    held.count++;
    await released;
    await route.continue().catch(() => {});
  });
  return held;
}
