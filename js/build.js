// Bundle each widget into the Python package. With --check, fail if what is committed is stale.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const outdir = "../kcwidget/static";
const widgets = readdirSync("src").filter((name) => existsSync(`src/${name}/index.tsx`));

// The deck is one file, shared with the still pictures; the bundle takes just its <defs>.
const deck = {
  name: "deck",
  setup(bundler) {
    bundler.onLoad({ filter: /\.svg$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8")
        .replace(/<!--.*?-->|\r?\n/gs, "")
        .match(/<defs>.*<\/defs>/)[0],
      loader: "text",
    }));
  },
};

const { outputFiles } = await build({
  entryPoints: {
    ...Object.fromEntries(widgets.map((name) => [name, `src/${name}/index.tsx`])),
    "site-worker": "src/site/worker.ts",
    "site-offline": "src/site/offline.ts",
  },
  outdir,
  bundle: true,
  minify: true,
  format: "esm",
  // floor.test.js looks for what this can't lower.
  target: ["safari16", "chrome105", "firefox121"],
  charset: "utf8",
  plugins: [deck],
  write: false,
});

mkdirSync(outdir, { recursive: true });
for (const { path, text } of outputFiles) {
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale: run "npm run build" and commit the result`);
    process.exitCode = 1;
  }
}
