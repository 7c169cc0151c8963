/** Returns a function that picks from a list, the same way for the same seed. */
export function random(seed) {
  let state = seed;
  return (choices) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

/** How often to repeat a trial: as the environment variable says, or its quick share. */
export function trials(variable, quick) {
  return Number(process.env[variable] ?? quick);
}
