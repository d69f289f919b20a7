// What the operating system says of the server's processes, and what the clients' sockets read.

import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";

const MILLIS_PER_TICK = 10;

const sockets = [];
subscribe("net.client.socket", ({ socket }) => sockets.push(socket));

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const read = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");

function withChildren(pid) {
  const children = read(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap(withChildren)];
}

export function cpuMillis(pids) {
  // User and system time of all threads, and of children that have ended.
  const ticks = (pid) => read(pid, "stat").split(") ")[1].split(" ").slice(11, 15).map(Number);
  return MILLIS_PER_TICK * sum(pids.flatMap(withChildren).flatMap(ticks));
}

export function residentKilobytes(pids) {
  return sum(pids.map((pid) => Number(read(pid, "status").match(/VmRSS:\s+(\d+)/)[1])));
}

export function bytesRead() {
  return sum(sockets.map((socket) => socket.bytesRead));
}
