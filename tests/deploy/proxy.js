// Requests to a proxy that has signed its own certificate.
import { spawnSync } from "node:child_process";

export const SECRET = "5ec2e75ec2e75ec2e75ec2e75ec2e700";

/** 0 if nothing answers. */
export function statusOf(url) {
  const flags = ["--silent", "--insecure", "--noproxy", "*", "--output", "/dev/null", "--write-out", "%{http_code}"];
  return Number(spawnSync("curl", [...flags, url], { encoding: "utf8" }).stdout);
}

/** Asks for each kind of path that holds a secret, and returns the statuses. */
export function askForSecrets(site) {
  return ["groups", "rooms", "daily/attempts"].map((kind) => statusOf(`${site}api/${kind}/${SECRET}`));
}
