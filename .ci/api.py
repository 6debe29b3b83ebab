#!/usr/bin/env python3
"""Lists what a dependent can rely on in the libraries, a fact a line, from rustdoc's JSON.

Given a release's list, it fails if any of those facts no longer holds. A new variant of an
exhaustive enum, a new field of a struct that can be built, and a new required item of a trait each
change a line. The test is strict: a signature that is only made more general fails too.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = Any

CORES = [f"{game}-core" for game in ("beetle", "board", "pacman", "point24", "sevens")]
LIBRARIES = ["parlor-common", "parlor-arena", *CORES]
# The compiler's own traits, which no dependent can name.
UNSTABLE = {"Freeze", "UnsafeUnpin", "StructuralPartialEq"}


def listed(items: Iterable[str], around: str = "()") -> str:
    return around[0] + ", ".join(items) + around[1]


def variant(value: Json) -> tuple[str, Json]:
    """The name and the content of one of rustdoc's enums."""
    return (value, None) if isinstance(value, str) else next(iter(value.items()))


def written(value: Json) -> str:
    """A type, a bound or an argument, without the modules and lifetimes that may be renamed."""
    match variant(value):
        case ("resolved_path", path):
            return named(path)
        case ("generic" | "primitive", name):
            return str(name)
        case ("borrowed_ref" | "raw_pointer", to):
            life = "'static " if to.get("lifetime") == "'static" else ""
            return f"&{life}{'mut ' if to['is_mutable'] else ''}{written(to['type'])}"
        case ("tuple", types):
            return listed(map(written, types))
        case ("slice", element):
            return f"[{written(element)}]"
        case ("array", array):
            return f"[{written(array['type'])}; {array['len']}]"
        case ("impl_trait", bounds):
            return f"impl {joined(bounds)}"
        case ("dyn_trait", dyn):
            return "dyn " + " + ".join(named(each["trait"]) for each in dyn["traits"])
        case ("qualified_path", path):
            return f"{written(path['self_type'])}::{path['name']}"
        case ("function_pointer", pointer):
            return "fn" + signature(pointer["sig"])
        case ("trait_bound", bound):
            return ("?" if bound["modifier"] == "maybe" else "") + named(bound["trait"])
        case ("lifetime" | "outlives", life):
            return "'static" if life == "'static" else "'_"
        case ("type" | "equality", inner):
            return written(inner)
        case ("constraint", bounds):
            return joined(bounds)
        case ("const" | "constant", constant):
            return str(constant["expr"])
        case ("use", _):
            return ""
        case (kind, _):
            raise ValueError(f"rustdoc wrote a `{kind}`, which this script has yet to learn")


def joined(bounds: Json) -> str:
    return " + ".join(sorted(filter(None, map(written, bounds))))


def named(path: Json) -> str:
    name: str = path["path"].rpartition("::")[2]
    match variant(path["args"] or "none"):
        case ("parenthesized", call):
            return name + returning(map(written, call["inputs"]), call["output"])
        case ("angle_bracketed", given):
            bindings = [f"{it['name']} = {written(it['binding'])}" for it in given["constraints"]]
            arguments = [it for it in map(written, given["args"]) if it != "'_"] + bindings
            return name + (listed(arguments, "<>") if arguments else "")
    return name


def returning(inputs: Iterable[str], output: Json) -> str:
    return listed(inputs) + (f" -> {written(output)}" if output else "")


def signature(sig: Json) -> str:
    return returning((written(kind) for _, kind in sig["inputs"]), sig["output"])


def where(generics: Json) -> str:
    """The parameters that have no default, and all bounds."""
    parameters = [(it["name"], it["kind"].get("type")) for it in generics["params"]]
    bounds = [
        (name, kind["bounds"])
        for name, kind in parameters
        if kind and not kind["is_synthetic"] and not kind["default"]
    ]
    for predicate in generics["where_predicates"]:
        if bound := predicate.get("bound_predicate"):
            bounds.append((written(bound["type"]), bound["bounds"]))
    each = [f"{name}: {joined(traits)}" if traits else name for name, traits in bounds]
    return " where " + "; ".join(each) if each else ""


