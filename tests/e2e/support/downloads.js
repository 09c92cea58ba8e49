/** Holds back the downloads that match `pattern`, until the function that it gives is called. */
export async function holdBack(context, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
