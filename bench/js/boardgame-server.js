import server from "boardgame.io/dist/cjs/server.js";
import { showdown } from "./boardgame-rules.js";

const [port, variant] = process.argv.slice(2);
const { run } = server.Server({ games: [showdown(variant === "patches")], origins: [] });
await run({ port: { port: Number(port), host: "127.0.0.1" } });