class Library:
    def __init__(self, file: Path) -> None:
        crate = json.loads(file.read_text(encoding="utf-8"))
        self.index: dict[str, Json] = crate["index"]
        self.root = self.index[str(crate["root"])]
        foreign = {id_ for id_, item in crate["paths"].items() if item["crate_id"]}
        self.nameable = foreign | set(self.exported(self.root))

    def exported(self, item: Json) -> Iterator[str]:
        """The ids of an item and of all that can be named through it."""
        yield str(item["id"])
        kind, inner = variant(item["inner"])
        ids = inner["items"] if kind == "module" else [inner["id"]] if kind == "use" else []
        for each in self.items(ids):
            yield from self.exported(each)

    def items(self, ids: Iterable[int | None]) -> list[Json]:
        return [self.index[str(id_)] for id_ in ids if str(id_) in self.index]

    def facts(self, item: Json, path: str) -> Iterator[str]:
        kind, inner = variant(item["inner"])
        is_exhaustive = "non_exhaustive" not in item["attrs"]
        if kind in ("module", "macro", "variant"):
            yield path
        match kind:
            case "module":
                yield from self.members(inner["items"], path)
            case "function":
                yield f"{path}{signature(inner['sig'])}{where(inner['generics'])}"
                if inner["header"]["is_const"]:
                    yield f"{path} is const"
            case "constant" | "static" | "assoc_const":
                yield f"{path}: {written(inner['type'])}"
            case "struct_field":
                yield f"{path}: {written(inner)}"
            case "type_alias" | "assoc_type" if inner["type"]:
                yield f"{path} = {written(inner['type'])}"
            case "assoc_type":
                yield from (f"{path} is {written(bound)}" for bound in inner["bounds"])
            case "struct" | "variant":
                yield from self.fields(inner["kind"], path, is_exhaustive)
            case "enum":
                yield from self.members(inner["variants"], path)
                if is_exhaustive:
                    yield f"{path} is one of {listed(self.names(inner['variants']), '{}')}"
            case "trait":
                yield from self.members(inner["items"], path)
                yield from (f"{path} is {written(bound)}" for bound in inner["bounds"])
                if not self.is_sealed(inner):
                    yield from self.demands(inner, path)
                if inner["is_dyn_compatible"]:
                    yield f"{path} can be dyn"
        if kind in ("struct", "enum"):
            yield f"{path} is a type{where(inner['generics'])}"
        if kind in ("struct", "enum", "trait"):
            impls = inner["implementations" if kind == "trait" else "impls"]
            for each in self.items(impls):
                yield from self.implemented(each["inner"]["impl"], path)

    def is_sealed(self, trait: Json) -> bool:
        """Whether it has a supertrait of this crate that a dependent cannot name."""
        bounds = (bound.get("trait_bound") for bound in trait["bounds"])
        ids = (str(bound["trait"]["id"]) for bound in bounds if bound)
        return any(id_ not in self.nameable for id_ in ids)

    def demands(self, trait: Json, path: str) -> Iterator[str]:
        """What a dependent's own impl has to meet, which may not grow."""
        items = self.items(trait["items"])
        required = listed(sorted(item["name"] for item in items if is_required(item)), "{}")
        yield f"{path}: {joined(trait['bounds'])} requires {required}"
        for item in items:
            if associated := item["inner"].get("assoc_type"):
                yield f"{path}::{item['name']}: {joined(associated['bounds'])}"

    def names(self, ids: Iterable[int | None]) -> list[str]:
        return [item["name"] for item in self.items(ids)]

    def members(self, ids: Iterable[int | None], path: str) -> Iterator[str]:
        for item in self.items(ids):
            if use := item["inner"].get("use"):
                targets = self.items([use["id"]])
                if not targets:
                    yield f"{path}::{use['name']}"
                for target in targets:
                    yield from self.facts(target, path + f"::{use['name']}" * (not use["is_glob"]))
            else:
                yield from self.facts(item, f"{path}::{item['name']}")

    def fields(self, shape: Json, path: str, is_exhaustive: bool) -> Iterator[str]:
        _, content = variant(shape)
        is_named = isinstance(content, dict)
        ids = content["fields"] if is_named else content or []
        yield from self.members(ids, path)
        if is_exhaustive and not (content["has_stripped_fields"] if is_named else None in ids):
            yield f"{path} is built of {listed(sorted(self.names(ids)), '{}')}"

    def implemented(self, impl: Json, path: str) -> Iterator[str]:
        if not impl["trait"]:
            yield from self.members(impl["items"], path)
        elif not (impl["blanket_impl"] or impl["is_negative"] or named(impl["trait"]) in UNSTABLE):
            # The compiler spells out the bounds of its own impls, in terms of private fields.
            bounds = "" if impl["is_synthetic"] else where(impl["generics"])
            subject = written(impl["for"])
            head = f"{path} is {named(impl['trait'])}"
            head += "" if path.endswith(f"::{subject}") else f" as {subject}"
            yield head + bounds
            for item in self.items(impl["items"]):
                if associated := item["inner"].get("assoc_type"):
                    yield f"{head} with {item['name']} = {written(associated['type'])}"


def is_required(item: Json) -> bool:
    kind, inner = variant(item["inner"])
    return not inner[{"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]]


def facts(*flags: str) -> set[str]:
    target = Path(os.environ.get("CARGO_TARGET_DIR", "target"))
    with tempfile.TemporaryDirectory() as folder:
        # The JSON is unstable. Asking for it in cargo's own environment would rebuild everything.
        rustdoc = Path(folder, "rustdoc")
        rustdoc.write_text('#!/bin/sh\nRUSTC_BOOTSTRAP=1 exec rustdoc "$@"\n')
        rustdoc.chmod(0o755)
        asked = " ".join(["-Zunstable-options --output-format=json --cap-lints=allow", *flags])
        command = ["cargo", "doc", "--quiet", "--no-deps", "--lib", "--all-features"]
        command += [f"--package={name}" for name in LIBRARIES]
        environment = os.environ | {"RUSTDOC": str(rustdoc), "RUSTDOCFLAGS": asked}
        subprocess.run(command, env=environment, check=True)
    found: set[str] = set()
    for name in LIBRARIES:
        library = Library(target / "doc" / f"{name.replace('-', '_')}.json")
        found.update(library.facts(library.root, library.root["name"]))
    return found


def split(fact: str) -> tuple[str, set[str]]:
    """What a fact claims, and the bounds that it rests on, which may become fewer."""
    claim, _, bounds = fact.partition(" where ")
    return claim, set(filter(None, bounds.split("; ")))


def main(argument: str) -> None:
    if argument == "--list":
        print(*sorted(facts()), sep="\n")
        return
    released = Path(argument).read_text(encoding="utf-8").splitlines()
    # A released item may since have been hidden from the docs.
    kept = defaultdict(list)
    for claim, bounds in map(split, facts("--document-hidden-items")):
        kept[claim].append(bounds)

    def holds(fact: str) -> bool:
        claim, bounds = split(fact)
        return any(now <= bounds for now in kept[claim])

    if broken := [fact for fact in released if not holds(fact)]:
        sys.exit("\n  ".join(["These were released, and no longer hold:", *broken]))
    print(f"All {len(released):,} released facts of the API hold.")


if __name__ == "__main__":
    main(*sys.argv[1:])
