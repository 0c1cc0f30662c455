"""Runs the linters and type checks of each language over the whole project. `./dev lint` calls it after a build.

clang-tidy is given what the compiler is: mostly a folder at a time, as one file that includes its sources.
It is slow, so a file that passed is remembered by its content and that of the headers it includes, in the
user's cache folder. Files are taken most recently changed first, and without --all no new one is started after
BUDGET_MINUTES: that keeps a cold run bounded however large the project grows.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "roomwright" / "clang-tidy"
CLANG_FORMAT = "clang-format-19"
CLANG_TIDY = "clang-tidy-19"
BUDGET_MINUTES = 18


def output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def sources(*patterns: str) -> list[str]:
    listed = output("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns)
    return sorted({name for name in listed.split("\0") if name and (ROOT / name).exists()})


def compiler_flags(build: Path) -> dict[str, list[str]]:
    """Each file's compiler and flags, without its output and the precompiled header, which Clang cannot read."""
    flags: dict[str, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = iter(shlex.split(entry["command"]))
        kept: list[str] = []
        for word in words:
            if word in ("-o", "-c", "-include"):
                next(words)
            elif not word.startswith("-W"):
                kept.append(word)
        flags[os.path.relpath(entry["file"], ROOT)] = kept
    return flags


def precompiled_headers(build: Path) -> dict[str, list[str]]:
    """For each file, flags that give Clang the text of its precompiled header, so that it sees what the compiler does."""
    flags: dict[str, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        found = re.search(r" -include (\S+)", entry["command"])
        flags[os.path.relpath(entry["file"], ROOT)] = ["-Xclang", "-include", "-Xclang", found[1]] if found else []
    return flags


def change_ranks() -> dict[str, int]:
    """A lower rank for a more recently changed file. Uncommitted changes come first."""
    names = output("git", "ls-files", "--modified", "--others", "--exclude-standard").splitlines()
    names += output("git", "log", "--name-only", "--format=", "--all").splitlines()
    return {name: rank for rank, name in reversed(list(enumerate(names)))}


def inputs_of(source: str, flags: list[str]) -> list[str]:
    rule = output(*flags, "-MM", source).replace("\\\n", " ")
    return [os.path.relpath(ROOT / name, ROOT) for name in shlex.split(rule)[1:]]


def sources_in(unit: str) -> set[str]:
    """The unit itself, and the sources that it includes if it is a unity file."""
    included = re.findall(r'^#include "(/.*\.cpp)"', (ROOT / unit).read_text(), re.MULTILINE) if "/Unity/" in unit else []
    return {unit, *(os.path.relpath(name, ROOT) for name in included)}


def run_clang_tidy(build: Path, everything: bool) -> bool:
    flags = compiler_flags(build)
    ours = set(sources("*.cpp"))
    files = [unit for unit in flags if sources_in(unit) & ours]
    if unbuilt := sorted(ours.difference(*map(sources_in, files))):
        print("In no CMake target, so neither built nor checked:", *unbuilt)
        return False
    setup = output(CLANG_TIDY, "--version") + (ROOT / ".clang-tidy").read_text()
    ranks = change_ranks()
    headers = precompiled_headers(build)
    deadline = float("inf") if everything else time.monotonic() + 60 * BUDGET_MINUTES
    CACHE.mkdir(parents=True, exist_ok=True)

    def check(source: str) -> str:
        digest = hashlib.sha256((setup + " ".join(flags[source]).replace(str(ROOT), "")).encode())
        for name in inputs[source]:
            # What is generated names the checkout's folder, and follows from the source anyway.
            digest.update(name.encode() + (b"" if (ROOT / name).is_relative_to(build.resolve()) else (ROOT / name).read_bytes()))
        passed_before = CACHE / digest.hexdigest()
        if passed_before.exists():
            return "cached"
        if time.monotonic() > deadline:
            return "left for --all"
        command = [CLANG_TIDY, "--quiet", str(ROOT / source), "--", "-w", *flags[source][1:], *headers[source]]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout or result.stderr, flush=True)
            return "failed"
        passed_before.touch()
        return "passed"

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        inputs = dict(zip(files, pool.map(lambda source: inputs_of(source, flags[source]), files)))
        files.sort(key=lambda source: min(ranks.get(name, sys.maxsize) for name in inputs[source]))
        outcomes = list(pool.map(check, files))
    print("clang-tidy:", ", ".join(f"{outcomes.count(each)} {each}" for each in sorted(set(outcomes))))
    return "failed" not in outcomes


def run_qmllint(build: Path) -> bool:
    """qmllint's exit status overlooks some findings, so any that it prints is a failure."""
    result = subprocess.run(["cmake", "--build", str(build), "--target", "all_qmllint"], capture_output=True, text=True)
    text = result.stdout + result.stderr
    clean = result.returncode == 0 and not any(line.startswith(("Warning:", "Error:", "Info:")) for line in text.splitlines())
    print("qmllint: clean" if clean else text)
    return clean


def language_server() -> str | None:
    """Debian has no Lua language server, so it comes from conda-forge unless it is installed."""
    name = "lua-language-server"
    prefix = Path.home() / ".cache" / "roomwright" / name
    found = shutil.which(name) or shutil.which(name, path=prefix / "bin")
    if not found and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", name], check=True)
        return str(prefix / "bin" / name)
    return found


def run_lua_checks() -> bool:
    linted = subprocess.run(["luacheck", "--quiet", *sources("*.lua")], cwd=ROOT).returncode == 0
    server = language_server()
    if not server:
        print("Lua types: NOT CHECKED; install lua-language-server or micromamba", flush=True)
        return linted
    with tempfile.TemporaryDirectory() as logs:
        command = [server, "--check", "resources", "--checklevel=Warning", f"--logpath={logs}", f"--metapath={logs}/meta"]
        checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    print("Lua types: clean" if checked.returncode == 0 else checked.stdout + checked.stderr, flush=True)
    return linted and checked.returncode == 0


def run_javascript_checks() -> bool:
    node = ROOT / "build/web/tools/bin/node"
    if not node.exists() or not (ROOT / "node_modules").exists():
        print("JavaScript: NOT CHECKED; install micromamba", flush=True)
        return not os.environ.get("CI")
    commands = [["eslint/bin/eslint.js", "--max-warnings", "0", *sources("*.js")], ["typescript/bin/tsc"]]
    statuses = [subprocess.run([node, f"node_modules/{tool}", *words], cwd=ROOT).returncode for tool, *words in commands]
    print("JavaScript:", "failed" if any(statuses) else "clean", flush=True)
    return not any(statuses)


def run_tool_checks() -> bool:
    commands = [
        ["shellcheck", "dev", ".ci/run", *sources("*.sh")],
        ["flake8", "--max-line-length=130", *sources("*.py")],
        ["mypy", "--strict", "--cache-dir=/dev/null", *sources("*.py")],
    ]
    return not any([subprocess.run(command, cwd=ROOT).returncode for command in commands])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--all", action="store_true", help="run clang-tidy on every file, however long it takes")
    parser.add_argument("--fix-format", action="store_true", help="only format the C++, in place")
    arguments = parser.parse_args()

    code = sources("*.cpp", "*.h")
    if arguments.fix_format:
        return subprocess.run([CLANG_FORMAT, "-i", *code], cwd=ROOT).returncode
    formatted = subprocess.run([CLANG_FORMAT, "--dry-run", "--Werror", *code], cwd=ROOT).returncode == 0
    print("clang-format: clean" if formatted else "clang-format: run ./dev format", flush=True)
    results = [formatted, run_lua_checks(), run_javascript_checks(), run_tool_checks(), run_qmllint(arguments.build)]
    results.append(run_clang_tidy(arguments.build, arguments.all))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
