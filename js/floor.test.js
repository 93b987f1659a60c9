// Pupils' devices are often years old, so the bundles keep to Safari 16 and Chrome 105.
// esbuild lowers the syntax that it can. These are the features that it lets through.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";

const STATIC = new URL("../kcwidget/static/", import.meta.url);

/** Each pattern comes with a use that it must catch. */
const NEW_STYLES = [
  [/\b(light-dark|color-mix|contrast-color|color|(ok)?(lab|lch))\(/, "color:light-dark(red,tan)"],
  [/\b(rgb|hsl|hwb)a?\(from /, "color:rgb(from red r g b)"],
  [/[:( ](round|mod|rem|abs|sign|a?(sin|cos|tan)|pow|sqrt|linear|anchor|if)\(/, "top:abs(1px)"],
  [/\d([dsl]v(h|w|i|b|min|max)|r?lh|r?cap|rex|rch)\b/, "height:100dvh"],
  [/@(scope|property|starting-style|position-try|view-transition)\b/, "@scope (a){}"],
  [/@container[^{]*(style|scroll-state)\(/, "@container style(--a:1){}"],
  [/:(popover-open|user-(in)?valid|open\b|dir\(|state\(|nth-[a-z-]+\([^)]* of )/, "a:dir(rtl){}"],
  [/\b(subgrid|text-wrap|field-sizing|interpolate-size|anchor-name)\b/, "text-wrap:balance"],
  [/\b(scrollbar-(gutter|width|color)|content-visibility|allow-discrete)\b/, "scrollbar-width:0"],
  [/[{;]content:[^;}]*"\s*\/\s*"/, 'a{content:"x" / "wrong"}'],
  [/[{;}]\s*&/, "a{&:hover{top:0}}"],
];
const NEW_SCRIPTS = [
  [/\.(toSorted|toReversed|toSpliced|with|isWellFormed|toWellFormed)\(/, "a.toSorted()"],
  [/\.(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of)\(/, "a.union(b)"],
  [/\.(keys|values|entries)\(\)\.(map|filter|find|some|every|take|toArray)\(/, "a.keys().map(f)"],
  [/\b((Object|Map)\.groupBy|Array\.fromAsync|Promise\.(withResolvers|try))\b/, "Map.groupBy(a)"],
  [/\b(AbortSignal\.any|URL\.(canParse|parse)|RegExp\.escape|Iterator\.)/, "AbortSignal.any(a)"],
  [/\(\?<[=!]/, "/(?<=a)b/"],
  [/\b(show|hide|toggle)Popover\b|\bpopover(target)?:/i, "a.showPopover()"],
  [/\b(checkVisibility|startViewTransition|requestIdleCallback)\(/, "a.checkVisibility()"],
  [/\b(adoptedStyleSheets|(Dec|C)ompressionStream|OffscreenCanvas)\b/, "new OffscreenCanvas"],
  // These need HTTPS, which a class's own network lacks.
  [/\brandomUUID\b|\bcrypto\.subtle\b/, "crypto.randomUUID()"],
];

describe.each([
  [".css", NEW_STYLES],
  [".js", NEW_SCRIPTS],
])("%s", (suffix, features) => {
  const bundles = readdirSync(STATIC).filter((name) => name.endsWith(suffix));

  test("there are bundles, and each pattern catches its example", () => {
    expect(bundles).not.toEqual([]);
    for (const [pattern, example] of features) expect(example).toMatch(pattern);
  });

  test.each(bundles)("%s uses nothing too new", (name) => {
    const text = readFileSync(new URL(name, STATIC), "utf8");
    expect(features.flatMap(([pattern]) => text.match(pattern)?.[0] ?? [])).toEqual([]);
  });
});
