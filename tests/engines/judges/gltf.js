// Prints what Khronos's validator finds wrong in each file that is named: its errors and its warnings.

import { readFileSync } from "node:fs";
import validator from "gltf-validator";

for (const file of process.argv.slice(2)) {
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), { uri: file, maxIssues: 0 });
    for (const { severity, code, pointer, message } of issues.messages.filter(each => each.severity < 2))
        console.log(`${file}: ${severity === 0 ? "error" : "warning"} ${code} at ${pointer}: ${message}`);
}
console.log(`${process.argv.length - 2} checked`);
