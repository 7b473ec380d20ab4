"""Records what a release gives in a folder of tests/formats, so that later releases can be held to it.

For a new format, put decks and a plan.yaml in a new folder, and run this with the released program:

    DECKLE=path/to/deckle /usr/bin/python3 tests/cli/formats.py tests/formats/2
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from harness import DECKLE, Workshop

JSON_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "number", float: "number"}


def read_plan(folder):
    return yaml.safe_load((folder / "plan.yaml").read_bytes())


def copy_of(folder, destination):
    """A workshop in which no command can harm the stored files."""
    return Workshop(shutil.copytree(folder, destination, dirs_exist_ok=True))


def run(shop, *arguments):
    """Takes any exit status, and gives the output as bytes."""
    return subprocess.run([DECKLE.resolve(), *arguments], cwd=shop.folder, capture_output=True, timeout=300)


def json_keys(value, path="$"):
    """Every path into the value, with its type."""
    yield f"{path}: {JSON_TYPES.get(type(value), 'null')}"
    if isinstance(value, dict):
        for key, part in value.items():
            yield from json_keys(part, f"{path}.{key}")
    elif isinstance(value, list):
        for part in value:
            yield from json_keys(part, f"{path}[]")


def schema_keys(schema):
    """Paths such as layers.*.(rect).flip=both, where * is any name or item, and (rect) a map that has that key."""

    def resolved(node):
        return schema["definitions"][node["$ref"].split("/")[-1]] if "$ref" in node else node

    def walk(node, path, above):
        node = resolved(node)
        # Layers hold layers.
        if node in above:
            return
        above = [*above, node]
        for choice in node.get("enum", []):
            yield f"{path}={choice}"
        for option in map(resolved, node.get("anyOf", [])):
            yield from walk(option, path + "".join(f".({key})" for key in option.get("required", [])), above)
        for key, part in node.get("properties", {}).items():
            yield f"{path}.{key}"
            yield from walk(part, f"{path}.{key}", above)
        for part in (node.get("items"), node.get("additionalProperties")):
            if isinstance(part, dict):
                yield from walk(part, f"{path}.*", above)

    return sorted({path[1:] for path in walk(schema, "", [])})


def schemas(shop):
    return {kind: schema_keys(json.loads(shop.run("schema", kind).stdout)) for kind in ("deck", "template")}


def flags(shop, command):
    """The flags that start a line of the command's help, however it is spaced. The program's own have no command."""
    text = shop.run(*command.split(), "--help").stdout
    return sorted({flag for pair in re.findall(r"^ +(?:(-\w), *)?(--[\w-]+)", text, re.M) for flag in pair if flag})


def outcome(shop, line):
    """What a command line gives: its exit status, the files that appear, and the keys of its JSON."""
    arguments = shlex.split(line)
    before = set(shop.folder.rglob("*"))
    result = run(shop, *arguments)
    facts = {f"exit {result.returncode}"}
    if "--json" in arguments and result.returncode == 0:
        facts.update(json_keys(json.loads(result.stdout)))
    # What a starter deck consists of is free to change.
    for file in set() if arguments[0] == "new" else set(shop.folder.rglob("*")) - before:
        name = file.relative_to(shop.folder)
        facts.add(f"writes {name}")
        if file.suffix in (".json", ".lock"):
            facts.update(json_keys(json.loads(file.read_bytes()), f"{name} $"))
    return sorted(facts)


def interface(shop):
    commands = sorted(set(re.findall(r"^ +deckle (\w+)", shop.run("--help").stdout, re.M)))
    return {
        "flags": {command: flags(shop, command) for command in ["", *commands]},
        "schemas": schemas(shop),
        "runs": {line: outcome(shop, line) for line in read_plan(shop.folder)["runs"]},
    }


def listing(shop, deck, *options):
    result = run(shop, "cards", deck, "--sets", "all", *options)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def record(folder, shop):
    files = {}
    for deck, options in read_plan(folder)["decks"].items():
        lock = Path(deck).with_suffix(".lock")
        if not (folder / lock).exists():
            shop.run("lock", deck, *shlex.split(options))
            files[lock] = (shop / lock).read_bytes()
        cards, fresh = listing(shop, deck, "--json"), listing(shop, deck, "--json", "--fresh")
        files[lock.with_suffix(".cards.json")] = cards
        files[lock.with_suffix(".cards.csv")] = listing(shop, deck, "--csv")
        if fresh != cards:
            files[lock.with_suffix(".fresh.json")] = fresh
    files["interface.json"] = (json.dumps(interface(shop), indent=1, ensure_ascii=False) + "\n").encode()
    if any((folder / name).exists() for name in files):
        sys.exit(f"{folder} is recorded already; a new format gets a new folder")
    for name, content in files.items():
        (folder / name).write_bytes(content)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]), copy_of(sys.argv[1], Path(scratch)))
