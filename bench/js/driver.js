// Runs one job, given as JSON, against a server that is already up, and prints its figures as JSON.

import { setTimeout as sleep } from "node:timers/promises";
import { measure } from "./load.js";
import { residentKilobytes } from "./meters.js";

const job = JSON.parse(process.argv[2]);
const { openTable } = await import(`./${job.server}-table.js`);
const tables = [];

/** A few at a time, so that setting up is no burst of its own. */
async function inBatches(items, work) {
  const queue = [...items];
  const worker = async () => {
    while (queue.length) await work(queue.pop());
  };
  await Promise.all(Array.from({ length: 10 }, worker));
}

function open(rooms) {
  return inBatches(Array(rooms), async () => tables.push(await openTable(job)));
}

async function playWhile(table, condition) {
  while (condition()) await table.move();
}

const jobs = {
  async load() {
    await open(job.rooms);
    // Real games are spread over their whole length. It also warms every server up alike.
    await inBatches(tables, (table) => {
      let ahead = Math.random() * job.spread;
      return playWhile(table, () => ahead-- > 0);
    });
    const figures = {};
    for (const rate of job.rates) {
      figures[rate ?? "flat out"] = {
        ...(await measure(tables, job, { rate, seconds: job.seconds })),
        megabytes: residentKilobytes(job.pids) / 1024,
      };
    }
    return figures;
  },

  async rounds() {
    await open(job.rooms);
    const pace = { rate: job.rate, seconds: job.seconds };
    const first = await measure(tables, job, { ...pace, wanted: (table) => table.round <= 1 });
    await inBatches(tables, (table) => playWhile(table, () => table.round < 5));
    return { first, last: await measure(tables, job, { ...pace, wanted: (table) => !table.over }) };
  },

  async idle() {
    await open(20);
    await sleep(2000);
    const before = residentKilobytes(job.pids);
    await open(job.rooms);
    await sleep(10_000);
    return { idle: { kilobytes_per_room: (residentKilobytes(job.pids) - before) / job.rooms } };
  },
};

const figures = await jobs[job.kind]();
await inBatches(tables, (table) => table.verify());
console.log(JSON.stringify(figures));
process.exit(0);
