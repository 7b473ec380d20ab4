"""Holds generator/ to the rules in docs/architecture.md."""

import re

from harness import ROOT

GENERATOR = ROOT / "generator"
PAGE = (ROOT / "docs/architecture.md").read_text()
SOURCES = {path.relative_to(GENERATOR): path.read_text() for path in GENERATOR.rglob("*.?pp")}
FOLDERS = re.findall(r"^\| `(\w+)/` \|", PAGE, re.MULTILINE)


def test_the_page_lists_every_folder_and_names_only_what_exists():
    assert sorted(FOLDERS) == sorted({path.parts[0] for path in SOURCES})
    assert [folder for folder in {path.parent.name for path in SOURCES} if f"{folder}/" not in PAGE] == []
    paths = [str(path) for top in ("generator", "tests", "tools") for path in (ROOT / top).rglob("*")]
    named = re.findall(r"`([\w/]+\.(?:[ch]pp|py))`", PAGE)
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


def test_a_folder_uses_only_those_above_it():
    for path, text in SOURCES.items():
        allowed = {"embedded", *FOLDERS[: FOLDERS.index(path.parts[0]) + 1]}
        assert set(re.findall(r'#include "(\w+)/', text)) <= allowed, path


def test_the_scene_is_plain_data():
    for path, text in SOURCES.items():
        if path.parts[0] == "scene":
            assert set(re.findall(r'#include "(\w+)/', text)) <= {"core", "scene"}, path
            assert not re.search(r"#include <.*\.h|mutex|mutable", text), path


def test_only_app_names_a_flag_or_prints():
    pattern = re.compile(r'"[^"\n]*(?<![\w!-])--[a-z]|\b(stdout|stderr|std::cout|std::cerr|fmt::print)\b')
    outside = {str(path) for path, text in SOURCES.items() if pattern.search(text) and path.parts[0] != "app"}
    # Those flags are curl's.
    assert outside == {"project/online/download.cpp"}


def test_only_platform_talks_to_the_system():
    pattern = re.compile(
        r"#include <(sys/|unistd|dlfcn|fcntl|malloc|csignal|pthread|windows|winsock)|^# *if", re.MULTILINE
    )
    assert {path.parts[0] for path, text in SOURCES.items() if pattern.search(text)} == {"platform"}


def test_what_differs_by_system_is_a_pair_of_files_behind_one_header():
    halves = [path for path in SOURCES if path.stem.endswith(("_posix", "_windows"))]
    assert halves and {path.parts[0] for path in halves} == {"platform"}
    for path in halves:
        name = path.stem.rpartition("_")[0]
        assert {path.with_name(name + ending) for ending in (".hpp", "_posix.cpp", "_windows.cpp")} <= set(SOURCES)


def test_a_path_becomes_text_in_one_way():
    """The library's own ways give backslashes on Windows, and lose the start of a network path."""
    pattern = re.compile(
        r"(?<!filename\(\))(?<!stem\(\))(?<!extension\(\))(\.|->)string\(\)|lexically_normal|generic_string"
    )
    users = {str(path) for path, text in SOURCES.items() if pattern.search(text)}
    assert users == {"core/path_text.cpp", "input/workbook/package.cpp", "input/workbook/xlsx_parts.cpp"}


def test_only_platform_touches_the_disk():
    """All else reads through Files and writes through Output. A path is the only other thing that it may use."""
    pattern = re.compile(
        r"\b(filesystem|fs)::(?!path\b)|using namespace std::filesystem|fstream|\b(f|fd|fre)open\(|tmpfile"
        r"|platform/disk\.hpp|FileStamp::of|g_file_|_new_from_file|LoadFile|load_file|luaL_(load|do)file"
    )
    assert {path.parts[0] for path, text in SOURCES.items() if pattern.search(text)} == {"platform"}


def test_only_a_front_end_makes_a_files():
    """One made elsewhere would know neither the deck's root nor the files in memory."""
    pattern = re.compile(r"\bFiles( \w+)?( ?(\(\)|\{\})|;)|<Files>\(\)")
    makers = {str(path) for path, text in SOURCES.items() if pattern.search(text)} - {"platform/files.hpp"}
    copiers = {f"app/server/{name}.hpp" for name in ("snapshot", "studio", "editing/history")} | {
        "project/revision.hpp"
    }
    assert {path for path in makers if not path.startswith("app/cli/")} == copiers


def test_no_two_headers_define_one_type():
    """The linker would take either one's destructor for both."""
    seen = {}
    for header in sorted((ROOT / "generator").rglob("*.hpp")):
        text = header.read_text()
        namespace = re.findall(r"^namespace (\S+) \{", text, re.MULTILINE)
        for name in re.findall(r"^(?:struct|class) (\w+)[^;\n]*\{", text, re.MULTILINE):
            assert seen.setdefault((*namespace, name), header) == header, name
    assert len(seen) > 200


def test_nothing_of_a_thread_s_own_has_a_destructor():
    """MinGW frees a thread's variables before it runs their destructors."""
    kinds = [kind for text in SOURCES.values() for kind in re.findall(r"thread_local (.+?) \w+ ?[=;({]", text)]
    assert kinds and [kind for kind in kinds if not kind.endswith(("*", "*>"))] == []
