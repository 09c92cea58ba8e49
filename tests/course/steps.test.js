// Builds each step of the course as a learner would, with Trunk, and holds the course's check against it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { AS_A_LEARNER } from "../../scripts/attempt.js";
import { violations } from "../e2e/support/axe.js";
import { check, folder, program, save } from "./learner.js";

for (let step = 0; step <= 12; step++) {
  test(`step ${step} passes its own check, and not the next`, async (t) => {
    const { failed, lack } = await check(t, program(step));
    assert.deepEqual(failed, step < 12 ? [step + 1] : [14, 15, 16], lack);
  });
}

for (const name of ["challenges", "mines"]) {
  test(`the worked ${name} pass every check`, async (t) => {
    assert.equal((await check(t, program(name), { isMines: name === "mines" })).lack, undefined);
  });
}

test("the rules' own tests pass, by the command that the course gives", () => {
  for (const name of [10, 12, "challenges", "mines"]) {
    save(program(name));
    assert.match(execFileSync("cargo", ["test", "--quiet"], { cwd: folder, env: AS_A_LEARNER, encoding: "utf8" }), /ok\. [34] passed/);
  }
});

test("the check page speaks the learner's language, and passes axe", async (t) => {
  const { page, lack } = await check(t, program(2), { locale: "es-MX" });
  assert.match(lack, /^Ninguna celda/);
  assert.deepEqual(await violations(page), []);
});

test("make check says what is done and what is missing, and why it cannot tell", () => {
  const run = (step, where = folder) => {
    const env = { ...process.env, LC_ALL: "C" };
    const { status, stdout, stderr } = spawnSync("make", ["check", `STEP=${step}`, `FOLDER=${where}`], { encoding: "utf8", env });
    return `${status ? "failed" : "passed"} ${stdout}${stderr}`;
  };
  assert.match(run("", ""), /^passed .*✓ 9\. The end\n(?!.*10\.)/s);
  save(program(2));
  assert.match(run(2), /^passed .*✓ 1\. A table\n✓ 2\. A signal\n/s);
  assert.match(run(4), /^failed .*✗ 3\. The food\n {2}No cell has the class food/s);
  assert.match(run("ten"), /^failed .*STEP is a number from 1 to 16/s);
  assert.match(run(1, join(folder, "src")), /^failed .*There is no .*Cargo\.toml/s);
  save({ "main.rs": "fn main() { nothing() }" });
  assert.match(run(1), /^failed .*does not compile yet.*cannot find function `nothing`/s);
});
