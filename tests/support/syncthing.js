// Real Syncthing instances that know only each other, on loopback.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await promisify((done) => server.close(done))();
  return port;
}

async function prepare(scratch) {
  const [home, folder] = [join(scratch, "syncthing"), join(scratch, "synced")];
  mkdirSync(join(folder, ".stfolder"), { recursive: true });
  const run = promisify(execFile);
  const flags = ["--no-default-folder", "--skip-port-probing"];
  const { stderr } = await run("syncthing", ["generate", `--home=${home}`, ...flags]);
  const [id] = stderr.match(/([A-Z0-9]{7}-){7}[A-Z0-9]{7}/);
  return { home, folder, id, address: `tcp://127.0.0.1:${await freePort()}` };
}

const configuration = (own, all) => `<configuration version="36">
  <folder id="amble" path="${own.folder}" rescanIntervalS="1" fsWatcherEnabled="false">
    ${all.map(({ id }) => `<device id="${id}"/>`).join("")}
    <minDiskFree unit="%">0</minDiskFree>
  </folder>
  ${all.map(({ id, address }) => `<device id="${id}"><address>${address}</address></device>`).join("")}
  <gui enabled="false"/>
  <options>
    <listenAddress>${own.address}</listenAddress>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <localAnnounceEnabled>false</localAnnounceEnabled>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <startBrowser>false</startBrowser>
    <setLowPriority>false</setLowPriority>
    <minHomeDiskFree unit="%">0</minHomeDiskFree>
  </options>
</configuration>`;

/** Keeps a folder in sync between the users for the current test, and gives each one's path. */
export async function syncedFolders(users) {
  const all = await Promise.all(users.map((user) => prepare(user.scratch)));
  for (const own of all) {
    writeFileSync(join(own.home, "config.xml"), configuration(own, all));
    const flags = ["--no-browser", "--no-restart", "--no-upgrade"];
    // Without STMONITORED it forks, and the child would outlive the test.
    const child = spawn("syncthing", ["serve", `--home=${own.home}`, ...flags], {
      env: { ...process.env, STMONITORED: "1" },
      stdio: "ignore",
    });
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.kill("SIGKILL");
      await closed;
    });
  }
  return all.map(({ folder }) => folder);
}
