"""Keeps the message catalogues in step with the sources, and checks that they are whole."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import sources

_FOLDER = sources.ROOT / "translations"
_PLACEHOLDER = re.compile(r"%L?(\d+|n)")
_MNEMONIC = re.compile(r"&[^\s&]")


def _update(catalogue: Path) -> list[str]:
    # English needs only its plural forms.
    scope = ["-pluralonly"] if catalogue.stem.endswith("_en") else []
    # The server speaks English.
    files = [path for path in sources.cpp_files(sources.PRODUCT_FOLDERS) if not path.is_relative_to("sync/server")]
    options = ["-no-obsolete", "-locations", "none", "-disable-heuristic", "number", "-I", "."]
    command: list[str | Path] = ["/usr/lib/qt6/bin/lupdate", *scope, *options, *files, "-ts", catalogue]
    run = subprocess.run(command, cwd=sources.ROOT, capture_output=True, text=True, check=False)
    return [] if run.returncode == 0 else [f"lupdate failed:\n{run.stderr}"]


def faults_in(message: ElementTree.Element) -> list[str]:
    """What is wrong with one message's translation.

    >>> def faults(source, translation):
    ...     return faults_in(ElementTree.fromstring(f"<message><source>{source}</source>{translation}</message>"))
    >>> faults("&amp;Open %1", "<translation>%1 &amp;öffnen</translation>")
    []
    >>> faults("Open", '<translation type="unfinished">Öffnen</translation>')
    ['is not translated']
    >>> faults("%n note(s)", "<translation><numerusform>%n Notiz</numerusform><numerusform/></translation>")
    ['is not translated']
    >>> faults("&amp;Open %1", "<translation>%2 öffnen</translation>")
    ['has other placeholders', 'has another number of mnemonics']
    """
    source = message.findtext("source", "")
    forms = [form.text or "" for form in message.findall("translation/numerusform")]
    forms = forms or [message.findtext("translation", "")]
    if not all(forms) or message.find("translation[@type]") is not None:
        return ["is not translated"]
    faults = []
    if any(set(_PLACEHOLDER.findall(form)) != set(_PLACEHOLDER.findall(source)) for form in forms):
        faults.append("has other placeholders")
    if any(len(_MNEMONIC.findall(form)) != len(_MNEMONIC.findall(source)) for form in forms):
        faults.append("has another number of mnemonics")
    return faults


def update() -> list[str]:
    return [problem for catalogue in sorted(_FOLDER.glob("*.ts")) for problem in _update(catalogue)]


def check() -> list[str]:
    problems = []
    for catalogue in sorted(_FOLDER.glob("*.ts")):
        with tempfile.TemporaryDirectory() as folder:
            fresh = Path(shutil.copy(catalogue, folder))
            problems += _update(fresh)
            if fresh.read_bytes() != catalogue.read_bytes():
                problems.append(f"{catalogue.name} is out of date. Run `packaging/dev format`, and translate what is new")
        for message in ElementTree.parse(catalogue).iter("message"):
            problems += [f"{catalogue.name}: “{message.findtext('source')}” {fault}" for fault in faults_in(message)]
    return problems
