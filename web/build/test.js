// Node 20 cannot run TypeScript, so the unit tests are bundled first and then given to its runner.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { find, WEB } from "./output.js";

const outdir = mkdtempSync(join(tmpdir(), "lastdoor-"));
await build({
  entryPoints: find(join(WEB, "tests"), /\.test\.js$/).map(({ file }) => file),
  outdir,
  entryNames: "[name]",
  bundle: true,
  platform: "node",
});
const tests = readdirSync(outdir).map((name) => join(outdir, name));
const { status } = spawnSync(process.execPath, ["--test", ...tests], { stdio: "inherit" });
rmSync(outdir, { recursive: true });
process.exit(status ?? 1);
