/**
 * @file Puts the theme on the page before it is first painted, which a module would be too late for.
 * It follows the system's theme until the player chooses one.
 */

{
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");

  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem("oxherd.theme") ?? "null");
    } catch {
      return null;
    }
  };
  const apply = () => (document.documentElement.dataset.theme = chosen() ?? (prefersDark.matches ? "dark" : "light"));

  prefersDark.addEventListener("change", apply);
  apply();
}
